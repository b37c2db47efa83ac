//! One entry of a week's list: `meet-rook`, `meet-rook: stairs spiral` or `mate-in-1-1a: 1-6 9`.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::selection::{Listed, Source};
use super::week_table::MAX_EXERCISES;
use crate::content;
use crate::exercise::Id;
use crate::exercise::keys::{Diagnostic, SpannedText, closest};
use crate::notation::excerpt;

/// The exercises that are written inside a week. Their ids come before the built-in ones, so that
/// a lesson which a later release adds cannot change a teacher's plan.
pub(super) struct OwnExercises {
    /// Those that have no fault.
    pub source: Arc<Source>,
    /// Those of the faulty ones too.
    pub ids: Vec<Id>,
}

impl OwnExercises {
    /// Empty if the entry names a faulty one, which has been reported where it is written.
    pub(super) fn named(&self, entry: &SpannedText) -> Option<Vec<Listed>> {
        let id = self.ids.iter().find(|id| id.as_str() == entry.get_ref().trim())?;
        let listed = |index| Listed { source: Arc::clone(&self.source), index };
        Some(self.source.index_of(id.as_str()).map(listed).into_iter().collect())
    }
}

/// The built-in lessons and sets that a plan has named so far. Each is read once.
#[derive(Default)]
pub(super) struct BuiltInSources(HashMap<String, Arc<Source>>);

impl BuiltInSources {
    /// Never empty.
    pub(super) fn named(&mut self, entry: &SpannedText) -> Result<Vec<Listed>, Diagnostic> {
        let (id, picks) = entry.get_ref().split_once(':').unwrap_or((entry.get_ref(), ""));
        let source = self.source(id.trim()).ok_or_else(|| unknown_source(id.trim(), entry))?;
        let mut indices = Vec::new();
        // One more than a list may hold is enough to have it refused.
        for pick in picks.split([' ', ',']).filter(|it| !it.is_empty()).take(MAX_EXERCISES + 1) {
            indices
                .extend(picked(&source, pick).ok_or_else(|| unknown_pick(&source, pick, entry))?);
        }
        if indices.is_empty() {
            indices.extend(0..source.puzzles.len());
        }
        Ok(indices.into_iter().map(|index| Listed { source: Arc::clone(&source), index }).collect())
    }

    fn source(&mut self, id: &str) -> Option<Arc<Source>> {
        if !self.0.contains_key(id) {
            self.0.insert(id.to_owned(), Arc::new(Source::of(&*content::built_in(id)?)));
        }
        self.0.get(id).cloned()
    }
}

/// The indices for an id, a number or a range of numbers.
fn picked(source: &Source, pick: &str) -> Option<Range<usize>> {
    if let Some(index) = source.index_of(pick) {
        return Some(index..index + 1);
    }
    let (first, last) = pick.split_once('-').unwrap_or((pick, pick));
    let (first, last): (usize, usize) = (first.parse().ok()?, last.parse().ok()?);
    (1 <= first && first <= last && last <= source.puzzles.len()).then(|| first - 1..last)
}

fn unknown_source(id: &str, entry: &SpannedText) -> Diagnostic {
    let message = format!("there is no lesson, set or exercise `{}`", excerpt(id));
    Diagnostic::new(entry.span(), message).with_help(match closest(id, &content::built_in_ids()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => "write such as `meet-rook`, `mate-in-1-1a: 1-6`, or the id of one of this week's \
                 `[[week.exercise]]` tables"
            .to_owned(),
    })
}

fn unknown_pick(source: &Source, pick: &str, entry: &SpannedText) -> Diagnostic {
    let message = format!("`{}` has no exercise `{}`", source.heading.id, excerpt(pick));
    let fault = Diagnostic::new(entry.span(), message);
    if source.is_set || pick.starts_with(|c: char| c.is_ascii_digit()) {
        fault.with_help(format!("its exercises are numbered 1-{}", source.puzzles.len()))
    } else {
        fault.suggesting(pick, source.puzzles.iter().map(|it| &it.exercise.id))
    }
}
