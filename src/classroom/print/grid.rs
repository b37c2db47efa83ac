//! The questions on a page: how large the boards can be, and where their words go.

use super::PerPage;
use super::canvas::Canvas;
use super::diagram::RIM;
use super::pen::{Ink, PagePoint, PenPath};
use super::question::PrintedQuestion;
use super::typeset::{self, TextLine, TextStyle, Typesetter};
use crate::explain::say;
use crate::rules::Color;

const COLUMN_GAP: f32 = 14.0;
const ROW_GAP: f32 = 9.0;
/// How far the panel of an explanation reaches into the gaps around it.
const PANEL_PADDING: f32 = 3.5;
/// What one question may take up, so that it always fits on a page.
const MAX_LINES: usize = 32;
const EIGHT_CENTIMETRES: u16 = 228;

/// One way to arrange a page.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Arrangement {
    columns: usize,
    rows: usize,
    /// Whether the words stand beside the board, and not below it.
    is_beside: bool,
    board: f32,
}

impl Arrangement {
    /// The largest boards first. Each later run of sizes leaves more room for words.
    fn all(per_page: PerPage, page_width: f32) -> Vec<Self> {
        let sizes = |columns, rows, is_beside, smallest: u16, largest: u16| {
            let boards = (smallest..=largest).step_by(2).rev();
            let all = boards.map(|board| Self { columns, rows, is_beside, board: board.into() });
            all.filter(|it| RIM + it.board <= it.column_width(page_width)).collect::<Vec<_>>()
        };
        let runs = match per_page {
            PerPage::Two => vec![sizes(1, 2, true, EIGHT_CENTIMETRES, 320)],
            // Long texts get a page of two, as a smaller board would defeat the purpose.
            PerPage::Four => vec![
                sizes(2, 2, false, EIGHT_CENTIMETRES, 256),
                sizes(1, 2, true, EIGHT_CENTIMETRES, 256),
            ],
            PerPage::Six => vec![
                sizes(2, 3, false, 162, 200),
                sizes(3, 2, false, 150, 162),
                sizes(2, 3, false, 150, 150),
            ],
            PerPage::Twelve => vec![sizes(3, 4, false, 100, 136), sizes(2, 6, true, 84, 100)],
        };
        runs.concat()
    }

    fn column_width(self, page_width: f32) -> f32 {
        (page_width + COLUMN_GAP) / self.columns as f32 - COLUMN_GAP
    }

    /// The left edge and the width of the words, within a column.
    fn words(self, page_width: f32) -> (f32, f32) {
        let left = if self.is_beside { RIM + self.board * 1.06 + 3.0 } else { RIM };
        (left, self.column_width(page_width) - left)
    }
}

/// A question or an explanation, before its words are broken into lines.
struct Item<'a> {
    /// An explanation has none.
    number: Option<usize>,
    question: &'a PrintedQuestion,
    paragraphs: Vec<TextLine>,
}

struct ItemBox<'a> {
    number: Option<usize>,
    question: &'a PrintedQuestion,
    words: Vec<TextLine>,
    height: f32,
}

/// One page of questions.
pub(super) struct PageGrid<'a> {
    arrangement: Arrangement,
    area: (f32, f32),
    text_size: f32,
    boxes: Vec<ItemBox<'a>>,
}

impl<'a> PageGrid<'a> {
    /// Each page gets the largest boards that fill it. If none do, rows move on to the next.
    pub(super) fn pages(
        typesetter: &Typesetter,
        questions: &'a [PrintedQuestion],
        per_page: PerPage,
        area: (f32, f32),
    ) -> Vec<Self> {
        let text_size = match per_page {
            PerPage::Two => 12.0,
            PerPage::Four => 10.5,
            PerPage::Six => 9.5,
            PerPage::Twelve => 8.0,
        };
        let mut numbers = 1..;
        let item = |question: &'a PrintedQuestion| Item {
            number: if question.is_explanation { None } else { numbers.next() },
            question,
            paragraphs: question.paragraphs(typesetter, text_size),
        };
        let items: Vec<_> = questions.iter().map(item).collect();
        let arrangements = Arrangement::all(per_page, area.0);
        let roomiest = *arrangements.last().expect("the smallest boards fit any paper");

