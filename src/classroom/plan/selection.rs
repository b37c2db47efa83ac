//! A list of exercises that are taken from lessons, sets and the week itself.

use std::mem::take;
use std::sync::Arc;

use crate::content::{Course, Draft, Lesson, Puzzle, SetDraft};
use crate::exercise::Exercise;

/// A lesson, a set, or the exercises that are written inside one week.
#[derive(Debug)]
pub(super) struct Source {
    /// Its id, title and credit, with no exercises.
    pub heading: SetDraft,
    pub is_set: bool,
    pub puzzles: Vec<Puzzle>,
}

impl Source {
    pub(super) fn of(lesson: &Lesson) -> Self {
        let mut heading = SetDraft::of(lesson);
        let drafts = take(&mut heading.steps).into_iter().chain(take(&mut heading.puzzles));
        let both = drafts.zip(lesson.steps.iter().cloned());
        let puzzles = both.map(|(draft, exercise)| Puzzle { draft, exercise }).collect();
        Self { heading, is_set: lesson.is_set, puzzles }
    }

    pub(super) fn index_of(&self, id: &str) -> Option<usize> {
        self.puzzles.iter().position(|it| it.exercise.id.as_str() == id)
    }
}

#[derive(Debug)]
pub(super) struct Listed {
    pub source: Arc<Source>,
    pub index: usize,
}

impl Listed {
    pub(super) fn exercise(&self) -> &Arc<Exercise> {
        &self.source.puzzles[self.index].exercise
    }

    fn draft(&self) -> Draft {
        self.source.puzzles[self.index].draft.clone()
    }

    /// Two lessons may each have a step of one name, so this says where it is from.
    pub(super) fn full_id(&self) -> String {
        format!("{}-{}", self.source.heading.id, self.exercise().id)
    }
}

/// Never empty, and with no exercise twice.
#[derive(Debug)]
pub(crate) struct Selection(pub(super) Vec<Listed>);

impl Selection {
    pub(crate) fn exercises(&self) -> impl ExactSizeIterator<Item = &Arc<Exercise>> {
        self.0.iter().map(Listed::exercise)
    }

    /// With ids that let them stand in one set.
    pub(super) fn drafts(&self) -> Vec<Draft> {
        self.0.iter().map(|it| it.draft().with("id", it.full_id())).collect()
    }

    /// The same for paper. The path hides the letters and numbers, but an answer key needs them.
    pub(super) fn paper_drafts(&self) -> Vec<Draft> {
        let course = Course::built_in();
        let labelled = |(draft, listed): (Draft, &Listed)| {
            let is_from_the_path = course.is_on_the_path(&listed.source.heading.id);
            if is_from_the_path { draft.with("coordinates", true) } else { draft }
        };
        self.drafts().into_iter().zip(&self.0).map(labelled).collect()
    }

    /// For an assignment: one part for each run of exercises from one source, under its title.
    pub(super) fn parts(&self) -> Vec<SetDraft> {
        let part = |run: &[Listed]| {
            let (source, drafts) = (&run[0].source, run.iter().map(Listed::draft).collect());
            if source.is_set {
                SetDraft { puzzles: drafts, ..source.heading.clone() }
            } else {
                SetDraft { steps: drafts, ..source.heading.clone() }
            }
        };
        self.0.chunk_by(|a, b| Arc::ptr_eq(&a.source, &b.source)).map(part).collect()
    }
}
