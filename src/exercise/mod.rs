//! Exercises: what a lesson step asks, how an answer is judged, and the proof that it can be done.

mod id;

pub(crate) use id::Id;
