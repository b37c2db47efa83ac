//! One puzzle in the editor. It is read only when it is shown, so a long set opens at once.

use std::sync::{Arc, OnceLock};

use toml::Value;

use super::{CheckedPuzzle, Drawing, StepKind};
use crate::content::{Draft, Unsound};
use crate::exercise::Exercise;
use crate::explain::{Text, say};
use crate::rules::named::named_enum;

named_enum! {
    /// The parts of a puzzle that a teacher writes, by their keys.
    pub(crate) enum Wording {
        Title = "title",
        Text = "text",
        Hints = "hints",
        After = "after",
    }
}

#[derive(Debug)]
pub(crate) struct SetItem {
    draft: Draft,
    exercise: OnceLock<Result<Arc<Exercise>, Unsound>>,
    /// Shared with the versions of this puzzle that differ only in their words and marks.
    review: Arc<OnceLock<Result<CheckedPuzzle, Unsound>>>,
}

impl SetItem {
    pub(crate) fn new(draft: Draft) -> Arc<Self> {
        Arc::new(Self { draft, exercise: OnceLock::new(), review: Arc::default() })
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(super) fn id(&self) -> &str {
        self.draft.get("id").and_then(Value::as_str).unwrap_or_default()
    }

    pub(crate) fn exercise(&self) -> Result<&Arc<Exercise>, &Unsound> {
        self.exercise.get_or_init(|| self.draft.exercise()).as_ref()
    }

    /// The task in one line, found without a search.
    pub(crate) fn task(&self) -> Text {
        match self.exercise() {
            Ok(_) if self.is_a_page() => say!("step-kind-read"),
            Ok(_) if self.draft.kind() == StepKind::Squares.name() => say!("step-kind-click"),
            Ok(exercise) => exercise.in_brief(),
            Err(_) => say!("review-unsound"),
        }
    }

    pub(crate) fn is_a_page(&self) -> bool {
        self.draft.kind() == StepKind::Page.name()
    }

    pub(crate) fn drawing(&self) -> Drawing {
        self.exercise().map(|exercise| Drawing::of(&exercise.marks)).unwrap_or_default()
    }

    /// Has the engine look at the puzzle, once. This searches, so keep it off the drawing thread.
    pub(crate) fn review(&self) {
        self.review.get_or_init(|| CheckedPuzzle::of(&self.draft));
    }

    /// The review, if it has been made.
    pub(crate) fn reviewed(&self) -> Option<&Result<CheckedPuzzle, Unsound>> {
        self.review.get()
    }

    /// Hints stand one to a line.
    pub(crate) fn words(&self, part: Wording) -> String {
        match self.draft.get(part.name()) {
            Some(Value::Array(lines)) => {
                lines.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
            }
            other => other.and_then(Value::as_str).unwrap_or_default().to_owned(),
        }
    }

    pub(super) fn reworded(&self, part: Wording, words: &str) -> Arc<Self> {
        let draft = self.draft.clone();
        let draft = if part == Wording::Hints {
            draft.with_list(part.name(), words.lines().map(str::trim).filter(|it| !it.is_empty()))
        } else {
            draft.with(part.name(), words.trim())
        };
        self.with_same_task(draft)
    }

    pub(super) fn redrawn(&self, drawing: &Drawing) -> Arc<Self> {
        self.with_same_task(self.draft.clone().with_list("marks", drawing.marks()))
    }

    fn with_same_task(&self, draft: Draft) -> Arc<Self> {
        Arc::new(Self { draft, exercise: OnceLock::new(), review: Arc::clone(&self.review) })
    }
}
