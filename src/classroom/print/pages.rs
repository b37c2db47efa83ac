//! The document: headings and footers, the pages of questions, and those of the answer key.

use krilla::Document;
use krilla::error::KrillaResult;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::surface::Surface;

use super::grid::PageGrid;
use super::pen::{Grey, Outline};
use super::pieces::Pieces;
use super::question::PrintedQuestion;
use super::typeset::{self, TextLine, TextStyle, Typesetter};
use super::{PageFormat, WorksheetWarning};
use crate::explain::{Text, say};

/// Half an inch, which every printer can reach.
const MARGIN: f32 = 36.0;
/// Below the title: the name and date, or the words "Answer key".
const SUBHEADING: f32 = 32.0;
const FOOTER_GAP: f32 = 8.0;
const PAGE_NUMBER_WIDTH: f32 = 80.0;
const KEY_COLUMN_GAP: f32 = 20.0;
const KEY_INDENT: f32 = 26.0;
const KEY_GAP: f32 = 7.0;

const TITLE: TextStyle = TextStyle::bold(16.0);
const BODY: TextStyle = TextStyle::regular(9.5);
const STRONG: TextStyle = TextStyle::bold(9.5);
const SMALL: TextStyle = TextStyle::muted(7.0);

/// The answer to one question, and how far down its column it stands.
struct AnswerEntry {
    number: usize,
    lines: Vec<TextLine>,
    top: f32,
}

pub(super) struct Pages<'a> {
    typesetter: &'a Typesetter,
    size: (f32, f32),
    name: &'a str,
    title: Vec<TextLine>,
    credit: Vec<TextLine>,
    grid: PageGrid<'a>,
    /// Two of these columns make a page.
    key: Vec<Vec<AnswerEntry>>,
    shortened: Vec<String>,
}

impl<'a> Pages<'a> {
    pub(super) fn lay_out(
        typesetter: &'a Typesetter,
        name: &'a str,
        source: &str,
        questions: &'a [PrintedQuestion],
        format: PageFormat,
    ) -> Self {
        let size = format.paper.size();
        let width = size.0 - 2.0 * MARGIN;
        let source = (!source.is_empty()).then(|| say!("sheet-source", source = source));
        let credit = Text::join(" · ", source.into_iter().chain([say!("sheet-made-with")]));
        let credit = typesetter.words(&credit);
        let mut title = typesetter.wrap(name, TITLE, width);
        let mut credit = typesetter.wrap(&credit, SMALL, width - PAGE_NUMBER_WIDTH);
        let mut shortened = Vec::from_iter(typeset::shorten(&mut title, 3));
        shortened.extend(typeset::shorten(&mut credit, 3));

        let frame = typeset::height(&title) + SUBHEADING + FOOTER_GAP + typeset::height(&credit);
        let area = (width, size.1 - 2.0 * MARGIN - frame);
        let grid = PageGrid::fit(typesetter, questions, format.per_page, area);
        let key = key_columns(typesetter, questions, area, &mut shortened);
        Self { typesetter, size, name, title, credit, grid, key, shortened }
    }

    /// The pages of questions, and those of answers.
    pub(super) fn counts(&self) -> (usize, usize) {
        (self.grid.page_count(), self.key.len().div_ceil(2))
    }

    pub(super) fn warnings(&self) -> impl Iterator<Item = WorksheetWarning> {
        let missing = Some(self.typesetter.missing()).filter(|missing| !missing.is_empty());
        let shortened = self.shortened.iter().chain(&self.grid.shortened).cloned();
        shortened
            .map(WorksheetWarning::Shortened)
            .chain(missing.map(WorksheetWarning::MissingCharacters))
    }

    pub(super) fn to_pdf(&self) -> KrillaResult<Vec<u8>> {
        let mut document = Document::new();
        let metadata =
            Metadata::new().title(self.name.to_owned()).creator("Chess Tutor".to_owned());
        document.set_metadata(metadata);
        let settings = PageSettings::from_wh(self.size.0, self.size.1).expect("paper has a size");
        let mut pieces = Pieces::default();
        let (question_pages, key_pages) = self.counts();
        for index in 0..question_pages + key_pages {
            let mut page = document.start_page_with(settings.clone());
            let surface = &mut page.surface();
            let top = MARGIN + self.typesetter.draw(surface, &self.title, (MARGIN, MARGIN));
            if index < question_pages {
                self.draw_name_line(surface, top);
                let corner = (MARGIN, top + SUBHEADING);
                self.grid.draw_page(surface, self.typesetter, &mut pieces, index, corner);
                self.draw_footer(surface, index, question_pages);
            } else {
                self.draw_key(surface, index - question_pages, top);
                self.draw_footer(surface, index - question_pages, key_pages);
            }
        }
        document.finish()
    }

