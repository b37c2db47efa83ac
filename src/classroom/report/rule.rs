//! The rules of the pupil-by-rule grid, and which of them an exercise tests.

use crate::content::reference;
use crate::explain::{Text, Topic, id, say};
use crate::rules::NoteKind;

/// A rule of play, or an ending that pupils are to know. Its topic leads to its lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rule(pub Topic);

/// How one pupil stands with one rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleTally {
    /// How often they broke it, or gave a wrong answer about it.
    pub wrong: usize,
    /// How many items that test it they solved with no such slip and no hint.
    pub right: usize,
}

impl Rule {
    pub(crate) fn title(self) -> Text {
        match self.0 {
            Topic::Refusal(reason) => say!(id!("rule-{}", reason)),
            Topic::Outcome(ending) => say!(id!("grid-rule-{}", ending)),
            Topic::Note(NoteKind::EnPassant) => say!("grid-rule-en-passant"),
            topic => reference::entry(topic).map_or(topic.name().into(), |it| it.title()),
        }
    }
}
