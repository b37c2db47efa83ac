//! Looking ahead: exchanges, mates, dead positions and the computer's moves.

pub(crate) mod assess;
pub(crate) mod dead;
pub(crate) mod difficulty;
pub(crate) mod endgame;
pub(crate) mod exchange;
pub(crate) mod mate;
mod minigame;
pub(crate) mod mistake;
pub(crate) mod motif;
mod opponent;
mod pawns;
mod rating;
#[cfg(test)]
mod sparring;
pub(crate) mod threat;
mod tree;
pub(crate) mod work;

pub(crate) use minigame::{MiniGame, MiniOutcome};
pub(crate) use opponent::{Level, Seed, accepts_draw, best_move, reply};
pub(crate) use rating::Rating;
pub(crate) use tree::Score;
