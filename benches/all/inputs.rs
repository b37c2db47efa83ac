//! Large files for the benchmarks.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use chess_tutor::bench_support::hand_ins;
use chess_tutor::notation::san;
use chess_tutor::rules::{Game, Move, Reason, Role};
use fastrand::Rng;

pub const LOG_HEADER: &str = "{\"chess-tutor\":\"progress\",\"format\":1,\"name\":\"Pupil\"}\n";
pub const PUZZLES_A_PUPIL: usize = 50;

pub fn puzzle(number: usize) -> String {
    format!("id = 'p{number}'\nkind = 'move'\nboard = '6k1/5ppp/8/8/8/8/8/R3K3 w'\ngoal = 'mate'\n")
}

pub fn set(puzzles: usize) -> String {
    let puzzles: String = (0..puzzles).map(|it| format!("[[puzzle]]\n{}", puzzle(it))).collect();
    format!("format = 1\nid = 'large'\ntitle = 'Large'\n{puzzles}")
}

/// Fills a folder with `assignment.toml` and the hand-ins for it.
pub fn write_class(folder: &Path, pupils: usize) {
    let mut files = hand_ins(pupils, PUZZLES_A_PUPIL);
    files[0].0 = "assignment.toml".into();
    fs::create_dir_all(folder).unwrap();
    files.into_iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
}

pub fn write_log(home: &Path, log: &str) {
    fs::create_dir(home.join("profiles")).unwrap();
    fs::write(home.join("profiles/pupil.jsonl"), log).unwrap();
}

/// A log in which each visit to a step is an opening and two attempts: a refusal and a solution.
pub fn lesson_log(attempts: usize) -> String {
    let mut log = String::from(LOG_HEADER);
    for visit in 0..attempts / 2 {
        let rule = Reason::ALL[visit % Reason::ALL.len()];
        let (writer, lesson, step) = (visit / 50, visit / 10 % 40, visit % 10);
        let place = format!(r#""place":"lesson","lesson":"lesson-{lesson}","step":"step-{step}""#);
        let events = [
            r#""opened""#.to_owned(),
            format!(r#""refused","tried":"Nc3","reason":"{rule}""#),
            format!(r#""solved","answer":"Kf1","rules":["{rule}"]"#),
        ];
        for (event, serial) in events.iter().zip(3 * visit as u64..) {
            let at = 1_790_000_000_000 + 5_000 * serial;
            writeln!(log, r#"{{"id":"{writer:016x}-{serial}","at":{at},{place},"event":{event}}}"#)
                .unwrap();
        }
    }
    log
}

/// The moves of a game that goes on and on: the pieces wander, and a pawn moves now and then.
pub fn game(plies: usize) -> String {
    let (mut rng, mut game, mut text) = (Rng::with_seed(1), Game::default(), String::new());
    for ply in 0..plies {
        let position = *game.position();
        let mut moves: Vec<Move> = position.legal_moves().into_iter().collect();
        rng.shuffle(&mut moves);
        let spends =
            |mv: &Move| mv.role() == Role::Pawn || position.board().piece_at(mv.to()).is_some();
        moves.sort_by_key(|mv| (spends(mv) != (ply % 99 == 0), position.after(*mv).is_check()));
        write!(text, "{} ", san(&position, moves[0])).unwrap();
        game.play(moves[0]);
        assert!(game.ending().is_none(), "the game ends after {ply} plies");
    }
    text
}

pub const LARGE_SET: usize = 10_000;
const ATTEMPTS: usize = 100_000;

/// Half of the large set is solved, and the rest is mixed practice. Every other puzzle is missed, and due.
pub fn long_log() -> String {
    let mut log = String::from(LOG_HEADER);
    for number in 0..ATTEMPTS {
        let (mode, round) = if number < LARGE_SET { ("set", "large") } else { ("mix", "mix") };
        let place =
            format!(r#""place":"puzzle","mode":"{mode}","round":"{round}","puzzle":"p{number}""#);
        let events = [
            format!(
                r#""posed","rating":600,"themes":["mate-in-1"],"written":{:?}"#,
                puzzle(number)
            ),
            [r#""solved","answer":"a1a8""#, r#""missed","answer":"a1a7""#][number % 2].to_owned(),
        ];
        for (event, serial) in events.iter().zip(2 * number as u64..) {
            let at = 1_700_000_000_000 + 5_000 * serial;
            writeln!(log, r#"{{"id":"{:016x}-{serial}","at":{at},{place},"event":{event}}}"#, 1)
                .unwrap();
        }
    }
    log
}

pub fn home_with(log: Option<&str>) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    if let Some(log) = log {
        write_log(home.path(), log);
    }
    home
}
