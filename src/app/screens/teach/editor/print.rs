//! Making the worksheet.

use std::path::PathBuf;

use egui::{Rect, Ui};

use super::files::place_for;
use super::{EditorAction, complain};
use crate::app::job::Job;
use crate::app::language;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::TextScale;
use crate::app::widgets::{Chosen, FileChooser, ViewerButton, choose_one, layout, notice, text};
use crate::classroom::editor::SetDocument;
use crate::classroom::print::{PageFormat, Paper, PerPage, Worksheet};
use crate::explain::{Locale, Text, Tone, say};

const MAX_WARNINGS_SHOWN: usize = 20;

pub(super) struct PrintForm {
    format: PageFormat,
    chooser: FileChooser,
    job: Job<Result<(PathBuf, Worksheet), Text>>,
    result: Option<Result<(PathBuf, Worksheet), Text>>,
    viewer: ViewerButton,
}

impl PrintForm {
    pub(super) fn new(document: &SetDocument) -> Self {
        let (format, job, result, viewer) = Default::default();
        let chooser = FileChooser::save(place_for(document, "pdf"));
        Self { format, chooser, job, result, viewer }
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        document: &SetDocument,
    ) -> Option<EditorAction> {
        let is_new = self.job.finished().map(|result| self.result = Some(result)).is_some();
        layout::page(ui, body, NARROW_PAGE, |ui| {
            if let Err(why) = Worksheet::has_room_for(document.items().len()) {
                return complain(ui, say!("print-too-long"), why.text());
            }
            text::plain(ui, say!("print-advice", title = document.name()), TextScale::Lead);
            let before = self.format;
            self.format_ui(ui);
            text::plain(ui, say!("print-file"), TextScale::Heading);
            if let Some(chosen) = self.chooser.ui(ui) {
                let (document, format, locale) =
                    (document.snapshot(), self.format, language::locale(ui));
                self.job.start(ui.ctx(), move || print(&document, format, locale, chosen));
            }
            if self.job.is_running() {
                text::muted(ui, say!("print-working"));
            }
            self.result.take_if(|_| {
                self.job.is_running() || self.chooser.is_asking() || self.format != before
            });
            let shown = ui.scope(|ui| self.result_ui(ui)).response;
            if is_new {
                shown.scroll_to_me(None);
            }
        });
        None
    }

    fn format_ui(&mut self, ui: &mut Ui) {
        text::plain(ui, say!("print-per-page"), TextScale::Heading);
        let counts = [
            (PerPage::Two, say!("print-two")),
            (PerPage::Four, say!("print-four")),
            (PerPage::Six, say!("print-six")),
            (PerPage::Twelve, say!("print-twelve")),
        ];
        choose_one(ui, &mut self.format.per_page, counts);
        text::plain(ui, say!("print-paper"), TextScale::Heading);
        let papers = [(Paper::A4, say!("print-a4")), (Paper::Letter, say!("print-letter"))];
        choose_one(ui, &mut self.format.paper, papers);
    }

    fn result_ui(&mut self, ui: &mut Ui) {
        let (path, sheet) = match &self.result {
            Some(Ok(printed)) => printed,
            Some(Err(why)) => return complain(ui, say!("profile-failed"), why),
            None => return,
        };
        let tone = if sheet.warnings.is_empty() { Tone::Success } else { Tone::Missed };
        notice(ui, tone, say!("print-done"), |ui| {
            let place = path.display().to_string();
            text::plain(
                ui,
                say!("print-done.detail", path = place, summary = sheet.summary()),
                TextScale::Body,
            );
            for warning in sheet.warnings.iter().take(MAX_WARNINGS_SHOWN) {
                text::plain(ui, warning.text(), TextScale::Body);
            }
            if let Some(more @ 1..) = sheet.warnings.len().checked_sub(MAX_WARNINGS_SHOWN) {
                text::plain(ui, say!("print-more-warnings", count = more), TextScale::Body);
            }
            self.viewer.ui(ui, say!("print-show"), path);
        });
    }
}

fn print(
    document: &SetDocument,
    format: PageFormat,
    locale: Locale,
    chosen: Chosen,
) -> Result<(PathBuf, Worksheet), Text> {
    let set = document.to_set().lesson().map_err(Text::verbatim)?;
    let sheet = Worksheet::of(&set, format, locale).map_err(|why| why.text())?;
    chosen.write(&sheet.pdf)?;
    Ok((chosen.path, sheet))
}
