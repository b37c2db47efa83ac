//! Opening a teacher's own plan.

use std::sync::Arc;

use egui::{Label, Rect, RichText, ScrollArea, Ui};

use crate::app::job::Job;
use crate::app::language;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::TextScale;
use crate::app::widgets::{Chosen, FileChooser, layout, notice, text};
use crate::classroom::plan::TermPlan;
use crate::explain::{Text, Tone, say};
use crate::store::file_name;

pub(super) struct OpenPlanForm {
    chooser: FileChooser,
    job: Job<Result<TermPlan, UnopenedPlan>>,
    failure: Option<UnopenedPlan>,
}

enum UnopenedPlan {
    Unreadable(Text),
    /// The report of `check`.
    Faulty(Text),
}

impl Default for OpenPlanForm {
    fn default() -> Self {
        Self { chooser: FileChooser::open(&["toml"]), job: Job::default(), failure: None }
    }
}

impl OpenPlanForm {
    /// Gives the plan in the frame in which it has been proved.
    pub(super) fn ui(&mut self, ui: &mut Ui, body: Rect) -> Option<Arc<TermPlan>> {
        let finished = self.job.finished();
        let is_new = finished.is_some();
        match finished {
            Some(Ok(plan)) => return Some(Arc::new(plan)),
            Some(Err(failure)) => self.failure = Some(failure),
            None => {}
        }
        layout::page(ui, body, NARROW_PAGE, |ui| {
            text::plain(ui, say!("plan-open.advice"), TextScale::Lead);
            if let Some(chosen) = self.chooser.ui(ui) {
                self.job.start(ui.ctx(), move || open(&chosen));
            }
            if self.job.is_running() {
                text::muted(ui, say!("plan-open.checking"));
            } else if let Some(failure) = &self.failure {
                failure.ui(ui, is_new);
            }
        });
        None
    }
}

impl UnopenedPlan {
    fn ui(&self, ui: &mut Ui, is_new: bool) {
        let detail = match self {
            Self::Unreadable(why) => why.clone(),
            Self::Faulty(_) => say!("plan-open.faulty"),
        };
        let shown = notice(ui, Tone::Refused, say!("faults-title"), |ui| {
            text::plain(ui, detail, TextScale::Body);
        });
        if is_new {
            shown.scroll_to_me(None);
        }
        if let Self::Faulty(report) = self {
            // The carets only line up if the lines are not wrapped.
            let report = Label::new(RichText::new(language::words(ui, report)).monospace());
            ScrollArea::horizontal().show(ui, |ui| ui.add(report.extend()));
        }
    }
}

fn open(chosen: &Chosen) -> Result<TermPlan, UnopenedPlan> {
    let text = chosen.files.read_text(&chosen.path);
    let text = text.map_err(|error| UnopenedPlan::Unreadable(error.text()))?;
    let checked = TermPlan::check(&file_name(&chosen.path), &text);
    checked.map(|(plan, _)| plan).map_err(|report| UnopenedPlan::Faulty(Text::verbatim(report)))
}
