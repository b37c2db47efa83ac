//! Lessons and puzzle sets: reading them, proving them, and the built-in course.

#[cfg(test)]
mod audit_tests;
mod check;
mod course;
#[cfg(test)]
mod course_tests;
mod diagnostic;
mod draft;
pub(crate) mod generate;
pub(crate) mod import;
mod library;
#[cfg(test)]
mod limit_tests;
mod outline;
mod parse;
mod parse_cost;
#[cfg(test)]
mod path_tests;
pub(crate) mod placement;
pub(crate) mod prose;
pub(crate) mod reference;
mod stock_phrases;
#[cfg(desktop)]
pub(crate) mod translation_check;
mod write;

use std::sync::{Arc, OnceLock};

use borsh::{BorshDeserialize, BorshSerialize};
pub(crate) use check::{check, check_any, read_unproved};
pub(crate) use course::{Chapter, Course, CourseLesson};
pub(crate) use diagnostic::DiagnosticReport;
pub(crate) use draft::{Draft, SetDraft, Unsound};
pub(crate) use library::{BuiltInSet, Library};
pub(crate) use outline::Practice;
#[cfg(teacher)]
pub(crate) use parse::{read_exercise, top_keys};
pub(crate) use parse_cost::ParseCost;
pub(crate) use stock_phrases::text_of;

use crate::exercise::{Exercise, Id};
use crate::explain::Text;
use crate::rules::Piece;

/// A lesson or a puzzle set: a titled list of exercises.
#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Lesson {
    pub id: Id,
    pub title: Text,
    /// One line for the course map.
    pub summary: Text,
    pub icon: Option<Piece>,
    /// Never empty.
    pub steps: Vec<Arc<Exercise>>,
    /// Whether the steps are puzzles, which need not be taken in order.
    pub is_set: bool,
    /// The text of the file.
    written: Arc<str>,
    #[borsh(skip)]
    drafts: OnceLock<Vec<Draft>>,
}

impl Lesson {
    /// The puzzles of a set as they are written. The first call reads the whole file again.
    pub(crate) fn puzzle_drafts(&self) -> &[Draft] {
        self.drafts.get_or_init(|| SetDraft::of(self).puzzles)
    }
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.written == other.written
    }
}

/// With this, two `Arc`s of one lesson are known to be equal without a look inside.
impl Eq for Lesson {}

/// An exercise, both as it is written and as it is played.
#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub draft: Draft,
    pub exercise: Arc<Exercise>,
}

/// The built-in lesson or set with this id.
pub(crate) fn built_in(id: &str) -> Option<Arc<Lesson>> {
    Course::built_in().lesson(id).cloned().or_else(|| Library::set(id)?.open())
}

pub(crate) fn built_in_ids() -> Vec<&'static str> {
    let lessons = Course::built_in().lessons().map(|lesson| lesson.id.as_str());
    lessons.chain(Library::sets().iter().map(|set| set.id.as_str())).collect()
}
