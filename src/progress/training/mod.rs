//! What the puzzles in a log add up to: a rating, accuracy, personal bests and the review queue.

mod plan;
mod review;
mod skill;
#[cfg(test)]
mod tests;

use core::time::Duration;
use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(crate) use self::plan::{SPRINT, SPRINT_LIVES, TrainingPlan};
use self::review::ReviewQueue;
use self::skill::Skill;
use super::games::GameEvent;
use super::{Action, Event, Mode, Place, StoredPuzzle, Time};
use crate::content::generate::Drill;
use crate::exercise::{Id, Verdict};
use crate::search::Rating;

/// A daily practice in which more was skipped does not count as done.
const MIN_DAILY_ANSWERS: usize = 3;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Training {
    /// The puzzles that were posed, until their first try is decided in any window.
    undecided: FxHashMap<Place, Arc<StoredPuzzle>>,
    /// Assigned puzzles that were missed and are still open, so that Review would give them away.
    withheld: FxHashMap<Place, Arc<StoredPuzzle>>,
    skill: Skill,
    ratings: Vec<Rating>,
    themes: BTreeMap<String, FirstTries>,
    rounds: FxHashMap<Id, Round>,
    bests: BTreeMap<Mode, usize>,
    review: ReviewQueue,
    last_daily: Option<Time>,
}

/// How the first tries went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FirstTries {
    pub right: usize,
    /// A wrong answer, a hint, or a look at the solution.
    pub wrong: usize,
    /// Moves that broke a rule. They are no wrong answer, except where the task is to find a legal one.
    pub illegal: usize,
}

impl FirstTries {
    pub(crate) fn decided(self) -> usize {
        self.right + self.wrong
    }

    pub(crate) fn percent_right(self) -> usize {
        100 * self.right / self.decided().max(1)
    }

    fn add(&mut self, outcome: FirstTry) {
        *match outcome {
            FirstTry::Right => &mut self.right,
            FirstTry::Wrong => &mut self.wrong,
            FirstTry::Illegal => &mut self.illegal,
        } += 1;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FirstTry {
    Right,
    Wrong,
    Illegal,
}

/// One round of one kind of training.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub tally: FirstTries,
    /// The personal best when it began.
    pub best_before: usize,
    /// The sum of the pauses between its actions, which a clock that is set back cannot shorten.
    elapsed: Duration,
    last_action: Time,
}

impl Round {
    pub(crate) fn elapsed(&self, now: Time) -> Duration {
        self.elapsed.saturating_add(now.since(self.last_action))
    }
}

impl Training {
    /// The learner's estimated rating, which only mixed practice changes.
    pub(crate) fn rating(&self) -> Rating {
        self.skill.rating()
    }

    /// Whether so few puzzles were rated that the figure means little.
    pub(crate) fn is_provisional(&self) -> bool {
        self.skill.is_provisional()
    }

    /// The rating before the first rated puzzle, and after each. Empty, until there is one.
    pub(crate) fn ratings(&self) -> &[Rating] {
        &self.ratings
    }

    pub(crate) fn weakest_first(&self) -> Vec<(&str, FirstTries)> {
        let tried = self.themes.iter().filter(|(_, tally)| tally.decided() > 0);
        let mut themes: Vec<_> = tried.map(|(theme, &tally)| (theme.as_str(), tally)).collect();
        themes.sort_by_key(|(_, tally)| tally.percent_right());
        themes
    }

    /// None, until it has posed a puzzle.
    pub(crate) fn round(&self, round: &Id) -> Option<&Round> {
        self.rounds.get(round)
    }

    /// The most puzzles right in one round.
    pub(crate) fn best(&self, mode: Mode) -> usize {
        self.bests.get(&mode).copied().unwrap_or(0)
    }

    /// The missed puzzles that it is time to try again, the least learnt first.
    pub(crate) fn due(&self, now: Time) -> Vec<Arc<StoredPuzzle>> {
        self.review.due(now)
    }

