//! What the log says about a game.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::notation::Finish;
use crate::play::{ClockTime, MatchSetup, Players};
use crate::progress::StoredPuzzle;
use crate::rules::{Attempt, Color, Position};
use crate::search::mistake::Habit;

/// Drawn at random when the game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum GameEvent {
    Began(GameStart),
    Changed(GameChange),
    /// The learner said that this side's moves were theirs.
    Owned(Color),
    /// One of the learner's mistakes, as a puzzle for the review queue.
    Mistaken(Arc<StoredPuzzle>),
    /// A review found one mistake of each of these kinds.
    Reviewed(Vec<Habit>),
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct GameStart {
    pub setup: MatchSetup,
    pub players: Players,
    pub position: Position,
    /// Whether it was played somewhere else, and was only brought here to be reviewed.
    pub is_pasted: bool,
}

/// Moves, a take-back, an ending, or the undoing of one.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct GameChange {
    /// How many of the plies so far stand.
    pub kept: usize,
    pub moves: Vec<Attempt>,
    /// What each of `moves` left on the player's clock, if there is one.
    pub times: Vec<ClockTime>,
    pub finish: Option<Finish>,
}
