//! Verdicts and outcomes, turned into words and marks for the board.
//!
//! ```
//! use chess_tutor::rules::{Attempt, Game};
//! use chess_tutor::{explain, notation};
//!
//! let game = Game::new(notation::read_fen("4r1k1/8/8/8/8/8/4N3/4K2R w")?.0);
//! let refusal = game.judge(Attempt::new("e2".parse()?, "c3".parse()?)).unwrap_err();
//! let explanation = explain::refusal(&game, &refusal);
//! assert_eq!(explanation.headline, "Your knight is pinned.");
//! assert_eq!(explanation.article(), Some("3.9.2"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod allowed;
pub(crate) mod catalogue;
pub(crate) mod direction;
mod ending;
mod errors;
mod explained;
mod explanation;
mod feedback;
mod general_topic;
mod instead;
mod language;
mod letters;
mod locale;
mod mark;
pub(crate) mod message_id;
pub(crate) mod mistake;
pub(crate) mod phrase;
mod pseudo;
mod refusal;
mod setup;
mod spoken;
mod tactic;
#[cfg(test)]
mod tests;
mod text;
mod topic;
pub(crate) mod translation;
mod trapped;

pub(crate) use allowed::{allowed, is_surprising, narrate};
pub(crate) use ending::{Loss, claim, loss, mate_pattern, of_position, repetition};
pub(crate) use explained::{Explained, ExplainedPoint};
pub use explanation::{Explanation, Lasting, Point, note, position, refusal};
pub(crate) use feedback::{Feedback, Ghost, Replay, Scene, Tone};
pub(crate) use instead::WayOut;
pub(crate) use language::Language;
pub(crate) use letters::PieceLetters;
pub(crate) use locale::Locale;
pub use mark::{Mark, Meaning};
pub(crate) use message_id::{MessageId, id};
pub(crate) use refusal::of_refusal;
pub(crate) use setup::{setup_fault, unplayable};
pub(crate) use spoken::for_a_voice;
pub(crate) use tactic::tactic;
pub(crate) use text::{Facts, Text, display_by_text, facts, say};
pub(crate) use topic::{EndingTopic, Topic};
