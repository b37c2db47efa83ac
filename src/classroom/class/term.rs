//! Every pupil's result at every assignment.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::tz::TimeZone;

use super::{AssignmentState, Class, Given, Member, UnmarkedWork};
use crate::classroom::report::{Fraction, Gradebook, Notice, Rule, RuleTally, Score, WorkStage};
use crate::explain::{Text, say};
use crate::progress::LearnerId;

#[derive(Debug, Default)]
pub(crate) struct Term {
    pub class: Class,
    /// In the order of the class's members.
    pub pupils: Vec<TermPupil>,
}

#[derive(Debug)]
pub(crate) struct TermPupil {
    pub member: Member,
    /// One for each assignment, oldest first. None, if it was neither given to them nor done.
    pub results: Vec<Option<TermResult>>,
}

#[derive(Clone, Debug)]
pub(crate) struct TermResult {
    pub score: Score,
    /// Whether the hand-in does not match its own moves, or was too long to mark.
    pub is_in_doubt: bool,
    /// None, if there is no hand-in.
    pub rules: Option<Arc<BTreeMap<Rule, RuleTally>>>,
}

/// One column of a term: a result for each of the class's members.
pub(crate) struct AssignmentResults(Vec<Option<TermResult>>);

impl AssignmentResults {
    /// Marks whatever `gradebook` lacks, which may search.
    pub(crate) fn of(
        class: &Class,
        given: &Given,
        gradebook: &mut Gradebook,
        zone: &TimeZone,
    ) -> Self {
        let (members, assignment) = (&class.membership().members, &given.assignment);
        let work: Vec<_> = members.iter().map(|member| class.work_of(member, assignment)).collect();
        let mut marks = gradebook.grade(assignment, work.iter().flatten()).into_iter();
        // One that was archived before anyone began it was given by mistake.
        let counts = given.state() != AssignmentState::Archived || work.iter().any(Option::is_some);
        let mut results = Vec::new();
        for (member, hand_in) in members.iter().zip(&work) {
            let is_expected = counts
                && given.audience.includes(member)
                && (member.is_listed || !class.roster().has_list());
            results.push(match hand_in.as_ref().and_then(|it| Some((it, marks.next()?))) {
                Some((hand_in, graded)) => {
                    let score = Score::of(assignment, hand_in, &graded, zone);
                    let is_in_doubt = !graded.doubtful.is_empty() || graded.budget.is_spent();
                    Some(TermResult { score, is_in_doubt, rules: Some(Arc::clone(&graded.rules)) })
                }
                None => is_expected.then(|| TermResult {
                    score: Score::blank(assignment, member.id),
                    is_in_doubt: false,
                    rules: None,
                }),
            });
        }
        Self(results)
    }
}

impl Term {
    /// `columns` has one for each of the class's assignments.
    pub(crate) fn new(class: Class, columns: &[AssignmentResults]) -> Self {
        let pupil = |(row, member): (usize, &Member)| TermPupil {
            member: member.clone(),
            results: columns.iter().map(|column| column.0[row].clone()).collect(),
        };
        Self { pupils: class.membership().members.iter().enumerate().map(pupil).collect(), class }
    }

    /// By any of their ids.
    pub(crate) fn pupil(&self, id: LearnerId) -> Option<&TermPupil> {
        self.pupils.iter().find(|pupil| pupil.member.ids.contains(&id))
    }

    /// All that makes these results less than the whole truth.
    pub(crate) fn warnings(&self) -> Vec<Text> {
        let (class, mut warnings) = (&self.class, Vec::new());
        warnings.extend(class.all_given().iter().filter_map(Given::held_edit_in_words));
        warnings.extend(class.unmarked_work().iter().map(UnmarkedWork::text));
        warnings.extend(class.membership().questions.iter().map(|it| class.not_listed(it).text()));
        for pupil in &self.pupils {
            let results = class.all_given().iter().zip(&pupil.results);
            let doubted =
                results.filter(|(_, result)| result.as_ref().is_some_and(|it| it.is_in_doubt));
            warnings.extend(doubted.map(|(given, _)| {
                say!("term-doubt", name = pupil.member.label.as_str(), title = given.title())
            }));
        }
        warnings.into_iter().chain(class.notices.iter().map(Notice::text)).collect()
    }

    /// The indices of the assignments that a table shows. The latest stands first, next to the names.
    pub(crate) fn columns(&self) -> Vec<usize> {
        let given = self.class.all_given();
        let is_shown = |&index: &usize| {
            given[index].state() != AssignmentState::Archived || self.column(index).next().is_some()
        };
        (0..given.len()).rev().filter(is_shown).collect()
    }

    /// The results at the assignment with this index.
    fn column(&self, index: usize) -> impl Iterator<Item = &TermResult> {
        self.pupils.iter().filter_map(move |pupil| pupil.results[index].as_ref())
    }

    /// Of those who have a hand-in or are missing from the list, as in the assignment's report.
    pub(crate) fn finished(&self, index: usize) -> Fraction {
        let counted =
            self.column(index).filter(|it| it.rules.is_some() || self.class.roster().has_list());
        counted.map(|it| it.score.stage == WorkStage::Finished).collect()
    }

    pub(crate) fn first_tries_right(&self, index: usize) -> Fraction {
        self.column(index).map(|it| it.score.first_tries_right()).sum()
    }
}

impl TermPupil {
    pub(crate) fn scores(&self) -> impl DoubleEndedIterator<Item = &Score> {
        self.results.iter().flatten().map(|result| &result.score)
    }

    /// Of all the exercises that they were given.
    pub(crate) fn solved(&self) -> Fraction {
        self.scores().map(|score| score.solved).sum()
    }

    /// Of all the assignments that they were given.
    pub(crate) fn finished(&self) -> Fraction {
        self.scores().map(|score| score.stage == WorkStage::Finished).collect()
    }
}
