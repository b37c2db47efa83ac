//! What a teacher sets: lessons and puzzles, carried whole, and the terms on which they are done.

mod file;
mod form;
mod identity;
mod revision;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use file::read_due;
pub(crate) use form::AssignmentForm;
use jiff::civil::Date;
pub(crate) use revision::VoidedWork;

use self::identity::Fingerprint;
use self::revision::Lineage;
use super::fault::MAX_BYTES;
use super::{DocumentError, names};
use crate::content::{Draft, SetDraft, Unsound};
use crate::exercise::{Exercise, Prover};
use crate::explain::Locale;
use crate::explain::{Text, say};
use crate::progress::{AssignmentId, ItemKey, ItemNumber, LearnerId};

/// An assignment as the teacher fills it in.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct AssignmentSpec {
    pub title: String,
    /// Plain text for the pupils.
    pub note: String,
    /// The last day on which work is on time.
    pub due: Option<Date>,
    pub rules: AssignmentRules,
    /// How many of all the puzzles each pupil gets, if not all. Lessons are always given whole.
    pub deal: Option<usize>,
    /// Lessons and sets, in order.
    pub parts: Vec<SetDraft>,
}

impl AssignmentSpec {
    pub(crate) const LONGEST_TITLE: usize = 200;
    pub(crate) const LONGEST_NOTE: usize = 2_000;
    pub(crate) const MAX_ITEMS: usize = 2_000;

    pub(crate) fn of_part(part: SetDraft) -> Self {
        Self {
            title: Self::title_from(&part, Locale::English),
            parts: vec![part],
            ..Self::default()
        }
    }

    /// A title that a built-in lesson has lent in English is translated with it.
    pub(crate) fn heading(&self) -> Text {
        let lender = self.parts.iter().find(|part| part.title == self.title);
        lender.map_or_else(|| self.title.as_str().into(), SetDraft::heading)
    }

    /// The title that a lesson or set lends to an assignment. Its own may be blank, or too long.
    pub(crate) fn title_from(part: &SetDraft, locale: Locale) -> String {
        let title = locale.render(&part.heading());
        let words = title.split(|c: char| c.is_whitespace() || c.is_control());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let title = if words.is_empty() { part.id.to_string() } else { words.join(" ") };
        title.chars().take(Self::LONGEST_TITLE).collect()
    }

    /// How many puzzles there are to deal from.
    pub(crate) fn pool(&self) -> usize {
        self.parts.iter().map(|part| part.puzzles.len()).sum()
    }

    fn objection(&self) -> Option<Text> {
        let (title, pool) = (self.title.trim().chars().count(), self.pool());
        let items = pool + self.parts.iter().map(|part| part.steps.len()).sum::<usize>();
        let is_bad = |part: &&SetDraft| part.steps.is_empty() == part.puzzles.is_empty();
        Some(
            if !(1..=Self::LONGEST_TITLE).contains(&title) || self.title.contains(char::is_control)
            {
                say!("fault-title", most = Self::LONGEST_TITLE)
            } else if self.note.chars().count() > Self::LONGEST_NOTE {
                say!("fault-note", most = Self::LONGEST_NOTE)
            } else if let Some(part) = self.parts.iter().find(is_bad) {
                say!("fault-part", part = part.id.as_str())
            } else if !(1..=Self::MAX_ITEMS).contains(&items) {
                say!("fault-items", most = Self::MAX_ITEMS, count = items)
            } else {
                let deal = self.deal.filter(|deal| !(1..=pool).contains(deal))?;
                say!("fault-deal", deal = deal, pool = pool)
            },
        )
    }
}

/// What pupils are allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AssignmentRules {
    /// Hints, and "show solution".
    pub hints: bool,
    /// Going on after a wrong answer. An illegal move is no answer: it can always be taken back.
    pub retries: bool,
}

impl Default for AssignmentRules {
    fn default() -> Self {
        Self { hints: true, retries: true }
    }
}

/// One step of a lesson, or one puzzle.
#[derive(Clone, Debug)]
pub(crate) struct AssignedItem {
    pub number: ItemNumber,
    pub key: ItemKey,
    /// The index of its lesson or set in [`AssignmentSpec::parts`].
    pub part: usize,
    pub is_puzzle: bool,
    pub draft: Draft,
    pub exercise: Arc<Exercise>,
}

/// A plan whose exercises have all been read.
#[derive(Clone, Debug)]
pub(crate) struct Assignment {
    lineage: Lineage,
    spec: AssignmentSpec,
    items: Vec<AssignedItem>,
    numbers: BTreeMap<ItemKey, ItemNumber>,
}

