//! Whether a file was saved, and on a desktop a button that opens it.

use std::path::PathBuf;

use egui::Ui;

#[cfg(desktop)]
use crate::app::job::Job;
use crate::app::theme::TextScale;
use crate::app::widgets::{notice, text};
use crate::explain::{Text, Tone, id, say};

pub(in crate::app) struct SavedFile {
    result: Result<PathBuf, Text>,
    is_new: bool,
    viewer: ViewerButton,
}

impl SavedFile {
    pub(in crate::app) fn new(result: Result<PathBuf, Text>) -> Self {
        Self { result, is_new: true, viewer: ViewerButton::default() }
    }

    pub(in crate::app) fn ui(&mut self, ui: &mut Ui) {
        let (tone, headline, detail) = match &self.result {
            Ok(path) => (Tone::Success, id!("export-done"), path.into()),
            Err(why) => (Tone::Refused, id!("profile-failed"), why.clone()),
        };
        let shown = notice(ui, tone, say!(headline), |ui| {
            text::plain(ui, &detail, TextScale::Body);
            if let Ok(path) = &self.result {
                self.viewer.ui(ui, say!("export-show"), path);
            }
        });
        if std::mem::take(&mut self.is_new) {
            shown.scroll_to_me(None);
        }
    }
}

/// Hands a file to the program that the system has for it, or says that there is none.
#[cfg(desktop)]
#[derive(Default)]
pub(in crate::app) struct ViewerButton {
    job: Job<std::io::Result<()>>,
    has_failed: bool,
}

#[cfg(desktop)]
impl ViewerButton {
    pub(in crate::app) fn ui(&mut self, ui: &mut Ui, label: Text, path: &std::path::Path) {
        use crate::app::widgets::{Button, Icon};

        self.has_failed |= self.job.finished().is_some_and(|result| result.is_err());
        if self.has_failed {
            text::plain(ui, say!("print-no-viewer"), TextScale::Strong);
        } else if Button::secondary(label).icon(Icon::Eye).pressed(ui) {
            let path = path.to_owned();
            self.job.start(ui.ctx(), move || crate::platform::show_file(&path));
        }
    }
}

/// A browser offers to open a download itself.
#[cfg(web)]
#[derive(Default)]
pub(in crate::app) struct ViewerButton {}

#[cfg(web)]
impl ViewerButton {
    pub(in crate::app) fn ui(&mut self, _: &mut Ui, _: Text, _: &std::path::Path) {}
}
