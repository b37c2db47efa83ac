//! Editing an assignment that is out, so that work on its unchanged exercises stands.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::identity::Fingerprint;
use super::{Assignment, AssignmentSpec};
use crate::classroom::{DocumentError, HandIn, ItemOutcome, Work};
use crate::explain::{Text, say};
use crate::progress::{AssignmentId, ItemKey};

/// Ten times the largest assignment.
const MAX_KEYS: usize = 20_000;

/// What an assignment remembers of its earlier versions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Lineage {
    pub id: AssignmentId,
    /// How often it has been edited.
    pub revision: u32,
    /// Every exercise that it has ever had. An [`ItemKey`] is a place in this list, from 1.
    pub exercises: Vec<Fingerprint>,
}

impl Lineage {
    pub(super) fn new(id: AssignmentId) -> Self {
        Self { id, revision: 0, exercises: Vec::new() }
    }

    /// The key of each of these exercises. One that is new gets the next.
    pub(super) fn keys(
        &mut self,
        exercises: impl Iterator<Item = Fingerprint>,
    ) -> Result<Vec<ItemKey>, DocumentError> {
        let mut unused: HashMap<Fingerprint, VecDeque<usize>> = HashMap::new();
        for (index, &known) in self.exercises.iter().enumerate() {
            unused.entry(known).or_default().push_back(index);
        }
        let mut keys = Vec::new();
        for exercise in exercises {
            let index =
                unused.get_mut(&exercise).and_then(VecDeque::pop_front).unwrap_or_else(|| {
                    self.exercises.push(exercise);
                    self.exercises.len() - 1
                });
            if self.exercises.len() > MAX_KEYS {
                return Err(DocumentError::Invalid(say!("fault-edits", most = MAX_KEYS)));
            }
            keys.push(ItemKey(index as u16 + 1));
        }
        Ok(keys)
    }
}

/// The work that an edit would take out of the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct VoidedWork {
    pub pupils: usize,
    pub exercises: usize,
}

impl VoidedWork {
    pub(crate) fn text(self) -> Text {
        say!("voided-work", pupils = self.pupils, exercises = self.exercises)
    }
}

impl Assignment {
    /// With an identity of its own, so that it is not taken for another of the same content.
    pub(crate) fn with_id(spec: AssignmentSpec, id: AssignmentId) -> Result<Self, DocumentError> {
        Self::read(spec, Lineage::new(id))
    }

    /// The same assignment with another content.
    pub(crate) fn revised(&self, spec: AssignmentSpec) -> Result<Self, DocumentError> {
        let revision = self.lineage.revision.saturating_add(u32::from(spec != self.spec));
        Self::read(spec, Lineage { revision, ..self.lineage.clone() })
    }

    /// `edit` as it is if it was made from this version, and otherwise its content as the next one.
    pub(crate) fn revised_to(&self, edit: &Self) -> Result<Self, DocumentError> {
        let follows = edit.id() == self.id()
            && edit.revision() > self.revision()
            && edit.lineage.exercises.starts_with(&self.lineage.exercises);
        if follows { Ok(edit.clone()) } else { self.revised(edit.spec.clone()) }
    }

    pub(crate) fn revision(&self) -> u32 {
        self.lineage.revision
    }

    /// Of two copies of one revision, the one with the later due date is the one that was extended.
    pub(crate) fn is_newer_than(&self, other: &Self) -> bool {
        (self.revision(), self.spec.due) > (other.revision(), other.spec.due)
    }

    /// Whether its identity is only a hash, which any edit of its file changes.
    pub(crate) fn is_known_by_content(&self) -> bool {
        self.revision() == 0
            && self.has_keys_in_order()
            && self.id() == AssignmentId::of(&self.spec)
    }

    pub(super) fn has_keys_in_order(&self) -> bool {
        self.lineage.exercises.len() == self.items.len()
            && self.items.iter().all(|item| item.key.0 == item.number.0)
    }

    /// Whether work under this key may be on an earlier version.
    pub(crate) fn was_edited_since(&self, key: ItemKey) -> bool {
        (self.revision() > 0 || !self.has_keys_in_order())
            && (1..=self.lineage.exercises.len()).contains(&key.0.into())
    }

    pub(crate) fn shares_an_exercise_with(&self, other: &Self) -> bool {
        other.lineage.exercises.iter().any(|it| self.lineage.exercises.contains(it))
    }

    /// None, if every mark of these hand-ins would stand under `edit`.
    pub(crate) fn work_voided_by<'a>(
        self: &Arc<Self>,
        edit: &Arc<Self>,
        hand_ins: impl IntoIterator<Item = &'a HandIn>,
    ) -> Option<VoidedWork> {
        let (mut pupils, mut exercises) = (0, Vec::new());
        for hand_in in hand_ins {
            let [before, after] = [self, edit].map(|it| Work::new(Arc::clone(it), hand_in.clone()));
            let count = exercises.len();
            for &(number, tally) in before.tallies() {
                let index = after.index_of(self.items[number.index()].key);
                let stands = match (tally.outcome, index.map(|it| after.tallies()[it].1.outcome)) {
                    (ItemOutcome::NotTried | ItemOutcome::Read, _)
                    | (ItemOutcome::Failed, Some(_)) => true,
                    (before, after) => after == Some(before),
                };
                exercises.extend((!stands).then_some(number));
            }
            pupils += usize::from(exercises.len() > count);
        }
        exercises.sort_unstable();
        exercises.dedup();
        (pupils > 0).then_some(VoidedWork { pupils, exercises: exercises.len() })
    }
}
