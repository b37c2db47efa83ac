//! Seeing a threat, and meeting it.

use super::{SOLVED, square, start};
use crate::exercise::Input;
use crate::exercise::Verdict::{Continue, Wrong};

fn pick(name: &str) -> Input {
    Input::Pick(square(name))
}

#[test]
fn each_piece_that_is_not_in_danger_is_told_why() {
    start("click", "threat = 'capture'; board = '2k5/3n2p1/8/q5B1/N7/1P6/7P/3R2K1 w'")
        .answers(pick("e4"), Wrong, "Pick one of your own pieces")
        .answers(pick("h2"), Wrong, "Nothing attacks that one")
        .answers(pick("a4"), Wrong, "it is protected")
        .answers(pick("g5"), SOLVED, "The queen on a5 threatens to capture the bishop on g5.");
    start("click", "threat = 'capture'; board = '3k3r/8/3n4/8/4B2N/8/8/3R2K1 w'")
        .answers(pick("e4"), Wrong, "would leave Black's king in check")
        .answers(pick("h4"), SOLVED, "");
}

#[test]
fn a_mate_is_told_from_a_check_and_the_king_is_no_wrong_answer() {
    start("click", "threat = 'mate'; board = '3r2k1/5ppp/8/8/5n2/8/5PPP/6K1 w'")
        .answers(pick("e2"), Wrong, "That would be check, but you have a way out")
        .answers(pick("a1"), Wrong, "cannot even give check")
        .answers(pick("g1"), Continue, "your king is in danger")
        .answers(pick("d1"), SOLVED, "The rook on d8 threatens checkmate on d1.");
}

#[test]
fn a_threat_that_is_not_there_is_a_fault() {
    let source =
        "format = 1\nid = 'x'\ntitle = 'X'\n[[step]]\nid = 'a'\nkind = 'click'\nthreat = 'mate'";
    let report = crate::content::check("test.toml", source).unwrap_err().to_string();
    assert!(report.contains("Black threatens no mate"), "{report}");
}

#[test]
fn the_first_hint_shows_the_threat_and_a_way_to_meet_it() {
    for (keys, words, arrow) in [
        (
            "goal = 'safe'; board = 'r5k1/ppp2ppp/5b2/8/8/8/P1PP1PPP/RN4K1 w'",
            "step in between",
            "f6-a1",
        ),
        (
            "goal = 'stop-mate'; board = '3r2k1/5ppp/8/1R6/8/8/5PPP/6K1 w'",
            "give your king room",
            "d8-d1",
        ),
    ] {
        let mut run = start("move", keys);
        run.hint();
        assert!(run.said().contains(words), "{}", run.said());
        assert_eq!(run.scene().marks[0].to_string(), format!("threat {arrow}"));
    }
}
