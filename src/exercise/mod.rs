//! Exercises: what a lesson step asks, how an answer is judged, and the proof that it can be done.

mod goal;
mod hint;
mod id;
mod idea;
mod input;
pub(crate) mod keys;
pub(crate) mod kinds;
mod proof;
mod run;
mod solution;
mod soundness;
mod stored_input;
pub(crate) mod teacher;
#[cfg(test)]
mod tests;
mod traits;
mod wrong_try;

use borsh::{BorshDeserialize, BorshSerialize};
pub(crate) use goal::{Goal, Goals};
pub(crate) use id::Id;
pub(crate) use input::{Choice, Controls, Input, Overlay};
pub(crate) use kinds::Task;
pub(crate) use proof::{ProofError, Prover, keeps, prove};
#[cfg(test)]
pub(crate) use run::Marking;
pub(crate) use run::{Aid, Run, Verdict};
pub(crate) use stored_input::{StoredInput, read_attempt};
pub(crate) use traits::{Style, Subject, Traits};
pub(crate) use wrong_try::WrongTry;

use crate::explain::{Mark, Text};
use crate::rules::{Color, Game};
use crate::search::Rating;

/// A lesson step or a puzzle: they are the same thing.
#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Exercise {
    pub id: Id,
    /// A heading, which the rule reference shows.
    pub title: Option<Text>,
    /// What the learner reads first, with `**bold**` and `*italic*`.
    pub text: Text,
    /// The position to work on. Its history is the setup, which is played on screen first.
    pub game: Game,
    /// The side at the bottom of the board.
    pub view: Color,
    pub marks: Vec<Mark>,
    pub hints: Vec<Text>,
    /// Shown on success.
    pub after: Text,
    pub themes: Vec<String>,
    /// An estimate of the difficulty.
    pub rating: Option<Rating>,
    /// Where the exercise comes from, and whom to credit.
    pub source: Option<String>,
    /// Whether the board is shown with a dark square on the right.
    pub turned: bool,
    /// The author's words for the goal, where the engine's would give the answer away.
    pub prompt: Option<Text>,
    /// Whether moves may be typed.
    pub typing: bool,
    pub coordinates: bool,
    pub task: Task,
    pub tries: Vec<WrongTry>,
}

impl Exercise {
    /// Whether it is answered by choosing, so that a move on the board is only a try.
    pub(crate) fn is_question(&self) -> bool {
        matches!(self.task.traits().style, Style::Question(_))
    }
}
