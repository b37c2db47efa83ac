//! One file a rule. Capitals are White, and every case is also tried with the colours exchanged.

mod case;
mod castling;
mod check;
mod draws;
mod en_passant;
mod mate;
mod pawns;
mod pieces;
mod pins;
mod promotion;
mod teaching_boards;

pub use case::{Case, game};
