//! Checkmate and stalemate (FIDE 5.1.1 and 5.2.1).

use chess_tutor::rules::Reason::*;
use chess_tutor::rules::Status::*;
use chess_tutor::rules::{Color, Ending};

use super::{Case, game};

#[test]
fn in_checkmate_every_try_gets_its_real_reason() {
    Case::board(
        "w - -",
        ". . . . . . k .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . P P P
         r . . . . . K .",
    )
    .is(Checkmate)
    .refuses("Kh1", IntoCheck, "a1")
    .refuses("Kg2", OwnPiece, "g2")
    .refuses("h3", StillInCheck, "a1");
}

#[test]
fn the_side_that_gives_mate_wins() {
    let ending = game("", "f3 e5 g4 Qh4#").ending().unwrap();
    assert_eq!((ending, ending.score()), (Ending::Checkmate { winner: Color::Black }, "0-1"));
}

#[test]
fn a_blocked_pawn_and_a_pinned_piece_leave_a_stalemate() {
    Case::board(
        "w - -",
        ". . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . p
         . . . . . . . P
         . k . . . . . .
         . . . . . . . .
         K B . . . . . r",
    )
    .is(Stalemate)
    .refuses("Bc2", Pinned, "h1")
    .refuses("h5", PawnCapturesStraight, "h5")
    .refuses("Ka2", KingsTouch, "b3");
    Case::fen("8/8/7p/8/7P/1k6/8/KB5r w - -").is(Ongoing);
}

#[test]
fn en_passant_may_be_the_only_move() {
    Case::fen("8/8/4p3/3pP3/8/1k6/8/KB5r w - d6").is(Ongoing);
    Case::fen("8/8/4p3/3pP3/8/1k6/8/KB5r w - -").is(Stalemate);
}
