//! The browser's own parts of the [`Platform`].

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{DomException, Storage, Window};

use super::audio::{SpeechSynthesis, WebAudio};
use super::host;
use crate::classroom::live::{ApiRoute, ServerReply};
use crate::explain::Language;
use crate::platform::{
    Callback, ClassServer, Files, Items, KeyValueStorage, Overwrite, Platform, SystemClock, Tasks,
    Worker,
};
use crate::store::file_name;

pub(super) const DATA_FOLDER: &str = "chess-tutor";

thread_local! {
    static UPLOADS: RefCell<BTreeMap<PathBuf, Vec<u8>>> = RefCell::default();
}

/// `has_class` says whether the page came from a class server.
pub(super) fn of_this_page(has_class: bool) -> Platform {
    let items = WebStorage(Window::local_storage);
    #[cfg(teacher)]
    let items = super::database::WithDatabase(items);
    Platform {
        storage: Arc::new(KeyValueStorage::new(Arc::new(items))),
        data_folder: DATA_FOLDER.into(),
        site: (!has_class).then(host::pupils_site),
        tab: Arc::new(WebStorage(Window::session_storage)),
        languages: host::preferred_languages(),
        files: Arc::new(Browser),
        clock: Arc::new(SystemClock),
        tasks: Arc::new(Browser),
        worker: Some(Arc::new(Browser)),
        voice: Arc::new(SpeechSynthesis),
        speaker: Arc::new(WebAudio),
        class_server: has_class.then(|| Arc::new(Browser) as _),
    }
}

/// Makes a file that the user has picked or dropped readable under its bare name.
pub(super) fn keep_upload(name: &Path, bytes: Vec<u8>) -> PathBuf {
    UPLOADS.with_borrow_mut(|files| files.insert(name.into(), bytes));
    name.into()
}

struct Browser;

/// Reading takes an upload, and writing is a download.
impl Files for Browser {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + Send>, u64)> {
        let bytes =
            UPLOADS.with_borrow(|files| files.get(path).cloned()).ok_or(ErrorKind::NotFound)?;
        let length = bytes.len() as u64;
        Ok((Box::new(Cursor::new(bytes)), length))
    }

    fn write(&self, path: &Path, bytes: &[u8], _: Overwrite) -> io::Result<()> {
        host::download(&file_name(path), bytes);
        Ok(())
    }
}

impl Tasks for Browser {
    fn spawn(&self, work: Box<dyn FnOnce() + Send>) {
        spawn_local(async { work() });
    }
}

impl Worker for Browser {
    fn ask(&self, request: Vec<u8>, on_reply: Callback<Option<Vec<u8>>>) {
        spawn_local(async move {
            let reply = host::ask_worker(request).await;
            on_reply(reply.dyn_ref().map(Uint8Array::to_vec));
        });
    }
}

impl ClassServer for Browser {
    fn post(
        &self,
        route: ApiRoute,
        language: Language,
        json: String,
        on_reply: Callback<ServerReply>,
    ) {
        spawn_local(async move {
            on_reply(match host::post(&format!("{route}?lang={}", language.tag), &json).await {
                Some(answer) => {
                    ServerReply::Answered { status: answer.status(), body: answer.body() }
                }
                None => ServerReply::Unreachable,
            });
        });
    }
}

struct WebStorage(fn(&Window) -> Result<Option<Storage>, JsValue>);

impl WebStorage {
    /// Where storage is blocked, some browsers throw and others give nothing.
    fn storage(&self) -> io::Result<Storage> {
        let storage = web_sys::window().and_then(|window| (self.0)(&window).ok()?);
        storage.ok_or(ErrorKind::PermissionDenied.into())
    }
}

impl Items for WebStorage {
    fn get(&self, key: &Path) -> io::Result<Option<String>> {
        self.storage()?.get_item(&key.to_string_lossy()).map_err(cause)
    }

    fn set(&self, key: &Path, text: Option<&str>) -> io::Result<()> {
        let (storage, key) = (self.storage()?, key.to_string_lossy());
        text.map_or_else(|| storage.remove_item(&key), |text| storage.set_item(&key, text))
            .map_err(cause)
    }

    fn keys(&self) -> io::Result<Vec<PathBuf>> {
        let storage = self.storage()?;
        Ok(js_sys::Object::keys(&storage)
            .iter()
            .filter_map(|key| key.as_string())
            .map(PathBuf::from)
            .collect())
    }
}

pub(super) fn cause(thrown: JsValue) -> io::Error {
    match thrown.dyn_ref::<DomException>().map(DomException::name).as_deref() {
        Some("QuotaExceededError") => ErrorKind::StorageFull.into(),
        _ => ErrorKind::PermissionDenied.into(),
    }
}
