//! The moves of a game, to read or to jump to.

use egui::{ScrollArea, Ui, vec2};

use super::{Button, text};
use crate::app::theme::{Palette, TOUCH, Type};
use crate::notation::san;
use crate::rules::{Color, Game};

const NUMBER_WIDTH: f32 = 48.0;
const ROWS_IN_VIEW: f32 = 3.5;

/// Lists the moves of `game`, of which `shown` are on the board. Gives the number to show, if one is pressed.
pub(in crate::app) fn move_list(ui: &mut Ui, game: &Game, shown: usize) -> Option<usize> {
    let plies = game.plies();
    // A game that Black starts has an empty first cell.
    let offset = usize::from(plies.first()?.before.turn() == Color::Black);
    let rows = (plies.len() + offset).div_ceil(2);
    let id = ui.make_persistent_id("moves");
    let has_moved = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<usize>(id), shown))
        != shown;

    let mut area = ScrollArea::vertical()
        .id_salt("moves")
        .max_height(ROWS_IN_VIEW * TOUCH)
        .min_scrolled_height(ROWS_IN_VIEW * TOUCH)
        .auto_shrink([false, true]);
    if has_moved {
        let row = (shown + offset).saturating_sub(1) / 2;
        area = area.vertical_scroll_offset(
            (row as f32 + 2.0).min(rows as f32).mul_add(TOUCH, -ROWS_IN_VIEW * TOUCH).max(0.0),
        );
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
                        Type::Body,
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
                                let button = Button::quiet(san(&ply.before, ply.mv))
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
