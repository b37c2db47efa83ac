//! The arrows and marked squares that a teacher draws on a board.

use crate::explain::{Mark, Meaning};
use crate::rules::Square;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Drawing(Vec<Mark>);

impl Drawing {
    pub(crate) fn of(marks: &[Mark]) -> Self {
        Self(marks.to_vec())
    }

    pub(crate) fn marks(&self) -> &[Mark] {
        &self.0
    }

    /// Draws an arrow or, if both squares are one, marks that square. It takes the place of what
    /// was there, and the same stroke a second time rubs it out.
    pub(crate) fn draw(&mut self, meaning: Meaning, from: Square, to: Square) {
        let mark = if from == to { meaning.at(to) } else { meaning.arrow(from, to) };
        let was_there = self.0.contains(&mark);
        self.0.retain(|other| (other.from, other.to) != (mark.from, mark.to));
        if !was_there {
            self.0.push(mark);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}
