//! `chess-tutor solve`.

use snapbox::{assert_data_eq, str};

use super::{Outcome, run};

const ROOK_ENDING: &str = "7k/8/5K2/8/8/8/8/R7 w - - 0 1";
const NO_MATE: &str = "{\"mate_in\":null,\"keys\":[]}\n";

fn solve(fen: &str, flags: &str) -> Outcome {
    run(&["solve", "--fen", fen].into_iter().chain(flags.split(' ')).collect::<Vec<_>>())
}

#[test]
fn a_person_gets_every_key_and_a_main_line() {
    assert_data_eq!(
        solve(ROOK_ENDING, "--mate 2").out,
        str![[r#"
White mates in 2 moves.
Keys: Kf7 (f6f7), Kg6 (f6g6)
Main line: 1. Kf7 Kh7 2. Rh1#

"#]]
    );
    assert_data_eq!(
        solve("k7/8/8/8/8/6PP/5pPK/6NB b - - 0 30", "--mate 1").out,
        str![[r#"
Black mates in 1 move.
Key: f1=N# (f2f1n)
Main line: 30... f1=N#

"#]]
    );
    assert_eq!(solve(ROOK_ENDING, "--mate 1").out, "White cannot force mate within 1 move.\n");
}

#[test]
fn a_script_gets_the_shortest_mate_or_null() {
    let found = solve(ROOK_ENDING, "--mate 5 --json");
    assert_eq!(found.out, "{\"mate_in\":2,\"keys\":[\"f6f7\",\"f6g6\"]}\n");
    let Outcome { code, out, err } = solve(ROOK_ENDING, "--mate 1 --json");
    assert_eq!((code, out.as_str(), err.as_str()), (0, NO_MATE, ""));
}

#[test]
fn a_game_that_is_over_has_no_mate_to_find() {
    for fen in [
        "R6k/8/6K1/8/8/8/8/8 b",
        "7k/5Q2/6K1/8/8/8/8/8 b",
        "7k/8/6K1/8/8/8/8/B7 b",
        "7k/8/6K1/8/8/8/8/R7 w - - 150 99",
    ] {
        assert_eq!(solve(fen, "--mate 50 --json").out, NO_MATE, "{fen}");
        assert!(solve(fen, "--mate 50").out.starts_with("The game is over. "), "{fen}");
    }
}

#[test]
fn a_lone_king_needs_no_search() {
    assert_eq!(solve("7k/8/8/8/8/8/8/KQ6 b", "--mate 50 --nodes 1 --json").out, NO_MATE);
}

#[test]
fn a_missing_king_and_a_false_flag_are_warnings() {
    let Outcome { code, out, err } = solve("r7/8/8/8/8/8/8/3QK3 w", "--mate 50 --json");
    assert_eq!((code, out.as_str()), (0, NO_MATE));
    assert_eq!(err, "warning: Black has no king, so this is a teaching board\n");
    assert!(solve("7k/R7/8/8/8/8/8/1R6 w", "--mate 1").out.contains("Rb8#"));

    let Outcome { out, err, .. } = solve("7k/8/6K1/8/8/8/8/R7 w Q - 0 0", "--mate 1");
    assert!(out.contains("Ra8#") && err.starts_with("warning: "), "{err}");
}

#[test]
fn a_search_that_gives_up_is_an_error_and_no_answer() {
    let Outcome { code, out, err } = solve(ROOK_ENDING, "--mate 2 --nodes 30 --json");
    assert_eq!((code, out.as_str()), (1, ""));
    assert!(err.starts_with("error: the search gave up after 30 steps"), "{err}");
}

#[test]
fn a_faulty_position_exits_with_1_and_a_wrong_call_with_2() {
    let Outcome { code, err, .. } = solve("4k3/8/8/8/8/8/8/4R1K1 w", "--mate 2");
    assert!(code == 1 && err.contains("Black is in check from e1"), "{err}");
    for flags in ["--json", "--mate 0", "--mate 51", "--mate two"] {
        assert_eq!(solve(ROOK_ENDING, flags).code, 2, "{flags}");
    }
}
