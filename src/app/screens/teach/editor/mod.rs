//! The editor of sets and lessons: the overview of the set, and the forms that open in front of it.

mod compose;
mod detail;
mod drill;
mod files;
mod import;
mod imported;
mod kept_sets;
mod library;
mod list;
mod marks;
mod outbox;
mod overview;
mod own_sets;
mod preview;
mod print;
mod sources;
mod step_form;

use std::cell::Cell;
use std::path::PathBuf;

use egui::{Rect, Ui};

use self::compose::Composer;
use self::drill::DrillForm;
use self::files::{OpenForm, SaveSetForm};
use self::import::ImportForm;
use self::kept_sets::KeptSets;
use self::library::LibraryPicker;
use self::overview::{EditorOverview, Saving};
use self::own_sets::DeleteForm;
use self::preview::Preview;
use self::print::PrintForm;
use crate::app::context::platform;
use crate::app::nav::Nav;
use crate::app::theme::TextScale;
use crate::app::widgets::{bar, notice, take_dropped, text};
use crate::classroom::editor::{Added, Revision, SetDocument, SetKey};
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
    Delete(DeleteForm),
    /// Why a kept set did not open.
    Unopened(Text),
}

/// How a form ends, or what the overview asks for.
enum EditorAction {
    Close,
    Show(EditorForm),
    /// Puzzles, with a title for a set that has none.
    Add(String, Vec<Draft>),
    Replace(usize, Draft),
    Switch(Box<SetDocument>),
    /// The set that the form in front asks about.
    Delete,
    SavedCopy(PathBuf),
    Go(Nav),
}

pub(in crate::app) struct SetEditor {
    document: SetDocument,
    /// Where the document is kept. None, until there has been something in it.
    key: Option<SetKey>,
    /// The state of it that was last handed to `kept`.
    handed_over: Option<Revision>,
    kept: KeptSets,
    /// Whether the Teach tab lists every set.
    lists_all: Cell<bool>,
    overview: EditorOverview,
    form: Option<EditorForm>,
    /// A step that was left half written. It is back when one of its kind is begun.
    unfinished: Option<Box<Composer>>,
}

fn new_set() -> SetDocument {
    SetDocument::empty(Seed(fastrand::u64(..)))
}

impl SetEditor {
    /// The list of the teacher's sets arrives a few frames later, so the first frame does not wait.
    pub(in crate::app) fn restored(store: Store) -> Self {
        let (key, handed_over, lists_all, overview, form, unfinished) = Default::default();
        let (document, kept) = (new_set(), KeptSets::new(store));
        Self { document, key, handed_over, kept, lists_all, overview, form, unfinished }
    }

