//! Castling (FIDE 3.8.2).

use chess_tutor::notation::fen;
use chess_tutor::rules::NoteKind::*;
use chess_tutor::rules::Reason::*;

use super::{Case, game};

fn ready() -> Case {
    Case::board(
        "w KQ -",
        ". . . . k . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         R . . . K . . R",
    )
}

/// The same, with these pieces on Black's back rank.
fn facing(back_rank: &str) -> Case {
    Case::fen(&format!("{back_rank}/8/8/8/8/8/8/R3K2R w KQ -"))
}

#[test]
fn the_king_goes_two_squares_or_onto_its_rook_and_the_rook_comes_round() {
    for (short, long) in [("O-O", "O-O-O"), ("e1g1", "e8c8"), ("e1h1", "e8a8")] {
        let game = game("r3k2r/8/8/8/8/8/8/R3K2R w KQkq -", &format!("{short} {long}"));
        assert_eq!(fen(game.position()), "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
    }
    ready().refuses("e1b1", WrongShape, "");
}

#[test]
fn a_king_that_has_moved_never_castles_even_back_at_home() {
    for moves in ["Ke2 Ke7", "Ke2 Ke7 Ke1 Ke8"] {
        let case = ready().after(moves);
        case.refuses("O-O", CastleKingMoved, "").refuses("O-O-O", CastleKingMoved, "");
    }
    ready().after("Kd1 Ke7").refuses("d1b1", CastleKingMoved, "");
}

#[test]
fn a_rook_that_has_moved_loses_only_its_own_side() {
    let case = ready().after("Rh2 Ke7 Rh1 Ke8");
    case.refuses("O-O", CastleRookMoved, "").allows("O-O-O", &[]);
    let case = ready().after("Ra2 Ke7 Ra1 Ke8");
    case.refuses("O-O-O", CastleRookMoved, "").allows("O-O", &[]);
}

#[test]
fn the_rook_must_be_in_its_corner_and_another_cannot_stand_in() {
    ready().after("Rh2 Ke7").refuses("O-O", CastleNoRook, "");
    ready().after("Ra2 Ke7").refuses("O-O-O", CastleNoRook, "");
    let captured = Case::fen("b3k3/7R/8/8/8/8/8/4K2R b K -").after("Bxh1");
    captured.refuses("O-O", CastleNoRook, "").after("Rxh1 Ke7").refuses("O-O", CastleNoRook, "");
}

#[test]
fn without_a_history_the_lost_right_is_not_blamed_on_either_piece() {
    for fen in ["4k3/8/8/8/8/8/8/R3K2R w - -", "4k3/8/8/8/8/8/4K3/R6R w - -"] {
        Case::fen(fen).refuses("O-O", CastleNoRight, "").refuses("O-O-O", CastleNoRight, "");
    }
}

#[test]
fn every_square_between_king_and_rook_must_be_empty() {
    Case::board(
        "w Q -",
        ". . . . k . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         R N . . K . . .",
    )
    .refuses("O-O-O", CastleBlocked, "b1");
    Case::start().refuses("O-O", CastleBlocked, "f1 g1").refuses(
        "O-O-O",
        CastleBlocked,
        "b1 c1 d1",
    );
    Case::fen("4k3/8/8/8/8/8/8/4K1nR w K -").refuses("O-O", CastleBlocked, "g1");
}

#[test]
fn the_king_may_not_castle_out_of_check_through_it_or_into_it() {
    Case::board(
        "w K -",
        ". . . . k r . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . K . . R",
    )
    .refuses("O-O", CastleThroughCheck, "f8");
    facing("3rk3").refuses("O-O-O", CastleThroughCheck, "d8").allows("O-O", &[]);
    facing("1k2r3").refuses("O-O", CastleInCheck, "e8").refuses("O-O-O", CastleInCheck, "e8");
    facing("2r1k1r1").refuses("O-O", CastleIntoCheck, "g8").refuses("O-O-O", CastleIntoCheck, "c8");
}

#[test]
fn a_pawn_or_a_king_guards_a_square_as_well_as_any_piece() {
    let pawn = Case::fen("4k3/8/8/8/8/8/4p3/R3K2R w KQ -");
    pawn.refuses("O-O", CastleThroughCheck, "e2").refuses("O-O-O", CastleThroughCheck, "e2");
    Case::fen("8/8/8/8/8/8/1k6/R3K3 w Q -").refuses("O-O-O", CastleIntoCheck, "b2");
}

#[test]
fn the_rook_may_be_attacked_or_cross_an_attacked_square() {
    Case::board(
        "w Q -",
        ". . . . k . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . b . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         R . . . K . . .",
    )
    .allows("O-O-O", &[CastleRookCrossesAttack]);
    Case::fen("4k2r/8/8/8/8/8/8/4K2R w K -").allows("0-0", &[CastleRookAttacked]);
    facing("r3k3").allows("O-O-O", &[CastleRookAttacked]);
}

#[test]
fn a_check_that_was_answered_without_the_king_does_not_cost_the_right() {
    let case = Case::fen("1k1r4/8/8/8/8/8/3B4/R3K2R b KQ -").after("Re8+ Be3 Kb7");
    case.allows("O-O", &[CastleAfterCheck]).allows("O-O-O", &[CastleAfterCheck]);
}

#[test]
fn the_most_basic_of_several_faults_is_given() {
    Case::fen("k3rrr1/8/8/8/8/8/8/4KB1R w - -").refuses("O-O", CastleNoRight, "");
    Case::fen("k3rrr1/8/8/8/8/8/8/4KB1R w K -").refuses("O-O", CastleBlocked, "f1");
    facing("1k2rrr1").refuses("O-O", CastleInCheck, "e8");
    facing("1k3rr1").refuses("O-O", CastleThroughCheck, "f8");
}
