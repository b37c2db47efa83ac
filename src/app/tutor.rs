//! The whole tutor as one egui widget: the tabs, and the pages stacked in front of them.

use egui::{Context, Rect, ThemePreference, Ui, UiBuilder};

use super::job::Job;
use super::learner::Learner;
use super::nav::{Nav, Tab};
use super::opening::{self, Opened};
use super::screens::{
    self, BoardScreen, DrillScreen, Duty, EditorStart, FaultsScreen, HomeworkScreen, LessonScreen,
    Office, OfficePage, PlayScreen, ProgressScreen, RoundScreen, RuleScreen, RulesScreen, Shelf,
};
use super::theme::{self, Palette};
use super::widgets::{bar, pasted_text, take_dropped};
use crate::classroom::has_hand_in_code;
use crate::content::reference;
use crate::explain::say;
use crate::play::Request;
use crate::progress::training::Plan;
use crate::store::{Errand, Start, Theme};

/// Following links round and round must not pile pages up for ever.
const MOST_PAGES: usize = 20;

enum Page {
    Lesson(Box<LessonScreen>),
    Rule(Box<RuleScreen>),
    Drill(DrillScreen),
    Round(Box<RoundScreen>),
    Statistics,
    Board(Box<BoardScreen>),
    Faults(FaultsScreen),
    Office(OfficePage),
    Shelf(Box<Shelf>),
    Homework(HomeworkScreen),
}

pub(super) struct Tutor {
    learner: Learner,
    tab: Tab,
    pages: Vec<Page>,
    play: PlayScreen,
    board: BoardScreen,
    rules: RulesScreen,
    progress: ProgressScreen,
    office: Office,
    opening: Job<Opened>,
}

impl Tutor {
    pub(super) fn new(ctx: &Context, learner: Learner, start: Option<Start>) -> Self {
        theme::install(ctx);
        let mut tutor = Self {
            office: Office::new(&learner),
            learner,
            tab: Tab::Learn,
            pages: Vec::new(),
            play: PlayScreen::default(),
            board: BoardScreen::default(),
            rules: RulesScreen::default(),
            progress: ProgressScreen::default(),
            opening: Job::default(),
        };
        match start {
            Some(Start::Lesson(lesson)) => tutor.go(ctx, Nav::Lesson(lesson)),
            Some(Start::Assignment(assignment)) => tutor.go(ctx, Nav::Homework(assignment)),
            None => {}
        }
        tutor
    }

    pub(super) fn ui(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        ctx.set_theme(match self.learner.settings().theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        if ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.learner.refresh();
        }
        self.notice_pasted_hand_ins(ui);

        let whole = ui.max_rect();
        ui.painter().rect_filled(whole, 0, Palette::of(ui).background);
        let (top, body) = whole.split_top_bottom_at_y(whole.top() + bar::height(whole));
        // Each page keeps its own scroll position and focus.
        let place = UiBuilder::new().id_salt((self.tab.name(), self.pages.len())).max_rect(whole);
        let player = self.learner.name().clone();
        let nav = ui.scope_builder(place, |ui| self.front(ui, top, body)).inner;
        // The screen in front has had the first pick.
        self.take_dropped_file(&ctx);
        self.office.tidy(&ctx);
        if player != *self.learner.name() {
            self.play = PlayScreen::default();
        }
        if let Some(warning) = self.learner.warning()
            && bar::warning(&ctx, whole, &warning)
        {
            self.learner.dismiss(warning);
        }
        if let Some(nav) = nav {
            self.go(&ctx, nav);
            ctx.request_repaint();
        }
    }

