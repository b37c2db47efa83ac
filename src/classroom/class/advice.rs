//! How one child is coming on, and what to give them next.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{AssignmentState, Term, TermPupil};
use crate::classroom::report::{Fraction, Rule, WorkStage};
use crate::content::{Course, Lesson};
use crate::explain::{Text, say};

/// "Lately" is so many of the assignments that they have begun.
const RECENT: usize = 3;
/// A rate is not compared with another unless each rests on so many first tries.
const MIN_TRIES: usize = 8;
/// A smaller change in the share of first tries that are right may well be chance.
const CHANGE_PERCENT: usize = 15;
const MAX_RULES: usize = 4;
const MAX_STEPS: usize = 3;

/// How a pupil has done with one rule over the term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RuleHistory {
    pub rule: Rule,
    pub wrong: usize,
    /// In how many assignments they got it wrong.
    pub assignments: usize,
    pub right: usize,
    /// Whether they got it wrong the last time that it came up.
    is_still_wrong: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum NextStep {
    /// An open assignment, by its title.
    Finish(String),
    /// The lesson on a rule that they keep getting wrong.
    Revisit(Arc<Lesson>),
    /// The lesson that follows the furthest they have finished.
    GoOn(Arc<Lesson>),
}

#[derive(Clone, Debug)]
pub(crate) struct PupilOutlook {
    pub summary: Vec<Text>,
    /// Those that they keep getting wrong, the worst first.
    pub weak_rules: Vec<RuleHistory>,
    /// Those that they got right more than once, and the last time.
    pub strong_rules: Vec<RuleHistory>,
    pub next: Vec<NextStep>,
}

impl Term {
    pub(crate) fn outlook(&self, pupil: &TermPupil) -> PupilOutlook {
        let (mut weak_rules, mut strong_rules): (Vec<_>, Vec<_>) =
            rule_histories(pupil).partition(|it| it.is_still_wrong);
        weak_rules.retain(|it| it.wrong > 1);
        weak_rules.sort_by_key(|it| Reverse((it.assignments, it.wrong)));
        weak_rules.truncate(MAX_RULES);
        strong_rules.retain(|it| it.right > it.wrong.max(1));
        strong_rules.sort_by_key(|it| Reverse(it.right));
        strong_rules.truncate(MAX_RULES);
        let next = self.next_steps(pupil, &weak_rules);
        PupilOutlook { summary: summary(pupil), weak_rules, strong_rules, next }
    }

    fn next_steps(&self, pupil: &TermPupil, weak_rules: &[RuleHistory]) -> Vec<NextStep> {
        let (course, mut steps) = (Course::built_in(), Vec::new());
        let results = self.class.all_given().iter().zip(&pupil.results);
        let (finished, mut open): (Vec<_>, Vec<_>) = results
            .filter_map(|(given, result)| Some((given, result.as_ref()?.score.stage)))
            .partition(|(_, stage)| *stage == WorkStage::Finished);
        open.retain(|(given, _)| given.state() == AssignmentState::Open);
        // With none begun, it is the one at the top of the pupil's own list.
        let due = open.iter().find(|(_, stage)| *stage == WorkStage::Begun).or(open.last());
        steps.extend(due.map(|(given, _)| NextStep::Finish(given.title().to_owned())));

        // What they have still to do is not worth giving twice.
        let mut waiting: Vec<_> =
            open.iter().flat_map(|it| &it.0.assignment.spec().parts).map(|it| &it.id).collect();
        for lesson in weak_rules.iter().filter_map(|it| course.lesson(it.rule.0.lesson())) {
            if !waiting.contains(&&lesson.id) {
                waiting.push(&lesson.id);
                steps.push(NextStep::Revisit(Arc::clone(lesson)));
            }
        }
        let done: Vec<_> =
            finished.iter().flat_map(|it| &it.0.assignment.spec().parts).map(|it| &it.id).collect();
        let furthest = course
            .lessons()
            .filter(|it| course.is_on_the_path(&it.id) && done.contains(&&it.id))
            .last();
        let onward =
            furthest.and_then(|it| course.lesson_after(&it.id)).filter(|_| steps.is_empty());
        steps.extend(onward.cloned().map(NextStep::GoOn));
        steps.truncate(MAX_STEPS);
        steps
    }
}

impl RuleHistory {
    pub(crate) fn mistakes_in_words(&self) -> Text {
        say!(
            "outlook-rule",
            rule = self.rule.title(),
            wrong = self.wrong,
            assignments = self.assignments
        )
    }
}

impl NextStep {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Finish(title) => say!("outlook-finish", title = title.as_str()),
            Self::Revisit(lesson) => say!("outlook-revisit", title = &lesson.title),
            Self::GoOn(lesson) => say!("outlook-go-on", title = &lesson.title),
        }
    }

    pub(crate) fn lesson(&self) -> Option<&Arc<Lesson>> {
        match self {
            Self::Finish(_) => None,
            Self::Revisit(lesson) | Self::GoOn(lesson) => Some(lesson),
        }
    }
}

fn rule_histories(pupil: &TermPupil) -> impl Iterator<Item = RuleHistory> {
    let mut records = BTreeMap::new();
    for (&rule, tally) in
        pupil.results.iter().flatten().flat_map(|it| it.rules.as_deref()).flatten()
    {
        let blank = RuleHistory { rule, wrong: 0, assignments: 0, right: 0, is_still_wrong: false };
        let record = records.entry(rule).or_insert(blank);
        record.wrong += tally.wrong;
        record.right += tally.right;
        record.assignments += usize::from(tally.wrong > 0);
        record.is_still_wrong = tally.wrong > 0 && tally.wrong >= tally.right;
    }
    records.into_values()
}

fn summary(pupil: &TermPupil) -> Vec<Text> {
    let rates: Vec<_> =
        pupil.scores().map(|it| it.first_tries_right()).filter(|it| it.of > 0).collect();
    let (finished, solved) = (pupil.finished(), pupil.solved());
    if pupil.scores().all(|score| score.stage == WorkStage::NotBegun) {
        return vec![say!("outlook-nothing", given = finished.of)];
    }
    let whole: Fraction = rates.iter().copied().sum();
    let mut lines = vec![
        say!("outlook-finished", count = finished.count, of = finished.of),
        say!("outlook-solved", count = solved.count, of = solved.of, first = whole.count),
    ];
    let (before, lately) = rates.split_at(rates.len() - RECENT.min(rates.len() / 2));
    let percent = |rates: &[Fraction]| {
        Some(rates.iter().copied().sum::<Fraction>()).filter(|it| it.of >= MIN_TRIES)?.percent()
    };
    if let (Some(before), Some(lately)) = (percent(before), percent(lately)) {
        let way = match lately {
            _ if lately >= before + CHANGE_PERCENT => "up",
            _ if lately + CHANGE_PERCENT <= before => "down",
            _ => "level",
        };
        lines.push(say!("outlook-trend", way = way, before = before, lately = lately));
    }
    lines
}
