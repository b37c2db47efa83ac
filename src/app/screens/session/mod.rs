//! The one screen of a learner at work: a lesson, a test, a set, training, an assignment or a rule.

mod briefing;
mod controls;
mod exercise;
mod hand_in;
mod result;
mod toolbar;

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Rect, Ui};

use self::exercise::{ExercisePane, ExerciseView};
use self::hand_in::HandInPage;
use self::result::ResultPage;
use self::toolbar::ToolbarAction;
use super::NARROW_PAGE;
use crate::app::audio;
use crate::app::class_connection::ClassConnection;
use crate::app::job::Job;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::widgets::bar::NameTag;
use crate::app::widgets::layout::{self, BoardLayout};
use crate::app::widgets::{Button, Icon, bar, focus, notice, tap_guard, text, upload_status};
use crate::classroom::live::UploadStatus;
use crate::content::Course;
use crate::exercise::{Controls, Input};
use crate::explain::{Tone, say};
use crate::link::Link;
use crate::progress::{Event, Recorder, StoredPuzzle};
use crate::search::Seed;
use crate::session::{Arrival, Command, RunReply, Session, SessionPlan, Steps, Tool};
use crate::store::Settings;

const CLOCK_TICK: Duration = Duration::from_millis(250);

pub(in crate::app) struct SessionScreen {
    session: Session,
    run_job: Job<RunReply>,
    puzzle_job: Job<Option<Arc<StoredPuzzle>>>,
    view: ExerciseView,
    /// The [revision](Session::revision) of what follows, which takes a pass over a whole set.
    revision: Option<(usize, u64)>,
    steps: Option<Steps>,
    last_page: Option<LastPage>,
    /// Whether the learner is being told what the free board would cost.
    is_warning: bool,
}

enum LastPage {
    Result(ResultPage),
    HandIn(HandInPage),
}

/// Whose session it is.
pub(super) struct SessionOwner<'a> {
    pub recorder: &'a mut dyn Recorder,
    pub settings: &'a Settings,
    pub who: NameTag,
    /// How the work stands, if it is for a live class.
    pub upload: Option<UploadStatus>,
}

/// What a page of a session asks for.
enum SessionAction {
    Command(Command),
    Go(Nav),
}

impl SessionScreen {
    pub(in crate::app) fn open(
        plan: SessionPlan,
        arrival: Arrival,
        recorder: &mut dyn Recorder,
    ) -> Self {
        let session = Session::open(plan, arrival, Seed(fastrand::u64(..)), recorder);
        let (run_job, puzzle_job, view, revision, steps, last_page, is_warning) =
            Default::default();
        Self { session, run_job, puzzle_job, view, revision, steps, last_page, is_warning }
    }

    pub(in crate::app) fn leave(&mut self, recorder: &mut dyn Recorder) {
        self.session.leave(recorder);
    }

    #[cfg(test)]
    pub(in crate::app) fn session(&self) -> &Session {
        &self.session
    }

    #[cfg(test)]
    pub(in crate::app) fn board(&self) -> &crate::app::board::BoardView {
        &self.view.board
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        learner: &mut ActiveLearner,
        mut connection: Option<&mut ClassConnection>,
    ) -> Option<Nav> {
        let mut send = |session: &Session, learner: &ActiveLearner| {
            connection.as_mut()?.send(session.work()?.hand_in(), &learner.profile)
        };
        let (settings, who) = (&learner.settings().clone(), learner.name_tag());
        let upload = send(&self.session, learner);
        let nav = self.show(
            ui,
            top,
            body,
            SessionOwner { recorder: &mut learner.profile, settings, who, upload },
        );
        // This frame may have changed the work, and may be the page's last.
        send(&self.session, learner);
        nav
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        mut owner: SessionOwner<'_>,
    ) -> Option<Nav> {
        let ctx = ui.ctx().clone();
        self.advance(&ctx, owner.recorder);
        let (title, score) = (self.session.plan().title(), self.session.score(owner.recorder));
        if self.session.is_for_beginners() {
            audio::mark_for_beginners(&ctx);
        }
        // The line beside the board can scroll away, and this cannot.
        if matches!(owner.upload, Some(UploadStatus::Held(_) | UploadStatus::AtRisk)) {
            owner.who.name = say!("sending-held.mark", name = owner.who.name);
        }
        let from_bar = bar::session_heading(ui, top, title, &owner.who, score, self.steps.as_ref());
        let action = ui.push_id(self.session.is_finished(), |ui| self.page(ui, body, &owner)).inner;
        match action {
            _ if from_bar.is_some() => from_bar,
            Some(SessionAction::Go(nav)) => Some(nav),
            Some(SessionAction::Command(command)) => self.apply(&ctx, command, owner.recorder),
            None => None,
        }
    }

