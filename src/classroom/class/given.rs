//! An assignment in a class: whom it is for, and whether it is still open.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Label, Member, Roster};
use crate::classroom::{Assignment, VoidedWork};
use crate::explain::{Text, id, say};
use crate::progress::{AssignmentId, LearnerId, Time};
use crate::rules::named::named_enum;

named_enum! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub(crate) enum AssignmentState {
        Open = "open",
        /// Pupils are no longer offered it. Work that they had done still arrives.
        Closed = "closed",
        /// The same, and it is out of the teacher's way too.
        Archived = "archived",
    }
}

impl AssignmentState {
    pub(crate) fn label(self) -> Text {
        say!(id!("state-{}", self))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Audience {
    #[default]
    Class,
    Group(Label),
    AllBut(Label),
    Pupil(LearnerId),
}

impl Audience {
    pub(crate) fn includes(&self, member: &Member) -> bool {
        match self {
            Self::Class => true,
            Self::Group(group) => member.group.as_ref() == Some(group),
            Self::AllBut(group) => member.group.as_ref() != Some(group),
            Self::Pupil(id) => member.ids.contains(id),
        }
    }

    pub(crate) fn label(&self, roster: &Roster) -> Text {
        match self {
            Self::Class => say!("audience-class"),
            Self::Group(group) => group.as_str().into(),
            Self::AllBut(group) => say!("audience-all-but", group = group.as_str()),
            Self::Pupil(id) => match roster.entry(*id) {
                Some(entry) => roster.owner(entry).name.as_str().into(),
                None => say!("audience-gone"),
            },
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Given {
    pub assignment: Arc<Assignment>,
    /// Its code, which takes a while to make.
    pub code: Arc<str>,
    pub since: Time,
    /// As the teacher set it. [`Self::state`] is what counts.
    pub chosen_state: AssignmentState,
    pub audience: Audience,
    /// None, unless it came from a file in the class's folder.
    pub source: Option<SourceFile>,
    /// Whether that file has been taken out of the folder.
    pub is_withdrawn: bool,
    /// An edit of that file which waits for the teacher's word.
    pub held_edit: Option<HeldEdit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SourceFile {
    pub name: String,
    /// Of the assignment that it held when it was last taken over.
    pub checksum: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HeldEdit {
    pub assignment: Arc<Assignment>,
    pub source: SourceFile,
    pub voided: VoidedWork,
}

impl Given {
    pub(crate) fn new(assignment: Arc<Assignment>, audience: Audience, since: Time) -> Self {
        let (code, chosen_state) = (assignment.to_code().into(), AssignmentState::Open);
        Self {
            assignment,
            code,
            since,
            chosen_state,
            audience,
            source: None,
            is_withdrawn: false,
            held_edit: None,
        }
    }

    pub(crate) fn id(&self) -> AssignmentId {
        self.assignment.id()
    }

    pub(crate) fn title(&self) -> &str {
        &self.assignment.spec().title
    }

    pub(crate) fn state(&self) -> AssignmentState {
        if self.is_withdrawn { AssignmentState::Archived } else { self.chosen_state }
    }

    /// One that was withdrawn no longer depends on its file.
    pub(crate) fn set_state(&mut self, state: AssignmentState) {
        self.chosen_state = state;
        if std::mem::take(&mut self.is_withdrawn) {
            self.source = None;
        }
    }

    pub(crate) fn replace(&mut self, assignment: Arc<Assignment>) {
        (self.code, self.assignment) = (assignment.to_code().into(), assignment);
    }

    pub(crate) fn accept_held_edit(&mut self) {
        if let Some(HeldEdit { assignment, source, .. }) = self.held_edit.take() {
            self.replace(assignment);
            self.source = Some(source);
        }
    }

    /// The file is left as it is, and passed over until it changes again.
    pub(crate) fn refuse_held_edit(&mut self) {
        self.source = self.held_edit.take().map(|edit| edit.source).or(self.source.take());
    }

    pub(crate) fn held_edit_in_words(&self) -> Option<Text> {
        let HeldEdit { source, voided, .. } = self.held_edit.as_ref()?;
        Some(say!(
            "held-edit",
            file = source.name.as_str(),
            title = self.title(),
            voided = voided.text()
        ))
    }
}
