//! The Laws of Chess: positions, legal moves, and the reason for every refusal.
//!
//! ```
//! use chess_tutor::rules::{Attempt, Game, Reason};
//!
//! let game = Game::default();
//! let refusal = game.judge(Attempt::new("f1".parse()?, "c4".parse()?)).unwrap_err();
//! assert_eq!(refusal.reason(), Reason::Blocked);
//! assert_eq!(refusal.culprits().first(), Some("e2".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod attacks;
mod bitboard;
mod board;
mod castling;
mod game;
mod illegal;
mod judge;
mod movegen;
mod moves;
pub(crate) mod named;
mod note;
mod outcome;
mod piece;
mod position;
mod reason;
mod repetition;
mod setup;
mod square;
pub(crate) mod starting;
mod unreachable;

pub use bitboard::{Bitboard, Squares};
pub use board::Board;
pub use castling::{CastlingRights, Wing};
pub use game::{Game, Ply};
pub use illegal::{Illegal, Refusal, RookFate};
pub use movegen::perft;
pub use moves::{Attempt, Move, MoveNumber};
pub use note::{Note, NoteKind};
pub use outcome::{Claim, Ending, Status};
pub use piece::{Color, Piece, Role};
pub use position::Position;
pub use reason::Reason;
pub(crate) use repetition::Difference;
pub use setup::{DroppedFlag, Flaw, Setup, Unplayable};
pub use square::{File, NotASquare, Rank, Square};
pub(crate) use unreachable::Oddity;
