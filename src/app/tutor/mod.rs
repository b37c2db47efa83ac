//! The whole tutor as one egui widget: the tabs, and the pages stacked in front of them.

mod arrivals;
mod links;
mod navigation;
#[cfg(test)]
mod probes;

use egui::{Context, Rect, ThemePreference, Ui, UiBuilder};

use self::arrivals::DroppedFiles;
use super::class_connection::ClassConnection;
use super::learner::ActiveLearner;
use super::nav::Nav;
use super::screens::{
    self, AssignmentIntro, AssignmentsScreen, BoardScreen, CertificateScreen, ClassHome,
    CourseScreen, DrillScreen, GameScreen, GamesScreen, JoinForm, LanguageScreen, PastGameScreen,
    PlayScreen, ProgressScreen, ReviewListScreen, ReviewScreen, RulesScreen, SessionScreen,
};
#[cfg(teacher)]
use super::screens::{TeachPage, TeachTab};
use super::theme::Palette;
use super::widgets::{Button, Icon, bar, focus};
use super::{appearance, audio, context, language};
use crate::explain::{Text, say};
use crate::link::{Link, Tab};
use crate::platform::{Overwrite, Platform};
use crate::progress::Recorder;
use crate::store::Theme;

enum Page {
    Session(Box<SessionScreen>),
    Game(Box<GameScreen>),
    Games(Box<GamesScreen>),
    PastGame(PastGameScreen),
    Review(Box<ReviewScreen>),
    ReviewList(Box<ReviewListScreen>),
    Drill(DrillScreen),
    Statistics,
    Languages(LanguageScreen),
    Certificate(Box<CertificateScreen>),
    Board(Box<BoardScreen>),
    Faults(String, Text),
    BrokenLink(Text),
    Assignments(Box<AssignmentsScreen>),
    Intro(Box<AssignmentIntro>),
    Join(Box<JoinForm>),
    ClassHome(Box<ClassHome>),
    #[cfg(teacher)]
    Teach(TeachPage),
}

struct OpenPage {
    page: Page,
    /// What opens it again, if it has an address.
    link: Option<Link>,
}

impl OpenPage {
    /// The address of a game follows its moves.
    fn link_now(&self) -> Option<Link> {
        if let Page::Game(game) = &self.page { game.link() } else { self.link.clone() }
    }
}

pub(super) struct Tutor {
    learner: ActiveLearner,
    tab: Tab,
    pages: Vec<OpenPage>,
    course: CourseScreen,
    play: PlayScreen,
    board: BoardScreen,
    rules: RulesScreen,
    progress: ProgressScreen,
    #[cfg(teacher)]
    teach_tab: TeachTab,
    /// None, unless the page came from a class server.
    class: Option<ClassConnection>,
    dropped: DroppedFiles,
}

impl Tutor {
    /// The [theme](super::theme::install) must have been installed in an earlier frame, or before the first.
    pub(super) fn new(
        ctx: &Context,
        platform: Platform,
        learner: ActiveLearner,
        start: Option<Link>,
    ) -> Self {
        context::install(ctx, platform.clone());
        let mut tutor = Self {
            learner,
            tab: Tab::Learn,
            pages: Vec::new(),
            course: CourseScreen::default(),
            play: PlayScreen::default(),
            board: BoardScreen::default(),
            rules: RulesScreen::default(),
            progress: ProgressScreen::default(),
            #[cfg(teacher)]
            teach_tab: TeachTab::new(ctx),
            class: platform.class_server.map(|_| ClassConnection::default()),
            dropped: DroppedFiles::default(),
        };
        if let Some(connection) = &mut tutor.class {
            connection.send_earlier_work(ctx, &tutor.learner);
        }
        if let Some(link) = start {
            tutor.follow(ctx, link);
        }
        tutor
    }

    /// With all that could not be saved, for a tutor on another canvas to go on with.
    #[cfg(web)]
    pub(super) fn into_learner(self) -> ActiveLearner {
        self.learner
    }

    pub(super) fn ui(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        context::pool(&ctx).begin_frame();
        ctx.set_theme(match self.learner.settings().theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        if !language::follow_settings(&ctx, self.learner.settings()) {
            return;
        }
        appearance::follow_settings(&ctx, &mut self.learner);
        if ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.learner.refresh();
        }
        #[cfg(teacher)]
        self.notice_pasted_hand_ins(ui);

        let whole = ui.max_rect();
        ui.painter().rect_filled(whole, 0, Palette::of(ui).background);
        let (top, body) = whole.split_top_bottom_at_y(whole.top() + bar::height(whole));
        // Each page keeps its own scroll position and focus.
        let place = UiBuilder::new().id_salt((self.tab.name(), self.pages.len())).max_rect(whole);
        let opened_as = self.learner.profile.log().writer();
        let nav = ui.scope_builder(place, |ui| self.front(ui, top, body)).inner;
        // The screen in front has had the first pick.
        self.take_dropped_files(&ctx);
        #[cfg(teacher)]
        self.teach_tab.tidy(&ctx);
        self.poll_network(&ctx);
        self.learner.move_on_if_deleted();
        if opened_as != self.learner.profile.log().writer() {
            ctx.request_repaint();
            self.forget_last_learner();
        }
        self.warn(&ctx, whole);
        focus::keep(&ctx);
        if let Some(nav) = nav {
            self.go(&ctx, nav);
            ctx.request_repaint();
        }
        audio::speak(&ctx);
    }

