//! The rules of chess, with a reason for every refusal.
//!
//! [`rules`] judges a move and gives the evidence, [`notation`] reads and writes positions and
//! moves, and [`explain`] turns a verdict into words and marks for a board.
//!
//! The modules are declared in layers: each imports only from those above it.
//!
//! The `borsh` traits on public types carry values to a browser's worker, and are no part of the API.

pub mod rules;

// A build with no window uses only part of most layers, and a browser lacks what the class server
// and the command line use. The usual build allows nothing unused.
#[cfg_attr(not(feature = "gui"), allow(unused))]
pub mod notation;

#[cfg_attr(not(feature = "gui"), allow(unused))]
mod search;

mod packed;

#[cfg_attr(not(feature = "gui"), allow(unused))]
pub mod explain;

#[cfg_attr(not(feature = "gui"), allow(unused))]
mod exercise;

mod picture;

#[cfg_attr(not(feature = "gui"), allow(unused))]
mod play;

#[cfg_attr(any(web, not(feature = "gui")), allow(unused))]
mod content;

#[cfg_attr(not(feature = "gui"), allow(unused))]
mod progress;

#[cfg_attr(any(web, not(feature = "gui")), allow(unused))]
mod classroom;

#[cfg_attr(not(feature = "gui"), allow(unused))]
mod session;

#[cfg_attr(not(feature = "gui"), allow(unused))]
mod link;

#[cfg_attr(any(web, not(feature = "gui")), allow(unused))]
mod platform;

#[cfg_attr(any(web, not(feature = "gui")), allow(unused))]
mod store;

#[cfg(desktop)]
#[cfg_attr(not(feature = "gui"), allow(unused))]
mod server;

#[cfg(feature = "gui")]
mod app;
#[cfg(desktop)]
mod cli;

#[cfg(desktop)]
mod launch;

#[cfg(test)]
mod testing;

#[doc(hidden)]
#[cfg(all(desktop, feature = "bench-support"))]
pub mod bench_support;

#[doc(hidden)]
#[cfg(desktop)]
pub use launch::main;
