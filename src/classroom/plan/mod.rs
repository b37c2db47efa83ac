//! A plan for a term: what to teach, show, play, print and assign in each week.
//!
//! The file is described in `docs/teachers/term-plan.md`. Every later release must read it.

#[cfg(test)]
mod built_in_tests;
mod entry;
mod file;
mod printout;
mod selection;
#[cfg(test)]
mod tests;
mod week;
mod week_table;

use std::sync::{Arc, LazyLock};

use file::Depth;
pub(crate) use week::Week;

use crate::content::DiagnosticReport;
use crate::explain::translation::{Passage, TranslationFiles};
use crate::explain::{Locale, Text};

static BUILT_IN: LazyLock<Arc<TermPlan>> = LazyLock::new(|| {
    let plan = TermPlan::read("term-plan.toml", TermPlan::BUILT_IN_TEXT);
    Arc::new(plan.expect("the built-in plan is checked by a test"))
});

#[derive(Debug)]
pub(crate) struct TermPlan {
    pub title: Text,
    pub summary: Text,
    /// Never empty.
    pub weeks: Vec<Arc<Week>>,
    /// The text of the file, with its comments.
    pub written: String,
}

impl TermPlan {
    pub(crate) const BUILT_IN_TEXT: &str = include_str!("../../../assets/term-plan.toml");

    /// The text of a plan, with what it has of the built-in one in the teacher's language.
    pub(crate) fn to_copy(written: &str, locale: Locale) -> String {
        let passages =
            Passage::all_in(TranslationFiles::PLAN, &written.parse().unwrap_or_default());
        let quoted = |words: &str| toml::Value::from(words).to_string();
        passages.iter().fold(written.to_owned(), |text, Passage { owner, words, .. }| {
            text.replace(&quoted(words), &quoted(&locale.render(&Text::passage(owner, words))))
        })
    }

    pub(crate) fn built_in() -> Arc<Self> {
        Arc::clone(&BUILT_IN)
    }

    /// Reads a plan without proving it. `path` is only for the messages.
    pub(crate) fn read(path: &str, source: &str) -> Result<Self, DiagnosticReport> {
        file::read(path, source, Depth::Read).map(|(plan, _)| plan)
    }

    /// Reads a plan and proves its exercises, which may search. Also gives how many those are.
    pub(crate) fn check(path: &str, source: &str) -> Result<(Self, usize), DiagnosticReport> {
        file::read(path, source, Depth::Prove)
    }

    /// This goes by the mark alone, so that a damaged file is still known for what it is.
    pub(crate) fn is_in(text: &str) -> bool {
        let heading = text.lines().take_while(|line| !line.starts_with("[["));
        heading.filter_map(|line| line.split_once('=')).any(|(key, value)| {
            key.trim().trim_matches(['"', '\'']) == "chess-tutor"
                && value.trim_start().trim_start_matches(['"', '\'']).starts_with(file::KIND)
        })
    }

    /// The first week is number 1.
    pub(crate) fn week(&self, number: usize) -> Option<&Arc<Week>> {
        self.weeks.get(number.checked_sub(1)?)
    }
}

/// Words that a teacher's copy keeps from the built-in plan are translated with it.
fn passage(words: &str) -> Text {
    Text::passage("term-plan", words)
}
