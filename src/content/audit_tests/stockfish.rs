//! Stockfish as an outside judge, spoken to in UCI.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::notation::fen;
use crate::rules::{Move, Position};

const NODES: u32 = 60_000;
const DEPTH: u32 = 40;
/// A table needs little search. Pruning makes it misread at a depth here and there, so the middle
/// one of the opinions up to this depth counts.
const TABLE_DEPTH: u32 = 9;

/// For the side to move, from worst to best. A quicker mate is not told from a slower one here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Opinion {
    Mated,
    Centipawns(i32),
    MatesIn(u32),
}

pub(super) struct Stockfish {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
    depth: u32,
}

impl Stockfish {
    pub(super) fn start() -> Self {
        let spawn = |path| Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        // Debian puts it where root's PATH does not look.
        let started = spawn("stockfish").or_else(|_| spawn("/usr/games/stockfish"));
        let mut process = started.expect("Stockfish is installed");
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut judge = Self { process, output, depth: DEPTH };
        judge.send("setoption name Hash value 2");
        judge
    }

    /// The best of `moves`, and what it is worth. Nothing is remembered from earlier questions.
    pub(super) fn best_of(&mut self, position: &Position, moves: &[Move]) -> (String, Opinion) {
        let (fen, moves) = (fen(position), moves.iter().map(|mv| format!(" {mv}")));
        self.send(&format!("ucinewgame\nposition fen {fen}"));
        let (depth, moves) = (self.depth, String::from_iter(moves));
        self.send(&format!("go nodes {NODES} depth {depth} searchmoves{moves}"));
        let mut opinions = Vec::new();
        for line in self.output.by_ref().map(Result::unwrap) {
            let words: Vec<&str> = line.split(' ').collect();
            if let ["bestmove", best, ..] = words[..] {
                if depth == TABLE_DEPTH {
                    opinions.sort();
                    opinions.truncate(opinions.len() / 2 + 1);
                }
                return (best.to_owned(), opinions.pop().expect(&fen));
            }
            if let Some(score) = words.windows(3).find(|words| words[0] == "score") {
                opinions.push(match (score[1], score[2].parse::<i32>().unwrap()) {
                    ("mate", moves) if moves > 0 => Opinion::MatesIn(moves.unsigned_abs()),
                    ("mate", _) => Opinion::Mated,
                    (_, centipawns) => Opinion::Centipawns(centipawns),
                });
            }
        }
        panic!("Stockfish stopped at {fen}");
    }

    /// Without its network, Stockfish 15 looks king and pawn against king up in a table of its own.
    pub(super) fn use_network(&mut self, is_used: bool) {
        self.send(&format!("setoption name Use NNUE value {is_used}"));
        self.depth = if is_used { DEPTH } else { TABLE_DEPTH };
    }

    fn send(&mut self, command: &str) {
        writeln!(self.process.stdin.as_ref().unwrap(), "{command}").unwrap();
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        // It quits at the end of its input.
        drop(self.process.stdin.take());
        drop(self.process.wait());
    }
}
