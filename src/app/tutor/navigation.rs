//! Going where a screen has asked to go.

use egui::Context;

use super::{OpenPage, Page, Tutor};
use crate::app::audio;
use crate::app::context::store;
use crate::app::nav::Nav;
use crate::app::screens::{
    AssignmentIntro, AssignmentsScreen, BoardScreen, CertificateScreen, DrillScreen, GameScreen,
    GamesScreen, JoinForm, LanguageScreen, PastGameScreen, PlayScreen, ReviewListScreen,
    ReviewScreen, SessionScreen,
};
use crate::app::widgets::tap_guard;
use crate::content::{self, placement, reference};
use crate::explain::say;
use crate::link::{Link, Tab};
use crate::play::BoardRequest;
use crate::progress::WorkId;
use crate::search::Seed;
use crate::session::{Arrival, KeptMatch, SessionPlan};

/// Following links round and round must not pile pages up for ever.
const MAX_PAGES: usize = 20;

impl Tutor {
    pub(super) fn go(&mut self, ctx: &Context, nav: Nav) {
        audio::hush(ctx);
        if matches!(nav, Nav::Back | Nav::Replace(_)) {
            self.close_pages_from(ctx, self.pages.len().saturating_sub(1));
        }
        if let Nav::Go(link) | Nav::Replace(link) = nav {
            self.open(ctx, link);
        }
    }

    pub(super) fn open(&mut self, ctx: &Context, link: Link) {
        self.arrive_at(ctx, link, Arrival::Chosen);
    }

    pub(super) fn arrive_at(&mut self, ctx: &Context, link: Link, arrival: Arrival) {
        let link = match self.as_allowed(link) {
            Link::Work(assignment, pupil) => {
                Link::Work(store(ctx).keep_assignment(&assignment), pupil)
            }
            Link::Assignment(assignment) => {
                Link::Assignment(store(ctx).keep_assignment(&assignment))
            }
            link => link,
        };
        let address = match &link {
            // The pictures must not stay in the history of a shared device.
            Link::Card(card) => Some(Link::Class(Some(card.code.clone()))),
            _ => link.has_address().then(|| link.clone()),
        };
        let Some(page) = self.page_for(ctx, link, arrival) else { return };
        if self.pages.len() == MAX_PAGES {
            self.pages.remove(1);
        }
        self.pages.push(OpenPage { page, link: address });
        tap_guard::start(ctx);
    }

    /// Work and classes are only opened for their own learner. Anyone else is asked who they are.
    fn as_allowed(&self, link: Link) -> Link {
        let (profile, seat) = (&self.learner.profile, self.learner.seat());
        let class_of = |assignment, pupil| profile.card().class_for(WorkId { assignment, pupil });
        match (link, seat) {
            (Link::Work(assignment, pupil), _) if !profile.is_known_as(pupil) => {
                self.as_allowed(Link::Assignment(assignment))
            }
            (Link::Class(_) | Link::Card(_) | Link::ClassHome(..), _) if self.class.is_none() => {
                Link::Broken(say!("link-no-class"))
            }
            (link, _) if self.class.is_none() => link,
            (Link::Work(assignment, pupil), None)
                if let Some(class) = class_of(assignment.id(), pupil) =>
            {
                Link::Class(Some(class.code.clone()))
            }
            (Link::Assignment(_), None) => {
                Link::Class(profile.card().classes.last().map(|it| it.code.clone()))
            }
            (Link::Assignment(assignment), Some(seat))
                if seat.assignments.contains(&assignment.id()) =>
            {
                let pupil = seat.id_for(assignment.id());
                Link::Work(assignment, pupil)
            }
            (Link::Class(Some(code)) | Link::ClassHome(code, _), _) => {
                match seat.filter(|it| it.code == code) {
                    Some(seat) => Link::ClassHome(code, seat.id()),
                    None => Link::Class(Some(code)),
                }
            }
            (Link::Class(None), Some(seat)) => Link::ClassHome(seat.code.clone(), seat.id()),
            (link, _) => link,
        }
    }

