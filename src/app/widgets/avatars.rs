//! Choosing a learner's picture.

use egui::{Color32, Role, Sense, Ui, Vec2};

use super::{Art, paint_pressable};
use crate::app::language::Describe;
use crate::app::theme::{Palette, TOUCH};
use crate::explain::{id, say};
use crate::progress::Avatar;

/// Gives the one that was pressed.
pub(in crate::app) fn choose_avatar(ui: &mut Ui, chosen: Avatar) -> Option<Avatar> {
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        for &avatar in Avatar::ALL {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(TOUCH + 2.0), Sense::click());
            response
                .describe_choice(Role::Button, avatar == chosen, || say!(id!("avatar-{}", avatar)));
            paint_pressable(ui, &response, Color32::TRANSPARENT, Color32::TRANSPARENT, true);
            Art::Avatar(avatar).paint(ui, rect.shrink(4.0), 1.0);
            if avatar == chosen {
                ui.painter().circle_stroke(
                    rect.center(),
                    TOUCH / 2.0 - 2.0,
                    (3.0, Palette::of(ui).text),
                );
            }
            pressed = pressed.or(response.clicked().then_some(avatar));
        }
    });
    pressed
}
