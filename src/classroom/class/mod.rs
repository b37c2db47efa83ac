//! A class for a whole term: its list, what it was given, and all its work.
//!
//! A [`Class`] is one moment of it, and is cheap to copy. `store::ClassFolder` keeps it in files.

mod advice;
mod files;
mod folder_edits;
mod given;
mod html;
mod mark_book;
mod members;
mod password;
#[cfg(teacher)]
mod printouts;
mod roster;
mod term;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

pub(crate) use advice::{NextStep, PupilOutlook};
pub(crate) use files::ClassBackup;
pub(crate) use folder_edits::AssignmentInFile;
pub(crate) use given::{AssignmentState, Audience, Given, SourceFile};
use jiff::tz::TimeZone;
pub(crate) use members::{Member, Membership, NameQuestion};
pub(crate) use password::PicturePassword;
pub(crate) use roster::{Label, ListedPupil, Roster};
pub(crate) use term::{AssignmentResults, Term, TermPupil};

use super::report::{Gradebook, Notice};
use super::{Assignment, ClassReport, Document, HandIn, Submissions, VoidedWork};
use crate::explain::{Text, say};
use crate::notation::excerpt;
use crate::progress::{AssignmentId, LearnerId, ProfileName, WorkId, Writer};

type HandIns = BTreeMap<LearnerId, Arc<HandIn>>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Class {
    roster: Arc<Roster>,
    /// The oldest comes first.
    given: Arc<Vec<Given>>,
    work: BTreeMap<AssignmentId, Arc<HandIns>>,
    /// What is wrong with the files that could not be read.
    pub notices: Arc<Vec<Notice>>,
    /// Worked out when it is first asked for, and shared until a name or an id changes.
    membership: Arc<OnceLock<Membership>>,
}

/// Hand-ins whose assignment the class does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UnmarkedWork {
    pub assignment: AssignmentId,
    pub title: String,
    pub count: usize,
}

impl UnmarkedWork {
    pub(crate) fn text(&self) -> Text {
        say!("intake-lacking", title = excerpt(&self.title), count = self.count)
    }
}

impl Class {
    pub(crate) fn roster(&self) -> &Roster {
        &self.roster
    }

    pub(crate) fn set_roster(&mut self, roster: Roster) {
        (self.roster, self.membership) = (Arc::new(roster), Arc::default());
    }

    pub(crate) fn all_given(&self) -> &[Given] {
        &self.given
    }

    pub(crate) fn given(&self, id: AssignmentId) -> Option<&Given> {
        self.given.iter().find(|given| given.id() == id)
    }

    pub(crate) fn set_given(&mut self, mut given: Vec<Given>) {
        given.sort_by(|one, other| folder_edits::order(one).cmp(&folder_edits::order(other)));
        self.given = Arc::new(given);
    }

