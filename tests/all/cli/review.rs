//! `chess-tutor review`.

use serde_json::{Value, json};
use snapbox::{assert_data_eq, str};

use super::{Outcome, run};

const LEVEL: &str =
    "[White \"Ann\"]\n[Black \"Bo\"]\n\n1. e4 c5 2. Nf3 e5 3. d4 a6 4. dxc5 Bxc5 *\n\n";
const MATED: &str = "1. f3 e5 2. g4 Qh4# 0-1\n\n";

fn review(pgn: &[u8], flags: &[&str]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    std::fs::write(&path, pgn).unwrap();
    run(&[&["review", path.to_str().unwrap()], flags].concat())
}

fn games(pgn: &str, flags: &[&str]) -> Vec<Value> {
    let lines = review(pgn.as_bytes(), &[flags, &["--json"]].concat()).out;
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_mistake_is_said_with_its_cause() {
    assert_data_eq!(
        review(MATED.as_bytes(), &[]).out,
        str![[r#"
Game 1: ? v ?
  2. g4: That lets your king be checkmated. The queen on d8 can go to h4 with checkmate. [..] was better.
  2... Qh4#, well played: You gave checkmate.


"#]]
    );
}

#[test]
fn json_has_one_line_a_game_and_the_line_that_proves_each_claim() {
    let games = games(&[MATED, "1. e4 e5 2. Nf3 Qg5 3. d3 *"].concat(), &["--side", "white"]);
    let keys = |game: &Value| {
        let [mistake] = &game["mistakes"].as_array().unwrap()[..] else { panic!("{game}") };
        json!(["ply", "played", "kind", "motif", "line", "better_line"].map(|key| &mistake[key]))
    };
    assert_eq!(keys(&games[0]), json!([3, "g2g4", "allows-mate", null, ["d8h4"], null]));
    assert_eq!(
        keys(&games[1]),
        json!([5, "d2d3", "misses-material", "hanging-piece", [], ["f3g5"]])
    );
}

#[test]
fn all_lists_more_than_three() {
    let careless = "1. e4 e5 2. Ba6 Ba3 3. Qg4 Nf6 4. Qe6+ Qe7 5. Qd6 h6 6. Qc6 *";
    let count = |flags| games(careless, flags)[0]["mistakes"].as_array().unwrap().len();
    assert_eq!(count(&["--side", "white"]), 3);
    assert!(count(&["--side", "white", "--all"]) > 3);
}

#[test]
fn a_faulty_game_is_named_and_the_others_are_reviewed() {
    let pgn = [LEVEL, "[White \"Cy\"]\n1. e4 e5 2. Ke3 *\n\n", MATED].concat();
    let Outcome { code, err, .. } = review(pgn.as_bytes(), &[]);
    assert!(
        code == 1 && err.contains("line 6: game 2 is not reviewed. The game stops at 2. Ke3"),
        "{err}"
    );
    let has_error = games(&pgn, &[]).into_iter().map(|game| game.get("error").is_some());
    assert_eq!(Vec::from_iter(has_error), [false, true, false]);
    assert!(review(b"Dear Ann,", &[]).err.contains("holds no game in PGN"));
}
