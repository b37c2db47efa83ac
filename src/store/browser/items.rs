//! `localStorage`, with the errors of a file system.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

/// Where storage is blocked, some browsers throw and others give nothing.
pub(super) fn storage() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or(ErrorKind::PermissionDenied.into())
}

pub(super) fn get(key: &Path) -> io::Result<Option<String>> {
    storage()?.get_item(&key.to_string_lossy()).map_err(cause)
}

pub(super) fn set(key: &Path, text: &str) -> io::Result<()> {
    storage()?.set_item(&key.to_string_lossy(), text).map_err(cause)
}

pub(super) fn remove(key: &Path) -> io::Result<()> {
    storage()?.remove_item(&key.to_string_lossy()).map_err(cause)
}

pub(super) fn keys() -> io::Result<Vec<PathBuf>> {
    let storage = storage()?;
    let keys = js_sys::Object::keys(&storage);
    Ok(keys.iter().filter_map(|key| key.as_string()).map(PathBuf::from).collect())
}

fn cause(thrown: JsValue) -> io::Error {
    match thrown.dyn_ref::<DomException>().map(DomException::name).as_deref() {
        Some("QuotaExceededError") => ErrorKind::StorageFull.into(),
        _ => ErrorKind::PermissionDenied.into(),
    }
}
