//! Flat shapes, and the inks that they are drawn in.

use std::f32::consts::TAU;

use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Rect};
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;

pub(super) type PagePoint = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    /// From 0 for black to 255 for white. A colour printer uses only its black for it.
    Grey(u8),
    Colour(u32),
}

impl Ink {
    pub(super) const BLACK: Self = Self::Grey(0);
    pub(super) const MUTED: Self = Self::Grey(85);
    pub(super) const WHITE: Self = Self::Grey(255);
    pub(super) const TEAL: Self = Self::Colour(0x17695e);
    pub(super) const LIGHT_TEAL: Self = Self::Colour(0x7fcbbd);
    pub(super) const PALE_TEAL: Self = Self::Colour(0xe4f4f0);
    pub(super) const GOLD: Self = Self::Colour(0xf5bf3c);
    pub(super) const PALE_GOLD: Self = Self::Colour(0xfff5da);

    fn paint(self) -> Paint {
        match self {
            Self::Grey(level) => luma::Color::new(level).into(),
            Self::Colour(hex) => {
                let [_, red, green, blue] = hex.to_be_bytes();
                rgb::Color::new(red, green, blue).into()
            }
        }
    }

    pub(super) fn fill(self) -> Fill {
        Fill { paint: self.paint(), ..Fill::default() }
    }

    pub(super) fn stroke(self, width: f32) -> Stroke {
        Stroke {
            paint: self.paint(),
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        }
    }
}

/// An outline, which is empty if it has no extent.
pub(super) struct PenPath(pub Option<Path>);

impl PenPath {
    pub(super) fn polygon(corners: impl IntoIterator<Item = PagePoint>) -> Self {
        let mut path = through(corners);
        path.close();
        Self(path.finish())
    }

    pub(super) fn line(points: impl IntoIterator<Item = PagePoint>) -> Self {
        Self(through(points).finish())
    }

    pub(super) fn square((x, y): PagePoint, side: f32) -> Self {
        Self::rectangle((x - side / 2.0, y - side / 2.0), (side, side))
    }

    pub(super) fn rectangle((x, y): PagePoint, (width, height): (f32, f32)) -> Self {
        Self::polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
    }

    /// Many squares as one outline, so that no seams show between them.
    pub(super) fn tiles(corners: impl IntoIterator<Item = PagePoint>, side: f32) -> Self {
        let mut path = PathBuilder::new();
        for tile in corners.into_iter().filter_map(|(x, y)| Rect::from_xywh(x, y, side, side)) {
            path.push_rect(tile);
        }
        Self(path.finish())
    }

    pub(super) fn circle(center: PagePoint, radius: f32) -> Self {
        const CORNERS: u8 = 48;
        let turns = |corner| f32::from(corner) / f32::from(CORNERS);
        Self::polygon((0..CORNERS).map(|corner| on_circle(center, radius, turns(corner))))
    }

    /// A rectangle with round corners.
    pub(super) fn rounded((x, y): PagePoint, (width, height): (f32, f32), radius: f32) -> Self {
        const STEPS: u8 = 12;
        let radius = radius.min(width / 2.0).min(height / 2.0);
        let (left, right) = (x + radius, x + width - radius);
        let (top, bottom) = (y + radius, y + height - radius);
        let centers = [(right, top), (right, bottom), (left, bottom), (left, top)];
        Self::polygon((0..4).zip(centers).flat_map(|(quarter, center): (u8, _)| {
            let turns = move |step| (f32::from(quarter) + f32::from(step) / f32::from(STEPS)) / 4.0;
            (0..=STEPS).map(move |step| on_circle(center, radius, turns(step)))
        }))
    }

    /// A star with five points, tilted by so much of a whole turn.
    pub(super) fn star(center: PagePoint, radius: f32, tilt: f32) -> Self {
        Self::polygon((0..10).map(|corner: u8| {
            let reach = if corner.is_multiple_of(2) { radius } else { radius / 2.0 };
            on_circle(center, reach, tilt + f32::from(corner) / 10.0)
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
}

/// So far clockwise from straight up.
fn on_circle((x, y): PagePoint, radius: f32, turns: f32) -> PagePoint {
    let (sin, cos) = (TAU * turns).sin_cos();
    (x + radius * sin, y - radius * cos)
}

fn through(points: impl IntoIterator<Item = PagePoint>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (index, (x, y)) in points.into_iter().enumerate() {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}
