//! The questions on a page: how large the boards can be, and where their words go.

use std::ops::Range;

use krilla::surface::Surface;

use super::PerPage;
use super::diagram::RIM;
use super::pen::{Grey, Outline, PagePoint};
use super::pieces::Pieces;
use super::question::PrintedQuestion;
use super::typeset::{self, NO_BREAK, TextLine, TextStyle, Typesetter};
use crate::content::prose;
use crate::explain::say;
use crate::rules::Color;

const COLUMN_GAP: f32 = 16.0;
const ROW_GAP: f32 = 7.0;
/// For the number and the side to move.
const HEADING: f32 = 14.0;
/// Room for a child's handwriting.
const WRITING: f32 = 19.0;
/// What one question may take up, so that it always fits on a page.
const MAX_LINES: usize = 32;
/// A choice of more letters than this gets a line to itself.
const SHORT_CHOICE: usize = 16;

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
    /// The largest boards first.
    fn all(per_page: PerPage) -> impl Iterator<Item = Self> {
        let sizes = |columns, rows, is_beside, boards: Range<u8>| {
            boards.step_by(4).rev().map(move |board| Self {
                columns,
                rows,
                is_beside,
                board: board.into(),
            })
        };
        match per_page {
            PerPage::Six => sizes(2, 3, false, 112..185).chain(sizes(1, 6, true, 96..97)),
            PerPage::Twelve => sizes(3, 4, false, 100..137).chain(sizes(2, 6, true, 84..101)),
        }
    }

    /// For texts so long that some page cannot be full.
    fn roomy(per_page: PerPage) -> Self {
        match per_page {
            PerPage::Six => Self { columns: 2, rows: 3, is_beside: false, board: 128.0 },
            PerPage::Twelve => Self { columns: 2, rows: 6, is_beside: true, board: 88.0 },
        }
    }

    fn column_width(self, page_width: f32) -> f32 {
        (page_width + COLUMN_GAP) / self.columns as f32 - COLUMN_GAP
    }

    /// The left edge and the width of the words, within a column.
    fn words(self, page_width: f32) -> (f32, f32) {
        let left = if self.is_beside { RIM + self.board + 8.0 } else { RIM };
        (left, self.column_width(page_width) - left)
    }
}

/// The words of a question, before they are broken into lines.
fn paragraphs(typesetter: &Typesetter, question: &PrintedQuestion, size: f32) -> Vec<TextLine> {
    let (regular, bold) = (TextStyle::regular(size), TextStyle::bold(size));
    let mut paragraphs = vec![typesetter.line([(question.history.as_str(), regular)])];
    for spans in prose::paragraphs(&question.text) {
        let styled =
            spans.iter().map(|it| (it.text.as_str(), if it.is_bold { bold } else { regular }));
        paragraphs.push(typesetter.line(styled));
    }
    paragraphs.push(typesetter.line([(question.task.as_str(), bold)]));

    let are_short = question.choices.iter().all(|choice| choice.chars().count() <= SHORT_CHOICE);
    let boxed = |choice: &String| match are_short {
        true => format!("☐ {choice}").replace(' ', &NO_BREAK.to_string()) + "    ",
        false => format!("☐ {choice}\n"),
    };
    let choices: String = question.choices.iter().map(boxed).collect();
    paragraphs.push(typesetter.line([(choices.as_str(), regular)]));
    paragraphs
}

struct QuestionBox<'a> {
    number: usize,
    question: &'a PrintedQuestion,
    words: Vec<TextLine>,
    height: f32,
}

pub(super) struct PageGrid<'a> {
    arrangement: Arrangement,
    area: (f32, f32),
    text_size: f32,
    /// Each page has rows of cells.
    pages: Vec<Vec<Vec<QuestionBox<'a>>>>,
    /// The first words of each text that was cut short.
    pub shortened: Vec<String>,
}

impl<'a> PageGrid<'a> {
    /// The largest boards that fill every page. If none does, rows move on to later pages.
    pub(super) fn fit(
        typesetter: &Typesetter,
        questions: &'a [PrintedQuestion],
        per_page: PerPage,
        area: (f32, f32),
    ) -> Self {
        let text_size = if per_page == PerPage::Six { 9.5 } else { 8.0 };
        let words: Vec<_> =
            questions.iter().map(|it| paragraphs(typesetter, it, text_size)).collect();
        let arranged = |arrangement| {
            let mut grid =
                Self { arrangement, area, text_size, pages: Vec::new(), shortened: Vec::new() };
            grid.fill(questions, &words);
            grid
        };
        let full = Arrangement::all(per_page).map(arranged).find(Self::has_full_pages);
        full.unwrap_or_else(|| arranged(Arrangement::roomy(per_page)))
    }

