//! A certificate for each child of a class. It says what they did, and claims nothing more.

use jiff::civil::Date;

use super::art::PrintedArt;
use super::canvas::{self, Canvas, MARGIN};
use super::pen::{Ink, PenPath};
use super::typeset::{TextStyle, Typesetter};
use super::{NotPrinted, Paper, Printout};
use crate::explain::{Locale, Text, phrase, say};
use crate::rules::{Color, Role};

/// The side of a square of the chequered border, roughly.
const BORDER_SQUARE: f32 = 9.0;
const SIGNATURE_WIDTH: f32 = 190.0;
const CORAL: Ink = Ink::Colour(0xf7968c);
/// For the left edge, and mirrored on the right: how far in, what share of the way down, how large.
const STARS: [(f32, f32, f32, Ink); 7] = [
    (80.0, 0.14, 10.0, Ink::GOLD),
    (222.0, 0.135, 7.0, CORAL),
    (76.0, 0.39, 7.0, Ink::LIGHT_TEAL),
    (92.0, 0.485, 13.0, Ink::GOLD),
    (76.0, 0.58, 6.0, CORAL),
    (106.0, 0.645, 9.0, Ink::LIGHT_TEAL),
    (80.0, 0.72, 8.0, Ink::GOLD),
];

#[derive(Clone, Debug)]
pub(crate) struct ClassCertificate {
    pub name: String,
    pub solved: usize,
    /// Those that were finished.
    pub assignments: usize,
}

impl ClassCertificate {
    /// A number that is zero goes unsaid.
    fn achievement(&self) -> Text {
        match (self.solved, self.assignments) {
            (0, 0) => say!("sheet-award-took-part"),
            (solved, 0) => say!("sheet-award-solved", solved = solved),
            (0, finished) => say!("sheet-award-finished", finished = finished),
            (solved, finished) => say!("sheet-award-both", solved = solved, finished = finished),
        }
    }
}

pub(crate) fn class_certificates(
    class: &str,
    certificates: &[ClassCertificate],
    date: Date,
    paper: Paper,
    locale: Locale,
) -> Result<Printout, NotPrinted> {
    if certificates.is_empty() {
        return Err(NotPrinted::NoPupils);
    }
    let (typesetter, (height, width)) = (Typesetter::new(locale), paper.size());
    let size = (width, height);
    let title = typesetter.words(&say!("sheet-awards", class = class));
    canvas::print(&typesetter, &title, size, certificates, |canvas, certificate| {
        draw_border(canvas, size);
        draw_decoration(canvas, size);
        draw_words(canvas, class, certificate, size);
        draw_date_and_signature(canvas, date, size);
    })
}

/// Two rows of a chessboard, all the way round.
fn draw_border(canvas: &mut Canvas, (width, height): (f32, f32)) {
    let columns = ((width - 2.0 * MARGIN) / BORDER_SQUARE) as usize;
    let side = (width - 2.0 * MARGIN) / columns as f32;
    let rows = ((height - 2.0 * MARGIN) / side) as usize;
    let size = (columns as f32 * side, rows as f32 * side);
    let top = (height - size.1) / 2.0;
    let is_near_an_end = |index: usize, count: usize| index < 2 || index + 2 >= count;
    let dark = (0..rows)
        .flat_map(|y| (0..columns).map(move |x| (x, y)))
        .filter(|&(x, y)| is_near_an_end(x, columns) || is_near_an_end(y, rows))
        .filter(|&(x, y)| (x + y).is_multiple_of(2))
        .map(|(x, y)| (MARGIN + x as f32 * side, top + y as f32 * side));
    let inset = |by: f32| {
        PenPath::rectangle((MARGIN + by, top + by), (size.0 - 2.0 * by, size.1 - 2.0 * by))
    };
    canvas.fill(&inset(0.0), Ink::PALE_GOLD);
    canvas.fill(&inset(2.0 * side), Ink::WHITE);
    canvas.fill(&PenPath::tiles(dark, side), Ink::TEAL);
    canvas.stroke(&inset(0.0), Ink::TEAL, 1.0);
    canvas.stroke(&inset(2.0 * side), Ink::TEAL, 1.0);
    canvas.stroke(&inset(2.0 * side + 5.0), Ink::GOLD, 2.0);
}

fn draw_decoration(canvas: &mut Canvas, (width, height): (f32, f32)) {
    for (inset, down, radius, ink) in STARS {
        for (x, tilt) in [(inset, -radius / 200.0), (width - inset, radius / 200.0)] {
            let star = PenPath::star((x, down * height), radius, tilt);
            canvas.fill(&star, ink);
            canvas.stroke(&star, ink, 1.5);
        }
    }
    canvas.art(PrintedArt::CheeringGuide, (150.0, 0.25 * height), 120.0);
    canvas.art(PrintedArt::Trophy, (width - 150.0, 0.25 * height), 112.0);
    let (x, y) = (width / 2.0, height - 122.0);
    canvas.art(PrintedArt::Medal, (x, y), 100.0);
    canvas.art(PrintedArt::Piece(Role::Knight.of(Color::Black)), (x, y - 9.0), 37.0);
}

fn draw_words(
    canvas: &mut Canvas,
    class: &str,
    certificate: &ClassCertificate,
    (width, height): (f32, f32),
) {
    let (typesetter, middle, room) = (canvas.typesetter, width / 2.0, width - 250.0);
    let mut write = |text: Text, style, room, lines, down: f32| {
        let lines = typesetter.fit(&typesetter.words(&text), style, room, lines);
        canvas.text_around(&lines, (middle, down * height));
    };
    let teal = |size| TextStyle::bold(size).in_ink(Ink::TEAL);
    write(say!("certificate"), teal(46.0), width - 470.0, 1, 0.23);
    write(class.into(), TextStyle::muted(17.0), width - 470.0, 1, 0.31);
    write(say!("sheet-award-given"), TextStyle::regular(16.0), room, 1, 0.395);
    // Text shrinks only so far, so a long name starts out smaller.
    let name = certificate.name.as_str();
    let is_long = typesetter.line([(name, TextStyle::bold(24.0))]).width() > room;
    write(name.into(), TextStyle::bold(if is_long { 24.0 } else { 46.0 }), room, 1, 0.475);
    write(certificate.achievement(), TextStyle::regular(19.0), room, 1, 0.585);
    write(say!("sheet-award-praise"), teal(22.0), room, 1, 0.65);
    let y = 0.535 * height;
    canvas.stroke(&PenPath::line([(middle - 230.0, y), (middle + 230.0, y)]), Ink::GOLD, 2.0);
}

fn draw_date_and_signature(canvas: &mut Canvas, date: Date, (width, height): (f32, f32)) {
    let (typesetter, y) = (canvas.typesetter, height - 108.0);
    let fit = |text, style| typesetter.fit(&typesetter.words(&text), style, SIGNATURE_WIDTH, 1);
    let (left, right) = (width / 2.0 - 185.0, width / 2.0 + 185.0);
    canvas.text_around(&fit(phrase::date(date), TextStyle::regular(15.0)), (left, y - 13.0));
    for (x, label) in [(left, say!("sheet-date")), (right, say!("sheet-award-teacher"))] {
        canvas.rule((x - SIGNATURE_WIDTH / 2.0, x + SIGNATURE_WIDTH / 2.0), y);
        canvas.centred_text(&fit(label, TextStyle::muted(11.0)), (x, y + 4.0));
    }
}
