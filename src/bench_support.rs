//! A way in for the benchmarks. This is not part of the API, and may change in any release.

use std::path::Path;

use crate::rules::{Game, Move, Reason};
use crate::search::{self, Level, Seed};
use crate::store::Store;

/// Opens every profile in a folder, and counts the refusals that their progress holds.
pub fn count_refusals(folder: &Path) -> usize {
    let store = Store::open(folder);
    let refusals = |name| {
        let profile = store.open_profile(name);
        Reason::ALL.iter().map(|&rule| profile.progress().rule(rule).broken).sum::<usize>()
    };
    store.profiles().iter().map(refusals).sum()
}

/// The computer's move at its highest level.
pub fn strongest_reply(game: &Game) -> Option<Move> {
    search::reply(game, Level::Strong, Seed(1))
}
