//! A board that is only a picture, for lists.

use egui::{Rect, Role, Sense, Ui, vec2};

use super::geometry::Geometry;
use super::{paint, speech};
use crate::app::language::Describe;
use crate::app::theme::board_colours;
use crate::app::widgets::layout::RIM;
use crate::exercise::Overlay;
use crate::explain::Scene;
#[cfg(teacher)]
use crate::picture::Coordinates;
use crate::picture::Picture;
use crate::rules::Color;

#[cfg(teacher)]
pub(in crate::app) fn thumbnail(ui: &Ui, rect: Rect, exercise: &crate::exercise::Exercise) {
    let geometry = Geometry { rect, bottom: exercise.view };
    let scene = &Scene { board: *exercise.game.position().board(), ..Scene::default() };
    let overlay = &Overlay { is_turned: exercise.turned, ..Overlay::default() };
    let (view, coordinates, colours) = (exercise.view, Coordinates::Hidden, board_colours(ui));
    paint::shapes(ui, geometry, Picture { scene, overlay, view, coordinates, colours }.still());
}

/// A larger picture, with coordinates and the scene's marks.
pub(in crate::app) fn diagram(ui: &Ui, rect: Rect, scene: &Scene, overlay: &Overlay, view: Color) {
    let inside = Rect::from_min_max(rect.min + vec2(RIM, 0.0), rect.max - vec2(0.0, RIM));
    let geometry = Geometry { rect: inside, bottom: view };
    ui.interact(rect, ui.next_auto_id().with("diagram"), Sense::hover())
        .describe(Role::Image, || speech::position(scene, overlay));
    let (coordinates, colours) = (paint::coordinates(geometry, RIM), board_colours(ui));
    paint::shapes(ui, geometry, Picture { scene, overlay, view, coordinates, colours }.still());
}
