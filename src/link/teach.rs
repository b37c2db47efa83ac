//! The teacher's pages, which only the desktop has.

use std::path::PathBuf;
use std::sync::Arc;

use super::EditorStart;
use crate::classroom::{Assignment, Slides};
use crate::content::SetDraft;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TeachRoute {
    Edit(EditorStart),
    /// The form for a new assignment, with this set in it.
    Assign(Option<Box<SetDraft>>),
    /// A class report on these files and folders, if there are any yet.
    Report(Vec<PathBuf>),
    /// The page of the live class, with this assignment to give out.
    Class(Option<Arc<Assignment>>),
    /// The report on the class that is running.
    LiveReport,
    /// The weeks of a term.
    Plan,
    /// Boards to show to the whole class.
    Project(Slides),
}
