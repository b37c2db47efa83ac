//! From TOML to lessons. Every fault is collected, each with its place in the file.

mod draft;
mod exercise;
mod file;

use std::collections::HashSet;
use std::sync::Arc;

pub(super) use draft::draft;
#[cfg(teacher)]
pub(crate) use exercise::read as read_exercise;
pub(crate) use file::top_keys;
use toml::de::DeTable;

use super::stock_phrases::heading_of;
use super::{Lesson, ParseCost};
use crate::exercise::Exercise;
use crate::exercise::keys::{Diagnostic, KeySpans, Keys, MAX_FAULTS, values};

/// Twice what can be generated or imported at once.
const MAX_EXERCISES: usize = 40_000;

pub(super) struct Parsed {
    /// The lesson, if its heading and at least one exercise could be read.
    pub lesson: Option<Lesson>,
    /// The exercises that were read without a fault, with the places of their keys.
    pub proofs_due: Vec<(Arc<Exercise>, KeySpans)>,
    pub diagnostics: Vec<Diagnostic>,
}

pub(super) fn has_key(source: &str, key: &str) -> bool {
    source.contains(key)
        && ParseCost::of(source).within(ParseCost::LESSON).is_ok()
        && DeTable::parse_recoverable(source).0.get_ref().contains_key(key)
}

pub(super) fn lesson(source: &str) -> Parsed {
    let mut diagnostics = Vec::new();
    let Some(mut file) = top_keys(source, &mut diagnostics) else {
        return Parsed { lesson: None, proofs_due: Vec::new(), diagnostics };
    };
    let (id, title) = (file.id(), file.required::<String>("title"));
    let summary: String = file.optional("summary").unwrap_or_default();
    let icon = file.word("icon", values::piece);
    let _credit: Option<String> = file.optional("source");
    let (steps, puzzles) = (file.tables("step"), file.tables("puzzle"));
    match (steps.is_empty(), puzzles.is_empty()) {
        // `[step]` and `[[steps]]` are reported as what they are.
        (true, true) if file.is_sound() => file.fault("id", "there is no exercise: a lesson has `[[step]]` tables, and a set has `[[puzzle]]` tables"),
        (false, false) => file.fault("puzzle", "a file has `[[step]]` tables or `[[puzzle]]` tables, not both"),
        _ => {}
    }
    file.finish();
    let count = steps.len() + puzzles.len();
    if count > MAX_EXERCISES {
        let message = format!("this file has {count} exercises, and the limit is {MAX_EXERCISES}");
        diagnostics.push(Diagnostic::new(0..0, message));
        return Parsed { lesson: None, proofs_due: Vec::new(), diagnostics };
    }

    let is_set = steps.is_empty();

    let mut ids = HashSet::new();
    let mut proofs_due = Vec::new();
    for table in steps.into_iter().chain(puzzles) {
        if diagnostics.len() >= MAX_FAULTS {
            break;
        }
        let mut table = Keys::new(table, &mut diagnostics);
        let id = table.id();
        if let Some(id) = id.as_ref().filter(|&id| !ids.insert(id.clone())) {
            table.fault("id", format!("the id `{id}` is used twice: progress is stored under it"));
        }
        let exercise = exercise::read(&mut table, id);
        let places = table.finish();
        proofs_due.extend(exercise.map(|exercise| (Arc::new(exercise), places)));
    }

    let steps: Vec<_> = proofs_due.iter().map(|(exercise, _)| Arc::clone(exercise)).collect();
    let lesson = id.zip(title).filter(|_| !steps.is_empty()).map(|(id, title)| Lesson {
        title: heading_of(&id, is_set, &title),
        summary: heading_of(&id, is_set, &summary),
        id,
        icon,
        steps,
        is_set,
        written: source.into(),
        drafts: Default::default(),
    });
    Parsed { lesson, proofs_due, diagnostics }
}