    fn draw_name_line(&self, surface: &mut Surface, top: f32) {
        let (right, y) = (self.size.0 - MARGIN, top + 21.0);
        let date = right - 150.0;
        for (label, from, to) in
            [(say!("sheet-name"), MARGIN, date - 16.0), (say!("sheet-date"), date, right)]
        {
            let label = self.typesetter.line([(self.typesetter.words(&label).as_str(), BODY)]);
            Outline::line([(from + label.width() + 5.0, y), (to, y)]).outline(
                surface,
                Grey::MUTED,
                0.5,
            );
            self.typesetter.draw(surface, &[label], (from, y - 10.0));
        }
    }

    fn draw_key(&self, surface: &mut Surface, page: usize, top: f32) {
        let words = self.typesetter.words(&say!("sheet-key"));
        let heading = self.typesetter.line([(words.as_str(), TextStyle::bold(12.0))]);
        self.typesetter.draw(surface, &[heading], (MARGIN, top + 2.0));
        let rule = top + SUBHEADING - 10.0;
        Outline::line([(MARGIN, rule), (self.size.0 - MARGIN, rule)]).outline(
            surface,
            Grey::MUTED,
            0.5,
        );

        let lefts = [MARGIN, (self.size.0 + KEY_COLUMN_GAP) / 2.0];
        for (column, left) in self.key.iter().skip(2 * page).zip(lefts) {
            for entry in column {
                let y = top + SUBHEADING + entry.top;
                let number = self.typesetter.line([(entry.number.to_string().as_str(), BODY)]);
                let x = left + KEY_INDENT - 9.0 - number.width();
                self.typesetter.draw(surface, &[number], (x, y));
                self.typesetter.draw(surface, &entry.lines, (left + KEY_INDENT, y));
            }
        }
    }

    /// Pupils get no key, so its pages are counted apart.
    fn draw_footer(&self, surface: &mut Surface, index: usize, count: usize) {
        let top = self.size.1 - MARGIN - typeset::height(&self.credit);
        self.typesetter.draw(surface, &self.credit, (MARGIN, top));
        let words = self.typesetter.words(&say!("sheet-page", page = index + 1, pages = count));
        let number = self.typesetter.line([(words.as_str(), SMALL)]);
        let corner = (self.size.0 - MARGIN - number.width(), top);
        self.typesetter.draw(surface, &[number], corner);
    }
}

fn key_columns(
    typesetter: &Typesetter,
    questions: &[PrintedQuestion],
    (width, height): (f32, f32),
    shortened: &mut Vec<String>,
) -> Vec<Vec<AnswerEntry>> {
    let width = (width - KEY_COLUMN_GAP) / 2.0 - KEY_INDENT;
    let (mut columns, mut top) = (Vec::<Vec<AnswerEntry>>::new(), 0.0);
    for (number, PrintedQuestion { answer, source, .. }) in (1..).zip(questions) {
        let credit = source.as_deref().map(|source| say!("sheet-source", source = source));
        let parts =
            [(&answer.short, STRONG), (&answer.remark, BODY), (&credit.unwrap_or_default(), SMALL)]
                .map(|(text, style)| (typesetter.words(text), style));
        let mut lines: Vec<_> =
            parts.iter().flat_map(|(text, style)| typesetter.wrap(text, *style, width)).collect();
        shortened.extend(typeset::shorten(&mut lines, 40));
        let needed = typeset::height(&lines);
        match columns.last_mut() {
            Some(column) if top + needed <= height => {
                column.push(AnswerEntry { number, lines, top })
            }
            _ => {
                top = 0.0;
                columns.push(vec![AnswerEntry { number, lines, top }]);
            }
        }
        top += needed + KEY_GAP;
    }
    columns
}
