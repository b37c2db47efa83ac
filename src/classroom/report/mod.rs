//! The teacher's report. Every score comes from playing the pupil's answers again.

mod budget;
mod csv;
mod diagram;
mod follow_up;
mod gradebook;
mod grader;
pub(crate) mod html;
mod mistake;
mod notice;
mod playback;
mod rule;
mod score;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

pub(crate) use gradebook::Gradebook;
use grader::Graded;
use jiff::tz::TimeZone;
pub(crate) use mistake::ClassMistake;
pub(crate) use notice::Notice;
pub(crate) use playback::PlaybackFrame;
pub(crate) use rule::{Rule, RuleTally};
pub(crate) use score::{Score, WorkStage};

use super::names::Folded;
use super::{AssignedItem, Assignment, ClassList, HandIn, ItemOutcome, ItemTally, Submissions};
use crate::exercise::Style;
use crate::explain::{Text, say};
use crate::progress::ItemNumber;

#[derive(Debug)]
pub(crate) struct ClassReport {
    pub assignment: Arc<Assignment>,
    /// In order of name.
    pub pupils: Vec<Pupil>,
    /// The columns of the pupil-by-rule grid: those that most pupils broke come first.
    pub rules: Vec<Rule>,
    /// Every wrong or illegal answer: those that most pupils gave come first.
    pub mistakes: Vec<ClassMistake>,
    /// Who is on the class list, and has no hand-in.
    pub missing: Vec<String>,
    pub notices: Vec<Notice>,
    /// Sums over all pupils, which the window asks for in every frame. The first is by item.
    first_tries: Vec<Fraction>,
    breakers: BTreeMap<Rule, usize>,
}

/// A row of both grids.
#[derive(Debug)]
pub(crate) struct Pupil {
    /// The name, with a tag if another pupil has it too.
    pub label: String,
    pub hand_in: Arc<HandIn>,
    pub score: Score,
    graded: Arc<Graded>,
}

impl Pupil {
    /// None, if the item was not dealt to this pupil.
    pub(crate) fn tally(&self, item: ItemNumber) -> Option<ItemTally> {
        *self.graded.tallies.get(item.index())?
    }

    pub(crate) fn rule(&self, rule: Rule) -> RuleTally {
        self.graded.rules.get(&rule).copied().unwrap_or_default()
    }

    /// A sum over all items, as in `pupil.total(|tally| tally.hints)`.
    pub(crate) fn total<T: std::iter::Sum>(&self, of: impl Fn(&ItemTally) -> T) -> T {
        self.graded.tallies.iter().flatten().map(of).sum()
    }

    pub(crate) fn seconds(&self) -> u64 {
        self.total(|tally| tally.milliseconds).div_ceil(1000)
    }
}

/// So many out of so many. It is written as a percentage, or as a dash if out of none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fraction {
    pub count: usize,
    pub of: usize,
}

impl Fraction {
    /// "3 of 24".
    pub(crate) fn in_words(self) -> Text {
        say!("count-of", count = self.count, of = self.of)
    }

    pub(crate) fn percent(self) -> Option<usize> {
        (100 * self.count + self.of / 2).checked_div(self.of)
    }
}

impl FromIterator<bool> for Fraction {
    fn from_iter<All: IntoIterator<Item = bool>>(all: All) -> Self {
        let add = |Self { count, of }, is| Self { count: count + usize::from(is), of: of + 1 };
        all.into_iter().fold(Self::default(), add)
    }
}

impl std::iter::Sum for Fraction {
    fn sum<All: Iterator<Item = Self>>(all: All) -> Self {
        all.fold(Self::default(), |sum, it| Self {
            count: sum.count + it.count,
            of: sum.of + it.of,
        })
    }
}

impl Fraction {
    /// "67%", or a dash if it is out of nothing.
    pub(crate) fn as_percent(self) -> Text {
        self.percent().map_or_else(|| "–".into(), |number| say!("percent", number = number))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.as_percent().for_the_terminal())
    }
}

impl ClassReport {
    /// Marks the submissions, which may search. A day ends at midnight in `zone`.
    pub(crate) fn new(
        assignment: Arc<Assignment>,
        submissions: &Submissions,
        class: Option<&ClassList>,
        zone: &TimeZone,
    ) -> Self {
        let (mut own, strays): (Vec<_>, Vec<_>) =
            submissions.by_pupil.values().partition(|it| it.hand_in.assignment == assignment.id());
        own.sort_by_cached_key(|it| Folded::new(it.hand_in.name.as_str()));
        let names: Vec<_> = own.iter().map(|it| Folded::new(it.hand_in.name.as_str())).collect();

        let mut notices = submissions.notices().to_vec();
        notices.extend(Notice::of_strays(&strays));
        let labels = labels(own.iter().map(|it| &it.hand_in), &names, &mut notices);
        let copied = own.iter().zip(&labels).filter(|(it, _)| it.copies > 1);
        notices.extend(
            copied.map(|(it, label)| Notice::Merged { pupil: label.clone(), copies: it.copies }),
        );
        let (missing, strangers) = class.map(|class| class.compare(&names)).unwrap_or_default();
        let not_listed = |at: usize| Notice::NotListed {
            pupil: labels[at].clone(),
            candidates: class.map(|class| class.candidates(&names[at])).unwrap_or_default(),
        };
        let not_listed: Vec<_> = strangers.into_iter().map(not_listed).collect();
        let work = labels.into_iter().zip(own.iter().map(|it| Arc::new(it.hand_in.clone())));
        let mut report = Self::of(assignment, work.collect(), &mut Gradebook::default(), zone);
        notices.append(&mut report.notices);
        notices.extend(not_listed);
        Self { missing, notices, ..report }
    }

