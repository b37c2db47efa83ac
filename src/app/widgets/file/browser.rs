//! Choosing a file in a browser, where opening is an upload to the page and saving is a download.

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

use egui::Ui;

use super::Chosen;
use crate::app::browser::upload;
use crate::app::widgets::{Button, Icon};
use crate::explain::say;
use crate::platform::Overwrite;

pub(in crate::app) enum FileChooser {
    /// Holds the file once it has been read.
    Open(Rc<Cell<Option<PathBuf>>>),
    Save(PathBuf),
    /// A page is given no folder, and asks for any number of files in its place.
    #[cfg(teacher)]
    Many,
}

impl FileChooser {
    /// Tablets grey out every file whose extension they do not know, so any may be chosen.
    pub(in crate::app) fn open(_extensions: &[&str]) -> Self {
        Self::Open(Rc::default())
    }

    #[cfg(teacher)]
    pub(in crate::app) fn folder() -> Self {
        Self::Many
    }

    pub(in crate::app) fn save(suggested: PathBuf) -> Self {
        Self::Save(suggested)
    }

    /// The browser finds a free name for a download itself.
    pub(in crate::app) fn is_asking(&self) -> bool {
        false
    }

    pub(in crate::app) fn ui(&mut self, ui: &mut Ui) -> Option<Chosen> {
        let path = match self {
            Self::Open(picked) => {
                let browse = Button::secondary(say!("file-browse", purpose = "open"));
                if browse.icon(Icon::Folder).pressed(ui) {
                    let (picked, ctx) = (Rc::clone(picked), ui.ctx().clone());
                    wasm_bindgen_futures::spawn_local(async move {
                        picked.set(upload(false).await.pop());
                        ctx.request_repaint();
                    });
                }
                picked.take()?
            }
            #[cfg(teacher)]
            Self::Many => {
                if Button::secondary(say!("file-browse-many")).icon(Icon::Folder).pressed(ui) {
                    let ctx = ui.ctx().clone();
                    wasm_bindgen_futures::spawn_local(async move {
                        super::drop_picked(&ctx, upload(true).await)
                    });
                }
                return None;
            }
            Self::Save(path) => {
                let download = Button::secondary(say!("file-download")).icon(Icon::Save);
                download.pressed(ui).then(|| path.clone())?
            }
        };
        Some(Chosen::new(ui.ctx(), (path, Overwrite::No)))
    }
}
