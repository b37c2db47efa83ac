//! The set of a learner's actions, in the order that they happened.

use std::collections::BTreeSet;

use super::{Action, ActionId, Event, LogLine, Place, Progress, Stamp, Time, Writer};

/// A stamp that is raised by less than so many milliseconds tells the time well enough.
const CLOCK_TOLERANCE: u64 = 1000;

/// Actions, each held once, and the progress that they add up to.
#[derive(Debug)]
pub(crate) struct Log {
    /// Sorted by stamp.
    lines: Vec<LogLine>,
    progress: Progress,
    next_id: ActionId,
    /// What these wrote was another child's doing. It is kept, and counts for nothing.
    set_aside: BTreeSet<Writer>,
}

/// A log that is being added to, with its clock.
pub(crate) trait Recorder {
    fn log(&self) -> &Log;

    fn now(&self) -> Time;

    /// Picks up what other windows have done.
    fn refresh(&mut self);

    fn record(&mut self, place: Place, event: Event) -> Action;

    fn progress(&self) -> &Progress {
        self.log().progress()
    }
}

impl Log {
    pub(crate) fn new(writer: Writer) -> Self {
        let next_id = ActionId { writer, serial: 0 };
        Self {
            lines: Vec::new(),
            progress: Progress::default(),
            next_id,
            set_aside: BTreeSet::new(),
        }
    }

    pub(crate) fn writer(&self) -> Writer {
        self.next_id.writer
    }

    pub(crate) fn actions(&self) -> impl DoubleEndedIterator<Item = &Action> {
        counting(&self.lines, &self.set_aside)
    }

    pub(crate) fn set_aside(&mut self, writers: BTreeSet<Writer>) {
        if writers != self.set_aside {
            self.set_aside = writers;
            self.count_from(0);
        }
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(crate) fn lines(&self) -> &[LogLine] {
        &self.lines
    }

    pub(crate) fn get(&self, stamp: Stamp) -> Option<&LogLine> {
        let index = self.lines.binary_search_by_key(&stamp, |line| line.stamp).ok()?;
        self.lines.get(index)
    }

    /// Adds an action after all the others, even if the clock has been set back.
    pub(crate) fn record(&mut self, now: Time, place: Place, event: Event) -> Action {
        let earliest = self.lines.last().map_or(0, |last| last.stamp.at.0.saturating_add(1));
        let stamp = Stamp { at: now.max(Time(earliest)), id: self.next_id };
        self.next_id.serial += 1;
        let clock = if stamp.at.0 - now.0 < CLOCK_TOLERANCE { stamp.at } else { now };
        let action = Action { stamp, clock, place, event };
        self.merge(vec![LogLine::new(action.clone())]);
        action
    }

    /// Takes the union with `lines`, and gives the stamps of those that were new.
    pub(crate) fn merge(&mut self, mut lines: Vec<LogLine>) -> Vec<Stamp> {
        lines.retain(|line| self.get(line.stamp).is_none());
        lines.sort_by_key(|line| line.stamp);
        lines.dedup_by_key(|line| line.stamp);
        let added = lines.iter().map(|line| line.stamp).collect();

        let mut counted = self.lines.len();
        if self.lines.is_empty() {
            // Opening a long log need not copy it.
            self.lines = lines;
        } else {
            self.lines.append(&mut lines);
        }
        if !self.lines[counted.saturating_sub(1)..].is_sorted_by_key(|line| line.stamp) {
            // The past has changed, and what derives from it depends on the order.
            self.lines.sort_by_key(|line| line.stamp);
            counted = 0;
        }
        self.count_from(counted);
        added
    }

    fn count_from(&mut self, start: usize) {
        if start == 0 {
            self.progress = Progress::default();
        }
        for action in counting(&self.lines[start..], &self.set_aside) {
            self.progress.apply(action);
        }
    }
}

fn counting<'a>(
    lines: &'a [LogLine],
    set_aside: &'a BTreeSet<Writer>,
) -> impl DoubleEndedIterator<Item = &'a Action> {
    let own = lines.iter().filter(|line| !set_aside.contains(&line.stamp.id.writer));
    own.filter_map(|line| line.action.as_ref())
}

/// A log that is kept nowhere, and whose clock is set by hand.
#[cfg(teacher)]
#[derive(Debug)]
pub(crate) struct ScratchLog {
    pub log: Log,
    pub now: Time,
}

#[cfg(teacher)]
impl Default for ScratchLog {
    fn default() -> Self {
        Self { log: Log::new(Writer(1)), now: Time(0) }
    }
}

#[cfg(teacher)]
impl Recorder for ScratchLog {
    fn log(&self) -> &Log {
        &self.log
    }

    fn now(&self) -> Time {
        self.now
    }

    fn refresh(&mut self) {}

    fn record(&mut self, place: Place, event: Event) -> Action {
        self.log.record(self.now, place, event)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::progress::testing::{OPENED, missed, refused, solved_testing, step, step_ref};
    use crate::rules::Reason;

    #[test]
    fn a_clock_set_back_does_not_reorder_entries() {
        let mut log = Log::new(Writer(1));
        log.record(Time(9000), step("a"), OPENED);
        log.record(Time(1000), step("b"), OPENED);
        assert_eq!(log.progress().resume(), Some(&step_ref("b")));
        assert!(log.lines()[1].text.contains(r#""at":9001,"clock":1000"#));
    }

    fn history() -> impl Strategy<Value = Vec<LogLine>> {
        let rule = Reason::Pinned;
        let events = vec![OPENED, missed(), refused(rule), solved_testing(rule)];
        let places = vec![step("a"), step("b")];
        let entry = (0..9u64, 0..3u64, prop::sample::select(places), prop::sample::select(events));
        prop::collection::vec(entry, 0..30).prop_map(|entries| {
            let line = |((at, writer, place, event), serial)| {
                let stamp = Stamp { at: Time(at), id: ActionId { writer: Writer(writer), serial } };
                LogLine::new(Action { stamp, clock: stamp.at, place, event })
            };
            entries.into_iter().zip(0..).map(line).collect()
        })
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn the_order_and_repetition_of_merges_make_no_difference(
            lines in history(),
            batch in 1..5usize,
        ) {
            let (mut at_once, mut piecemeal) = (Log::new(Writer(1)), Log::new(Writer(1)));
            at_once.merge([lines.clone(), lines.clone()].concat());
            for some in lines.chunks(batch).rev().chain(lines.chunks(3)) {
                piecemeal.merge(some.to_vec());
            }
            prop_assert_eq!(at_once.lines().len(), lines.len());
            prop_assert_eq!(piecemeal.lines().len(), lines.len());
            prop_assert_eq!(at_once.progress(), piecemeal.progress());
        }
    }
}
