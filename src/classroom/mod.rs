//! What a teacher does with a set.

pub(crate) mod worksheet;
