//! Asking whose moves to review, and then going through many games at once.

use std::sync::Arc;

use egui::{Rect, Ui};

use crate::app::job::Job;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::screens::{NARROW_PAGE, WIDE_PAGE};
use crate::app::theme::TextScale;
use crate::app::widgets::{
    Button, Icon, Tile, bar, choose_one, layout, progress_bar, switch, text, tiles,
};
use crate::explain::{Text, say};
use crate::link::Link;
use crate::play::{ReviewList, Whose};
use crate::rules::{Color, Role};
use crate::search::Seed;
use crate::search::mistake::{Habit, Review};
use crate::session::keep_as_own;

pub(in crate::app) struct ReviewListScreen {
    list: Arc<ReviewList>,
    /// The label of each choice of player, with their games and their side in each.
    choices: Vec<(Text, Vec<(usize, Color)>)>,
    chosen: usize,
    is_own: bool,
    /// The kinds of mistake in each game so far. None, until the review is started.
    found: Option<Vec<Vec<Habit>>>,
    job: Job<Review>,
}

impl ReviewListScreen {
    pub(in crate::app) fn new(list: Arc<ReviewList>, learner: &ActiveLearner) -> Self {
        let choices = list.choices().into_iter().map(|(whose, label)| (label, list.of(whose)));
        let choices: Vec<_> = choices.collect();
        let own = list.of(Whose::Player(learner.name().as_str()));
        let chosen = choices.iter().position(|(_, games)| *games == own).unwrap_or(0);
        Self { list, choices, chosen, is_own: true, found: None, job: Job::default() }
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        learner: &mut ActiveLearner,
    ) -> Option<Nav> {
        let is_leaving = bar::heading(ui, top, say!("game-review.short"));
        let nav = if self.found.is_none() {
            let is_started = layout::page(ui, body, NARROW_PAGE, |ui| self.choice_ui(ui, learner));
            match self.games() {
                &[only] if is_started => Some(Nav::Replace(self.open(only, learner))),
                _ => {
                    self.found = is_started.then(Vec::new);
                    None
                }
            }
        } else {
            let chosen = layout::page(ui, body, WIDE_PAGE, |ui| self.games_ui(ui));
            chosen.map(|game| Nav::Go(self.open(game, learner)))
        };
        self.advance(ui);
        is_leaving.then_some(Nav::Back).or(nav)
    }

    fn games(&self) -> &[(usize, Color)] {
        &self.choices[self.chosen].1
    }

    /// One game at a time, so that leaving the page ends the work.
    fn advance(&mut self, ui: &Ui) {
        let Some(found) = &mut self.found else { return };
        if let Some(review) = self.job.finished() {
            found.push(review.distinct().iter().map(|it| it.mistake.habit()).collect());
            ui.ctx().request_repaint();
        }
        if let Some(&(index, side)) = self.choices[self.chosen].1.get(found.len())
            && !self.job.is_running()
        {
            let game = self.list.games[index].game.clone();
            self.job.request(ui.ctx(), move || (game, side));
        }
    }

    fn open(&self, (index, side): (usize, Color), learner: &mut ActiveLearner) -> Link {
        let record = &self.list.games[index];
        if self.is_own {
            keep_as_own(record, side, Seed(fastrand::u64(..)), &mut learner.profile);
        }
        Link::GameReview(record.game.clone(), side)
    }

    /// Says whether the review is to start.
    fn choice_ui(&mut self, ui: &mut Ui, learner: &ActiveLearner) -> bool {
        text::plain(ui, say!("game-review-whose"), TextScale::Heading);
        let before = self.chosen;
        choose_one(ui, &mut self.chosen, self.choices.iter().map(|it| it.0.clone()).enumerate());
        let own = self.list.of(Whose::Player(learner.name().as_str()));
        if self.chosen != before && !own.is_empty() {
            self.is_own = own == self.games();
        }
        switch(ui, &mut self.is_own, &say!("game-review-mine"));
        if !self.list.left_out.is_empty() {
            text::muted(ui, &self.list.left_out);
        }
        let start = Button::primary(say!("game-review-start")).icon(Icon::Eye);
        start.enabled(!self.games().is_empty()).pressed(ui)
    }

    fn games_ui(&self, ui: &mut Ui) -> Option<(usize, Color)> {
        let (found, total) = (self.found.as_deref()?, self.games().len());
        if found.len() < total {
            let words = say!("game-review-progress", number = found.len() + 1, total = total);
            progress_bar(ui, found.len() as f32 / total as f32, &words);
        } else if let Some(habit) = commonest(&found.concat()) {
            text::plain(
                ui,
                say!("game-review-commonest", habit = habit.title()),
                TextScale::Heading,
            );
        }
        let tile = |(&(index, side), habits): (&(usize, Color), &Vec<Habit>)| {
            let count = say!("game-review-count", count = habits.len());
            let subtitle =
                Text::join(" · ", [count].into_iter().chain(commonest(habits).map(Habit::title)));
            let tile = Tile::new(self.list.games[index].players.title(), subtitle);
            (Tile { piece: Some(Role::King.of(side)), ..tile }, (index, side))
        };
        tiles(ui, self.games().iter().zip(found).map(tile))
    }
}

/// Of those that are as common as each other, the first.
fn commonest(habits: &[Habit]) -> Option<Habit> {
    habits.iter().rev().copied().max_by_key(|habit| habits.iter().filter(|&it| it == habit).count())
}
