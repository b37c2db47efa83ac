//! The set editor: the overview of the set, and the forms that open in front of it.

mod compose;
mod detail;
mod drill;
mod files;
mod import;
mod keeper;
mod library;
mod list;
mod overview;
mod preview;
mod print;
mod sources;

use std::path::PathBuf;

use egui::{Rect, Ui};

use self::compose::Composer;
use self::drill::DrillForm;
use self::files::{OpenForm, SaveForm};
use self::import::ImportForm;
use self::keeper::Keeper;
use self::library::LibraryPicker;
use self::overview::Overview;
use self::preview::Preview;
use self::print::PrintForm;
use crate::app::nav::Nav;
use crate::app::screens::Duty;
use crate::app::theme::Type;
use crate::app::widgets::{bar, notice, take_dropped, text};
use crate::classroom::editor::{Added, Revision, Workbench};
use crate::content::{Draft, SetDraft};
use crate::explain::{Tone, say};
use crate::search::Seed;
use crate::store::{Errand, Settings, Store};

/// What the editor opens on.
pub(in crate::app) enum EditorStart {
    Continue,
    New,
    Open,
    Import(PathBuf),
    /// A set that was made elsewhere, and is not saved.
    With(SetDraft),
}

/// What stands in front of the overview.
enum Form {
    Sources,
    Drill(DrillForm),
    Library(LibraryPicker),
    Compose(Box<Composer>),
    Paste(String),
    Import(Box<ImportForm>),
    Preview(Box<Preview>),
    Open(OpenForm),
    Save(SaveForm),
    Print(PrintForm),
    /// Asks whether unsaved work may make way for this set.
    Discard(Box<Workbench>),
}

/// How a form ends, or what the overview asks for.
enum Outcome {
    Close,
    Show(Form),
    /// Puzzles, with a title for a set that has none.
    Add(String, Vec<Draft>),
    Replace(usize, Draft),
    /// Another set, once unsaved work has been asked about.
    Switch(Box<Workbench>),
    Discarded,
    Saved(Revision, PathBuf),
    Go(Nav),
}

pub(in crate::app) struct SetEditor {
    bench: Workbench,
    keeper: Keeper,
    overview: Overview,
    form: Option<Form>,
}

fn new_set() -> Workbench {
    Workbench::empty(Seed(fastrand::u64(..)))
}

impl SetEditor {
    /// The work that was not saved last time, if there is any, arrives a few frames later.
    pub(in crate::app) fn restored(store: Option<Store>) -> Self {
        Self {
            bench: new_set(),
            keeper: Keeper::new(store),
            overview: Overview::default(),
            form: None,
        }
    }

    pub(in crate::app) fn bench(&self) -> &Workbench {
        &self.bench
    }

    pub(in crate::app) fn start(&mut self, start: EditorStart) {
        if let Some(bench) = self.keeper.restored_at_once() {
            self.bench = bench;
        }
        self.form = None;
        match start {
            EditorStart::Continue => {}
            EditorStart::New => self.switch(new_set()),
            EditorStart::Open => self.form = Some(Form::Open(OpenForm::default())),
            EditorStart::Import(path) => {
                self.form = Some(Form::Import(Box::new(ImportForm::of_file(path))))
            }
            EditorStart::With(set) => self.switch(Workbench::unsaved(set)),
        }
    }

    /// Says what went wrong with keeping unsaved work, if anything did.
    pub(super) fn trouble_ui(&self, ui: &mut Ui) {
        if let Some(trouble) = self.keeper.trouble() {
            complain(ui, &say!("set-trouble"), trouble);
        }
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        settings: &Settings,
    ) -> Option<Nav> {
        // Each form keeps its own scroll position and focus.
        let place = egui::UiBuilder::new().id_salt(self.form.as_ref().map(std::mem::discriminant));
        let outcome = ui.scope_builder(place, |ui| self.front(ui, top, body, settings)).inner;
        let outcome = outcome.or_else(|| self.dropped_file(ui));
        self.obey(outcome.inspect(|_| ui.ctx().request_repaint())?)
    }

    /// To be called in every frame: the last change may come just before the editor is left.
    pub(in crate::app) fn keep_draft(&mut self, ctx: &egui::Context) {
        if let Some(bench) = self.keeper.restored(ctx) {
            self.bench = bench;
        }
        self.keeper.keep(ctx, &self.bench);
    }

