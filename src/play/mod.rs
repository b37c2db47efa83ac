//! Boards with no exercise on them: the free board and its editor, and whole games.

mod chess_match;
mod clock;
mod coach;
mod editor;
mod free_board;
mod match_setup;
mod record;
mod review_list;
#[cfg(test)]
mod tests;

pub(crate) use chess_match::{Match, MatchAction, Pause};
pub(crate) use clock::{ClockTime, GameClock, TimeControl};
pub(crate) use editor::{Editor, oddities};
pub(crate) use free_board::{BoardRequest, FreeBoard};
pub(crate) use match_setup::{MatchSetup, Opponent, Variant};
pub(crate) use record::{GameRecord, Players, check_reviewable};
pub(crate) use review_list::{ReviewList, Whose};

use crate::explain::{self, Explained, Feedback, Loss, Tone};
use crate::rules::{Color, Ending, Game, Move};
use crate::search::dead;

/// Plays `mv`, and gives what is worth saying: how the game now stands, or why the move was allowed.
fn play_and_remark(game: &mut Game, mv: Move) -> Option<Explained> {
    let about_move = explain::is_surprising(game, mv).then(|| explain::allowed(game, mv));
    game.play(mv);
    dead::end_if_plainly_dead(game);
    let is_decisive = game.ending().is_some() || !game.claims().is_empty();
    match about_move {
        Some(about_move) if !is_decisive => Some(about_move),
        _ => remark_on_position(game),
    }
}

/// The ending, check, claim or repetition, if there is one.
fn remark_on_position(game: &Game) -> Option<Explained> {
    if game.ending().is_some() {
        let ending = explain::of_position(game);
        let help = explain::mate_pattern(game.position()).unwrap_or(ending.help);
        Some(Explained { help, ..ending })
    } else if let Some(&claim) = game.claims().first() {
        Some(explain::claim(game, claim))
    } else if game.position().is_check() {
        Some(explain::of_position(game).without_help())
    } else {
        explain::repetition(game)
    }
}

/// Judges a resignation or time-out by `side`. Also gives the mate that the other side could reach.
fn judge_loss(game: &Game, loss: Loss, side: Color) -> (Ending, Feedback, Vec<Move>) {
    let helpmate = dead::helpmate(game.position(), !side);
    let feedback = Feedback::new(Tone::Info, explain::loss(game.position(), loss, side, &helpmate));
    (loss.ending(side, &helpmate), feedback, helpmate.into_line())
}
