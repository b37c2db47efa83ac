//! The review of one side's moves: the wait for it, and then its pages.

use std::sync::Arc;

use egui::{Context, Rect, Ui};

use crate::app::job::Job;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::screens::{NARROW_PAGE, SessionScreen};
use crate::app::theme::TextScale;
use crate::app::widgets::guide::{self, Mood};
use crate::app::widgets::{Button, bar, focus, layout, text};
use crate::explain::{Text, say};
use crate::progress::Recorder;
use crate::rules::{Color, Game};
use crate::search::mistake::Review;
use crate::session::{Arrival, GameReview, SessionPlan};

pub(in crate::app) struct ReviewScreen {
    game: Game,
    side: Color,
    arrival: Arrival,
    job: Job<Review>,
    /// None during the search, and if that finds nothing to say.
    pages: Option<SessionScreen>,
}

impl ReviewScreen {
    pub(in crate::app) fn new(ctx: &Context, game: Game, side: Color, arrival: Arrival) -> Self {
        let (mut job, request) = (Job::default(), (game.clone(), side));
        job.request(ctx, || request);
        Self { game, side, arrival, job, pages: None }
    }

    pub(in crate::app) fn leave(&mut self, recorder: &mut dyn Recorder) {
        if let Some(pages) = &mut self.pages {
            pages.leave(recorder);
        }
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        learner: &mut ActiveLearner,
    ) -> Option<Nav> {
        if let Some(review) = self.job.finished() {
            let review = GameReview::open(&self.game, self.side, &review, &mut learner.profile);
            self.pages = (!review.is_empty()).then(|| {
                let plan = SessionPlan::GameReview(Arc::new(review));
                SessionScreen::open(plan, self.arrival, &mut learner.profile)
            });
        }
        if let Some(pages) = &mut self.pages {
            return pages.ui(ui, top, body, learner, None);
        }
        let is_leaving = bar::heading(ui, top, say!("game-review-title"));
        let is_done = layout::page(ui, body, NARROW_PAGE, |ui| {
            if self.job.is_running() {
                focus::wait(ui.ctx());
                say_beside_guide(ui, Mood::Talking, &[say!("game-review-working")]);
                return false;
            }
            say_beside_guide(
                ui,
                Mood::Happy,
                &[say!("game-review-nothing"), say!("game-review-nothing.detail")],
            );
            Button::primary(say!("round-leave")).pressed(ui)
        });
        (is_leaving || is_done).then_some(Nav::Back)
    }
}

fn say_beside_guide(ui: &mut Ui, mood: Mood, sentences: &[Text]) {
    let words =
        |ui: &mut Ui| drop(text::plain(ui, Text::paragraph(sentences.to_vec()), TextScale::Lead));
    guide::says(ui, mood, guide::MEDIUM, |_| sentences.to_vec(), words);
}
