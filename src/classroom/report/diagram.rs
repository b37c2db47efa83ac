//! Boards as inline SVG, for the report's page.

use include_dir::{Dir, include_dir};
use maud::{Markup, PreEscaped, html};

use super::ClassMistake;
use crate::exercise::Overlay;
use crate::explain::Scene;
use crate::picture::{BoardColours, Coordinates, Pen, Picture, Rgba, Shape, Spot};
use crate::rules::{Color, Piece};

static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/pieces");

/// The side of a square, as the pieces are drawn.
const SIDE: f32 = 100.0;

/// The pieces, once for all the boards of a page.
pub(super) fn symbols() -> Markup {
    let symbol = |piece| {
        let name = name(piece);
        let art = ART.get_file(format!("{name}.svg"))?.contents_utf8()?;
        let (_, shapes) = art.trim_end().strip_suffix("</svg>")?.split_once('>')?;
        // Each file calls its gradient the same, and a page has one space of names.
        let shapes = shapes
            .replace("id=\"", &format!("id=\"{name}-"))
            .replace("url(#", &format!("url(#{name}-"));
        Some(format!("<g id=\"{name}\">{shapes}</g>"))
    };
    let symbols: String = Piece::all().filter_map(symbol).collect();
    html! { svg.art aria-hidden="true" { defs { (PreEscaped(symbols)) } } }
}

fn name(piece: Piece) -> String {
    format!("{}-{}", piece.color.name(), piece.role.name())
}

/// The picture of a mistake. `label` describes it.
pub(super) fn board(
    ClassMistake { scene, overlay, view, .. }: &ClassMistake,
    label: &str,
) -> Markup {
    picture(scene, overlay, *view, label)
}

pub(super) fn picture(scene: &Scene, overlay: &Overlay, view: Color, label: &str) -> Markup {
    let (coordinates, colours) = (Coordinates::Inside(0.24), &BoardColours::WOOD);
    let picture = Picture { scene, overlay, view, coordinates, colours };
    html! {
        svg.board viewBox="0 0 800 800" role="img" aria-label=(label) {
            @for shape in picture.still() { (element(shape)) }
        }
    }
}

fn element(shape: Shape) -> Markup {
    let scaled = |length: f32| (length * SIDE * 10.0).round() / 10.0;
    let list = |spots: Vec<Spot>| -> String {
        spots.into_iter().map(|Spot(x, y)| format!("{},{} ", scaled(x), scaled(y))).collect()
    };
    let stroke = |edge: Option<Pen>| edge.map(|pen| hex(pen.colour));
    let width = |edge: Option<Pen>| edge.map(|pen| scaled(pen.width));
    html! {
        @match shape {
            Shape::Square { center: Spot(x, y), side, rounding, fill, edge } => {
                rect x=(scaled(x - side / 2.0)) y=(scaled(y - side / 2.0)) rx=(scaled(rounding))
                    width=(scaled(side)) height=(scaled(side))
                    fill=(hex(fill)) stroke=[stroke(edge)] stroke-width=[width(edge)] {}
            }
            Shape::Circle { center: Spot(x, y), radius, fill, edge } => {
                circle cx=(scaled(x)) cy=(scaled(y)) r=(scaled(radius))
                    fill=(hex(fill)) stroke=[stroke(edge)] stroke-width=[width(edge)] {}
            }
            Shape::Polygon { corners, fill, edge } => {
                polygon points=(list(corners))
                    fill=(hex(fill)) stroke=[stroke(edge)] stroke-width=[width(edge)] {}
            }
            Shape::Line { points, pen } => {
                polyline points=(list(points))
                    fill="none" stroke=(hex(pen.colour)) stroke-width=(scaled(pen.width)) {}
            }
            Shape::Glow { center: Spot(x, y), colour } => {
                circle cx=(scaled(x)) cy=(scaled(y)) r=(SIDE / 2.0) fill=(hex(colour)) opacity=".7" {}
            }
            Shape::Piece { piece, center: Spot(x, y), .. } => {
                use href={ "#" (name(piece)) } x=(scaled(x - 0.5)) y=(scaled(y - 0.5)) {}
            }
            Shape::Label { center: Spot(x, y), text, height, colour } => {
                text x=(scaled(x)) y=(scaled(y)) font-size=(scaled(height)) fill=(hex(colour)) { (text) }
            }
        }
    }
}

fn hex(Rgba(channels): Rgba) -> String {
    format!("#{:08x}", u32::from_be_bytes(channels))
}