    /// None, for what is shown on a tab.
    fn page_for(&mut self, ctx: &Context, link: Link, arrival: Arrival) -> Option<Page> {
        let name = self.learner.name().clone();
        let mut session = |plan| {
            Page::Session(Box::new(SessionScreen::open(plan, arrival, &mut self.learner.profile)))
        };
        Some(match link {
            Link::Tab(tab) => {
                self.show_tab(ctx, tab);
                return None;
            }
            Link::Position(game, shown, finish) => {
                let request = match finish {
                    Some(finish) => BoardRequest::LoadFinished(game, shown, finish),
                    None => BoardRequest::Load(game, shown),
                };
                self.board.request(ctx, request);
                self.show_tab(ctx, Tab::Board);
                return None;
            }
            Link::Match(setup, game) => {
                let seed = Seed(fastrand::u64(..));
                let kept = KeptMatch::open(setup, game, arrival, seed, &mut self.learner.profile);
                if !matches!(self.tab, Tab::Learn | Tab::Teach) {
                    self.play = PlayScreen::playing(kept);
                    self.show_tab(ctx, Tab::Play);
                    return None;
                }
                Page::Game(Box::new(GameScreen::on_the_path(kept)))
            }
            Link::Games => Page::Games(Box::new(GamesScreen::new())),
            Link::PastGame(id) => Page::PastGame(PastGameScreen::new(id)),
            Link::GameReview(game, side) => {
                Page::Review(Box::new(ReviewScreen::new(ctx, game, side, arrival)))
            }
            Link::ReviewList(list) => {
                Page::ReviewList(Box::new(ReviewListScreen::new(list, &self.learner)))
            }
            Link::Lesson(id) if id.as_str() == placement::ID => {
                session(SessionPlan::of(placement::test()?))
            }
            Link::Lesson(id) => session(SessionPlan::of(content::built_in(id.as_str())?)),
            Link::OwnLesson(lesson) => session(SessionPlan::of(lesson)),
            Link::Rule(topic, lesson) => {
                session(SessionPlan::Rule(reference::entry(topic)?, lesson))
            }
            Link::Train(plan) => session(SessionPlan::Training(plan)),
            Link::Work(assignment, pupil) => {
                session(SessionPlan::Assignment(assignment, pupil, name))
            }
            Link::Assignment(assignment) => {
                Page::Intro(Box::new(AssignmentIntro::new(ctx, assignment, &self.learner)))
            }
            Link::Assignments => Page::Assignments(Box::new(AssignmentsScreen::new())),
            Link::Class(code) => Page::Join(Box::new(JoinForm::new(code.as_ref()))),
            Link::Card(card) => Page::Join(Box::new(JoinForm::with_card(ctx, card))),
            Link::ClassHome(..) => {
                let connection = self.class.as_mut()?;
                connection.send_earlier_work(ctx, &self.learner);
                connection.poll_soon();
                Page::ClassHome(Box::default())
            }
            Link::Drill(drill) => Page::Drill(DrillScreen::new(drill)),
            Link::Languages => Page::Languages(LanguageScreen::default()),
            Link::Statistics => Page::Statistics,
            Link::Certificate => Page::Certificate(Box::new(CertificateScreen::new())),
            Link::Explore(game, view) => {
                Page::Board(Box::new(BoardScreen::showing(ctx, game, view)))
            }
            Link::Faults(name, report) => Page::Faults(name, report),
            Link::Broken(why) => Page::BrokenLink(why),
            #[cfg(teacher)]
            Link::Teach(route) => {
                let page = self.teach_tab.open(ctx, route);
                self.pages
                    .retain(|open| !matches!(&open.page, Page::Teach(it) if it.is_twin_of(&page)));
                Page::Teach(page)
            }
        })
    }

    pub(super) fn close_pages_from(&mut self, ctx: &Context, depth: usize) {
        for closed in self.pages.drain(depth..).rev() {
            tap_guard::start(ctx);
            audio::hush(ctx);
            match closed.page {
                Page::Session(mut session) => session.leave(&mut self.learner.profile),
                Page::Review(mut review) => review.leave(&mut self.learner.profile),
                _ => {}
            }
        }
    }

    pub(super) fn show_tab(&mut self, ctx: &Context, tab: Tab) {
        self.close_pages_from(ctx, 0);
        self.tab = tab;
        self.learner.refresh();
        if tab != Tab::Board {
            self.board.end_large_text(ctx);
        }
    }
}
