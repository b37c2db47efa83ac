//! Assignments, the work that pupils hand in, and the teacher's report.
//!
//! A teacher's [`AssignmentSpec`] becomes an [`Assignment`]. A pupil's [`Work`] on it is a view of their
//! log, whose [`HandIn`] goes back to the teacher. There the [`Submissions`] become a [`ClassReport`].
//!
//! The files and codes are described in `docs/reference/classroom-formats.md`. Every later release must
//! read them.

mod action_json;
mod assignment;
mod certificate;
pub(crate) mod class;
mod class_list;
mod code;
mod document;
pub(crate) mod editor;
mod fault;
mod hand_in;
pub(crate) mod live;
mod names;
#[cfg(teacher)]
pub(crate) mod plan;
#[cfg(teacher)]
pub(crate) mod print;
#[cfg(teacher)]
mod qr;
pub(crate) mod report;
mod slides;
mod spreadsheet;
mod submissions;
mod tally;
#[cfg(test)]
pub(crate) mod tests;
mod work;

pub(crate) use assignment::{
    AssignedItem, Assignment, AssignmentForm, AssignmentRules, AssignmentSpec, VoidedWork, read_due,
};
pub(crate) use certificate::Certificate;
pub(crate) use class_list::ClassList;
pub(crate) use document::{Document, documents_in, has_hand_in_code};
pub(crate) use fault::{DocumentError, MAX_BYTES};
pub(crate) use hand_in::HandIn;
pub(crate) use names::Folded;
#[cfg(teacher)]
pub(crate) use qr::Qr;
pub(crate) use report::ClassReport;
pub(crate) use slides::{Disclosure, ShownSlide, Slides};
pub(crate) use spreadsheet::{Cell, Spreadsheet};
pub(crate) use submissions::Submissions;
pub(crate) use tally::{ItemOutcome, ItemTally};
pub(crate) use work::Work;
