use serde_json::{Value, json};

use super::{finish, program};

fn answers(input: &[u8]) -> Vec<Value> {
    let outcome = finish(&mut program(&["why", "--batch"]), input);
    assert_eq!((outcome.code, outcome.err.as_str()), (0, ""));
    outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

const QUESTIONS: &str = r#"{"try": "♘f3"}
{"moves": ["e4", "e5"], "try": "Ke3"}

{"moves": "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "fen": null}
{"timeout": "white", "id": 7}"#;

#[test]
fn each_question_gets_one_line_in_order() {
    let [legal, refused, repeated, lost] = &answers(QUESTIONS.as_bytes())[..] else { panic!() };
    assert_eq!(legal["uci"], "g1f3");
    assert_eq!(refused["reason"], "wrong-shape");
    assert_eq!(repeated["claims"], json!(["threefold"]));
    assert_eq!(lost["result"], "0-1");
    assert_eq!(lost["warnings"], json!(["ignored the unknown key `id`"]));
}

#[test]
fn the_encoding_and_the_line_endings_change_nothing() {
    let windows = format!("\u{feff}{}\r\n", QUESTIONS.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [windows.as_bytes(), &utf16, QUESTIONS.replace('\n', "\r").as_bytes()] {
        assert_eq!(answers(input), answers(QUESTIONS.as_bytes()));
    }
}

#[test]
fn a_question_that_cannot_be_read_gets_an_error_and_the_batch_goes_on() {
    let too_long = "x".repeat(1_000_001);
    for (line, cause) in [
        (&b"e4"[..], "not JSON"),
        (b"\xff\xff{", "not JSON"),
        (b"[]", "a JSON object"),
        (br#"{"try": 4}"#, "`try` must be a string"),
        (br#"{"moves": [1]}"#, "`moves` must be a list of strings"),
        (br#"{"moves": ["e5"]}"#, "entry 1 of the moves"),
        (br#"{"moves": ["e4", "--", "d4"]}"#, "entry 2 of the moves, `--`"),
        (br#"{"fen": "8"}"#, "8 ranks"),
        (br#"{"try": "e4", "resign": "white"}"#, "only one of"),
        (too_long.as_bytes(), "longer than"),
    ] {
        let [error, next] = &answers(&[line, b"\n{}\n"].concat())[..] else { panic!("{cause}") };
        assert!(error["error"].as_str().unwrap().contains(cause), "{error}");
        assert_eq!(next["status"], "ongoing");
    }
}
