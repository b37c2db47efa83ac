//! Printing a week with one press.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui};

use crate::app::context::{platform, store};
use crate::app::job::Job;
use crate::app::language::locale;
use crate::app::theme::TextScale;
use crate::app::widgets::{Button, Chosen, Icon, ViewerButton, choose_one, notice, text};
use crate::classroom::plan::Week;
use crate::classroom::print::{PageFormat, Paper, Worksheet};
use crate::explain::{Text, Tone, say};
use crate::platform::Overwrite;

type Printed = Result<(PathBuf, Worksheet), Text>;

#[derive(Default)]
pub(super) struct WeekPrinter {
    job: Job<Printed>,
    result: Option<Printed>,
    viewer: ViewerButton,
}

impl WeekPrinter {
    pub(super) fn ui(&mut self, ui: &mut Ui, week: &Arc<Week>, paper: &mut Paper) {
        let is_new = self.job.finished().map(|result| self.result = Some(result)).is_some();
        text::muted(ui, say!("plan-print.detail", count = week.worksheet.exercises().len()));
        let before = *paper;
        let papers = [(Paper::A4, say!("print-a4")), (Paper::Letter, say!("print-letter"))];
        choose_one(ui, paper, papers);
        self.result.take_if(|_| *paper != before);
        let print = Button::secondary(say!("plan-print.button")).icon(Icon::Print);
        if print.pressed(ui) && !self.job.is_running() {
            self.start(ui.ctx(), Arc::clone(week), *paper);
        }
        if self.job.is_running() {
            text::muted(ui, say!("print-working"));
        } else if self.result.is_some() {
            let shown = ui.scope(|ui| self.result_ui(ui)).response;
            if is_new {
                shown.scroll_to_me(None);
            }
        }
    }

    fn start(&mut self, ctx: &Context, week: Arc<Week>, paper: Paper) {
        let (store, files, locale) = (store(ctx), Arc::clone(&platform(ctx).files), locale(ctx));
        self.job.start(ctx, move || {
            let sheet = week.print(PageFormat { paper, ..PageFormat::default() }, locale)?;
            let path = store.printout_path(&week.pdf_name());
            let place = Chosen { path, overwrite: Overwrite::Yes, files };
            place.write(&sheet.pdf).map(|()| (place.path, sheet))
        });
    }

    fn result_ui(&mut self, ui: &mut Ui) {
        match &self.result {
            Some(Ok((path, sheet))) => {
                let tone = if sheet.warnings.is_empty() { Tone::Success } else { Tone::Missed };
                notice(ui, tone, say!("plan-print.done"), |ui| {
                    text::plain(ui, path, TextScale::Body);
                    for warning in &sheet.warnings {
                        text::plain(ui, warning.text(), TextScale::Body);
                    }
                    self.viewer.ui(ui, say!("print-show"), path);
                });
            }
            Some(Err(why)) => {
                notice(ui, Tone::Refused, say!("profile-failed"), |ui| {
                    text::plain(ui, why, TextScale::Body);
                });
            }
            None => {}
        }
    }
}
