//! What a teacher shows to the whole class: the slides, and the one that is on the wall.
//!
//! A slide holds no pupil's name, so none can be shown.

mod shown;
#[cfg(test)]
mod tests;

pub(crate) use shown::{Disclosure, ShownSlide};

use super::ClassReport;
use super::report::ClassMistake;
use crate::content::{Draft, Unsound};
use crate::exercise::Overlay;
use crate::explain::{Feedback, Scene, Text};
use crate::rules::Position;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slides {
    pub title: Text,
    slides: Vec<Slide>,
    index: usize,
}

#[derive(Clone, Debug, PartialEq)]
struct Slide {
    exercise: Draft,
    wrong_answer: Option<WrongAnswer>,
}

/// A [`ClassMistake`], without those who made it.
#[derive(Clone, Debug, PartialEq)]
struct WrongAnswer {
    goal: Text,
    answer: Text,
    position: Position,
    scene: Scene,
    overlay: Overlay,
    feedback: Feedback,
}

impl Slides {
    pub(crate) fn of_exercises(title: impl Into<Text>, exercises: Vec<Draft>) -> Self {
        let slides = exercises.into_iter().map(|exercise| Slide { exercise, wrong_answer: None });
        Self { title: title.into(), slides: slides.collect(), index: 0 }
    }

    /// `mistakes` are some of those of `report`.
    pub(crate) fn of_mistakes(report: &ClassReport, mistakes: &[ClassMistake]) -> Self {
        let slide = |mistake: &ClassMistake| {
            let ClassMistake { item, goal, answer, position, scene, overlay, feedback, .. } =
                mistake.clone();
            Slide {
                exercise: report.assignment.items()[item.index()].draft.clone(),
                wrong_answer: Some(WrongAnswer {
                    goal,
                    answer,
                    position,
                    scene,
                    overlay,
                    feedback,
                }),
            }
        };
        let title = report.assignment.spec().heading();
        Self { title, slides: mistakes.iter().map(slide).collect(), index: 0 }
    }

    pub(crate) fn starting_at(mut self, index: usize) -> Self {
        self.turn_to(index);
        self
    }

    pub(crate) fn count(&self) -> usize {
        self.slides.len()
    }

    pub(crate) fn index(&self) -> usize {
        self.index
    }

    /// Stops at the last slide. Says whether another one is now in front.
    pub(crate) fn turn_to(&mut self, index: usize) -> bool {
        let index = index.min(self.count().saturating_sub(1));
        std::mem::replace(&mut self.index, index) != index
    }

    /// The slide in front, as it is first seen. None, if there are no slides.
    pub(crate) fn show(&self) -> Option<Result<ShownSlide, Unsound>> {
        let Slide { exercise, wrong_answer } = self.slides.get(self.index)?;
        Some(exercise.exercise().map(|exercise| ShownSlide::new(exercise, wrong_answer.clone())))
    }
}

impl ClassMistake {
    /// What its card is about: the rule that it gets wrong or, failing that, the task.
    pub(crate) fn heading(&self) -> Text {
        self.rules.first().map_or_else(|| self.goal.clone(), |rule| rule.title())
    }
}
