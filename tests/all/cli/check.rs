use std::fs;

use snapbox::{assert_data_eq, str};

use super::{Outcome, finish, program, run};

const SAMPLE: &str = include_str!("../../samples/lesson-format-1.toml");

const FAULTY: &str = r#"format = 1
id = "faulty"
titel = "Four faults"

[[step]]
id = "one"
kind = "move"
goal = "mat"

[[step]]
id = "two"
kind = "move"
goal = "mate"

[[step]]
id = "three"
kind = "legal"
try = "Bc4"
answer = "legal"
"#;

/// Checks a file named `lesson.toml` that holds `content`.
pub fn check(content: impl AsRef<[u8]>) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("lesson.toml"), content).unwrap();
    finish(program(&["check", "lesson.toml"]).current_dir(&folder), b"")
}

#[test]
fn the_sample_of_format_1_opens_whole() {
    let outcome = check(SAMPLE);
    let count = SAMPLE.matches("[[step]]").count();
    assert_eq!((outcome.code, outcome.out), (0, format!("{count} exercises proved in 1 file\n")));
}

#[test]
fn every_fault_is_reported_in_one_run_with_its_place() {
    let outcome = check(FAULTY);
    assert_eq!((outcome.code, outcome.err.as_str()), (1, "4 faults in 1 file\n"));
    assert_data_eq!(
        outcome.out,
        str![[r#"
error: unknown key `titel`
 --> lesson.toml:3:1
  |
3 | titel = "Four faults"
  | ^^^^^
  |
  = help: did you mean `title`?

error: unknown goal `mat`
 --> lesson.toml:8:8
  |
8 | goal = "mat"
  |        ^^^^^
  |
  = help: did you mean `mate`?

error: `two`: White cannot force this goal in 1 move
  --> lesson.toml:13:8
   |
13 | goal = "mate"
   |        ^^^^^^

error: `three`: the engine's answer is `blocked`, not `legal`
  --> lesson.toml:19:10
   |
19 | answer = "legal"
   |          ^^^^^^^


"#]]
    );
}

#[test]
fn a_byte_order_mark_line_endings_and_utf_16_change_nothing() {
    let windows = format!("\u{feff}{}", FAULTY.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for content in [windows.as_bytes(), &utf16] {
        assert_eq!(check(content).out, check(FAULTY).out);
    }
}

#[test]
fn a_newer_format_is_refused_by_its_number_and_nothing_else_is_judged() {
    let outcome = check(FAULTY.replace("format = 1", "format = 2"));
    assert_eq!((outcome.code, outcome.err.as_str()), (1, "1 fault in 1 file\n"));
    assert!(outcome.out.contains("this file has format 2, and this program reads format 1"));
}

#[test]
fn a_folder_is_searched_and_one_bad_path_does_not_hide_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    assert!(run(&["check", path]).out.contains("holds no .toml file"));
    fs::create_dir(folder.path().join("week 1")).unwrap();
    for name in ["week 1/a.toml", ".hidden.toml", "notes.txt"] {
        fs::write(folder.path().join(name), FAULTY).unwrap();
    }
    let outcome = run(&["check", "missing.toml", path]);
    assert_eq!((outcome.code, outcome.err.as_str()), (1, "5 faults in 2 files\n"));
    assert!(outcome.out.starts_with("error: missing.toml does not exist"));
}

#[test]
fn a_closed_pipe_does_not_turn_faults_into_success() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("long.toml");
    fs::write(&path, FAULTY.to_owned() + &"[[step]]\n".repeat(100)).unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = program(&["check", path.to_str().unwrap()]).stdout(writer).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
}
