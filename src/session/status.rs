//! How far a session has come: its steps, its score and its clock.

use core::time::Duration;

use super::{Session, SessionPlan};
use crate::classroom::ItemOutcome;
use crate::content::generate::Grade;
use crate::content::{Course, Library, Practice, text_of};
use crate::exercise::{Id, Style, Verdict};
use crate::explain::{Text, say};
use crate::progress::training::{FirstTries, Round, SPRINT, SPRINT_LIVES};
use crate::progress::{Event, Mode, Place, Progress, Recorder};

pub(crate) struct Steps {
    /// The index of the step on screen. On the last page it is past them all.
    pub current: usize,
    pub marks: Vec<StepMark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StepMark {
    Open,
    Wrong,
    Done,
}

impl StepMark {
    fn done_if(is_done: bool) -> Self {
        if is_done { Self::Done } else { Self::Open }
    }

    fn of_first_try(is_right: Option<bool>) -> Self {
        is_right.map_or(Self::Open, |is_right| if is_right { Self::Done } else { Self::Wrong })
    }

    pub(crate) fn of_outcome(outcome: ItemOutcome) -> Self {
        match outcome {
            ItemOutcome::FirstTry | ItemOutcome::Solved | ItemOutcome::Read => Self::Done,
            ItemOutcome::Failed | ItemOutcome::GaveUp => Self::Wrong,
            ItemOutcome::Unfinished | ItemOutcome::NotTried => Self::Open,
        }
    }
}

impl Session {
    /// None, if there is only one or they have no end. This takes a pass over them all.
    pub(crate) fn steps(&self, progress: &Progress) -> Option<Steps> {
        let marks: Vec<StepMark> = match &self.plan {
            SessionPlan::Lesson(it) | SessionPlan::Set(it) => progress
                .stars_in(it)
                .iter()
                .map(|stars| StepMark::done_if(stars.is_some()))
                .collect(),
            SessionPlan::Test(test) => test
                .steps
                .iter()
                .map(|it| StepMark::of_first_try(progress.placement_mark(&it.id)))
                .collect(),
            SessionPlan::Assignment(..) => self
                .work
                .as_ref()?
                .tallies()
                .iter()
                .map(|it| StepMark::of_outcome(it.1.outcome))
                .collect(),
            SessionPlan::Training(_) => return self.drawn_steps(),
            SessionPlan::Rule(..) => return None,
            SessionPlan::GameReview(_) => self.steps_done_here(),
            #[cfg(teacher)]
            SessionPlan::Preview(..) => self.steps_done_here(),
        };
        Some(Steps { current: self.index().unwrap_or(marks.len()), marks })
    }

    /// For steps that earn no stars.
    fn steps_done_here(&self) -> Vec<StepMark> {
        let mut marks = vec![StepMark::Open; self.length()];
        for solved in self.actions.iter().filter(|action| action.event.is_a_success()) {
            if let Some(mark) = self.index_of(&solved.place).and_then(|it| marks.get_mut(it)) {
                *mark = StepMark::Done;
            }
        }
        marks
    }

    fn drawn_steps(&self) -> Option<Steps> {
        let left = self.queue.as_ref()?.left()?;
        let mut first_tries: Vec<Option<bool>> = Vec::new();
        for event in self.actions.iter().map(|action| &action.event) {
            match (event, first_tries.last_mut()) {
                (Event::Posed(..), _) => first_tries.push(None),
                (_, Some(open @ None)) if event.is_a_success() => *open = Some(true),
                (_, Some(open @ None)) if event.is_help() || event.verdict() == Verdict::Wrong => {
                    *open = Some(false)
                }
                _ => {}
            }
        }
        let current = first_tries.len() - usize::from(self.current.is_some());
        first_tries.extend(std::iter::repeat_n(None, left));
        Some(Steps {
            current,
            marks: first_tries.into_iter().map(StepMark::of_first_try).collect(),
        })
    }

