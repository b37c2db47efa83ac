//! Stockfish checks what the review calls a mistake in beginners' games, and what it passes over.

use super::stockfish::{Opinion, Stockfish};
use crate::notation::{self, Record, fen};
use crate::play::GameRecord;
use crate::rules::{Game, Position};
use crate::search::mistake::judge;
use crate::testing::{is_full_run, outside_data};

const MAX_RATING: u32 = 1400;
/// In hundredths of a pawn.
const MISTAKE: i32 = 75;
/// In points of winning chance.
const BLUNDER: f64 = 20.0;

/// The judge was tuned on every other game, starting with the first. These are the rest.
fn held_out_games() -> Vec<Game> {
    let text = std::fs::read_to_string(outside_data("games/lichess_db.pgn")).unwrap();
    let is_of_beginners = |record: &Record| {
        let rating = |tag| record.tag(tag)?.parse::<u32>().ok();
        ["WhiteElo", "BlackElo"]
            .into_iter()
            .all(|tag| rating(tag).is_some_and(|it| it < MAX_RATING))
    };
    let held_out = notation::records(&text, 1).filter(is_of_beginners).skip(1).step_by(2);
    held_out.filter_map(|record| Some(GameRecord::read(&record).ok()?.game)).collect()
}

/// For the side to move, with its best move.
fn opinion(stockfish: &mut Stockfish, position: &Position) -> (String, Opinion) {
    match &position.legal_moves()[..] {
        [] if position.is_check() => (String::new(), Opinion::Mated),
        [] => (String::new(), Opinion::Centipawns(0)),
        moves => stockfish.best_of(position, moves),
    }
}

/// Any mate is worth the same, so a slower one costs nothing.
fn centipawns(opinion: Opinion) -> i32 {
    match opinion {
        Opinion::Mated => -100_000,
        Opinion::Centipawns(worth) => worth,
        Opinion::MatesIn(_) => 100_000,
    }
}

/// Lichess's curve, from 0 to 100.
fn winning_chance(centipawns: i32) -> f64 {
    100.0 / (1.0 + (-0.003_682_08 * f64::from(centipawns.clamp(-1500, 1500))).exp())
}

#[test]
#[ignore = "needs Stockfish, and the outside data in CHESS_TUTOR_DATA"]
fn the_review_finds_most_blunders_and_calls_little_else_a_mistake() {
    let mut stockfish = Stockfish::start();
    let (mut called, mut confirmed, mut blunders, mut found) = (0, 0, 0, 0);
    let games = held_out_games();
    let games: Vec<_> = games.iter().step_by(if is_full_run() { 1 } else { 6 }).collect();
    for game in &games {
        let mut before = opinion(&mut stockfish, game.start());
        for ply in game.plies() {
            let after = opinion(&mut stockfish, &ply.before.after(ply.mv));
            let best = centipawns(before.1);
            let own = if before.0 == ply.mv.to_string() { best } else { -centipawns(after.1) };
            let is_called = judge(&ply.before, ply.mv).mistake().is_some();
            let is_a_blunder = winning_chance(best) - winning_chance(own) >= BLUNDER;
            if is_called && best - own < MISTAKE {
                println!("no mistake: {} in {}", ply.mv, fen(&ply.before));
            }
            called += usize::from(is_called);
            confirmed += usize::from(is_called && best - own >= MISTAKE);
            blunders += usize::from(is_a_blunder);
            found += usize::from(is_a_blunder && is_called);
            before = after;
        }
    }
    println!("{} games: {confirmed} of {called} mistakes are confirmed", games.len());
    println!("{found} of {blunders} blunders are found");
    assert!(called > 0 && 100 * confirmed >= 95 * called);
    assert!(blunders > 0 && 100 * found >= 70 * blunders);
}
