//! Flat shapes in shades of grey.

use std::f32::consts::TAU;

use krilla::color::luma;
use krilla::geom::{Path, PathBuilder};
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;

pub(super) type PagePoint = (f32, f32);

/// From 0 for black to 255 for white.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Grey(pub u8);

impl Grey {
    pub(super) const BLACK: Self = Self(0);
    pub(super) const MUTED: Self = Self(85);
    pub(super) const WHITE: Self = Self(255);

    pub(super) fn fill(self) -> Fill {
        Fill { paint: luma::Color::new(self.0).into(), ..Fill::default() }
    }

    pub(super) fn stroke(self, width: f32) -> Stroke {
        let paint = luma::Color::new(self.0).into();
        Stroke {
            paint,
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        }
    }
}

/// An outline, which is empty if it has no extent.
pub(super) struct Outline(pub Option<Path>);

impl Outline {
    pub(super) fn polygon(corners: impl IntoIterator<Item = PagePoint>) -> Self {
        let mut path = through(corners);
        path.close();
        Self(path.finish())
    }

    pub(super) fn line(points: impl IntoIterator<Item = PagePoint>) -> Self {
        Self(through(points).finish())
    }

    pub(super) fn square((x, y): PagePoint, side: f32) -> Self {
        let half = side / 2.0;
        Self::polygon([
            (x - half, y - half),
            (x + half, y - half),
            (x + half, y + half),
            (x - half, y + half),
        ])
    }

    pub(super) fn circle((x, y): PagePoint, radius: f32) -> Self {
        const CORNERS: u8 = 48;
        Self::polygon((0..CORNERS).map(|corner| {
            let (sin, cos) = (TAU * f32::from(corner) / f32::from(CORNERS)).sin_cos();
            (x + radius * sin, y - radius * cos)
        }))
    }

    pub(super) fn draw(&self, surface: &mut Surface, fill: Option<Fill>, stroke: Option<Stroke>) {
        // With neither, krilla would fill it in black.
        let Some(path) = self.0.as_ref().filter(|_| fill.is_some() || stroke.is_some()) else {
            return;
        };
        surface.set_fill(fill);
        surface.set_stroke(stroke);
        surface.draw_path(path);
    }

    pub(super) fn outline(&self, surface: &mut Surface, grey: Grey, width: f32) {
        self.draw(surface, None, Some(grey.stroke(width)));
    }
}

fn through(points: impl IntoIterator<Item = PagePoint>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (index, (x, y)) in points.into_iter().enumerate() {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}
