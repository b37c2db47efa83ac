//! The log of what a learner did, and everything that is derived from it.
//!
//! The stored format is described in `docs/reference/progress.md`. Every later release must read it.

mod action;
mod avatar;
mod contents;
mod event;
pub(crate) mod games;
mod header;
mod ids;
mod line;
mod log;
mod name;
mod path;
mod place;
mod route;
mod standing;
mod stars;
mod summary;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod training;

pub(crate) use action::{Action, ActionId, Stamp, Time, Writer, latest_attempt, predecessors};
pub(crate) use avatar::Avatar;
#[cfg(desktop)]
pub(crate) use contents::CUT_OFF;
pub(crate) use contents::Contents;
pub(crate) use event::{Answer, DeckPosition, Event, SessionStart, StoredPuzzle};
pub(crate) use header::{Header, HeaderLine};
pub(crate) use ids::{AssignmentId, ItemKey, ItemNumber, LearnerId, Secret};
pub(crate) use line::LogLine;
#[cfg(teacher)]
pub(crate) use log::ScratchLog;
pub(crate) use log::{Log, Recorder};
#[cfg(desktop)]
pub(crate) use name::NameError;
pub(crate) use name::ProfileName;
pub(crate) use place::{AssignedRef, Mode, Place, PuzzleRef, StepRef, WorkId};
pub(crate) use standing::{RuleMastery, RuleRecord};
pub(crate) use stars::Stars;
pub(crate) use summary::{LessonSummary, Progress};
