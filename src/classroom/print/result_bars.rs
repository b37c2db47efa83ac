//! The chart on a parent's page: a bar for each assignment.

use super::ParentResult;
use super::canvas::Canvas;
use super::pen::{Ink, PagePoint, PenPath};
use super::typeset::{self, TextStyle};
use crate::explain::{Text, say};

const MIN_ROW: f32 = 16.0;
const MAX_ROW: f32 = 28.0;
const LEGEND: f32 = 18.0;
const BAR: f32 = 10.0;
/// As shares of the width.
const BAR_LEFT: f32 = 0.41;
const BAR_WIDTH: f32 = 0.39;
const GAP: f32 = 10.0;

const FIRST_TRY: Ink = Ink::TEAL;
const LATER_TRY: Ink = Ink::LIGHT_TEAL;
const UNSOLVED: Ink = Ink::Grey(230);
const BODY: TextStyle = TextStyle::regular(10.5);
const SMALL: TextStyle = TextStyle::muted(8.5);

/// Draws the latest results that fit, and gives the height that they took.
pub(super) fn draw(
    canvas: &mut Canvas,
    results: &[ParentResult],
    (left, top): PagePoint,
    (width, height): (f32, f32),
) -> f32 {
    let typesetter = canvas.typesetter;
    let line = |text: Text, style| typesetter.fit(&typesetter.words(&text), style, width, 1);
    if results.is_empty() {
        return canvas.text(&line(say!("sheet-home-none"), BODY), (left, top));
    }
    let rows = |spare: f32| ((height - LEGEND - spare) / MIN_ROW) as usize;
    let left_out = if results.len() <= rows(0.0) { 0 } else { results.len() - rows(MIN_ROW) };
    let mut y = top;
    if left_out > 0 {
        canvas.text(&line(say!("sheet-home-earlier", count = left_out), SMALL), (left, y));
        y += MIN_ROW;
    }
    let shown = &results[left_out..];
    let row = ((top + height - LEGEND - y) / shown.len() as f32).min(MAX_ROW);
    for result in shown {
        draw_row(canvas, result, (left, y + row / 2.0), width);
        y += row;
    }
    draw_legend(canvas, (left + width, y + 6.0));
    y + LEGEND - top
}

fn draw_row(canvas: &mut Canvas, result: &ParentResult, (left, middle): PagePoint, width: f32) {
    let ParentResult { title, solved, first_try, is_begun } = result;
    let typesetter = canvas.typesetter;
    let (bar_left, bar_width) = (left + BAR_LEFT * width, BAR_WIDTH * width);
    let figures = match is_begun {
        true => say!("sheet-home-solved", count = solved.count, of = solved.of),
        false => say!("sheet-home-not-begun"),
    };
    let figures_left = bar_left + bar_width + GAP;
    let figures_style = if *is_begun { BODY } else { BODY.in_ink(Ink::MUTED) };
    let texts = [
        (typesetter.fit(title, BODY, bar_left - GAP - left, 1), left),
        (
            typesetter.fit(
                &typesetter.words(&figures),
                figures_style,
                left + width - figures_left,
                1,
            ),
            figures_left,
        ),
    ];
    for (lines, x) in texts {
        canvas.text(&lines, (x, middle - typeset::height(&lines) / 2.0));
    }

    let share =
        |count: usize| count.min(solved.count).min(solved.of) as f32 / solved.of.max(1) as f32;
    let parts =
        [(1.0, UNSOLVED), (share(solved.count), LATER_TRY), (share(first_try.count), FIRST_TRY)];
    for (share, ink) in parts.into_iter().filter(|&(share, _)| share > 0.0) {
        let bar = PenPath::rounded((bar_left, middle - BAR / 2.0), (share * bar_width, BAR), 3.0);
        canvas.fill(&bar, ink);
    }
}

fn draw_legend(canvas: &mut Canvas, (mut right, top): PagePoint) {
    let entries = [
        (FIRST_TRY, say!("sheet-home-first-try")),
        (LATER_TRY, say!("sheet-home-later-try")),
        (UNSOLVED, say!("sheet-home-unsolved")),
    ];
    for (ink, text) in entries.into_iter().rev() {
        let words = canvas.typesetter.line([(canvas.typesetter.words(&text).as_str(), SMALL)]);
        let left = right - words.width();
        canvas.text(&[words], (left, top));
        canvas.fill(&PenPath::rounded((left - 12.0, top + 1.5), (8.0, 8.0), 2.0), ink);
        right = left - 26.0;
    }
}
