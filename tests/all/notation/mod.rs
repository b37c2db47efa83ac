//! Positions and moves as people type them.

mod fen;
mod moves;
