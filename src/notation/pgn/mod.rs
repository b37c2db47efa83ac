//! Portable Game Notation: the games in a text, and a game written out.

mod glyph;
mod read;
#[cfg(test)]
mod tests;
mod token;
mod write;

use borsh::{BorshDeserialize, BorshSerialize};
pub(crate) use glyph::{Evaluation, Glyph};
pub(crate) use read::{read_pgn, records};
pub(crate) use token::QUOTATION_MARKS;
pub(crate) use write::pgn;

use super::borsh_fields::{read_char, write_char};
use super::{
    FenError, Finish, MAX_PLIES, MoveError, MoveTree, Termination, UnreadableMove, excerpt,
    read_fen, read_recorded_move,
};
use crate::rules::{DroppedFlag, Game, Position};

/// The most moves, with those of its variations, in one game. Opening repertoires have thousands.
const MAX_NODES: usize = 200_000;
/// Tags past these are passed over.
const MAX_TAGS: usize = 200;

/// One game as it was written: nothing in it has been checked against the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Record {
    /// The line on which it starts.
    pub line: usize,
    tags: Vec<(String, String)>,
    pub moves: MoveTree,
    /// The result that follows the moves.
    closing: Option<String>,
    /// What kept the rest of the game from being read.
    fault: Option<RecordError>,
}

impl From<Finish> for Record {
    fn from(finish: Finish) -> Self {
        let termination = finish.termination.map(|it| ("Termination".into(), it.tag().into()));
        let tags = [("Result".into(), finish.score().into())].into_iter().chain(termination);
        Self { tags: tags.collect(), ..Self::default() }
    }
}

/// Why a record cannot be started at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, BorshSerialize, BorshDeserialize)]
pub(crate) enum RecordError {
    Variant(String),
    Fen(#[from] FenError),
    Unclosed(#[borsh(serialize_with = "write_char", deserialize_with = "read_char")] char, usize),
    TooLong(usize),
    TooManyVariations(usize),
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

    pub(crate) fn with_tag(mut self, name: &str, value: &str) -> Self {
        self.tags.push((name.into(), value.into()));
        self
    }

    /// The position of the FEN tag or, without one, `usual`.
    pub(crate) fn start(
        &self,
        usual: Position,
    ) -> Result<(Position, Vec<DroppedFlag>), RecordError> {
        if let Some(variant) = self.tag("Variant").filter(|name| !is_standard_chess(name)) {
            return Err(RecordError::Variant(excerpt(variant)));
        }
        Ok(self.tag("FEN").map(read_fen).transpose()?.unwrap_or((usual, Vec::new())))
    }

    /// Plays the main line from the FEN tag or, without one, from `start`.
    pub(crate) fn replay(&self, start: Position) -> Result<Replayed, RecordError> {
        let (position, dropped) = self.start(start)?;
        Ok(Replayed { dropped, ..self.replay_after(Game::new(position))? })
    }

    /// Plays the moves on from `game`, whatever the tags say.
    pub(crate) fn replay_after(&self, mut game: Game) -> Result<Replayed, RecordError> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        if game.plies().len() + self.moves.main_line_length() > MAX_PLIES {
            return Err(RecordError::TooLong(MAX_PLIES));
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

    /// None, unless the record says that the game was finished.
    pub(crate) fn finish(&self) -> Option<Finish> {
        let mut scores = [self.tag("Result"), self.closing.as_deref()].into_iter().flatten();
        let winner = scores.find_map(Finish::from_score)?.winner;
        // Lichess tags a resignation "Normal" and a player who left "Time forfeit"; its comment tells.
        let last = self.moves.main_nodes().skip(1).last();
        let commented = last.and_then(|node| Termination::from_last_comment(&node.comment));
        let tagged = self.tag("Termination").and_then(Termination::from_tag);
        Some(Finish::new(winner, commented.or(tagged)))
    }

    /// `1-0`, `0-1` or `1/2-1/2`, if it has a [`Finish`].
    pub(crate) fn result(&self) -> Option<&'static str> {
        self.finish().map(Finish::score)
    }

    /// Whether a result or `*` follows the moves, so that none can be missing.
    pub(crate) fn is_closed(&self) -> bool {
        self.closing.is_some()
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
        self.moves.main_line_length() > 0
    }

    fn is_empty(&self) -> bool {
        self.is_bare() && !self.has_moves() && self.fault.is_none()
    }
}

/// Whether this is one of the names that programs give to ordinary chess.
pub(crate) fn is_standard_chess(variant: &str) -> bool {
    ["", "standard", "chess", "normal", "regular", "from position"]
        .contains(&variant.to_lowercase().as_str())
}
