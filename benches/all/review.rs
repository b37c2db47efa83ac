//! The review of both sides of the first 40 moves of games in `CHESS_TUTOR_DATA`, on one thread.

use std::path::Path;
use std::{env, fs};

use chess_tutor::bench_support::{games_in, review};

use crate::timing::{spread, timed};

const PLIES: usize = 80;
const GAMES: usize = 30;

pub fn run() {
    let Some(data) = env::var_os("CHESS_TUTOR_DATA") else {
        return println!("CHESS_TUTOR_DATA is not set");
    };
    let pgn = fs::read_to_string(Path::new(&data).join("games/lichess_db.pgn")).unwrap();
    let (mut times, mut mistakes) = (Vec::new(), 0);
    for mut game in games_in(&pgn).into_iter().filter(|it| it.plies().len() >= PLIES).take(GAMES) {
        while game.plies().len() > PLIES {
            game.undo();
        }
        times.push(timed(|| mistakes += review(&game)));
    }
    println!("{} games, {mistakes} mistakes: {}", times.len(), spread(&times));
}
