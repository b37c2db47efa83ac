//! The file system.

mod durable;
mod log_file;
mod places;
mod syncer;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

pub(crate) use self::durable::write_private;
use self::log_file::DiskLog;
pub(super) use self::places::data_folder;
pub(crate) use self::places::{documents, path_to_open, path_to_save, show_file};
use super::{FileStamp, Files, LogFile, Overwrite, Storage};

pub(crate) struct Disk;

impl Files for Disk {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + Send>, u64)> {
        Ok((Box::new(File::open(path)?), path.metadata()?.len()))
    }

    fn write(&self, path: &Path, bytes: &[u8], overwrite: Overwrite) -> io::Result<()> {
        if path.exists() && !path.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        durable::write(path, bytes, overwrite)
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }
}

impl Storage for Disk {
    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn entries(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect()
    }

    fn make_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    #[cfg(unix)]
    fn make_private_folder(&self, path: &Path) -> io::Result<()> {
        use std::os::unix::fs::DirBuilderExt;

        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::DirBuilder::new().recursive(true).mode(0o700).create(path)
    }

    fn flush_folder(&self, path: &Path) -> io::Result<()> {
        durable::sync_folder(path)
    }

    fn remove_folder(&self, path: &Path) -> io::Result<()> {
        fs::remove_dir_all(path)
    }

    fn stamp(&self, path: &Path) -> Option<FileStamp> {
        let file = path.metadata().ok()?;
        let modified = file.modified().ok().and_then(|it| it.duration_since(UNIX_EPOCH).ok());
        Some(FileStamp { modified, length: file.len(), checksum: 0 })
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn log(&self, path: PathBuf) -> Box<dyn LogFile> {
        Box::new(DiskLog::new(path))
    }
}
