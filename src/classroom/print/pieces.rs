//! The pieces of the screen, in pure black and white, which any copier can reproduce.

use include_dir::{Dir, include_dir};
use krilla::geom::{PathBuilder, Transform};
use krilla::graphic::Graphic;
use krilla::surface::Surface;
use usvg::tiny_skia_path::PathSegment;
use usvg::{Group, Node, Paint, Tree};

use super::pen::{Grey, Outline, PagePoint};
use crate::rules::Piece;

static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/pieces");

/// The side of the square that the art is drawn in.
const ART_SIDE: f32 = 100.0;
/// Small diagrams need heavier lines than the screen does.
const BOLDER: f32 = 1.25;

/// The pieces drawn so far. Each is stored once in its document, however often it is shown.
#[derive(Default)]
pub(super) struct Pieces(Vec<(Piece, Graphic)>);

impl Pieces {
    pub(super) fn draw(
        &mut self,
        surface: &mut Surface,
        piece: Piece,
        (x, y): PagePoint,
        side: f32,
    ) {
        let known = self.0.iter().find(|(drawn, _)| *drawn == piece).map(|(_, it)| it.clone());
        let graphic = known.unwrap_or_else(|| {
            let graphic = trace(surface, piece);
            self.0.push((piece, graphic.clone()));
            graphic
        });
        let (scale, half) = (side / ART_SIDE, side / 2.0);
        surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x - half, y - half));
        surface.draw_graphic(graphic);
        surface.pop();
    }
}

fn trace(surface: &mut Surface, piece: Piece) -> Graphic {
    let file = ART.get_file(format!("{}-{}.svg", piece.color, piece.role));
    let svg = file.and_then(|file| file.contents_utf8()).expect("every piece has its art");
    let tree = Tree::from_str(svg, &usvg::Options::default()).expect("the art is valid SVG");
    let mut stream = surface.stream_builder();
    let mut canvas = stream.surface();
    trace_group(&mut canvas, tree.root());
    canvas.finish();
    Graphic::new(stream.finish(), false)
}

fn trace_group(surface: &mut Surface, group: &Group) {
    for node in group.children() {
        match node {
            Node::Group(inner) => trace_group(surface, inner),
            Node::Path(path) => {
                let fill = path.fill().map(|it| black_or_white(it.paint()).fill());
                let stroke = path
                    .stroke()
                    .map(|it| black_or_white(it.paint()).stroke(it.width().get() * BOLDER));
                outline(path).draw(surface, fill, stroke);
            }
            Node::Image(_) | Node::Text(_) => {}
        }
    }
}

fn outline(path: &usvg::Path) -> Outline {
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
    Outline(copy.finish())
}

fn black_or_white(paint: &Paint) -> Grey {
    let colour = match paint {
        Paint::Color(colour) => Some(*colour),
        Paint::LinearGradient(gradient) => gradient.stops().first().map(|stop| stop.color()),
        Paint::RadialGradient(_) | Paint::Pattern(_) => None,
    };
    if colour.is_some_and(|it| it.green > 127) { Grey::WHITE } else { Grey::BLACK }
}
