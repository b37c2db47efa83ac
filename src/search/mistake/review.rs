//! One player's moves in a whole game: the mistakes, and the best thing that they did.

use std::cmp::Reverse;

use borsh::{BorshDeserialize, BorshSerialize};

use super::good_move::best_deed;
use super::{GoodMove, Mistake, judge};
use crate::rules::{Color, Game};

/// A beginner learns from a few mistakes, and is put off by many.
const MOMENTS_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Moment {
    /// Its place among the plies of the game.
    pub index: usize,
    pub mistake: Mistake,
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Review {
    /// Every mistake that can be proved, in the order of the game.
    pub moments: Vec<Moment>,
    pub good_move: Option<GoodMove>,
}

impl Review {
    /// The longest game that is reviewed, which takes some ten seconds.
    pub(crate) const MAX_MOVES: usize = 300;

    /// This searches.
    pub(crate) fn of(game: &Game, side: Color) -> Self {
        let own = game.plies().iter().enumerate().filter(|(_, ply)| ply.before.turn() == side);
        let moments = own.filter_map(|(index, ply)| {
            Some(Moment { index, mistake: judge(&ply.before, ply.mv).mistake()? })
        });
        Self { moments: moments.collect(), good_move: best_deed(game, side) }
    }

    /// The costliest first. When both players overlook a move for several turns, it counts once.
    pub(crate) fn distinct(&self) -> Vec<&Moment> {
        let runs = self.moments.chunk_by(|one, next| {
            next.index == one.index + 2 && next.mistake.is_a_repeat_of(&one.mistake)
        });
        let mut distinct: Vec<_> = runs.map(|run| &run[0]).collect();
        distinct.sort_by_key(|moment| Reverse(moment.mistake.cost));
        distinct
    }

    /// The few that mattered most, in the order of the game.
    pub(crate) fn key_moments(&self) -> Vec<&Moment> {
        let mut moments = self.distinct();
        moments.truncate(MOMENTS_SHOWN);
        moments.sort_by_key(|moment| moment.index);
        moments
    }
}

impl Mistake {
    fn is_a_repeat_of(&self, earlier: &Self) -> bool {
        let overlooked = |it: &Self| it.line.first().copied().unwrap_or(it.better());
        self.kind == earlier.kind && overlooked(self) == overlooked(earlier)
    }
}
