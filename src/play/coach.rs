//! The coach, who points out a beginner's blunder in time to take it back.

use crate::explain::{Explained, mistake};
use crate::rules::{Game, Move};
use crate::search::mate::mate_in_one;
use crate::search::mistake::{MistakeKind, judge};

/// A loss of fewer pawns than this is not worth an interruption.
const SMALLEST_BLUNDER: i32 = 2;

/// What is wrong with `mv`, if some other move would have avoided it. The marks fit the board after it.
pub(super) fn warning(game: &Game, mv: Move) -> Option<Explained> {
    let (before, after) = (game.position(), game.position().after(mv));
    let Some(found) = judge(before, mv).mistake() else {
        // A slower mate is no mistake, but a beginner is there to learn the quick one.
        let is_slow = mate_in_one(before).is_some() && !after.is_checkmate();
        return is_slow.then(|| mistake::missed_mate(1));
    };
    let is_material =
        matches!(found.kind, MistakeKind::LosesMaterial | MistakeKind::MissesMaterial);
    (!is_material || found.points() >= SMALLEST_BLUNDER).then(|| mistake::warning(&found))
}
