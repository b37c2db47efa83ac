//! What a teacher does with a set.

mod answer;
pub(crate) mod editor;
pub(crate) mod worksheet;
