//! Capturing in passing (FIDE 3.7.3.1 and 3.7.3.2).

use chess_tutor::notation::fen;
use chess_tutor::rules::NoteKind::{AlongThePin, EnPassant};
use chess_tutor::rules::Reason::*;

use super::{Case, game};

fn before_the_step() -> Case {
    Case::board(
        "b - -",
        ". . . . k . . .
         . . . p . . . .
         . . . . . p . .
         . . . . P . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . K . . .",
    )
}

#[test]
fn a_double_step_may_be_captured_on_the_very_next_move_only() {
    before_the_step().after("d5").allows("exd6", &[EnPassant]);
    before_the_step().after("d5 Ke2 Ke7").refuses("exd6", EnPassantExpired, "d5");
}

#[test]
fn the_captured_pawn_leaves_a_square_on_which_nothing_lands() {
    let game = game("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6");
    assert_eq!(fen(game.position()), "4k3/8/3P4/8/8/8/8/4K3 b - - 0 1");
}

#[test]
fn a_pawn_that_came_one_square_cannot_be_captured() {
    before_the_step().after("f5").refuses("exf6", EnPassantNotDoubleStep, "f5");
    before_the_step().after("d6 Ke2 d5").refuses("exd6", EnPassantNotDoubleStep, "d5");
}

#[test]
fn without_a_history_only_what_is_known_is_said() {
    Case::fen("4k3/8/8/3pP3/8/8/8/4K3 w - -").refuses("exd6", EnPassantNoRight, "d5");
    let just_stepped = Case::fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6");
    just_stepped.after("Ke2 Ke7").refuses("exd6", EnPassantExpired, "d5");
}

#[test]
fn it_works_only_from_the_fifth_rank_and_only_on_a_pawn() {
    Case::board(
        "w - -",
        ". . . . k . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . P n
         . . p P . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . K . . .",
    )
    .refuses("dxc5", EnPassantWrongRank, "c4")
    .refuses("gxh6", PawnNeedsCapture, "");
}

#[test]
fn it_answers_a_check_by_the_pawn_but_not_one_that_the_pawn_uncovered() {
    Case::board(
        "w - d6",
        ". . . . k . . .
         . . . . . . . .
         . . . . . . . .
         . . . p P . . .
         . . . . K . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .",
    )
    .allows("exd6", &[EnPassant]);
    Case::fen("2b1k3/8/8/3pP3/8/7K/8/8 w - d6").refuses("exd6", StillInCheck, "c8");
}

#[test]
fn it_is_refused_when_the_two_pawns_were_all_that_shielded_the_king() {
    Case::board(
        "w - e6",
        ". . . . . . . .
         . . . . . . . .
         . . . . . . . .
         r . . P p . . K
         . . . . . . . .
         . . . . . . . .
         . . . . k . . .
         . . . . . . . .",
    )
    .refuses("dxe6", EnPassantExposesKing, "a5")
    .allows("d6", &[]);
    Case::fen("b3k3/8/8/3pP3/8/8/8/7K w - d6").refuses("exd6", EnPassantExposesKing, "a8");
}

#[test]
fn a_pinned_pawn_may_capture_only_along_the_pin() {
    Case::fen("k3r3/8/8/3pP3/8/8/8/4K3 w - d6").refuses("exd6", Pinned, "e8");
    Case::fen("kb6/8/8/3pP3/8/8/7K/8 w - d6").allows("exd6", &[EnPassant, AlongThePin]);
}