    /// What a pupil is offered.
    pub(crate) fn open_to<'a>(
        &'a self,
        member: &'a Member,
    ) -> impl DoubleEndedIterator<Item = &'a Given> {
        self.given
            .iter()
            .filter(|it| it.state() == AssignmentState::Open && it.audience.includes(member))
    }

    pub(crate) fn hand_in(&self, id: WorkId) -> Option<&Arc<HandIn>> {
        self.work.get(&id.assignment)?.get(&id.pupil)
    }

    pub(crate) fn hand_ins(&self) -> impl Iterator<Item = &HandIn> {
        self.work.values().flat_map(|all| all.values()).map(Arc::as_ref)
    }

    pub(crate) fn hand_ins_for(&self, id: AssignmentId) -> impl Iterator<Item = &HandIn> {
        self.work.get(&id).into_iter().flat_map(|all| all.values()).map(Arc::as_ref)
    }

    /// The name that this id gave on its hand-ins.
    pub(crate) fn name_on_work(&self, id: LearnerId) -> Option<&ProfileName> {
        self.work.values().find_map(|all| Some(&all.get(&id)?.name))
    }

    /// None takes it away.
    pub(crate) fn set_hand_in(&mut self, id: WorkId, hand_in: Option<Arc<HandIn>>) {
        let name = hand_in.as_ref().map(|it| it.name.clone());
        let all = Arc::make_mut(self.work.entry(id.assignment).or_default());
        let before = match hand_in {
            Some(hand_in) => all.insert(id.pupil, hand_in),
            None => all.remove(&id.pupil),
        };
        if before.as_ref().map(|it| &it.name) != name.as_ref() {
            self.membership = Arc::default();
        }
    }

    pub(crate) fn membership(&self) -> &Membership {
        self.membership.get_or_init(|| Membership::of(&self.roster, self.hand_ins()))
    }

    /// All that a child did at an assignment, under whatever ids.
    pub(crate) fn work_of(&self, member: &Member, assignment: &Assignment) -> Option<Arc<HandIn>> {
        let all = self.work.get(&assignment.id())?;
        let copies: Vec<_> = member.ids.iter().filter_map(|id| all.get(id)).collect();
        // Each id is dealt its own puzzles. The hand that counts is the one that most was done in.
        let &fullest = copies.iter().rev().max_by_key(|it| it.action_count())?;
        if copies.len() == 1 {
            return Some(Arc::clone(fullest));
        }
        let (mut whole, hand) = (HandIn::clone(fullest), assignment.dealt(fullest.pupil));
        let mut actions: Vec<_> = copies.iter().flat_map(|it| it.actions.iter().cloned()).collect();
        actions.retain(|action| {
            assignment.item_by_key(action.place).is_some_and(|it| hand.contains(&it.number))
        });
        whole.add(actions);
        Some(Arc::new(whole))
    }

    /// Who wrote the work that was once taken for this member's, and is not.
    pub(crate) fn writers_parted_from(&self, member: &Member) -> BTreeSet<Writer> {
        let Some(entry) = self.roster().entry(member.id).filter(|it| !it.not.is_empty()) else {
            return BTreeSet::new();
        };
        let writers_of =
            |id| self.work.values().filter_map(move |all| all.get(id)).flat_map(|it| it.writers());
        let own: BTreeSet<_> = member.ids.iter().flat_map(writers_of).collect();
        let parted = entry.not.iter().flat_map(writers_of);
        parted.filter(|it| !own.contains(it) && *it != Writer::UNKNOWN).collect()
    }

    /// For an edit of one of its assignments.
    pub(crate) fn work_voided_by(&self, edit: &Arc<Assignment>) -> Option<VoidedWork> {
        let before = &self.given(edit.id())?.assignment;
        let work: Vec<_> =
            self.membership().members.iter().filter_map(|it| self.work_of(it, before)).collect();
        before.work_voided_by(edit, work.iter().map(Arc::as_ref))
    }

    pub(crate) fn unmarked_work(&self) -> Vec<UnmarkedWork> {
        let unmarked = |(&assignment, all): (&AssignmentId, &Arc<HandIns>)| {
            let title = all.values().next()?.title.clone();
            self.given(assignment).is_none().then_some(UnmarkedWork {
                assignment,
                title,
                count: all.len(),
            })
        };
        self.work.iter().filter_map(unmarked).collect()
    }

    /// Its assignments and its work, as they would be if they had only been collected.
    pub(crate) fn submissions(&self) -> Submissions {
        let mut all = Submissions::default();
        let assignments =
            self.given.iter().map(|it| Document::Assignment(Arc::clone(&it.assignment)));
        assignments
            .chain(self.hand_ins().cloned().map(Document::HandIn))
            .for_each(|it| all.add(String::new(), it));
        self.notices.iter().for_each(|notice| all.note(notice.clone()));
        all
    }

    /// Marks whatever `gradebook` lacks, which may search.
    pub(crate) fn report(
        &self,
        given: &Given,
        gradebook: &mut Gradebook,
        zone: &TimeZone,
    ) -> ClassReport {
        let (membership, mut work, mut missing, mut unlisted) =
            (self.membership(), Vec::new(), Vec::new(), Vec::new());
        for member in &membership.members {
            match self.work_of(member, &given.assignment) {
                Some(hand_in) => {
                    unlisted.extend(membership.questions.iter().find(|it| it.ids == member.ids));
                    work.push((member.label.clone(), hand_in));
                }
                None if member.is_listed && given.audience.includes(member) => {
                    missing.push(member.label.clone())
                }
                None => {}
            }
        }
        let mut report = ClassReport::of(Arc::clone(&given.assignment), work, gradebook, zone);
        report.notices.extend(unlisted.into_iter().map(|question| self.not_listed(question)));
        report.notices.extend(self.notices.iter().cloned());
        report.missing = missing;
        report
    }

    fn not_listed(&self, question: &NameQuestion) -> Notice {
        let label = |id: &LearnerId| Some(self.membership().member(*id)?.label.clone());
        let pupil = label(&question.ids[0]).unwrap_or_default();
        Notice::NotListed {
            pupil,
            candidates: question.candidates.iter().filter_map(label).collect(),
        }
    }
}
