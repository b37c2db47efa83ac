//! A wrong move that the author foresaw, and what they say to it.

use borsh::{BorshDeserialize, BorshSerialize};

use crate::explain::{Explained, Text};
use crate::rules::Move;

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct WrongTry {
    /// The moves of both sides from the start. The last is the try.
    pub moves: Vec<Move>,
    pub why: Text,
}

impl WrongTry {
    /// Puts the author's words on a line of their own, before the tutor's.
    pub(super) fn add_to(&self, explanation: &mut Explained) {
        explanation.detail = Text::join("\n", [self.why.clone(), explanation.detail.clone()]);
    }
}
