use super::*;
use crate::notation::read_move;
use crate::rules::Color;
use crate::testing::{any_game, game, seeded};

fn judged(fen: &str, moves: &str, played: &str) -> Judgement {
    let game = game(fen, moves);
    judge(game.position(), read_move(&game, played).unwrap())
}

fn named(fen: &str, moves: &str, played: &str) -> (&'static str, &'static str) {
    let mistake = judged(fen, moves, played).mistake().unwrap_or_else(|| panic!("{played}"));
    (mistake.kind.name(), mistake.cause().map_or("", Cause::name))
}

#[test]
fn each_cause_is_named() {
    for (fen, moves, played, expected) in [
        ("", "e4 e5 Nf3 d6", "Ng5", ("loses-material", "hanging-piece")),
        ("", "e4 d5 exd5 Qxd5 Nc3", "h6", ("loses-material", "overlooked-threat")),
        ("", "e4 e5 Nf3 Nc6", "Nxe5", ("loses-material", "bad-trade")),
        ("", "e4 c5 Nf3 e5 d3 Nc6 Be2 Nge7 O-O Nd4", "Nxd4", ("", "")),
        ("r5k1/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b", "", "Rc8", ("loses-material", "fork")),
        ("", "e4 e5", "a3", ("", "")),
        ("", "f3 e5", "g4", ("allows-mate", "")),
        ("", "e4 e5 Bc4 Nc6 Qh5", "Nf6", ("allows-mate", "overlooked-threat")),
        ("", "e4 e5 Bc4 Nc6 Qh5 Nf6", "Qf3", ("misses-mate", "")),
        ("", "e4 e5 Nf3 Qg5", "d3", ("misses-material", "hanging-piece")),
        ("7k/8/8/6Q1/8/8/8/K7 w", "", "Qg6", ("stalemates", "")),
    ] {
        if expected.0.is_empty() {
            assert_eq!(judged(fen, moves, played), Judgement::Sound, "{played}");
        } else {
            assert_eq!(named(fen, moves, played), expected, "{played}");
        }
    }
}

#[test]
fn a_queen_that_is_left_to_a_pawn_is_simply_taken() {
    let fen = "r2qkbnr/ppP2ppp/8/4p3/1nB3b1/5N2/PPPP1PPP/RNBQK2R b KQkq";
    let mistake = judged(fen, "", "Nc6").mistake().unwrap();
    assert_eq!(mistake.line[0].to().to_string(), "d8");
}

#[test]
fn a_threat_that_is_met_with_another_earns_no_praise() {
    let played = game("3r1rk1/2p2pbp/4b1p1/1BN5/p7/P4N2/1PP2PPP/2K1Q2R b", "Rb8");
    assert_eq!(Review::of(&played, Color::Black).good_move, None);
}

#[test]
fn no_move_is_blamed_for_what_every_move_loses() {
    assert_eq!(judged("4k3/7p/8/8/8/8/2n4P/R3K3 w", "", "Kd2"), Judgement::Sound);
    assert_eq!(judged("7k/8/8/8/8/1r6/r7/6K1 w", "", "Kh1"), Judgement::Sound);
}

#[test]
fn a_sacrifice_that_mates_and_a_slower_mate_are_sound() {
    assert_eq!(judged("r4r1k/6pp/7N/3Q4/8/8/8/6K1 w", "", "Qg8+"), Judgement::Sound);
    assert_eq!(judged("7k/1R6/8/8/8/8/8/R3K3 w", "", "Ra2"), Judgement::Sound);
}

#[test]
fn what_both_players_overlook_for_several_moves_counts_once() {
    let review = Review::of(&game("", "e4 e5 Nf3 Qg5 a3 a6 b3 b6 c3"), Color::White);
    assert_eq!(Vec::from_iter(review.moments.iter().map(|it| it.index)), [4, 6, 8]);
    assert_eq!(Vec::from_iter(review.distinct().iter().map(|it| it.index)), [4]);
}

#[test]
fn a_mate_is_the_best_deed_and_a_mistake_is_never_one() {
    let scholars = game("", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    let deed = |side| Review::of(&scholars, side).good_move.map(|it| (it.index, it.virtue));
    assert_eq!(deed(Color::White), Some((6, Virtue::Mates)));
    assert_eq!(deed(Color::Black), Some((3, Virtue::Develops)));
}

proptest::proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_line_of_a_mistake_is_legal_and_shows_what_is_claimed(game in any_game()) {
        let last = game.plies().last().and_then(|ply| judge(&ply.before, ply.mv).mistake());
        if let Some(mistake) = last {
            let (mut end, us) = (mistake.before, mistake.before.turn());
            for mv in mistake.proof() {
                assert!(end.legal_moves().contains(&mv));
                end = end.after(mv);
            }
            let won = gain(&mistake.before, &mistake.proof());
            assert!(match mistake.kind {
                MistakeKind::AllowsMate => end.is_checkmate() && end.turn() == us,
                MistakeKind::MissesMate => end.is_checkmate() && end.turn() != us,
                MistakeKind::LosesMaterial => won < 0,
                MistakeKind::MissesMaterial => won > 0,
                MistakeKind::Stalemates => end.is_stalemate(),
            }, "{mistake:?}");
            assert_eq!(examine(&mistake.before, mistake.better()), Judgement::Sound);
            assert!(!crate::explain::mistake::shown(&mistake).explanation.text().is_empty());
        }
    }
}
