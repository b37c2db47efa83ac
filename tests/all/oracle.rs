//! The generator against cozy-chess, and the judge and the notation against the generator.

use std::collections::HashSet;

use chess_tutor::notation::{fen, read_fen, read_move, san};
use chess_tutor::rules::{Game, Move, Reason, Role, Status};
use cozy_chess::util::{display_san_move, display_uci_move, parse_uci_move};
use fastrand::Rng;

use crate::random::{any_game, every_attempt, play_on};

#[test]
fn random_games_agree_with_cozy_chess_on_every_move_and_its_name() {
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let (mut game, mut theirs) = (Game::default(), cozy_chess::Board::default());
        while game.ending().is_none() && game.plies().len() < 200 {
            game = play_on(game, 1, rng);
            let played = game.plies().last().unwrap().mv.to_string();
            theirs.play(parse_uci_move(&theirs, &played).unwrap());

            let position = game.position();
            let mut expected = HashSet::new();
            theirs.generate_moves(|moves| {
                expected.extend(moves.into_iter().map(|mv| {
                    format!("{} {}", display_uci_move(&theirs, mv), display_san_move(&theirs, mv))
                }));
                false
            });
            let named = |mv: Move| format!("{mv} {}", san(position, mv));
            let ours: HashSet<String> = position.legal_moves().into_iter().map(named).collect();
            assert_eq!(ours, expected, "{}", fen(position));
            let board_and_rights = |fen: String| fen.split(' ').take(3).collect::<String>();
            assert_eq!(board_and_rights(fen(position)), board_and_rights(theirs.to_string()));
            let is_mate = theirs.status() == cozy_chess::GameStatus::Won;
            assert_eq!(game.status() == Status::Checkmate, is_mate);
        }
    }
}

#[test]
fn the_judge_passes_exactly_the_generated_moves_of_every_origin_target_and_promotion() {
    for game in (0..1000).map(any_game) {
        let mut passed = HashSet::new();
        for plain in every_attempt() {
            for attempt in Role::ALL.iter().map(|&role| plain.promoting(role)).chain([plain]) {
                let verdict = game.judge(attempt);
                let made = match verdict {
                    Ok(mv) => {
                        assert!(mv.attempt() == attempt || mv.castling().is_some());
                        assert_eq!(game.ending(), None);
                        Some(mv.attempt())
                    }
                    Err(refusal) => {
                        refusal.attempt.filter(|_| refusal.reason() == Reason::GameOver)
                    }
                };
                passed.extend(made);
            }
        }
        let generated = game.position().legal_moves();
        assert_eq!(generated.len(), passed.len(), "{}", fen(game.position()));
        assert!(
            generated.iter().all(|mv| passed.contains(&mv.attempt())),
            "{}",
            fen(game.position())
        );
    }
}

#[test]
fn every_move_reads_back_from_san_and_from_uci() {
    for game in (0..1500).map(any_game).filter(|game| game.ending().is_none()) {
        for mv in game.position().legal_moves() {
            for text in [san(game.position(), mv), mv.to_string()] {
                assert_eq!(read_move(&game, &text), Ok(mv), "{text} in {}", fen(game.position()));
            }
        }
    }
}

#[test]
fn every_position_reads_back_from_its_fen() {
    for game in (0..1500).map(any_game).filter(|game| !game.is_solo()) {
        let (position, dropped) = read_fen(&fen(game.position())).unwrap();
        assert_eq!(dropped, []);
        assert_eq!(position.legal_moves(), game.position().legal_moves());
        let mut setup = *position.setup();
        // The square is left out when no pawn can capture on it.
        setup.en_passant = game.position().setup().en_passant;
        assert_eq!(&setup, game.position().setup());
    }
}

#[test]
fn taking_every_move_back_restores_the_game() {
    let mut game = play_on(Game::default(), 150, &mut Rng::with_seed(1));
    while game.undo().is_some() {}
    assert_eq!(game, Game::default());
}
