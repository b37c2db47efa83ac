//! What a session is about, and how it goes from one of its steps to the next.

use std::sync::Arc;

use super::deck::{round_name, round_prefix, rules_to_review};
use super::{GameReview, Session};
#[cfg(teacher)]
use crate::classroom::editor::SetItem;
use crate::classroom::{Assignment, Work};
use crate::content::reference::ReferenceEntry;
use crate::content::{Lesson, placement};
use crate::exercise::{Aid, Exercise, Id};
use crate::explain::{Text, say};
use crate::progress::training::TrainingPlan;
use crate::progress::{
    Action, AssignedRef, Event, LearnerId, Log, Mode, Place, ProfileName, Progress, PuzzleRef,
    SessionStart, StepRef, StoredPuzzle,
};
use crate::search::Seed;

#[derive(Clone)]
pub(crate) enum SessionPlan {
    Lesson(Arc<Lesson>),
    /// The placement test.
    Test(Arc<Lesson>),
    Set(Arc<Lesson>),
    Training(TrainingPlan),
    Assignment(Arc<Assignment>, LearnerId, ProfileName),
    /// The page of a rule, and the lesson that it leads on to.
    Rule(&'static ReferenceEntry, &'static str),
    GameReview(Arc<GameReview>),
    /// A teacher's set as a pupil will meet it, from the puzzle at this index on.
    #[cfg(teacher)]
    Preview(Vec<Arc<SetItem>>, usize),
}

/// One of the exercises that a session knows from its start.
pub(super) struct Step {
    pub place: Place,
    pub exercise: Arc<Exercise>,
}

impl SessionPlan {
    pub(crate) fn of(lesson: Arc<Lesson>) -> Self {
        if lesson.is_set {
            Self::Set(lesson)
        } else if placement::is_the_test(&lesson) {
            Self::Test(lesson)
        } else {
            Self::Lesson(lesson)
        }
    }

    pub(crate) fn title(&self) -> Text {
        match self {
            Self::Lesson(lesson) | Self::Test(lesson) | Self::Set(lesson) => lesson.title.clone(),
            Self::Training(plan) => plan.title(),
            Self::Assignment(assignment, ..) => assignment.spec().heading(),
            Self::Rule(entry, _) => entry.title(),
            Self::GameReview(_) => say!("game-review-title"),
            #[cfg(teacher)]
            Self::Preview(..) => say!("preview-title"),
        }
    }

    pub(super) fn aid(&self) -> Aid {
        match self {
            Self::Test(_) => Aid::Withheld,
            Self::Assignment(assignment, ..) if !assignment.spec().rules.hints => Aid::Withheld,
            Self::Training(plan) => plan.mode().aid(),
            _ => Aid::Offered,
        }
    }

    /// Otherwise a step can be tried afresh, for better stars.
    pub(super) fn retry_keeps_slips(&self) -> bool {
        matches!(self, Self::Set(_) | Self::Training(_) | Self::Assignment(..))
    }

    /// Whether an action at this place belongs to a session of this plan.
    pub(super) fn covers(&self, place: &Place) -> bool {
        match (self, place) {
            (Self::Lesson(lesson) | Self::Test(lesson), Place::Step(at)) => at.lesson == lesson.id,
            (Self::Set(set), Place::Puzzle(at)) => at.mode == Mode::Set && at.round == set.id,
            (&Self::Training(plan), Place::Puzzle(at)) => {
                at.mode == plan.mode() && at.round.as_str().starts_with(&round_prefix(plan))
            }
            (Self::Assignment(assignment, pupil, _), Place::Assigned(at)) => {
                (at.work.assignment, at.work.pupil) == (assignment.id(), *pupil)
            }
            (Self::Rule(entry, _), Place::Rule(id)) => *id == entry.exercise.id,
            (Self::GameReview(review), Place::GameReview(at)) => at.lesson == review.id,
            #[cfg(teacher)]
            (Self::Preview(..), _) => true,
            _ => false,
        }
    }

