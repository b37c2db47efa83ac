//! What the teacher should know about the submissions, besides the scores.

use jiff::civil::Date;

use super::Pupil;
use crate::classroom::submissions::Submission;
use crate::explain::phrase::short_date;
use crate::explain::phrase::{all_of, any_of};
use crate::explain::{Text, display_by_text, say};
use crate::notation::excerpt;
use crate::progress::ItemNumber;

const MAX_ITEMS_NAMED: usize = 20;

/// Pupils are named by their labels. Each notice is written as one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// A file or a code that was left out.
    Unreadable {
        source: String,
        why: Text,
    },
    /// A hand-in that was left out.
    OtherAssignment {
        source: String,
        name: String,
        title: String,
        /// How many more are for that assignment.
        others: usize,
    },
    SameName(Vec<String>),
    NotListed {
        pupil: String,
        /// The names on the list that it could be short for.
        candidates: Vec<String>,
    },
    Merged {
        pupil: String,
        copies: usize,
    },
    Late {
        pupil: String,
        day: Date,
    },
    /// The hand-in was edited, or the rules have been mended since. The report's verdict counts.
    Doubtful {
        pupil: String,
        items: Vec<ItemNumber>,
    },
    /// Marking the hand-in used up its budget.
    CutShort {
        pupil: String,
    },
}

impl Notice {
    /// A folder with a term's work gets a line for each other assignment, and not for each hand-in.
    pub(super) fn of_strays<'a>(strays: &'a [&Submission]) -> impl Iterator<Item = Self> + use<'a> {
        let batches =
            strays.chunk_by(|one, other| one.hand_in.assignment == other.hand_in.assignment);
        batches.map(|batch| {
            let Submission { hand_in, source, .. } = batch[0];
            let (name, title) = (hand_in.name.to_string(), excerpt(&hand_in.title));
            Self::OtherAssignment { source: source.clone(), name, title, others: batch.len() - 1 }
        })
    }

    pub(super) fn about(Pupil { label, score, graded, .. }: &Pupil) -> impl Iterator<Item = Self> {
        let items = &graded.doubtful;
        let notices = [
            score
                .last_day
                .filter(|_| score.is_late)
                .map(|day| Self::Late { pupil: label.clone(), day }),
            (!items.is_empty())
                .then(|| Self::Doubtful { pupil: label.clone(), items: items.clone() }),
            graded.budget.is_spent().then(|| Self::CutShort { pupil: label.clone() }),
        ];
        notices.into_iter().flatten()
    }

    /// The fixed name used in JSON.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Unreadable { .. } => "unreadable",
            Self::OtherAssignment { .. } => "other-assignment",
            Self::SameName(_) => "same-name",
            Self::NotListed { .. } => "not-listed",
            Self::Merged { .. } => "merged",
            Self::Late { .. } => "late",
            Self::Doubtful { .. } => "doubtful",
            Self::CutShort { .. } => "cut-short",
        }
    }
}

impl Notice {
    pub(crate) fn text(&self) -> Text {
        match self.clone() {
            Self::Unreadable { source, why } => {
                say!("submission-unreadable", source = source, why = why)
            }
            Self::OtherAssignment { source, name, title, others } => {
                say!(
                    "submission-other-assignment",
                    source = source,
                    name = name,
                    title = title,
                    others = others
                )
            }
            Self::CutShort { pupil } => say!("submission-cut-short", pupil = pupil),
            Self::SameName(pupils) => say!("submission-same-name", pupils = all_of(pupils)),
            Self::NotListed { pupil, candidates } => {
                say!(
                    "submission-not-listed",
                    pupil = pupil,
                    count = candidates.len(),
                    names = any_of(candidates)
                )
            }
            Self::Merged { pupil, copies } => {
                say!("submission-merged", pupil = pupil, copies = copies)
            }
            Self::Late { pupil, day } => {
                say!("submission-late", pupil = pupil, day = short_date(day))
            }
            Self::Doubtful { pupil, items } => {
                let named = items.iter().take(MAX_ITEMS_NAMED).map(Text::verbatim);
                let items = all_of(
                    named.chain((items.len() > MAX_ITEMS_NAMED).then(|| say!("submission-others"))),
                );
                say!("submission-doubtful", pupil = pupil, items = items)
            }
        }
    }
}

display_by_text!(Notice);
