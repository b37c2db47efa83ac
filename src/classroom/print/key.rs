//! The answer key, in two columns.

use super::canvas::Canvas;
use super::pen::PagePoint;
use super::question::PrintedQuestion;
use super::typeset::{self, TextLine, TextStyle, Typesetter};
use crate::explain::say;

const COLUMN_GAP: f32 = 20.0;
const INDENT: f32 = 26.0;
const GAP: f32 = 7.0;
const MAX_LINES: usize = 40;

const BODY: TextStyle = TextStyle::regular(9.5);
const STRONG: TextStyle = TextStyle::bold(9.5);
const SMALL: TextStyle = TextStyle::muted(7.0);

/// The answer to one question, and where on its page it stands.
struct AnswerEntry {
    number: usize,
    lines: Vec<TextLine>,
    corner: PagePoint,
}

#[derive(Default)]
pub(super) struct KeyPage(Vec<AnswerEntry>);

impl KeyPage {
    pub(super) fn pages(
        typesetter: &Typesetter,
        questions: &[PrintedQuestion],
        (width, height): (f32, f32),
    ) -> Vec<Self> {
        let column_width = (width - COLUMN_GAP) / 2.0;
        let (mut pages, mut column, mut top) = (Vec::<Self>::new(), 0, 0.0);
        for (number, question) in (1..).zip(questions.iter().filter(|it| !it.is_explanation)) {
            let lines = answer_lines(typesetter, question, column_width - INDENT);
            let needed = typeset::height(&lines);
            if top > 0.0 && top + needed > height {
                (column, top) = (column + 1, 0.0);
            }
            let corner = ((column % 2) as f32 * (column_width + COLUMN_GAP), top);
            pages.resize_with(column / 2 + 1, Self::default);
            pages[column / 2].0.push(AnswerEntry { number, lines, corner });
            top += needed + GAP;
        }
        pages
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, (left, top): PagePoint) {
        for AnswerEntry { number, lines, corner } in &self.0 {
            let (x, y) = (left + corner.0 + INDENT, top + corner.1);
            canvas.text_before(&number.to_string(), BODY, (x - 9.0, y));
            canvas.text(lines, (x, y));
        }
    }
}

fn answer_lines(typesetter: &Typesetter, question: &PrintedQuestion, width: f32) -> Vec<TextLine> {
    let PrintedQuestion { answer, source, .. } = question;
    let credit = source.as_deref().map(|it| say!("sheet-source", source = it)).unwrap_or_default();
    let parts = [(&answer.short, STRONG), (&answer.remark, BODY), (&credit, SMALL)];
    let wrapped = parts.map(|(text, style)| typesetter.wrap(&typesetter.words(text), style, width));
    let mut lines = wrapped.concat();
    typesetter.shorten(&mut lines, MAX_LINES);
    lines
}