    pub(in crate::app) fn start(&mut self, start: EditorStart) {
        self.form = None;
        match start {
            EditorStart::Kept(key) => self.reopen(key),
            EditorStart::Delete(set) => {
                self.form = Some(EditorForm::Delete(DeleteForm { set, failure: None }))
            }
            EditorStart::New => self.switch(new_set()),
            EditorStart::Open => self.form = Some(EditorForm::Open(OpenForm::default())),
            EditorStart::Import(path) => {
                self.form = Some(EditorForm::Import(Box::new(ImportForm::of_file(path))))
            }
            EditorStart::With(set) => self.switch(SetDocument::of(set)),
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
        self.hand_over();
        self.kept.poll(ctx);
    }

    fn hand_over(&mut self) {
        let revision = Some(self.document.revision());
        if self.handed_over != revision && (self.key.is_some() || !self.document.is_blank()) {
            self.handed_over = revision;
            let key = self.key.get_or_insert_with(|| self.kept.new_key());
            self.kept.keep(key, &self.document);
        }
    }

    fn front(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        settings: &Settings,
    ) -> Option<EditorAction> {
        let Some(form) = &mut self.form else {
            let saving = Saving::of(&self.kept, self.key.as_ref());
            return self.overview.ui(ui, top, body, &mut self.document, &saving, settings);
        };
        // A preview has a heading of its own.
        let is_leaving =
            form.title(&self.document).is_some_and(|title| bar::heading(ui, top, title));
        let leaving = is_leaving.then_some(EditorAction::Close);
        leaving.or(match form {
            EditorForm::Sources => sources::page(ui, body, &mut self.document),
            EditorForm::Drill(drill) => drill.ui(ui, body),
            EditorForm::Library(picker) => picker.ui(ui, body),
            EditorForm::Compose(composer) => composer.ui(ui, body, self.document.kind(), settings),
            EditorForm::Paste(typed) => sources::paste(ui, body, typed),
            EditorForm::Import(import) => import.ui(ui, body),
            EditorForm::Preview(preview) => preview.ui(ui, top, body, settings),
            EditorForm::Open(open) => open.ui(ui, body),
            EditorForm::Save(save) => save.ui(ui, body, &self.document),
            EditorForm::Print(print) => print.ui(ui, body, &self.document),
            EditorForm::Delete(delete) => delete.ui(ui, body),
            EditorForm::Unopened(why) => files::unopened(ui, body, why),
        })
    }

    /// Hand-ins go to a report, a set is opened, and any other file is imported.
    fn dropped_file(&self, ui: &Ui) -> Option<EditorAction> {
        let is_welcome =
            matches!(self.form, None | Some(EditorForm::Sources | EditorForm::Import(_)));
        let paths = is_welcome.then(|| take_dropped(ui.ctx()))?;
        let files = &platform(ui.ctx()).files;
        let is_json = |path: &PathBuf| path.extension().is_some_and(|it| it == "json");
        if paths.iter().any(|path| files.is_folder(path) || is_json(path)) {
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
            (EditorAction::Show(EditorForm::Compose(new)), _) => {
                let earlier =
                    self.unfinished.take_if(|it| it.new_step_kind() == new.new_step_kind());
                self.form = Some(EditorForm::Compose(earlier.unwrap_or(new)));
            }
            (EditorAction::Close, Some(EditorForm::Compose(left)))
                if left.new_step_kind().is_some() =>
            {
                self.unfinished = Some(left);
            }
            (EditorAction::Show(form), _) => self.form = Some(form),
            (EditorAction::Add(title, drafts), _) => {
                let Added { count, repeats } = self.document.add(&title, drafts);
                self.overview
                    .tell(&self.document, say!("set-added", count = count, repeats = repeats));
            }
            (EditorAction::Replace(index, draft), _) => self.document.replace(index, draft),
            (EditorAction::Switch(other), _) => self.switch(*other),
            (EditorAction::SavedCopy(path), _) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                self.document.set_file(path);
                self.overview.tell(&self.document, say!("set-saved-as", name = name));
            }
            (EditorAction::Delete, Some(EditorForm::Delete(form))) => return self.delete(form),
            // These were opened from the Teach tab, and the set behind them is another one.
            (EditorAction::Close, Some(EditorForm::Delete(_) | EditorForm::Unopened(_))) => {
                return Some(Nav::Back);
            }
            (EditorAction::Close | EditorAction::Delete | EditorAction::Go(_), _) => {}
        }
        None
    }

    fn delete(&mut self, form: DeleteForm) -> Option<Nav> {
        if let Err(cause) = self.kept.delete(&form.set.key) {
            self.form =
                Some(EditorForm::Delete(DeleteForm { failure: Some(cause.text()), ..form }));
            return None;
        }
        if self.key == Some(form.set.key) {
            self.adopt(new_set(), None);
        }
        Some(Nav::Back)
    }

    /// The set that is open already keeps its history.
    fn reopen(&mut self, key: SetKey) {
        if self.key.as_ref() != Some(&key) {
            self.hand_over();
            match self.kept.open(&key) {
                Ok(document) => self.adopt(document, Some(key)),
                Err(why) => self.form = Some(EditorForm::Unopened(why.text())),
            }
        }
    }

    /// A set that is kept already, word for word, is not kept twice.
    fn switch(&mut self, other: SetDocument) {
        self.hand_over();
        let key = (!other.is_blank()).then(|| self.kept.find(&other.as_typed())).flatten();
        self.adopt(other, key);
    }

    fn adopt(&mut self, other: SetDocument, key: Option<SetKey>) {
        self.handed_over = key.is_some().then(|| other.revision());
        (self.document, self.key, self.overview) = (other, key, EditorOverview::default());
    }
}

impl Drop for SetEditor {
    fn drop(&mut self) {
        self.hand_over();
    }
}

impl EditorForm {
    fn title(&self, document: &SetDocument) -> Option<Text> {
        Some(match self {
            Self::Sources => say!("set-add", lesson = document.kind().is_lesson()),
            Self::Drill(_) => say!("source-drill"),
            Self::Library(picker) => picker.title(),
            Self::Compose(composer) => composer.title(),
            Self::Paste(_) => say!("source-paste"),
            Self::Import(_) => say!("source-import"),
            Self::Preview(_) => return None,
            Self::Open(_) | Self::Unopened(_) => say!("teach-open"),
            Self::Save(_) => say!("save-title"),
            Self::Print(_) => say!("print-title"),
            Self::Delete(_) => say!("own-set-delete.title"),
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
