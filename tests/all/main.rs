//! The rules, the notation and the command line, as their users see them.

mod cli;
mod docs;
mod fuzzed;
mod golden;
mod notation;
mod oracle;
mod perft;
mod random;
mod rules;
mod source;
mod truth;
