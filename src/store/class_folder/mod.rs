//! A class in its folder. The window, the class server and the command line all go through this.
//!
//! Any method but `class` and `edition` may wait for the disk. Saving never waits for marking.
//! `docs/reference/classroom-formats.md` says what the folder holds.

mod changes;
mod marks;
mod saving;
mod scan;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use self::marks::Marks;
pub(crate) use self::saving::{SaveError, TakenIn};
use self::scan::{FolderIndex, RecordStamps};
use super::file_name;
use crate::classroom::class::{Class, Roster};
use crate::explain::{Text, say};
use crate::platform::{Clock, FileError, Overwrite, Platform, Storage, locked};
use crate::progress::AssignmentId;

/// What the tutor keeps for itself in the folder.
const RECORDS: &str = ".chess-tutor";
const ROSTER: &str = "class.toml";
const GIVEN: &str = "assignments";
/// So many pupils' files can be written at once.
const FILE_LOCKS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    /// What is noticed in the folder is not written down there.
    Read,
    Write,
}

type Listener = Box<dyn Fn() + Send + Sync>;

pub(crate) struct ClassFolder {
    storage: Arc<dyn Storage>,
    clock: Arc<dyn Clock>,
    path: PathBuf,
    access: Access,
    /// Never held while a file is read or written.
    index: Mutex<FolderIndex>,
    /// Held through each look at the folder, and each change to the list or the assignments.
    records: Mutex<RecordStamps>,
    /// One is held from reading a pupil's file until it is written again.
    file_locks: [Mutex<()>; FILE_LOCKS],
    marks: Marks,
    edition: AtomicU64,
    listener: Mutex<Option<Listener>>,
}

impl ClassFolder {
    /// Fails if the folder has a list that cannot be read: without it, anyone could join.
    pub(crate) fn open(
        platform: &Platform,
        path: PathBuf,
        access: Access,
    ) -> Result<Arc<Self>, Text> {
        let (index, records, marks, edition, listener) = Default::default();
        let (storage, clock) = (Arc::clone(&platform.storage), Arc::clone(&platform.clock));
        let file_locks = std::array::from_fn(|_| Mutex::new(()));
        let folder = Self {
            storage,
            clock,
            path,
            access,
            index,
            records,
            file_locks,
            marks,
            edition,
            listener,
        };
        read_roster(&*folder.storage, &folder.path)?;
        folder.refresh();
        Ok(Arc::new(folder))
    }

    /// Whether the tutor has kept a class here.
    pub(crate) fn is_at(storage: &dyn Storage, path: &Path) -> bool {
        storage.entries(&path.join(RECORDS)).is_ok_and(|entries| !entries.is_empty())
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The class as it was last seen.
    pub(crate) fn class(&self) -> Class {
        locked(&self.index).class.clone()
    }

    pub(crate) fn name(&self) -> String {
        name_of(self.class().roster(), &self.path)
    }

    /// Grows with every change.
    pub(crate) fn edition(&self) -> u64 {
        self.edition.load(Ordering::Acquire)
    }

    /// `listener` is called after every change, on whichever thread made it.
    pub(crate) fn on_change(&self, listener: impl Fn() + Send + Sync + 'static) {
        *locked(&self.listener) = Some(Box::new(listener));
    }

    pub(crate) fn announce(&self) {
        self.edition.fetch_add(1, Ordering::Release);
        if let Some(listener) = &*locked(&self.listener) {
            listener();
        }
    }

    /// The path of one of the tutor's own files.
    pub(crate) fn record_path(&self, name: &str) -> PathBuf {
        self.path.join(RECORDS).join(name)
    }

    /// They hold the pupils' passwords, so only the teacher's account can read them.
    pub(crate) fn write_record(&self, path: &Path, text: &str) -> Result<(), Text> {
        let written = self.storage.make_private_folder(&self.path.join(RECORDS)).and_then(|()| {
            self.storage.make_folder(path.parent().unwrap_or(&self.path))?;
            self.storage.write(path, text.as_bytes(), Overwrite::Yes)
        });
        written.map_err(|error| not_saved(path, error))
    }
}

pub(super) fn given_folder(class: &Path) -> PathBuf {
    class.join(RECORDS).join(GIVEN)
}

pub(super) fn given_path(class: &Path, id: AssignmentId) -> PathBuf {
    given_folder(class).join(format!("{id}.toml"))
}

/// A folder with no list has an empty one.
pub(super) fn read_roster(storage: &dyn Storage, class: &Path) -> Result<Roster, Text> {
    let path = class.join(RECORDS).join(ROSTER);
    if !storage.is_file(&path) {
        return Ok(Roster::default());
    }
    let text = storage.read_text(&path).map_err(|error| error.text().with_full_stop())?;
    Roster::from_toml(&text)
        .map_err(|fault| say!("roster-unreadable", path = &path, why = fault.text()))
}

pub(super) fn name_of(roster: &Roster, class: &Path) -> String {
    roster.name.as_ref().map_or_else(|| file_name(class), ToString::to_string)
}

fn not_saved(path: &Path, error: std::io::Error) -> Text {
    say!("file-failed", path = path, cause = FileError::from(error).text())
}
