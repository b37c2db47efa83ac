//! Files to read and write, whether they are on a disk or in a browser.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{FileError, ReadError, text};
use crate::progress::{Header, LogLine, Time};

/// Whether a file that is already there may be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    No,
    Yes,
}

pub(crate) trait Files: Send + Sync {
    /// A file and its length. A pipe has no length until it has been read, and gives 0.
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + Send>, u64)>;

    /// Writes a file completely or not at all. Fails with [`io::ErrorKind::AlreadyExists`] if one
    /// is in the way.
    fn write(&self, path: &Path, bytes: &[u8], overwrite: Overwrite) -> io::Result<()>;

    fn is_folder(&self, _path: &Path) -> bool {
        false
    }

    /// Reads a whole text file, however its editor saved it.
    fn read_text(&self, path: &Path) -> Result<String, ReadError> {
        text::read_text(self, path)
    }
}

/// Changes whenever a file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileStamp {
    /// Since the start of 1970, where files have a date.
    pub modified: Option<Duration>,
    pub length: u64,
    /// Of its content, where they have none.
    pub checksum: u32,
}

impl FileStamp {
    pub(crate) fn time(self) -> Option<Time> {
        Some(Time(self.modified?.as_millis().try_into().ok()?))
    }
}

/// The tutor's own files.
pub(crate) trait Storage: Files {
    fn is_file(&self, path: &Path) -> bool;

    fn entries(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    fn make_folder(&self, path: &Path) -> io::Result<()>;

    /// One that no other user of the computer can look into.
    fn make_private_folder(&self, path: &Path) -> io::Result<()> {
        self.make_folder(path)
    }

    /// Waits until the names in it would survive a power cut.
    fn flush_folder(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    /// With all that is in it.
    fn remove_folder(&self, path: &Path) -> io::Result<()> {
        self.remove(path)
    }

    /// None, if nothing is there.
    fn stamp(&self, path: &Path) -> Option<FileStamp>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file or a log.
    fn remove(&self, path: &Path) -> io::Result<()>;

    fn log(&self, path: PathBuf) -> Box<dyn LogFile>;
}

/// A log that other windows may be adding to.
pub(crate) trait LogFile: Send {
    fn state(&self) -> LogState<'_>;

    /// What it has gained since it was last read.
    fn read(&mut self) -> io::Result<NewLines>;

    /// The same, and it keeps other windows out until the next [`append`](Self::append).
    fn lock(&mut self) -> io::Result<NewLines>;

    /// Adds whole lines, after `header` if it has none, and reads them back. A newer log is left alone.
    fn append(&mut self, header: &Header, lines: &str) -> io::Result<NewLines>;

    /// Waits until all that was appended would survive a power cut.
    fn flush(&mut self) -> io::Result<()>;
}

/// What has been seen of a log so far.
pub(crate) struct LogState<'a> {
    pub header: Option<&'a Header>,
    pub is_newer: bool,
    pub damaged_lines: usize,
    /// Why what is appended will not last, if that is known.
    pub failure: Option<FileError>,
}

#[derive(Default)]
pub(crate) struct NewLines {
    pub lines: Vec<LogLine>,
    /// The log was deleted or swapped for another, and `lines` is all that it holds now.
    pub replaced: bool,
}
