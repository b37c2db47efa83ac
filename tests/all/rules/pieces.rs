//! How the pieces move (FIDE 3.1 to 3.6).

use chess_tutor::rules::NoteKind::KnightJumps;
use chess_tutor::rules::Reason::*;

use super::Case;

#[test]
fn only_the_side_to_move_may_move_and_only_a_piece_that_is_there() {
    Case::start().refuses("e7e5", NotYourTurn, "").refuses("e4e5", NoPiece, "");
    Case::fen("4k3/8/8/8/8/8/P7/4K3 w - -").refuses("Qd4", NoPiece, "").refuses("h4", NoPiece, "");
}

#[test]
fn each_piece_keeps_to_its_own_shape() {
    let case = Case::board(
        "w - -",
        ". . . . . . . k
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         R N B Q . . . K",
    );
    for wrong in ["Rb2", "Nb3", "Bc3", "Qe3", "Kh3", "a1a1"] {
        case.refuses(wrong, WrongShape, "");
    }
    for right in ["Ra7", "Nc3", "Bh6", "Qd7", "Qg4", "Kg2"] {
        case.allows(right, &[]);
    }
}

#[test]
fn the_first_piece_in_the_way_is_blamed_whoever_owns_it() {
    Case::board(
        "w - -",
        ". . . . . . . k
         . . . . . . . .
         . . . . . P . .
         . . . . . . . .
         . p . Q . n r .
         . . . . . . . .
         . . . . . . . .
         K . . . . . . .",
    )
    .refuses("Qh4", Blocked, "f4")
    .refuses("Qa4", Blocked, "b4")
    .refuses("Qg7", Blocked, "f6")
    .refuses("Qf6", OwnPiece, "f6")
    .allows("Qxf4", &[]);
}

#[test]
fn a_knight_jumps_but_does_not_land_on_its_own_side() {
    Case::start().allows("Nf3", &[KnightJumps]).refuses("Ne2", OwnPiece, "e2");
}

#[test]
fn the_shape_comes_before_the_path_and_the_path_before_the_target() {
    Case::start().refuses("a1b2", WrongShape, "").refuses("a1c1", Blocked, "b1");
}
