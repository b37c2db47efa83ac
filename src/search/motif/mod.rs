//! The ideas that chess players have names for: mating patterns, and the tactics that win a piece.

mod lines;
mod net;
mod pattern;
mod tactic;
#[cfg(test)]
mod tests;

pub(crate) use lines::Lineup;
pub(crate) use pattern::{MatePattern, mate_patterns};
pub(crate) use tactic::{Tactic, tactics, tactics_with_boards};
