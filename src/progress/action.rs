//! One thing that a learner did. Stars, review, a hand-in and a report are all views of these.

use core::time::Duration;
use std::fmt;
use std::str::FromStr;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

use super::{Event, Place};

/// What happened, where and when. In a hand-in the place is only the number of an item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Action<P = Place> {
    pub stamp: Stamp,
    /// What the clock said. The stamp only orders actions: one from the future raises all later ones.
    pub clock: Time,
    pub place: P,
    pub event: Event,
}

/// Stamps are unique, and sort in the order that things happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stamp {
    pub at: Time,
    pub id: ActionId,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize,
)]
pub(crate) struct ActionId {
    pub writer: Writer,
    /// How many actions this writer made before.
    pub serial: u64,
}

impl fmt::Display for ActionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}-{}", self.writer.0, self.serial)
    }
}

impl FromStr for ActionId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (writer, serial) = text.split_once('-').unwrap_or_default();
        Ok(Self { writer: Writer(u64::from_str_radix(writer, 16)?), serial: serial.parse()? })
    }
}

/// One opening of a profile in one window. It is drawn at random, so writers need not confer.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    BorshSerialize,
    BorshDeserialize,
    Serialize,
    Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Writer(pub u64);

impl From<Writer> for String {
    fn from(writer: Writer) -> Self {
        format!("{:016x}", writer.0)
    }
}

impl TryFrom<String> for Writer {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl Writer {
    /// The writer of the actions of a hand-in that have no `id`.
    pub(crate) const UNKNOWN: Self = Self(0);
}

/// Milliseconds since the start of 1970, UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Time(pub u64);

impl Time {
    pub(crate) fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

/// For each of the actions at one exercise, the index of the one that it goes on from. None, for
/// one that starts from the first position.
///
/// An attempt is a writer's opening of the exercise, and all that the writer then does there. So
/// two windows that work at once are told apart, and each can be replayed.
pub(crate) fn predecessors<P>(actions: &[&Action<P>]) -> Vec<Option<usize>> {
    let predecessor = |(index, action): (usize, &&Action<P>)| {
        let (mut earlier, writer) = (actions[..index].iter(), action.stamp.id.writer);
        match action.event {
            Event::Opened { from: Some(from) } => earlier.rposition(|it| it.stamp.id == from),
            Event::Opened { from: None } | Event::Posed(..) if writer != Writer::UNKNOWN => None,
            _ => earlier.rposition(|it| it.stamp.id.writer == writer),
        }
    };
    actions.iter().enumerate().map(predecessor).collect()
}

/// The last of the actions at one exercise, and all that led to it, in order.
pub(crate) fn latest_attempt<'a, P>(actions: &[&'a Action<P>]) -> Vec<&'a Action<P>> {
    let predecessors = predecessors(actions);
    let backwards = std::iter::successors(actions.len().checked_sub(1), |&it| predecessors[it]);
    let mut attempt: Vec<_> = backwards.map(|index| actions[index]).collect();
    attempt.reverse();
    attempt
}