    fn front(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        settings: &Settings,
    ) -> Option<Outcome> {
        let Some(form) = &mut self.form else {
            return self.overview.ui(ui, top, body, &mut self.bench, &self.keeper, settings);
        };
        let steps = if let Form::Preview(preview) = form { Some(preview.steps()) } else { None };
        let leaving =
            bar::heading(ui, top, &form.title(), steps.as_ref()).then_some(Outcome::Close);
        leaving.or(match form {
            Form::Sources => sources::page(ui, body),
            Form::Drill(drill) => drill.ui(ui, body),
            Form::Library(picker) => picker.ui(ui, body),
            Form::Compose(composer) => composer.ui(ui, body, settings),
            Form::Paste(typed) => sources::paste(ui, body, typed),
            Form::Import(import) => import.ui(ui, body),
            Form::Preview(preview) => preview.ui(ui, body, settings),
            Form::Open(open) => open.ui(ui, body),
            Form::Save(save) => save.ui(ui, body, &self.bench),
            Form::Print(print) => print.ui(ui, body, &self.bench),
            Form::Discard(_) => files::discard(ui, body, &self.bench),
        })
    }

    /// Hand-ins go to a report, a set is opened, and any other file is imported.
    fn dropped_file(&self, ui: &Ui) -> Option<Outcome> {
        let is_welcome = matches!(self.form, None | Some(Form::Sources | Form::Import(_)));
        let paths = is_welcome.then(|| take_dropped(ui.ctx()))?;
        if paths.iter().any(|it| it.is_dir() || it.extension().is_some_and(|it| it == "json")) {
            return Some(Outcome::Go(Nav::Teach(Duty::Report(Some(Errand::Read(paths))))));
        }
        let path = paths.into_iter().next()?;
        let is_a_set = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        Some(Outcome::Show(match is_a_set {
            true => Form::Open(OpenForm::opening(ui.ctx(), path)),
            false => Form::Import(Box::new(ImportForm::of_file(path))),
        }))
    }

    fn obey(&mut self, outcome: Outcome) -> Option<Nav> {
        if let Outcome::Go(nav) = outcome {
            return Some(nav);
        }
        match (outcome, self.form.take()) {
            (Outcome::Show(form), _) => self.form = Some(form),
            (Outcome::Add(title, drafts), _) => {
                let Added { count, repeats } = self.bench.add(&title, drafts);
                self.overview
                    .tell(&self.bench, say!("set-added", count = count, repeats = repeats));
            }
            (Outcome::Replace(index, draft), _) => self.bench.replace(index, draft),
            (Outcome::Switch(other), _) => self.switch(*other),
            (Outcome::Discarded, Some(Form::Discard(other))) => self.adopt(*other),
            (Outcome::Saved(revision, path), _) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                self.bench.mark_saved(revision, path);
                self.overview.tell(&self.bench, say!("set-saved-as", name = name));
            }
            (Outcome::Close | Outcome::Discarded | Outcome::Go(_), _) => {}
        }
        None
    }

    fn switch(&mut self, other: Workbench) {
        if self.bench.has_unsaved_work() {
            self.form = Some(Form::Discard(Box::new(other)));
        } else {
            self.adopt(other);
        }
    }

    fn adopt(&mut self, other: Workbench) {
        self.keeper.let_go(&self.bench);
        (self.bench, self.overview) = (other, Overview::default());
    }
}

impl Drop for SetEditor {
    fn drop(&mut self) {
        self.keeper.flush(&self.bench);
    }
}

impl Form {
    fn title(&self) -> String {
        match self {
            Self::Sources => say!("set-add"),
            Self::Drill(_) => say!("source-drill"),
            Self::Library(picker) => picker.title(),
            Self::Compose(composer) => composer.title(),
            Self::Paste(_) => say!("source-paste"),
            Self::Import(_) => say!("source-import"),
            Self::Preview(_) => say!("preview-title"),
            Self::Open(_) => say!("teach-open"),
            Self::Save(_) => say!("save-title"),
            Self::Print(_) => say!("print-title"),
            Self::Discard(_) => say!("set-editor"),
        }
    }
}

fn complain(ui: &mut Ui, headline: &str, why: &str) {
    notice(ui, Tone::Refused, headline, |ui| drop(text::plain(ui, why, Type::Body)));
}

/// What the tests need to know that the accessibility tree does not say.
#[cfg(test)]
impl SetEditor {
    pub(in crate::app) fn previewed(&self) -> Option<&crate::app::screens::ExercisePane> {
        if let Some(Form::Preview(preview)) = &self.form { Some(&preview.pane) } else { None }
    }

    pub(in crate::app) fn is_restoring(&self) -> bool {
        self.keeper.is_restoring()
    }

    pub(in crate::app) fn is_busy(&self) -> bool {
        self.keeper.is_busy()
            || match &self.form {
                None => self.overview.is_busy(),
                Some(Form::Drill(drill)) => drill.is_busy(),
                Some(Form::Compose(composer)) => composer.is_busy(),
                Some(Form::Import(import)) => import.is_busy(),
                Some(Form::Preview(preview)) => preview.pane.is_busy(),
                Some(Form::Open(open)) => open.is_busy(),
                Some(Form::Save(save)) => save.is_busy(),
                Some(Form::Print(print)) => print.is_busy(),
                Some(_) => false,
            }
    }
}
