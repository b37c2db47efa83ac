//! The buttons of a question.

use egui::{Key, Ui};

use super::{Button, Icon, text, tool_row};
use crate::app::theme::{Palette, SMALL_GAP, Type};
use crate::exercise::Choice;

/// What a button needs beside its words: its padding, and room for a cross.
const TRIMMINGS: f32 = 58.0;

/// Shows the choices, two to a row if they are short. Gives the index of the one pressed,
/// by the pointer or by its number key.
pub(in crate::app) fn answer_buttons(ui: &mut Ui, choices: &[Choice]) -> Option<usize> {
    let width_of = |choice: &Choice| {
        text::fitted(ui, &choice.label, Type::Strong, Palette::of(ui).text, f32::INFINITY, 1)
            .size()
            .x
    };
    let are_short =
        choices.iter().all(|choice| width_of(choice) + TRIMMINGS < ui.available_width() / 2.0);
    let button = |(index, choice): &(usize, &Choice)| {
        let button = Button::secondary(choice.label.clone())
            .enabled(!choice.is_ruled_out)
            .key(Key::from_name(&(index + 1).to_string()));
        (if choice.is_ruled_out { button.icon(Icon::Cross) } else { button }, *index)
    };
    let numbered: Vec<_> = choices.iter().enumerate().collect();
    let rows = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = SMALL_GAP;
        numbered
            .chunks(if are_short { 2 } else { 1 })
            .filter_map(|row| tool_row(ui, row.iter().map(button)))
            .last()
    });
    rows.inner
}
