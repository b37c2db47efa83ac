//! An exercise at work: its board, the guide with its task, its controls and the tutor's card.

use egui::{Context, Rect, Ui};

use super::briefing::Briefing;
use super::controls::{self, ControlsPlace};
use crate::app::audio;
use crate::app::board::{
    BoardAction, BoardMode, BoardProps, BoardVerdict, BoardView, Gesture, HeldPiece, MoveRules,
};
use crate::app::nav::Nav;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::guide::Mood;
use crate::app::widgets::layout::{self, BoardLayout};
use crate::app::widgets::{Brevity, FeedbackCard, focus, move_box, tap_guard, text};
use crate::exercise::{Controls, Input, Run};
use crate::explain::{Feedback, Mark, Scene, Text, Tone, say};
use crate::session::Session;
use crate::store::Settings;

/// What an exercise on screen keeps from one frame to the next.
#[derive(Default)]
pub(super) struct ExerciseView {
    pub board: BoardView,
    card: FeedbackCard,
    pub typed: String,
    /// The names of the choices that were last read out. None, until the task has been.
    narrated: Option<Vec<String>>,
    /// Whether the setup has been played, so that the position is the one described.
    is_set_up: bool,
    /// Tells this showing of the exercise from earlier ones, so that each starts scrolled to its top.
    showing: u64,
}

impl ExerciseView {
    /// With `hides_link`, the card does not lead to the page of its rule.
    pub(super) fn new(ctx: &Context, hides_link: bool) -> Self {
        let mut view = Self { showing: ctx.cumulative_pass_nr(), ..Self::default() };
        view.card.hides_link = hides_link;
        view
    }

    /// Plays out what has just happened to `run`, which may be no more than its opening.
    pub(super) fn follow(&mut self, run: &Run, is_opening: bool) {
        self.board.perform(run.feedback());
        if !is_opening {
            self.card.renew();
            self.is_set_up = true;
        }
    }
}

/// One frame of an exercise.
pub(super) struct ExercisePane<'a> {
    pub view: &'a mut ExerciseView,
    pub session: &'a Session,
    pub run: &'a Run,
}

/// What came of a frame.
#[derive(Default)]
pub(super) struct PaneOutput {
    pub input: Option<Input>,
    pub nav: Option<Nav>,
}

