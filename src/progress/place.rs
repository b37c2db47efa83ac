//! Where an action happened.

use std::sync::Arc;

use super::games::GameId;
use super::{AssignmentId, ItemKey, LearnerId};
use crate::exercise::Id;
use crate::rules::named::named_enum;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    Step(StepRef),
    Puzzle(PuzzleRef),
    Assigned(Arc<AssignedRef>),
    /// The page of a rule, where nothing is held for or against the learner.
    Rule(Id),
    /// Where a rule was broken in a game.
    ComputerGame,
    TwoPlayerGame,
    /// A game that is kept.
    Game(GameId),
    /// A page of the review of a game, which is named as a lesson is. Nothing counts here either.
    GameReview(StepRef),
}

impl Place {
    /// Whether both are one exercise, even if the work on it was taken over from a hand-in file.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Assigned(one), Self::Assigned(other)) => {
                (one.work, one.item) == (other.work, other.item)
            }
            _ => self == other,
        }
    }

    /// The step or puzzle whose stars are earned here, if any are.
    pub(crate) fn starred_step(&self) -> Option<StepRef> {
        match self {
            Self::Step(step) => Some(step.clone()),
            Self::Puzzle(PuzzleRef { mode: Mode::Set, round, puzzle }) => {
                Some(StepRef { lesson: round.clone(), step: puzzle.clone() })
            }
            Self::Assigned(assigned) => assigned.step.clone(),
            _ => None,
        }
    }
}

/// A step of a lesson, by name and not by position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StepRef {
    pub lesson: Id,
    pub step: Id,
}

named_enum! {
    /// The ways of training.
    pub(crate) enum Mode {
        Practice = "practice",
        Set = "set",
        Mix = "mix",
        Sprint = "sprint",
        Streak = "streak",
        Review = "review",
        Daily = "daily",
    }
}

/// A puzzle in one round of training.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PuzzleRef {
    pub mode: Mode,
    /// The id of the set, or a name drawn at random for the round.
    pub round: Id,
    pub puzzle: Id,
}

/// One learner's work on one assignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct WorkId {
    pub assignment: AssignmentId,
    pub pupil: LearnerId,
}

/// An exercise of an assignment.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AssignedRef {
    pub work: WorkId,
    pub item: ItemKey,
    /// What it is in its own lesson or set. None, in work that was taken over from a hand-in file,
    /// which leaves the learner's stars and statistics as they were.
    pub step: Option<StepRef>,
}
