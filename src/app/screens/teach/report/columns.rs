//! What the two grids say: pupils by puzzles, and pupils by rules.

use std::ops::RangeInclusive;

use crate::app::screens::teach::grid::{ColumnHeading, GridCell, GridContent, ResultIcon};
use crate::app::theme::TOUCH;
use crate::classroom::report::{Pupil, RuleTally};
use crate::classroom::{AssignedItem, AssignmentRules, ClassReport, ItemOutcome, ItemTally};
use crate::explain::{MessageId, Text, id, say};
use crate::progress::ItemNumber;

fn row_heading(Pupil { label, score, .. }: &Pupil) -> (&str, Text) {
    (
        label,
        say!(
            "report-score",
            count = score.solved.count,
            of = score.solved.of,
            late = score.is_late
        ),
    )
}

/// A count beside a sign.
fn figure(count: usize) -> Option<String> {
    (count > 0).then(|| count.to_string())
}

pub(super) struct PuzzleColumns<'a> {
    report: &'a ClassReport,
    items: Vec<&'a AssignedItem>,
}

impl<'a> PuzzleColumns<'a> {
    pub(super) fn of(report: &'a ClassReport) -> Self {
        Self { report, items: report.scored_items().collect() }
    }

    pub(super) fn item(&self, column: usize) -> ItemNumber {
        self.items[column].number
    }

    fn tally(&self, pupil: usize, column: usize) -> Option<ItemTally> {
        self.report.pupils[pupil].tally(self.items[column].number)
    }
}

impl GridContent for PuzzleColumns<'_> {
    const WIDTHS: RangeInclusive<f32> = TOUCH + 4.0..=88.0;
    const TITLE_LINES: usize = 1;
    const NONE: MessageId = id!("report-puzzles.none");
    const FIGURE: MessageId = id!("report-puzzles.figure");

    fn rows(&self) -> usize {
        self.report.pupils.len()
    }

    fn row(&self, pupil: usize) -> (&str, Text) {
        row_heading(&self.report.pupils[pupil])
    }

    fn count(&self) -> usize {
        self.items.len()
    }

    fn legend(&self) -> Vec<(ResultIcon, Text)> {
        let AssignmentRules { hints, retries } = self.report.assignment.spec().rules;
        let can_happen = |outcome: &&ItemOutcome| match outcome {
            ItemOutcome::Failed => !retries,
            ItemOutcome::GaveUp => hints,
            other => **other != ItemOutcome::Read,
        };
        ItemOutcome::ALL
            .iter()
            .filter(can_happen)
            .map(|&it| (ResultIcon::of(it), it.label()))
            .collect()
    }

    fn advice(&self) -> Text {
        say!("report-puzzles.advice", dealt = self.report.assignment.spec().deal.is_some())
    }

    fn heading(&self, column: usize) -> ColumnHeading<'_> {
        let item = self.items[column];
        let (title, right) = (Text::verbatim(item.number), self.report.first_try_at(item.number));
        let about =
            say!("report-puzzles.column", number = &title, count = right.count, of = right.of);
        ColumnHeading { title, figure: right.as_percent(), about, item: Some(item) }
    }

    fn cell(&self, pupil: usize, column: usize) -> Option<GridCell> {
        let tally = self.tally(pupil, column)?;
        let (sign, count) = (ResultIcon::of(tally.outcome), tally.slips());
        Some(GridCell {
            sign,
            figure: figure(count),
            can_be_pressed: tally.outcome != ItemOutcome::NotTried,
        })
    }

    fn describe(&self, pupil: usize, column: usize) -> Text {
        let tally = self.tally(pupil, column);
        let words = tally.map_or_else(|| say!("report-puzzles.not-dealt"), tally_in_words);
        let number = self.items[column].number.to_string();
        say!("report-puzzles.cell", number = number, outcome = words)
    }
}

/// Such as "Solved in the end, 2 illegal moves".
pub(super) fn tally_in_words(tally: ItemTally) -> Text {
    let ItemTally { outcome, wrong, illegal, hints, trial_moves, .. } = tally;
    let slips = [
        (id!("report-wrong"), wrong),
        (id!("report-illegal"), illegal),
        (id!("report-hints"), hints),
        (id!("report-tried"), trial_moves),
    ];
    let slips = slips.into_iter().filter(|&(_, count)| count > 0);
    let slips = slips.map(|(id, count)| say!(id, count = count));
    Text::join(", ", [outcome.label()].into_iter().chain(slips))
}

pub(super) struct RuleColumns<'a>(pub &'a ClassReport);

impl RuleColumns<'_> {
    fn tally(&self, pupil: usize, column: usize) -> RuleTally {
        self.0.pupils[pupil].rule(self.0.rules[column])
    }
}

impl GridContent for RuleColumns<'_> {
    const WIDTHS: RangeInclusive<f32> = 108.0..=170.0;
    const TITLE_LINES: usize = 4;
    const NONE: MessageId = id!("report-rules.none");
    const FIGURE: MessageId = id!("report-rules.figure");

    fn rows(&self) -> usize {
        self.0.pupils.len()
    }

    fn row(&self, pupil: usize) -> (&str, Text) {
        row_heading(&self.0.pupils[pupil])
    }

    fn count(&self) -> usize {
        self.0.rules.len()
    }

    fn legend(&self) -> Vec<(ResultIcon, Text)> {
        vec![
            (ResultIcon::Tick, say!("report-rules.right")),
            (ResultIcon::Again, say!("report-rules.mixed")),
            (ResultIcon::Cross, say!("report-rules.wrong")),
        ]
    }

    fn advice(&self) -> Text {
        say!("report-rules.advice")
    }

    fn heading(&self, column: usize) -> ColumnHeading<'_> {
        let rule = self.0.rules[column];
        let (title, count) = (rule.title(), self.0.breakers(rule));
        let about = say!("report-rules.column", rule = &title, count = count);
        ColumnHeading { title, figure: say!("summary-pupils", count = count), about, item: None }
    }

    fn cell(&self, pupil: usize, column: usize) -> Option<GridCell> {
        let RuleTally { wrong, right } = self.tally(pupil, column);
        let sign = match (wrong, right) {
            (0, 0) => return None,
            (0, _) => ResultIcon::Tick,
            _ if right >= wrong => ResultIcon::Again,
            _ => ResultIcon::Cross,
        };
        Some(GridCell { sign, figure: figure(wrong), can_be_pressed: wrong > 0 })
    }

    fn describe(&self, pupil: usize, column: usize) -> Text {
        let RuleTally { wrong, right } = self.tally(pupil, column);
        say!("report-rules.cell", rule = self.0.rules[column].title(), wrong = wrong, right = right)
    }
}
