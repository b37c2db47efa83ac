//! A running count of the searching that this thread has done, for a limit that spans many searches.

use std::cell::Cell;

/// An amount of searching, in steps of the mate solver.
pub(crate) type SearchSteps = u64;

/// About how many of those it takes to look at a position in any other search.
pub(crate) const STEPS_A_POSITION: SearchSteps = 5;

thread_local! {
    static DONE: Cell<SearchSteps> = const { Cell::new(0) };
}

#[inline]
pub(crate) fn count(steps: SearchSteps) {
    DONE.set(DONE.get() + steps);
}

/// What `search` gives, and how much searching that took.
pub(crate) fn measured<T>(search: impl FnOnce() -> T) -> (T, SearchSteps) {
    let before = DONE.get();
    (search(), DONE.get() - before)
}