impl PartialEq for Assignment {
    fn eq(&self, other: &Self) -> bool {
        self.lineage == other.lineage && self.spec == other.spec
    }
}

/// With this, two `Arc`s of one assignment are known to be equal without a look inside.
impl Eq for Assignment {}

impl Assignment {
    /// Reads the exercises without proving them.
    pub(crate) fn new(spec: AssignmentSpec) -> Result<Self, DocumentError> {
        let lineage = Lineage::new(AssignmentId::of(&spec));
        Self::read(spec, lineage)
    }

    fn read(spec: AssignmentSpec, mut lineage: Lineage) -> Result<Self, DocumentError> {
        if let Some(objection) = spec.objection() {
            return Err(DocumentError::Invalid(objection));
        }
        let drafts = spec.parts.iter().enumerate().flat_map(|(part, set)| {
            set.steps.iter().chain(&set.puzzles).map(move |draft| (part, set, draft))
        });
        let keys = lineage.keys(drafts.clone().map(|(.., draft)| Fingerprint::of(draft)))?;
        let read = |((part, set, draft), number): ((usize, &SetDraft, &Draft), u16)| {
            let number = ItemNumber(number);
            let exercise = draft.exercise().map_err(|Unsound(why)| blame(number, draft, why))?;
            Ok(AssignedItem {
                number,
                key: keys[number.index()],
                part,
                is_puzzle: set.steps.is_empty(),
                draft: draft.clone(),
                exercise,
            })
        };
        let items: Vec<_> = drafts.zip(1..).map(read).collect::<Result<_, DocumentError>>()?;
        let numbers = items.iter().map(|item| (item.key, item.number)).collect();
        let assignment = Self { lineage, spec, items, numbers };
        let json = assignment.to_json();
        if json.len() > MAX_BYTES {
            return Err(DocumentError::TooLarge);
        }
        // Nothing is handed out that a pupil could not open.
        file::unless_too_large(&json).and(file::unless_too_large(&assignment.to_toml()))?;
        Ok(assignment)
    }

    /// Proves every exercise, which may take seconds, and gives the faults.
    pub(crate) fn faults(&self) -> Vec<DocumentError> {
        let mut prover = Prover::default();
        let fault = |item: &AssignedItem| {
            prover
                .fault(&item.exercise)
                .map(|it| blame(item.number, &item.draft, it.message.into()))
        };
        self.items.iter().filter_map(fault).collect()
    }

    pub(crate) fn id(&self) -> AssignmentId {
        self.lineage.id
    }

    pub(crate) fn spec(&self) -> &AssignmentSpec {
        &self.spec
    }

    /// Every exercise, whoever it is dealt to.
    pub(crate) fn items(&self) -> &[AssignedItem] {
        &self.items
    }

    pub(crate) fn item(&self, number: ItemNumber) -> Option<&AssignedItem> {
        self.items.get(number.index())
    }

    /// None, for an exercise that has been edited away.
    pub(crate) fn item_by_key(&self, key: ItemKey) -> Option<&AssignedItem> {
        self.item(*self.numbers.get(&key)?)
    }

    /// What this pupil is to do, in the assignment's order.
    pub(crate) fn dealt(&self, pupil: LearnerId) -> Vec<ItemNumber> {
        let (mut pool, steps): (Vec<_>, Vec<_>) = self.items.iter().partition(|it| it.is_puzzle);
        if let Some(deal) = self.spec.deal {
            pool.sort_by_cached_key(|item| self.id().lot(pupil, item.key));
            pool.truncate(deal);
        }
        let mut dealt: Vec<_> = steps.into_iter().chain(pool).map(|item| item.number).collect();
        dealt.sort_unstable();
        dealt
    }

    /// A name to suggest for the file, which is safe whatever the title.
    pub(crate) fn file_name(&self) -> String {
        self.file_name_ending("assignment.toml")
    }

    /// The same for a file that goes with it: `ending` is such as `report.html`.
    pub(crate) fn file_name_ending(&self, ending: &str) -> String {
        names::file_name(&[&self.spec.title], ending)
    }
}

fn blame(number: ItemNumber, draft: &Draft, why: Text) -> DocumentError {
    let id = draft.get("id").and_then(toml::Value::as_str).unwrap_or_default();
    DocumentError::Invalid(say!("fault-item", number = number.to_string(), id = id, why = why))
}
