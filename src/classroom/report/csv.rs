//! The report as one table for a spreadsheet: a row for each pupil.

use super::{ClassReport, Pupil, WorkStage};
use crate::classroom::{Cell, Spreadsheet};
use crate::explain::{Locale, Text, say};

impl ClassReport {
    pub(crate) fn to_csv(&self, locale: Locale) -> String {
        let header = self.header();
        let missing = self.missing.iter().map(|name| {
            let mut row = vec![name.into(), say!("grid-missing")];
            row.resize(header.len(), Text::default());
            row
        });
        let rows = self.pupils.iter().map(|pupil| self.row(pupil)).chain(missing);

        let cells = |row: Vec<Text>| row.iter().map(|it| Cell::Text(locale.render(it))).collect();
        let rows = [header.clone()].into_iter().chain(rows).map(cells).collect();
        Spreadsheet { name: String::new(), rows }.to_csv()
    }

    fn header(&self) -> Vec<Text> {
        let totals = [
            say!("grid-pupil"),
            say!("grid-status"),
            say!("grid-last-day"),
            say!("grid-given"),
            say!("grid-solved"),
            say!("grid-first-try"),
            say!("grid-wrong"),
            say!("grid-illegal"),
            say!("grid-hints"),
            say!("grid-seconds"),
        ];
        let items = self
            .scored_items()
            .map(|item| Text::join(". ", [Text::verbatim(item.number), item.exercise.in_brief()]));
        let rules = self.rules.iter().map(|rule| say!("grid-rule", rule = rule.title()));
        totals.into_iter().chain(items).chain(rules).chain([say!("grid-tried")]).collect()
    }

    fn row(&self, pupil: &Pupil) -> Vec<Text> {
        let mut row = vec![
            Text::from(&pupil.label),
            match pupil.score.stage {
                WorkStage::NotBegun => say!("grid-not-begun"),
                _ if pupil.score.is_late => say!("grid-late"),
                _ => say!("grid-handed-in"),
            },
            pupil.score.last_day.map(Text::verbatim).unwrap_or_default(),
        ];
        let counts = [
            pupil.score.solved.of,
            pupil.score.solved.count,
            pupil.score.first_try.count,
            pupil.total(|tally| tally.wrong),
            pupil.total(|tally| tally.illegal),
            pupil.total(|tally| tally.hints),
        ];
        row.extend(counts.map(Text::verbatim));
        row.push(Text::verbatim(pupil.seconds()));
        let tallies = self.scored_items().map(|item| pupil.tally(item.number));
        row.extend(tallies.map(|tally| tally.map(|it| it.outcome.label()).unwrap_or_default()));
        row.extend(self.rules.iter().map(|&rule| Text::verbatim(pupil.rule(rule).wrong)));
        row.push(Text::verbatim(pupil.total(|tally| tally.trial_moves)));
        row
    }
}
