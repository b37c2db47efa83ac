//! How one pupil did at one item. The pupil's screen and the report count by this one rule.

use super::Assignment;
use crate::exercise::{Input, StoredInput, Verdict};
use crate::explain::{Text, id, say};
use crate::progress::{Action, Event, ItemKey, Time};
use crate::rules::named::named_enum;

/// A longer pause is a break, and counts as no more than this many milliseconds of work.
const LONGEST_THOUGHT: u64 = 5 * 60 * 1000;

named_enum! {
    pub(crate) enum ItemOutcome {
        /// Solved with no wrong answer, illegal move, hint or trying out.
        FirstTry = "first-try",
        Solved = "solved",
        /// Answered wrongly where retries are not allowed.
        Failed = "failed",
        /// The solution was shown.
        GaveUp = "gave-up",
        /// A step with nothing to solve. It counts in no score.
        Read = "read",
        /// Tried, and still open.
        Unfinished = "unfinished",
        NotTried = "not-tried",
    }
}

impl ItemOutcome {
    pub(crate) fn label(self) -> Text {
        say!(id!("tally-{}", self))
    }

    pub(crate) fn is_finished(self) -> bool {
        !matches!(self, Self::Unfinished | Self::NotTried)
    }

    pub(crate) fn is_solved(self) -> bool {
        matches!(self, Self::FirstTry | Self::Solved)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ItemTally {
    pub outcome: ItemOutcome,
    /// Answers that were legal, but wrong.
    pub wrong: usize,
    /// Moves that broke a rule.
    pub illegal: usize,
    pub hints: usize,
    /// Moves that were tried out on the board before a question was answered.
    pub trial_moves: usize,
    pub milliseconds: u64,
    last: Option<Time>,
}

impl ItemTally {
    pub(super) const BLANK: Self = Self {
        outcome: ItemOutcome::NotTried,
        wrong: 0,
        illegal: 0,
        hints: 0,
        trial_moves: 0,
        milliseconds: 0,
        last: None,
    };

    /// Whether the first try is over, for better or worse.
    pub(crate) fn was_tried(&self) -> bool {
        self.outcome == ItemOutcome::FirstTry || self.was_missed()
    }

    /// Whether the pupil slipped, needed help or gave up.
    pub(crate) fn was_missed(&self) -> bool {
        self.slips() > 0 || self.outcome == ItemOutcome::GaveUp
    }

    /// Everything that keeps a success from being right first time.
    pub(crate) fn slips(&self) -> usize {
        self.wrong + self.illegal + self.hints + self.trial_moves
    }

    /// Counts an action that got `verdict`. Once the item is finished, nothing counts.
    pub(super) fn count(
        &mut self,
        action: &Action<ItemKey>,
        verdict: Verdict,
        assignment: &Assignment,
    ) {
        if self.outcome.is_finished() {
            return;
        }
        let since = self.last.replace(action.clock).unwrap_or(action.clock);
        if action.event.is_an_opening() {
            return;
        }
        self.milliseconds += action.clock.0.saturating_sub(since.0).min(LONGEST_THOUGHT);
        self.hints += usize::from(action.event == Event::Hinted);
        self.wrong += usize::from(verdict == Verdict::Wrong);
        self.illegal += usize::from(matches!(verdict, Verdict::Refused(_)));
        let input =
            if let Event::Answered(answer) = &action.event { Some(&answer.input) } else { None };
        let is_move = matches!(input, Some(StoredInput::Other(Input::Move(_))));
        // Asked where a piece may go, a square where it may not is the wrong answer itself.
        let is_wrong = verdict == Verdict::Wrong
            || matches!(
                (input, verdict),
                (Some(StoredInput::Other(Input::Pick(_))), Verdict::Refused(_))
            );
        let item = assignment.item_by_key(action.place);
        self.trial_moves +=
            usize::from(is_move && item.is_some_and(|it| it.exercise.is_question()));
        self.outcome = match (&action.event, verdict) {
            (Event::SolutionShown, _) => ItemOutcome::GaveUp,
            (Event::Read, _) => ItemOutcome::Read,
            (_, Verdict::Solved { .. }) if self.was_missed() => ItemOutcome::Solved,
            (_, Verdict::Solved { .. }) => ItemOutcome::FirstTry,
            _ if is_wrong && !assignment.spec().rules.retries => ItemOutcome::Failed,
            _ => ItemOutcome::Unfinished,
        };
    }
}
