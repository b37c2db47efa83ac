use std::io::{self, BufReader, Read};

use super::*;
use crate::content::import::import;

#[test]
fn a_text_without_end_is_given_up_and_its_puzzles_are_kept() {
    let endless = MATE_IN_1.as_bytes().chain(io::repeat(b'\n'));
    let watch = &mut |_| ControlFlow::Continue(());
    let read = import(&mut BufReader::new(endless), "", &Filter::default(), watch).unwrap();
    let counts = read.counts.to_string();
    assert!(counts.starts_with("1 puzzle imported. There is no puzzle from line"), "{counts}");
}

#[test]
fn a_set_stops_growing_before_its_file_is_too_large_to_open() {
    let row = |number| format!("{MATE_IN_1},{number}{}\n", ".".repeat(90_000));
    let read = imported(&format!("FEN,Text\n{}", (0..9).map(row).collect::<String>()));
    assert_eq!(read.set.puzzles.len(), 7);
    assert!(read.counts.to_string().contains("too large to open, so reading stopped at line 9"));
}

#[test]
fn a_header_of_endless_columns_gets_a_short_note() {
    let read = imported(&format!("FEN{}\n{MATE_IN_1}\n", ",x".repeat(5_000)));
    assert!(notes(&read).concat().len() < 500);
}
