//! A teacher's classes: those in the data folder, and folders elsewhere that were opened as one.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};

use serde::{Deserialize, Serialize};

use super::class_folder::{given_folder, name_of, read_roster};
use super::key_file::KeyFile;
use super::{Access, ClassFolder, Store};
use crate::classroom::Folded;
use crate::classroom::class::{ClassBackup, Label};
use crate::explain::{Text, say};
use crate::platform::{Platform, locked, unguessable};

const LINKS: &str = "class-folders.toml";

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct LinkedFolders {
    /// None, until the teacher has opened or let go of one.
    folders: Option<Vec<PathBuf>>,
    last_opened: Option<PathBuf>,
}

impl KeyFile for LinkedFolders {}

/// A class, as far as it is known without reading its work.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ClassListing {
    pub path: PathBuf,
    pub name: String,
    pub pupils: usize,
    pub assignments: usize,
}

pub(crate) struct ClassLibrary {
    pub(super) platform: Platform,
    pub(super) store: Store,
    /// A folder is open once, so that all who write to it share its locks.
    open: Mutex<HashMap<PathBuf, Weak<ClassFolder>>>,
}

impl ClassLibrary {
    pub(crate) fn new(platform: &Platform) -> Self {
        Self { platform: platform.clone(), store: Store::of(platform), open: Mutex::default() }
    }

    /// In order of name.
    pub(crate) fn listings(&self) -> Vec<ClassListing> {
        let storage = &*self.store.storage;
        let own = storage.entries(&self.own_folder()).unwrap_or_default();
        let own = own.into_iter().filter(|path| ClassFolder::is_at(storage, path));
        let listing = |path: PathBuf| {
            // What is wrong with a list is said when the class is opened.
            let roster = read_roster(storage, &path).unwrap_or_default();
            let assignments = storage.entries(&given_folder(&path)).map_or(0, |it| it.len());
            ClassListing {
                name: name_of(&roster, &path),
                pupils: roster.pupils().count(),
                assignments,
                path,
            }
        };
        let linked = self.linked().into_iter().filter(|path| storage.is_folder(path));
        let mut all: Vec<_> = own.chain(linked).map(listing).collect();
        all.sort_by_cached_key(|it| (Folded::new(&it.name), it.path.clone()));
        all
    }

    pub(crate) fn open(&self, path: &Path) -> Result<Arc<ClassFolder>, Text> {
        let open = &mut locked(&self.open);
        if let Some(folder) = open.get(path).and_then(Weak::upgrade) {
            folder.refresh();
            return Ok(folder);
        }
        let folder = ClassFolder::open(&self.platform, path.to_owned(), Access::Write)?;
        open.insert(path.to_owned(), Arc::downgrade(&folder));
        Ok(folder)
    }

    pub(crate) fn create(&self, name: Label) -> Result<Arc<ClassFolder>, Text> {
        let folder = self.open(&self.new_path())?;
        folder.change_roster(|roster| Ok(roster.name.replace(name)))?;
        Ok(folder)
    }

    /// The class that the teacher last worked with, or else the first.
    pub(crate) fn usual(&self) -> Option<PathBuf> {
        let last = self.links().last_opened;
        self.listings().into_iter().map(|it| it.path).min_by_key(|path| Some(path) != last.as_ref())
    }

    pub(crate) fn make_usual(&self, path: &Path) {
        if self.usual().as_deref() != Some(path) {
            // If this fails, the tab merely opens on another class next time.
            let _ = self
                .save_links(&LinkedFolders { last_opened: Some(path.to_owned()), ..self.links() });
        }
    }

    /// The class at `path`, or else the usual one. A teacher who has none is given one.
    pub(crate) fn open_or_any(&self, path: Option<&Path>) -> Result<Arc<ClassFolder>, Text> {
        match path.map(Path::to_owned).or_else(|| self.usual()) {
            Some(path) => self.open(&path),
            None => self
                .create(Label::new(&say!("class-first-name").english()).map_err(|it| it.text())?),
        }
    }

    /// Opens a folder elsewhere as a class, and lists it from now on.
    pub(crate) fn link(&self, path: &Path) -> Result<Arc<ClassFolder>, Text> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if !self.store.storage.is_folder(&path) {
            return Err(say!("serve-no-folder", path = &path));
        }
        let folder = self.open(&path)?;
        if !self.is_own(&path) && !self.linked().contains(&path) {
            self.set_linked([self.linked(), vec![path]].concat())?;
        }
        Ok(folder)
    }

    /// Deletes a class of the data folder. A folder elsewhere is only taken off the list.
    pub(crate) fn remove(&self, folder: &ClassFolder) -> Result<(), Text> {
        if self.is_own(folder.path()) {
            return folder.delete();
        }
        self.set_linked(self.linked().into_iter().filter(|it| it != folder.path()).collect())
    }

    /// Merges a backup into the class that it was made of, or makes a new class of it.
    pub(crate) fn restore(&self, backup: ClassBackup) -> Result<Arc<ClassFolder>, Text> {
        let is_its_class = |it: &ClassListing| {
            read_roster(&*self.store.storage, &it.path)
                .is_ok_and(|it| it.id.is_some() && it.id == backup.roster.id)
        };
        let path = self
            .listings()
            .into_iter()
            .find(is_its_class)
            .map_or_else(|| self.new_path(), |it| it.path);
        let folder = self.open(&path)?;
        folder.restore(backup)?;
        Ok(folder)
    }

    pub(crate) fn is_own(&self, path: &Path) -> bool {
        path.parent() == Some(&self.own_folder())
    }

    fn own_folder(&self) -> PathBuf {
        self.store.folder.join("classes")
    }

    fn new_path(&self) -> PathBuf {
        self.own_folder().join(format!("{:016x}", unguessable() as u64))
    }

    /// At first, the folder of the live class that the settings name.
    fn linked(&self) -> Vec<PathBuf> {
        self.links().folders.unwrap_or_else(|| {
            Vec::from_iter(self.store.load_settings().0.last_class.map(PathBuf::from))
        })
    }

    fn set_linked(&self, folders: Vec<PathBuf>) -> Result<(), Text> {
        self.save_links(&LinkedFolders { folders: Some(folders), ..self.links() })
    }

    fn links(&self) -> LinkedFolders {
        self.store.load(&self.store.folder.join(LINKS)).0
    }

    fn save_links(&self, links: &LinkedFolders) -> Result<(), Text> {
        self.store.save(&self.store.folder.join(LINKS), links).map_or(Ok(()), |it| Err(it.text()))
    }
}
