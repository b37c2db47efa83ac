//! Judging the first move of a mate puzzle: at the 99th percentile, within 5 ms for a mate in two
//! and 100 ms for a mate in three. It needs the Lichess sample, in the folder `CHESS_TUTOR_DATA`.
//!
//! The rare slow input is the point, so each is timed once.

use std::env;
use std::path::Path;
use std::time::{Duration, Instant};

use chess_tutor::bench_support::MatePuzzle;
use chess_tutor::notation::{read_fen, read_move};
use chess_tutor::rules::{Game, Move};

use crate::timing::spread;

/// Every wrong move is tried in one puzzle out of so many.
const STRIDE: usize = 4;

/// The position of each mate in so many moves, and the first move of its solution.
fn puzzles(sample: &Path, moves: u32) -> Vec<(Game, Move)> {
    let theme = format!("mateIn{moves}");
    let read = |row: csv::StringRecord| {
        let mut game = Game::new(read_fen(&row[1]).unwrap().0);
        let mut line = row[2].split(' ');
        game.play(read_move(&game, line.next().unwrap()).unwrap());
        let key = read_move(&game, line.next().unwrap()).unwrap();
        (game, key)
    };
    let rows = csv::Reader::from_path(sample).unwrap().into_records().map(Result::unwrap);
    rows.filter(|row| row[7].split(' ').any(|it| it == theme)).map(read).collect()
}

fn judge(mut puzzle: MatePuzzle, mv: Move) -> (bool, Duration) {
    let start = Instant::now();
    (puzzle.accepts(mv), start.elapsed())
}

pub fn run() {
    let Some(data) = env::var_os("CHESS_TUTOR_DATA") else {
        return println!("skipped: CHESS_TUTOR_DATA is not set");
    };
    let sample = Path::new(&data).join("puzzles/lichess_sample.csv");
    for moves in [2, 3] {
        let (mut right, mut wrong) = (Vec::new(), Vec::new());
        for (index, (game, key)) in puzzles(&sample, moves).into_iter().enumerate() {
            let puzzle = MatePuzzle::new(&game, moves);
            let (is_accepted, time) = judge(puzzle.clone(), key);
            assert!(is_accepted, "{key} is the key");
            right.push(time);
            if index % STRIDE == 0 {
                let tries = game.position().legal_moves().into_iter();
                let verdicts = tries.map(|mv| judge(puzzle.clone(), mv));
                wrong.extend(verdicts.filter(|(is_accepted, _)| !is_accepted).map(|it| it.1));
            }
        }
        println!("mate in {moves}, {} right moves: {}", right.len(), spread(&right));
        println!("mate in {moves}, {} wrong moves: {}", wrong.len(), spread(&wrong));
    }
}
