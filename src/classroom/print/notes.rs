//! The teacher's pages before a worksheet: what to say, and positions to show with their answers.

use std::sync::Arc;

use super::canvas::Canvas;
use super::diagram::{Diagram, RIM};
use super::pen::PagePoint;
use super::question::PrintedQuestion;
use super::typeset::{self, TextLine, TextStyle, Typesetter};
use crate::exercise::Exercise;
use crate::explain::{Text, say};

const HEADING: TextStyle = TextStyle::bold(11.5);
const TEXT_SIZE: f32 = 10.0;
const CAPTION_SIZE: f32 = 8.0;
const HEADING_GAP: f32 = 11.0;
const PARAGRAPH_GAP: f32 = 4.0;
const BOARD: f32 = 92.0;
const CAPTION_INDENT: f32 = RIM + BOARD + 8.0;
const COLUMN_GAP: f32 = 14.0;
const MAX_CAPTION_LINES: usize = 40;

#[derive(Clone, Debug)]
pub(crate) struct TeachingNotes {
    pub title: Text,
    /// Each is a heading and its paragraphs, which may have `**bold**`.
    pub sections: Vec<(Text, Vec<Text>)>,
    pub positions: Vec<Arc<Exercise>>,
}

/// What is never split between pages.
enum Block {
    Heading(Vec<TextLine>),
    Line(TextLine),
    /// Up to two, side by side, each with its caption.
    Positions(Vec<(Diagram, Vec<TextLine>)>),
}

impl Block {
    fn height(&self) -> f32 {
        match self {
            Self::Heading(lines) => typeset::height(lines),
            Self::Line(line) => line.height(),
            Self::Positions(row) => {
                row.iter().map(|(_, caption)| typeset::height(caption)).fold(BOARD + RIM, f32::max)
            }
        }
    }
}

pub(super) struct NotesPage {
    width: f32,
    /// Each with how far down it stands.
    blocks: Vec<(f32, Block)>,
}

impl NotesPage {
    pub(super) fn pages(
        typesetter: &Typesetter,
        notes: &TeachingNotes,
        (width, height): (f32, f32),
    ) -> Vec<Self> {
        let (mut pages, mut page) = (Vec::new(), Self { width, blocks: Vec::new() });
        let (mut blocks, mut top) = (blocks(typesetter, notes, width).into_iter().peekable(), 0.0);
        while let Some((gap, block)) = blocks.next() {
            // A heading stays with what follows it.
            let follower = blocks.peek().filter(|_| matches!(block, Block::Heading(_)));
            let needed = block.height() + follower.map_or(0.0, |(gap, next)| gap + next.height());
            if !page.blocks.is_empty() && top + gap + needed > height {
                pages.push(std::mem::replace(&mut page, Self { width, blocks: Vec::new() }));
            }
            let start = if page.blocks.is_empty() { 0.0 } else { top + gap };
            top = start + block.height();
            page.blocks.push((start, block));
        }
        pages.push(page);
        pages
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, (left, top): PagePoint) {
        for (down, block) in &self.blocks {
            let y = top + down;
            match block {
                Block::Heading(lines) => _ = canvas.text(lines, (left, y)),
                Block::Line(line) => _ = canvas.text(std::slice::from_ref(line), (left, y)),
                Block::Positions(row) => {
                    let lefts = [left, left + (self.width + COLUMN_GAP) / 2.0];
                    for ((diagram, caption), x) in row.iter().zip(lefts) {
                        diagram.draw(canvas, (x + RIM, y + 1.0), BOARD);
                        canvas.text(caption, (x + CAPTION_INDENT, y - 1.0));
                    }
                }
            }
        }
    }
}

/// Each with the gap above it.
fn blocks(typesetter: &Typesetter, notes: &TeachingNotes, width: f32) -> Vec<(f32, Block)> {
    let heading = |text: &Text| {
        (HEADING_GAP, Block::Heading(typesetter.fit(&typesetter.words(text), HEADING, width, 3)))
    };
    let mut blocks = Vec::new();
    for (title, texts) in &notes.sections {
        blocks.push(heading(title));
        let words = texts.iter().map(|text| typesetter.words(text));
        for paragraph in words.flat_map(|words| typesetter.prose(&words, TEXT_SIZE)) {
            let gaps = std::iter::once(PARAGRAPH_GAP).chain(std::iter::repeat(0.0));
            blocks.extend(gaps.zip(paragraph.wrapped(width).into_iter().map(Block::Line)));
        }
    }
    if !notes.positions.is_empty() {
        blocks.push(heading(&say!("sheet-notes-positions")));
    }
    let caption_width = (width - COLUMN_GAP) / 2.0 - CAPTION_INDENT;
    for pair in notes.positions.chunks(2) {
        let row = pair.iter().map(|it| captioned(typesetter, it, caption_width));
        blocks.push((2.0 * PARAGRAPH_GAP, Block::Positions(row.collect())));
    }
    blocks
}

/// The board stands as on the screen, where the teacher will show it.
fn captioned(
    typesetter: &Typesetter,
    exercise: &Arc<Exercise>,
    width: f32,
) -> (Diagram, Vec<TextLine>) {
    let locale = typesetter.locale();
    let question = PrintedQuestion::of(exercise, locale)
        .unwrap_or_else(|_| PrintedQuestion::explanation(exercise, locale));
    let line = |text: &Text, style| typesetter.line([(typesetter.words(text).as_str(), style)]);
    let turn = question.turn.map(|side| say!("to-move", side = side)).unwrap_or_default();
    let mut paragraphs = vec![line(&turn, TextStyle::muted(CAPTION_SIZE))];
    paragraphs.extend(question.wording(typesetter, CAPTION_SIZE, TextStyle::regular(CAPTION_SIZE)));
    if !question.answer.short.is_empty() {
        let answer = say!("sheet-notes-answer", answer = &question.answer.short);
        paragraphs.push(line(&answer, TextStyle::bold(CAPTION_SIZE)));
    }
    paragraphs.push(line(&question.answer.remark, TextStyle::muted(CAPTION_SIZE)));
    let mut caption = paragraphs.iter().flat_map(|it| it.wrapped(width)).collect();
    typesetter.shorten(&mut caption, MAX_CAPTION_LINES);
    (question.diagram, caption)
}
