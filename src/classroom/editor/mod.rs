//! Building a set: its list of puzzles with undo, and what the engine has to say about each.

mod item;
mod recipe;
mod review;
#[cfg(test)]
mod tests;
mod workbench;

pub(crate) use item::{Item, Wording};
pub(crate) use recipe::{Aim, Recipe};
pub(crate) use review::Review;
pub(crate) use workbench::{Added, Revision, Workbench};
