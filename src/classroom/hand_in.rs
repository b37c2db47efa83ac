//! Everything that one pupil did in one assignment. It only grows, so two copies merge by union.

use std::str::FromStr;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::code::{self, CodeKind};
use super::fault::{DocumentError, FORMAT, MAX_BYTES};
use super::{Assignment, AssignmentSpec, names};
use crate::explain::say;
use crate::notation::excerpt;
use crate::progress::{
    Action, AssignedRef, AssignmentId, ItemKey, LearnerId, LogLine, Place, ProfileName, Time,
    WorkId, Writer,
};

/// Fifty for each exercise of the largest assignment.
const MAX_ACTIONS: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HandIn {
    pub assignment: AssignmentId,
    /// The assignment's title, by which to name it where it is not at hand.
    pub title: String,
    pub pupil: LearnerId,
    pub name: ProfileName,
    /// In the order of their stamps, and each once.
    pub(super) actions: Vec<Action<ItemKey>>,
}

#[derive(Deserialize)]
struct HandInFile {
    format: u32,
    assignment: String,
    title: String,
    pupil: String,
    name: ProfileName,
    actions: Vec<Action<ItemKey>>,
}

impl HandIn {
    pub(super) fn new(assignment: &Assignment, pupil: LearnerId, name: ProfileName) -> Self {
        let title = assignment.spec().title.clone();
        Self { assignment: assignment.id(), title, pupil, name, actions: Vec::new() }
    }

    pub(crate) fn from_json(text: &str) -> Result<Self, DocumentError> {
        if text.len() > MAX_BYTES {
            return Err(DocumentError::TooLarge);
        }
        let HandInFile { format, assignment, title, pupil, name, actions } =
            serde_json::from_str(text).map_err(|error| diagnose(text, &error))?;
        DocumentError::unless_known(format, FORMAT)?;
        if actions.len() > MAX_ACTIONS {
            return Err(DocumentError::Invalid(say!("fault-actions", most = MAX_ACTIONS)));
        }
        let title = title.chars().take(AssignmentSpec::LONGEST_TITLE).collect();
        let (assignment, pupil) = (read_id(&assignment)?, read_id(&pupil)?);
        let mut hand_in = Self { assignment, title, pupil, name, actions: Vec::new() };
        hand_in.add(actions);
        Ok(hand_in)
    }

    /// The hand-in's file, with one action to a line.
    pub(crate) fn to_json(&self) -> String {
        let Self { assignment, pupil, .. } = self;
        let (title, name) = (Value::from(self.title.as_str()), Value::from(self.name.as_str()));
        let line = |action| serde_json::to_string(action).expect("an action is plain data");
        let actions = self.actions.iter().map(line).collect::<Vec<_>>().join(",\n");
        format!(
            "{{\"chess-tutor\":\"hand-in\",\"format\":{FORMAT},\"assignment\":\"{assignment}\",\
             \"title\":{title},\"pupil\":\"{pupil}\",\"name\":{name},\"actions\":[\n{actions}\n]}}\n"
        )
    }

    /// The same as one word, to paste into a message.
    pub(crate) fn to_code(&self) -> String {
        code::write(CodeKind::HandIn, &self.to_json())
    }

    /// A name to suggest for the file, which is safe whatever the pupil is called.
    pub(crate) fn file_name(&self) -> String {
        names::file_name(&[self.name.as_str(), &self.title, &self.pupil.tag()], "handin.json")
    }

    /// How many things the pupil has done.
    pub(crate) fn action_count(&self) -> usize {
        self.actions.len()
    }

    /// When the pupil last did anything.
    pub(crate) fn last_active(&self) -> Option<Time> {
        self.actions.last().map(|action| action.stamp.at)
    }

    /// When the pupil first did anything, by their clock.
    pub(crate) fn first_active(&self) -> Option<Time> {
        self.actions.first().map(|action| action.clock)
    }

    /// The same work under another of the pupil's ids.
    pub(crate) fn under(self, pupil: LearnerId) -> Self {
        Self { pupil, ..self }
    }

    /// Takes out what `other` has too, and counts that.
    pub(crate) fn remove_shared(&mut self, other: &Self) -> usize {
        let before = self.actions.len();
        self.actions.retain(|action| !other.has(action));
        before - self.actions.len()
    }

    fn has(&self, action: &Action<ItemKey>) -> bool {
        self.actions.binary_search_by_key(&action.stamp, |it| it.stamp).is_ok()
    }

    pub(crate) fn writers(&self) -> impl Iterator<Item = Writer> {
        self.actions.iter().map(|action| action.stamp.id.writer)
    }

    pub(crate) fn id(&self) -> WorkId {
        WorkId { assignment: self.assignment, pupil: self.pupil }
    }

    /// Whether it has all that `other` has.
    pub(crate) fn holds(&self, other: &Self) -> bool {
        other.actions.iter().rev().all(|action| self.has(action))
    }

    /// Its actions, for the pupil's own log to take over.
    pub(crate) fn to_log_lines(&self) -> Vec<LogLine> {
        let line = |Action { stamp, clock, place: item, event }| {
            let place =
                Place::Assigned(Arc::new(AssignedRef { work: self.id(), item, step: None }));
            LogLine::new(Action { stamp, clock, place, event })
        };
        self.actions.iter().cloned().map(line).collect()
    }

    /// Adds what another copy has and this one lacks, unless it is someone else's work.
    pub(crate) fn merge(&mut self, copy: Self) {
        if copy.id() == self.id() {
            self.add(copy.actions);
        }
    }

    pub(super) fn add(&mut self, actions: Vec<Action<ItemKey>>) {
        self.actions.extend(actions);
        self.actions.sort_by_key(|action| action.stamp);
        self.actions.dedup_by_key(|action| action.stamp);
        self.actions.shrink_to_fit();
    }
}

fn read_id<Id: FromStr>(text: &str) -> Result<Id, DocumentError> {
    text.parse().map_err(|_| DocumentError::Invalid(say!("fault-identity", text = excerpt(text))))
}

/// A later format need not look like this one, so its number counts for more than the error.
fn diagnose(text: &str, error: &serde_json::Error) -> DocumentError {
    #[derive(Deserialize)]
    struct HandInVersion {
        format: Option<u64>,
    }
    match serde_json::from_str::<HandInVersion>(text).map(|version| version.format) {
        Ok(Some(format)) if format > FORMAT.into() => {
            DocumentError::Newer(format.try_into().unwrap_or(u32::MAX))
        }
        Err(error) if error.is_eof() => DocumentError::CutOff,
        _ => DocumentError::invalid(error),
    }
}
