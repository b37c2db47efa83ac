//! A teacher's own sets and lessons. Each is an ordinary set file, with the time of its last change
//! in a comment at its end.

use std::cmp::Reverse;
use std::io::Read;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

use super::Store;
use crate::classroom::editor::SetKey;
use crate::content::SetDraft;
use crate::explain::{Text, say};
use crate::platform::{FileError, Overwrite, ReadError};
use crate::progress::Time;
use crate::search::Seed;

const FORMAT: i64 = 1;
const FOLDER: &str = "sets";
/// The first release kept its drafts here. They stay where they are, and are sets like any other.
const OLD_FOLDER: &str = "unsaved-sets";
const CHANGED: &str = "\n# changed ";

/// Why a kept set cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum UnreadSet {
    /// It is kept, at this path.
    Damaged(PathBuf),
    /// It is left as it is.
    NewerVersion(PathBuf),
    Unreadable(Text),
}

impl UnreadSet {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Damaged(path) => say!("set-damaged", path = path),
            Self::NewerVersion(path) => say!("set-newer", path = path),
            Self::Unreadable(why) => why.clone().sentence().with_full_stop(),
        }
    }
}

impl Store {
    pub(crate) fn new_set_key(&self, seed: Seed) -> SetKey {
        let path = |step| self.folder.join(FOLDER).join(format!("{:016x}.toml", seed.0 ^ step));
        let free = (0..).map(path).find(|path| !self.storage.is_file(path));
        SetKey(free.expect("there is no last number"))
    }

    pub(crate) fn keep_set(&self, SetKey(path): &SetKey, set: &SetDraft) -> Result<(), FileError> {
        self.storage.make_folder(path.parent().unwrap_or(&self.folder))?;
        if self.is_anothers(path) {
            self.move_aside(path)?;
        }
        let text = format!("{}{CHANGED}{}\n", set.to_toml(), self.clock.now().0);
        Ok(self.storage.write(path, text.as_bytes(), Overwrite::Yes)?)
    }

    pub(crate) fn delete_set(&self, SetKey(path): &SetKey) -> Result<(), FileError> {
        match self.storage.remove(path).map_err(FileError::from) {
            Err(FileError::NoFolder) => Ok(()),
            result => result,
        }
    }

    pub(crate) fn read_set(&self, key: &SetKey) -> Result<SetDraft, UnreadSet> {
        self.read_dated_set(key).map(|(set, _)| set)
    }

    /// What `keep` makes of each set, the latest first, and why any others were not read.
    /// A damaged file is moved aside, so that it is reported only once.
    pub(crate) fn own_sets<T>(
        &self,
        keep: impl Fn(SetKey, SetDraft) -> T,
    ) -> (Vec<T>, Vec<UnreadSet>) {
        let (mut sets, mut unread) = (Vec::new(), Vec::new());
        for key in self.set_keys() {
            match self.read_dated_set(&key) {
                Ok((set, changed)) => sets.push((changed, keep(key, set))),
                Err(UnreadSet::Damaged(path)) => {
                    unread.push(UnreadSet::Damaged(self.move_aside(&path).unwrap_or(path)));
                }
                Err(other) => unread.push(other),
            }
        }
        sets.sort_by_key(|&(changed, _)| Reverse(changed));
        (sets.into_iter().map(|(_, set)| set).collect(), unread)
    }

    /// Where exactly this set is kept already.
    pub(crate) fn find_set(&self, set: &SetDraft) -> Option<SetKey> {
        let wanted = set.to_toml();
        let holds_it = |SetKey(path): &SetKey| {
            self.storage.read_text(path).is_ok_and(|text| split_time(&text).0 == wanted)
        };
        self.set_keys().into_iter().find(holds_it)
    }

    fn set_keys(&self) -> Vec<SetKey> {
        let entries = |folder| self.storage.entries(&self.folder.join(folder)).unwrap_or_default();
        let mut paths = [FOLDER, OLD_FOLDER].map(entries).concat();
        paths.sort();
        paths.into_iter().filter(|path| is_a_set(path)).map(SetKey).collect()
    }

    fn read_dated_set(&self, SetKey(path): &SetKey) -> Result<(SetDraft, Option<Time>), UnreadSet> {
        let damaged = || UnreadSet::Damaged(path.clone());
        let text = self.storage.read_text(path).map_err(|error| match error {
            ReadError::Binary(_) => damaged(),
            other => UnreadSet::Unreadable(other.text()),
        })?;
        let keys: Table = text.parse().map_err(|_| damaged())?;
        match keys.get("format").and_then(Value::as_integer) {
            Some(FORMAT) => Ok((keys.try_into().map_err(|_| damaged())?, split_time(&text).1)),
            Some(format) if format > FORMAT => Err(UnreadSet::NewerVersion(path.clone())),
            _ => Err(damaged()),
        }
    }

    /// Whether a file is there that this release did not write.
    fn is_anothers(&self, path: &Path) -> bool {
        let (ours, mut start) = (format!("format = {FORMAT}\n"), Vec::new());
        let file = self.storage.open(path);
        file.and_then(|(file, _)| file.take(ours.len() as u64).read_to_end(&mut start))
            .is_ok_and(|_| start != ours.as_bytes())
    }
}

/// Hidden files, and those that were set aside, have a second dot.
fn is_a_set(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.strip_suffix(".toml").is_some_and(|stem| !stem.contains('.'))
}

fn split_time(text: &str) -> (&str, Option<Time>) {
    let dated =
        text.rsplit_once(CHANGED).and_then(|(set, time)| Some((set, time.trim().parse().ok()?)));
    dated.map_or((text, None), |(set, time)| (set, Some(Time(time))))
}
