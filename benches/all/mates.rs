//! The mate solver beside Stockfish's `go mate`, one thread each, on the problems in
//! `CHESS_TUTOR_DATA`. `STOCKFISH` names that program, if it is not on the path.
//!
//! Stockfish stops at the first mate that is short enough. Ours is timed doing the same, and doing
//! what `solve` does: finding every key, and proving that there is no quicker mate.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use chess_tutor::bench_support::{has_mate, shortest_mate};
use chess_tutor::notation::{fen, read_fen};
use chess_tutor::rules::Position;

use crate::timing::spread;

/// Stockfish's pruning can hide a mate for a long time.
const MAX_MILLISECONDS: u32 = 2_000;

struct Stockfish {
    child: Child,
    orders: ChildStdin,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Stockfish {
    fn start() -> Option<Self> {
        let mut command = Command::new(env::var_os("STOCKFISH").unwrap_or("stockfish".into()));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
        let lines = BufReader::new(child.stdout.take()?).lines();
        Some(Self { orders: child.stdin.take()?, lines, child })
    }

    /// Gives what it says before the line that starts with `last`.
    fn ask(&mut self, order: &str, last: &str) -> Vec<String> {
        self.orders.write_all(format!("{order}\n").as_bytes()).unwrap();
        self.lines.by_ref().map(Result::unwrap).take_while(|it| !it.starts_with(last)).collect()
    }

    /// Clearing its tables and setting the position up are not timed.
    fn solve(&mut self, position: &Position, moves: u32) -> Try {
        self.ask(&format!("ucinewgame\nposition fen {}\nisready", fen(position)), "readyok");
        timed(moves, || {
            let said =
                self.ask(&format!("go mate {moves} movetime {MAX_MILLISECONDS}"), "bestmove");
            let score = said.iter().rev().find_map(|line| line.split_once(" score "))?.1;
            score.strip_prefix("mate ")?.split(' ').next()?.parse().ok()
        })
    }
}

struct Try {
    time: Duration,
    is_solved: bool,
}

fn timed(moves: u32, solve: impl FnOnce() -> Option<u32>) -> Try {
    let (began, found) = (Instant::now(), solve());
    Try { time: began.elapsed(), is_solved: found.is_some_and(|found| found <= moves) }
}

fn report(name: &str, tries: &[Try]) {
    let times: Vec<_> = tries.iter().map(|it| it.time).collect();
    let solved = tries.iter().filter(|it| it.is_solved).count();
    let all: Duration = times.iter().sum();
    println!("  {name:<12} {solved} solved, {}, in all {all:.1?}", spread(&times));
}

pub fn run() {
    let (Some(data), Some(mut stockfish)) = (env::var_os("CHESS_TUTOR_DATA"), Stockfish::start())
    else {
        return println!("mates: skipped, since it needs CHESS_TUTOR_DATA and Stockfish");
    };
    println!("{}", stockfish.ask("uci", "uciok")[0]);
    for moves in [2, 3] {
        let bytes = fs::read(Path::new(&data).join(format!("mates/mate_in_{moves}.pgn"))).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let fens = text.lines().filter_map(|line| line.strip_prefix("[FEN \"")?.split('"').next());
        let problems: Vec<_> = fens.map(|text| read_fen(text).unwrap().0).collect();
        let time_all = |solve: &dyn Fn(&Position) -> Option<u32>| -> Vec<Try> {
            problems.iter().map(|it| timed(moves, || solve(it))).collect()
        };
        let ours = time_all(&|it| has_mate(it, moves).then_some(moves));
        let every_key = time_all(&|it| shortest_mate(it, moves));
        let theirs: Vec<_> = problems.iter().map(|it| stockfish.solve(it, moves)).collect();
        let ahead = ours.iter().zip(&theirs).filter(|(our, their)| our.time < their.time).count();
        println!("{} mates in {moves}; ours is faster on {ahead}", problems.len());
        report("chess-tutor", &ours);
        report("  every key", &every_key);
        report("Stockfish", &theirs);
    }
    drop(stockfish.orders);
    stockfish.child.wait().unwrap();
}
