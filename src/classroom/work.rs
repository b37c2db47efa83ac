//! One pupil's work on one assignment, as their log or their hand-in tells it.

use std::sync::Arc;

use super::{Assignment, HandIn, ItemTally};
use crate::progress::{Action, Answer, Event, ItemKey, ItemNumber, LearnerId, Place, ProfileName};

const SLIPS_WHEN_STUCK: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Work {
    assignment: Arc<Assignment>,
    hand_in: HandIn,
    /// The items that this pupil is to do, in order.
    tallies: Vec<(ItemNumber, ItemTally)>,
}

impl Work {
    pub(crate) fn new(assignment: Arc<Assignment>, hand_in: HandIn) -> Self {
        let blank = |item| (item, ItemTally::BLANK);
        let mut tallies: Vec<_> = assignment.dealt(hand_in.pupil).into_iter().map(blank).collect();
        for action in &hand_in.actions {
            if let Some(index) = index_in(&tallies, &assignment, action.place) {
                tallies[index].1.count(action, action.event.verdict(), &assignment);
            }
        }
        Self { assignment, hand_in, tallies }
    }

    /// The work among these actions of a log.
    pub(crate) fn in_log<'a>(
        assignment: Arc<Assignment>,
        pupil: LearnerId,
        name: ProfileName,
        actions: impl IntoIterator<Item = &'a Action>,
    ) -> Self {
        let hand_in = HandIn::new(&assignment, pupil, name);
        let mut work = Self::new(assignment, hand_in);
        for action in actions {
            work.add(action);
        }
        work
    }

    /// Takes in the next action of the log, unless it is about something else or a finished item.
    pub(crate) fn add(&mut self, Action { stamp, clock, place, event }: &Action) {
        let Place::Assigned(at) = place else { return };
        let Some(index) = self.index_of(at.item) else { return };
        let tally = &mut self.tallies[index].1;
        if at.work != self.hand_in.id()
            || event.is_about_the_session()
            || *event == Event::Failed
            || tally.outcome.is_finished()
        {
            return;
        }
        // The teacher has the assignment, and with it the puzzles and what they test.
        let event = match event.clone() {
            Event::Posed(..) => Event::Opened { from: None },
            Event::Answered(answer) => {
                Event::Answered(Answer { rules_tested: Box::default(), ..answer })
            }
            other => other,
        };
        let action = Action { stamp: *stamp, clock: *clock, place: at.item, event };
        tally.count(&action, action.event.verdict(), &self.assignment);
        self.hand_in.actions.push(action);
    }

    pub(crate) fn assignment(&self) -> &Arc<Assignment> {
        &self.assignment
    }

    /// The pupil's name and all that they did so far. It can be handed in at any time.
    pub(crate) fn hand_in(&self) -> &HandIn {
        &self.hand_in
    }

    /// The items that this pupil is to do, in order, and how each has gone.
    pub(crate) fn tallies(&self) -> &[(ItemNumber, ItemTally)] {
        &self.tallies
    }

    pub(crate) fn total(&self) -> usize {
        self.tallies.len()
    }

    /// How many items are finished, well or badly.
    pub(crate) fn finished(&self) -> usize {
        self.tallies.iter().filter(|(_, tally)| tally.outcome.is_finished()).count()
    }

    /// The index of the first unfinished item from `start` on.
    pub(crate) fn unfinished_from(&self, start: usize) -> Option<usize> {
        (start..self.total()).find(|&index| !self.tallies[index].1.outcome.is_finished())
    }

    /// The index of the item to go on with: where the pupil left off, or one that was skipped.
    pub(crate) fn entry(&self) -> Option<usize> {
        self.unfinished_from(self.left_at().unwrap_or(0)).or_else(|| self.unfinished_from(0))
    }

    /// The exercise that the pupil is at, if it is still open after several slips.
    pub(crate) fn stuck_at(&self) -> Option<(ItemNumber, usize)> {
        let (number, tally) = self.tallies[self.left_at()?];
        let is_stuck = !tally.outcome.is_finished() && tally.slips() >= SLIPS_WHEN_STUCK;
        is_stuck.then_some((number, tally.slips()))
    }

    fn left_at(&self) -> Option<usize> {
        self.index_of(self.hand_in.actions.last()?.place)
    }

    /// None, for an item that was not dealt to this pupil, or has been edited away.
    pub(crate) fn index_of(&self, key: ItemKey) -> Option<usize> {
        index_in(&self.tallies, &self.assignment, key)
    }
}

fn index_in(
    tallies: &[(ItemNumber, ItemTally)],
    assignment: &Assignment,
    key: ItemKey,
) -> Option<usize> {
    let number = assignment.item_by_key(key)?.number;
    tallies.binary_search_by_key(&number, |it| it.0).ok()
}
