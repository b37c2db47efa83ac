//! The examples at the end of each `--help`.

use clap::{Command, CommandFactory};

use super::arguments::Arguments;

/// What a call is for, and its arguments as they are typed into a shell.
type Example = (&'static str, &'static str);

const OF_THE_PROGRAM: &[Example] = &[
    ("Open the tutor", ""),
    ("Open it on one lesson", "--lesson castling"),
    ("Open a lesson of your own", "my-lesson.toml"),
    ("Ask why a move is refused", r#"why --moves "e4 e5" Ke3"#),
];

/// Each goes to the command with which it starts.
const OF_THE_COMMANDS: &[Example] = &[
    ("Ask why a move is refused", r#"why --moves "d4 e6 Nc3 Bb4" Ne4"#),
    ("Ask why a game is a draw", r#"why --fen "7k/5Q2/8/8/8/8/8/K7 b""#),
    ("Answer a file of questions", "why --batch < questions.jsonl"),
    ("Prove one file", "check my-set.toml"),
    ("Prove everything in a folder", "check lessons/"),
    ("Start a set of your own", "new -o my-set.toml"),
    ("Print a built-in set", "worksheet mate-in-1-2a -o mates.pdf"),
    ("Fit more on a page", "worksheet my-set.toml -o my-set.pdf --per-page 12"),
    ("Take a copy of the built-in plan", "plan -o my-plan.toml"),
    ("Print one of its weeks", "plan --week 3 --pdf week-3.pdf"),
    ("Print a week of your own plan", "plan my-plan.toml --week 3 --pdf week-3.pdf"),
    ("Look for a mate in up to three moves", r#"solve --fen "7k/8/5K2/8/8/8/8/R7 w" --mate 3"#),
    ("See what mattered most in each game", "review games.pgn"),
    ("List all of Black's mistakes for a script", "review games.pgn --side black --all --json"),
    ("Take the puzzles from a study", "import study.pgn -o study.toml"),
    (
        "Take easy forks from Lichess",
        "import puzzles.csv.zst --theme fork --rating -900 --count 20",
    ),
    ("Make a dozen easy mates", "generate mate-in-1 --level 1 -o mates.toml"),
    ("Make the same set every time", "generate spot-stalemate --count 6 --seed 7"),
    ("Replace the sets in a checkout", "remake-sets puzzles --force"),
    ("Set a lesson and some puzzles", r#"assign pins fork-1a --title "Week 3" -o week-3.toml"#),
    ("Turn that into a code to paste", "assign week-3.toml --code"),
    ("Mark a folder of hand-ins", "report inbox/ --assignment week-3.toml"),
    ("Make a page, and see who is missing", "report inbox/ --class 4b.csv --html week-3.html"),
    ("Make the mark book of a whole term", "report class-4b/ --term --xlsx marks.xlsx"),
    ("Make a class, and print its cards", "class class-4b/ --add 4b.csv --cards cards.pdf"),
    ("Give a pupil new pictures", r#"class class-4b/ --reset "Ada Lind""#),
    ("Try a class on this computer alone", "serve class-4b/"),
    ("Let the pupils on this network join", "serve class-4b/ --share"),
    ("Count from the start", "perft 5"),
    ("Count from a position", r#"perft 4 --fen "r3k2r/8/8/8/8/8/8/R3K2R w KQkq""#),
    ("For bash", "completions bash > ~/.local/share/bash-completion/completions/chess-tutor"),
    ("For fish", "completions fish > ~/.config/fish/completions/chess-tutor.fish"),
];

/// The program's commands and flags, each command with its examples.
pub(super) fn command() -> Command {
    Arguments::command().after_help(laid_out(OF_THE_PROGRAM.iter())).mut_subcommands(|command| {
        let is_its_own = |(_, call): &&Example| call.split(' ').next() == Some(command.get_name());
        let examples = laid_out(OF_THE_COMMANDS.iter().filter(is_its_own));
        command.after_help(examples)
    })
}

fn laid_out<'a>(examples: impl Iterator<Item = &'a Example>) -> String {
    let lines = examples.map(|(purpose, call)| format!("\n  # {purpose}\n  chess-tutor {call}"));
    lines.fold("Examples:".to_owned(), |text, line| text + line.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The words that a shell would hand over.
    fn words(call: &str) -> Vec<&str> {
        let pieces = call.split(['<', '>']).next().unwrap().split('"').enumerate();
        let split = |(index, piece): (usize, _)| match index % 2 {
            0 => str::split_whitespace(piece).collect(),
            _ => vec![piece],
        };
        pieces.flat_map(split).collect()
    }

    #[test]
    fn every_command_has_an_example_and_every_example_is_a_right_call() {
        let program = command();
        for page in program.get_subcommands().chain([&program]) {
            let help = page.get_after_help().unwrap().to_string();
            let calls: Vec<_> = help.lines().filter(|it| it.starts_with("  chess-tutor")).collect();
            assert!(!calls.is_empty(), "`{}` has no example", page.get_name());
            for call in calls {
                command().try_get_matches_from(words(call)).unwrap_or_else(|it| panic!("{it}"));
            }
        }
    }
}
