//! A verdict with its explanation (target: under 20 µs), perft beside cozy-chess, `why --batch`
//! (target: 5,000 questions a second), and the computer's reply (target: under a second).

use std::hint::black_box;
use std::io::{Seek, Write};
use std::process::Command;

use chess_tutor::rules::{Attempt, Game, Square, perft};
use chess_tutor::{bench_support, explain, notation};
use fastrand::Rng;

use crate::timing::median;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const QUESTIONS: usize = 5_000;

fn verdicts() {
    for (fen, moves, from, to) in [
        (START, "", "g1", "g3"),
        (START, "", "f1", "c4"),
        (START, "d4 e6 Nc3 Bb4", "c3", "e4"),
        (START, "e4 d5 Bb5", "a7", "a6"),
        (START, "e4 a6 e5 d5 Nf3 a5", "e5", "d6"),
        (START, "e4 e5 Nf3 Nf6 Bc4 Bc5 Ke2 d6 Ke1 Nc6", "e1", "g1"),
        ("4kr2/8/8/8/8/8/8/4K2R w K", "", "e1", "g1"),
    ] {
        let mut game = Game::new(notation::read_fen(fen).unwrap().0);
        for text in moves.split_whitespace() {
            game.play(notation::read_move(&game, text).unwrap());
        }
        let attempt = Attempt::new(from.parse().unwrap(), to.parse().unwrap());
        let refuse = || game.judge(black_box(attempt)).unwrap_err();
        let time = median(|| explain::refusal(&game, &refuse()));
        println!("a verdict and its explanation, {}: {time:.2?}", refuse().reason().name());
    }
}

/// Counts the last moves without making them, as our own perft does.
fn cozy_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            nodes += moves.len() as u64;
            return false;
        }
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            nodes += cozy_perft(&next, depth - 1);
        }
        false
    });
    nodes
}

fn perfts() {
    for (name, fen, depth) in [("start", START, 5), ("Kiwipete", KIWIPETE, 4)] {
        let (ours, theirs) = (notation::read_fen(fen).unwrap().0, fen.parse().unwrap());
        let nodes = perft(&ours, depth);
        assert_eq!(cozy_perft(&theirs, depth), nodes);
        let times = [
            median(|| perft(black_box(&ours), depth)),
            median(|| cozy_perft(black_box(&theirs), depth)),
        ];
        let [ours, theirs] = times.map(|time| nodes as f64 / time.as_secs_f64() / 1e6);
        println!("perft {depth}, {name}: {ours:.0} million nodes a second; cozy-chess {theirs:.0}");
    }
}

/// The positions of random games, each with a try: in turn a legal move, and a piece sent anywhere.
fn questions() -> String {
    let (mut rng, mut game, mut lines) = (Rng::with_seed(1), Game::default(), String::new());
    for index in 0..QUESTIONS {
        if game.ending().is_some() || game.plies().len() == 120 {
            game = Game::default();
        }
        let mv = rng.choice(game.position().legal_moves()).unwrap();
        let anywhere = Attempt::new(mv.from(), Square::all().nth(rng.usize(..64)).unwrap());
        let tried = if index % 2 == 0 { mv.attempt() } else { anywhere };
        lines +=
            &format!("{{\"fen\": \"{}\", \"try\": \"{tried}\"}}\n", notation::fen(game.position()));
        game.play(mv);
    }
    lines
}

fn batch() {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(questions().as_bytes()).unwrap();
    let mut answer = || {
        input.rewind().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_chess-tutor"));
        command.args(["why", "--batch"]).stdin(input.try_clone().unwrap()).output().unwrap().stdout
    };
    assert_eq!(String::from_utf8(answer()).unwrap().matches("\"legal\":").count(), QUESTIONS);
    let rate = QUESTIONS as f64 / median(answer).as_secs_f64();
    println!("why --batch: {rate:.0} questions a second");
}

fn reply() {
    let game = Game::new(notation::read_fen(KIWIPETE).unwrap().0);
    let time = median(|| bench_support::strongest_reply(&game).unwrap());
    println!("the top level's reply: {time:.1?}");
}

pub fn run() {
    verdicts();
    perfts();
    batch();
    reply();
}
