//! The set editor: the overview of the set, and the forms that open in front of it.

mod autosave;
mod compose;
mod detail;
mod drill;
mod files;
mod import;
mod library;
mod list;
mod overview;
mod own_sets;
mod preview;
mod print;
mod sources;

use std::path::PathBuf;

use egui::{Rect, Ui};

use self::autosave::Autosave;
use self::compose::Composer;
use self::drill::DrillForm;
use self::files::{OpenForm, SaveSetForm};
use self::import::ImportForm;
use self::library::LibraryPicker;
use self::overview::EditorOverview;
use self::preview::Preview;
use self::print::PrintForm;
use crate::app::nav::Nav;
use crate::app::theme::TextScale;
use crate::app::widgets::{bar, notice, take_dropped, text};
use crate::classroom::editor::{Added, Revision, SetDocument};
use crate::content::Draft;
use crate::explain::{Text, Tone, say};
use crate::link::{EditorStart, Link, TeachRoute};
use crate::search::Seed;
use crate::store::{Settings, Store};

/// What stands in front of the overview.
enum EditorForm {
    Sources,
    Drill(DrillForm),
    Library(LibraryPicker),
    Compose(Box<Composer>),
    Paste(String),
    Import(Box<ImportForm>),
    Preview(Box<Preview>),
    Open(OpenForm),
    Save(SaveSetForm),
    Print(PrintForm),
    /// Asks whether unsaved work may make way for this set.
    Discard(Box<SetDocument>),
}

/// How a form ends, or what the overview asks for.
enum EditorAction {
    Close,
    Show(EditorForm),
    /// Puzzles, with a title for a set that has none.
    Add(String, Vec<Draft>),
    Replace(usize, Draft),
    /// Another set, once unsaved work has been asked about.
    Switch(Box<SetDocument>),
    Discarded,
    Saved(Revision, PathBuf),
    Go(Nav),
}

pub(in crate::app) struct SetEditor {
    document: SetDocument,
    autosave: Autosave,
    overview: EditorOverview,
    form: Option<EditorForm>,
}

fn new_set() -> SetDocument {
    SetDocument::empty(Seed(fastrand::u64(..)))
}

impl SetEditor {
    /// The work that was not saved last time, if there is any, arrives a few frames later.
    pub(in crate::app) fn restored(store: Store) -> Self {
        Self {
            document: new_set(),
            autosave: Autosave::new(store),
            overview: EditorOverview::default(),
            form: None,
        }
    }

    pub(in crate::app) fn document(&self) -> &SetDocument {
        &self.document
    }

    pub(in crate::app) fn start(&mut self, start: EditorStart) {
        if let Some(document) = self.autosave.restored_at_once() {
            self.document = document;
        }
        self.form = None;
        match start {
            EditorStart::Continue => {}
            EditorStart::New => self.switch(new_set()),
            EditorStart::Open => self.form = Some(EditorForm::Open(OpenForm::default())),
            EditorStart::Import(path) => {
                self.form = Some(EditorForm::Import(Box::new(ImportForm::of_file(path))))
            }
            EditorStart::With(set) => self.switch(SetDocument::unsaved(set)),
        }
    }