    /// Minds the clock and other windows, takes the replies that have come, and sends out requests.
    fn advance(&mut self, ctx: &Context, recorder: &mut dyn Recorder) {
        if self.session.catch_up(recorder) | self.session.mind_the_clock(recorder) {
            tap_guard::start_long(ctx);
        }
        if self.session.time_left(recorder).is_some() {
            ctx.request_repaint_after(CLOCK_TICK);
        }
        if let Some(posed) = self.puzzle_job.finished() {
            self.session.on_puzzle(posed);
        }
        if let Some(recipe) = self.session.take_recipe(recorder) {
            self.puzzle_job.request(ctx, || recipe);
        }
        self.send_request(ctx);
        if self.revision.map(|(_, page)| page) != Some(self.session.page_serial()) {
            self.view =
                ExerciseView::new(ctx, matches!(self.session.plan(), SessionPlan::Rule(..)));
            (self.is_warning, self.last_page) = (false, None);
            tap_guard::start(ctx);
            audio::hush(ctx);
        }
        if let Some(reply) = self.run_job.finished() {
            self.on_reply(ctx, reply, recorder);
        }
        if self.revision != Some(self.session.revision()) {
            self.revision = Some(self.session.revision());
            self.sum_up(recorder);
        }
    }

    fn send_request(&mut self, ctx: &Context) {
        if let Some(request) = self.session.take_request() {
            self.run_job.request(ctx, || request);
        }
    }

    fn on_reply(&mut self, ctx: &Context, reply: RunReply, recorder: &mut dyn Recorder) {
        if reply
            .event
            .as_ref()
            .is_some_and(|event| event.is_a_success() || *event == Event::SolutionShown)
        {
            focus::pass_on(ctx);
        }
        let is_opening = self.session.is_opening();
        self.session.on_reply(reply, recorder);
        if let Some(run) = self.session.run() {
            self.view.follow(run, is_opening);
            // Other choices may now be where the last one was.
            if !is_opening && matches!(run.controls(), Controls::Choices(_)) {
                tap_guard::start(ctx);
            }
        }
    }

    fn sum_up(&mut self, recorder: &dyn Recorder) {
        self.steps = self.session.steps(recorder.progress());
        self.last_page = match self.session.work() {
            _ if !self.session.is_finished() => None,
            Some(work) => Some(LastPage::HandIn(HandInPage::new(work))),
            None => {
                let before = match self.last_page.take() {
                    Some(LastPage::Result(page)) => Some(page),
                    _ => None,
                };
                let result = self.session.result(recorder.progress());
                result.map(|result| LastPage::Result(ResultPage::new(result, before)))
            }
        };
    }

    fn apply(
        &mut self,
        ctx: &Context,
        command: Command,
        recorder: &mut dyn Recorder,
    ) -> Option<Nav> {
        ctx.request_repaint();
        let is_exploring = command == Command::Use(Tool::Explore);
        if matches!(command, Command::Use(_) | Command::Answer(Input::Choose(_))) {
            tap_guard::start(ctx);
        }
        self.is_warning = false;
        let is_taken = self.session.apply(command, recorder);
        self.send_request(ctx);
        let run = self.session.run().filter(|_| is_taken && is_exploring)?;
        Some(Nav::Go(Link::Explore(run.game().clone(), run.exercise().view)))
    }

