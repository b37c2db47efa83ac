//! `assign` and `report`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use snapbox::{assert_data_eq, str};
use tempfile::TempDir;

use super::{Outcome, finish, program};

/// A folder with the sample assignment, one hand-in for it and a class list.
pub(super) fn inputs() -> TempDir {
    let (folder, samples) = (tempfile::tempdir().unwrap(), Path::new("tests/samples"));
    for name in ["assignment-1.toml", "hand-in-1.json", "class-list.csv"] {
        fs::copy(samples.join(name), folder.path().join(name)).unwrap();
    }
    folder
}

pub(super) fn run_in(folder: &TempDir, call: &str) -> Outcome {
    let arguments: Vec<&str> = call.split(' ').collect();
    finish(program(&arguments).current_dir(folder).env("TZ", "UTC"), b"")
}

#[test]
fn an_assignment_is_made_proved_and_turned_into_its_code_and_back() {
    let folder = inputs();
    let call = "assign castling pins --title Week --due 2999-01-31 --no-hints -o week.toml";
    assert_eq!(run_in(&folder, call).code, 0);
    let file = fs::read_to_string(folder.path().join("week.toml")).unwrap();
    assert!(file.contains("title = \"Week\"\ndue = 2999-01-31\nhints = false\nretries = true\n"));
    assert!(run_in(&folder, "check week.toml").out.ends_with("exercises proved in 1 file\n"));
    assert_eq!(run_in(&folder, "assign week.toml --code -o code.txt").code, 0);
    assert_eq!(run_in(&folder, "assign code.txt").out, file);
}

#[test]
fn check_finds_an_unsound_puzzle_in_an_assignment() {
    let folder = inputs();
    let path = folder.path().join("assignment-1.toml");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("within = 2", "")).unwrap();
    let Outcome { code, out, .. } = run_in(&folder, "check .");
    assert!(code == 1 && out.contains("Exercise 3, “ladder”: White cannot force"), "{out}");
}

#[test]
fn the_summary_is_for_people() {
    let Outcome { code, out, err } = run_in(&inputs(), "report . --class class-list.csv");
    assert_eq!((code, err.as_str()), (0, ""));
    assert_data_eq!(
        out,
        str![[r#"
Pins and mates
1 pupil, 75% solved, 25% of first tries right

 Solved  First try  Wrong  Illegal  Hints  Tried  Minutes  Pupil
    3/4        1/4      2        1      1      0        3  Zoë Okafor

Not handed in
  Ben Lindqvist
  小明 王
  Mina Haddad

Rules that went wrong
  1 pupil: A pinned piece must keep shielding its king
  1 pupil: Checkmate
  1 pupil: Stalemate

Hardest exercises
  2. Move the king on e1 in one move (0 of 1 right first time)
  3. Give checkmate in 2 moves (0 of 1 right first time)
  5. What is happening here? (0 of 1 right first time)

Commonest mistakes
  Ne2-c3 in exercise 2, 1 pupil: Your knight is pinned. [..]
  Ra8+ in exercise 3, 1 pupil: That is check, but Black has an answer. [..]
  Checkmate in exercise 5, 1 pupil: The king is not in check. [..]

"#]]
    );
}

#[test]
fn the_exports_are_written_once_and_do_not_disturb_the_next_report() {
    let folder = inputs();
    let call = "report . --json --csv r.csv --html r.html --follow-up next.toml";
    let report: Value = serde_json::from_str(&run_in(&folder, call).out).unwrap();
    assert_eq!(report["pupils"][0]["solved"], json!({"count": 3, "of": 4}));
    assert_eq!(report["pupils"][0]["rules"]["pinned"], json!({"wrong": 1, "right": 0}));
    assert_eq!(report["mistakes"][0]["fen"], "4r1k1/5ppp/8/8/8/8/4N3/R3K3 w - - 0 1");
    assert_eq!(run_in(&folder, "check next.toml").out, "3 exercises proved in 1 file\n");
    assert!(run_in(&folder, call).err.contains("r.csv exists already"));
    let again = run_in(&folder, &format!("{call} --force"));
    assert_eq!((again.code, again.err.as_str()), (0, ""));
}

#[test]
fn faulty_input_exits_with_1_and_a_wrong_call_with_2() {
    let folder = inputs();
    for (call, expected, cause) in [
        ("assign castlin", 1, "did you mean `castling`?"),
        ("assign pins --deal 3", 1, "3 cannot be dealt from 0 puzzles"),
        ("assign hand-in-1.json", 1, "is not a lesson or a set"),
        ("assign pins -o class-list.csv", 1, "exists already"),
        ("assign pins --due 01/02/2027", 2, "is not a date"),
        ("report hand-in-1.json", 1, "“Pins and mates” is not among the hand-ins"),
        ("report assignment-1.toml", 1, "there is no hand-in for “Pins and mates”"),
        ("report . --assignment class-list.csv", 1, "is not an assignment"),
        ("report . --csv x --html x", 1, "a file of its own"),
        ("report nowhere", 1, "nowhere does not exist"),
        ("report", 2, "<PATH>"),
    ] {
        let Outcome { code, out, err } = run_in(&folder, call);
        assert!(code == expected && out.is_empty() && err.contains(cause), "{call}: {err}");
    }
}
