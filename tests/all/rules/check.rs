//! No move may leave one's own king attacked (FIDE 3.9).

use chess_tutor::rules::Reason::*;
use chess_tutor::rules::Status;

use super::Case;

#[test]
fn a_check_is_answered_by_fleeing_blocking_or_capturing_and_by_nothing_else() {
    Case::board(
        "w - -",
        ". . . . r . k .
         . . . . . . . .
         . . . . . . . .
         . B . . . . . .
         . . . . . . . .
         . . . . . . . .
         P . . . . . . .
         . . . . K . . .",
    )
    .is(Status::Check)
    .allows("Kd1", &[])
    .allows("Be2", &[])
    .allows("Bxe8", &[])
    .refuses("a3", StillInCheck, "e8")
    .refuses("Bc4", StillInCheck, "e8");
}

#[test]
fn the_king_cannot_retreat_along_the_line_of_the_check() {
    Case::board(
        "w - -",
        ". . . . r . k .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . K . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .",
    )
    .refuses("Ke3", IntoCheck, "e8")
    .refuses("Ke5", IntoCheck, "e8");
    Case::fen("b5k1/p7/8/8/4K3/8/8/8 w - -").refuses("Kf3", IntoCheck, "a8");
}

#[test]
fn a_pawn_attacks_diagonally_and_not_the_square_ahead() {
    Case::fen("k7/8/8/4p3/8/4K3/8/8 w - -").allows("Ke4", &[]).refuses("Kd4", IntoCheck, "e5");
}

#[test]
fn kings_never_stand_side_by_side_whatever_else_is_wrong() {
    Case::board(
        "w - -",
        ". . . r . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . k . . .
         . . . . . p . .
         . . . . K . . .
         . . . . . . . .
         . . . . . . . .",
    )
    .refuses("Ke4", KingsTouch, "e5")
    .refuses("Kd4", KingsTouch, "e5")
    .refuses("Kxf4", KingsTouch, "e5");
}

#[test]
fn the_king_cannot_take_a_protected_piece_even_if_the_protector_is_pinned() {
    Case::board(
        "w - -",
        ". . . . k . . .
         . . . . n . . .
         . . . . . . . .
         . . . p . . . .
         . . K . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . R . . .",
    )
    .refuses("Kxd5", PieceDefended, "e7");
    Case::fen("5k2/8/8/3p4/2K5/8/8/4R3 w - -").allows("Kxd5", &[]);
}

#[test]
fn only_the_king_can_answer_a_double_check() {
    Case::board(
        "w - -",
        ". . . . r . k .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . n . .
         . . . . . . B .
         . . . . K . . .",
    )
    .refuses("Bxf3", DoubleCheck, "e8 f3")
    .allows("Kf2", &[]);
    Case::fen("4r1k1/8/8/8/8/5n2/R7/4K3 w - -").refuses("Re2", DoubleCheck, "e8 f3");
}
