//! All that the tutor asks of the computer or browser that it runs on.
//!
//! The app is handed one [`Platform`]. The browser's own parts are in `app/browser`.

mod audio;
mod clock;
#[cfg(desktop)]
mod disk;
mod file_error;
mod files;
mod key_value;
#[cfg(test)]
pub(crate) mod memory;
mod random;
#[cfg(desktop)]
mod system_fonts;
mod tasks;
pub(crate) mod text;
mod threads;

use std::path::PathBuf;
use std::sync::Arc;

#[cfg(web)]
pub(crate) use self::audio::SAMPLE_RATE;
#[cfg(any(desktop, test))]
pub(crate) use self::audio::Silence;
pub(crate) use self::audio::{Sound, Speaker, Voice, VoiceStatus};
pub(crate) use self::clock::{Clock, SystemClock};
#[cfg(desktop)]
pub(crate) use self::disk::{
    Disk, documents, path_to_open, path_to_save, show_file, write_private,
};
pub(crate) use self::file_error::FileError;
pub(crate) use self::files::{FileStamp, Files, LogFile, LogState, NewLines, Overwrite, Storage};
pub(crate) use self::key_value::{Items, KeyValueStorage};
pub(crate) use self::random::unguessable;
#[cfg(desktop)]
pub(crate) use self::system_fonts::font_with;
#[cfg(any(web, feature = "bench-support"))]
pub(crate) use self::tasks::Callback;
pub(crate) use self::tasks::{ClassServer, Tasks, Worker};
pub(crate) use self::text::ReadError;
#[cfg(desktop)]
pub(crate) use self::text::decode_text;
pub(crate) use self::threads::{in_parallel, locked};

/// A browser decides for itself where a download goes.
#[cfg(web)]
pub(crate) fn documents() -> PathBuf {
    PathBuf::new()
}

#[derive(Clone)]
pub(crate) struct Platform {
    /// Where the tutor keeps its own data, under `data_folder`.
    pub storage: Arc<dyn Storage>,
    pub data_folder: PathBuf,
    /// What is remembered through a reload of this tab alone.
    pub tab: Arc<dyn Items>,
    /// The files that the user opens and saves.
    pub files: Arc<dyn Files>,
    pub clock: Arc<dyn Clock>,
    pub tasks: Arc<dyn Tasks>,
    /// Where long searches go, if a task would hold up the drawing.
    pub worker: Option<Arc<dyn Worker>>,
    /// The server that the page came from, if it has a class.
    pub class_server: Option<Arc<dyn ClassServer>>,
    /// Where pupils find the tutor, if the page came from a web host.
    pub site: Option<String>,
    /// The tags of the languages that the system or the browser prefers, the best first.
    pub languages: Vec<String>,
    pub voice: Arc<dyn Voice>,
    pub speaker: Arc<dyn Speaker>,
}

#[cfg(desktop)]
impl Platform {
    pub(crate) fn desktop() -> Self {
        Self {
            #[cfg(feature = "gui")]
            languages: sys_locale::get_locales().collect(),
            #[cfg(feature = "gui")]
            voice: Arc::new(audio::desktop::voice()),
            #[cfg(feature = "gui")]
            speaker: Arc::new(audio::desktop::speaker()),
            ..disk::data_folder().map_or_else(Self::with_no_folder, Self::in_folder)
        }
    }

    /// The tutor works, and says that it cannot save.
    pub(crate) fn with_no_folder() -> Self {
        let storage = Arc::new(KeyValueStorage::new(Arc::new(key_value::NoItems)));
        Self { storage, ..Self::in_folder("") }
    }

    /// The folder need not exist: it is made when there is something to save.
    pub(crate) fn in_folder(data_folder: impl Into<PathBuf>) -> Self {
        Self {
            storage: Arc::new(Disk),
            data_folder: data_folder.into(),
            tab: Arc::new(key_value::NoItems),
            files: Arc::new(Disk),
            clock: Arc::new(SystemClock),
            tasks: Arc::new(tasks::Threads),
            worker: None,
            class_server: None,
            site: None,
            languages: Vec::new(),
            voice: Arc::new(Silence),
            speaker: Arc::new(Silence),
        }
    }
}