        let (mut pages, mut rest) = (Vec::new(), &items[..]);
        while !rest.is_empty() {
            let arranged = |arrangement: Arrangement| {
                let mut page = Self { arrangement, area, text_size, boxes: Vec::new() };
                let taken = rest.iter().take(arrangement.columns * arrangement.rows);
                page.boxes = taken.map(|item| page.measure(item)).collect();
                page
            };
            let full = arrangements.iter().copied().map(arranged).find(Self::would_fit_if_full);
            let mut page = full.unwrap_or_else(|| arranged(roomiest));
            page.drop_rows_that_overflow();
            for it in &mut page.boxes {
                typesetter.shorten(&mut it.words, MAX_LINES);
            }
            rest = &rest[page.boxes.len()..];
            pages.push(page);
        }
        pages
    }

    /// For the number and the side to move.
    fn heading_height(&self) -> f32 {
        self.text_size + 5.0
    }

    /// Room for a child's handwriting.
    fn writing_height(&self) -> f32 {
        (2.0 * self.text_size).max(19.0)
    }

    fn measure(&self, item: &Item<'a>) -> ItemBox<'a> {
        let Arrangement { is_beside, board, .. } = self.arrangement;
        let (_, width) = self.arrangement.words(self.area.0);
        let words: Vec<_> = item.paragraphs.iter().flat_map(|it| it.wrapped(width)).collect();
        let writing = if item.question.line.is_some() { self.writing_height() } else { 0.0 };
        let kept = &words[..words.len().min(MAX_LINES)];
        let text = self.heading_height() + typeset::height(kept) + writing;
        let height = if is_beside { text.max(board + RIM) } else { text + board + RIM + 2.0 };
        ItemBox { number: item.number, question: item.question, words, height }
    }

    fn rows(&self) -> impl ExactSizeIterator<Item = &[ItemBox<'a>]> {
        self.boxes.chunks(self.arrangement.columns)
    }

    /// With the gap below each row.
    fn height(&self) -> f32 {
        self.rows().map(|row| row_height(row) + ROW_GAP).sum()
    }

    /// So the last page has boards like the others, however few are left for it.
    fn would_fit_if_full(&self) -> bool {
        self.spare_per_row() >= 0.0
    }

    fn spare_per_row(&self) -> f32 {
        let share = (self.area.1 + ROW_GAP) / self.arrangement.rows as f32;
        share - self.height() / self.rows().len() as f32
    }

    fn drop_rows_that_overflow(&mut self) {
        while self.rows().len() > 1 && self.height() > self.area.1 + ROW_GAP + 0.01 {
            let kept = (self.rows().len() - 1) * self.arrangement.columns;
            self.boxes.truncate(kept);
        }
    }

    #[cfg(test)]
    pub(super) fn board_side(&self) -> f32 {
        self.arrangement.board
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, (left, mut top): PagePoint) {
        // What a page has to spare becomes room to write.
        let spare = self.spare_per_row().clamp(0.0, 2.0 * self.writing_height());
        let step = self.arrangement.column_width(self.area.0) + COLUMN_GAP;
        for row in self.rows() {
            for (column, item) in row.iter().enumerate() {
                let corner = (left + column as f32 * step, top);
                self.draw_box(canvas, item, corner, (row_height(row), spare / 2.0));
            }
            top += row_height(row) + spare + ROW_GAP;
        }
    }

    fn draw_box(
        &self,
        canvas: &mut Canvas,
        item: &ItemBox,
        (left, top): PagePoint,
        (height, spare): (f32, f32),
    ) {
        let Arrangement { is_beside, board, .. } = self.arrangement;
        let (indent, width) = self.arrangement.words(self.area.0);
        let (x, below_heading) = (left + indent, top + self.heading_height());
        let (board_top, words_top) = match is_beside {
            true => (top, below_heading),
            false => (below_heading, below_heading + board + RIM + 2.0),
        };
        if item.number.is_none() {
            let corner = (left - PANEL_PADDING, top - PANEL_PADDING);
            let size = (indent + width + 3.0 * PANEL_PADDING, height + 2.0 * PANEL_PADDING);
            canvas.fill(&PenPath::rounded(corner, size, 6.0), Ink::Grey(238));
        }
        item.question.diagram.draw(canvas, (left + RIM, board_top), board);
        self.draw_heading(canvas, item, (x, top));
        let words_end = words_top + canvas.text(&item.words, (x, words_top));

        if let Some(label) = &item.question.line {
            let style = TextStyle::regular(self.text_size);
            let label = canvas.typesetter.line([(label.as_str(), style)]);
            // The line stays near its question, however tall the row is.
            let y = (top + height + spare).min(words_end + 1.7 * self.writing_height()) - 1.0;
            let start = if label.width() > 0.0 { x + label.width() + 3.0 } else { x };
            canvas.text(&[label], (x, y - self.text_size));
            canvas.rule((start, x + width), y);
        }
    }

    /// "7  ○ White to move", or "Read this".
    fn draw_heading(&self, canvas: &mut Canvas, item: &ItemBox, (x, y): PagePoint) {
        let (typesetter, size) = (canvas.typesetter, self.text_size);
        let name = match item.number {
            Some(number) => number.to_string(),
            None => typesetter.words(&say!("sheet-explanation")),
        };
        let name = typesetter.line([(name.as_str(), TextStyle::bold(size + 1.0))]);
        let (center, radius) = ((x + name.width() + 11.0, y + 1.0 + 0.64 * size), 0.38 * size);
        canvas.text(&[name], (x, y));
        let Some(side) = item.question.turn else { return };
        let disc = PenPath::circle(center, radius);
        canvas.fill(&disc, if side == Color::White { Ink::WHITE } else { Ink::BLACK });
        canvas.stroke(&disc, Ink::BLACK, 0.8);
        let words = typesetter.words(&say!("to-move", side = side));
        let words = typesetter.line([(words.as_str(), TextStyle::regular(size))]);
        canvas.text(&[words], (center.0 + radius + 3.5, y + 1.0));
    }
}

fn row_height(row: &[ItemBox]) -> f32 {
    row.iter().map(|item| item.height).fold(0.0, f32::max)
}
