//! The assignments on this computer, and the ways to open another.

use std::sync::Arc;

use egui::{Rect, Ui};

use crate::app::context::store;
use crate::app::job::Job;
use crate::app::language;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::{
    Badge, Field, FileChooser, Tile, bar, field_with_button, layout, notice, paste_button,
    pasted_text, text, tiles,
};
use crate::classroom::Work;
use crate::explain::{Text, Tone, say};
use crate::link::Link;
use crate::progress::{Recorder, Writer};
use crate::store::{Identified, KeptWork, Unidentified};

pub(in crate::app) struct AssignmentsScreen {
    kept: KeptWork,
    loading: Job<KeptWork>,
    code: String,
    chooser: FileChooser,
    /// The learner's log, and its length, when `kept` was read.
    log_then: Option<(Writer, usize)>,
    opening: Job<Vec<Identified>>,
    failure: Option<Text>,
}

impl AssignmentsScreen {
    pub(in crate::app) fn new() -> Self {
        let (kept, loading, code, log_then, opening, failure) = Default::default();
        let chooser = FileChooser::open(&["toml", "txt"]);
        Self { kept, loading, code, chooser, log_then, opening, failure }
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        learner: &mut ActiveLearner,
    ) -> Option<Nav> {
        let log = learner.profile.log();
        let log_now = Some((log.writer(), log.lines().len()));
        if std::mem::replace(&mut self.log_then, log_now) != log_now {
            let (store, open) = (store(ui.ctx()), learner.assigned_actions());
            self.loading.start(ui.ctx(), move || store.kept_work(open));
        }
        let leaving = bar::heading(ui, top, say!("assignments-title")).then_some(Nav::Back);
        self.kept = self.loading.finished().unwrap_or(std::mem::take(&mut self.kept));
        let opened = self.opening.finished().and_then(|mut found| self.take(found.pop()?));
        let resumed = layout::page(ui, body, NARROW_PAGE, |ui| {
            let resumed = self.works_ui(ui, learner);
            self.opening_ui(ui);
            resumed
        });
        leaving.or(opened.or(resumed).map(Nav::Go))
    }

    fn take(&mut self, found: Identified) -> Option<Link> {
        self.failure = Some(match found {
            Identified::Assignment(assignment) => {
                (self.code, self.failure) = (String::new(), None);
                return Some(Link::Assignment(assignment));
            }
            Identified::Lesson(lesson) => return Some(Link::OwnLesson(lesson)),
            Identified::Faulty(why) => why,
            Identified::HandIns => say!("assignments-is-hand-in"),
            _ => say!("assignments-is-other"),
        });
        None
    }

    fn works_ui(&self, ui: &mut Ui, learner: &mut ActiveLearner) -> Option<Link> {
        for unreadable in &self.kept.unreadable {
            text::muted(ui, unreadable);
        }
        if self.kept.works.is_empty() {
            return None;
        }
        text::plain(ui, say!("assignments-started"), TextScale::Heading);
        let tile = |work: &Work| {
            let (title, name) =
                (work.assignment().spec().heading(), work.hand_in().name.to_string());
            let badge = Badge::Steps(work.finished(), work.total());
            Tile { badge, ..Tile::new(name, title.clone()) }
        };
        let resumed = tiles(ui, self.kept.works.iter().map(|work| (tile(work), work)));
        ui.add_space(SMALL_GAP);
        let work = resumed?;
        learner.switch_to(&work.hand_in().name);
        Some(Link::Work(Arc::clone(work.assignment()), work.hand_in().pupil))
    }

    fn opening_ui(&mut self, ui: &mut Ui) {
        text::plain(ui, say!("assignments-by-code"), TextScale::Heading);
        let field = Field::new(&mut self.code, say!("assignments-code-field"));
        let typed = field_with_button(ui, field, say!("assignments-open-code"));
        paste_button(ui);
        if let Some(code) = typed.or_else(|| pasted_text(ui)) {
            let name = language::words(ui, say!("assignments-code"));
            self.opening.request(ui.ctx(), || vec![Unidentified::Text { name, text: code }]);
        }
        if let Some(why) = &self.failure {
            notice(ui, Tone::Refused, say!("assignments-failed"), |ui| {
                drop(text::plain(ui, why, TextScale::Body))
            });
        }
        ui.add_space(SMALL_GAP);
        text::plain(ui, say!("assignments-by-file"), TextScale::Heading);
        if let Some(chosen) = self.chooser.ui(ui) {
            self.opening.request(ui.ctx(), move || vec![chosen.read()]);
        }
    }
}
