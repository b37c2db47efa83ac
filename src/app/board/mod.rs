//! The board widget. It knows no rules: it shows scenes, and reports what the learner did.

mod geometry;
mod gesture;
mod motion;
mod paint;
mod picker;
mod playing;
mod speech;
mod thumbnail;
mod tray;
mod verdict;

use egui::{Rect, Ui};
use geometry::Geometry;
use gesture::GestureState;
pub(super) use gesture::{Gesture, HeldPiece};
use motion::Motion;
pub(super) use playing::{BoardAction, MoveRules};
use speech::VisibleBoard;
pub(super) use thumbnail::diagram;
#[cfg(teacher)]
pub(super) use thumbnail::thumbnail;
pub(super) use tray::{tray, tray_height};
use verdict::Applause;
pub(super) use verdict::BoardVerdict;

use super::audio;
use super::nav::Nav;
use super::widgets::layout::RIM;
use super::widgets::{CardAction, announce};
use crate::exercise::Overlay;
use crate::explain::{Feedback, Ghost, Scene, Text, Tone, say};
use crate::rules::{Attempt, Bitboard, Board, Color, Piece, Square};
use crate::store::Settings;

/// What a press on the board means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BoardMode {
    /// Pieces are moved. Pressing a second piece of the same colour picks that one up instead,
    /// unless it could be castling.
    Move,
    /// Pieces are moved, and the second press is always where to.
    MoveAnywhere,
    /// Only pieces from a tray are put down.
    Put,
    Pick,
    /// Squares are marked and arrows drawn.
    Draw,
    Look,
}

/// What to show, and how to listen, in one frame.
pub(super) struct BoardProps {
    pub scene: Scene,
    pub overlay: Overlay,
    /// The side at the bottom, before any flip.
    pub view: Color,
    pub mode: BoardMode,
    pub coordinates: bool,
    /// The room beside the board for its letters and numbers.
    pub rim: f32,
    pub reduced_motion: bool,
    /// Whether the last gesture still awaits its answer.
    pub is_waiting: bool,
    pub verdict: Option<BoardVerdict>,
    /// The side of a beginner, who may tap the target before the piece.
    pub beginner: Option<Color>,
}

impl BoardProps {
    /// A plain board from White's side, with nothing awaited.
    pub(super) fn new(scene: Scene, mode: BoardMode, settings: &Settings) -> Self {
        Self {
            scene,
            overlay: Overlay::default(),
            view: Color::White,
            mode,
            coordinates: true,
            rim: RIM,
            reduced_motion: settings.reduced_motion,
            is_waiting: false,
            verdict: None,
            beginner: None,
        }
    }
}

#[derive(Default)]
pub(super) struct BoardView {
    motion: Motion,
    gesture_state: GestureState,
    ghost: Option<Ghost>,
    /// Whether the marks explain a mistake, and so may be red.
    is_a_mistake: bool,
    applause: Applause,
    is_flipped: bool,
    /// A pawn move that waits for the choice of a piece.
    promotion: Option<Attempt>,
    /// The pieces as they were last shown, and how they came to stand so, in words.
    told: Option<(Board, Text)>,
}

impl BoardView {
    pub(super) fn flip(&mut self) {
        self.is_flipped = !self.is_flipped;
    }

    /// Acts out the answer to the last gesture.
    pub(super) fn perform(&mut self, feedback: Option<&Feedback>) {
        self.ghost = feedback.and_then(|feedback| feedback.ghost);
        self.is_a_mistake =
            feedback.is_some_and(|it| matches!(it.tone, Tone::Refused | Tone::Missed));
        (self.promotion, self.gesture_state.arrow_from) = (None, None);
        self.motion.perform(
            feedback.map(|feedback| feedback.replay.clone()).unwrap_or_default(),
            self.ghost,
        );
    }

    /// Carries out what was pressed on the card of `feedback`, unless that leads elsewhere.
    pub(super) fn handle(
        &mut self,
        action: CardAction,
        feedback: Option<&Feedback>,
    ) -> Option<Nav> {
        match action {
            CardAction::Go(nav) => return Some(nav),
            CardAction::ShowAgain => self.perform(feedback),
        }
        None
    }

