//! Where a learner stands in the course.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Event, LessonSummary, Progress, Stars, StepRef};
use crate::content::{Chapter, Course, Lesson, Library, placement};
use crate::exercise::{Exercise, Id};

#[derive(Debug, Default, PartialEq)]
pub(super) struct CoursePosition {
    /// The step that was opened last, in the lesson that was worked on last.
    step: Option<StepRef>,
    /// Whether each step of the latest placement test was right first time.
    test_under_way: FxHashMap<Id, bool>,
    /// The same for the latest that was finished.
    finished_test: Option<FxHashMap<Id, bool>>,
}

impl CoursePosition {
    pub(super) fn apply(&mut self, at: &StepRef, event: &Event) {
        if at.lesson.as_str() == placement::ID {
            return self.apply_to_test(&at.step, event);
        }
        // A glance at another lesson is no work on it.
        let is_current =
            self.step.as_ref().map_or(self.finished_test.is_none(), |it| it.lesson == at.lesson);
        if !event.is_about_the_session() && (is_current || !event.is_an_opening()) {
            self.step = Some(at.clone());
        }
    }

    fn apply_to_test(&mut self, step: &Id, event: &Event) {
        match event {
            Event::Began(_) => self.test_under_way.clear(),
            Event::Finished => {
                (self.step, self.finished_test) = (None, Some(self.test_under_way.clone()))
            }
            _ if event.is_a_slip() || event.is_a_success() => {
                self.test_under_way.entry(step.clone()).or_insert(event.is_a_success());
            }
            _ => {}
        }
    }
}

/// How the latest placement test went.
pub(crate) struct Placement {
    pub right: usize,
    pub total: usize,
    /// Where to start.
    pub chapter: &'static Chapter,
}

impl Progress {
    /// The step to go on from. It may since have left the course.
    pub(crate) fn resume(&self) -> Option<&StepRef> {
        self.position.step.as_ref()
    }

    /// Whether a step of the test under way was right first time. None, until it is answered.
    pub(crate) fn placement_mark(&self, step: &Id) -> Option<bool> {
        self.position.test_under_way.get(step).copied()
    }

    pub(crate) fn placement(&self) -> Option<Placement> {
        let (marks, test) = (self.position.finished_test.as_ref()?, placement::test()?);
        let is_right = |step: &Exercise| marks.get(&step.id) == Some(&true);
        Some(Placement {
            right: test.steps.iter().filter(|step| is_right(step)).count(),
            total: test.steps.len(),
            chapter: placement::advice(Course::built_in(), &test, is_right)?,
        })
    }

    pub(crate) fn summary_of(&self, lesson: &Lesson) -> LessonSummary {
        LessonSummary::of(&self.stars_in(lesson))
    }

    /// The best stars of each step. The puzzles of a built-in set change when it is remade, so
    /// there each that was solved and has gone stands for one that is not solved yet.
    pub(crate) fn stars_in(&self, lesson: &Lesson) -> Vec<Option<Stars>> {
        let has_gone = |id: &Id| lesson.steps.iter().all(|step| step.id != *id);
        let mut spare = Vec::new();
        if Library::set(lesson.id.as_str()).is_some() {
            spare.extend(
                self.steps_with_stars(&lesson.id).filter(|it| has_gone(it.0)).map(|it| it.1),
            );
            spare.sort_unstable();
        }
        let stars = |step: &Arc<Exercise>| self.stars(&lesson.id, &step.id).or_else(|| spare.pop());
        lesson.steps.iter().map(stars).collect()
    }

    /// The step at which to open a lesson: where the learner left off, or the first not yet done.
    /// The placement test is always taken whole.
    pub(crate) fn entry_step(&self, lesson: &Lesson) -> usize {
        if placement::is_the_test(lesson) {
            return 0;
        }
        let left_at = self
            .resume()
            .filter(|at| at.lesson == lesson.id && self.stars(&at.lesson, &at.step).is_none());
        let resumed =
            left_at.and_then(|at| lesson.steps.iter().position(|step| step.id == at.step));
        resumed.or(self.summary_of(lesson).first_unfinished).unwrap_or(0)
    }
}
