//! Following the assignment files that a teacher puts in a class's folder, edits by hand, or takes out.

use std::sync::Arc;

use super::given::{HeldEdit, SourceFile};
use super::{Audience, Class, Given};
use crate::classroom::Assignment;
use crate::progress::Time;

/// An assignment as a file in the folder has it now.
pub(crate) struct AssignmentInFile {
    pub source: SourceFile,
    pub modified: Time,
    pub assignment: Arc<Assignment>,
}

impl Class {
    /// The class's assignments as they are with these files, the oldest of which comes first. One
    /// whose file is `unreadable` for now is given out as it was.
    pub(crate) fn given_with(&self, files: &[AssignmentInFile], unreadable: &[&str]) -> Vec<Given> {
        let mut all = self.given.to_vec();
        for given in &mut all {
            let is_there = |name: &str| unreadable.contains(&name);
            given.is_withdrawn = given.source.as_ref().is_some_and(|it| !is_there(&it.name));
            given.held_edit = None;
        }
        // Unchanged files claim their assignments first, so that a copy is not taken for an edit.
        let changed: Vec<_> =
            files.iter().filter(|file| !claim_unchanged(&mut all, file)).collect();
        for file in changed {
            self.take_changed(&mut all, file);
        }
        all.sort_by(|one, other| order(one).cmp(&order(other)));
        all
    }

    fn take_changed(&self, all: &mut Vec<Given>, file: &AssignmentInFile) {
        let found = &file.assignment;
        let by_id = all.iter().position(|it| it.id() == found.id());
        let was_this_file = |it: &Given| {
            let is_akin = it.id() == found.id()
                || (found.is_known_by_content() || by_id.is_some())
                    && it.assignment.shares_an_exercise_with(found);
            it.is_withdrawn
                && it.source.as_ref().is_some_and(|it| it.name == file.source.name)
                && is_akin
        };
        if let Some(edited) = all.iter_mut().find(|it| was_this_file(it)) {
            return self.edit(edited, file);
        }
        let Some(known) = by_id.map(|index| &mut all[index]) else {
            return all.push(self.newly_given(Arc::clone(found), file));
        };
        let is_changed_copy = found.revision() == known.assignment.revision()
            && !found.is_known_by_content()
            && found.spec() != known.assignment.spec();
        if found.is_newer_than(&known.assignment) && !is_changed_copy
            || known.is_withdrawn && is_changed_copy
        {
            self.edit(known, file);
        } else if known.is_withdrawn {
            (known.source, known.is_withdrawn) = (Some(file.source.clone()), false);
        } else if is_changed_copy && let Ok(copy) = Assignment::new(found.spec().clone()) {
            // The teacher has made next week's file out of this week's, and left its id in.
            if all.iter().all(|it| it.id() != copy.id()) {
                all.push(self.newly_given(Arc::new(copy), file));
            }
        }
    }

    fn edit(&self, given: &mut Given, file: &AssignmentInFile) {
        given.is_withdrawn = false;
        let Ok(assignment) = given.assignment.revised_to(&file.assignment).map(Arc::new) else {
            return;
        };
        let source = file.source.clone();
        match self.work_voided_by(&assignment) {
            Some(voided) => given.held_edit = Some(HeldEdit { assignment, source, voided }),
            None => {
                given.replace(assignment);
                given.source = Some(source);
            }
        }
    }

    /// Copying a folder renews the dates of its files, and not those of the work in it.
    fn newly_given(&self, assignment: Arc<Assignment>, file: &AssignmentInFile) -> Given {
        let begun = self.hand_ins_for(assignment.id()).filter_map(|it| it.first_active());
        let since = begun.fold(file.modified, Time::min);
        Given {
            source: Some(file.source.clone()),
            ..Given::new(assignment, Audience::Class, since)
        }
    }
}

/// The file may have been renamed.
fn claim_unchanged(all: &mut [Given], file: &AssignmentInFile) -> bool {
    let has_it =
        |it: &&mut Given| it.source.as_ref().is_some_and(|it| it.checksum == file.source.checksum);
    let Some(given) = all.iter_mut().find(has_it) else { return false };
    if given.is_withdrawn || given.source.as_ref() == Some(&file.source) {
        (given.source, given.is_withdrawn) = (Some(file.source.clone()), false);
    }
    true
}

/// The oldest comes first. "Week 2" is shorter than "Week 10".
pub(super) fn order(given: &Given) -> impl Ord {
    (given.since, given.assignment.spec().due, given.title().len(), given.title())
}
