//! One pupil's result at one assignment. Every page and export takes its numbers from here.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::grader::Graded;
use super::{Fraction, is_scored};
use crate::classroom::{Assignment, HandIn, ItemOutcome};
use crate::explain::{Text, id, say};
use crate::progress::LearnerId;
use crate::rules::named::named_enum;

named_enum! {
    pub(crate) enum WorkStage {
        /// Nothing was done, though it may have been opened.
        NotBegun = "not-begun",
        Begun = "begun",
        /// No exercise is still open, whether it was solved or not.
        Finished = "finished",
    }
}

impl WorkStage {
    pub(crate) fn label(self) -> Text {
        say!(id!("stage-{}", self))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub stage: WorkStage,
    /// Of the items that were dealt and have something to solve.
    pub solved: Fraction,
    /// Of the same items.
    pub first_try: Fraction,
    /// At how many of them the first try is over.
    pub tried: usize,
    /// The day of the last answer, by the pupil's clock.
    pub last_day: Option<Date>,
    pub is_late: bool,
}

impl Score {
    /// A day ends at midnight in `zone`.
    pub(crate) fn of(
        assignment: &Assignment,
        hand_in: &HandIn,
        graded: &Graded,
        zone: &TimeZone,
    ) -> Self {
        let last = hand_in.actions.iter().rfind(|action| !action.event.is_an_opening());
        let last =
            last.and_then(|it| Timestamp::from_millisecond(it.clock.0.try_into().ok()?).ok());
        let last_day = last.map(|moment| zone.to_datetime(moment).date());
        let scored =
            assignment.items().iter().zip(&graded.tallies).filter(|(item, _)| is_scored(item));
        let scored = scored.filter_map(|(_, tally)| *tally);
        let outcomes = || graded.tallies.iter().flatten().map(|tally| tally.outcome);
        let stage = if outcomes().all(ItemOutcome::is_finished) {
            WorkStage::Finished
        } else if outcomes().all(|outcome| outcome == ItemOutcome::NotTried) {
            WorkStage::NotBegun
        } else {
            WorkStage::Begun
        };
        Self {
            stage,
            solved: scored.clone().map(|it| it.outcome.is_solved()).collect(),
            first_try: scored.clone().map(|it| it.outcome == ItemOutcome::FirstTry).collect(),
            tried: scored.filter(|it| it.was_tried()).count(),
            last_day,
            is_late: assignment.spec().due.is_some_and(|due| last_day > Some(due)),
        }
    }

    /// For a pupil with no hand-in.
    pub(crate) fn blank(assignment: &Assignment, pupil: LearnerId) -> Self {
        let dealt = assignment.dealt(pupil).into_iter().filter_map(|it| assignment.item(it));
        let none = Fraction { count: 0, of: dealt.filter(|item| is_scored(item)).count() };
        Self {
            stage: WorkStage::NotBegun,
            solved: none,
            first_try: none,
            tried: 0,
            last_day: None,
            is_late: false,
        }
    }

    /// The whole work as one sign of the grids: finished work is judged by how much of it is solved.
    pub(crate) fn outcome(&self) -> ItemOutcome {
        match (self.stage, self.solved.percent()) {
            (WorkStage::NotBegun, _) => ItemOutcome::NotTried,
            (WorkStage::Begun, _) => ItemOutcome::Unfinished,
            _ if self.solved.count == self.solved.of => ItemOutcome::FirstTry,
            (_, Some(50..)) => ItemOutcome::Solved,
            _ => ItemOutcome::Failed,
        }
    }

    pub(crate) fn in_words(&self) -> Text {
        let marks = say!(
            "score-marks",
            count = self.solved.count,
            of = self.solved.of,
            first = self.first_try.count
        );
        let parts = [
            Some(self.stage.label()),
            (self.stage != WorkStage::NotBegun).then_some(marks),
            self.is_late.then(|| say!("grid-late")),
        ];
        Text::join(", ", parts.into_iter().flatten())
    }

    /// Of the first tries that were made, how many were right.
    pub(crate) fn first_tries_right(&self) -> Fraction {
        Fraction { count: self.first_try.count, of: self.tried }
    }
}
