//! Dead positions, repetition and the move counts (FIDE 5.2.2, 9.2, 9.3 and 9.6).

use chess_tutor::rules::Claim::*;
use chess_tutor::rules::Status::*;
use chess_tutor::rules::{Attempt, Color, Ending, Reason};

use super::{Case, game};

const THERE_AND_BACK: &str = "Nf3 Nf6 Ng1 Ng8 ";

#[test]
fn too_little_material_ends_the_game_at_once() {
    for pieces in ["8/8", "8/B7", "8/N7", "B1B5/1b6"] {
        let case = Case::fen(&format!("7k/8/8/8/{pieces}/8/4K3 w - -"));
        case.is(DeadPosition).refuses("Ke2", Reason::GameOver, "");
    }
}

#[test]
fn a_mate_that_needs_help_keeps_the_game_alive() {
    for pieces in ["8/NN6", "B7/b7", "B7/n7", "8/P7"] {
        Case::fen(&format!("7k/8/8/8/{pieces}/8/4K3 w - -")).is(Ongoing);
    }
    Case::fen("8/8/4K3/8/1n6/8/5k1N/8 w - -").is(Ongoing);
}

#[test]
fn the_third_time_may_be_claimed_and_the_fifth_ends_the_game() {
    let times = |count: usize| Case::start().after(&THERE_AND_BACK.repeat(count - 1));
    times(2).offers(&[]);
    times(3).offers(&[Threefold]).is(Ongoing).after("Nc3").offers(&[]);
    times(4).is(Ongoing);
    times(5).is(Fivefold).refuses("e4", Reason::GameOver, "");
}

#[test]
fn the_repetitions_need_not_follow_one_another() {
    Case::start().after("Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 Nb5 Nb4 Nc3 Nc6 Nb1 Nb8").offers(&[Threefold]);
}

#[test]
fn the_same_side_must_be_to_move() {
    let triangle = "Kd1 Kd8 Kd2 Ke8 Ke1 Kd8 Kd1 Ke8 Ke1";
    Case::fen("4k3/p7/8/8/8/8/P7/4K3 w - -").after(triangle).offers(&[]);
}

#[test]
fn a_lost_castling_right_makes_a_position_different() {
    let case = Case::start().after("e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8");
    case.offers(&[]).after("Ke2 Ke7").offers(&[Threefold]);
}

#[test]
fn en_passant_makes_a_position_different_only_if_it_was_legal() {
    Case::start().after("f4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1").offers(&[Threefold]);
    let twice_more = "Kh4 Kd2 Kh5 Ke2 Kh4 Kd2 Kh5 Ke2";
    Case::fen("8/8/8/r2Pp2K/8/8/4k3/8 w - e6").after(twice_more).offers(&[Threefold]);
    Case::fen("8/8/8/3Pp2K/8/8/4k3/8 w - e6").after(twice_more).offers(&[]);
}

#[test]
fn fifty_quiet_moves_may_be_claimed_and_seventy_five_end_the_game() {
    let after = |plies: u32| Case::fen(&format!("4k3/8/8/n7/8/8/7P/R3K3 w - - {plies} 90"));
    after(99).offers(&[]).after("Ra2").offers(&[FiftyMoves]).is(Ongoing);
    after(149).is(Ongoing).after("Ra2").is(SeventyFiveMoves);
    for fresh_start in ["h3", "Rxa5"] {
        after(149).after(fresh_start).is(Ongoing).offers(&[]);
    }
}

#[test]
fn checkmate_beats_both_counts() {
    Case::board(
        "w - - 99 113",
        ". . . . . . . .
         . . . . . . . .
         . . p . . . . .
         . . . b . K . k
         . . . . p . . .
         . . . . P p R .
         . . . . . P . .
         . . . . . . . .",
    )
    .after("Rh3")
    .is(Checkmate)
    .offers(&[]);
    Case::fen("8/8/2p5/3b1K1k/4p3/4PpR1/5P2/8 w - - 149 113").after("Rh3").is(Checkmate);
}

#[test]
fn a_declared_ending_stops_play_until_a_move_is_taken_back() {
    let mut game = game("", "e4");
    game.declare(Ending::Resignation { by: Color::Black, drawn: false });
    let reply = Attempt::new("e7".parse().unwrap(), "e5".parse().unwrap());
    assert_eq!(game.judge(reply).unwrap_err().reason(), Reason::GameOver);
    assert_eq!(game.ending().unwrap().score(), "1-0");
    game.undo();
    assert_eq!(game.ending(), None);
}
