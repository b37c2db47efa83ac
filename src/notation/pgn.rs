//! Portable Game Notation: the games in a text, and a game written out.

use super::move_list::is_result;
use super::{
    FenError, MoveError, MoveTree, UnreadableMove, excerpt, fen, movetext, read_fen,
    read_recorded_move,
};
use crate::rules::{DroppedFlag, Ending, Game, Position};

/// The width at which the PGN standard wraps moves.
const LINE_WIDTH: usize = 79;

/// One game as it was written: nothing in it has been checked against the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    /// The line on which it starts.
    pub line: usize,
    tags: Vec<(String, String)>,
    pub moves: MoveTree,
    /// The result that follows the moves.
    closing: Option<String>,
    /// A bracket that was never closed, and its line. It swallowed the rest of the game.
    unclosed: Option<(char, usize)>,
}

/// Why a record cannot be started at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecordError {
    #[error("this game is of the variant `{0}`, and only standard chess is supported")]
    Variant(String),
    #[error("the game's FEN tag is faulty: {0}")]
    Fen(#[from] FenError),
    #[error("the `{0}` on line {1} is never closed")]
    Unclosed(char, usize),
}

/// A record, played as far as the rules allow.
#[derive(Clone, Debug)]
pub(crate) struct Replayed {
    pub game: Game,
    pub dropped: Vec<DroppedFlag>,
    /// The first move that could not be played, as written, and why.
    pub stopped_at: Option<(String, MoveError)>,
}

impl Record {
    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.trim())
    }

    /// Plays the main line from the FEN tag or, without one, from `start`.
    pub(crate) fn replay(&self, start: Position) -> Result<Replayed, RecordError> {
        if let Some(variant) = self.tag("Variant").filter(|name| !is_standard_chess(name)) {
            return Err(RecordError::Variant(excerpt(variant)));
        }
        let (position, dropped) =
            self.tag("FEN").map(read_fen).transpose()?.unwrap_or((start, Vec::new()));
        Ok(Replayed { dropped, ..self.replay_after(Game::new(position))? })
    }

    /// Plays the moves on from `game`, whatever the tags say.
    pub(crate) fn replay_after(&self, mut game: Game) -> Result<Replayed, RecordError> {
        if let Some((bracket, line)) = self.unclosed {
            return Err(RecordError::Unclosed(bracket, line));
        }
        let stopped_at =
            self.moves.main_line().find_map(|text| match read_recorded_move(&game, text) {
                Ok(mv) => {
                    game.play(mv);
                    None
                }
                Err(error) => Some((excerpt(text), error)),
            });
        Ok(Replayed { game, dropped: Vec::new(), stopped_at })
    }

    /// `1-0`, `0-1` or `1/2-1/2`, if the record says that the game was finished.
    pub(crate) fn result(&self) -> Option<&'static str> {
        [self.tag("Result"), self.closing.as_deref()].into_iter().flatten().find_map(|text| {
            match text {
                "1-0" => Some("1-0"),
                "0-1" => Some("0-1"),
                "1/2-1/2" | "½-½" => Some("1/2-1/2"),
                _ => None,
            }
        })
    }

    /// Whether it is moves alone, with no tags.
    pub(crate) fn is_bare(&self) -> bool {
        self.tags.is_empty()
    }

    /// Whether it does not even start like chess, as with any other text on the clipboard.
    pub(crate) fn first_move_is_unreadable(&self) -> bool {
        self.moves
            .main_line()
            .next()
            .is_none_or(|text| matches!(super::parse::parse(text), Err(UnreadableMove::Syntax(_))))
    }

    fn has_moves(&self) -> bool {
        self.moves.main_line().next().is_some()
    }

    fn is_empty(&self) -> bool {
        self.is_bare() && !self.has_moves() && self.unclosed.is_none()
    }
}

/// Whether this is one of the names that programs give to ordinary chess.
pub(crate) fn is_standard_chess(variant: &str) -> bool {
    ["", "standard", "chess", "normal", "regular", "from position"]
        .contains(&variant.to_lowercase().as_str())
}

/// The games in `text`, which may also be bare moves.
pub(crate) fn read_pgn(text: &str) -> Vec<Record> {
    read_pgn_from_line(text, 1)
}

