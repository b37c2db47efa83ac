//! Opening, saving and giving up a set.

use std::path::PathBuf;

use egui::{Context, Label, Rect, RichText, ScrollArea, Ui};

use super::{Form, Outcome, complain};
use crate::app::job::Job;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::Type;
use crate::app::widgets::{Button, FileChooser, Icon, layout, notice, text};
use crate::classroom::editor::Workbench;
use crate::content::{self, SetDraft};
use crate::explain::{Tone, say};
use crate::store::{read_text, suggested_file};

pub(super) struct OpenForm {
    chooser: FileChooser,
    job: Job<Result<Workbench, Unopened>>,
    failure: Option<Unopened>,
}

enum Unopened {
    Unreadable(String),
    /// The report of `check`.
    Faulty(String),
}

impl Default for OpenForm {
    fn default() -> Self {
        Self { chooser: FileChooser::open(&["toml"]), job: Job::default(), failure: None }
    }
}

impl OpenForm {
    pub(super) fn opening(ctx: &Context, path: PathBuf) -> Self {
        let mut form = Self::default();
        form.job.start(ctx, || open(path));
        form
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, body: Rect) -> Option<Outcome> {
        match self.job.finished() {
            Some(Ok(bench)) => return Some(Outcome::Switch(Box::new(bench))),
            Some(Err(failure)) => self.failure = Some(failure),
            None => {}
        }
        layout::page(ui, body, NARROW_PAGE, |ui| {
            text::plain(ui, &say!("open-advice"), Type::Lead);
            if let Some(chosen) = self.chooser.ui(ui) {
                self.job.start(ui.ctx(), || open(chosen.path));
            }
            match &self.failure {
                _ if self.job.is_running() => drop(text::muted(ui, &say!("open-checking"))),
                Some(Unopened::Unreadable(why)) => complain(ui, &say!("faults-title"), why),
                Some(Unopened::Faulty(report)) => {
                    complain(ui, &say!("faults-title"), &say!("open-faulty"));
                    // The carets only line up if the lines are not wrapped.
                    let report = Label::new(RichText::new(report).monospace()).extend();
                    ScrollArea::horizontal().show(ui, |ui| ui.add(report));
                }
                None => {}
            }
        });
        None
    }

    #[cfg(test)]
    pub(super) fn is_busy(&self) -> bool {
        self.job.is_running()
    }
}

fn open(path: PathBuf) -> Result<Workbench, Unopened> {
    let text = read_text(&path).map_err(|error| Unopened::Unreadable(error.to_string()))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let set =
        content::check(&name, &text).map_err(|report| Unopened::Faulty(report.to_string()))?;
    Ok(Workbench::opened(SetDraft::of(&set), path))
}

pub(super) struct SaveForm {
    chooser: FileChooser,
    job: Job<Result<PathBuf, String>>,
    failure: Option<String>,
}

impl SaveForm {
    pub(super) fn new(bench: &Workbench) -> Self {
        Self {
            chooser: FileChooser::save(place_for(bench, "toml")),
            job: Job::default(),
            failure: None,
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, body: Rect, bench: &Workbench) -> Option<Outcome> {
        match self.job.finished() {
            Some(Ok(path)) => return Some(Outcome::Saved(bench.revision(), path)),
            Some(Err(why)) => self.failure = Some(why),
            None => {}
        }
        layout::page(ui, body, NARROW_PAGE, |ui| {
            let advice = say!("save-advice", title = bench.name(), count = bench.items().len());
            text::plain(ui, &advice, Type::Lead);
            if let Some(chosen) = self.chooser.ui(ui) {
                let bench = bench.snapshot();
                self.job.start(ui.ctx(), move || {
                    chosen.write(bench.to_set().to_toml().as_bytes()).map(|()| chosen.path)
                });
            }
            if let Some(why) = self.failure.as_ref().filter(|_| !self.chooser.is_asking()) {
                complain(ui, &say!("profile-failed"), why);
            }
        });
        None
    }

    #[cfg(test)]
    pub(super) fn is_busy(&self) -> bool {
        self.job.is_running()
    }
}

/// Beside the set's own file if it has one, and otherwise among the user's documents.
pub(super) fn place_for(bench: &Workbench, extension: &str) -> PathBuf {
    let beside = bench.file().map(|file| file.with_extension(extension));
    beside.unwrap_or_else(|| suggested_file(&bench.name(), extension))
}

pub(super) fn discard(ui: &mut Ui, body: Rect, bench: &Workbench) -> Option<Outcome> {
    layout::page(ui, body, NARROW_PAGE, |ui| {
        notice(ui, Tone::Missed, &say!("discard-title", title = bench.name()), |ui| {
            text::plain(ui, &say!("discard-text"), Type::Body);
        });
        let row = ui.horizontal_wrapped(|ui| {
            let can_save = !bench.items().is_empty();
            let save = Button::primary(say!("discard-save")).icon(Icon::Save).enabled(can_save);
            let saving = save.pressed(ui).then(|| Outcome::Show(Form::Save(SaveForm::new(bench))));
            let discard = Button::secondary(say!("discard-confirm")).icon(Icon::Bin);
            let discarding = discard.pressed(ui).then_some(Outcome::Discarded);
            let staying = Button::quiet(say!("discard-stay")).pressed(ui).then_some(Outcome::Close);
            saving.or(discarding).or(staying)
        });
        row.inner
    })
}