    pub(crate) fn count_due(&self, now: Time) -> usize {
        self.review.count_due(now)
    }

    /// When a daily practice was last gone through to its end.
    pub(crate) fn last_daily(&self) -> Option<Time> {
        self.last_daily
    }

    /// Whether the first try at this puzzle can still go either way.
    pub(crate) fn is_undecided(&self, place: &Place) -> bool {
        self.undecided.contains_key(place)
    }

    pub(super) fn apply(&mut self, action: &Action) {
        let Action { clock, place, event, .. } = action;
        if let Event::Posed(posed, _) = event {
            self.undecided.insert(place.clone(), Arc::clone(posed));
        }
        if let Place::Puzzle(at) = place {
            let was_worked = |it: &Round| it.tally.decided() >= MIN_DAILY_ANSWERS;
            if (at.mode, event) == (Mode::Daily, &Event::Finished)
                && self.round(&at.round).is_some_and(was_worked)
            {
                self.last_daily = Some(*clock);
            }
            let best_before = self.best(at.mode);
            if let Some(round) = self.rounds.get_mut(&at.round) {
                (round.elapsed, round.last_action) = (round.elapsed(*clock), *clock);
            } else if matches!(event, Event::Posed(..)) {
                let (tally, elapsed) = Default::default();
                let round = Round { tally, best_before, elapsed, last_action: *clock };
                self.rounds.insert(at.round.clone(), round);
            }
        }
        self.decide(action);
        let is_over = event.is_a_success() || matches!(event, Event::SolutionShown | Event::Failed);
        if is_over && let Some(posed) = self.withheld.remove(place) {
            self.review.note(&posed, false, action);
        }
    }

    pub(super) fn apply_game(&mut self, event: &GameEvent, action: &Action) {
        if let GameEvent::Mistaken(puzzle) = event {
            self.review.note(puzzle, false, action);
        }
    }

    fn decide(&mut self, action: &Action) {
        let Action { place, event, .. } = action;
        let Some(posed) = self.undecided.get(place).cloned() else { return };
        let is_about_legality = || posed.themes.contains(&Drill::EscapeCheck.to_string());
        let outcomes: &[FirstTry] = match event.verdict() {
            Verdict::Refused(_) if is_about_legality() => &[FirstTry::Illegal, FirstTry::Wrong],
            Verdict::Refused(_) => &[FirstTry::Illegal],
            _ if event.is_a_slip() => &[FirstTry::Wrong],
            _ if event.is_a_success() => &[FirstTry::Right],
            _ => &[],
        };
        for &outcome in outcomes {
            self.count(action, &posed, outcome);
        }
    }

    fn count(&mut self, action: &Action, posed: &Arc<StoredPuzzle>, outcome: FirstTry) {
        for theme in &posed.themes {
            self.themes.entry(theme.clone()).or_default().add(outcome);
        }
        let at = if let Place::Puzzle(at) = &action.place { Some(at) } else { None };
        if let Some(at) = at
            && let Some(round) = self.rounds.get_mut(&at.round)
            && !at.mode.is_over(round.tally, round.elapsed)
        {
            round.tally.add(outcome);
            let best = self.bests.entry(at.mode).or_default();
            *best = round.tally.right.max(*best);
        }
        if outcome == FirstTry::Illegal {
            return;
        }
        self.undecided.remove(&action.place);
        if at.is_none() && outcome == FirstTry::Wrong {
            self.withheld.insert(action.place.clone(), Arc::clone(posed));
        } else {
            self.review.note(posed, outcome == FirstTry::Right, action);
        }
        if let (Some(Mode::Mix), Some(difficulty)) = (at.map(|it| it.mode), posed.rating) {
            self.ratings.extend(self.ratings.is_empty().then(|| self.skill.rating()));
            self.skill.note(difficulty, outcome == FirstTry::Right);
            self.ratings.push(self.skill.rating());
        }
    }
}
