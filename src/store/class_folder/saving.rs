//! Putting a pupil's work on disk, without losing any of it or touching anyone else's.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use super::scan::CachedFile;
use super::{ClassFolder, FILE_LOCKS, not_saved};
use crate::classroom::class::{AssignmentState, Audience, Given};
use crate::classroom::{Assignment, ClassList, DocumentError, HandIn, MAX_BYTES, Submissions};
use crate::explain::{Text, say};
use crate::platform::{FileError, Overwrite, ReadError, locked, unguessable};
use crate::progress::LearnerId;
use crate::store::identify::extension;
use crate::store::numbered;

pub(crate) enum SaveError {
    TooLarge,
    Io(FileError),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Io(error.into())
    }
}

/// What came of adding hand-ins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TakenIn {
    /// Those that had something new in them.
    pub new: usize,
    pub known: usize,
}

impl ClassFolder {
    /// Merges work into its file. Gives the number of actions there, once a power cut would not lose them.
    pub(crate) fn save(&self, sent: HandIn, most_bytes: usize) -> Result<usize, SaveError> {
        // Pupils whose files could get one name have one tag, and so they share a lock.
        let _file_lock = locked(&self.file_locks[usize::from(sent.pupil.0 as u16) % FILE_LOCKS]);
        let (name, saved) = self.find_file(&sent)?;
        // Where both have an action, the saved one stands.
        let mut whole = saved.clone().unwrap_or_else(|| sent.clone());
        whole.name = sent.name.clone();
        whole.merge(sent);
        let (path, count) = (self.path.join(&name), whole.action_count());
        if saved.as_ref() == Some(&whole) {
            // The server that wrote it may have been killed just before it flushed the folder.
            self.storage.flush_folder(&self.path)?;
            return Ok(count);
        }
        let text =
            Some(whole.to_json()).filter(|it| it.len() <= most_bytes).ok_or(SaveError::TooLarge)?;
        self.storage.write(&path, text.as_bytes(), Overwrite::Yes)?;
        let (stamp, hand_ins) = (self.storage.stamp(&path), vec![Arc::new(whole)]);
        let was_emptied = locked(&self.index)
            .set_file(name, Some(CachedFile { stamp, hand_ins, ..CachedFile::default() }));
        if was_emptied {
            self.follow_again();
        }
        self.announce();
        Ok(count)
    }

    /// The file that the work belongs in, and what it has of it. Any that holds something else, or
    /// is damaged, is passed over.
    fn find_file(&self, sent: &HandIn) -> io::Result<(String, Option<HandIn>)> {
        let known = locked(&self.index)
            .files_of(sent.id())
            .iter()
            .find(|it| extension(it) == "json")
            .cloned();
        let usual = sent.file_name();
        for name in known.into_iter().chain(numbered(&usual)) {
            match self.storage.read_text(&self.path.join(&name)) {
                Ok(text) if text.trim().is_empty() => return Ok((name, None)),
                Ok(text) => match HandIn::from_json(&text) {
                    Ok(saved) if saved.id() == sent.id() => return Ok((name, Some(saved))),
                    _ => {}
                },
                Err(ReadError::Missing(_)) => return Ok((name, None)),
                Err(ReadError::Unreadable { cause, .. }) => return Err(cause),
                Err(_) => {}
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }

    /// Adds hand-ins that came by other ways than the class server.
    pub(crate) fn take_in(
        &self,
        hand_ins: impl IntoIterator<Item = HandIn>,
    ) -> Result<TakenIn, Text> {
        let mut taken = TakenIn::default();
        self.storage.make_folder(&self.path).map_err(|error| not_saved(&self.path, error))?;
        for hand_in in hand_ins {
            if self.class().hand_in(hand_in.id()).is_some_and(|known| known.holds(&hand_in)) {
                taken.known += 1;
                continue;
            }
            self.save_for_teacher(hand_in)?;
            taken.new += 1;
        }
        Ok(taken)
    }

    fn save_for_teacher(&self, hand_in: HandIn) -> Result<usize, Text> {
        let path = self.path.join(hand_in.file_name());
        self.save(hand_in, MAX_BYTES).map_err(|error| match error {
            SaveError::TooLarge => {
                say!("submission-unreadable", source = &path, why = DocumentError::TooLarge.text())
            }
            SaveError::Io(cause) => say!("file-failed", path = &path, cause = cause.text()),
        })
    }

    /// Adds an assignment that was given out elsewhere, so that its hand-ins can be marked. A later
    /// version of one that is here replaces it, unless that would void work.
    pub(crate) fn take_assignment(&self, assignment: &Arc<Assignment>) -> Result<(), Text> {
        let class = self.class();
        match class.given(assignment.id()) {
            None => {
                let begun = class.hand_ins_for(assignment.id()).filter_map(HandIn::first_active);
                let given = Given::new(
                    Arc::clone(assignment),
                    Audience::Class,
                    begun.fold(self.clock.now(), Ord::min),
                );
                self.add_given(Given { chosen_state: AssignmentState::Closed, ..given })
            }
            Some(known)
                if assignment.is_newer_than(&known.assignment)
                    && class.work_voided_by(assignment).is_none() =>
            {
                self.change_given(assignment.id(), |given| given.replace(Arc::clone(assignment)))
            }
            Some(_) => Ok(()),
        }
    }

    /// For a report that is also on what lies outside the folder. Nothing is written.
    pub(crate) fn include(&self, source: &str, submissions: Submissions) {
        #[cfg(dev_checks)]
        assert!(self.access == super::Access::Read);
        let (assignments, notices) =
            (submissions.assignments().to_vec(), submissions.notices().to_vec());
        let hand_ins = submissions.into_hand_ins().map(Arc::new).collect();
        let index = &mut locked(&self.index);
        index.set_file(source.to_owned(), Some(CachedFile { hand_ins, ..CachedFile::default() }));
        let mut all = index.class.all_given().to_vec();
        for assignment in assignments.into_iter().filter(|it| index.class.given(it.id()).is_none())
        {
            let begun = index.class.hand_ins_for(assignment.id()).filter_map(HandIn::first_active);
            let since = begun.fold(self.clock.now(), Ord::min);
            all.push(Given {
                chosen_state: AssignmentState::Archived,
                ..Given::new(assignment, Audience::Class, since)
            });
        }
        index.class.set_given(all);
        Arc::make_mut(&mut index.class.notices).extend(notices);
    }

    /// The same for names that are not on the folder's list.
    pub(crate) fn include_names(&self, list: &ClassList) -> Result<(), Text> {
        let mut roster = self.class().roster().clone();
        roster.add_all(list.names(), unguessable)?;
        locked(&self.index).class.set_roster(roster);
        Ok(())
    }

    /// Deletes every file that has work of these ids. Whatever else such a file holds is kept.
    pub(super) fn erase_work(&self, ids: &[LearnerId]) -> Result<(), Text> {
        let class = self.class();
        for work in class.hand_ins().filter(|it| ids.contains(&it.pupil)).map(HandIn::id) {
            let names = locked(&self.index).files_of(work).to_vec();
            for name in names {
                let file = locked(&self.index).file(&name).cloned().unwrap_or_default();
                for other in file.hand_ins.iter().filter(|it| !ids.contains(&it.pupil)) {
                    self.save_for_teacher(HandIn::clone(other))?;
                }
                for (assignment, _) in &file.assignments {
                    self.change_given(assignment.id(), |given| given.source = None)?;
                }
                let path = self.path.join(&name);
                self.storage.remove(&path).map_err(|error| not_saved(&path, error))?;
                locked(&self.index).set_file(name, None);
            }
        }
        Ok(())
    }
}
