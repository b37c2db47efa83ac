//! A log on disk, which other windows may be appending to.
//!
//! The file is opened afresh for each use, so it can be moved, restored or repaired meanwhile.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use super::durable;
use super::syncer::Syncer;
use crate::platform::{LogFile, LogState, NewLines};
use crate::progress::{CUT_OFF, Contents, Header, LogLine};

/// How many bytes at each end of what has been read are kept, to recognise the file by.
const LANDMARK: usize = 256;

#[derive(Debug)]
pub(super) struct DiskLog {
    path: PathBuf,
    locked: Option<File>,
    seen: Seen,
    syncer: Syncer,
}

/// What has been read so far.
#[derive(Debug, Default)]
struct Seen {
    /// The length of the complete lines. An unfinished line after them is read again next time.
    length: u64,
    first_bytes: Vec<u8>,
    last_bytes: Vec<u8>,
    header: Option<Header>,
    is_newer: bool,
    damaged: usize,
    ending: LastLine,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum LastLine {
    #[default]
    Clean,
    /// The last line is whole but for its line feed.
    Unterminated,
    Torn,
}

impl DiskLog {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, locked: None, seen: Seen::default(), syncer: Syncer::default() }
    }

    fn catch_up(&mut self, file: &File) -> io::Result<NewLines> {
        let replaced = !self.seen.is_start_of(file)?;
        let start = if replaced { 0 } else { self.seen.length };
        let bytes = read_at(file, start, file.metadata()?.len().saturating_sub(start))?;
        if replaced {
            self.seen = Seen::default();
        }
        Ok(NewLines { lines: self.seen.extend(&bytes), replaced })
    }
}

impl LogFile for DiskLog {
    fn state(&self) -> LogState<'_> {
        let Seen { header, is_newer, damaged, ending, .. } = &self.seen;
        let damaged_lines = damaged + usize::from(*ending == LastLine::Torn);
        LogState {
            header: header.as_ref(),
            is_newer: *is_newer,
            damaged_lines,
            failure: self.syncer.failure(),
        }
    }

    fn read(&mut self) -> io::Result<NewLines> {
        use io::ErrorKind::{NotADirectory, NotFound};
        match File::open(&self.path) {
            Ok(file) => {
                // Some network drives have no locks. Appending is the best that can be done there.
                let _ = file.lock_shared();
                self.catch_up(&file)
            }
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => {
                let replaced = std::mem::take(&mut self.seen).length > 0;
                Ok(NewLines { lines: Vec::new(), replaced })
            }
            Err(error) => Err(error),
        }
    }

    fn lock(&mut self) -> io::Result<NewLines> {
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder)?;
        }
        let file = File::options().read(true).append(true).create(true).open(&self.path)?;
        let _ = file.lock();
        let news = self.catch_up(&file)?;
        self.locked = Some(file);
        Ok(news)
    }

    fn append(&mut self, header: &Header, lines: &str) -> io::Result<NewLines> {
        let Some(mut file) = self.locked.take().filter(|_| !self.seen.is_newer) else {
            return Ok(NewLines::default());
        };
        let mut text = match self.seen.ending {
            LastLine::Clean => String::new(),
            LastLine::Unterminated => "\n".to_owned(),
            LastLine::Torn => format!("{CUT_OFF}\n"),
        };
        if self.seen.header.is_none() {
            text.extend([&header.text, "\n"]);
        }
        text += lines;
        file.write_all(text.as_bytes())?;
        let news = self.catch_up(&file);
        let _ = file.unlock();
        self.syncer.request(file);
        news
    }

    fn flush(&mut self) -> io::Result<()> {
        durable::sync(&File::options().append(true).open(&self.path)?)?;
        durable::sync_folder(durable::folder_of(&self.path))
    }
}

impl Seen {
    fn is_start_of(&self, file: &File) -> io::Result<bool> {
        let holds = |start, bytes: &[u8]| {
            read_at(file, start, bytes.len() as u64).map(|found| found == bytes)
        };
        let last_start = self.length - self.last_bytes.len() as u64;
        Ok(holds(0, &self.first_bytes)? && holds(last_start, &self.last_bytes)?)
    }

    /// Takes in the bytes that follow the complete lines, and gives their entries.
    fn extend(&mut self, bytes: &[u8]) -> Vec<LogLine> {
        let end = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |index| index + 1);
        let (complete, unfinished) = bytes.split_at(end);
        if self.length == 0 {
            self.first_bytes = complete[..end.min(LANDMARK)].to_vec();
        }
        if end > 0 {
            self.last_bytes = complete[end.saturating_sub(LANDMARK)..].to_vec();
        }
        self.length += end as u64;

        let (mut complete, last) = (Contents::parse(complete), Contents::parse(unfinished));
        self.header = self.header.take().or(complete.header).or(last.header);
        self.is_newer |= complete.is_newer || last.is_newer;
        self.damaged += complete.damaged;
        self.ending = match unfinished {
            [] => LastLine::Clean,
            _ if last.damaged == 0 => LastLine::Unterminated,
            _ => LastLine::Torn,
        };
        complete.lines.extend(last.lines);
        if self.is_newer { Vec::new() } else { complete.lines }
    }
}

fn read_at(mut file: &File, start: u64, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(usize::try_from(length).unwrap_or(usize::MAX))?;
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}
