//! A log in a browser's storage, which other tabs may be adding to.
//!
//! Storage has no locks and no appending. So the log's own item holds only its header, and each tab
//! writes its lines to parts under it that no other tab writes to.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::Items;
use crate::platform::{FileError, LogFile, LogState, NewLines, unguessable};
use crate::progress::{Contents, Header, LogLine};

/// A part is written whole each time, so a new one is begun at this length.
const FULL_PART: usize = 16 * 1024;
/// The item beside the parts that changes whenever they do, to save reading them all.
const REVISION: &str = "revision";

pub(super) struct KeyValueLog {
    items: Arc<dyn Items>,
    /// Blocked storage is known before there is anything to lose.
    blocked: Option<FileError>,
    path: PathBuf,
    own_part: PathBuf,
    seen: Seen,
}

#[derive(Debug, Default)]
struct Seen {
    revision: Option<String>,
    /// How much of each item has been read.
    lengths: BTreeMap<PathBuf, usize>,
    header: Option<Header>,
    is_newer: bool,
    damaged: usize,
}

impl KeyValueLog {
    pub(super) fn new(items: Arc<dyn Items>, path: PathBuf) -> Self {
        Self {
            items,
            blocked: None,
            own_part: path.join(fresh_name()),
            path,
            seen: Seen::default(),
        }
    }
}

impl LogFile for KeyValueLog {
    fn state(&self) -> LogState<'_> {
        let Seen { header, is_newer, damaged, .. } = &self.seen;
        LogState {
            header: header.as_ref(),
            is_newer: *is_newer,
            damaged_lines: *damaged,
            failure: self.blocked.clone(),
        }
    }

    fn read(&mut self) -> io::Result<NewLines> {
        let revision = self.items.get(&self.path.join(REVISION)).map_err(FileError::from);
        self.blocked = revision.clone().err();
        let Ok(revision) = revision else { return Ok(NewLines::default()) };
        if revision.is_some() && revision == self.seen.revision {
            return Ok(NewLines::default());
        }
        let mut keys = self.items.keys()?;
        keys.retain(|key| key.starts_with(&self.path) && !key.ends_with(REVISION));
        keys.sort_unstable();
        let replaced = self.seen.lengths.keys().any(|known| keys.binary_search(known).is_err());
        if replaced {
            self.seen = Seen::default();
        }
        let mut lines = Vec::new();
        for key in keys {
            let text = self.items.get(&key)?.unwrap_or_default();
            lines.extend(self.seen.extend(key, &text));
        }
        self.seen.revision = revision;
        Ok(NewLines { lines: if self.seen.is_newer { Vec::new() } else { lines }, replaced })
    }

    /// There is nothing to lock.
    fn lock(&mut self) -> io::Result<NewLines> {
        self.read()
    }

    fn append(&mut self, header: &Header, lines: &str) -> io::Result<NewLines> {
        if self.seen.is_newer {
            return Ok(NewLines::default());
        }
        if self.seen.header.is_none() {
            let text = format!("{}\n", header.text);
            self.items.set(&self.path, Some(&text))?;
            self.seen.extend(self.path.clone(), &text);
        }
        if self.seen.lengths.get(&self.own_part) >= Some(&FULL_PART) {
            self.own_part = self.path.join(fresh_name());
        }
        let mut part = self.items.get(&self.own_part)?.unwrap_or_default();
        part += lines;
        self.items.set(&self.own_part, Some(&part))?;
        let revision = fresh_name();
        self.items.set(&self.path.join(REVISION), Some(&revision))?;
        self.seen.revision = Some(revision);
        Ok(NewLines { lines: self.seen.extend(self.own_part.clone(), &part), replaced: false })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seen {
    /// Takes in what an item has gained, and gives its entries.
    fn extend(&mut self, key: PathBuf, text: &str) -> Vec<LogLine> {
        let known = self.lengths.insert(key, text.len()).unwrap_or(0);
        let gained = Contents::parse(text.as_bytes().get(known..).unwrap_or_default());
        self.header = self.header.take().or(gained.header);
        self.is_newer |= gained.is_newer;
        self.damaged += gained.damaged;
        gained.lines
    }
}

fn fresh_name() -> String {
    format!("{:016x}", unguessable() as u64)
}
