use std::path::{Path, PathBuf};

use super::*;
use crate::notation::read_pgn;
use crate::store::{import_file, read_text};
use crate::testing::{is_full_run, outside_data};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// The rows or games of a file, counted without the importer.
fn entries_in(path: &Path) -> usize {
    let text = read_text(path).unwrap();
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
        let skipped = match import_file(&path, &Filter::default(), |_| ControlFlow::Continue(())) {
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
            // It has two mates in 6, without their moves.
            "checkmate-patterns-i.pgn" => assert_eq!(skipped, 2),
            // It has `Bcx3` for `Bxc3`.
            "kaufman.epd" => assert_eq!(skipped, 1),
            _ => {}
        }
    }
}
