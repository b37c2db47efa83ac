//! The term: a row for each pupil, and a column for each assignment.

use std::ops::RangeInclusive;

use egui::{Rect, Ui};

use crate::app::screens::teach::grid::{self, ColumnHeading, GridCell, GridContent, ResultIcon};
use crate::classroom::class::{AssignmentState, Term};
use crate::classroom::report::{Score, WorkStage};
use crate::explain::{MessageId, Text, id, say};
use crate::link::TeachRoute;

pub(super) fn ui(ui: &mut Ui, body: Rect, term: &Term) -> Option<TeachRoute> {
    let given = term.class.all_given();
    // The latest stands next to the names, where a narrow window has it in view.
    let columns = (0..given.len())
        .rev()
        .filter(|&index| given[index].state() != AssignmentState::Archived)
        .collect();
    let (row, _) = grid::page(ui, body, &TermGrid { term, columns })?;
    Some(TeachRoute::Pupil(term.pupils[row].member.id))
}

struct TermGrid<'a> {
    term: &'a Term,
    /// The index of each one's assignment.
    columns: Vec<usize>,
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
        let (pupil, solved) = (&self.term.pupils[row], self.term.pupils[row].solved());
        (
            &pupil.member.label,
            say!("report-score", count = solved.count, of = solved.of, late = false),
        )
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
        say!("term-advice")
    }

    fn heading(&self, column: usize) -> ColumnHeading<'_> {
        let (index, title) = (self.columns[column], self.title(column));
        let figure = self.term.finished(index).in_words();
        let about = say!(
            "term-column",
            title = title,
            finished = &figure,
            right = Text::verbatim(self.term.first_tries_right(index))
        );
        ColumnHeading { title: title.into(), figure, about, item: None }
    }

    fn cell(&self, row: usize, column: usize) -> Option<GridCell> {
        let score = self.score(row, column)?;
        let figure = (score.stage != WorkStage::NotBegun)
            .then(|| format!("{}/{}", score.solved.count, score.solved.of));
        Some(GridCell { sign: ResultIcon::of(score.outcome()), figure, can_be_pressed: true })
    }

    fn describe(&self, row: usize, column: usize) -> Text {
        let result = self
            .score(row, column)
            .map_or_else(|| say!("term-not-given"), |score| score.in_words());
        Text::join(": ", [self.title(column).into(), result])
    }
}