    /// A few words on how a round of training stands.
    pub(crate) fn score(&self, recorder: &dyn Recorder) -> Text {
        let (tally, rating) =
            (self.tally(recorder.progress()), recorder.progress().training().rating());
        match self.mode().filter(|_| !self.is_finished()) {
            None => Text::default(),
            Some(Mode::Sprint) => {
                let seconds =
                    self.time_left(recorder).unwrap_or_default().as_secs_f32().ceil() as u32;
                let clock = format!("{}:{:02}", seconds / 60, seconds % 60);
                say!(
                    "score-sprint",
                    clock = clock,
                    right = tally.right,
                    lives = SPRINT_LIVES - tally.wrong
                )
            }
            Some(Mode::Streak) => say!("score-streak", right = tally.right),
            Some(Mode::Mix) => {
                let before = self.actions.iter().rev().find_map(|action| action.event.draw());
                let change =
                    before.map_or(0, |it| i32::from(rating.0) - i32::from(it.learner_rating.0));
                let change = if change == 0 { String::new() } else { format!(" ({change:+})") };
                say!("score-mix", rating = format!("{rating}{change}"))
            }
            Some(_) => say!("score-practice", right = tally.right, total = tally.decided()),
        }
    }

    /// None, unless a sprint is under way.
    pub(crate) fn time_left(&self, recorder: &dyn Recorder) -> Option<Duration> {
        let is_timed = self.mode() == Some(Mode::Sprint) && !self.is_finished();
        let elapsed = self.round_in(recorder.progress()).map(|round| round.elapsed(recorder.now()));
        is_timed.then(|| SPRINT.saturating_sub(elapsed.unwrap_or_default()))
    }

    /// The rating and the source of a puzzle, once it is solved.
    pub(crate) fn credit(&self) -> Option<Text> {
        let is_a_puzzle = matches!(self.plan, SessionPlan::Set(_) | SessionPlan::Training(_));
        let exercise = self.run().filter(|run| is_a_puzzle && run.is_solved())?.exercise();
        let rating = exercise.rating.map(|it| say!("puzzle-rating", rating = u32::from(it.0)));
        Some(Text::join(
            " · ",
            rating.into_iter().chain(exercise.source.iter().map(|it| text_of("", it))),
        ))
    }

    /// Whether the text on screen is the whole task, and the screen is to be as plain as can be:
    /// in a lesson of the path, and in the star hunts that it leads to.
    pub(crate) fn is_on_the_path(&self) -> bool {
        let is_a_hunt = self.run().is_some_and(|run| run.traits().style == Style::Solitaire);
        self.is_in_a_path_lesson() || (is_a_hunt && self.is_for_beginners())
    }

    fn is_in_a_path_lesson(&self) -> bool {
        self.lesson_in_front().is_some_and(|id| Course::built_in().is_on_the_path(&id))
    }

    /// Whether it is the path, or practice that the path leads to, for someone who may not read.
    pub(crate) fn is_for_beginners(&self) -> bool {
        let set = || Library::set(self.lesson_in_front()?.as_str());
        self.is_in_a_path_lesson()
            || self.mode() == Some(Mode::Daily)
            || set().is_some_and(|set| {
                let practice = Some(Practice::Drill(set.drill));
                set.grade == Grade::EASIEST
                    && Course::built_in().path().any(|it| it.practice == practice)
            })
    }

    fn lesson_in_front(&self) -> Option<Id> {
        Some(self.last_shown()?.place.starred_step()?.lesson)
    }

    /// Grows with everything that is recorded.
    pub(crate) fn revision(&self) -> (usize, u64) {
        (self.log_length, self.page_serial)
    }

    pub(super) fn mode(&self) -> Option<Mode> {
        if let SessionPlan::Training(plan) = self.plan { Some(plan.mode()) } else { None }
    }

    pub(super) fn round(&self) -> Option<&Id> {
        if let Place::Puzzle(at) = &self.actions.first()?.place { Some(&at.round) } else { None }
    }

    pub(super) fn round_in<'a>(&self, progress: &'a Progress) -> Option<&'a Round> {
        progress.training().round(self.round()?)
    }

    pub(super) fn tally(&self, progress: &Progress) -> FirstTries {
        self.round_in(progress).map(|round| round.tally).unwrap_or_default()
    }
}
