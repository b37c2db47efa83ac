//! Cards to cut out, which remind each child how to sign in.

use krilla::paint::{Stroke, StrokeDash};

use super::art::PrintedArt;
use super::canvas::{self, Canvas, MARGIN};
use super::pen::{Ink, PagePoint, PenPath};
use super::typeset::{TextStyle, Typesetter};
use super::{NotPrinted, Paper, Printout};
use crate::classroom::Qr;
use crate::explain::{Locale, id, say};
use crate::progress::Avatar;

const COLUMNS: usize = 2;
const ROWS: usize = 4;
/// Between a card and the line to cut along.
const TRIM: f32 = 6.0;
const PADDING: f32 = 9.0;
const ROUNDING: f32 = 12.0;
/// For the class and the name.
const BAND: f32 = 56.0;
const QR_SIDE: f32 = 84.0;

#[derive(Clone, Debug)]
pub(crate) struct SignInCard {
    pub name: String,
    /// The password, in order.
    pub pictures: [Avatar; 3],
    pub link: Option<String>,
}

pub(crate) fn sign_in_cards(
    class: &str,
    cards: &[SignInCard],
    paper: Paper,
    locale: Locale,
) -> Result<Printout, NotPrinted> {
    if cards.is_empty() {
        return Err(NotPrinted::NoPupils);
    }
    let (typesetter, (width, height)) = (Typesetter::new(locale), paper.size());
    let title = typesetter.words(&say!("sheet-cards", class = class));
    let place = ((width - 2.0 * MARGIN) / COLUMNS as f32, (height - 2.0 * MARGIN) / ROWS as f32);
    let pages = cards.chunks(COLUMNS * ROWS);
    canvas::print(&typesetter, &title, paper.size(), pages, |canvas, cards| {
        draw_cutting_lines(canvas, place, cards.len().div_ceil(COLUMNS));
        for (index, card) in cards.iter().enumerate() {
            let (column, row) = ((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            let corner = (MARGIN + column * place.0 + TRIM, MARGIN + row * place.1 + TRIM);
            draw_card(canvas, class, card, corner, (place.0 - 2.0 * TRIM, place.1 - 2.0 * TRIM));
        }
    })
}

fn draw_cutting_lines(canvas: &mut Canvas, (width, height): (f32, f32), rows: usize) {
    let at =
        |column: usize, row: usize| (MARGIN + column as f32 * width, MARGIN + row as f32 * height);
    let across = (0..=rows).map(|row| [at(0, row), at(COLUMNS, row)]);
    let down = (0..=COLUMNS).map(|column| [at(column, 0), at(column, rows)]);
    let dash = Some(StrokeDash { array: vec![4.0, 4.0], offset: 0.0 });
    let pen = Stroke { dash, ..Ink::Grey(150).stroke(0.5) };
    for ends in across.chain(down) {
        PenPath::line(ends).draw(&mut canvas.surface, None, Some(pen.clone()));
    }
}

fn draw_card(
    canvas: &mut Canvas,
    class: &str,
    card: &SignInCard,
    (left, top): PagePoint,
    (width, height): (f32, f32),
) {
    draw_band(canvas, class, &card.name, (left, top), width);
    let qr = card.link.as_deref().and_then(|link| {
        Qr::of(link).or_else(|| {
            canvas.typesetter.warn_of_cut(link);
            None
        })
    });
    let middle = top + (BAND + height) / 2.0;
    let qr_room = if qr.is_some() { QR_SIDE - 2.0 } else { 0.0 };
    let room = width - 2.0 * PADDING - qr_room;
    draw_password(canvas, card.pictures, (left + PADDING, middle), room);
    if let Some(qr) = qr {
        let corner = (left + width - QR_SIDE - 4.0, middle - QR_SIDE / 2.0 - 7.0);
        draw_qr(canvas, &qr, corner);
    }
    canvas.stroke(&PenPath::rounded((left, top), (width, height), ROUNDING), Ink::TEAL, 1.5);
}

fn draw_band(canvas: &mut Canvas, class: &str, name: &str, (left, top): PagePoint, width: f32) {
    let typesetter = canvas.typesetter;
    canvas.fill(&PenPath::rounded((left, top), (width, BAND), ROUNDING), Ink::PALE_TEAL);
    let lower_half = PenPath::rectangle((left, top + BAND / 2.0), (width, BAND / 2.0));
    canvas.fill(&lower_half, Ink::PALE_TEAL);

    let (middle, room) = (left + width / 2.0, width - 2.0 * PADDING);
    let class = typesetter.fit(class, TextStyle::bold(9.5).in_ink(Ink::TEAL), room, 1);
    canvas.text_around(&class, (middle, top + 11.5));
    let (large, small) = (TextStyle::bold(25.0), TextStyle::bold(13.0));
    let is_long = typesetter.line([(name, small)]).width() > room * 0.9;
    let name = if is_long {
        typesetter.fit(name, small, room, 2)
    } else {
        typesetter.fit(name, large, room, 1)
    };
    canvas.text_around(&name, (middle, top + 36.0));
}

/// The three pictures, numbered and named, under a line that says what to do with them.
fn draw_password(
    canvas: &mut Canvas,
    pictures: [Avatar; 3],
    (left, middle): PagePoint,
    width: f32,
) {
    let (typesetter, step) = (canvas.typesetter, width / 3.0);
    let (side, y) = ((step - 3.0).min(62.0), middle + 1.0);
    let advice = typesetter.words(&say!("sheet-card-pictures"));
    let advice = typesetter.fit(&advice, TextStyle::regular(10.5), width, 2);
    canvas.text_around(&advice, (left + width / 2.0, middle - 43.0));
    for (index, avatar) in pictures.into_iter().enumerate() {
        let x = left + (index as f32 + 0.5) * step;
        canvas.art(PrintedArt::Avatar(avatar), (x, y), side);
        let badge = (x - 0.36 * side, y - 0.4 * side);
        canvas.fill(&PenPath::circle(badge, 8.5), Ink::WHITE);
        canvas.fill(&PenPath::circle(badge, 7.3), Ink::TEAL);
        let number = (index + 1).to_string();
        let number = typesetter.line([(number.as_str(), TextStyle::bold(10.0).in_ink(Ink::WHITE))]);
        canvas.text_around(&[number], badge);
        let name = typesetter.words(&say!(id!("avatar-{}", avatar)));
        let name = typesetter.fit(&name, TextStyle::bold(11.0), step, 1);
        canvas.text_around(&name, (x, y + side / 2.0 + 9.5));
    }
}

fn draw_qr(canvas: &mut Canvas, qr: &Qr, (left, top): PagePoint) {
    let module = QR_SIDE / qr.side() as f32;
    let corners = qr.dark().map(|(x, y)| (left + x as f32 * module, top + y as f32 * module));
    canvas.fill(&PenPath::tiles(corners, module), Ink::BLACK);
    let advice = canvas.typesetter.words(&say!("sheet-card-scan"));
    let advice = canvas.typesetter.fit(&advice, TextStyle::regular(9.5), QR_SIDE - 4.0, 2);
    canvas.centred_text(&advice, (left + QR_SIDE / 2.0, top + QR_SIDE - 1.0));
}
