//! What an exercise is answered with, other than the board: choices, spare pieces, or a box.

use egui::Ui;

use super::exercise::ExerciseView;
use crate::app::board::{Gesture, tray, tray_height};
use crate::app::language::locale;
use crate::app::theme::{SMALL_GAP, TOUCH};
use crate::app::widgets::layout::BoardLayout;
use crate::app::widgets::{Answers, Button, Field, Icon, field_with_button};
use crate::exercise::{Controls, Input, Run};
use crate::explain::{Text, say};
use crate::rules::Piece;

/// The width of a button that stands beside spare pieces.
const TRAY_BUTTON: f32 = 100.0;

/// Where in the panel the controls are being drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ControlsPlace {
    /// All of them, in the part that scrolls.
    Scrolling,
    /// At the foot, which stays in view.
    Pinned,
    /// Whatever the foot has no room for.
    Rest,
}

/// The room that they need at the foot of a short panel. None, if they had better scroll.
pub(super) fn pinned_height(
    ui: &Ui,
    controls: &Controls,
    stage: &BoardLayout,
    has_card: bool,
) -> Option<f32> {
    let width = stage.reading.width();
    match *controls {
        Controls::Choices(ref choices) => {
            let answers = Answers::new(choices, width, true).without_those_ruled_out();
            (has_card || answers.have_pictures()).then(|| answers.height(ui))
        }
        Controls::Tray { ref pieces, can_turn, can_rearrange } => {
            let buttons = if can_turn || can_rearrange { TOUCH + SMALL_GAP } else { 0.0 };
            let row = buttons.max(tray_height(pieces, room_for_pieces(controls, width)));
            Some(if fits_one_row(controls, width) { row } else { buttons }).filter(|&it| it > 0.0)
        }
        _ => None,
    }
}

pub(super) fn show(
    ui: &mut Ui,
    view: &mut ExerciseView,
    run: &Run,
    stage: &BoardLayout,
    placement: ControlsPlace,
) -> Option<Input> {
    let controls = run.controls();
    let fits = fits_one_row(&controls, stage.reading.width());
    match controls {
        Controls::Choices(_) if placement == ControlsPlace::Rest => None,
        Controls::Choices(choices) => {
            let answers = Answers::new(&choices, ui.available_width(), stage.is_cramped());
            let is_pinned = placement == ControlsPlace::Pinned;
            let answers = if is_pinned { answers.without_those_ruled_out() } else { answers };
            answers.ui(ui).map(Input::Choose)
        }
        Controls::Tray { pieces, can_turn, can_rearrange } => {
            let row = |ui: &mut Ui| {
                let turned = can_turn && tray_button(say!("turn-board"), Icon::Turn).pressed(ui);
                let taken = can_rearrange.then(|| take_off(ui, view)).flatten();
                let beside = |ui: &mut Ui| spare_pieces(ui, view, run, stage, &pieces);
                let put = fits.then(|| ui.vertical(beside).inner).flatten();
                put.or(taken).or(turned.then_some(Input::TurnBoard))
            };
            let in_row = (placement != ControlsPlace::Rest).then(|| ui.horizontal_top(row).inner);
            let has_own_rows = !fits && placement != ControlsPlace::Pinned;
            let under = has_own_rows.then(|| spare_pieces(ui, view, run, stage, &pieces));
            in_row.flatten().or(under.flatten())
        }
        Controls::Text => {
            let field = Field::new(&mut view.typed, say!("type-answer")).for_the_answer();
            field_with_button(ui, field, say!("check-answer"))
                .inspect(|_| view.typed.clear())
                .map(|typed| Input::Typed(locale(ui).typed_move(&typed)))
        }
        Controls::Moves => {
            let example = run.example()?;
            Button::secondary(say!("show-me")).icon(Icon::Play).pressed(ui).then_some(example)
        }
        Controls::Squares => None,
    }
}

/// Whether spare pieces can stand in one row with their buttons.
fn fits_one_row(controls: &Controls, width: f32) -> bool {
    let Controls::Tray { pieces, .. } = controls else { return true };
    tray_height(pieces, room_for_pieces(controls, width)) < 2.0 * TOUCH
}

fn room_for_pieces(controls: &Controls, width: f32) -> f32 {
    let &Controls::Tray { can_turn, can_rearrange, .. } = controls else { return width };
    width - f32::from(u8::from(can_turn) + u8::from(can_rearrange)) * (TRAY_BUTTON + SMALL_GAP)
}

fn tray_button(label: Text, icon: Icon) -> Button {
    Button::stacked(label).icon(icon).width(TRAY_BUTTON)
}

fn take_off(ui: &mut Ui, view: &mut ExerciseView) -> Option<Input> {
    let held = view.board.selected();
    tray_button(say!("take-off"), Icon::Bin).enabled(held.is_some()).pressed(ui).then_some(())?;
    view.board.hold(None);
    held.map(Input::Remove)
}

fn spare_pieces(
    ui: &mut Ui,
    view: &mut ExerciseView,
    run: &Run,
    stage: &BoardLayout,
    pieces: &[Piece],
) -> Option<Input> {
    tray(ui, pieces, &mut view.board, stage.board, run.exercise().view).and_then(Gesture::input)
}