    fn front(&mut self, ui: &mut Ui, top: Rect, body: Rect) -> Option<Nav> {
        let learner = &mut self.learner;
        match self.pages.last_mut() {
            Some(Page::Lesson(lesson)) => lesson.ui(ui, top, body, learner),
            Some(Page::Rule(rule)) => rule.ui(ui, top, body, learner),
            Some(Page::Drill(drill)) => drill.ui(ui, top, body, learner),
            Some(Page::Round(round)) => round.ui(ui, top, body, learner),
            Some(Page::Statistics) => screens::statistics(ui, top, body, learner),
            Some(Page::Board(board)) => {
                let is_leaving = bar::heading(ui, top, &say!("explore-title"), None);
                let asked = board.ui(ui, body, learner);
                is_leaving.then(|| board.end_large_text(ui.ctx())).map(|()| Nav::Back).or(asked)
            }

            Some(Page::Shelf(shelf)) => shelf.ui(ui, top, body),
            Some(Page::Homework(homework)) => homework.ui(ui, top, body, learner),
            Some(Page::Faults(faults)) => faults.ui(ui, top, body),
            Some(Page::Office(page)) => self.office.page_ui(page, ui, (top, body), learner),
            None => {
                let chosen = bar::tabs(ui, top, self.tab, learner.name().as_str()).map(Nav::Tab);
                let asked = match self.tab {
                    Tab::Learn => screens::course(ui, body, learner),
                    Tab::Puzzles => screens::puzzles(ui, body, learner),
                    Tab::Play => self.play.ui(ui, body, learner),
                    Tab::Board => self.board.ui(ui, body, learner),
                    Tab::Rules => self.rules.ui(ui, body),
                    Tab::Progress => self.progress.ui(ui, body, learner),
                    Tab::Teach => self.office.tab_ui(ui, body),
                    Tab::Settings => screens::settings(ui, body, learner),
                };
                chosen.or(asked)
            }
        }
    }

    fn go(&mut self, ctx: &Context, nav: Nav) {
        match nav {
            Nav::Tab(tab) => {
                self.pages.clear();
                self.tab = tab;
                self.learner.refresh();
                if tab != Tab::Board {
                    self.board.end_large_text(ctx);
                }
            }
            Nav::Back => {
                self.pages.pop();
                if let Some(Page::Shelf(shelf)) = self.pages.last_mut() {
                    shelf.reload(ctx, &self.learner);
                }
            }
            Nav::Lesson(set) if set.is_set => self.go(ctx, Nav::Train(Plan::Set(set))),
            Nav::Lesson(lesson) => {
                let screen = LessonScreen::new(ctx, lesson, &mut self.learner);
                self.push(Page::Lesson(Box::new(screen)));
            }
            Nav::NextLesson(lesson) => {
                self.pages.pop();
                self.go(ctx, Nav::Lesson(lesson));
            }
            Nav::Drill(drill) => self.push(Page::Drill(DrillScreen::new(drill))),
            Nav::Train(plan) => {
                self.push(Page::Round(Box::new(RoundScreen::new(plan, &self.learner))))
            }
            Nav::TrainAgain(plan) => {
                self.pages.pop();
                self.go(ctx, Nav::Train(plan));
            }
            Nav::NextSet(set) => self.go(ctx, set.open().map_or(Nav::Back, Nav::NextLesson)),
            Nav::Shelf => self.push(Page::Shelf(Box::new(Shelf::new(ctx, &self.learner)))),
            Nav::Homework(assignment) => {
                self.push(Page::Homework(HomeworkScreen::opening(ctx, assignment, &self.learner)));
            }
            Nav::Resume(work) => {
                self.push(Page::Homework(HomeworkScreen::resuming(ctx, *work, &self.learner)));
            }
            Nav::Statistics => self.push(Page::Statistics),
            Nav::Explore(game, view) => {
                self.push(Page::Board(Box::new(BoardScreen::showing(ctx, game, view))));
            }
            Nav::Rule(topic, lesson) => {
                if let Some(entry) = reference::entry(topic) {
                    self.push(Page::Rule(Box::new(RuleScreen::new(ctx, entry, lesson))));
                }
            }
            Nav::Teach(duty) => {
                let page = self.office.open(ctx, duty, &self.learner);
                if matches!(page, OfficePage::Editor) {
                    self.pages.retain(|page| !matches!(page, Page::Office(OfficePage::Editor)));
                }
                self.push(Page::Office(page));
            }
            Nav::Examine(game, shown) => {
                self.board.request(ctx, Request::Load(game, shown));
                self.go(ctx, Nav::Tab(Tab::Board));
            }
        }
    }