    /// Whether pieces are moving, or a replay is under way.
    pub(super) fn is_moving(&self) -> bool {
        self.motion.is_active()
    }

    /// Whether it shows the positions of a line, and not the one that it is given.
    pub(super) fn is_replaying(&self) -> bool {
        self.motion.is_replaying()
    }

    #[cfg(test)]
    pub(super) fn ghost(&self) -> Option<Ghost> {
        self.ghost
    }

    pub(super) fn hand(&self) -> Option<HeldPiece> {
        self.gesture_state.hand
    }

    /// The square of the piece in hand, if it stands on the board.
    pub(super) fn selected(&self) -> Option<Square> {
        if let Some(HeldPiece::OnBoard(square)) = self.gesture_state.hand {
            Some(square)
        } else {
            None
        }
    }

    /// Takes a piece from a tray in hand, or empties the hand.
    pub(super) fn hold(&mut self, piece: Option<Piece>) {
        self.gesture_state.hand = piece.map(HeldPiece::Spare);
    }

    fn geometry(&self, rect: Rect, view: Color) -> Geometry {
        Geometry { rect, bottom: if self.is_flipped { !view } else { view } }
    }

    /// Shows the board in `rect`, with a dot on each of the squares that `dots` gives for the piece in hand.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        props: &BoardProps,
        dots: impl Fn(Square) -> Bitboard,
    ) -> Option<Gesture> {
        let geometry = self.geometry(rect, props.view);
        let mode = if self.promotion.is_some() { BoardMode::Look } else { props.mode };
        let in_hand = self.selected();
        let sight = VisibleBoard {
            scene: &props.scene,
            overlay: &props.overlay,
            in_hand,
            dots: in_hand.map(&dots).unwrap_or_default(),
        };
        self.gesture_state.favoured = props.beginner;
        let heard = self.gesture_state.listen(ui, geometry, &sight, mode);
        let is_own =
            |side| self.selected().is_some_and(|it| props.scene.board.side(side).contains(it));
        let is_a_tap = heard.was_touched && ui.input(|input| input.pointer.any_click());
        if is_a_tap && in_hand.is_none() && props.beginner.is_some_and(|side| !is_own(side)) {
            audio::narrate(ui, [say!("voice-piece-first")]);
        }
        if self.selected() != in_hand {
            // The squares were named before the piece was picked up or let go.
            ui.ctx().request_repaint();
        }
        if heard.was_touched && !props.is_waiting {
            self.motion.skip_replay();
        }
        let gesture = heard.gesture.filter(|_| !props.is_waiting);
        if let Some(Gesture::Move { from, to, was_dragged: true }) = gesture {
            self.motion.note_drop(from, to);
        }

        let is_held = props.is_waiting || self.promotion.is_some() || gesture.is_some();
        let frame = self.motion.advance(ui, props, is_held);
        self.tell(ui, &frame.scene);
        let in_hand = self.selected();
        let ghost = self.ghost.filter(|_| in_hand.is_none());
        paint::board(
            ui,
            geometry,
            props,
            &frame,
            &paint::InputMarks {
                in_hand,
                dots: in_hand.map(dots).unwrap_or_default(),
                ghost,
                gesture_state: &self.gesture_state,
                is_a_mistake: self.is_a_mistake,
            },
        );
        if let Some(verdict) = props.verdict.filter(|_| in_hand.is_none()) {
            verdict::paint_frame(ui, rect, verdict);
        }
        self.applause.paint(ui, geometry, &props.overlay, props.verdict);
        gesture
    }

    /// Plays the sound of each move as it is shown, and has a screen reader say it.
    fn tell(&mut self, ui: &Ui, scene: &Scene) {
        let (board, words) = self.told.get_or_insert((scene.board, Text::default()));
        if *board != scene.board {
            if let Some(sound) = speech::sound_of_change(board, scene) {
                audio::play(ui, sound);
            }
            (*words, *board) = (speech::change(board, scene), scene.board);
        }
        announce(ui, "move", || words.clone());
    }
}