    pub(super) fn blank_work(&self) -> Option<Work> {
        let Self::Assignment(assignment, pupil, name) = self else { return None };
        Some(Work::in_log(Arc::clone(assignment), *pupil, name.clone(), []))
    }

    /// The place of a round of training that has no puzzle yet.
    pub(super) fn round_place(&self, seed: Seed) -> Option<Place> {
        let &Self::Training(plan) = self else { return None };
        let round = round_name(plan, seed);
        Some(Place::Puzzle(PuzzleRef { mode: plan.mode(), round, puzzle: "".into() }))
    }

    pub(super) fn start(&self, progress: &Progress) -> SessionStart {
        let is_repeat = matches!(self, Self::Set(it) | Self::Lesson(it) if progress.summary_of(it).stars.is_some());
        let is_review = matches!(self, Self::Training(TrainingPlan::Review));
        SessionStart {
            is_repeat,
            rules: if is_review { rules_to_review(progress) } else { Vec::new() },
        }
    }
}

impl Session {
    /// How many steps there are. Training has none.
    pub(super) fn length(&self) -> usize {
        match &self.plan {
            SessionPlan::Lesson(it) | SessionPlan::Test(it) | SessionPlan::Set(it) => {
                it.steps.len()
            }
            SessionPlan::Training(_) => 0,
            SessionPlan::Assignment(..) => self.work.as_ref().map_or(0, Work::total),
            SessionPlan::Rule(..) => 1,
            SessionPlan::GameReview(review) => review.pages.len(),
            #[cfg(teacher)]
            SessionPlan::Preview(items, _) => items.len(),
        }
    }

    pub(super) fn step(&self, index: usize) -> Option<Step> {
        let in_lesson =
            |lesson: &Id, step: &Id| StepRef { lesson: lesson.clone(), step: step.clone() };
        let (place, exercise) = match &self.plan {
            SessionPlan::Lesson(lesson) | SessionPlan::Test(lesson) => {
                let exercise = lesson.steps.get(index)?;
                (Place::Step(in_lesson(&lesson.id, &exercise.id)), exercise)
            }
            SessionPlan::Set(set) => {
                let exercise = set.steps.get(index)?;
                let (round, puzzle) = (set.id.clone(), exercise.id.clone());
                (Place::Puzzle(PuzzleRef { mode: Mode::Set, round, puzzle }), exercise)
            }
            SessionPlan::Training(_) => return None,
            SessionPlan::Assignment(assignment, ..) => {
                let work = self.work.as_ref()?;
                let item = assignment.item(work.tallies().get(index)?.0)?;
                let step =
                    Some(in_lesson(&assignment.spec().parts[item.part].id, &item.exercise.id));
                let assigned = AssignedRef { work: work.hand_in().id(), item: item.key, step };
                (Place::Assigned(Arc::new(assigned)), &item.exercise)
            }
            SessionPlan::Rule(entry, _) if index == 0 => {
                (Place::Rule(entry.exercise.id.clone()), &entry.exercise)
            }
            SessionPlan::Rule(..) => return None,
            SessionPlan::GameReview(review) => {
                let page = in_lesson(&review.id, &index.to_string().as_str().into());
                (Place::GameReview(page), &review.pages.get(index)?.exercise)
            }
            #[cfg(teacher)]
            SessionPlan::Preview(items, _) => {
                (preview_place(index), items.get(index)?.exercise().ok()?)
            }
        };
        Some(Step { place, exercise: Arc::clone(exercise) })
    }

    pub(super) fn index_of(&self, place: &Place) -> Option<usize> {
        match (&self.plan, place) {
            (SessionPlan::Lesson(it) | SessionPlan::Test(it) | SessionPlan::Set(it), _) => {
                let id = place.starred_step()?.step;
                it.steps.iter().position(|step| step.id == id)
            }
            (_, Place::Assigned(at)) => self.work.as_ref()?.index_of(at.item),
            (_, Place::Rule(_)) => Some(0),
            (_, Place::Step(page) | Place::GameReview(page)) => page.step.as_str().parse().ok(),
            _ => None,
        }
    }

