//! Files to open and to save. Each platform has its own way to choose one.

#[cfg(web)]
mod browser;
#[cfg(desktop)]
mod desktop;
mod saved;

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

#[cfg(web)]
pub(in crate::app) use browser::FileChooser;
#[cfg(desktop)]
pub(in crate::app) use desktop::FileChooser;
use egui::{Context, Id};
pub(in crate::app) use saved::SavedFile;
#[cfg(teacher)]
pub(in crate::app) use saved::ViewerButton;

use crate::app::context::platform;
use crate::explain::{Text, say};
use crate::platform::{FileError, Files, Overwrite};
use crate::store::{Unidentified, file_name};

pub(in crate::app) struct Chosen {
    pub path: PathBuf,
    /// `Yes` only if the user has agreed to replace the file.
    pub overwrite: Overwrite,
    pub files: Arc<dyn Files>,
}

impl Chosen {
    fn new(ctx: &Context, (path, overwrite): (PathBuf, Overwrite)) -> Self {
        ctx.request_repaint();
        Self { path, overwrite, files: Arc::clone(&platform(ctx).files) }
    }

    pub(in crate::app) fn read(&self) -> Unidentified {
        Unidentified::read(&*self.files, &file_name(&self.path), &self.path)
    }

    /// Writes the whole file, or says in words why not.
    pub(in crate::app) fn write(&self, bytes: &[u8]) -> Result<(), Text> {
        self.files.write(&self.path, bytes, self.overwrite).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => say!("file-exists"),
            _ => {
                let cause = FileError::from(error).text();
                say!("file-failed", path = &self.path, cause = cause)
            }
        })
    }
}

/// The files and folders that were dropped in this frame. Whoever asks first gets them.
pub(in crate::app) fn take_dropped(ctx: &Context) -> Vec<PathBuf> {
    let files = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
    let picked: Vec<PathBuf> = ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    files.iter().map(|file| file.path().to_owned()).chain(picked).collect()
}

/// Several files that were picked together go the way of those that are dropped.
#[cfg(all(web, teacher))]
fn drop_picked(ctx: &Context, paths: Vec<PathBuf>) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, paths));
    ctx.request_repaint();
}
