//! A term as tables for a spreadsheet.

use super::term::TermResult;
use super::{Term, TermPupil};
use crate::classroom::report::WorkStage;
use crate::classroom::{Cell, Spreadsheet};
use crate::explain::{Locale, Text, say};

impl Term {
    /// A row for each pupil, and three columns for each assignment. They are empty where it was not given.
    pub(crate) fn mark_book(&self, locale: Locale) -> Spreadsheet {
        let mut header = vec![
            say!("grid-pupil"),
            say!("book-group"),
            say!("book-finished"),
            say!("grid-solved"),
            say!("grid-first-try"),
            say!("grid-given"),
        ];
        for given in self.class.all_given() {
            let title = given.title();
            header.extend([
                say!("book-solved", title = title),
                say!("book-first-try", title = title),
                say!("book-of", title = title),
            ]);
        }
        let row = |pupil: &TermPupil| {
            let group =
                pupil.member.group.as_ref().map_or(Cell::Empty, |it| Cell::Text(it.to_string()));
            let first_try = pupil.scores().map(|it| it.first_try.count).sum();
            let mut row = vec![Cell::Text(pupil.member.label.clone()), group];
            row.extend(
                [pupil.finished().count, pupil.solved().count, first_try, pupil.solved().of]
                    .map(number),
            );
            row.extend(pupil.results.iter().flat_map(|result| marks(result.as_ref())));
            row
        };
        sheet(say!("book-marks"), header, self.pupils.iter().map(row), locale)
    }

    /// A row for each assignment that each pupil was given.
    pub(crate) fn result_list(&self, locale: Locale) -> Spreadsheet {
        let header = vec![
            say!("grid-pupil"),
            say!("book-assignment"),
            say!("grid-status"),
            say!("grid-last-day"),
            say!("book-late"),
            say!("grid-solved"),
            say!("grid-first-try"),
            say!("grid-given"),
        ];
        let mut rows = Vec::new();
        for pupil in &self.pupils {
            for (given, result) in self.class.all_given().iter().zip(&pupil.results) {
                let Some(TermResult { score, .. }) = result else { continue };
                let words = [
                    Some(pupil.member.label.clone()),
                    Some(given.title().to_owned()),
                    Some(locale.render(&score.stage.label())),
                    score.last_day.map(|day| day.to_string()),
                    score.is_late.then(|| locale.render(&say!("grid-late"))),
                ];
                rows.push(
                    words
                        .into_iter()
                        .map(|it| it.map_or(Cell::Empty, Cell::Text))
                        .chain(marks(result.as_ref()))
                        .collect(),
                );
            }
        }
        sheet(say!("book-results"), header, rows.into_iter(), locale)
    }
}

/// Work that was not begun has no mark, which is not a mark of 0.
fn marks(result: Option<&TermResult>) -> [Cell; 3] {
    match result.map(|it| it.score) {
        None => [Cell::Empty, Cell::Empty, Cell::Empty],
        Some(score) if score.stage == WorkStage::NotBegun => {
            [Cell::Empty, Cell::Empty, number(score.solved.of)]
        }
        Some(score) => [score.solved.count, score.first_try.count, score.solved.of].map(number),
    }
}

fn number(count: usize) -> Cell {
    Cell::Number(count as u64)
}

fn sheet(
    name: Text,
    header: Vec<Text>,
    rows: impl Iterator<Item = Vec<Cell>>,
    locale: Locale,
) -> Spreadsheet {
    let header = header.iter().map(|it| Cell::Text(locale.render(it))).collect();
    Spreadsheet { name: locale.render(&name), rows: [header].into_iter().chain(rows).collect() }
}
