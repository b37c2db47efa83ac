//! A way in for the benchmarks. This is not part of the API, and may change in any release.

use std::path::Path;

use crate::rules::Reason;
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
