//! Reading a file and proving every exercise in it.

use super::outline::Outline;
use super::parse::{self, Parsed};
use super::{DiagnosticReport, Lesson};
use crate::exercise::Prover;
use crate::exercise::keys::Diagnostic;

/// The lesson or set in `source`, if it has no fault at all. `path` is only for the messages.
pub(crate) fn check(path: &str, source: &str) -> Result<Lesson, DiagnosticReport> {
    let Parsed { lesson, proofs_due, mut diagnostics } = parse::lesson(source);
    let mut prover = Prover::default();
    for (exercise, place) in proofs_due {
        if let Some(fault) = prover.fault(&exercise) {
            let message = format!("`{}`: {}", exercise.id, fault.message);
            diagnostics.push(Diagnostic::new(place.of(fault.key), message));
        }
    }
    lesson
        .filter(|_| diagnostics.is_empty())
        .ok_or_else(|| DiagnosticReport::new(path, source, diagnostics))
}

/// Like [`check`], but takes the author's word for the answers.
pub(crate) fn read_unproved(path: &str, source: &str) -> Result<Lesson, DiagnosticReport> {
    let Parsed { lesson, diagnostics, .. } = parse::lesson(source);
    lesson
        .filter(|_| diagnostics.is_empty())
        .ok_or_else(|| DiagnosticReport::new(path, source, diagnostics))
}

/// Like [`check`], but also takes the file that puts a course in order. Gives the number of exercises.
pub(crate) fn check_any(path: &str, source: &str) -> Result<usize, DiagnosticReport> {
    if parse::has_key(source, "chapter") {
        Outline::parse(source)
            .map(|_| 0)
            .map_err(|diagnostics| DiagnosticReport::new(path, source, diagnostics))
    } else {
        check(path, source).map(|lesson| lesson.steps.len())
    }
}
