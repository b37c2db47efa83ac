//! A set on paper: a PDF of diagrams and tasks, and then the answer key.
//!
//! Lengths are in points, from the top left corner of the page.

mod diagram;
mod grid;
mod history;
mod pages;
mod pen;
mod pieces;
mod question;
#[cfg(test)]
mod tests;
mod typeset;

use question::PrintedQuestion;
use typeset::Typesetter;

use crate::content::{Lesson, SetDraft};
use crate::exercise::Id;
use crate::exercise::teacher::Unprintable;
use crate::explain::{Locale, Text, display_in_english, say};

const MAX_EXERCISES: usize = 1_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PageFormat {
    pub per_page: PerPage,
    pub paper: Paper,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PerPage {
    #[default]
    Six,
    Twelve,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Worksheet {
    pub pdf: Vec<u8>,
    pub warnings: Vec<WorksheetWarning>,
    exercises: usize,
    exercise_pages: usize,
    key_pages: usize,
}

impl Worksheet {
    /// Works out every answer, so keep it off the drawing thread.
    pub(crate) fn of(set: &Lesson, format: PageFormat, locale: Locale) -> Result<Self, NotPrinted> {
        Self::has_room_for(set.steps.len())?;
        let (mut questions, mut warnings) = (Vec::new(), Vec::new());
        for (number, step) in (1..).zip(&set.steps) {
            match PrintedQuestion::of(step, locale) {
                Ok(question) => questions.push(question),
                Err(why) => {
                    warnings.push(WorksheetWarning::LeftOut { number, id: step.id.clone(), why })
                }
            }
        }
        if questions.is_empty() {
            return Err(NotPrinted::NothingToDo);
        }

        let typesetter = Typesetter::new(locale);
        let (title, credit) = (locale.render(&set.heading()), SetDraft::of(set).source);
        let pages = pages::Pages::lay_out(&typesetter, &title, &credit, &questions, format);
        let pdf = pages.to_pdf().map_err(|error| NotPrinted::Pdf(error.to_string()))?;
        warnings.extend(pages.warnings());
        let (exercise_pages, key_pages) = pages.counts();
        Ok(Self { pdf, warnings, exercises: questions.len(), exercise_pages, key_pages })
    }

    pub(crate) fn has_room_for(exercises: usize) -> Result<(), NotPrinted> {
        if exercises > MAX_EXERCISES { Err(NotPrinted::TooMany(exercises)) } else { Ok(()) }
    }

    /// "12 exercises on 2 pages, and one page of answers".
    pub(crate) fn summary(&self) -> Text {
        say!(
            "sheet-summary",
            exercises = self.exercises,
            pages = self.exercise_pages,
            key = self.key_pages
        )
    }
}

/// Something in the set that is not on the paper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WorksheetWarning {
    LeftOut {
        number: usize,
        id: Id,
        why: Unprintable,
    },
    MissingCharacters(Vec<char>),
    /// Holds the first words of the text.
    Shortened(String),
}

impl WorksheetWarning {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::LeftOut { number, id, why } => {
                say!("sheet-left-out", number = *number, id = id.as_str(), why = why.words())
            }
            Self::MissingCharacters(missing) => {
                say!("sheet-missing-characters", characters = String::from_iter(missing))
            }
            Self::Shortened(start) => say!("sheet-shortened", start = start.as_str()),
        }
    }
}

display_in_english!(WorksheetWarning);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NotPrinted {
    NothingToDo,
    TooMany(usize),
    Pdf(String),
}

impl NotPrinted {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::NothingToDo => say!("sheet-nothing"),
            Self::TooMany(count) => say!("sheet-too-many", most = MAX_EXERCISES, count = *count),
            Self::Pdf(cause) => say!("sheet-failed", cause = cause.as_str()),
        }
    }
}

display_in_english!(NotPrinted);
