//! PDFs for a class: worksheets with their answer keys, sign-in cards, reports for parents, and
//! certificates.
//!
//! Lengths are in points, from the top left corner of the page.

mod art;
mod canvas;
mod cards;
mod certificates;
mod diagram;
mod grid;
mod history;
mod key;
mod notes;
mod pages;
mod parents;
mod pen;
mod question;
mod result_bars;
#[cfg(test)]
mod tests;
mod typeset;
mod view;

pub(crate) use cards::{SignInCard, sign_in_cards};
pub(crate) use certificates::{ClassCertificate, class_certificates};
pub(crate) use notes::TeachingNotes;
use pages::Pages;
pub(crate) use parents::{ParentPage, ParentResult, parent_page};
use question::PrintedQuestion;
use typeset::Typesetter;

#[cfg(desktop)]
pub(crate) use self::typeset::use_system_fonts;
use crate::content::text_of;
use crate::content::{Lesson, SetDraft};
use crate::exercise::Id;
use crate::exercise::teacher::Unprintable;
use crate::explain::{Locale, Text, display_by_text, say};

const MAX_EXERCISES: usize = 1_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PageFormat {
    pub per_page: PerPage,
    pub paper: Paper,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PerPage {
    Two,
    Four,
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
pub(crate) struct Printout {
    pub pdf: Vec<u8>,
    pub warnings: Vec<WorksheetWarning>,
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
        Self::print(None, set, format, locale)
    }

    /// The same, after the teacher's own pages.
    pub(crate) fn with_notes(
        notes: &TeachingNotes,
        set: &Lesson,
        format: PageFormat,
        locale: Locale,
    ) -> Result<Self, NotPrinted> {
        Self::print(Some(notes), set, format, locale)
    }

    fn print(
        notes: Option<&TeachingNotes>,
        set: &Lesson,
        format: PageFormat,
        locale: Locale,
    ) -> Result<Self, NotPrinted> {
        Self::has_room_for(set.steps.len())?;
        let written = SetDraft::of(set);
        let (questions, mut warnings) = questions_of(set, &written, locale);
        let exercises = questions.iter().filter(|it| !it.is_explanation).count();
        if exercises == 0 {
            return Err(NotPrinted::NothingToDo);
        }

        let (typesetter, title) = (Typesetter::new(locale), locale.render(&set.title));
        let source = locale.render(&text_of("", &written.source));
        let mut pages = Pages::lay_out(&typesetter, &title, &source, &questions, format);
        if let Some(notes) = notes {
            pages.add_notes(notes);
        }
        let printout = pages.print()?;
        warnings.extend(printout.warnings);
        let (exercise_pages, key_pages) = (pages.questions.len(), pages.key.len());
        Ok(Self { pdf: printout.pdf, warnings, exercises, exercise_pages, key_pages })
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

/// The steps that can go on paper, and a warning for each of the others.
fn questions_of(
    set: &Lesson,
    written: &SetDraft,
    locale: Locale,
) -> (Vec<PrintedQuestion>, Vec<WorksheetWarning>) {
    let (mut questions, mut warnings) = (Vec::new(), Vec::new());
    let mut drafts = written.steps.iter().chain(&written.puzzles);
    for (number, step) in (1..).zip(&set.steps) {
        let view = drafts.next().map_or(step.view, |draft| view::on_paper(step, draft));
        match PrintedQuestion::of(step, locale) {
            Ok(mut question) => {
                question.diagram.view = view;
                questions.push(question);
            }
            Err(why) => {
                warnings.push(WorksheetWarning::LeftOut { number, id: step.id.clone(), why })
            }
        }
    }
    (questions, warnings)
}

/// Something that is not on the paper.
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

display_by_text!(WorksheetWarning);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NotPrinted {
    NothingToDo,
    NoPupils,
    TooMany(usize),
    Pdf(String),
}

impl NotPrinted {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::NothingToDo => say!("sheet-nothing"),
            Self::NoPupils => say!("sheet-no-pupils"),
            Self::TooMany(count) => say!("sheet-too-many", most = MAX_EXERCISES, count = *count),
            Self::Pdf(cause) => say!("sheet-failed", cause = cause.as_str()),
        }
    }
}

display_by_text!(NotPrinted);
