//! A browser's storage, made to look like a disk. A file is an item, and its key is the path.

mod log_file;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use self::log_file::KeyValueLog;
use super::{FileStamp, Files, LogFile, Overwrite, Storage, locked};

/// Texts under keys, with the errors of a file system.
pub(crate) trait Items: Send + Sync {
    fn get(&self, key: &Path) -> io::Result<Option<String>>;

    /// None removes the item.
    fn set(&self, key: &Path, text: Option<&str>) -> io::Result<()>;

    fn keys(&self) -> io::Result<Vec<PathBuf>>;
}

/// For where there is no place to keep anything.
#[cfg(desktop)]
pub(super) struct NoItems;

#[cfg(desktop)]
impl Items for NoItems {
    fn get(&self, _: &Path) -> io::Result<Option<String>> {
        Err(ErrorKind::NotFound.into())
    }

    fn set(&self, _: &Path, _: Option<&str>) -> io::Result<()> {
        Err(ErrorKind::NotFound.into())
    }

    fn keys(&self) -> io::Result<Vec<PathBuf>> {
        Err(ErrorKind::NotFound.into())
    }
}

pub(crate) struct KeyValueStorage {
    items: Arc<dyn Items>,
    /// The files that could not be stored. They can be read until the page is closed.
    unsaved: Mutex<BTreeMap<PathBuf, String>>,
}

impl KeyValueStorage {
    pub(crate) fn new(items: Arc<dyn Items>) -> Self {
        Self { items, unsaved: Mutex::default() }
    }

    fn unsaved(&self) -> MutexGuard<'_, BTreeMap<PathBuf, String>> {
        locked(&self.unsaved)
    }

    fn text(&self, path: &Path) -> io::Result<String> {
        match self.unsaved().get(path) {
            Some(text) => Ok(text.clone()),
            None => self.items.get(path)?.ok_or(ErrorKind::NotFound.into()),
        }
    }
}

impl Files for KeyValueStorage {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + Send>, u64)> {
        let text = self.text(path)?;
        let length = text.len() as u64;
        Ok((Box::new(Cursor::new(text)), length))
    }

    fn write(&self, path: &Path, bytes: &[u8], overwrite: Overwrite) -> io::Result<()> {
        if overwrite == Overwrite::No && self.is_file(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        let stored = self.items.set(path, Some(text));
        match stored {
            Ok(()) => self.unsaved().remove(path),
            Err(_) => self.unsaved().insert(path.into(), text.into()),
        };
        stored
    }
}

impl Storage for KeyValueStorage {
    fn is_file(&self, path: &Path) -> bool {
        self.text(path).is_ok()
    }

    fn entries(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut paths = self.items.keys().unwrap_or_default();
        paths.extend(self.unsaved().keys().cloned());
        let child =
            |path: &PathBuf| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?));
        Ok(paths.iter().filter_map(child).collect::<BTreeSet<_>>().into_iter().collect())
    }

    /// A folder is there as soon as a file is in it.
    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn stamp(&self, path: &Path) -> Option<FileStamp> {
        let text = self.text(path).ok()?;
        Some(FileStamp {
            modified: None,
            length: text.len() as u64,
            checksum: crc32fast::hash(text.as_bytes()),
        })
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, self.text(from)?.as_bytes(), Overwrite::Yes)?;
        self.remove(from)
    }

    /// A log's own item goes last, so that one which is half removed is still listed.
    fn remove(&self, path: &Path) -> io::Result<()> {
        self.unsaved().remove(path);
        let mut keys = self.items.keys()?;
        keys.retain(|key| key.starts_with(path));
        keys.sort_unstable();
        keys.iter().rev().try_for_each(|key| self.items.set(key, None))
    }

    fn log(&self, path: PathBuf) -> Box<dyn LogFile> {
        Box::new(KeyValueLog::new(Arc::clone(&self.items), path))
    }
}
