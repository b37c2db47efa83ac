//! Dragging, clicking and the keyboard, which all end in the same few gestures.

use egui::{
    CursorIcon, EventFilter, FocusDirection, Id, Key, Modifiers, PointerButton, Pos2, Response,
    Sense, Ui,
};

use super::BoardMode;
use super::geometry::Geometry;
use super::speech::{self, VisibleBoard};
use crate::app::language;
use crate::app::language::Describe;
use crate::app::widgets::focus::{self, FocusPriority};
use crate::exercise::Input;
use crate::explain::say;
use crate::rules::{Attempt, Board, Color, Piece, Role, Square};

/// Something that the learner did on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Gesture {
    Move {
        from: Square,
        to: Square,
        was_dragged: bool,
    },
    Pick(Square),
    Put(Piece, Square),
    /// A piece was dragged off the board.
    Remove(Square),
    /// An arrow or, if both squares are one, a ring.
    Draw(Square, Square),
}

impl Gesture {
    /// What it means on a board that is being arranged, or on which squares are picked.
    pub(in crate::app) fn input(self) -> Option<Input> {
        match self {
            Self::Move { from, to, .. } => Some(Input::Move(Attempt::new(from, to))),
            Self::Pick(square) => Some(Input::Pick(square)),
            Self::Put(piece, square) => Some(Input::Put(piece, square)),
            Self::Remove(square) => Some(Input::Remove(square)),
            Self::Draw(..) => None,
        }
    }
}

/// The piece that the learner has picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum HeldPiece {
    OnBoard(Square),
    Spare(Piece),
}

#[derive(Default)]
pub(super) struct GestureState {
    pub hand: Option<HeldPiece>,
    /// Where the piece in hand is being dragged.
    pub dragged_to: Option<Pos2>,
    /// The square that the arrow keys are on, while the board has the focus.
    pub cursor: Option<Square>,
    last_cursor: Option<Square>,
    /// Where the arrow that is being drawn starts.
    pub arrow_from: Option<Square>,
    /// The ends of an arrow that is still being dragged out.
    pub sketch: Option<(Square, Square)>,
    /// A press on a piece of this side picks it up, even with one of the other side in hand.
    pub favoured: Option<Color>,
}

#[derive(Default)]
pub(super) struct BoardInput {
    pub gesture: Option<Gesture>,
    pub was_touched: bool,
}

impl GestureState {
    pub(super) fn listen(
        &mut self,
        ui: &mut Ui,
        geometry: Geometry,
        sight: &VisibleBoard<'_>,
        mode: BoardMode,
    ) -> BoardInput {
        let board = &sight.scene.board;
        let can_lift = matches!(mode, BoardMode::Move | BoardMode::MoveAnywhere);
        if matches!(self.hand, Some(HeldPiece::OnBoard(square)) if !can_lift || board.piece_at(square).is_none())
        {
            self.hand = None;
        }
        (self.dragged_to, self.sketch) = (None, None);
        let mut heard = self.listen_to_keys(ui, geometry, sight, mode);
        for square in Square::all() {
            let response = ui.interact(
                geometry.square(square),
                ui.make_persistent_id(("square", square)),
                Sense::CLICK | Sense::DRAG,
            );
            response.describe(egui::Role::Button, || sight.square(square));
            heard.was_touched |= response.is_pointer_button_down_on() || response.clicked();
            if response.hovered()
                && (matches!(mode, BoardMode::Pick | BoardMode::Draw)
                    || (can_lift && board.piece_at(square).is_some()))
            {
                ui.ctx().set_cursor_icon(if can_lift {
                    CursorIcon::Grab
                } else {
                    CursorIcon::PointingHand
                });
            }
            heard.gesture =
                heard.gesture.or(self.listen_to_square(&response, square, geometry, board, mode));
        }
        heard
    }

    fn listen_to_square(
        &mut self,
        response: &Response,
        square: Square,
        geometry: Geometry,
        board: &Board,
        mode: BoardMode,
    ) -> Option<Gesture> {
        let pointer = response.interact_pointer_pos();
        let target = pointer.and_then(|position| geometry.square_at(position));
        let is_drawing =
            mode == BoardMode::Draw || response.drag_stopped_by(PointerButton::Secondary);
        if response.clicked() {
            self.press(square, board, mode)
        } else if response.secondary_clicked() {
            Some(Gesture::Draw(square, square))
        } else if response.drag_stopped() && is_drawing {
            target.map(|to| Gesture::Draw(square, to))
        } else if response.drag_stopped() && !self.lifts(square, board, mode) {
            // An unsteady press is a press all the same.
            target.filter(|&to| to == square).and_then(|_| self.press(square, board, mode))
        } else if response.drag_stopped() {
            match target {
                Some(to) if to == square => self.press(square, board, mode),
                Some(to) => self.let_go(Gesture::Move { from: square, to, was_dragged: true }),
                None => self.let_go(Gesture::Remove(square)),
            }
        } else if response.dragged_by(PointerButton::Secondary)
            || (response.dragged() && is_drawing)
        {
            self.sketch = target.map(|to| (square, to));
            None
        } else {
            // The piece is lifted once it leaves its square's middle, so that a slow click stays a click.
            let has_travelled = response
                .total_drag_delta()
                .is_some_and(|delta| delta.length() > geometry.unit() / 6.0);
            if response.dragged_by(PointerButton::Primary)
                && self.lifts(square, board, mode)
                && has_travelled
            {
                (self.hand, self.dragged_to) = (Some(HeldPiece::OnBoard(square)), pointer);
                response.ctx.set_cursor_icon(CursorIcon::Grabbing);
            }
            None
        }
    }

