//! A pawn on the last rank (FIDE 3.7.3.3 and 3.7.3.4).

use chess_tutor::rules::NoteKind::{ExtraPiece, Underpromotion};
use chess_tutor::rules::Reason::*;
use chess_tutor::rules::Status;

use super::Case;

#[test]
fn a_pawn_must_become_a_queen_rook_bishop_or_knight() {
    let case = Case::board(
        "w - -",
        ". . r . . . . .
         . P . . . . . .
         . . . . . . . .
         . . . . . . . k
         . . . . . . . .
         . . . . . . . .
         . . . . . . P .
         . . . . K . . .",
    );
    case.allows("b8=Q", &[]).refuses("b8", PromotionNeeded, "").refuses(
        "bxc8",
        PromotionNeeded,
        "",
    );
    for choice in ["b8=R", "b8=B", "bxc8=N"] {
        case.allows(choice, &[Underpromotion]);
    }
    for wrong in ["b8=K", "b8=P", "g4=Q", "Ke2=Q"] {
        case.refuses(wrong, BadPromotion, "");
    }
}

#[test]
fn the_new_piece_need_not_have_been_captured() {
    Case::fen("8/1P6/7k/8/8/8/8/NN1QK3 w - -")
        .allows("b8=Q", &[ExtraPiece])
        .allows("b8=N", &[ExtraPiece, Underpromotion]);
}

#[test]
fn nobody_is_asked_to_choose_for_a_move_that_fails_anyway() {
    Case::fen("8/r2P3K/8/8/8/8/8/k7 w - -").refuses("d8", Pinned, "a7");
    Case::fen("3n4/3P4/8/8/8/8/8/k3K3 w - -").refuses("d8", PawnCapturesStraight, "d8");
}

#[test]
fn a_queen_can_stalemate_where_a_rook_does_not() {
    let case = Case::board(
        "w - -",
        ". . . . . . . .
         . . . . . P . k
         . . . . . K . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .",
    );
    case.after("f8=Q").is(Status::Stalemate);
    case.after("f8=R").is(Status::Ongoing);
}
