//! The program, run as a person or a script would run it.

mod batch;
mod check;
mod classroom;
mod faults;
mod generate;
mod import;
mod languages;
mod plan;
mod review;
mod serve;
mod solve;
mod term;
mod why;
mod worksheet;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use snapbox::{assert_data_eq, str};

fn program(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chess-tutor"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

struct Outcome {
    code: i32,
    out: String,
    err: String,
}

fn finish(command: &mut Command, input: &[u8]) -> Outcome {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input).unwrap());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(arguments: &[&str]) -> Outcome {
    finish(&mut program(arguments), b"")
}

#[test]
fn perft_counts_under_each_move_and_ends_with_the_total() {
    assert_eq!(run(&["perft", "3"]).out.lines().last(), Some("8902"));
    assert_eq!(run(&["perft", "0"]).out, "1\n");
    assert_data_eq!(
        run(&["perft", "2", "--fen", "7k/8/8/8/8/8/8/K7"]).out,
        str![[r#"
a1b1: 3
a1a2: 3
a1b2: 3
9

"#]]
    );
}

#[test]
fn faulty_input_exits_with_1_and_names_the_cause() {
    for (arguments, cause) in [
        (&["perft", "1", "--fen", "8/8"][..], "8 ranks"),
        (&["why", "Sf3"], "not an English piece letter"),
        (&["why", "--moves", "e4 e5 Ke3"], "entry 3 of the moves, `Ke3`, is not legal"),
        (&["why", "--fen", "4k3/8/8/8/8/8/8/4R1K1 w"], "Black is in check from e1"),
        (&["--lesson", "castlin"], "did you mean `castling`?"),
        (&["no-such-file.toml"], "does not exist"),
    ] {
        let Outcome { code, out, err } = run(arguments);
        assert_eq!((code, out.as_str()), (1, ""), "{arguments:?}");
        assert!(err.starts_with("error: ") && err.contains(cause), "{err}");
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    for call in [
        "perft",
        "perft 99",
        "why --nope",
        "why --batch e4",
        "why --timeout green",
        "why e4 --resign white",
    ] {
        let outcome = run(&call.split(' ').collect::<Vec<_>>());
        assert_eq!((outcome.code, outcome.out.as_str()), (2, ""), "{call}");
    }
}

#[test]
fn a_reader_that_has_seen_enough_causes_no_error() {
    let mut child = program(&["why", "--batch"]).spawn().unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap());
    // The answer must come while the input is still open.
    writeln!(questions, "{{}}").unwrap();
    assert!(answers.read_line(&mut String::new()).unwrap() > 0);
    drop(answers);
    writeln!(questions, "{{}}").unwrap();
    drop(questions);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
