//! Building a set or a lesson: its list of exercises with undo, and what the engine says of each.

mod composition;
mod drawing;
mod item;
#[cfg(test)]
mod lesson_tests;
mod quiz_form;
mod review;
mod set_document;
mod square_choice;
mod summary;
#[cfg(test)]
mod tests;

pub(crate) use composition::{Composition, PuzzleAim, StepKind};
pub(crate) use drawing::Drawing;
pub(crate) use item::{SetItem, Wording};
pub(crate) use quiz_form::QuizForm;
pub(crate) use review::CheckedPuzzle;
pub(crate) use set_document::{Added, Revision, SetDocument, SetKind};
pub(crate) use square_choice::SquareRule;
pub(crate) use summary::{SetKey, SetSummary};
