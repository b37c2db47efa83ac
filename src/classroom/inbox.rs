//! What a teacher has brought to one report so far: hand-ins, and perhaps a class list.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::tz::TimeZone;

use super::{Assignment, AssignmentId, ClassList, ClassReport, Document, HandIn, Pile, PupilId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Inbox {
    pub pile: Pile,
    pub class: Option<ClassList>,
    /// The assignment to report on. Until one is chosen, it is the one with most hand-ins.
    pub chosen: Option<AssignmentId>,
    /// The hand-ins that were pasted, and are in no file yet.
    unsaved: BTreeSet<(AssignmentId, PupilId)>,
}

/// The hand-ins for one assignment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Batch {
    pub assignment: AssignmentId,
    pub title: String,
    pub count: usize,
}

/// How far an inbox goes towards a report.
#[derive(Clone, Debug, Default)]
pub(crate) enum Standing {
    #[default]
    Empty,
    /// These hand-ins cannot be marked until their assignment is found.
    Lacking(Batch),
    Marked(Arc<ClassReport>),
}

impl Inbox {
    pub(crate) fn add_pasted(&mut self, pile: Pile) {
        let is_new = |&it: &&HandIn| !self.pile.holds(it);
        self.unsaved.extend(pile.hand_ins().filter(is_new).map(|it| (it.assignment, it.pupil)));
        self.pile.absorb(pile);
    }

    pub(crate) fn unsaved(&self) -> impl ExactSizeIterator<Item = &HandIn> {
        self.unsaved.iter().map(|key| &self.pile.papers[key].hand_in)
    }

    pub(crate) fn mark_saved(&mut self) {
        self.unsaved.clear();
    }

    /// The largest comes first.
    pub(crate) fn batches(&self) -> Vec<Batch> {
        let hand_ins: Vec<&HandIn> = self.pile.hand_ins().collect();
        let batch = |all: &[&HandIn]| Batch {
            assignment: all[0].assignment,
            title: all[0].title.clone(),
            count: all.len(),
        };
        let groups = hand_ins.chunk_by(|one, other| one.assignment == other.assignment);
        let mut batches: Vec<Batch> = groups.map(batch).collect();
        batches.sort_by_key(|batch| Reverse(batch.count));
        batches
    }

    /// The batch to report on.
    pub(crate) fn wanted(&self) -> Option<Batch> {
        self.batches().into_iter().min_by_key(|batch| Some(batch.assignment) != self.chosen)
    }

    /// Marks the wanted batch, which may search. `kept` looks for its assignment elsewhere.
    pub(crate) fn mark(
        &mut self,
        kept: impl FnOnce(AssignmentId) -> Option<Arc<Assignment>>,
        zone: &TimeZone,
    ) -> Standing {
        let Some(batch) = self.wanted() else { return Standing::Empty };
        if let Some(assignment) = kept(batch.assignment) {
            self.pile.add(String::new(), Document::Assignment(assignment));
        }
        let found = self.pile.assignments().iter().find(|it| it.id() == batch.assignment);
        found.cloned().map_or(Standing::Lacking(batch), |assignment| {
            let report = ClassReport::new(assignment, &self.pile, self.class.as_ref(), zone);
            Standing::Marked(Arc::new(report))
        })
    }
}
