//! The teacher's pages. Those that are about a class are about the one that is open on the Teach tab.

use std::path::PathBuf;

use super::{EditorStart, Link};
use crate::classroom::class::{Audience, ListedPupil};
use crate::classroom::live::{ClassCode, SignInRequest};
use crate::classroom::{AssignmentForm, Slides};
use crate::content::SetDraft;
use crate::progress::{AssignmentId, LearnerId};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TeachRoute {
    Edit(EditorStart),
    /// The form for a new assignment, with this set in it.
    Assign(Option<Box<SetDraft>>),
    /// The same, filled in.
    AssignAs(Box<AssignmentForm>, Audience),
    NewClass,
    /// Asks for a backup, or a class's folder.
    OpenClass,
    Class,
    AddPupils,
    Pupil(LearnerId),
    /// Asks for hand-ins.
    AddWork,
    /// The class, once it has taken in these files and folders.
    TakeIn(Vec<PathBuf>),
    /// How an assignment is given out.
    Given(AssignmentId),
    Report(AssignmentId),
    /// The page from which a live class is started, and then projected.
    Host,
    /// The weeks of a term.
    Plan,
    /// Asks for a lesson or set to project.
    PickToProject,
    /// Boards to show to the whole class.
    Project(Slides),
}

/// Makes the links on the printed cards of a class that is running at `site`.
pub(crate) struct CardLinks {
    pub site: String,
    pub code: ClassCode,
}

impl CardLinks {
    pub(crate) fn of(&self, pupil: &ListedPupil) -> String {
        Link::Card(SignInRequest {
            code: self.code.clone(),
            pupil: pupil.id,
            pictures: pupil.pictures,
        })
        .at(&self.site)
    }
}
