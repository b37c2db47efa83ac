//! A browser's storage, made to look like a disk. A file is an item, and its key is the path.

mod items;
mod log_file;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};

pub(super) use log_file::LogFile;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Overwrite;
use crate::search::deputy::is_guessing;

/// Whatever is written to this folder is handed to the user.
const DOWNLOADS: &str = "Downloads";

thread_local! {
    /// The files that last only as long as the page: uploads, and those that storage would not take.
    static FLEETING: RefCell<BTreeMap<PathBuf, Vec<u8>>> = RefCell::default();
}

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    fn download(name: &str, bytes: &[u8]);
}

/// Makes a file that the user has picked or dropped readable under its bare name.
pub(crate) fn keep_upload(name: &Path, bytes: Vec<u8>) {
    FLEETING.with_borrow_mut(|files| files.insert(name.into(), bytes));
}

pub(super) fn data_folder() -> Option<PathBuf> {
    Some("chess-tutor".into())
}

pub(super) fn documents() -> PathBuf {
    DOWNLOADS.into()
}

/// A file that cannot be stored gives an error, but can be read until the page is closed.
pub(crate) fn write_whole(path: &Path, bytes: &[u8], overwrite: Overwrite) -> io::Result<()> {
    if is_guessing() {
        return Ok(());
    }
    if let Ok(name) = path.strip_prefix(DOWNLOADS) {
        download(&name.to_string_lossy(), bytes);
        return Ok(());
    }
    if overwrite == Overwrite::No && exists(path) {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let stored = items::set(path, str::from_utf8(bytes).map_err(io::Error::other)?);
    FLEETING.with_borrow_mut(|files| match stored {
        Ok(()) => files.remove(path),
        Err(_) => files.insert(path.into(), bytes.into()),
    });
    stored
}

pub(super) fn open(path: &Path) -> io::Result<(Cursor<Vec<u8>>, u64)> {
    let bytes = match FLEETING.with_borrow(|files| files.get(path).cloned()) {
        Some(bytes) => bytes,
        None => items::get(path)?.ok_or(ErrorKind::NotFound)?.into_bytes(),
    };
    let length = bytes.len() as u64;
    Ok((Cursor::new(bytes), length))
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write_whole(to, open(from)?.0.get_ref(), Overwrite::Yes)?;
    FLEETING.with_borrow_mut(|files| files.remove(from));
    items::remove(from)
}

/// A folder is there as soon as a file is in it.
pub(super) fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(super) fn exists(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

pub(super) fn is_file(path: &Path) -> bool {
    open(path).is_ok()
}

pub(super) fn is_folder(path: &Path) -> bool {
    !is_file(path) && entries(path).is_ok_and(|entries| !entries.is_empty())
}

pub(super) fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = items::keys().unwrap_or_default();
    FLEETING.with_borrow(|files| paths.extend(files.keys().cloned()));
    let child = |path: &PathBuf| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?));
    Ok(paths.iter().filter_map(child).collect::<BTreeSet<_>>().into_iter().collect())
}
