//! The file system, as the store uses it.

mod log_file;
mod places;
mod syncer;
mod whole_file;

use std::fs::File;
pub(super) use std::fs::{create_dir_all as make_folder, rename};
use std::io;
use std::path::{Path, PathBuf};

pub(super) use log_file::LogFile;
pub(super) use places::{data_folder, documents};
pub(crate) use places::{path_to_open, path_to_save, show_file};
pub(crate) use whole_file::write_whole;

pub(super) fn exists(path: &Path) -> bool {
    path.exists()
}

pub(super) fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub(super) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub(super) fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    folder.read_dir()?.map(|entry| Ok(entry?.path())).collect()
}

/// A file and its length. A pipe has no length until it has been read, and gives 0.
pub(super) fn open(path: &Path) -> io::Result<(File, u64)> {
    Ok((File::open(path)?, path.metadata()?.len()))
}