    fn push(&mut self, page: Page) {
        if self.pages.len() == MOST_PAGES {
            self.pages.remove(1);
        }
        self.pages.push(page);
    }

    /// Opens a report in time for it to take the codes, except on a pupil's own pages.
    fn notice_pasted_hand_ins(&mut self, ui: &Ui) {
        if !matches!(
            self.pages.last(),
            Some(Page::Office(OfficePage::Report(_)) | Page::Shelf(_) | Page::Homework(_))
        ) && pasted_text(ui).is_some_and(|text| has_hand_in_code(&text))
        {
            self.go(ui.ctx(), Nav::Teach(Duty::Report(None)));
        }
    }

    fn take_dropped_file(&mut self, ctx: &Context) {
        let paths = take_dropped(ctx);
        if !paths.is_empty() {
            self.opening.start(ctx, || opening::open_dropped(paths));
        }
        let opened = self.opening.finished();
        if opened.is_some() {
            ctx.request_repaint();
        }
        match opened {
            Some(Opened::Lesson(lesson)) => self.go(ctx, Nav::Lesson(lesson)),
            Some(Opened::Assignment(assignment)) => self.go(ctx, Nav::Homework(assignment)),
            Some(Opened::Game(text)) => {
                self.board.request(ctx, Request::Paste(text));
                self.go(ctx, Nav::Tab(Tab::Board));
            }
            Some(Opened::Profile(path)) => {
                self.progress.import(&path, &mut self.learner);
                self.go(ctx, Nav::Tab(Tab::Progress));
            }
            Some(Opened::Puzzles(path)) => {
                self.go(ctx, Nav::Teach(Duty::Edit(EditorStart::Import(path))))
            }
            Some(Opened::HandIns(paths)) => {
                self.go(ctx, Nav::Teach(Duty::Report(Some(Errand::Read(paths)))))
            }
            Some(Opened::Faulty(name, report)) => {
                self.push(Page::Faults(FaultsScreen { name, report }))
            }
            None => {}
        }
    }
}

/// What the tests need to know that the accessibility tree does not say.
#[cfg(test)]
impl Tutor {
    pub(super) fn learner(&self) -> &Learner {
        &self.learner
    }

    pub(super) fn exercise(&self) -> Option<&screens::ExercisePane> {
        match self.pages.last()? {
            Page::Lesson(lesson) => Some(lesson.pane()),
            Page::Rule(rule) => Some(rule.pane()),
            Page::Office(OfficePage::Editor) => self.office.previewed(),
            Page::Round(round) => round.pane(),
            _ => None,
        }
    }

    pub(super) fn run(&self) -> Option<&crate::exercise::Run> {
        match self.pages.last()? {
            Page::Homework(homework) => homework.run(),
            _ => self.exercise().map(screens::ExercisePane::run),
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        let tab_is_busy = (self.tab == Tab::Play && self.play.is_busy())
            || (self.tab == Tab::Board && self.board.is_busy());
        let page_is_busy = match self.pages.last() {
            Some(Page::Round(round)) => round.is_waiting(),
            Some(Page::Board(board)) => board.is_busy(),

            Some(Page::Shelf(shelf)) => shelf.is_busy(),
            Some(Page::Homework(homework)) => homework.is_busy(),
            Some(Page::Office(page)) => self.office.is_busy_on(page),
            _ => false,
        };
        self.opening.is_running()
            || page_is_busy
            || self
                .exercise()
                .map_or(self.pages.is_empty() && tab_is_busy, screens::ExercisePane::is_busy)
    }
}