    fn page(&mut self, ui: &mut Ui, body: Rect, owner: &SessionOwner<'_>) -> Option<SessionAction> {
        match &mut self.last_page {
            Some(LastPage::Result(page)) => page.ui(ui, body),
            Some(LastPage::HandIn(page)) => {
                page.ui(ui, body, self.session.work()?, owner.upload.as_ref())
            }
            None if self.session.is_finished() => Some(SessionAction::Go(Nav::Back)),
            None => self.exercise_page(ui, body, owner),
        }
    }

    fn exercise_page(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        owner: &SessionOwner<'_>,
    ) -> Option<SessionAction> {
        let (session, stage) = (&self.session, BoardLayout::new(body));
        let Some(run) = session.run() else {
            focus::wait(ui.ctx());
            layout::page(ui, body, NARROW_PAGE, |ui| text::muted(ui, say!("round-waiting")));
            return None;
        };
        let (mut asked, mut lesson) = (None, None);
        let happened = ExercisePane { view: &mut self.view, session, run }.ui(
            ui,
            &stage,
            owner.settings,
            |ui| {
                let has_room = !stage.is_cramped() && !session.is_for_beginners();
                if let Some(credit) = session.credit().filter(|_| has_room) {
                    text::muted(ui, credit);
                }
                if let Some(upload) = &owner.upload {
                    upload_status::show_trouble(ui, upload);
                }
                asked = warn_of_exploring(ui, &mut self.is_warning);
            },
            |ui| lesson = further_reading(ui, session),
        );
        match stage.tools(ui, |ui| toolbar::show(ui, session, owner.recorder.progress())) {
            Some(ToolbarAction::Session(SessionAction::Command(Command::Use(Tool::Explore))))
                if session.exploring_costs_rating(owner.recorder.progress()) =>
            {
                self.is_warning = true;
                tap_guard::start(ui.ctx());
            }
            Some(ToolbarAction::Session(action)) => return Some(action),
            Some(ToolbarAction::Flip) => self.view.board.flip(),
            None => {}
        }
        let answer = happened.input.map(|input| SessionAction::Command(Command::Answer(input)));
        asked.or(lesson).or(answer).or(happened.nav.map(SessionAction::Go))
    }
}

/// The FIDE article of a rule, and the lesson that the page leads on to.
fn further_reading(ui: &mut Ui, session: &Session) -> Option<SessionAction> {
    if let SessionPlan::Rule(entry, _) = session.plan()
        && let Some(article) = entry.topic.article()
    {
        text::muted(ui, say!("rule-article", article = article));
    }
    let lesson = Course::built_in().lesson(session.lesson_to_read()?)?;
    let link = Button::quiet(say!("lesson-link", title = &lesson.title)).icon(Icon::Learn);
    link.pressed(ui).then(|| SessionAction::Go(Nav::Go(Link::Lesson(lesson.id.clone()))))
}

fn warn_of_exploring(ui: &mut Ui, is_warning: &mut bool) -> Option<SessionAction> {
    if !*is_warning {
        return None;
    }
    let mut goes_on = false;
    let card = notice(ui, Tone::Info, say!("explore-cost"), |ui| {
        ui.horizontal_wrapped(|ui| {
            goes_on = Button::secondary(say!("explore-cost.go")).pressed(ui);
            *is_warning = !Button::quiet(say!("explore-cost.stay")).pressed(ui);
        });
    });
    if !ui.clip_rect().contains_rect(card.rect) {
        card.scroll_to_me(None);
    }
    goes_on.then_some(SessionAction::Command(Command::Use(Tool::Explore)))
}
