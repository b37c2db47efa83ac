//! The artwork of the screen, traced into a PDF. Pieces come out in pure black and white, which any
//! copier can reproduce, and the rest in colour.

use include_dir::{Dir, include_dir};
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Transform};
use krilla::graphic::Graphic;
use krilla::num::NormalizedF32;
use krilla::paint::{Fill, FillRule, LinearGradient, Paint, SpreadMethod, Stop, Stroke};
use krilla::surface::Surface;
use usvg::tiny_skia_path::PathSegment;
use usvg::{Group, Node, Tree};

use super::pen::{Ink, PagePoint, PenPath};
use crate::progress::Avatar;
use crate::rules::Piece;

static PIECES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/pieces");
static PICTURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// The side of the square that the art is drawn in.
const ART_SIDE: f32 = 100.0;
/// Small diagrams need heavier lines than the screen does.
const BOLDER: f32 = 1.25;
/// The white rim that sets a piece off from an arrow under it.
const HALO: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PrintedArt {
    Piece(Piece),
    Avatar(Avatar),
    HappyGuide,
    CheeringGuide,
    Medal,
    Trophy,
}

impl PrintedArt {
    fn svg(self) -> &'static str {
        let file = match self {
            Self::Piece(piece) => PIECES.get_file(format!("{}-{}.svg", piece.color, piece.role)),
            Self::Avatar(avatar) => PICTURES.get_file(format!("avatar-{avatar}.svg")),
            Self::HappyGuide => PICTURES.get_file("guide-happy.svg"),
            Self::CheeringGuide => PICTURES.get_file("guide-cheering.svg"),
            Self::Medal => PICTURES.get_file("medal.svg"),
            Self::Trophy => PICTURES.get_file("trophy.svg"),
        };
        file.and_then(|file| file.contents_utf8()).expect("all art has its file")
    }

    fn trace(self, surface: &mut Surface) -> Graphic {
        let tree = Tree::from_str(self.svg(), &usvg::Options::default()).expect("art is valid SVG");
        let mut stream = surface.stream_builder();
        let mut sheet = stream.surface();
        if matches!(self, Self::Piece(_)) {
            trace_group(&mut sheet, tree.root(), as_halo);
            trace_group(&mut sheet, tree.root(), in_black_and_white);
        } else {
            trace_group(&mut sheet, tree.root(), in_colour);
        }
        sheet.finish();
        Graphic::new(stream.finish(), false)
    }
}

/// The art drawn so far. Each picture is stored once in its document, however often it is shown.
#[derive(Default)]
pub(super) struct TracedArt(Vec<(PrintedArt, Graphic)>);

impl TracedArt {
    pub(super) fn draw(
        &mut self,
        surface: &mut Surface,
        art: PrintedArt,
        (x, y): PagePoint,
        side: f32,
    ) {
        let known = self.0.iter().find(|(drawn, _)| *drawn == art).map(|(_, it)| it.clone());
        let graphic = known.unwrap_or_else(|| {
            let graphic = art.trace(surface);
            self.0.push((art, graphic.clone()));
            graphic
        });
        let (scale, half) = (side / ART_SIDE, side / 2.0);
        surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x - half, y - half));
        surface.draw_graphic(graphic);
        surface.pop();
    }
}

type Painter = fn(&usvg::Path) -> (Option<Fill>, Option<Stroke>);

fn trace_group(surface: &mut Surface, group: &Group, painter: Painter) {
    let clip = group.clip_path().and_then(|clip| match clip.root().children() {
        [Node::Path(path)] => outline(path).0,
        _ => None,
    });
    surface.push_transform(&transform(group.transform()));
    if let Some(clip) = &clip {
        surface.push_clip_path(clip, &FillRule::NonZero);
    }
    surface.push_opacity(fraction(group.opacity().get()));
    for node in group.children() {
        match node {
            Node::Group(inner) => trace_group(surface, inner, painter),
            Node::Path(path) => {
                let (fill, stroke) = painter(path);
                outline(path).draw(surface, fill, stroke);
            }
            Node::Image(_) | Node::Text(_) => {}
        }
    }
    surface.pop();
    if clip.is_some() {
        surface.pop();
    }
    surface.pop();
}

fn outline(path: &usvg::Path) -> PenPath {
    let mut copy = PathBuilder::new();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => copy.move_to(to.x, to.y),
            PathSegment::LineTo(to) => copy.line_to(to.x, to.y),
            PathSegment::QuadTo(via, to) => copy.quad_to(via.x, via.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => copy.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => copy.close(),
        }
    }
    PenPath(copy.finish())
}

fn as_halo(_: &usvg::Path) -> (Option<Fill>, Option<Stroke>) {
    (None, Some(Ink::WHITE.stroke(HALO)))
}

fn in_black_and_white(path: &usvg::Path) -> (Option<Fill>, Option<Stroke>) {
    let ink = |paint: &usvg::Paint| {
        let colour = match paint {
            usvg::Paint::Color(colour) => Some(*colour),
            usvg::Paint::LinearGradient(it) => it.stops().first().map(|stop| stop.color()),
            usvg::Paint::RadialGradient(_) | usvg::Paint::Pattern(_) => None,
        };
        if colour.is_some_and(|it| it.green > 127) { Ink::WHITE } else { Ink::BLACK }
    };
    let stroke = path.stroke().map(|it| ink(it.paint()).stroke(it.width().get() * BOLDER));
    (path.fill().map(|it| ink(it.paint()).fill()), stroke)
}

fn in_colour(path: &usvg::Path) -> (Option<Fill>, Option<Stroke>) {
    let fill = path.fill().and_then(|fill| {
        let rule = match fill.rule() {
            usvg::FillRule::NonZero => FillRule::NonZero,
            usvg::FillRule::EvenOdd => FillRule::EvenOdd,
        };
        Some(Fill { paint: paint(fill.paint())?, rule, ..Fill::default() })
    });
    let stroke = path.stroke().and_then(|it| {
        Some(Stroke { paint: paint(it.paint())?, ..Ink::BLACK.stroke(it.width().get()) })
    });
    (fill, stroke)
}

/// None, for the kinds that the art does not use.
fn paint(paint: &usvg::Paint) -> Option<Paint> {
    let colour = |it: usvg::Color| rgb::Color::new(it.red, it.green, it.blue);
    match paint {
        usvg::Paint::Color(flat) => Some(colour(*flat).into()),
        usvg::Paint::LinearGradient(gradient) => {
            let stops = gradient.stops().iter().map(|stop| Stop {
                offset: fraction(stop.offset().get()),
                color: colour(stop.color()).into(),
                opacity: NormalizedF32::ONE,
            });
            let copy = LinearGradient {
                x1: gradient.x1(),
                y1: gradient.y1(),
                x2: gradient.x2(),
                y2: gradient.y2(),
                transform: transform(gradient.transform()),
                spread_method: SpreadMethod::Pad,
                stops: stops.collect(),
                anti_alias: false,
            };
            Some(copy.into())
        }
        usvg::Paint::RadialGradient(_) | usvg::Paint::Pattern(_) => None,
    }
}

fn transform(usvg::Transform { sx, kx, ky, sy, tx, ty }: usvg::Transform) -> Transform {
    Transform::from_row(sx, ky, kx, sy, tx, ty)
}

fn fraction(value: f32) -> NormalizedF32 {
    NormalizedF32::new(value).unwrap_or(NormalizedF32::ONE)
}
