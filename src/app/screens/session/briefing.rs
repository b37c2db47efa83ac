//! The task of an exercise, as the guide gives it.

use egui::Ui;

use crate::app::language;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::guide::{self, Mood};
use crate::app::widgets::layout::BoardLayout;
use crate::app::widgets::{announce, status, text};
use crate::content::prose;
use crate::exercise::{Controls, Run};
use crate::explain::{Text, say};
use crate::session::Session;

/// From this many half-moves on, the count towards a draw is worth showing in a lesson.
const NOTABLE_COUNT: u32 = 20;

pub(super) struct Briefing<'a> {
    pub session: &'a Session,
    pub run: &'a Run,
    pub has_title: bool,
    /// The board is playing a line, in which the turn changes.
    pub is_demonstrating: bool,
}

impl Briefing<'_> {
    /// `showing` tells this showing of the exercise from earlier ones.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        showing: u64,
        stage: &BoardLayout,
        mood: Mood,
        script: impl Fn(&Ui) -> Vec<Text>,
    ) {
        let (exercise, locale) = (self.run.exercise(), language::locale(ui));
        announce(ui, ("briefing", showing), || prose::plain(&locale.render(&exercise.text)).into());
        let (side, scale) = match stage.is_cramped() {
            true => (guide::SMALL, TextScale::Body),
            false if self.session.is_on_the_path() => (guide::MEDIUM, TextScale::Instruction),
            false => (guide::MEDIUM, TextScale::Lead),
        };
        guide::says(ui, mood, side, script, |ui| {
            if let Some(title) = self.title() {
                text::plain(ui, title, TextScale::Heading);
            }
            text::markdown(ui, &exercise.text, scale);
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = if stage.is_cramped() { 0.0 } else { SMALL_GAP };
                self.standing(ui, stage.is_cramped());
                if self.is_demonstrating {
                    // It keeps its room, so that nothing moves when it comes back.
                    ui.set_invisible();
                }
                self.whose_move(ui);
            });
        });
        if !self.session.is_on_the_path() {
            self.particulars(ui, stage.is_cramped());
        }
    }

    /// The whole task, to be read aloud.
    pub(super) fn script(&self) -> Vec<Text> {
        let title = self.title().map(Text::from);
        let game = self.run.game();
        let turn = (self.has_a_turn_to_tell() && !game.is_solo() && !self.run.is_reading())
            .then(|| say!("to-move", side = game.position().turn()));
        let text = self.run.exercise().text.clone();
        title.into_iter().chain([text]).chain(turn).chain(self.question()).collect()
    }

    /// The goal, and the choices that are left.
    pub(super) fn question(&self) -> Vec<Text> {
        let mut parts = Vec::from_iter((!self.session.is_on_the_path()).then(|| self.run.goal()));
        if let Controls::Choices(choices) = self.run.controls() {
            let left = choices.into_iter().filter(|choice| !choice.is_ruled_out);
            parts.extend(left.map(|choice| say!("voice-choice", choice = choice.label)));
        }
        parts
    }

    fn title(&self) -> Option<&Text> {
        self.run.exercise().title.as_ref().filter(|_| self.has_title)
    }

    /// The goal, or what has become of it.
    fn standing(&self, ui: &mut Ui, is_cramped: bool) {
        if self.run.was_revealed() {
            text::muted(ui, say!("status-revealed"));
        } else if self.session.has_failed() {
            text::plain(ui, say!("status-closed"), TextScale::Strong);
        } else if self.session.is_on_the_path() || self.session.is_opening() {
            // On the path the text is the whole task.
        } else if self.run.is_solved() {
            status::done(ui);
        } else if self.run.exercise().text.is_empty() && !is_cramped {
            status::sole_goal(ui, &self.run.goal());
        } else {
            status::goal(ui, &self.run.goal());
        }
    }

    /// On the path it is always the learner's, unless the text says otherwise.
    fn has_a_turn_to_tell(&self) -> bool {
        let is_open = !self.run.is_solved() && !self.session.is_locked_by_miss();
        self.run.has_turns() && is_open && !self.session.is_on_the_path()
    }

    fn whose_move(&self, ui: &mut Ui) {
        let (run, game) = (self.run, self.run.game());
        if self.has_a_turn_to_tell() {
            let learner = (run.controls() == Controls::Moves && !run.is_reading())
                .then(|| status::you_play(run.exercise().game.position().turn()));
            // Where the question is whether the game is over, the line must not tell.
            status::turn(ui, game, run.is_reading() && game.ending().is_some(), learner);
        }
    }

    fn particulars(&self, ui: &mut Ui, is_cramped: bool) {
        let (run, game) = (self.run, self.run.game());
        let can_try_later = !run.takes_moves() && !self.session.is_locked_by_miss();
        if can_try_later && run.has_turns() && !is_cramped {
            text::muted(ui, say!("status-unaided"));
        }
        if let Some(moves) = run.history_to_judge_by() {
            text::muted(ui, say!("status-history", moves = moves));
        }
        if game.position().setup().quiet_plies >= NOTABLE_COUNT && !game.is_solo() {
            status::move_count(ui, game, false);
        }
    }
}
