//! The moves of a game, to read or to jump to.

use egui::{ScrollArea, Ui, vec2};

use super::{Button, text};
use crate::app::theme::{Palette, TOUCH, TextScale};
use crate::explain::phrase::written_move;
use crate::rules::{Color, Game};

const NUMBER_WIDTH: f32 = 48.0;
/// Kept free under the list, for the lines that follow it.
const FOOT: f32 = 90.0;

/// Lists the moves of `game`, of which `shown` are on the board. Gives the number to show, if one is pressed.
pub(in crate::app) fn move_list(ui: &mut Ui, game: &Game, shown: usize) -> Option<usize> {
    let plies = game.plies();
    // A game that Black starts has an empty first cell.
    let offset = usize::from(plies.first()?.before.turn() == Color::Black);
    let rows = (plies.len() + offset).div_ceil(2);
    // Measured from the top of the panel, so that scrolling the panel does not resize the list.
    let room = ui.clip_rect().height() - ui.min_rect().height() - FOOT;
    let height = TOUCH * (room / TOUCH).floor().clamp(3.0, 12.0).min(rows as f32);

    // The list follows the move on the board. It is told twice, as its first frame still has the old length.
    let (id, now, frame) = (
        ui.make_persistent_id("moves"),
        (shown, rows, height.to_bits()),
        ui.ctx().cumulative_pass_nr(),
    );
    let changed_at = ui.data_mut(|data| {
        let (seen, changed_at) = data.get_temp_mut_or_insert_with(id, || (now, frame));
        if std::mem::replace(seen, now) != now {
            *changed_at = frame;
        }
        *changed_at
    });
    let mut area = ScrollArea::vertical()
        .id_salt("moves")
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true]);
    if frame <= changed_at + 1 {
        let last_in_view = ((shown + offset).div_ceil(2) + 1).min(rows);
        area = area.vertical_scroll_offset((last_in_view as f32 * TOUCH - height).max(0.0));
        ui.ctx().request_repaint();
    }
    let mut pressed = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        let width = ((ui.available_width() - NUMBER_WIDTH) / 2.0).min(130.0);
        area.show_rows(ui, TOUCH, rows, |ui, visible| {
            for row in visible {
                ui.horizontal(|ui| {
                    let (rect, _) =
                        ui.allocate_exact_size(vec2(NUMBER_WIDTH, TOUCH), egui::Sense::hover());
                    let number = format!("{}.", plies[(2 * row).saturating_sub(offset)].number());
                    let words = text::fitted(
                        ui,
                        &number,
                        TextScale::Body,
                        Palette::of(ui).muted,
                        NUMBER_WIDTH,
                        1,
                    );
                    ui.painter().galley(
                        rect.left_center() + vec2(4.0, -words.size().y / 2.0),
                        words,
                        Palette::of(ui).muted,
                    );
                    for index in [2 * row, 2 * row + 1].map(|cell| cell.checked_sub(offset)) {
                        match index.and_then(|index| Some((index + 1, plies.get(index)?))) {
                            Some((count, ply)) => {
                                let button = Button::quiet(written_move(&ply.before, ply.mv))
                                    .width(width)
                                    .selected(count == shown);
                                pressed = button.pressed(ui).then_some(count).or(pressed);
                            }
                            None => ui.add_space(width),
                        }
                    }
                });
            }
        });
    });
    pressed
}
