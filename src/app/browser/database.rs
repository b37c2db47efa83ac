//! A teacher's things are kept in IndexedDB, since a term's work does not fit in local storage.

use std::io;
use std::path::{Path, PathBuf};

use super::host;
use super::platform::{DATA_FOLDER, cause};
use crate::platform::Items;

/// What is under these names in the data folder is the teacher's.
const TEACHERS: [&str; 4] = ["classes", "class-folders", "sets", "term-plan"];

/// Everything else stays in the storage that it wraps, which the pupils' page shares.
pub(super) struct WithDatabase<T>(pub T);

fn is_teachers(key: &Path) -> bool {
    let first = key.strip_prefix(DATA_FOLDER).ok().and_then(|rest| rest.iter().next()?.to_str());
    first.and_then(|name| name.split('.').next()).is_some_and(|name| TEACHERS.contains(&name))
}

impl<T: Items> Items for WithDatabase<T> {
    fn get(&self, key: &Path) -> io::Result<Option<String>> {
        if is_teachers(key) {
            Ok(host::get_record(&key.to_string_lossy()))
        } else {
            self.0.get(key)
        }
    }

    fn set(&self, key: &Path, text: Option<&str>) -> io::Result<()> {
        if is_teachers(key) {
            host::set_record(&key.to_string_lossy(), text).map_err(cause)
        } else {
            self.0.set(key, text)
        }
    }

    fn keys(&self) -> io::Result<Vec<PathBuf>> {
        let records = host::record_keys().into_iter().map(PathBuf::from);
        Ok(records.chain(self.0.keys().unwrap_or_default()).collect())
    }
}
