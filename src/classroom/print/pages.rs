//! The pages of a worksheet, with their headings and footers: notes, questions and then answers.

use super::canvas::{self, Canvas, MARGIN};
use super::grid::PageGrid;
use super::key::KeyPage;
use super::notes::{NotesPage, TeachingNotes};
use super::question::PrintedQuestion;
use super::typeset::{self, TextLine, TextStyle, Typesetter};
use super::{NotPrinted, PageFormat, Printout};
use crate::explain::{Text, say};

/// Below the title: the name and date, or the words "Answer key".
const SUBHEADING: f32 = 32.0;
const FOOTER_GAP: f32 = 8.0;
const PAGE_NUMBER_WIDTH: f32 = 80.0;

const TITLE: TextStyle = TextStyle::bold(16.0);
const BODY: TextStyle = TextStyle::regular(9.5);
const SMALL: TextStyle = TextStyle::muted(7.0);

#[derive(Clone, Copy)]
enum SheetSection {
    Notes,
    Questions,
    Key,
}

pub(super) struct Pages<'a> {
    typesetter: &'a Typesetter,
    size: (f32, f32),
    name: &'a str,
    title: Vec<TextLine>,
    credit: Vec<TextLine>,
    notes_title: Vec<TextLine>,
    notes: Vec<NotesPage>,
    pub questions: Vec<PageGrid<'a>>,
    pub key: Vec<KeyPage>,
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
        let mut pages = Self {
            typesetter,
            size,
            name,
            title: typesetter.fit(name, TITLE, width, 3),
            credit: typesetter.fit(&typesetter.words(&credit), SMALL, width - PAGE_NUMBER_WIDTH, 3),
            notes_title: Vec::new(),
            notes: Vec::new(),
            questions: Vec::new(),
            key: Vec::new(),
        };
        let area = pages.area_below(&pages.title);
        pages.questions = PageGrid::pages(typesetter, questions, format.per_page, area);
        pages.key = KeyPage::pages(typesetter, questions, area);
        pages
    }

    pub(super) fn add_notes(&mut self, notes: &TeachingNotes) {
        let title = self.typesetter.words(&notes.title);
        self.notes_title = self.typesetter.fit(&title, TITLE, self.size.0 - 2.0 * MARGIN, 3);
        self.notes = NotesPage::pages(self.typesetter, notes, self.area_below(&self.notes_title));
    }

    fn area_below(&self, title: &[TextLine]) -> (f32, f32) {
        let frame =
            typeset::height(title) + SUBHEADING + FOOTER_GAP + typeset::height(&self.credit);
        (self.size.0 - 2.0 * MARGIN, self.size.1 - 2.0 * MARGIN - frame)
    }

    pub(super) fn print(&self) -> Result<Printout, NotPrinted> {
        // Pupils get neither the notes nor the key, so each part counts its own pages.
        let parts = [
            (SheetSection::Notes, self.notes.len()),
            (SheetSection::Questions, self.questions.len()),
            (SheetSection::Key, self.key.len()),
        ];
        let pages = parts
            .into_iter()
            .flat_map(|(part, count)| (0..count).map(move |index| (part, index, count)));
        canvas::print(
            self.typesetter,
            self.name,
            self.size,
            pages,
            |canvas, (part, index, count)| {
                self.draw_page(canvas, part, index);
                self.draw_footer(canvas, index, count);
            },
        )
    }

    fn draw_page(&self, canvas: &mut Canvas, part: SheetSection, index: usize) {
        let title =
            if matches!(part, SheetSection::Notes) { &self.notes_title } else { &self.title };
        let top = MARGIN + canvas.text(title, (MARGIN, MARGIN));
        let corner = (MARGIN, top + SUBHEADING);
        match part {
            SheetSection::Notes => {
                self.draw_subheading(canvas, &say!("sheet-notes"), top);
                self.notes[index].draw(canvas, corner);
            }
            SheetSection::Questions => {
                self.draw_name_line(canvas, top);
                self.questions[index].draw(canvas, corner);
            }
            SheetSection::Key => {
                self.draw_subheading(canvas, &say!("sheet-key"), top);
                self.key[index].draw(canvas, corner);
            }
        }
    }

    fn draw_name_line(&self, canvas: &mut Canvas, top: f32) {
        let (right, y) = (self.size.0 - MARGIN, top + 21.0);
        let date = right - 150.0;
        for (label, from, to) in
            [(say!("sheet-name"), MARGIN, date - 16.0), (say!("sheet-date"), date, right)]
        {
            let label = self.typesetter.line([(self.typesetter.words(&label).as_str(), BODY)]);
            canvas.rule((from + label.width() + 5.0, to), y);
            canvas.text(&[label], (from, y - 10.0));
        }
    }

    fn draw_subheading(&self, canvas: &mut Canvas, text: &Text, top: f32) {
        let words = self.typesetter.words(text);
        let heading = self.typesetter.line([(words.as_str(), TextStyle::bold(12.0))]);
        canvas.text(&[heading], (MARGIN, top + 2.0));
        canvas.rule((MARGIN, self.size.0 - MARGIN), top + SUBHEADING - 10.0);
    }

    fn draw_footer(&self, canvas: &mut Canvas, index: usize, count: usize) {
        let top = self.size.1 - MARGIN - typeset::height(&self.credit);
        canvas.text(&self.credit, (MARGIN, top));
        let number = self.typesetter.words(&say!("sheet-page", page = index + 1, pages = count));
        canvas.text_before(&number, SMALL, (self.size.0 - MARGIN, top));
    }
}
