//! Assignments, the work that pupils hand in, and the teacher's report.
//!
//! A teacher's [`Plan`] becomes an [`Assignment`]. A pupil's screen drives a [`Work`], whose
//! [`HandIn`] goes back to the teacher. There a [`Pile`] of them becomes a [`ClassReport`].
//!
//! The files and codes are described in `docs/classroom-formats.md`. Every later release must
//! read them.

mod action;
mod answer;
mod assignment;
mod class_list;
mod code;
mod document;
pub(crate) mod editor;
mod fault;
mod hand_in;
mod inbox;
pub(crate) mod live;
mod names;
mod pile;
pub(crate) mod report;
mod tally;
#[cfg(test)]
pub(crate) mod tests;
mod work;
#[cfg(desktop)]
pub(crate) mod worksheet;

pub(crate) use assignment::{
    Assignment, AssignmentId, Item, ItemNumber, Plan, PlanForm, Terms, read_due,
};
pub(crate) use class_list::ClassList;
pub(crate) use document::{Document, documents_in, has_hand_in_code};
pub(crate) use fault::Fault;
pub(crate) use hand_in::{HandIn, PupilId};
pub(crate) use inbox::{Batch, Inbox, Standing};
pub(crate) use pile::Pile;
pub(crate) use report::ClassReport;
pub(crate) use tally::{Outcome, Tally};
pub(crate) use work::Work;
