//! What a learner can do, in a form that can be played again.

use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use super::ActionId;
use super::games::GameEvent;
use crate::content::Draft;
use crate::exercise::{Exercise, Run, StoredInput, Verdict};
use crate::rules::{Attempt, Reason};
use crate::search::Rating;

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Event {
    /// A session began.
    Began(SessionStart),
    /// It came to its last page.
    Finished,
    /// The learner left it, so that the next one starts afresh.
    Left,
    /// An exercise came on screen, as it was after the action `from`, or else at its start.
    Opened {
        from: Option<ActionId>,
    },
    /// A puzzle came on screen for its first try.
    Posed(Arc<StoredPuzzle>, Option<DeckPosition>),
    /// The exercise was put back to its start. The slips so far still count.
    Restarted,
    Hinted,
    /// The position was taken to the free board, which counts as a hint.
    Explored,
    /// The learner asked for the solution.
    SolutionShown,
    /// A step with nothing to solve was read.
    Read,
    Answered(Answer),
    /// The answer before used up the only try that an assignment allows.
    Failed,
    Game(Arc<GameEvent>),
}

/// What a session must remember of the learner's progress as it was.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct SessionStart {
    /// Whether it goes through a lesson or set that was complete already.
    pub is_repeat: bool,
    /// The rules that a review asks about.
    pub rules: Vec<Reason>,
}

/// A puzzle as the log keeps it, so that it can come back whatever becomes of the generator.
#[derive(Clone, Debug, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub(crate) struct StoredPuzzle {
    /// Its table, in the format of lessons and sets.
    pub written: String,
    pub rating: Option<Rating>,
    pub themes: Vec<String>,
}

impl StoredPuzzle {
    pub(crate) fn of(draft: &Draft, exercise: &Exercise) -> Arc<Self> {
        let (rating, themes) = (exercise.rating, exercise.themes.clone());
        Arc::new(Self { written: draft.to_toml(), rating, themes })
    }

    /// None, if it is damaged.
    pub(crate) fn draft(&self) -> Option<Draft> {
        toml::from_str(&self.written).ok()
    }
}

/// Where a round stood when it drew a puzzle. With this it draws the same ones after a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct DeckPosition {
    pub number: u32,
    pub learner_rating: Rating,
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Answer {
    pub input: StoredInput,
    /// What the learner was told. A report works this out again.
    pub verdict: Verdict,
    /// The computer's answering move, which a later release might choose differently.
    pub computer_move: Option<Attempt>,
    /// The rules that the exercise tests, if this solved it.
    pub rules_tested: Box<[Reason]>,
}

impl Answer {
    pub(crate) fn new(input: StoredInput, verdict: Verdict) -> Self {
        Self { input, verdict, computer_move: None, rules_tested: Box::default() }
    }

    /// Gives `input` to `run` for the first time.
    pub(crate) fn give(input: StoredInput, run: &mut Run) -> Self {
        let verdict = input.give(run);
        let rules = if run.is_solved() { run.rules_tested() } else { Vec::new() };
        Self { input, verdict, computer_move: run.computer_reply(), rules_tested: rules.into() }
    }
}

impl Event {
    /// Does to `run` what the learner did. This may search.
    pub(crate) fn replay(&self, run: &mut Run) -> Verdict {
        match self {
            Self::Answered(it) => return it.input.replay_input(run, it.verdict, it.computer_move),
            Self::Restarted => run.restart(),
            Self::Hinted => run.hint(),
            Self::SolutionShown => run.reveal(),
            _ => {}
        }
        Verdict::Continue
    }

    /// What the learner was told.
    pub(crate) fn verdict(&self) -> Verdict {
        if let Self::Answered(answer) = self { answer.verdict } else { Verdict::Continue }
    }

    pub(crate) fn draw(&self) -> Option<DeckPosition> {
        if let Self::Posed(_, draw) = self { *draw } else { None }
    }

    /// Whether it is about a session as a whole, and is no part of an attempt at an exercise.
    pub(crate) fn is_about_the_session(&self) -> bool {
        matches!(self, Self::Began(_) | Self::Finished | Self::Left)
    }

    pub(crate) fn is_an_opening(&self) -> bool {
        matches!(self, Self::Opened { .. } | Self::Posed(..))
    }

    pub(crate) fn is_help(&self) -> bool {
        matches!(self, Self::Hinted | Self::Explored | Self::SolutionShown)
    }

    /// Whether it costs stars.
    pub(crate) fn is_a_slip(&self) -> bool {
        self.is_help() || matches!(self.verdict(), Verdict::Refused(_) | Verdict::Wrong)
    }

    pub(crate) fn is_a_success(&self) -> bool {
        *self == Self::Read || matches!(self.verdict(), Verdict::Solved { .. })
    }
}
