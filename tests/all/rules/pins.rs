//! A piece that shields its king (FIDE 3.9.2 and 3.1.3).

use chess_tutor::rules::NoteKind::{AlongThePin, PinnedPieceChecks};
use chess_tutor::rules::Reason::*;

use super::Case;

#[test]
fn a_piece_is_pinned_along_a_file_a_rank_or_a_diagonal() {
    Case::board(
        "w - -",
        ". . . . r . k .
         . . . . . . . .
         . . . . . . . .
         b . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . N R . . .
         . . . . K B . q",
    )
    .refuses("Rf2", Pinned, "e8")
    .refuses("Bg2", Pinned, "h1")
    .refuses("Nf3", Pinned, "a5")
    .allows("Re5", &[AlongThePin])
    .allows("Rxe8+", &[AlongThePin]);
}

#[test]
fn two_pieces_on_the_line_are_not_pinned() {
    Case::fen("4r1k1/8/8/4p3/8/8/4N3/4K3 w - -").allows("Nc3", &[]);
}

#[test]
fn a_pinned_piece_cannot_answer_another_check() {
    Case::board(
        "w - -",
        ". . . . r . k .
         . . . . . . . .
         . . . . . . . .
         b . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . R . . .
         . . . . K . . .",
    )
    .refuses("Rd2", Pinned, "e8")
    .refuses("Rxe8", StillInCheck, "a5");
}

#[test]
fn a_pinned_piece_still_gives_check() {
    Case::board(
        "w - -",
        ". . . . r . . .
         . . . . . . . .
         . . . . . . . .
         k . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . R . . .
         . . . . K . . .",
    )
    .allows("Re5+", &[AlongThePin, PinnedPieceChecks]);
}

#[test]
fn a_pinned_piece_does_not_make_a_move_ambiguous() {
    let opening = Case::start().after("d4 Nf6 c4 e6 Nf3 c5 Nc3 cxd4 Nxd4");
    opening.after("Bb4").allows("Nb5", &[]).refuses("Ncb5", Pinned, "b4");
    opening.after("Be7").refuses("Nb5", Ambiguous, "c3 d4");
}
