//! The rules of chess, with a reason for every refusal.

// Without the window, the parts of the library that only it uses lie idle.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

pub mod rules;

pub mod notation;

mod search;

pub mod explain;

mod exercise;

mod store;
