//! One page about one child, to take home. Every part has a limit, so that it is never more.

use jiff::civil::Date;

use super::art::PrintedArt;
use super::canvas::{self, Canvas, MARGIN};
use super::pen::{Ink, PagePoint, PenPath};
use super::typeset::{self, TextLine, TextStyle, Typesetter};
use super::{NotPrinted, Paper, Printout, result_bars};
use crate::classroom::report::Fraction;
use crate::explain::{Locale, Text, phrase, say};

const HEADER: f32 = 96.0;
const FOOTER: f32 = 18.0;
const GAP: f32 = 14.0;
const PADDING: f32 = 12.0;
const ROUNDING: f32 = 10.0;
const BULLET_INDENT: f32 = 11.0;
const ITEM_GAP: f32 = 3.0;
const NOTE_LINE: f32 = 26.0;
const MAX_NOTE_LINES: usize = 6;
const MAX_SUMMARY_LINES: usize = 6;
const MAX_PANEL_LINES: usize = 6;

const HEADING: TextStyle = TextStyle::bold(12.5).in_ink(Ink::TEAL);
const BODY: TextStyle = TextStyle::regular(10.5);

#[derive(Clone, Debug)]
pub(crate) struct ParentPage {
    pub name: String,
    pub class: String,
    pub date: Date,
    /// A few sentences.
    pub summary: Vec<Text>,
    /// The oldest first.
    pub results: Vec<ParentResult>,
    pub strong_rules: Vec<Text>,
    pub weak_rules: Vec<Text>,
    pub next: Vec<Text>,
}

/// How the child did in one assignment.
#[derive(Clone, Debug)]
pub(crate) struct ParentResult {
    pub title: String,
    pub solved: Fraction,
    pub first_try: Fraction,
    pub is_begun: bool,
}

pub(crate) fn parent_page(
    page: &ParentPage,
    paper: Paper,
    locale: Locale,
) -> Result<Printout, NotPrinted> {
    let typesetter = Typesetter::new(locale);
    let title = typesetter.words(&say!("sheet-home-title", name = &page.name));
    canvas::print(&typesetter, &title, paper.size(), [page], |canvas, page| {
        draw_page(canvas, page, paper.size());
    })
}

fn draw_page(canvas: &mut Canvas, page: &ParentPage, (paper_width, paper_height): (f32, f32)) {
    let (typesetter, width) = (canvas.typesetter, paper_width - 2.0 * MARGIN);
    draw_header(canvas, page, width);
    let mut y = MARGIN + HEADER + GAP;
    let summary = typesetter.words(&Text::paragraph(page.summary.iter().cloned()));
    let summary = typesetter.fit(&summary, TextStyle::regular(12.0), width, MAX_SUMMARY_LINES);
    y += canvas.text(&summary, (MARGIN, y)) + GAP;

    let rules = [
        (say!("sheet-home-strong"), &page.strong_rules[..], Ink::PALE_TEAL),
        (say!("sheet-home-weak"), &page.weak_rules[..], Ink::PALE_GOLD),
    ];
    let next = [(say!("sheet-home-next"), &page.next[..], Ink::Grey(242))];
    let mut rows =
        vec![Panel::row(typesetter, &rules, width), Panel::row(typesetter, &next, width)];
    rows.retain(|row| !row.is_empty());

    y += canvas.text(&heading(typesetter, &say!("sheet-home-results"), width), (MARGIN, y)) + 4.0;
    let panels: f32 = rows.iter().map(|row| GAP + row_height(row)).sum();
    let bottom = paper_height - MARGIN - FOOTER;
    let room = bottom - panels - y;
    y += result_bars::draw(canvas, &page.results, (MARGIN, y), (width, room));
    for row in &rows {
        for (index, panel) in row.iter().enumerate() {
            let left = MARGIN + index as f32 * (panel.width + GAP);
            panel.draw(canvas, (left, y + GAP), row_height(row));
        }
        y += GAP + row_height(row);
    }
    draw_note_lines(canvas, y + GAP, bottom, width);
    let credit = typesetter.words(&say!("sheet-made-with"));
    let credit = typesetter.wrap(&credit, TextStyle::muted(7.0), width);
    canvas.text(&credit, (MARGIN, paper_height - MARGIN - typeset::height(&credit)));
}

