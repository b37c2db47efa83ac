//! One thing that a learner did.

use serde::{Deserialize, Serialize};

use crate::exercise::Id;
use crate::rules::Reason;

/// What happened, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) place: Place,
    pub(crate) event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Step(StepRef),
    ComputerGame,
    TwoPlayerGame,
}

/// A step of a lesson, by name and not by position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StepRef {
    pub(crate) lesson: Id,
    pub(crate) step: Id,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The step was shown, which starts a fresh try for stars.
    Opened,
    /// A move broke a rule.
    Refused { tried: String, reason: Reason },
    /// An answer was legal, but wrong.
    Missed { answer: String },
    /// A hint was shown.
    Hinted,
    /// The step, which tests `rules`, was finished.
    Solved { answer: String, rules: Vec<Reason>, over_par: bool },
}

/// The identity of an entry. Stamps sort in the order that things happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stamp {
    pub(crate) at: Time,
    pub(crate) writer: Writer,
    /// How many entries this writer made before.
    pub(crate) serial: u64,
}

/// Milliseconds since the start of 1970, UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Time(pub(crate) u64);

/// One opening of a profile in one window. It is drawn at random, so writers need not confer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Writer(pub(crate) u64);
