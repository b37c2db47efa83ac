//! Everything that the teacher has collected, sorted but not yet marked.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;

use super::report::Notice;
use super::{Assignment, Document, HandIn, documents_in};
use crate::progress::{AssignmentId, WorkId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Submissions {
    assignments: Vec<Arc<Assignment>>,
    pub(super) by_pupil: BTreeMap<WorkId, Submission>,
    /// What could not be read.
    notices: Vec<Notice>,
}

/// All the copies of one hand-in.
#[derive(Clone, Debug)]
pub(super) struct Submission {
    pub hand_in: HandIn,
    /// Where the first copy came from.
    pub source: String,
    pub copies: usize,
}

impl Submissions {
    /// Adds a file's text, or pasted codes. `source` names it in notices. False, if it holds
    /// nothing of ours, sound or damaged.
    pub(crate) fn add_text(&mut self, source: &str, text: &str) -> bool {
        let documents = documents_in(text);
        let holds_any = !documents.is_empty();
        for (line, document) in documents {
            let source = line.map_or_else(|| source.to_owned(), |line| format!("{source}:{line}"));
            match document {
                Ok(document) => self.add(source, document),
                Err(fault) => self.note(Notice::Unreadable { source, why: fault.text() }),
            }
        }
        holds_any
    }

    pub(crate) fn add(&mut self, source: String, document: Document) {
        match document {
            Document::Assignment(assignment) => {
                match self.assignments.iter_mut().find(|known| known.id() == assignment.id()) {
                    Some(known) if assignment.is_newer_than(known) => *known = assignment,
                    Some(_) => {}
                    None => self.assignments.push(assignment),
                }
            }
            Document::HandIn(hand_in) => match self.by_pupil.entry(hand_in.id()) {
                Entry::Vacant(place) => _ = place.insert(Submission { hand_in, source, copies: 1 }),
                Entry::Occupied(mut submission) => {
                    submission.get_mut().hand_in.merge(hand_in);
                    submission.get_mut().copies += 1;
                }
            },
        }
    }

    pub(crate) fn note(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    /// What could not be read. A report repeats these.
    pub(crate) fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub(crate) fn assignments(&self) -> &[Arc<Assignment>] {
        &self.assignments
    }

    pub(crate) fn hand_ins(&self) -> impl Iterator<Item = &HandIn> {
        self.by_pupil.values().map(|submission| &submission.hand_in)
    }

    pub(crate) fn retain_work_for(&mut self, assignment: AssignmentId) {
        self.by_pupil.retain(|work, _| work.assignment == assignment);
    }

    pub(crate) fn into_hand_ins(self) -> impl Iterator<Item = HandIn> {
        self.by_pupil.into_values().map(|submission| submission.hand_in)
    }

    /// Of the assignments here, the one that most hand-ins are for.
    /// None, if there are hand-ins and it is none of these.
    pub(crate) fn likeliest_assignment(&self) -> Option<Arc<Assignment>> {
        if self.by_pupil.is_empty() {
            return self.assignments.first().cloned();
        }
        let count = |it: &&Arc<Assignment>| {
            self.hand_ins().filter(|hand_in| hand_in.assignment == it.id()).count()
        };
        self.assignments.iter().max_by_key(count).filter(|best| count(best) > 0).cloned()
    }
}
