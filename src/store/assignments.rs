//! The assignments in the data folder, and the work on them that the logs hold.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Profile, Store};
use crate::classroom::{Assignment, Document, Work, documents_in};
use crate::explain::{Text, say};
use crate::progress::{Action, AssignmentId, LearnerId, Place, ProfileName, Recorder, WorkId};

pub(super) const ASSIGNMENT_FILE: &str = "assignment.toml";

/// What one learner has done in assignments.
pub(crate) struct AssignedActions {
    name: ProfileName,
    actions: Vec<Action>,
}

/// The work that is kept on this computer.
#[derive(Debug, Default)]
pub(crate) struct KeptWork {
    /// Finished or not, and whoever's it is. The latest comes first.
    pub works: Vec<Work>,
    /// What is wrong with the files that could not be read. They are left as they are.
    pub unreadable: Vec<Text>,
}

fn work_of(action: &Action) -> Option<WorkId> {
    if let Place::Assigned(at) = &action.place { Some(at.work) } else { None }
}

impl Profile {
    pub(crate) fn assigned_actions(&self) -> AssignedActions {
        let actions = self.log().actions().filter(|action| work_of(action).is_some());
        AssignedActions { name: self.name().clone(), actions: actions.cloned().collect() }
    }

    /// Whether work under this id is the learner's.
    pub(crate) fn is_known_as(&self, pupil: LearnerId) -> bool {
        self.secret().learner() == pupil
            || self.card().classes.iter().any(|class| class.has_id(pupil))
            || self.log().actions().rev().filter_map(work_of).any(|work| work.pupil == pupil)
    }
}

impl Store {
    /// Keeps an assignment that a pupil opens, and gives the newest version of it that is here.
    ///
    /// Storage that fails has a warning of its own, as soon as the work begins.
    pub(crate) fn keep_assignment(&self, assignment: &Arc<Assignment>) -> Arc<Assignment> {
        let (path, text) = (self.assignment_file(assignment.id()), assignment.to_toml());
        if !self.storage.read_text(&path).is_ok_and(|kept| kept == text) {
            if let Some(newer) = self.assignment_at(&path).filter(|it| it.is_newer_than(assignment))
            {
                return newer;
            }
            let _ = self.write(&path, &text);
        }
        Arc::clone(assignment)
    }

    pub(crate) fn kept_assignment(&self, id: AssignmentId) -> Option<Arc<Assignment>> {
        self.assignment_at(&self.assignment_file(id))
    }

    /// Every assignment that was kept, whether or not anyone has started it.
    #[cfg(teacher)]
    pub(crate) fn kept_assignments(&self) -> Vec<Arc<Assignment>> {
        self.assignment_files().iter().filter_map(|path| self.assignment_at(path)).collect()
    }

    /// Everyone's work. That of the profiles which are `open` may not all be saved, so it is given.
    pub(crate) fn kept_work(&self, mut open: Vec<AssignedActions>) -> KeptWork {
        let mut others = self.profiles();
        others.retain(|other| open.iter().all(|it| !it.name.is_same(&other.name)));
        open.extend(others.iter().map(|other| self.open_profile(&other.name).assigned_actions()));
        let mut works = Vec::new();
        for AssignedActions { name, actions } in &open {
            for id in actions.iter().filter_map(work_of).collect::<BTreeSet<_>>() {
                let assignment = self.kept_assignment(id.assignment);
                works
                    .extend(assignment.map(|it| Work::in_log(it, id.pupil, name.clone(), actions)));
            }
        }
        works.sort_by_key(|work| std::cmp::Reverse(work.hand_in().last_active()));
        let fault = |path: &PathBuf| {
            Some(say!("submission-unreadable", source = path, why = self.document_at(path).err()?))
        };
        KeptWork { works, unreadable: self.assignment_files().iter().filter_map(fault).collect() }
    }

    /// Every file in the folder of any assignment.
    pub(super) fn assignment_files(&self) -> Vec<PathBuf> {
        let entries = |folder: &Path| self.storage.entries(folder).unwrap_or_default();
        let is_ours = |path: &PathBuf| {
            let name = super::file_name(path);
            name == ASSIGNMENT_FILE || (name.ends_with(".json") && !name.starts_with('.'))
        };
        let folders = entries(&self.folder.join("assignments"));
        let mut files: Vec<_> =
            folders.iter().flat_map(|folder| entries(folder)).filter(is_ours).collect();
        files.sort();
        files
    }

    pub(super) fn document_at(&self, path: &Path) -> Result<Document, Text> {
        let text = self.storage.read_text(path).map_err(|error| error.text().with_full_stop())?;
        let (_, document) = documents_in(&text).pop().ok_or_else(|| say!("fault-not-ours"))?;
        document.map_err(|fault| fault.text())
    }

    fn assignment_at(&self, path: &Path) -> Option<Arc<Assignment>> {
        if let Ok(Document::Assignment(assignment)) = self.document_at(path) {
            Some(assignment)
        } else {
            None
        }
    }

    fn assignment_file(&self, id: AssignmentId) -> PathBuf {
        self.folder.join("assignments").join(id.to_string()).join(ASSIGNMENT_FILE)
    }
}