impl<'a> ExercisePane<'a> {
    /// `extra` is shown in the panel, under the exercise's own text.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        stage: &BoardLayout,
        settings: &Settings,
        extra: impl FnOnce(&mut Ui),
        after_card: impl FnOnce(&mut Ui),
    ) -> PaneOutput {
        let (mut happened, controls) = (PaneOutput::default(), self.run.controls());
        self.set_up_card(stage);
        let on_board = self.board_ui(ui, stage, settings, &controls);
        let (mut stage, is_open) = (*stage, !self.session.is_locked_by_miss());
        let pinned = is_open.then(|| self.pin_controls(ui, &mut stage, &controls)).flatten();
        let stage = &stage;
        let in_panel = stage.reading(ui, self.view.showing, |ui| {
            if stage.is_cramped() {
                ui.spacing_mut().item_spacing.y = SMALL_GAP;
            }
            let tone = self.feedback().map(|feedback| self.view.card.tone(feedback));
            let script = |ui: &Ui| self.script(ui);
            self.briefing().show(ui, self.view.showing, stage, Mood::after(tone), script);
            extra(ui);
            // Where only a few lines show, the card goes first, so that the choices follow it into view.
            let is_card_first = stage.is_cramped() && matches!(controls, Controls::Choices(_));
            if is_card_first {
                happened.nav = self.card_ui(ui);
            }
            let placement =
                if pinned.is_some() { ControlsPlace::Rest } else { ControlsPlace::Scrolling };
            let input = is_open
                .then(|| controls::show(ui, self.view, self.run, stage, placement))
                .flatten();
            if !is_card_first {
                happened.nav = self.card_ui(ui);
            }
            after_card(ui);
            input.or(is_open.then(|| self.typing_ui(ui, &controls)).flatten())
        });
        let at_the_foot = pinned.and_then(|place| {
            layout::within(ui, place, |ui| {
                controls::show(ui, self.view, self.run, stage, ControlsPlace::Pinned)
            })
        });
        self.narrate_task(ui, &controls);
        if self.session.is_waiting() {
            focus::wait(ui.ctx());
        }
        let input = on_board.or(in_panel).or(at_the_foot);
        happened.input = input.filter(|_| !tap_guard::blocks(ui.ctx()));
        let is_excused =
            |it: &mut Input| self.session.is_on_the_path() && self.run.is_a_false_start(it);
        if happened.input.take_if(is_excused).is_some() {
            audio::narrate(ui, [say!("voice-own-piece")]);
        }
        happened
    }

    fn briefing(&self) -> Briefing<'a> {
        Briefing {
            session: self.session,
            run: self.run,
            has_title: !self.view.card.hides_link,
            is_demonstrating: self.run.is_reading() && self.view.board.is_replaying(),
        }
    }

    fn set_up_card(&mut self, stage: &BoardLayout) {
        let card = &mut self.view.card;
        card.is_cramped = stage.is_cramped();
        card.praises_refusal = self.run.is_solved() && self.run.asks_for_a_refusal();
        card.brevity = if card.hides_link {
            Brevity::None
        } else if self.session.is_for_beginners() && !self.run.was_revealed() {
            Brevity::AllButHints
        } else {
            Brevity::Refusals
        };
    }

    /// None, if it has no words, and while the setup is being played.
    fn feedback(&self) -> Option<&'a Feedback> {
        self.run.feedback().filter(|it| self.view.is_set_up && !it.explanation.headline.is_empty())
    }

    fn afterword(&self) -> Text {
        let is_done = self.run.is_solved() || self.run.is_reading();
        if is_done && self.view.is_set_up {
            self.run.exercise().after.clone()
        } else {
            Text::default()
        }
    }

    /// All that there is to read: what the card says, and the task until it is done.
    fn script(&self, ui: &Ui) -> Vec<Text> {
        let card = self.feedback().map(|feedback| self.view.card.script(ui, feedback));
        let task = (!self.run.is_solved()).then(|| self.briefing().script());
        card.into_iter().chain(task).flatten().chain([self.afterword()]).collect()
    }

    /// The task is read out once, and the question again if its choices change.
    fn narrate_task(&mut self, ui: &Ui, controls: &Controls) {
        let names = match controls {
            _ if self.session.is_opening() || self.run.is_solved() => return,
            Controls::Choices(choices) => choices.iter().map(|it| it.name.clone()).collect(),
            _ => Vec::new(),
        };
        match self.view.narrated.replace(names) {
            None => audio::narrate(ui, self.briefing().script()),
            before if before != self.view.narrated => {
                audio::narrate(ui, self.briefing().question())
            }
            Some(_) => {}
        }
    }

    /// In a short panel a card would push the controls out of view, so they get a place under it.
    fn pin_controls(&self, ui: &Ui, stage: &mut BoardLayout, controls: &Controls) -> Option<Rect> {
        let has_card = self.feedback().is_some();
        let height = controls::pinned_height(ui, controls, stage, has_card)?;
        stage.is_cramped().then(|| stage.pin(ui, height))?
    }

    fn card_ui(&mut self, ui: &mut Ui) -> Option<Nav> {
        let is_set_up = !self.session.is_opening() && !self.view.board.is_moving();
        if is_set_up && !std::mem::replace(&mut self.view.is_set_up, true) {
            ui.ctx().request_repaint();
        }
        let (feedback, afterword) = (self.feedback(), self.afterword());
        if feedback.is_none() {
            text::markdown(ui, &afterword, TextScale::Body);
        }
        let action = self.view.card.show(ui, feedback, &afterword)?;
        self.view.board.handle(action, feedback)
    }

    /// Where moves are only tried, no move is wrong.
    fn verdict(&self) -> Option<BoardVerdict> {
        match self.view.card.tone(self.feedback()?) {
            Tone::Success if self.run.was_revealed() => None,
            Tone::Success if self.run.asks_for_a_refusal() => Some(BoardVerdict::FoundOut),
            Tone::Success => Some(BoardVerdict::Right),
            Tone::Refused | Tone::Missed if !self.run.is_reading() && !self.run.is_solved() => {
                Some(BoardVerdict::Wrong)
            }
            _ => None,
        }
    }

    fn board_ui(
        &mut self,
        ui: &mut Ui,
        stage: &BoardLayout,
        settings: &Settings,
        controls: &Controls,
    ) -> Option<Input> {
        let mode = match controls {
            _ if self.session.is_locked_by_miss() || !self.run.takes_moves() => BoardMode::Look,
            Controls::Moves if self.run.asks_for_a_refusal() => BoardMode::MoveAnywhere,
            Controls::Moves | Controls::Choices(_) => BoardMode::Move,
            Controls::Squares => BoardMode::Pick,
            Controls::Tray { can_rearrange: true, .. } => BoardMode::MoveAnywhere,
            Controls::Tray { .. } => BoardMode::Put,
            Controls::Text => BoardMode::Look,
        };
        self.keep_a_piece_in_hand(controls);
        let exercise = self.run.exercise();
        let mut scene = if self.session.is_opening() {
            Scene::new(exercise.game.start(), None)
        } else {
            self.run.scene()
        };
        // Someone who cannot read has only the arrow to tell them the task.
        if self.session.is_on_the_path() && !self.session.is_opening() && !self.run.is_solved() {
            let is_untouched = self.run.game().plies().len() == exercise.game.plies().len();
            let is_missing = |mark: &&Mark| is_untouched && !scene.marks.contains(mark);
            scene.marks.extend(Vec::from_iter(exercise.marks.iter().filter(is_missing)));
        }
        let is_a_beginners_move = self.session.is_on_the_path()
            && (mode, controls) == (BoardMode::Move, &Controls::Moves)
            && !self.run.is_solved();
        // The whole explanation names squares, which the path otherwise does not.
        let is_unfolded =
            |it: &Feedback| it.tone != Tone::Hint && !self.view.card.is_folded(ui, it);
        let names_squares =
            self.session.is_on_the_path() && self.feedback().is_some_and(is_unfolded);
        let props = BoardProps {
            overlay: self.run.overlay(),
            view: exercise.view,
            coordinates: exercise.coordinates || names_squares,
            is_waiting: self.session.is_waiting(),
            verdict: self.verdict(),
            beginner: is_a_beginners_move.then(|| self.run.game().position().turn()),
            ..BoardProps::new(self.view.card.spotlit(scene), mode, settings)
        };
        let played = if matches!(controls, Controls::Tray { .. }) {
            self.view
                .board
                .show(ui, stage.board, &props, |_| Default::default())
                .map(BoardAction::Other)
        } else {
            let shows_dots = settings.legal_move_dots && self.run.allows_dots();
            self.view.board.show_game(
                ui,
                stage.board,
                &props,
                &MoveRules {
                    game: self.run.game(),
                    shows_dots,
                    promotions: self.run.promotion_choices(),
                },
            )
        };
        match played? {
            BoardAction::Move(attempt) => Some(Input::Move(attempt)),
            BoardAction::Other(Gesture::Remove(_))
                if !matches!(controls, Controls::Tray { can_rearrange: true, .. }) =>
            {
                None
            }
            BoardAction::Other(gesture) => {
                if mode == BoardMode::MoveAnywhere {
                    self.view.board.hold(None);
                }
                gesture.input()
            }
        }
    }

    /// Where pieces only come from the tray, one is always in hand, so that a tap on a square is enough.
    fn keep_a_piece_in_hand(&mut self, controls: &Controls) {
        match (controls, self.view.board.hand()) {
            (Controls::Tray { pieces, .. }, Some(HeldPiece::Spare(piece)))
                if pieces.contains(&piece) => {}
            (Controls::Tray { pieces, can_rearrange: false, .. }, _) => {
                self.view.board.hold(pieces.first().copied())
            }
            (_, Some(HeldPiece::Spare(_))) => self.view.board.hold(None),
            _ => {}
        }
    }

    fn typing_ui(&mut self, ui: &mut Ui, controls: &Controls) -> Option<Input> {
        let is_wanted = *controls == Controls::Moves
            && self.run.has_turns()
            && self.run.exercise().typing
            && !self.session.is_on_the_path()
            && !self.run.is_solved();
        is_wanted.then(|| move_box(ui, &mut self.view.typed)).flatten()
    }
}
