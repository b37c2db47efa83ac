//! The animals: a learner's own picture, and the pictures of a password.

use egui::{Color32, Rect, Role, Sense, Ui, Vec2, vec2};

use super::{Art, paint_pressable};
use crate::app::language::Describe;
use crate::app::theme::{Palette, SMALL_GAP, TOUCH};
use crate::classroom::class::PicturePassword;
use crate::explain::{Text, id, say};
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

const LARGEST_PICTURE: f32 = 96.0;
const SLOT: f32 = 56.0;

/// Every picture, large enough for a small finger. Those that are `used` are faded.
pub(in crate::app) fn picture_grid(ui: &mut Ui, used: &[Avatar]) -> Option<Avatar> {
    let across = if ui.available_width() < 6.0 * LARGEST_PICTURE { 4 } else { 6 };
    let side = ((ui.available_width() + SMALL_GAP) / across as f32 - SMALL_GAP)
        .floor()
        .min(LARGEST_PICTURE);
    let (palette, mut pressed) = (Palette::of(ui), None);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(SMALL_GAP);
        for row in Avatar::ALL.chunks(across) {
            ui.horizontal(|ui| {
                for &avatar in row {
                    let (rect, response) =
                        ui.allocate_exact_size(Vec2::splat(side), Sense::click());
                    let is_used = used.contains(&avatar);
                    response
                        .describe_choice(Role::Button, is_used, || say!(id!("avatar-{}", avatar)));
                    paint_pressable(ui, &response, palette.surface, palette.border, true);
                    Art::Avatar(avatar).paint(
                        ui,
                        rect.shrink(8.0),
                        if is_used { 0.25 } else { 1.0 },
                    );
                    pressed = pressed.or(response.clicked().then_some(avatar));
                }
            });
        }
    });
    pressed
}

/// A place for each picture of a password, with these in the first of them.
pub(in crate::app) fn password_pictures(ui: &mut Ui, pictures: &[Avatar]) {
    let (places, palette) = (PicturePassword::LENGTH, Palette::of(ui));
    let (row, response) =
        ui.allocate_exact_size(vec2((SLOT + SMALL_GAP) * places as f32, SLOT), Sense::hover());
    let names = pictures.iter().map(|picture| say!(id!("avatar-{}", picture)));
    response.describe(Role::Label, || {
        say!("password-pictures", count = pictures.len(), names = Text::join(", ", names.clone()))
    });
    for place in 0..places {
        let rect = Rect::from_min_size(
            row.min + vec2((SLOT + SMALL_GAP) * place as f32, 0.0),
            Vec2::splat(SLOT),
        );
        match pictures.get(place) {
            Some(&picture) => Art::Avatar(picture).paint(ui, rect, 1.0),
            None => {
                _ = ui.painter().circle(
                    rect.center(),
                    SLOT / 2.0 - 3.0,
                    palette.hover,
                    (2.0, palette.muted),
                )
            }
        }
    }
}
