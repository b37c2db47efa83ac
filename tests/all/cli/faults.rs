//! Each fault that `check` can find, made once. The messages are in `faults.txt`.

use snapbox::{assert_data_eq, file};

use super::check::check;

const HEADING: &str = "format = 1\nid = 'x'\ntitle = 'X'\n";

/// One exercise a line: its kind, then its keys, separated by `;`.
const EXERCISES: &str = "
    raed
    read; hint = 'x'
    read; text = 3
    read; board = '8/8'
    read; board = '4k3/8/8/8/8/8/P7/4K3 w K'
    read; setup = 'e4 e5 Ke3'
    read; try = 'Sf3'
    read; view = 'blak'
    read; marks = 'thret e4'
    read; marks = 'threat'
    read; marks = 'a1..b3'
    click
    click; squares = 'e9'
    click; squares = []
    click; squares = 'e4'; moves_of = 'e2'
    click; squares = 'e4 e5'; count = 3
    click; moves_of = 'a1'
    click; attackers_of = 'e2'
    click; defenders_of = 'a1'
    place; pieces = 'X'
    place; pieces = 'Q'
    place; goal = 'setup'
    place; goal = 'turn'; pieces = 'Q'
    place; goal = 'mate'
    place; goal = 'mate'; pieces = 'N'; board = '4k3/8/8/8/8/8/8/4K3'
    place; goal = 'check'; pieces = 'N'; board = '4k3/8/8/8/8/8/8/4R1K1 b'
    stars; stars = 'a1'
    stars; stars = []
    stars; stars = 'a2'; board = '8/8/8/8/8/8/8/B7'
    move
    move; goal = []
    move; goal = 'refused pined'
    move; goal = 'mate'; within = 11
    move; goal = 'mate'; within = 2
    move; goal = 'win 9'; within = 10
    move; goal = 'check'; setup = 'f3 e5 g4 Qh4'
    move; goal = 'check'; board = '4k3/8/8/8/8/8/8/4R3 w'
    move; goal = 'capture'; board = '8/8/8/4p3/4P3/8/8/8 w'
    move; goal = 'escape'
    move; goal = 'reach e2'
    move; goal = 'capture e5'
    move; goal = 'capture all'; board = '4k3/8/8/8/8/8/8/R3K3'
    move; goal = 'avoid-stalemate'
    move; goal = 'stop-mate'
    move; goal = 'safe'
    move; goal = 'draw'; board = '4k3/8/8/8/8/8/8/R3K3 w - - 100 90'
    move; goal = 'mate'; try = 'e4'
    move; goal = ['refused pinned', 'check']
    move; goal = 'refused pinned'
    move; goal = 'refused pinned'; try = 'Bc4'
    move; line = 'e4 e4'
    move; line = []
    move; line = 'e4'; within = 2
    legal; try = 'e4'; answer = 'pinned'
    classify; answer = 'checkmate'
    classify; answer = 'dead-position'
    classify; answer = 'timeout-draw'
    classify; answer = 'timeout-loss'; board = '8/8/8/8/8/8/8/R3K3'
    classify; answer = 'right-setup'; turned = true
    classify; answer = 'ongoing'; among = ['check', 'checkmate']
    classify; answer = 'ongoing'; among = ['ongoing', 'ongoing']
    classify; answer = 'ongoing'; among = ['ongoing', 'right-setup']
    quiz; right = 'a'; wrong = []
    quiz; right = 'a'; wrong = [{ text = 'a', why = 'b' }]
    quiz; right = 'a'; wrong = [{ text = 'b' }]
    write; show = 'Ke2'
    play; goal = 'refused pinned'
    play; goal = 'mate'; within = 1; board = '4k3/8/8/8/8/8/8/R3K3'";

const STEP: &str = "[[step]]\nid = 'a'\nkind = 'read'\n";

/// The message, place and help of the only fault in `source`.
fn only_fault(source: &str) -> String {
    let outcome = check(source);
    assert_eq!(outcome.err, "1 fault in 1 file\n", "{source}\n{}", outcome.out);
    let is_told = |line: &&str| ["error", "-->", "= help"].iter().any(|it| line.starts_with(it));
    let lines = outcome.out.lines().map(str::trim).filter(is_told);
    lines.map(|line| format!("    {line}\n")).collect()
}

#[test]
fn one_mistake_in_an_exercise_gets_one_message_at_its_key() {
    let entry = |line: &str| {
        let (kind, keys) = line.trim().split_once("; ").unwrap_or((line.trim(), ""));
        let keys = keys.replace("; ", "\n");
        let fault = only_fault(&format!("{HEADING}[[step]]\nid = 'a'\nkind = '{kind}'\n{keys}\n"));
        format!("{}\n{fault}", line.trim())
    };
    assert_data_eq!(EXERCISES.trim().lines().map(entry).collect::<String>(), file!["faults.txt"]);
}

#[test]
fn one_mistake_in_the_frame_of_a_file_gets_one_message() {
    for (source, message) in [
        (HEADING.to_owned(), "there is no exercise"),
        (HEADING.replace("format = 1\n", "") + STEP, "start the file with `format = 1`"),
        (HEADING.replace("= 1", "= 0") + STEP, "write `format = 1`"),
        (HEADING.replace("'x'", "''") + STEP, "an id is one line"),
        (HEADING.replace("'X'", "“X”") + STEP, "use straight quotes"),
        (HEADING.replace("= 1", "=\u{a0}1") + STEP, "this is a no-break space"),
        (format!("{HEADING}{STEP}hints = ['a'\ntext = 'b'\n{STEP}"), "missing comma"),
        (format!("{HEADING}icon = 'NN'\n{STEP}"), "`NN` is not a piece"),
        (format!("{HEADING}{STEP}{STEP}"), "the id `a` is used twice"),
        (format!("{HEADING}{STEP}[[puzzle]]\nid = 'b'\nkind = 'read'"), "not both"),
        (format!("{HEADING}[step]\nid = 'a'\nkind = 'read'"), "in double brackets"),
        (HEADING.to_owned() + &STEP.replace("step", "steps"), "did you mean `step`?"),
        (format!("{HEADING}{STEP}text = 'never closed"), "this is not valid TOML"),
    ] {
        let fault = only_fault(&source);
        assert!(fault.contains(message), "{fault}");
    }
}
