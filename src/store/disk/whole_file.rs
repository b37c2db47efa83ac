//! Writing a file completely or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::store::Overwrite;

/// Fails with [`io::ErrorKind::AlreadyExists`] if a file is in the way.
pub(crate) fn write_whole(path: &Path, bytes: &[u8], overwrite: Overwrite) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut draft = AtomicWriteFile::open(path)?;
    draft.write_all(bytes)?;
    if overwrite == Overwrite::Yes {
        return draft.commit();
    }
    // Claiming the name settles a race. It comes last, so that it stands empty for only a moment.
    draft.sync_all()?;
    File::create_new(path)?;
    draft.commit().inspect_err(|_| {
        let _ = fs::remove_file(path);
    })
}
