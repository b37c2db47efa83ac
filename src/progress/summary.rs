//! What a log adds up to: stars, the place to resume, and the standing of each rule.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::games::Games;
use super::route::CoursePosition;
use super::training::Training;
use super::{Action, Event, Place, RuleRecord, Stars, StepRef, Writer};
use crate::exercise::{Id, Verdict};
use crate::rules::Reason;

/// A learner's progress. It knows nothing of the course, so a changed course loses nothing.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Progress {
    /// By lesson or set, and then by step.
    best: FxHashMap<Id, FxHashMap<Id, Stars>>,
    /// The slips of each writer's attempt, so that an import can neither spoil one nor wipe it clean.
    slips: FxHashMap<(Writer, Place), usize>,
    pub(super) position: CoursePosition,
    rules: BTreeMap<Reason, RuleRecord>,
    training: Training,
    games: Games,
}

/// How far a learner is through one lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LessonSummary {
    pub(crate) done: usize,
    pub(crate) total: usize,
    /// `None` until every step is done.
    pub(crate) stars: Option<Stars>,
    /// The index of the first step that is not done.
    pub(crate) first_unfinished: Option<usize>,
}

impl LessonSummary {
    /// Sums up a lesson, given the stars of the steps that it has today.
    pub(super) fn of(steps: &[Option<Stars>]) -> Self {
        let earned: Vec<_> = steps.iter().flatten().copied().collect();
        let first_unfinished = steps.iter().position(Option::is_none);
        let stars = Stars::mean(&earned).filter(|_| first_unfinished.is_none());
        Self { done: earned.len(), total: steps.len(), stars, first_unfinished }
    }
}

impl Progress {
    /// The best stars that a step has earned, or `None` if it is not done.
    pub(crate) fn stars(&self, lesson: &Id, step: &Id) -> Option<Stars> {
        self.best.get(lesson)?.get(step).copied()
    }

    /// Every step of a lesson or set that was ever done, whether or not it still has it.
    pub(super) fn steps_with_stars(&self, lesson: &Id) -> impl Iterator<Item = (&Id, Stars)> {
        self.best.get(lesson).into_iter().flatten().map(|(step, &stars)| (step, stars))
    }

    pub(crate) fn rule(&self, rule: Reason) -> RuleRecord {
        self.rules.get(&rule).copied().unwrap_or_default()
    }

    /// How many steps of a lesson or set were ever done. This does not need the lesson.
    pub(crate) fn steps_done(&self, lesson: &Id) -> usize {
        self.best.get(lesson).map_or(0, FxHashMap::len)
    }

    /// The best stars of every step and puzzle that was ever done.
    pub(crate) fn all_stars(&self) -> impl Iterator<Item = Stars> {
        self.best.values().flat_map(FxHashMap::values).copied()
    }

    pub(crate) fn training(&self) -> &Training {
        &self.training
    }

    pub(crate) fn games(&self) -> &Games {
        &self.games
    }

    pub(super) fn apply(&mut self, action: &Action) {
        let Action { stamp, place, event, .. } = action;
        match place {
            Place::Rule(_) | Place::GameReview(_) => return,
            &Place::Game(id) => {
                if let Event::Game(event) = event {
                    self.games.apply(id, event, action.clock);
                    self.training.apply_game(event, action);
                }
                return;
            }
            Place::Assigned(assigned) if assigned.step.is_none() => return,
            Place::Step(step) => self.position.apply(step, event),
            Place::Puzzle(_) | Place::Assigned(_) => self.training.apply(action),
            Place::ComputerGame | Place::TwoPlayerGame => {}
        }
        if let Verdict::Refused(reason) = event.verdict() {
            self.rules.entry(reason).or_default().note_broken();
        }
        let attempt = (stamp.id.writer, place.clone());
        if event.is_an_opening() {
            let from = if let Event::Opened { from } = event { *from } else { None };
            match from.and_then(|from| self.slips.get(&(from.writer, place.clone()))) {
                Some(&slips) => self.slips.insert(attempt, slips),
                None => self.slips.remove(&attempt),
            };
        } else if event.is_a_slip() {
            *self.slips.entry(attempt).or_default() += 1;
        } else if event.is_a_success() {
            self.succeed(place, event, self.slips.get(&attempt).copied().unwrap_or(0));
        }
    }