    /// Sends a class its work. This goes on while a browser hides the page, and draws no frames.
    pub(super) fn poll_network(&mut self, ctx: &Context) {
        if let Some(connection) = &mut self.class {
            connection.poll_network(ctx, &mut self.learner);
        }
    }

    /// What one learner had open must not take the next one's answers.
    fn forget_last_learner(&mut self) {
        self.play = PlayScreen::default();
        self.pages.retain(|open| {
            !matches!(
                open.page,
                Page::Session(_) | Page::Game(_) | Page::Review(_) | Page::ClassHome(_)
            )
        });
    }

    fn front(&mut self, ui: &mut Ui, top: Rect, body: Rect) -> Option<Nav> {
        let (learner, connection) = (&mut self.learner, self.class.as_mut());
        let Some(OpenPage { page, .. }) = self.pages.last_mut() else {
            let chosen = bar::tabs(ui, top, self.tab, &learner.name_tag());
            let asked = match self.tab {
                Tab::Learn => self.course.ui(ui, body, learner, connection.is_some()),
                Tab::Puzzles => screens::puzzles(ui, body, learner),
                Tab::Play => self.play.ui(ui, body, learner),
                Tab::Board => self.board.ui(ui, body, learner),
                Tab::Rules => self.rules.ui(ui, body),
                Tab::Progress => self.progress.ui(ui, body, learner),
                #[cfg(teacher)]
                Tab::Teach => self.teach_tab.tab_ui(ui, body),
                #[cfg(not(teacher))]
                Tab::Teach => screens::teach_elsewhere(ui, body),
                Tab::Settings => screens::settings(ui, body, learner),
            };
            return chosen.map(|tab| Nav::Go(Link::Tab(tab))).or(asked);
        };
        match page {
            Page::Session(session) => session.ui(ui, top, body, learner, connection),
            Page::Game(game) => game.page_ui(ui, top, body, learner),
            Page::Games(games) => games.ui(ui, top, body, learner),
            Page::PastGame(game) => game.ui(ui, top, body, learner),
            Page::Review(review) => review.ui(ui, top, body, learner),
            Page::ReviewList(list) => list.ui(ui, top, body, learner),
            Page::Drill(drill) => drill.ui(ui, top, body, learner),
            Page::Languages(screen) => screen.ui(ui, top, body, learner),
            Page::Statistics => screens::statistics(ui, top, body, learner),
            Page::Certificate(certificate) => certificate.ui(ui, top, body, learner),
            Page::Board(board) => {
                let is_leaving = bar::heading(ui, top, say!("explore-title"));
                let asked = board.ui(ui, body, learner);
                is_leaving.then(|| board.end_large_text(ui.ctx())).map(|()| Nav::Back).or(asked)
            }
            Page::Faults(name, report) => screens::faults(ui, top, body, name, report),
            Page::BrokenLink(why) => screens::broken_link(ui, top, body, why),
            Page::Assignments(assignments) => assignments.ui(ui, top, body, learner),
            Page::Intro(intro) => intro.ui(ui, top, body, learner),
            Page::Join(form) => form.ui(ui, top, body, learner),
            Page::ClassHome(home) => home.ui(ui, top, body, learner, connection?),
            #[cfg(teacher)]
            Page::Teach(page) => self.teach_tab.page_ui(page, ui, (top, body), learner),
        }
    }

    fn warn(&mut self, ctx: &Context, window: Rect) {
        let Some(warning) = self.learner.warning() else {
            if audio::was_asked_in_vain(ctx)
                && bar::warning(ctx, window, say!("voice-missing"), &audio::voice_advice(), |_| {})
            {
                audio::forget_request(ctx);
            }
            return;
        };
        // In a browser, an export needs no path and cannot fail.
        let download = |ui: &mut Ui| {
            if cfg!(web) && Button::secondary(say!("warning-export")).icon(Icon::Save).pressed(ui) {
                let (profile, files) = (&mut self.learner.profile, &context::platform(ctx).files);
                let _ = profile.export(&**files, profile.export_name().as_ref(), Overwrite::No);
            }
        };
        if bar::warning(ctx, window, say!("warning-title"), &warning, download) {
            self.learner.dismiss(warning);
        }
    }
}