    /// Says what went wrong with keeping unsaved work, if anything did.
    pub(super) fn trouble_ui(&self, ui: &mut Ui) {
        if let Some(trouble) = self.autosave.trouble() {
            complain(ui, say!("set-trouble"), trouble);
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
        self.handle(outcome.inspect(|_| ui.ctx().request_repaint())?)
    }

    /// To be called in every frame: the last change may come just before the editor is left.
    pub(in crate::app) fn keep_draft(&mut self, ctx: &egui::Context) {
        if let Some(document) = self.autosave.restored(ctx) {
            self.document = document;
        }
        self.autosave.keep(ctx, &self.document);
    }

    fn front(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        settings: &Settings,
    ) -> Option<EditorAction> {
        let Some(form) = &mut self.form else {
            return self.overview.ui(ui, top, body, &mut self.document, &self.autosave, settings);
        };
        // A preview has a heading of its own.
        let is_leaving = form.title().is_some_and(|title| bar::heading(ui, top, title));
        let leaving = is_leaving.then_some(EditorAction::Close);
        leaving.or(match form {
            EditorForm::Sources => sources::page(ui, body),
            EditorForm::Drill(drill) => drill.ui(ui, body),
            EditorForm::Library(picker) => picker.ui(ui, body),
            EditorForm::Compose(composer) => composer.ui(ui, body, settings),
            EditorForm::Paste(typed) => sources::paste(ui, body, typed),
            EditorForm::Import(import) => import.ui(ui, body),
            EditorForm::Preview(preview) => preview.ui(ui, top, body, settings),
            EditorForm::Open(open) => open.ui(ui, body),
            EditorForm::Save(save) => save.ui(ui, body, &self.document),
            EditorForm::Print(print) => print.ui(ui, body, &self.document),
            EditorForm::Discard(_) => files::discard(ui, body, &self.document),
        })
    }

    /// Hand-ins go to a report, a set is opened, and any other file is imported.
    fn dropped_file(&self, ui: &Ui) -> Option<EditorAction> {
        let is_welcome =
            matches!(self.form, None | Some(EditorForm::Sources | EditorForm::Import(_)));
        let paths = is_welcome.then(|| take_dropped(ui.ctx()))?;
        if paths.iter().any(|it| it.is_dir() || it.extension().is_some_and(|it| it == "json")) {
            return Some(EditorAction::Go(Nav::Go(Link::Teach(TeachRoute::TakeIn(paths)))));
        }
        let path = paths.into_iter().next()?;
        let is_a_set = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        Some(EditorAction::Show(match is_a_set {
            true => EditorForm::Open(OpenForm::opening(ui.ctx(), path)),
            false => EditorForm::Import(Box::new(ImportForm::of_file(path))),
        }))
    }

    fn handle(&mut self, outcome: EditorAction) -> Option<Nav> {
        if let EditorAction::Go(nav) = outcome {
            return Some(nav);
        }
        match (outcome, self.form.take()) {
            (EditorAction::Show(form), _) => self.form = Some(form),
            (EditorAction::Add(title, drafts), _) => {
                let Added { count, repeats } = self.document.add(&title, drafts);
                self.overview
                    .tell(&self.document, say!("set-added", count = count, repeats = repeats));
            }
            (EditorAction::Replace(index, draft), _) => self.document.replace(index, draft),
            (EditorAction::Switch(other), _) => self.switch(*other),
            (EditorAction::Discarded, Some(EditorForm::Discard(other))) => self.adopt(*other),
            (EditorAction::Saved(revision, path), _) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                self.document.mark_saved(revision, path);
                self.overview.tell(&self.document, say!("set-saved-as", name = name));
            }
            (EditorAction::Close | EditorAction::Discarded | EditorAction::Go(_), _) => {}
        }
        None
    }

    fn switch(&mut self, other: SetDocument) {
        if self.document.has_unsaved_work() {
            self.form = Some(EditorForm::Discard(Box::new(other)));
        } else {
            self.adopt(other);
        }
    }

    fn adopt(&mut self, other: SetDocument) {
        self.autosave.let_go(&self.document);
        (self.document, self.overview) = (other, EditorOverview::default());
    }
}

impl Drop for SetEditor {
    fn drop(&mut self) {
        self.autosave.flush(&self.document);
    }
}

impl EditorForm {
    fn title(&self) -> Option<Text> {
        Some(match self {
            Self::Sources => say!("set-add"),
            Self::Drill(_) => say!("source-drill"),
            Self::Library(picker) => picker.title(),
            Self::Compose(composer) => composer.title(),
            Self::Paste(_) => say!("source-paste"),
            Self::Import(_) => say!("source-import"),
            Self::Preview(_) => return None,
            Self::Open(_) => say!("teach-open"),
            Self::Save(_) => say!("save-title"),
            Self::Print(_) => say!("print-title"),
            Self::Discard(_) => say!("set-editor"),
        })
    }
}

fn complain(ui: &mut Ui, headline: impl Into<Text>, why: impl Into<Text>) {
    notice(ui, Tone::Refused, headline, |ui| drop(text::plain(ui, why, TextScale::Body)));
}

/// What the tests need to know that the accessibility tree does not say.
#[cfg(test)]
impl SetEditor {
    pub(in crate::app) fn previewed(&self) -> Option<&crate::app::screens::SessionScreen> {
        if let Some(EditorForm::Preview(preview)) = &self.form {
            Some(&preview.screen)
        } else {
            None
        }
    }
}
