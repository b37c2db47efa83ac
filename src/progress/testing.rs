//! Short ways to write entries in tests.

use super::{Event, Place, StepRef};
use crate::rules::Reason;

/// A step of the lesson "rook".
pub(crate) fn step_ref(name: &str) -> StepRef {
    StepRef { lesson: "rook".into(), step: name.into() }
}

pub(crate) fn step(name: &str) -> Place {
    Place::Step(step_ref(name))
}

pub(crate) fn missed() -> Event {
    Event::Missed { answer: "Ra2".into() }
}

pub(crate) fn refused(reason: Reason) -> Event {
    Event::Refused { tried: "Rb2".into(), reason }
}

pub(crate) fn solved() -> Event {
    Event::Solved { answer: "♖a8".into(), rules: Vec::new(), over_par: false }
}

pub(crate) fn solved_testing(rule: Reason) -> Event {
    Event::Solved { answer: "Ra8".into(), rules: vec![rule], over_par: false }
}