    /// `work` has each pupil's label and hand-in, in order.
    pub(super) fn of(
        assignment: Arc<Assignment>,
        work: Vec<(String, Arc<HandIn>)>,
        gradebook: &mut Gradebook,
        zone: &TimeZone,
    ) -> Self {
        let marks = gradebook.grade(&assignment, work.iter().map(|(_, hand_in)| hand_in));
        let pupil = |((label, hand_in), graded): ((String, Arc<HandIn>), Arc<Graded>)| Pupil {
            label,
            score: Score::of(&assignment, &hand_in, &graded, zone),
            hand_in,
            graded,
        };
        let pupils: Vec<_> = work.into_iter().zip(marks).map(pupil).collect();
        let notices = pupils.iter().flat_map(Notice::about).collect();
        let mistakes = mistake::gathered(pupils.iter().map(|pupil| &pupil.graded.mistakes[..]));
        let first_tries =
            assignment.items().iter().map(|item| first_tries(&pupils, item.number)).collect();
        let breakers = breakers(&pupils);
        let mut rules: Vec<Rule> = breakers.keys().copied().collect();
        rules.sort_by_key(|rule| Reverse(breakers[rule]));
        Self {
            assignment,
            pupils,
            rules,
            mistakes,
            missing: Vec::new(),
            notices,
            first_tries,
            breakers,
        }
    }

    /// The columns of the pupil-by-puzzle grid: every item with something to solve.
    pub(crate) fn scored_items(&self) -> impl Iterator<Item = &AssignedItem> {
        self.assignment.items().iter().filter(|item| is_scored(item))
    }

    /// Of all the first tries that the class made, how many were right.
    pub(crate) fn first_try(&self) -> Fraction {
        self.first_tries.iter().copied().sum()
    }

    /// The same for one item.
    pub(crate) fn first_try_at(&self, item: ItemNumber) -> Fraction {
        self.first_tries.get(item.index()).copied().unwrap_or_default()
    }

    /// The items that anyone missed, each with its first tries, the hardest first.
    pub(crate) fn missed_items(&self) -> Vec<(&AssignedItem, Fraction)> {
        let rated = self.scored_items().map(|item| (item, self.first_try_at(item.number)));
        let mut missed: Vec<_> = rated.filter(|(_, right)| right.count < right.of).collect();
        missed.sort_by_key(|(_, right)| right.percent());
        missed
    }

    /// Of all that the pupils with a hand-in were given to solve, how much they solved.
    pub(crate) fn solved(&self) -> Fraction {
        self.pupils.iter().map(|pupil| pupil.score.solved).sum()
    }

    /// Of those who have a hand-in or are missing.
    pub(crate) fn finished(&self) -> Fraction {
        let finished = self.pupils.iter().filter(|it| it.score.stage == WorkStage::Finished);
        Fraction { count: finished.count(), of: self.pupils.len() + self.missing.len() }
    }

    /// Those who are missing, and those who have only opened it.
    pub(crate) fn not_begun(&self) -> Vec<&String> {
        let opened = self.pupils.iter().filter(|it| it.score.stage == WorkStage::NotBegun);
        let mut names: Vec<_> = opened.map(|it| &it.label).chain(&self.missing).collect();
        names.sort_by_cached_key(|name| Folded::new(name));
        names
    }

    /// The first item at which the pupil with this index got the rule wrong.
    pub(crate) fn first_slip(&self, pupil: usize, rule: Rule) -> Option<ItemNumber> {
        let is_it = |it: &&ClassMistake| it.rules.contains(&rule) && it.pupils.contains(&pupil);
        self.mistakes.iter().filter(is_it).map(|mistake| mistake.item).min()
    }

    /// How many pupils got this rule wrong.
    pub(crate) fn breakers(&self, rule: Rule) -> usize {
        self.breakers.get(&rule).copied().unwrap_or(0)
    }
}

fn is_scored(item: &AssignedItem) -> bool {
    item.exercise.task.traits().style != Style::Reading
}

fn first_tries(pupils: &[Pupil], item: ItemNumber) -> Fraction {
    let tallies = pupils.iter().filter_map(|pupil| pupil.tally(item));
    tallies
        .filter(ItemTally::was_tried)
        .map(|tally| tally.outcome == ItemOutcome::FirstTry)
        .collect()
}

/// For each rule that anyone met, how many pupils got it wrong.
fn breakers(pupils: &[Pupil]) -> BTreeMap<Rule, usize> {
    let mut breakers = BTreeMap::new();
    for (&rule, tally) in pupils.iter().flat_map(|pupil| &*pupil.graded.rules) {
        *breakers.entry(rule).or_default() += usize::from(tally.wrong > 0);
    }
    breakers
}

/// What to call each pupil. `names` are theirs, folded and sorted.
fn labels<'a>(
    mut hand_ins: impl Iterator<Item = &'a HandIn>,
    names: &[Folded],
    notices: &mut Vec<Notice>,
) -> Vec<String> {
    let mut labels = Vec::new();
    for namesakes in names.chunk_by(|one, other| one.letters == other.letters) {
        let label = |HandIn { name, pupil, .. }: &HandIn| match namesakes {
            [_] => name.to_string(),
            _ => format!("{name} #{}", pupil.tag()),
        };
        let group: Vec<String> = hand_ins.by_ref().take(namesakes.len()).map(label).collect();
        notices.extend((group.len() > 1).then(|| Notice::SameName(group.clone())));
        labels.extend(group);
    }
    labels
}
