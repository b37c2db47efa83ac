//! Importing other people's puzzles: the file, the filter, the progress, and what was left out.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Rect, Ui};

use super::imported::{ImportedPuzzles, notes_ui};
use super::{EditorAction, complain};
use crate::app::context::platform;
use crate::app::language;
use crate::app::long_job::LongJob;
use crate::app::screens::{NARROW_PAGE, WIDE_PAGE};
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::choose_one;
use crate::app::widgets::{Button, Field, FileChooser, Icon, layout, progress_bar, text, tool_row};
use crate::content::import::{Filter, Import, ImportError, PuzzleTheme};
use crate::explain::Language;
use crate::explain::{Text, say};
use crate::store::{ImportProgress, import_file, import_text};

const EXTENSIONS: &[&str] =
    &["csv", "xlsx", "ods", "xls", "zst", "pgn", "epd", "fen", "tsv", "txt"];

#[derive(Clone)]
enum ImportSource {
    File(PathBuf),
    Text(String),
}

pub(super) struct ImportForm {
    chooser: FileChooser,
    source: Option<ImportSource>,
    themes: String,
    ratings: String,
    count: String,
    /// None, until the teacher says.
    language: Option<Language>,
    job: Option<LongJob<Result<Import, ImportError>, ImportProgress>>,
    result: Option<Result<ImportedPuzzles, ImportError>>,
}

impl Default for ImportForm {
    fn default() -> Self {
        let (source, themes, ratings, count, language, job, result) = Default::default();
        Self {
            chooser: FileChooser::open(EXTENSIONS),
            source,
            themes,
            ratings,
            count,
            language,
            job,
            result,
        }
    }
}

impl ImportForm {
    pub(super) fn of_file(path: PathBuf) -> Self {
        Self { source: Some(ImportSource::File(path)), ..Self::default() }
    }

    pub(super) fn of_text(ctx: &Context, text: String) -> Self {
        let mut form = Self { source: Some(ImportSource::Text(text)), ..Self::default() };
        form.start(ctx, Filter::default());
        form
    }