    /// The index of the step on screen.
    pub(super) fn index(&self) -> Option<usize> {
        self.index_of(&self.current.as_ref()?.place)
    }

    /// The id of the lesson that the page on screen leads on to.
    pub(crate) fn lesson_to_read(&self) -> Option<&'static str> {
        match &self.plan {
            SessionPlan::Rule(_, lesson) => Some(lesson),
            SessionPlan::GameReview(review) => review.pages.get(self.index()?)?.lesson,
            _ => None,
        }
    }

    /// The step at which a new session starts.
    pub(super) fn entry(&self, progress: &Progress) -> Option<usize> {
        match &self.plan {
            SessionPlan::Lesson(lesson) => Some(progress.entry_step(lesson)),
            SessionPlan::Set(set) => Some(progress.summary_of(set).first_unfinished.unwrap_or(0)),
            SessionPlan::Assignment(..) => self.work.as_ref()?.entry(),
            SessionPlan::Test(_)
            | SessionPlan::Rule(..)
            | SessionPlan::Training(_)
            | SessionPlan::GameReview(_) => Some(0),
            #[cfg(teacher)]
            &SessionPlan::Preview(_, first) => Some(first),
        }
    }

    /// What was skipped is offered on the last page, and is not forced round again.
    pub(super) fn step_after(&self, index: usize, progress: &Progress) -> Option<usize> {
        match (&self.plan, &self.work) {
            (_, Some(work)) => work.unfinished_from(index + 1),
            (SessionPlan::Set(set), _) if !self.is_repeat() => {
                let stars = progress.stars_in(set);
                (index + 1..stars.len()).find(|&later| stars[later].is_none())
            }
            (SessionPlan::Lesson(lesson), _)
                if !self.is_repeat() && progress.summary_of(lesson).stars.is_some() =>
            {
                None
            }
            _ => Some(index + 1).filter(|&next| next < self.length()),
        }
    }

    fn is_repeat(&self) -> bool {
        self.start().is_some_and(|start| start.is_repeat)
    }

    /// What to record when a step comes on screen. A puzzle has only one first try: an assigned one
    /// comes back as it was left, and one of a set at its start, with its slips.
    pub(super) fn openings(&self, step: &Step, log: &Log) -> Vec<Event> {
        let last = || {
            let is_there =
                |it: &&Action| it.place.is_same(&step.place) && !it.event.is_about_the_session();
            log.actions().rfind(is_there).map(|action| action.stamp.id)
        };
        let posed = |draft| Event::Posed(StoredPuzzle::of(draft, &step.exercise), None);
        match (&self.plan, &step.place) {
            (SessionPlan::Assignment(assignment, ..), Place::Assigned(at)) => {
                let (from, puzzle) =
                    (last(), assignment.item_by_key(at.item).filter(|it| it.is_puzzle));
                vec![
                    puzzle
                        .filter(|_| from.is_none())
                        .map_or(Event::Opened { from }, |it| posed(&it.draft)),
                ]
            }
            (SessionPlan::Set(set), place) => match (!self.is_repeat()).then(last).flatten() {
                from @ Some(_) => vec![Event::Opened { from }, Event::Restarted],
                None => Vec::from_iter(
                    self.index_of(place).map(|index| posed(&set.puzzle_drafts()[index])),
                ),
            },
            _ => vec![Event::Opened { from: None }],
        }
    }
}

/// The puzzles of a set that is being edited may share an id, so they go by their index.
#[cfg(teacher)]
pub(super) fn preview_place(index: usize) -> Place {
    Place::Step(StepRef { lesson: "preview".into(), step: index.to_string().as_str().into() })
}
