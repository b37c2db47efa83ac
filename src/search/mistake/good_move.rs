//! The best thing that a player did in a game.

use std::cmp::Reverse;

use borsh::{BorshDeserialize, BorshSerialize};

use super::outlook::material_line;
use super::{Cause, Judgement, examine, gain};
use crate::rules::{Color, Game, Move, Ply, Position, Rank, Role};
use crate::search::exchange::settle;
use crate::search::mate::mate_in_one;
use crate::search::threat::Threat;

/// Less than this, in pawns, is not worth a word.
const MIN_POINTS: i32 = 2;
/// A gain must show in the game within so many plies.
const PLIES_TO_COLLECT: usize = 4;
/// Only so many moves are searched to see that they were sound.
const MAX_JUDGED: usize = 6;

/// The least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub(crate) enum Virtue {
    Develops,
    Castles,
    /// So many pawns' worth.
    Saves(i32),
    StopsMate,
    Wins(i32),
    Mates,
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct GoodMove {
    /// Its place among the plies of the game.
    pub index: usize,
    pub before: Position,
    pub virtue: Virtue,
    /// The move, and what it brings against the best defence.
    pub line: Vec<Move>,
}

impl GoodMove {
    pub(crate) fn cause(&self) -> Option<Cause> {
        matches!(self.virtue, Virtue::Wins(_)).then(|| Cause::of_gain(&self.before, &self.line))?
    }

    /// What the opponent would have played, had this move not been made.
    pub(crate) fn threat(&self) -> Option<Move> {
        threat(&self.before).map(|(mv, _)| mv)
    }
}

/// None, if `side` did nothing that can be shown to be good. This searches.
pub(super) fn best_deed(game: &Game, side: Color) -> Option<GoodMove> {
    let plies = game.plies();
    let own = (0..plies.len()).filter(|&index| plies[index].before.turn() == side);
    let mut deeds: Vec<_> =
        own.flat_map(|index| virtues(plies, index).map(move |it| (it, index))).collect();
    deeds.sort_by_key(|&(virtue, index)| (Reverse(virtue), index));
    // The best of each sort gets its turn, however many of a better sort fail.
    let mut tried = Vec::new();
    deeds.retain(|(virtue, _)| {
        tried.push(std::mem::discriminant(virtue));
        tried.iter().filter(|&&it| it == std::mem::discriminant(virtue)).count() <= MAX_JUDGED / 2
    });
    deeds.into_iter().find_map(|(virtue, index)| {
        let Ply { before, mv } = plies[index];
        if examine(&before, mv) != Judgement::Sound {
            return None;
        }
        let Virtue::Wins(_) = virtue else {
            return Some(GoodMove { index, before, virtue, line: vec![mv] });
        };
        let line = material_line(&before, mv, None);
        let points = gain(&before, &line);
        (points - just_lost(plies, index) >= MIN_POINTS).then_some(GoodMove {
            index,
            before,
            virtue: Virtue::Wins(points),
            line,
        })
    })
}

/// What a move seems to have been good for, without a search.
fn virtues(plies: &[Ply], index: usize) -> impl Iterator<Item = Virtue> {
    let Ply { before, mv } = plies[index];
    let after = before.after(mv);
    let sequel: Vec<_> = plies[index..].iter().take(PLIES_TO_COLLECT).map(|ply| ply.mv).collect();
    let is_forcing = before.captured_role(mv).is_some()
        || sequel.get(2).is_some_and(|next| next.from() == mv.to());
    let won = gain(&before, &sequel) - just_lost(plies, index);
    let is_safe = -settle(&after).lead >= before.board().material_lead(before.turn());
    let takes_back = just_lost(plies, index) > 0 && plies[index - 1].mv.to() == mv.to();
    // A threat that is only met with another is still there.
    let is_gone = |threat: Move| {
        let target = if threat.to() == mv.from() { mv.to() } else { threat.to() };
        Threat::Capture.moves_on_offer(&after).iter().all(|it| it.to() != target)
    };
    let parried = threat(&before)
        .filter(|it| is_safe && !takes_back && is_gone(it.0))
        .map(|(_, virtue)| virtue);
    let is_minor = matches!(mv.role(), Role::Knight | Role::Bishop);
    let develops =
        is_minor && before.move_number().0 <= 10 && mv.from().rank() == Rank::nth(1, before.turn());
    [
        after.is_checkmate().then_some(Virtue::Mates),
        (is_forcing && won >= MIN_POINTS).then_some(Virtue::Wins(won)),
        parried,
        mv.castling().map(|_| Virtue::Castles),
        develops.then_some(Virtue::Develops),
    ]
    .into_iter()
    .flatten()
}

/// To take back is not to win a piece.
fn just_lost(plies: &[Ply], index: usize) -> i32 {
    index.checked_sub(1).map_or(0, |last| gain(&plies[last].before, &[plies[last].mv]))
}

/// What the waiting side threatens, and what it would be to parry that.
fn threat(position: &Position) -> Option<(Move, Virtue)> {
    let idle = (!position.is_check()).then(|| position.passed())?;
    if let Some(mate) = mate_in_one(&idle) {
        return Some((mate, Virtue::StopsMate));
    }
    let settled = settle(&idle);
    let points = settled.lead - idle.board().material_lead(idle.turn());
    let capture = *settled.line.first().filter(|&&mv| idle.captured_role(mv).is_some())?;
    (points >= MIN_POINTS).then_some((capture, Virtue::Saves(points)))
}
