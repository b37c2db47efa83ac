//! Themes, however they are spelt: `backRankMate`, "Back rank" and `back-rank` are one.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use super::aim;
use crate::exercise::kinds::PositionClass;
use crate::search::motif::MatePattern;

/// Mates that Lichess names, and that the engine need not know.
const OTHER_MATES: [&str; 1] = ["balestra"];
/// Lichess's themes of one word. A list of only these shows no capital to tell it by.
#[rustfmt::skip]
const LICHESS_WORDS: [&str; 22] = [
    "advantage", "attraction", "castling", "clearance", "crushing", "deflection", "endgame",
    "equality", "fork", "interference", "intermezzo", "long", "master", "mate", "middlegame",
    "opening", "pin", "promotion", "sacrifice", "short", "skewer", "zugzwang",
];

/// A theme as sets store it: small letters, with hyphens between the words.
#[derive(Clone, Debug, Eq)]
pub(crate) struct PuzzleTheme(String);

impl PuzzleTheme {
    pub(crate) fn new(spelling: &str) -> Self {
        let letters = squashed(spelling);
        // Lichess has `arabianMate` and `morphysMate`.
        let names =
            [Some(letters.as_str()), letters.strip_suffix("mate"), letters.strip_suffix("smate")];
        let mut mates = MatePattern::ALL.iter().map(|it| it.name()).chain(OTHER_MATES);
        if let Some(mate) = mates.find(|mate| names.contains(&Some(&mate.replace('-', "")))) {
            return Self(mate.to_owned());
        }
        let moves = letters.strip_prefix("matein").and_then(aim::number);
        moves.map_or_else(|| Self(kebab_case(spelling)), Self::mate_in)
    }

    pub(super) fn as_stored(name: &str) -> Self {
        Self(name.to_owned())
    }

    pub(super) fn mate_in(moves: u32) -> Self {
        Self(format!("mate-in-{moves}"))
    }

    /// Whether a puzzle of this theme is one of the `wanted` theme.
    pub(super) fn is(&self, wanted: &Self) -> bool {
        // Any mate can be asked for by its name alone, as `ladder` for `ladder-mate`.
        let name = self.0.strip_suffix("-mate");
        self == wanted
            || (wanted.0 == "mate" && self.0.starts_with("mate-in-"))
            || name
                .is_some_and(|name| name == wanted.0 || name.strip_suffix('s') == Some(&wanted.0))
    }

    /// Whether the engine can tell it from the position, where a file does not say.
    pub(super) fn can_be_worked_out(&self) -> bool {
        self.0 == "mate"
            || self.0.starts_with("mate-in-")
            || MatePattern::from_name(&self.0).is_some()
            || PositionClass::all().any(|class| class.to_string() == self.0)
    }
}

/// Word breaks do not count, since `HANGINGPIECE` shows none.
impl PartialEq for PuzzleTheme {
    fn eq(&self, other: &Self) -> bool {
        let is_letter = |byte: &u8| *byte != b'-';
        self.0.bytes().filter(is_letter).eq(other.0.bytes().filter(is_letter))
    }
}

impl AsRef<str> for PuzzleTheme {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for PuzzleTheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The themes in a cell. Lichess puts spaces between them, and people put spaces inside them.
pub(super) fn spellings(cell: &str, is_lichess: bool) -> impl Iterator<Item = &str> {
    let has_hump = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
    let is_known = |word: &str| LICHESS_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word));
    let space_divides = is_lichess
        || cell.as_bytes().windows(2).any(has_hump)
        || cell.split_whitespace().all(is_known);
    let divides =
        move |c: char| matches!(c, ',' | ';' | '|' | '\n') || (c.is_whitespace() && space_divides);
    cell.split(divides).filter(|spelling| spelling.contains(char::is_alphanumeric))
}

/// Only the letters and digits, all small.
pub(super) fn squashed(text: &str) -> String {
    text.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(super) fn kebab_case(text: &str) -> String {
    let mut spaced = String::new();
    let mut previous = ' ';
    for c in text.nfkc().filter(|c| !"'’".contains(*c)) {
        if c.is_uppercase() && (previous.is_lowercase() || previous.is_numeric()) {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase());
        previous = c;
    }
    let words =
        spaced.split(|c: char| c.is_whitespace() || c.is_control() || c.is_ascii_punctuation());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}
