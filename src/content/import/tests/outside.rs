use std::path::{Path, PathBuf};

use super::*;
use crate::notation::{fen, movetext, read_pgn};
use crate::platform::{Disk, Files};
use crate::rules::Game;
use crate::store::import_file;
use crate::testing::{game, is_full_run, moves_of, outside_data};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// The rows or games of a file, counted without the importer.
fn entries_in(path: &Path) -> usize {
    let text = Disk.read_text(path).unwrap();
    let rows = text.lines().filter(|line| !line.trim().is_empty()).count();
    match path.extension().unwrap().to_str() {
        Some("pgn") => read_pgn(&text).len(),
        Some("csv") => rows - 1,
        _ => rows,
    }
}

#[test]
#[ignore = "needs CHESS_TUTOR_DATA"]
fn every_row_and_game_of_other_peoples_files_is_proved_or_accounted_for() {
    let folders = ["pgn", "puzzles", "mates", "games"].map(outside_data);
    // Searching its 1,500 bare positions for mates takes minutes.
    let is_due = |path: &PathBuf| is_full_run() || !path.ends_with("endings.csv");
    for path in folders.iter().flat_map(|folder| files_under(folder)).filter(is_due) {
        let (name, entries) = (path.file_name().unwrap().to_str().unwrap(), entries_in(&path));
        let skipped =
            match import_file(&Disk, &path, &Filter::default(), |_| ControlFlow::Continue(())) {
                Ok(Import { set, counts, .. }) => {
                    assert_eq!(check(name, &set.to_toml()).unwrap().steps.len(), counts.imported);
                    assert_eq!(counts.read(), entries, "{name}");
                    println!("{name}: {counts}");
                    counts.skipped
                }
                Err(ImportError::Empty { why, notes }) => {
                    assert!(notes.len() >= entries.min(100), "{name}");
                    println!("{name}: {why}");
                    entries
                }
                Err(error) => panic!("{error}"),
            };
        match name {
            "lichess_sample.csv" | "bratko-kopec.epd" | "mate_in_2.pgn" | "mate_in_3.pgn" => {
                assert_eq!(skipped, 0, "{name}");
            }
            // These have long mates without their moves, which are played out.
            "checkmate-patterns-i.pgn" | "piece-checkmates-i.pgn" => assert_eq!(skipped, 0),
            // It has `Bcx3` for `Bxc3`.
            "kaufman.epd" => assert_eq!(skipped, 1),
            _ => {}
        }
    }
}

/// Of `games` with nothing but a FEN and moves: how many give the first move to the opponent, and
/// how many leave it to the learner with no remark.
fn sides_taken(games: &[Game]) -> (usize, usize) {
    let (mut to_opponent, mut unremarked) = (0, 0);
    for game in games {
        let import =
            attempt(&from(&fen(game.start()), &movetext(game)), &Filter::default()).unwrap();
        let has_setup = import.set.puzzles[0].get("setup").is_some();
        to_opponent += usize::from(has_setup);
        unremarked += usize::from(!has_setup && !notes(&import).concat().contains("learner is"));
    }
    (to_opponent, unremarked)
}

#[test]
#[ignore = "needs CHESS_TUTOR_DATA"]
fn lichess_puzzles_as_bare_pgn_get_the_right_side_or_a_remark() {
    let sample = csv::Reader::from_path(outside_data("puzzles/lichess_sample.csv")).unwrap();
    let rows = sample.into_records().map(Result::unwrap).skip(7).step_by(25);
    let whole: Vec<Game> = rows.map(|row| game(&row[1], &row[2])).collect();
    let without_first = |game: &Game| {
        let start = Game::new(game.plies()[1].before);
        moves_of(game)[1..].iter().fold(start, |game, &mv| game.with(mv))
    };
    let (right, unremarked) = sides_taken(&whole);
    let (wrong, _) = sides_taken(&whole.iter().map(without_first).collect::<Vec<_>>());
    let count = whole.len();
    println!(
        "of {count} that the opponent starts, {right} are right and {unremarked} silently wrong"
    );
    assert!(4 * right > 3 * count && 100 * unremarked < count);
    assert_eq!(wrong, 0);
}
