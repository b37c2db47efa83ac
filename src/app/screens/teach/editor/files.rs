//! Opening a set from a file, and saving a copy of one.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Label, Rect, RichText, ScrollArea, Ui};

use super::{EditorAction, complain};
use crate::app::context::platform;
use crate::app::job::Job;
use crate::app::language;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::TextScale;
use crate::app::widgets::{FileChooser, layout, text};
use crate::classroom::editor::SetDocument;
use crate::content::{self, SetDraft};
use crate::explain::{Text, say};
use crate::platform::Files;
use crate::store::suggested_file;

pub(super) struct OpenForm {
    chooser: FileChooser,
    job: Job<Result<SetDocument, Unopened>>,
    failure: Option<Unopened>,
}

enum Unopened {
    Unreadable(Text),
    /// The report of `check`.
    Faulty(Text),
}

impl Default for OpenForm {
    fn default() -> Self {
        Self { chooser: FileChooser::open(&["toml"]), job: Job::default(), failure: None }
    }
}

impl OpenForm {
    pub(super) fn opening(ctx: &Context, path: PathBuf) -> Self {
        let mut form = Self::default();
        let files = Arc::clone(&platform(ctx).files);
        form.job.start(ctx, move || open(&*files, path));
        form
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, body: Rect) -> Option<EditorAction> {
        match self.job.finished() {
            Some(Ok(document)) => return Some(EditorAction::Switch(Box::new(document))),
            Some(Err(failure)) => self.failure = Some(failure),
            None => {}
        }
        layout::page(ui, body, NARROW_PAGE, |ui| {
            text::plain(ui, say!("open-advice"), TextScale::Lead);
            if let Some(chosen) = self.chooser.ui(ui) {
                self.job.start(ui.ctx(), move || open(&*chosen.files, chosen.path));
            }
            match &self.failure {
                _ if self.job.is_running() => drop(text::muted(ui, say!("open-checking"))),
                Some(Unopened::Unreadable(why)) => complain(ui, say!("faults-title"), why),
                Some(Unopened::Faulty(report)) => {
                    complain(ui, say!("faults-title"), say!("open-faulty"));
                    // The carets only line up if the lines are not wrapped.
                    let report =
                        Label::new(RichText::new(language::words(ui, report)).monospace()).extend();
                    ScrollArea::horizontal().show(ui, |ui| ui.add(report));
                }
                None => {}
            }
        });
        None
    }
}

fn open(files: &dyn Files, path: PathBuf) -> Result<SetDocument, Unopened> {
    let text = files.read_text(&path).map_err(|error| Unopened::Unreadable(error.text()))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let set =
        content::check(&name, &text).map_err(|report| Unopened::Faulty(Text::verbatim(report)))?;
    Ok(SetDocument::opened(SetDraft::of(&set), path))
}

pub(super) struct SaveSetForm {
    chooser: FileChooser,
    job: Job<Result<PathBuf, Text>>,
    failure: Option<Text>,
}

impl SaveSetForm {
    pub(super) fn new(document: &SetDocument) -> Self {
        Self {
            chooser: FileChooser::save(place_for(document, "toml")),
            job: Job::default(),
            failure: None,
        }
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        document: &SetDocument,
    ) -> Option<EditorAction> {
        match self.job.finished() {
            Some(Ok(path)) => return Some(EditorAction::SavedCopy(path)),
            Some(Err(why)) => self.failure = Some(why),
            None => {}
        }
        layout::page(ui, body, NARROW_PAGE, |ui| {
            let advice = say!(
                "save-advice",
                title = document.name(),
                size = document.kind().size(document.items().len())
            );
            text::plain(ui, &advice, TextScale::Lead);
            if let Some(chosen) = self.chooser.ui(ui) {
                let document = document.snapshot();
                self.job.start(ui.ctx(), move || {
                    chosen.write(document.to_set().to_toml().as_bytes()).map(|()| chosen.path)
                });
            }
            if let Some(why) = self.failure.as_ref().filter(|_| !self.chooser.is_asking()) {
                complain(ui, say!("profile-failed"), why);
            }
        });
        None
    }
}

/// Beside the set's own file if it has one, and otherwise among the user's documents.
pub(super) fn place_for(document: &SetDocument, extension: &str) -> PathBuf {
    let beside = document.file().map(|file| file.with_extension(extension));
    beside.unwrap_or_else(|| suggested_file(&document.name().english(), extension))
}

pub(super) fn unopened(ui: &mut Ui, body: Rect, why: &Text) -> Option<EditorAction> {
    layout::page(ui, body, NARROW_PAGE, |ui| complain(ui, say!("faults-title"), why));
    None
}
