//! The ideas that chess players have names for: mating patterns, forks and hanging pieces.

mod net;
mod pattern;
mod tactic;
#[cfg(test)]
mod tests;

pub(crate) use pattern::{MatePattern, mate_patterns};
pub(crate) use tactic::{Tactic, tactics};
