//! How much marking one hand-in may take. It is counted and not timed, so every computer gives the same marks.

use crate::exercise::{Run, Verdict};
use crate::progress::Answer;

/// Enough for 2,000 wrong answers, and more right ones than a hand-in of that size has.
const BUDGET: u32 = 50_000;

/// About how long an answer takes to play again, where a right one takes 1.
#[derive(Clone, Copy)]
pub(super) struct Cost(u32);

impl Cost {
    /// `run` is as the answer left it.
    pub(super) fn of(answer: &Answer, verdict: Verdict, run: &Run) -> Self {
        // The tutor records every reply, so only an edited hand-in makes the computer think.
        let has_searched = run.computer_reply().is_some_and(|it| Some(it) != answer.computer_move);
        Self(match verdict {
            _ if has_searched => BUDGET / 8,
            _ if verdict != answer.verdict => 250,
            Verdict::Wrong => 20,
            _ => 1,
        })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Budget {
    spent: u32,
}

impl Budget {
    pub(super) fn spend(&mut self, cost: Cost) {
        self.spent += cost.0;
    }

    pub(crate) fn is_spent(self) -> bool {
        self.spent >= BUDGET
    }
}