fn draw_header(canvas: &mut Canvas, page: &ParentPage, width: f32) {
    let typesetter = canvas.typesetter;
    canvas.fill(&PenPath::rounded((MARGIN, MARGIN), (width, HEADER), ROUNDING), Ink::PALE_TEAL);
    canvas.art(PrintedArt::HappyGuide, (MARGIN + width - 54.0, MARGIN + HEADER / 2.0), 80.0);
    let room = width - 120.0;
    let about = Text::join(" · ", [Text::from(&page.class), phrase::date(page.date)]);
    let lines = [
        heading(typesetter, &say!("sheet-home"), room),
        typesetter.fit(
            &page.name,
            TextStyle::bold(if page.name.chars().count() > 30 { 20.0 } else { 28.0 }),
            room,
            1,
        ),
        typesetter.fit(&typesetter.words(&about), TextStyle::muted(11.0), room, 1),
    ]
    .concat();
    canvas.text(&lines, (MARGIN + 18.0, MARGIN + (HEADER - typeset::height(&lines)) / 2.0));
}

/// Room that is left over becomes lines for the teacher to write on.
fn draw_note_lines(canvas: &mut Canvas, top: f32, bottom: f32, width: f32) {
    let title = heading(canvas.typesetter, &say!("sheet-home-note"), width);
    let start = top + typeset::height(&title);
    let count = (((bottom - start) / NOTE_LINE) as usize).min(MAX_NOTE_LINES);
    if count < 2 {
        return;
    }
    canvas.text(&title, (MARGIN, top));
    for line in 1..=count {
        canvas.rule((MARGIN, MARGIN + width), start + line as f32 * NOTE_LINE);
    }
}

fn heading(typesetter: &Typesetter, text: &Text, width: f32) -> Vec<TextLine> {
    typesetter.fit(&typesetter.words(text), HEADING, width, 1)
}

/// A tinted box with a heading and a list.
struct Panel {
    heading: Vec<TextLine>,
    items: Vec<Vec<TextLine>>,
    tint: Ink,
    width: f32,
}

impl Panel {
    /// The lists that have something in them, which share the width.
    fn row(typesetter: &Typesetter, lists: &[(Text, &[Text], Ink)], width: f32) -> Vec<Self> {
        let lists: Vec<_> = lists.iter().filter(|(_, items, _)| !items.is_empty()).collect();
        let width = (width + GAP) / lists.len().max(1) as f32 - GAP;
        let room = width - 2.0 * PADDING;
        let panel = |(title, items, tint): &(Text, &[Text], Ink)| Self {
            heading: heading(typesetter, title, room),
            items: first_items(typesetter, items, room - BULLET_INDENT),
            tint: *tint,
            width,
        };
        lists.into_iter().map(panel).collect()
    }

    fn height(&self) -> f32 {
        let items: f32 = self.items.iter().map(|item| ITEM_GAP + typeset::height(item)).sum();
        2.0 * PADDING + typeset::height(&self.heading) + items - 2.0
    }

    fn draw(&self, canvas: &mut Canvas, (left, top): PagePoint, height: f32) {
        canvas.fill(&PenPath::rounded((left, top), (self.width, height), ROUNDING), self.tint);
        let (x, mut y) = (left + PADDING, top + PADDING - 2.0);
        y += canvas.text(&self.heading, (x, y));
        for item in &self.items {
            y += ITEM_GAP;
            canvas.fill(&PenPath::circle((x + 2.5, y + 7.0), 2.0), Ink::TEAL);
            y += canvas.text(item, (x + BULLET_INDENT, y));
        }
    }
}

fn row_height(row: &[Panel]) -> f32 {
    row.iter().map(Panel::height).fold(0.0, f32::max)
}

/// As many items as a panel holds, and then how many more there are.
fn first_items(typesetter: &Typesetter, items: &[Text], width: f32) -> Vec<Vec<TextLine>> {
    let (mut shown, mut lines) = (Vec::new(), 0);
    for item in items {
        let item = typesetter.fit(&typesetter.words(item), BODY, width, 3);
        lines += item.len().max(1);
        if lines > MAX_PANEL_LINES {
            let more =
                typesetter.words(&say!("sheet-home-more", count = items.len() - shown.len()));
            shown.push(typesetter.fit(&more, BODY.in_ink(Ink::MUTED), width, 1));
            break;
        }
        shown.push(item);
    }
    shown
}