    fn lifts(&self, square: Square, board: &Board, mode: BoardMode) -> bool {
        matches!(mode, BoardMode::Move | BoardMode::MoveAnywhere)
            && board.piece_at(square).is_some()
    }

    /// Whether pressing `second` after `first` means "no, this piece" rather than a move.
    fn is_change_of_mind(&self, board: &Board, first: Square, second: Square) -> bool {
        board.piece_at(first).zip(board.piece_at(second)).is_some_and(|(held, other)| {
            match held.color == other.color {
                true => (held.role, other.role) != (Role::King, Role::Rook),
                false => self.favoured == Some(other.color),
            }
        })
    }

    fn let_go(&mut self, gesture: Gesture) -> Option<Gesture> {
        self.hand = None;
        Some(gesture)
    }

    /// A click, a tap, or Enter.
    fn press(&mut self, square: Square, board: &Board, mode: BoardMode) -> Option<Gesture> {
        match (mode, self.hand) {
            (BoardMode::Look, _) => None,
            (BoardMode::Pick, _) => Some(Gesture::Pick(square)),
            (BoardMode::Draw, _) => self.arrow_from.replace(square).map(|from| {
                self.arrow_from = None;
                Gesture::Draw(from, square)
            }),
            (_, Some(HeldPiece::Spare(piece))) => Some(Gesture::Put(piece, square)),
            (BoardMode::Put, _) => None,
            (_, Some(HeldPiece::OnBoard(from))) if from == square => self.hand.take().and(None),
            (_, Some(HeldPiece::OnBoard(from)))
                if mode == BoardMode::MoveAnywhere
                    || !self.is_change_of_mind(board, from, square) =>
            {
                self.let_go(Gesture::Move { from, to: square, was_dragged: false })
            }
            _ => {
                self.hand = board.piece_at(square).map(|_| HeldPiece::OnBoard(square));
                None
            }
        }
    }

    /// The board is one stop for Tab. Arrow keys move a cursor over it, and reach it from nowhere.
    fn listen_to_keys(
        &mut self,
        ui: &mut Ui,
        geometry: Geometry,
        sight: &VisibleBoard<'_>,
        mode: BoardMode,
    ) -> BoardInput {
        const ARROWS: [(Key, i8, i8); 4] = [
            (Key::ArrowLeft, -1, 0),
            (Key::ArrowRight, 1, 0),
            (Key::ArrowUp, 0, 1),
            (Key::ArrowDown, 0, -1),
        ];
        let id = board_id(ui);
        let response = ui.interact(geometry.rect, id, Sense::focusable_noninteractive());
        let pressed = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let mut cursor = self.last_cursor.unwrap_or(Color::king_home(geometry.bottom));
        let mut heard = BoardInput::default();
        if ui.memory(|memory| memory.focused().is_none())
            && mode != BoardMode::Look
            && ARROWS.iter().any(|&(key, ..)| pressed(key) > 0)
        {
            response.request_focus();
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        } else if response.has_focus() {
            for (key, right, up) in ARROWS {
                for _ in 0..pressed(key) {
                    cursor = geometry.step(cursor, right, up).unwrap_or(cursor);
                    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                }
            }
            if pressed(Key::Enter) + pressed(Key::Space) > 0 {
                heard = BoardInput {
                    gesture: self.press(cursor, &sight.scene.board, mode),
                    was_touched: true,
                };
            } else if pressed(Key::Delete) + pressed(Key::Backspace) > 0 {
                heard.gesture = Some(Gesture::Remove(cursor));
            } else if pressed(Key::Escape) > 0 {
                self.hand = None;
            }
            self.last_cursor = Some(cursor);
            let filter = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                escape: self.hand.is_some(),
                ..EventFilter::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
        }
        self.cursor = response.has_focus().then_some(cursor);
        response.describe(egui::Role::Grid, || say!("board-label", square = sight.square(cursor)));
        let description = language::words(ui, speech::position(sight.scene, sight.overlay));
        ui.ctx().accesskit_node_builder(id, |node| node.set_description(description));
        focus::follow(
            &response,
            if mode == BoardMode::Look { FocusPriority::Plain } else { FocusPriority::Board },
        );
        heard
    }
}

/// What has the focus while the cursor is on the board.
pub(super) fn board_id(ui: &Ui) -> Id {
    ui.make_persistent_id("board")
}
