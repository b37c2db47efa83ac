//! Noticing what is in a class's folder. A file is read again only when it has changed.
//!
//! Subfolders are left alone: they are where a teacher keeps what is not to be given out.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Access, ClassFolder, ROSTER, given_folder, read_roster};
use crate::classroom::class::{AssignmentInFile, Class, Given, SourceFile};
use crate::classroom::report::Notice;
use crate::classroom::{Assignment, HandIn, MAX_BYTES, Submissions};
use crate::explain::{Text, say};
use crate::platform::{FileStamp, ReadError, in_parallel, locked};
use crate::progress::WorkId;
use crate::store::file_name;
use crate::store::identify::may_hold_documents;

/// A folder of fewer files is looked through whole at every glance.
const SMALL: usize = 500;

/// The class, and which file each part of it came from.
#[derive(Default)]
pub(super) struct FolderIndex {
    pub class: Class,
    files: HashMap<String, CachedFile>,
    files_of: HashMap<WorkId, Vec<String>>,
    /// The files that hold an assignment, or anything else but hand-ins.
    others: BTreeSet<String>,
}

#[derive(Clone, Default)]
pub(super) struct CachedFile {
    /// None, if the file is to be read again even though it looks the same.
    pub stamp: Option<FileStamp>,
    pub hand_ins: Vec<Arc<HandIn>>,
    /// Each with its checksum.
    pub assignments: Vec<(Arc<Assignment>, u32)>,
    pub notices: Vec<Notice>,
}

/// The tutor's own files, as they were last read or written.
#[derive(Default)]
pub(super) struct RecordStamps {
    folder: Option<FileStamp>,
    pub stamps: HashMap<PathBuf, FileStamp>,
    /// What is wrong with those that cannot be read or written.
    pub faults: BTreeMap<PathBuf, Text>,
}

impl FolderIndex {
    pub(super) fn files_of(&self, work: WorkId) -> &[String] {
        self.files_of.get(&work).map_or(&[], Vec::as_slice)
    }

    pub(super) fn file(&self, name: &str) -> Option<&CachedFile> {
        self.files.get(name)
    }

    /// None, for a file that is gone. Says whether it concerns more than hand-ins.
    pub(super) fn set_file(&mut self, name: String, file: Option<CachedFile>) -> bool {
        let was_other = self.others.remove(&name);
        let before = self.files.remove(&name).unwrap_or_default().hand_ins;
        let mut touched: Vec<_> = before.iter().map(|it| it.id()).collect();
        for work in &touched {
            self.files_of.entry(*work).or_default().retain(|it| *it != name);
        }
        if let Some(file) = file {
            for hand_in in &file.hand_ins {
                self.files_of.entry(hand_in.id()).or_default().push(name.clone());
                touched.push(hand_in.id());
            }
            if file.hand_ins.is_empty() || !file.assignments.is_empty() || !file.notices.is_empty()
            {
                self.others.insert(name.clone());
            }
            self.files.insert(name.clone(), file);
        }
        touched.dedup();
        for work in touched {
            self.class.set_hand_in(work, self.merged(work));
        }
        was_other || self.others.contains(&name)
    }

    fn merged(&self, work: WorkId) -> Option<Arc<HandIn>> {
        let copies = self.files_of(work).iter().flat_map(|name| &self.files[name].hand_ins);
        copies.filter(|it| it.id() == work).cloned().reduce(|mut whole, copy| {
            Arc::make_mut(&mut whole).merge(HandIn::clone(&copy));
            whole
        })
    }

    fn stamp_of(&self, name: &str) -> Option<FileStamp> {
        self.files.get(name)?.stamp
    }
}

impl ClassFolder {
    /// Catches up with all that others have done to the folder.
    pub(crate) fn refresh(&self) {
        self.look(&mut locked(&self.records), true);
    }

    /// The same, but in a large folder it misses a hand-in that was changed in place.
    pub(crate) fn glance(&self) {
        self.look(&mut locked(&self.records), self.is_small());
    }

    pub(crate) fn is_small(&self) -> bool {
        locked(&self.index).files.len() < SMALL
    }

    pub(super) fn look(&self, records: &mut RecordStamps, is_thorough: bool) {
        let folder = self.storage.stamp(&self.path);
        let is_thorough = std::mem::replace(&mut records.folder, folder) != folder || is_thorough;
        let changed = self.changed_files(is_thorough);
        let read = in_parallel(&changed, |(name, _)| self.read_file(name));
        let (mut has_changed, mut are_others_changed) = (false, false);
        for ((name, seen), file) in changed.into_iter().zip(read) {
            let index = &mut locked(&self.index);
            let is_same = index.file(&name).map(|it| it.stamp) == file.as_ref().map(|it| it.stamp);
            // Otherwise work was saved in it meanwhile, and is newer than what was read.
            if index.stamp_of(&name) == seen && !is_same {
                are_others_changed |= index.set_file(name, file);
                has_changed = true;
            }
        }
        are_others_changed |= self.read_records(records);
        if are_others_changed {
            self.follow_assignment_files(records);
        }
        if has_changed || are_others_changed {
            self.announce();
        }
    }

    /// Each with the stamp that the index has for it.
    fn changed_files(&self, is_thorough: bool) -> Vec<(String, Option<FileStamp>)> {
        let names: HashSet<String> = if is_thorough {
            // A folder that cannot be listed just now has not lost its files.
            let Ok(paths) = self.storage.entries(&self.path) else { return Vec::new() };

            paths
                .iter()
                .map(|path| file_name(path))
                .filter(|name| may_hold_documents(name))
                .collect()
        } else {
            locked(&self.index).others.iter().cloned().collect()
        };
        let stamped: Vec<_> =
            names.iter().map(|name| (name, self.storage.stamp(&self.path.join(name)))).collect();
        let index = locked(&self.index);
        let changed = stamped
            .into_iter()
            .filter(|(name, stamp)| stamp.is_none() || index.stamp_of(name) != *stamp);
        let gone = index.files.keys().filter(|name| is_thorough && !names.contains(*name));
        changed
            .map(|it| it.0)
            .chain(gone)
            .map(|name| (name.clone(), index.stamp_of(name)))
            .collect()
    }