    fn fill(&mut self, questions: &'a [PrintedQuestion], words: &[Vec<TextLine>]) {
        let Arrangement { columns, rows, is_beside, board } = self.arrangement;
        let (_, width) = self.arrangement.words(self.area.0);
        let mut cells = Vec::new();
        for (number, (question, paragraphs)) in (1..).zip(questions.iter().zip(words)) {
            let mut words: Vec<TextLine> =
                paragraphs.iter().flat_map(|it| it.wrapped(width)).collect();
            self.shortened.extend(typeset::shorten(&mut words, MAX_LINES));
            let writing = if question.line.is_some() { WRITING } else { 0.0 };
            let text = HEADING + typeset::height(&words) + writing;
            let height = if is_beside { text.max(board + RIM) } else { text + board + RIM + 2.0 };
            cells.push(QuestionBox { number, question, words, height });
        }

        let (mut cells, mut used) = (cells.into_iter().peekable(), 0.0);
        while cells.peek().is_some() {
            let row: Vec<_> = cells.by_ref().take(columns).collect();
            used += ROW_GAP + row_height(&row);
            match self.pages.last_mut() {
                Some(page) if page.len() < rows && used <= self.area.1 => page.push(row),
                _ => {
                    used = row_height(&row);
                    self.pages.push(vec![row]);
                }
            }
        }
    }

    fn has_full_pages(&self) -> bool {
        self.pages.iter().rev().skip(1).all(|page| page.len() == self.arrangement.rows)
    }

    pub(super) fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub(super) fn draw_page(
        &self,
        surface: &mut Surface,
        typesetter: &Typesetter,
        pieces: &mut Pieces,
        page: usize,
        (left, mut top): PagePoint,
    ) {
        let rows = &self.pages[page];
        // What a full page has to spare becomes room to write.
        let needed: f32 = rows.iter().map(|row| row_height(row) + ROW_GAP).sum::<f32>() - ROW_GAP;
        let spare = ((self.area.1 - needed) / rows.len() as f32).clamp(0.0, WRITING * 0.7);
        for row in rows {
            for (column, cell) in row.iter().enumerate() {
                let x = left
                    + column as f32 * (self.arrangement.column_width(self.area.0) + COLUMN_GAP);
                self.draw_cell(
                    surface,
                    typesetter,
                    pieces,
                    cell,
                    (x, top),
                    row_height(row) + spare / 2.0,
                );
            }
            top += row_height(row) + spare + ROW_GAP;
        }
    }

    fn draw_cell(
        &self,
        surface: &mut Surface,
        typesetter: &Typesetter,
        pieces: &mut Pieces,
        cell: &QuestionBox,
        (left, top): PagePoint,
        height: f32,
    ) {
        let Arrangement { is_beside, board, .. } = self.arrangement;
        let (indent, width) = self.arrangement.words(self.area.0);
        let x = left + indent;
        let (board_top, words_top) = match is_beside {
            true => (top, top + HEADING),
            false => (top + HEADING, top + HEADING + board + RIM + 2.0),
        };
        cell.question.diagram.draw(surface, typesetter, pieces, (left + RIM, board_top), board);
        self.draw_heading(surface, typesetter, cell, (x, top));
        typesetter.draw(surface, &cell.words, (x, words_top));

        if let Some(label) = &cell.question.line {
            let label = typesetter.line([(label.as_str(), TextStyle::regular(self.text_size))]);
            let y = top + height - 1.0;
            let start = if label.width() > 0.0 { x + label.width() + 3.0 } else { x };
            let corner = (x, y - self.text_size);
            typesetter.draw(surface, &[label], corner);
            Outline::line([(start, y), (x + width, y)]).outline(surface, Grey::MUTED, 0.5);
        }
    }

    /// "7  ○ White to move".
    fn draw_heading(
        &self,
        surface: &mut Surface,
        typesetter: &Typesetter,
        cell: &QuestionBox,
        (x, y): PagePoint,
    ) {
        let number = typesetter.line([(cell.number.to_string().as_str(), TextStyle::bold(10.0))]);
        let disc = (x + number.width() + 11.0, y + 6.4);
        typesetter.draw(surface, &[number], (x, y));
        let Some(side) = cell.question.turn else { return };
        let grey = if side == Color::White { Grey::WHITE } else { Grey::BLACK };
        Outline::circle(disc, 3.5).draw(surface, Some(grey.fill()), Some(Grey::BLACK.stroke(0.8)));
        let words = typesetter.line([(
            typesetter.words(&say!("to-move", side = side)).as_str(),
            TextStyle::regular(self.text_size),
        )]);
        typesetter.draw(surface, &[words], (disc.0 + 7.0, y + 10.0 - self.text_size));
    }
}

fn row_height(row: &[QuestionBox]) -> f32 {
    row.iter().map(|cell| cell.height).fold(0.0, f32::max)
}