    fn succeed(&mut self, place: &Place, event: &Event, slips: usize) {
        if let Some(step) = place.starred_step() {
            let is_over_par = event.verdict() == Verdict::Solved { over_par: true };
            self.award(step, Stars::after(slips + usize::from(is_over_par)));
        }
        let Event::Answered(answer) = event else { return };
        for &rule in &answer.rules_tested {
            let record = self.rules.entry(rule).or_default();
            if slips == 0 { record.note_kept() } else { record.note_met() }
        }
    }

    fn award(&mut self, step: StepRef, stars: Stars) {
        let best = self.best.entry(step.lesson).or_default().entry(step.step).or_insert(stars);
        *best = stars.max(*best);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::RuleMastery;
    use crate::progress::testing::{
        OPENED, action, answered, missed, refused, solved, solved_testing, step, step_ref,
    };

    fn play(progress: &mut Progress, place: Place, events: &[Event]) {
        for event in events {
            progress.apply(&action(1, place.clone(), event.clone()));
        }
    }

    fn stars_after(events: &[Event]) -> Option<usize> {
        let mut progress = Progress::default();
        play(&mut progress, step("a"), events);
        progress.stars(&"rook".into(), &"a".into()).map(Stars::count)
    }

    #[test]
    fn slips_cost_stars() {
        let over_par = answered(Verdict::Solved { over_par: true });
        let pinned = refused(Reason::Pinned);
        assert_eq!(stars_after(&[OPENED, missed()]), None);
        assert_eq!(stars_after(&[OPENED, solved()]), Some(3));
        assert_eq!(stars_after(&[over_par]), Some(2));
        assert_eq!(stars_after(&[missed(), Event::Hinted, solved()]), Some(2));
        assert_eq!(stars_after(&[missed(), Event::Hinted, pinned, solved()]), Some(1));
    }

    #[test]
    fn the_best_try_counts() {
        assert_eq!(stars_after(&[missed(), solved(), OPENED, solved()]), Some(3));
        assert_eq!(stars_after(&[solved(), OPENED, missed(), solved()]), Some(3));
    }

    #[test]
    fn another_window_does_not_wipe_a_try_clean() {
        let mut progress = Progress::default();
        play(&mut progress, step("a"), &[missed()]);
        progress.apply(&action(2, step("a"), OPENED));
        play(&mut progress, step("a"), &[solved()]);
        assert_eq!(progress.stars(&"rook".into(), &"a".into()), Some(Stars::Two));
    }

    #[test]
    fn reordering_removing_and_restoring_steps_loses_nothing() {
        let mut progress = Progress::default();
        play(&mut progress, step("a"), &[solved()]);
        play(&mut progress, step("b"), &[OPENED, missed(), solved()]);
        let summary = |steps: &[&str]| {
            let stars = steps.iter().map(|&step| progress.stars(&"rook".into(), &step.into()));
            let summary = LessonSummary::of(&stars.collect::<Vec<_>>());
            (summary.done, summary.total, summary.stars, summary.first_unfinished)
        };
        assert_eq!(summary(&["a"]), (1, 1, Some(Stars::Three), None));
        assert_eq!(summary(&["b", "a"]), (2, 2, Some(Stars::Two), None));
        assert_eq!(summary(&["b", "new", "a"]), (2, 3, None, Some(1)));
        assert_eq!(summary(&[]), (0, 0, None, None));
        assert_eq!(progress.stars(&"bishop".into(), &"a".into()), None);
        assert_eq!(progress.resume(), Some(&step_ref("b")));
    }

    #[test]
    fn a_rule_is_known_only_when_kept_unaided_and_can_be_broken_in_a_game() {
        let (mut progress, rule) = (Progress::default(), Reason::Pinned);
        play(&mut progress, step("a"), &[Event::Hinted, solved_testing(rule)]);
        assert_eq!(progress.rule(rule).standing(), RuleMastery::Learning);
        play(&mut progress, step("b"), &[solved_testing(rule)]);
        assert_eq!(progress.rule(rule).standing(), RuleMastery::Known);
        play(&mut progress, Place::ComputerGame, &vec![refused(rule); 3]);
        let record = progress.rule(rule);
        assert_eq!(
            (record.standing(), record.kept, record.broken),
            (RuleMastery::KeepsBreaking, 1, 3)
        );
        assert_eq!(progress.rule(Reason::Blocked).standing(), RuleMastery::NotMet);
    }
}