    fn read_file(&self, name: &str) -> Option<CachedFile> {
        let path = self.path.join(name);
        let stamp = self.storage.stamp(&path).filter(|_| self.storage.is_file(&path))?;
        let mut file = CachedFile { stamp: Some(stamp), ..CachedFile::default() };
        let left_out = |why| vec![Notice::Unreadable { source: name.to_owned(), why }];
        if stamp.length > 2 * MAX_BYTES as u64 {
            return Some(file);
        }
        let mut found = Submissions::default();
        match self.storage.read_text(&path) {
            Ok(text) if found.add_text(name, &text) => file.notices = found.notices().to_vec(),
            Ok(_) if name.contains("-handin") => file.notices = left_out(say!("fault-emptied")),
            Ok(_) | Err(ReadError::Binary(_) | ReadError::Workbook(_)) => {}
            Err(error) => {
                (file.stamp, file.notices) = (None, left_out(error.text().with_full_stop()))
            }
        }
        file.assignments =
            found.assignments().iter().map(|it| (Arc::clone(it), it.checksum())).collect();
        file.hand_ins = found.into_hand_ins().map(Arc::new).collect();
        Some(file)
    }

    /// Takes in what another window or program has written. Says whether there was any.
    fn read_records(&self, records: &mut RecordStamps) -> bool {
        let roster = self.record_path(ROSTER);
        let mut paths = self.storage.entries(&given_folder(&self.path)).unwrap_or_default();
        paths.retain(|path| {
            path.extension().is_some_and(|it| it == "toml") && !file_name(path).starts_with('.')
        });
        // With the folder unplugged, the class stays as it was.
        let is_plugged_in = self.storage.entries(&self.record_path("")).is_ok();
        let known = records.stamps.keys().filter(|_| is_plugged_in);
        let paths: BTreeSet<_> =
            paths.into_iter().chain(known.cloned()).chain([roster.clone()]).collect();
        let mut has_changed = false;
        for path in paths {
            let stamp = self.storage.stamp(&path);
            if records.stamps.get(&path) == stamp.as_ref() || (path == roster && stamp.is_none()) {
                continue;
            }
            records.stamps.remove(&path);
            records.stamps.extend(stamp.map(|stamp| (path.clone(), stamp)));
            records.faults.remove(&path);
            let read = if path == roster {
                self.read_list()
            } else {
                self.read_given(&path, stamp.is_some())
            };
            records.faults.extend(read.err().map(|why| (path, why)));
            has_changed = true;
        }
        has_changed
    }

    fn read_list(&self) -> Result<(), Text> {
        let roster = read_roster(&*self.storage, &self.path)?;
        locked(&self.index).class.set_roster(roster);
        Ok(())
    }

    fn read_given(&self, path: &Path, is_there: bool) -> Result<(), Text> {
        let text = is_there
            .then(|| self.storage.read_text(path))
            .transpose()
            .map_err(|it| it.text().with_full_stop())?;
        let read =
            text.as_deref().map(Given::from_toml).transpose().map_err(|fault| fault.text())?;
        let mut all = self.class().all_given().to_vec();
        all.retain(|it| {
            super::given_path(&self.path, it.id()) != path
                && Some(it.id()) != read.as_ref().map(Given::id)
        });
        all.extend(read);
        locked(&self.index).class.set_given(all);
        Ok(())
    }

    /// For when a file has stopped being worth a notice.
    pub(super) fn follow_again(&self) {
        self.follow_assignment_files(&mut locked(&self.records));
    }

    fn follow_assignment_files(&self, records: &mut RecordStamps) {
        let (class, mut others): (_, Vec<_>) = {
            let index = locked(&self.index);
            (
                index.class.clone(),
                index.others.iter().map(|name| (name.clone(), index.files[name].clone())).collect(),
            )
        };
        others.sort_by_key(|(_, file)| file.stamp.map(|stamp| stamp.modified));
        let mut files = Vec::new();
        for (name, file) in &others {
            files.extend(file.assignments.iter().map(|(assignment, checksum)| AssignmentInFile {
                source: SourceFile { name: name.clone(), checksum: *checksum },
                modified: file.stamp.and_then(FileStamp::time).unwrap_or_else(|| self.clock.now()),
                assignment: Arc::clone(assignment),
            }));
        }
        let unreadable: Vec<_> =
            others.iter().filter(|it| !it.1.notices.is_empty()).map(|it| it.0.as_str()).collect();
        let all = class.given_with(&files, &unreadable);
        for given in all.iter().filter(|_| self.access == Access::Write) {
            let is_kept = class.given(given.id()).is_some_and(|it| it.to_toml() == given.to_toml());
            if !is_kept && let Err(why) = self.write_given(records, given) {
                records.faults.entry(super::given_path(&self.path, given.id())).or_insert(why);
            }
        }
        let fault = |(path, why): (&PathBuf, &Text)| Notice::Unreadable {
            source: path.display().to_string(),
            why: why.clone(),
        };
        let notices =
            others.into_iter().flat_map(|it| it.1.notices).chain(records.faults.iter().map(fault));
        let (notices, class) = (Arc::new(notices.collect()), &mut locked(&self.index).class);
        class.set_given(all);
        class.notices = notices;
    }
}
