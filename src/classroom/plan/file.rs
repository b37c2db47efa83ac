//! From TOML to a plan. Every fault is collected, each with its week and its place in the file.

use std::sync::Arc;

use super::TermPlan;
use super::passage;
use super::week_table::{LONGEST_SENTENCE, LONGEST_TITLE, WeekReader, one_line};
use crate::content::{DiagnosticReport, ParseCost, top_keys};
use crate::exercise::keys::{Diagnostic, MAX_FAULTS};

/// The value of the key `chess-tutor`.
pub(super) const KIND: &str = "plan";
/// More than a year has.
pub(super) const MAX_WEEKS: usize = 60;
/// A plan is kept beside the settings, and like them is read while its page waits.
const MAX_COST: ParseCost = ParseCost::SETTINGS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    Read,
    Prove,
}

/// The plan, and the number of exercises that were proved.
pub(super) fn read(
    path: &str,
    source: &str,
    depth: Depth,
) -> Result<(TermPlan, usize), DiagnosticReport> {
    let (mut reader, mut diagnostics) = (WeekReader::new(depth), Vec::new());
    match plan(source, &mut reader, &mut diagnostics) {
        Some(plan) if diagnostics.is_empty() => Ok((plan, reader.count_proved())),
        _ => Err(DiagnosticReport::new(path, source, diagnostics)),
    }
}

fn plan(
    source: &str,
    reader: &mut WeekReader,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<TermPlan> {
    if let Err(excess) = ParseCost::of(source).within(MAX_COST) {
        diagnostics.push(Diagnostic::new(0..0, format!("this plan cannot be used; {excess}")));
        return None;
    }
    let mut file = top_keys(source, diagnostics)?;
    if file.optional::<String>("chess-tutor").as_deref() != Some(KIND) {
        // Every key of some other file would be one more fault.
        file.fault("chess-tutor", "this is not a plan, which starts with `chess-tutor = \"plan\"`");
        return None;
    }
    file.require("title");
    let title = file.word("title", one_line(LONGEST_TITLE));
    let summary = file.word("summary", one_line(LONGEST_SENTENCE)).unwrap_or_default();
    let mut tables = file.tables("week");
    if tables.is_empty() && file.is_sound() {
        file.fault("week", "there is no week: start each with `[[week]]`");
    }
    file.finish();
    if let Some(extra) = tables.get(MAX_WEEKS) {
        let message = format!("this plan has {} weeks, and the limit is {MAX_WEEKS}", tables.len());
        diagnostics.push(Diagnostic::new(extra.span(), message));
        tables.clear();
    }

    let mut weeks = Vec::new();
    for (number, table) in (1..).zip(tables) {
        let mut faults = Vec::new();
        weeks.extend(reader.week(number, table, &mut faults).map(Arc::new));
        diagnostics.extend(faults.into_iter().map(|fault| Diagnostic {
            message: format!("week {number}: {}", fault.message),
            ..fault
        }));
        if diagnostics.len() >= MAX_FAULTS {
            break;
        }
    }
    Some(TermPlan {
        title: passage(&title?),
        summary: passage(&summary),
        weeks,
        written: source.to_owned(),
    })
}