    fn filter(&self) -> Result<Filter, Text> {
        let filled = |text: &'_ str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        Ok(Filter {
            language: self.language.and_then(Language::locale),
            themes: self
                .themes
                .split(',')
                .filter_map(filled)
                .map(|it| PuzzleTheme::new(&it))
                .collect(),
            ratings: filled(&self.ratings).map(|text| text.parse()).transpose()?,
            count: filled(&self.count)
                .map(|text| text.parse())
                .transpose()
                .map_err(|_| say!("fetch-bad-count"))?,
        })
    }

    fn start(&mut self, ctx: &Context, filter: Filter) {
        let Some(source) = self.source.clone() else { return };
        let files = Arc::clone(&platform(ctx).files);
        self.result = None;
        self.job = Some(LongJob::start(ctx, move |reporter| match source {
            ImportSource::File(path) => {
                import_file(&*files, &path, &filter, |so_far| reporter.report(so_far))
            }
            ImportSource::Text(text) => {
                import_text(&text, &filter, |so_far| reporter.report(so_far))
            }
        }));
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, body: Rect) -> Option<EditorAction> {
        if let Some(result) = self.job.as_mut().and_then(LongJob::finished) {
            let limit = self.filter().ok().and_then(|filter| filter.count).map(usize::from);
            (self.job, self.result) =
                (None, Some(result.map(|it| ImportedPuzzles::new(it, limit))));
        }
        if self.source.is_none() {
            layout::page(ui, body, NARROW_PAGE, |ui| {
                text::plain(ui, say!("fetch-advice"), TextScale::Lead);
                self.source = self.chooser.ui(ui).map(|chosen| ImportSource::File(chosen.path));
            });
            return None;
        }
        let (rest, foot) = layout::with_foot(ui, body);
        if let Some(Ok(found)) = &mut self.result {
            let page = |ui: &mut Ui| layout::page(ui, rest, WIDE_PAGE, |ui| found.ui(ui));
            if let Some(themes) = ui.push_id("found", page).inner {
                self.search_for(ui.ctx(), &themes);
            }
        } else {
            layout::page(ui, rest, NARROW_PAGE, |ui| match &self.job {
                Some(job) => progress_ui(ui, job.progress()),
                None => self.filter_ui(ui),
            });
        }
        layout::within(ui, foot, |ui| self.buttons(ui))
    }

    /// Reads the file again, with these themes added to the filter.
    fn search_for(&mut self, ctx: &Context, themes: &[PuzzleTheme]) {
        let Ok(mut filter) = self.filter() else { return };
        filter.themes.retain(|theme| !themes.contains(theme));
        filter.themes.extend_from_slice(themes);
        self.themes = Vec::from_iter(filter.themes.iter().map(PuzzleTheme::as_ref)).join(", ");
        self.start(ctx, filter);
    }

    fn filter_ui(&mut self, ui: &mut Ui) {
        if let Some(ImportSource::File(path)) = &self.source {
            text::plain(
                ui,
                Text::verbatim(path.file_name().unwrap_or_default().display()),
                TextScale::Heading,
            );
        }
        if let Some(Err(error)) = &self.result {
            complain(ui, say!("fetch-nothing"), error.text().quoted().sentence());
            if let ImportError::Empty { notes, .. } = error {
                notes_ui(ui, notes);
            }
        }
        text::plain(ui, say!("import-language"), TextScale::Strong);
        choose_one(ui, &mut self.language, Language::all().map(|it| (Some(it), it.name.into())));
        if let Some(Err(why)) = self.language.map(|it| language::load(ui, it)) {
            text::plain(ui, why.text(), TextScale::Strong);
        }
        text::muted(ui, say!("fetch-filter"));
        ui.spacing_mut().item_spacing.y = SMALL_GAP;
        let boxes = [
            (say!("fetch-themes"), say!("fetch-themes.example"), &mut self.themes),
            (say!("fetch-ratings"), say!("fetch-ratings.example"), &mut self.ratings),
            (say!("fetch-count"), say!("fetch-count.example"), &mut self.count),
        ];
        for (label, example, typed) in boxes {
            text::plain(ui, label, TextScale::Strong);
            Field::new(typed, example).show(ui, ui.available_width());
            ui.add_space(SMALL_GAP);
        }
        if let Err(why) = self.filter() {
            text::plain(ui, why.sentence(), TextScale::Strong);
        }
    }

    fn buttons(&mut self, ui: &mut Ui) -> Option<EditorAction> {
        let back = (Button::secondary(say!("step-back")).icon(Icon::Back), false);
        if self.job.is_some() {
            tool_row(ui, [(Button::secondary(say!("cancel")), ())])?;
            self.job = None;
        } else if let Some(Ok(found)) = &self.result {
            let add = Button::primary(say!("pick-add", count = found.count()));
            let is_adding = tool_row(ui, [back, (add.icon(Icon::Plus), true)])?;
            let set = self.result.take()?.ok().filter(|_| is_adding)?.into_set();
            return Some(EditorAction::Add(set.title.clone(), set.into_credited_puzzles()));
        } else {
            let filter =
                self.filter().ok().filter(|it| it.language.is_some() == self.language.is_some());
            let read =
                Button::primary(say!("fetch-read")).icon(Icon::Next).enabled(filter.is_some());
            match tool_row(ui, [back, (read, true)])? {
                true => self.start(ui.ctx(), filter?),
                false => (self.source, self.result) = (None, None),
            }
        }
        None
    }
}

fn progress_ui(ui: &mut Ui, ImportProgress { bytes_read, bytes, puzzles }: ImportProgress) {
    progress_bar(
        ui,
        bytes_read as f32 / bytes.max(1) as f32,
        &say!("fetch-progress", count = puzzles),
    );
}
