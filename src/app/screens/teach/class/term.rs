//! The term: a row for each pupil, and a column for each assignment.

use std::ops::RangeInclusive;

use egui::{Rect, Ui, vec2};

use crate::app::screens::teach::grid::{self, ColumnHeading, GridCell, GridContent, ResultIcon};
use crate::app::theme::{GAP, SMALL_GAP, TOUCH};
use crate::app::widgets::{Button, layout, tool_row};
use crate::classroom::class::Term;
use crate::classroom::report::{Fraction, Score, WorkStage};
use crate::explain::{MessageId, Text, id, say};
use crate::link::TeachRoute;

const CHOICE_WIDTH: f32 = 380.0;
const SIDE_WIDTH: f32 = 110.0;

/// What the squares count. Where another try is allowed, nearly all who finish solve everything.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Measure {
    #[default]
    Solved,
    FirstTry,
}

impl Measure {
    fn of(self, score: &Score) -> Fraction {
        if self == Self::Solved { score.solved } else { score.first_try }
    }
}

pub(super) fn ui(
    ui: &mut Ui,
    body: Rect,
    term: &Term,
    measure: &mut Measure,
) -> Option<TeachRoute> {
    let body = choose_measure(ui, body, measure);
    let columns = term.columns();
    let (row, _) = grid::page(ui, body, &TermGrid { term, columns, measure: *measure })?;
    Some(TeachRoute::Pupil(term.pupils[row].member.id))
}

/// Gives the room that is left. A short window has none to spare above the grid.
fn choose_measure(ui: &mut Ui, body: Rect, measure: &mut Measure) -> Rect {
    let measures =
        [(Measure::Solved, id!("term-solved")), (Measure::FirstTry, id!("term-first-try"))];
    let buttons =
        measures.map(|(it, label)| (Button::secondary(say!(label)).selected(it == *measure), it));
    let (chosen, rest) = if body.height() < grid::SHORT && body.width() > body.height() {
        let (rest, side) = body.split_left_right_at_x(body.right() - SIDE_WIDTH - GAP);
        let side = Rect::from_min_max(side.min + vec2(0.0, GAP), side.max - vec2(GAP, 0.0));
        let stack = |ui: &mut Ui| buttons.map(|button| tool_row(ui, [button]));
        (layout::within(ui, side, stack).into_iter().flatten().next(), rest)
    } else {
        let (above, rest) = body.split_top_bottom_at_y(body.top() + TOUCH + SMALL_GAP);
        let size = vec2((above.width() - 2.0 * GAP).min(CHOICE_WIDTH), TOUCH);
        let above = Rect::from_center_size(above.center() + vec2(0.0, SMALL_GAP), size);
        (layout::within(ui, above, |ui| tool_row(ui, buttons)), rest)
    };
    *measure = chosen.unwrap_or(*measure);
    rest
}

struct TermGrid<'a> {
    term: &'a Term,
    /// The index of each one's assignment.
    columns: Vec<usize>,
    measure: Measure,
}

impl TermGrid<'_> {
    fn score(&self, row: usize, column: usize) -> Option<Score> {
        Some(self.term.pupils[row].results[self.columns[column]].as_ref()?.score)
    }

    fn title(&self, column: usize) -> &str {
        self.term.class.all_given()[self.columns[column]].title()
    }
}

impl GridContent for TermGrid<'_> {
    const WIDTHS: RangeInclusive<f32> = 104.0..=150.0;
    const TITLE_LINES: usize = 3;
    const NONE: MessageId = id!("class-no-assignments");
    const FIGURE: MessageId = id!("stage-finished");

    fn rows(&self) -> usize {
        self.term.pupils.len()
    }

    fn row(&self, row: usize) -> (&str, Text) {
        let pupil = &self.term.pupils[row];
        let Fraction { count, of } = pupil.scores().map(|score| self.measure.of(score)).sum();
        let words = match self.measure {
            Measure::Solved => say!("report-score", count = count, of = of, late = false),
            Measure::FirstTry => say!("term-first-try.score", count = count, of = of),
        };
        (&pupil.member.label, words)
    }

    fn count(&self) -> usize {
        self.columns.len()
    }

    fn legend(&self) -> Vec<(ResultIcon, Text)> {
        vec![
            (ResultIcon::Tick, say!("term-all-solved")),
            (ResultIcon::Again, say!("term-half-solved")),
            (ResultIcon::Cross, say!("term-few-solved")),
            (ResultIcon::Dots, WorkStage::Begun.label()),
            (ResultIcon::Dash, WorkStage::NotBegun.label()),
        ]
    }

    fn advice(&self) -> Text {
        say!("term-advice", first_try = self.measure == Measure::FirstTry)
    }

    fn heading(&self, column: usize) -> ColumnHeading<'_> {
        let (index, title) = (self.columns[column], self.title(column));
        let figure = self.term.finished(index).in_words();
        let about = say!(
            "term-column",
            title = title,
            finished = &figure,
            right = self.term.first_tries_right(index).as_percent()
        );
        ColumnHeading { title: title.into(), figure, about, item: None }
    }

    fn cell(&self, row: usize, column: usize) -> Option<GridCell> {
        let score = self.score(row, column)?;
        let counted = self.measure.of(&score);
        let figure = (score.stage != WorkStage::NotBegun)
            .then(|| format!("{}/{}", counted.count, counted.of));
        let sign = ResultIcon::of(Score { solved: counted, ..score }.outcome());
        Some(GridCell { sign, figure, can_be_pressed: true })
    }

    fn describe(&self, row: usize, column: usize) -> Text {
        let result = self
            .score(row, column)
            .map_or_else(|| say!("term-not-given"), |score| score.in_words());
        Text::join(": ", [self.title(column).into(), result])
    }
}
