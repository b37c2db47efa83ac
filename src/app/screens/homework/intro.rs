//! The first page of an assignment: what it asks, and who is doing it.

use std::sync::Arc;

use egui::{Context, Rect, Ui};

use super::who::{Who, WhoForm};
use crate::app::context::{store, today};
use crate::app::job::Job;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::TextScale;
use crate::app::widgets::{Badge, Button, Tile, bar, layout, text};
use crate::classroom::{Assignment, Work};
use crate::explain::say;
use crate::link::Link;
use crate::progress::{LearnerId, ProfileName};

pub(in crate::app) struct AssignmentIntro {
    assignment: Arc<Assignment>,
    /// The work that was begun on it on this device. None, until that is known.
    started: Option<Vec<Work>>,
    loading: Job<Vec<Work>>,
    who: WhoForm,
}

/// A learner, and the id of their work if they have begun.
type KnownPupil = (ProfileName, Option<LearnerId>);

impl AssignmentIntro {
    pub(in crate::app) fn new(
        ctx: &Context,
        assignment: Arc<Assignment>,
        learner: &ActiveLearner,
    ) -> Self {
        let (mut loading, id) = (Job::default(), assignment.id());
        let (store, open) = (store(ctx), learner.assigned_actions());
        loading.start(ctx, move || {
            let mut works = store.kept_work(open).works;
            works.retain(|work| work.assignment().id() == id);
            works
        });
        Self { assignment, started: None, loading, who: WhoForm::default() }
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        learner: &mut ActiveLearner,
    ) -> Option<Nav> {
        self.started = self.loading.finished().or(self.started.take());
        if bar::heading(ui, top, say!("intro-title")) {
            return Some(Nav::Back);
        }
        let who = layout::page(ui, body, NARROW_PAGE, |ui| {
            layout::panel(ui, |ui| brief(ui, &self.assignment, TextScale::Title));
            let known = known_pupils(self.started.as_ref()?, learner);
            self.who.ui(ui, known, learner, Button::primary(say!("intro-start")), true)
        })?;
        let mut begun_as = None;
        match who {
            Who::Known((name, pupil)) => {
                learner.switch_to(&name);
                begun_as = pupil;
            }
            Who::New(name) => learner.introduce(name, learner.newcomers_secret()),
        }
        let pupil = begun_as.unwrap_or_else(|| learner.profile.secret().learner());
        Some(Nav::Replace(Link::Work(Arc::clone(&self.assignment), pupil)))
    }
}

fn known_pupils(started: &[Work], learner: &ActiveLearner) -> Vec<(Tile, KnownPupil)> {
    let begun = started.iter().map(|work| {
        let (name, badge) = (&work.hand_in().name, Badge::Steps(work.finished(), work.total()));
        let tile = Tile { badge, ..Tile::new(name.as_str(), say!("intro-carry-on")) };
        (tile, (name.clone(), Some(work.hand_in().pupil)))
    });
    let is_new_to_it = |name: &ProfileName| {
        !name.is_unnamed() && started.iter().all(|it| it.hand_in().name != *name)
    };
    let others = learner.everyone().into_iter().map(|it| it.name).filter(is_new_to_it);
    begun
        .chain(others.map(|name| (Tile::new(name.as_str(), say!("intro-start")), (name, None))))
        .collect()
}

/// What an assignment asks.
pub(super) fn brief(ui: &mut Ui, assignment: &Assignment, title: TextScale) {
    let spec = assignment.spec();
    text::plain(ui, spec.heading(), title);
    if !spec.note.is_empty() {
        text::plain(ui, &spec.note, TextScale::Lead);
    }
    for line in assignment.in_words(today(ui.ctx())) {
        text::muted(ui, &line);
    }
}
