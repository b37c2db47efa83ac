//! How pawns move and capture (FIDE 3.7.1 to 3.7.3).

use chess_tutor::rules::Reason::*;

use super::Case;

#[test]
fn a_pawn_steps_one_square_or_two_from_its_starting_rank() {
    Case::board(
        "w - -",
        ". . . . k . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . P . . . . .
         . . . . . . P .
         . . . . K . . .",
    )
    .allows("g3", &[])
    .allows("g4", &[])
    .allows("c4", &[])
    .refuses("c5", PawnDoubleStep, "")
    .refuses("g5", WrongShape, "")
    .refuses("c3d3", WrongShape, "")
    .refuses("c2", PawnBackward, "")
    .refuses("c3b2", PawnBackward, "");
}

#[test]
fn a_double_step_needs_both_squares_empty() {
    Case::board(
        "w - -",
        ". . . . k . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . n . . N . .
         n . . . . . . N
         P . P . . P . P
         K . . . . . . .",
    )
    .refuses("a4", Blocked, "a3")
    .refuses("h4", Blocked, "h3")
    .refuses("c4", PawnCapturesStraight, "c4")
    .refuses("f4", OwnPiece, "f4");
}

#[test]
fn a_pawn_captures_diagonally_and_only_so() {
    Case::board(
        "w - -",
        ". . . . k . . .
         . . . . . . . .
         . . . . . . . .
         . . p p . . . .
         . . . P . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . K . . .",
    )
    .allows("dxc5", &[])
    .refuses("d5", PawnCapturesStraight, "d5")
    .refuses("dxe5", PawnNeedsCapture, "");
}
