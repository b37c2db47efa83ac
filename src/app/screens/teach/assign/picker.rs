//! Choosing a whole lesson or set, to assign or to project.

use egui::{Rect, Ui};

use crate::app::job::Job;
use crate::app::language::locale;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::screens::teach::go;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::{
    Button, Field, FileChooser, Icon, Tile, bar, choose_one, layout, notice, text, tiles,
};
use crate::classroom::Slides;
use crate::content::generate::Drill;
use crate::content::{BuiltInSet, Course, Lesson, Library, SetDraft, placement};
use crate::explain::{Text, Tone, id, say};
use crate::link::TeachRoute;
use crate::store::Identified;

#[derive(Clone, Copy, PartialEq)]
enum PartSource {
    Own,
    Sets,
    Lessons,
    File,
}

pub(super) struct PartPicker {
    own: Vec<SetDraft>,
    source: PartSource,
    search: String,
    drill: Option<Drill>,
    chooser: FileChooser,
    opening: Job<Identified>,
    failure: Option<Text>,
}

impl PartPicker {
    /// `own` are the teacher's own sets.
    pub(super) fn new(own: Vec<SetDraft>) -> Self {
        let (search, drill, opening, failure) = Default::default();
        let source = if own.is_empty() { PartSource::Sets } else { PartSource::Own };
        Self { own, source, search, drill, chooser: FileChooser::open(&["toml"]), opening, failure }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui) -> Option<SetDraft> {
        let sources = [
            (PartSource::Own, id!("teach-sets")),
            (PartSource::Sets, id!("assign-sets")),
            (PartSource::Lessons, id!("assign-lessons")),
            (PartSource::File, id!("assign-file")),
        ];
        let sources = sources.into_iter().skip(usize::from(self.own.is_empty()));
        choose_one(ui, &mut self.source, sources.map(|(source, label)| (source, say!(label))));
        ui.add_space(SMALL_GAP);
        match self.source {
            PartSource::Own => {
                let about = |set: &SetDraft| {
                    say!("assign-part", steps = set.steps.len(), puzzles = set.puzzles.len())
                };
                tiles(
                    ui,
                    self.own
                        .iter()
                        .map(|set| (Tile::new(&set.title, about(set)).icon(Icon::Edit), set)),
                )
                .cloned()
            }
            PartSource::Sets => self.sets_ui(ui),
            PartSource::Lessons => self.lessons_ui(ui),
            PartSource::File => self.file_ui(ui),
        }
    }

    fn sets_ui(&mut self, ui: &mut Ui) -> Option<SetDraft> {
        let Some(drill) = self.drill else {
            let drills = Drill::MAIN.into_iter().chain(Library::PATTERNS.map(Drill::Pattern));
            self.drill =
                tiles(ui, drills.map(|drill| (Tile::new(drill.title(), drill.summary()), drill)));
            self.drill.inspect(|_| {
                ui.scroll_to_rect(ui.min_rect().with_max_y(ui.min_rect().top()), None)
            });
            return None;
        };
        if Button::quiet(say!("assign-all-themes")).icon(Icon::Back).pressed(ui) {
            self.drill = None;
        }
        let sets = Library::sets().iter().filter(|set| set.drill == drill);
        let chosen = tiles(ui, sets.map(|set| (Tile::new(set.label(), drill.title()), set)));
        chosen.and_then(BuiltInSet::open).map(|set| SetDraft::of(&set))
    }

    fn lessons_ui(&mut self, ui: &mut Ui) -> Option<SetDraft> {
        Field::new(&mut self.search, say!("assign-search"))
            .catching_typing()
            .show(ui, ui.available_width());
        let locale = locale(ui);
        let wanted = self.search.trim().to_lowercase();
        let test = placement::test();
        let all: Vec<_> = test.iter().chain(Course::built_in().lessons()).collect();
        let found = all.into_iter().filter(|lesson| {
            [&lesson.title, &lesson.summary]
                .iter()
                .any(|words| locale.render(words).to_lowercase().contains(&wanted))
        });
        if found.clone().next().is_none() {
            text::muted(ui, say!("assign-search.none"));
        }
        let tile = |lesson: &Lesson| Tile {
            piece: lesson.icon,
            ..Tile::new(lesson.title.clone(), lesson.summary.clone())
        };
        tiles(ui, found.map(|lesson| (tile(lesson), lesson))).map(|lesson| SetDraft::of(lesson))
    }

    fn file_ui(&mut self, ui: &mut Ui) -> Option<SetDraft> {
        if let Some(chosen) = self.chooser.ui(ui) {
            self.opening.start(ui.ctx(), move || chosen.read().identify());
        }
        match self.opening.finished() {
            Some(Identified::Lesson(lesson)) => return Some(SetDraft::of(&lesson)),
            Some(Identified::Faulty(why)) => self.failure = Some(why),
            Some(_) => self.failure = Some(say!("assign-not-a-set")),
            None => {}
        }
        if let Some(why) = &self.failure {
            notice(ui, Tone::Refused, say!("faults-title"), |ui| {
                drop(text::plain(ui, why, TextScale::Body))
            });
        }
        None
    }
}

pub(in crate::app) struct PickToProject(PartPicker);

impl PickToProject {
    pub(in crate::app::screens::teach) fn new(own: Vec<SetDraft>) -> Self {
        Self(PartPicker::new(own))
    }

    pub(in crate::app::screens::teach) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
    ) -> Option<Nav> {
        let leaving = bar::heading(ui, top, say!("teach-project")).then_some(Nav::Back);
        let slides =
            |it: SetDraft| Slides::of_exercises(it.heading(), [it.steps, it.puzzles].concat());
        leaving.or(layout::page(ui, body, NARROW_PAGE, |ui| self.0.ui(ui))
            .map(slides)
            .map(TeachRoute::Project)
            .map(go))
    }
}