/// Like [`read_pgn`], for a part of a file that starts on this line.
pub(crate) fn read_pgn_from_line(text: &str, mut line: usize) -> Vec<Record> {
    let mut records = Vec::new();
    let mut record = Record::default();
    // The line of each `(` that is still open.
    let mut variations = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let token = &rest[..token_length(rest, first)];
        if record.is_empty() {
            record.line = line;
        }
        match first {
            _ if is_space(first) => {}
            '{' if !token.ends_with('}') => record.unclosed = Some(('{', line)),
            '{' | ';' => record.moves.comment(token[1..].trim_end_matches('}')),
            '(' => {
                variations.push(line);
                record.moves.open_variation();
            }
            ')' => {
                variations.pop();
                record.moves.close_variation();
            }
            '%' => {}
            _ if !variations.is_empty() && (first == '[' || is_result(token)) => {}
            '[' => {
                let tag = read_tag(token);
                if record.is_empty() || record.has_moves() || record.tag(&tag.0).is_some() {
                    records
                        .push(std::mem::replace(&mut record, Record { line, ..Record::default() }));
                }
                record.tags.push(tag);
            }
            _ if is_result(token) => {
                record.closing = Some(token.to_owned());
                records.push(std::mem::take(&mut record));
            }
            _ => record.moves.write(token),
        }
        line += token.matches('\n').count();
        rest = &rest[token.len()..];
    }
    record.unclosed = record.unclosed.or(variations.first().map(|&opened| ('(', opened)));
    records.push(record);
    records.retain(|record| !record.is_empty());
    records
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

fn token_length(rest: &str, first: char) -> usize {
    let end_of_line = || rest.find(['\n', '\r']).unwrap_or(rest.len());
    match first {
        _ if is_space(first) => first.len_utf8(),
        '{' => rest.find('}').map_or(rest.len(), |end| end + 1),
        ';' | '%' => end_of_line(),
        '(' | ')' | '*' => 1,
        // A value may hold a bare `]`, so the tag ends at the one after a quote.
        '[' => {
            let line = &rest[..end_of_line()];
            line.match_indices(']')
                .find(|&(at, _)| line[..at].trim_end().ends_with('"'))
                .map_or(line.len(), |(at, _)| at + 1)
        }
        _ => {
            let is_break = |c: char| c.is_whitespace() || "{();$[*".contains(c);
            let end = rest
                .char_indices()
                .skip(1)
                .find(|&(_, c)| is_break(c))
                .map_or(rest.len(), |(at, _)| at);
            // In `e8(Q)` the brackets hold the new piece, and not a variation.
            end + if matches!(rest.as_bytes()[end..], [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..]) {
                3
            } else {
                0
            }
        }
    }
}

fn read_tag(token: &str) -> (String, String) {
    let inside = token.trim_start_matches('[').trim_end_matches(']').trim();
    let (name, value) =
        inside.split_once(|c: char| c.is_whitespace() || c == '"').unwrap_or((inside, ""));
    let value = value.trim();
    let value = value.strip_prefix('"').unwrap_or(value);
    (
        name.to_owned(),
        value.strip_suffix('"').unwrap_or(value).replace("\\\"", "\"").replace("\\\\", "\\"),
    )
}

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
        (name, record.and_then(|record| record.tag(name)).unwrap_or(unknown))
    });
    let start = fen(game.start());
    let setup = [("SetUp", "1"), ("FEN", &start)]
        .into_iter()
        .filter(|_| *game.start() != Position::default());
    let tag = |(name, value): (&str, &str)| {
        format!("[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
    };
    let mut lines: Vec<String> =
        roster.into_iter().chain([("Result", result)]).chain(setup).map(tag).collect();
    lines.push(String::new());

    let mut line = String::new();
    for word in movetext(game).split_whitespace().chain([result]) {
        if line.len() + 1 + word.len() > LINE_WIDTH {
            lines.push(std::mem::take(&mut line));
        }
        line.extend([if line.is_empty() { "" } else { " " }, word]);
    }
    lines.push(line);
    lines.join("\n") + "\n"
}
