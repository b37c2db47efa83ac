//! Opening a file of other people's puzzles, and watching it being read.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

#[cfg(desktop)]
use super::read_ahead::ReadAhead;
use super::text_stream::TextStream;
use super::workbook::read_sheets;
use super::zstd::{Unpacked, is_packed};
use crate::content::import::{Filter, Import, ImportError, import, import_sheets};
use crate::platform::Files;
use crate::platform::text::{ReadError, is_workbook, open};

const BUFFER: usize = 128 * 1024;

/// How far an import has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportProgress {
    pub bytes_read: u64,
    /// The length of the file, or 0 for a pipe.
    pub bytes: u64,
    pub puzzles: usize,
}

/// Makes a proved set from a file in any known format. `watch` is called often, and may cancel.
pub(crate) fn import_file(
    files: &dyn Files,
    path: &Path,
    filter: &Filter,
    watch: impl FnMut(ImportProgress) -> ControlFlow<()>,
) -> Result<Import, ImportError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let unreadable = |error: ReadError| ImportError::Unreadable(error.text());
    let (file, bytes) = open(files, path).map_err(unreadable)?;
    import_stream(file, bytes, &name, filter, watch).map_err(|error| match error {
        ImportError::Io(cause) => unreadable(ReadError::of(path, cause)),
        other => other,
    })
}

/// Like [`import_file`], for text that was pasted.
pub(crate) fn import_text(
    text: &str,
    filter: &Filter,
    watch: impl FnMut(ImportProgress) -> ControlFlow<()>,
) -> Result<Import, ImportError> {
    import_stream(text.as_bytes(), text.len() as u64, "", filter, watch)
}

/// Like [`import_file`], for any source of so many `bytes`.
pub(crate) fn import_stream(
    source: impl Read + Send,
    bytes: u64,
    name: &str,
    filter: &Filter,
    mut watch: impl FnMut(ImportProgress) -> ControlFlow<()>,
) -> Result<Import, ImportError> {
    let bytes_read = AtomicU64::new(0);
    let mut source = BufReader::with_capacity(BUFFER, Metered { source, bytes_read: &bytes_read });
    let mut report = |puzzles| {
        watch(ImportProgress { bytes_read: bytes_read.load(Ordering::Relaxed), bytes, puzzles })
    };
    if is_workbook(source.fill_buf()?) {
        return import_sheets(&read_sheets(source)?, name, filter, &mut report);
    } else if !is_packed(source.fill_buf()?) {
        return import(&mut TextStream::new(source), name, filter, &mut report);
    }
    #[cfg(web)]
    return import(
        &mut TextStream::new(BufReader::new(Unpacked::new(source))),
        name,
        filter,
        &mut report,
    );
    #[cfg(desktop)]
    std::thread::scope(|scope| {
        let unpacked = BufReader::new(ReadAhead::new(scope, Unpacked::new(source)));
        import(&mut TextStream::new(unpacked), name, filter, &mut report)
    })
}

struct Metered<'a, R> {
    source: R,
    bytes_read: &'a AtomicU64,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.source.read(buffer)?;
        self.bytes_read.fetch_add(amount as u64, Ordering::Relaxed);
        Ok(amount)
    }
}
