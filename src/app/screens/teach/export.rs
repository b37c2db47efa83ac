//! Saving one of several files that a page can be made into.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;

use crate::app::job::Job;
use crate::app::language;
use crate::app::theme::TextScale;
use crate::app::widgets::{Chosen, FileChooser, SavedFile, choose_one, notice, text};
use crate::classroom::print::{NotPrinted, Paper, Printout};
use crate::explain::{Locale, Text, Tone, say};
use crate::store::suggested_file;

/// Writes the file, and gives what the teacher should know about it.
type WriteFiles = dyn Fn(&Chosen, Paper, Locale) -> Result<Vec<Text>, Text> + Send + Sync;

#[derive(Clone)]
pub(super) struct Export {
    label: Text,
    advice: Text,
    /// The file's name, without its extension.
    name: Text,
    extension: &'static str,
    write: Arc<WriteFiles>,
}

impl Export {
    /// `words` are its label and what it is for.
    pub(super) fn new(
        [label, advice]: [Text; 2],
        name: Text,
        extension: &'static str,
        write: impl Fn(&Chosen, Locale) -> Result<(), Text> + Send + Sync + 'static,
    ) -> Self {
        Self {
            label,
            advice,
            name,
            extension,
            write: Arc::new(move |file, _, locale| write(file, locale).map(|()| Vec::new())),
        }
    }

    pub(super) fn pdf(
        [label, advice]: [Text; 2],
        name: Text,
        print: impl Fn(Paper, Locale) -> Result<Printout, NotPrinted> + Send + Sync + 'static,
    ) -> Self {
        let write = move |file: &Chosen, paper, locale| {
            let Printout { pdf, warnings } = print(paper, locale).map_err(|why| why.text())?;
            file.write(&pdf).map(|()| warnings.iter().map(|it| it.text()).collect())
        };
        Self { label, advice, name, extension: "pdf", write: Arc::new(write) }
    }
}

#[derive(Default)]
pub(super) struct ExportForm {
    chosen: usize,
    paper: Paper,
    chooser: Option<FileChooser>,
    job: Job<Result<(PathBuf, Vec<Text>), Text>>,
    saved: Option<SavedFile>,
    warnings: Vec<Text>,
}

impl ExportForm {
    pub(super) fn ui(&mut self, ui: &mut Ui, exports: &[Export]) {
        if let Some(result) = self.job.finished() {
            self.warnings = result.as_ref().map(|it| it.1.clone()).unwrap_or_default();
            self.saved = Some(SavedFile::new(result.map(|it| it.0)));
        }
        let mut chosen = self.chosen;
        if exports.len() > 1 {
            choose_one(ui, &mut chosen, exports.iter().map(|it| it.label.clone()).enumerate());
        }
        if chosen != self.chosen {
            *self = Self { chosen, paper: self.paper, ..Self::default() };
        }
        let Some(export) = exports.get(chosen) else { return };
        text::plain(ui, &export.advice, TextScale::Body);
        if export.extension == "pdf" {
            choose_one(
                ui,
                &mut self.paper,
                [(Paper::A4, say!("print-a4")), (Paper::Letter, say!("print-letter"))],
            );
        }
        let suggested = || {
            FileChooser::save(suggested_file(&language::words(ui, &export.name), export.extension))
        };
        let chooser = self.chooser.get_or_insert_with(suggested);
        if let Some(file) = chooser.ui(ui) {
            let (write, paper, locale) =
                (Arc::clone(&export.write), self.paper, language::locale(ui));
            self.job.start(ui.ctx(), move || {
                write(&file, paper, locale).map(|warnings| (file.path, warnings))
            });
        }
        self.saved.take_if(|_| self.job.is_running() || chooser.is_asking());
        if let Some(saved) = &mut self.saved {
            saved.ui(ui);
            self.warnings.iter().for_each(|warning| _ = notice(ui, Tone::Missed, warning, |_| {}));
        }
    }
}
