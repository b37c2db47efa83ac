//! A game in the standard's export format.

use super::Record;
use crate::notation::{fen, movetext};
use crate::rules::{Ending, Game, Position};

/// The width at which the PGN standard wraps moves.
const LINE_WIDTH: usize = 79;

/// Writes a game with the seven tags that the standard requires, taken from its `record` if it has one.
pub(crate) fn pgn(game: &Game, record: Option<&Record>) -> String {
    let result =
        record.and_then(Record::result).or(game.ending().map(Ending::score)).unwrap_or("*");
    let roster = [
        ("Event", "?"),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", "?"),
        ("White", "?"),
        ("Black", "?"),
    ];
    let roster = roster.map(|(name, unknown)| {
        (
            name,
            record
                .and_then(|record| record.tag(name))
                .filter(|it| !it.is_empty())
                .unwrap_or(unknown),
        )
    });
    let start = fen(game.start());
    // Tags after the seven are in the order of their names.
    let setup = [("FEN", start.as_str()), ("SetUp", "1")]
        .into_iter()
        .filter(|_| *game.start() != Position::default());
    let tag = |(name, value): (&str, &str)| {
        format!("[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
    };
    let others = ["Termination", "TimeControl"]
        .into_iter()
        .filter_map(|name| Some((name, record?.tag(name)?)));
    let tags = roster.into_iter().chain([("Result", result)]).chain(setup).chain(others);
    let mut lines: Vec<String> = tags.map(tag).collect();
    lines.push(String::new());

    let mut line = String::new();
    for word in movetext(game).split_whitespace().chain([result]) {
        if line.len() + 1 + word.len() > LINE_WIDTH {
            lines.push(std::mem::take(&mut line));
        }
        line.extend([if line.is_empty() { "" } else { " " }, word]);
    }
    lines.push(line);
    // The blank line lets another game follow.
    lines.join("\n") + "\n\n"
}
