//! Puzzles in which a pin, a skewer or a discovered attack wins a piece.

use super::Candidate;
use super::band::RatingBand;
use super::games::{PieceRange, after_a_slip};
use super::player;
use super::rng::Rng;
use super::tactics::{
    A_PIECE, is_about_level, is_decisive, quiet_moves, winning_captures, winning_line,
};
use crate::exercise::Goal;
use crate::rules::{Bitboard, Move, Position, Role, attacks};
use crate::search::assess::WINNING;
use crate::search::exchange::settle;
use crate::search::motif::{self, Lineup, Tactic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineTactic {
    Pin,
    Skewer,
    Discovered,
}

impl LineTactic {
    /// Whether this is the tactic that the tutor hints at in `line`, and names afterwards.
    pub(super) fn is_the_point_of(self, position: &Position, line: &[Move]) -> bool {
        matches!(
            (self, motif::tactics(position, line).first()),
            (Self::Pin, Some(Tactic::Pin { .. }))
                | (Self::Skewer, Some(Tactic::Skewer { .. }))
                | (Self::Discovered, Some(Tactic::Discovered { .. }))
        )
    }

    /// A cheap sign that `mv` puts the pieces in place.
    fn is_set_up_by(self, position: &Position, mv: Move) -> bool {
        let (us, after) = (position.turn(), position.after(mv));
        let board = after.board();
        let pieces = board.side(!us).without(board.role(Role::Pawn));
        let royals = board.role(Role::King) | board.role(Role::Queen);
        let targets = attacks::of(mv.role().of(us), mv.to(), board.occupied()) & pieces;
        let mut lineups = Lineup::all(board, us)
            .filter(|it| targets.contains(it.front) && pieces.contains(it.behind));
        match self {
            Self::Pin => lineups.any(|it| {
                let worth = board.role_at(it.front).map_or(0, Role::value);
                royals.contains(it.behind) && worth > mv.role().value()
            }),
            Self::Skewer => lineups.any(|it| it.by == mv.to() && royals.contains(it.front)),
            Self::Discovered => {
                let is_uncovered = |&at: &_| {
                    let attackers = board.attackers(at, us).without(mv.to());
                    attackers.without(position.board().attackers(at, us)).any()
                };
                let uncovered: Bitboard = pieces.into_iter().filter(is_uncovered).collect();
                uncovered.any() && targets.without(uncovered).any()
            }
        }
    }
}

pub(super) fn puzzle(tactic: LineTactic, band: &mut RatingBand, rng: &mut Rng) -> Candidate {
    let piece_range = PieceRange::graded(band.grade);
    let (game, ()) = after_a_slip(piece_range, player::plausible, rng, |position, _, _| {
        if position.is_check() || !is_about_level(position) {
            return None;
        }
        let mut tries = quiet_moves(position);
        tries.retain(|&mv| tactic.is_set_up_by(position, mv));
        let lead = position.board().material_lead(position.turn());
        if tries.is_empty() || settle(position).lead > lead {
            return None;
        }
        let mut lines = tries.into_iter().filter_map(|key| winning_line(position, key, |_| true));
        let line = lines.find(|line| tactic.is_the_point_of(position, line))?;
        let is_fit = winning_captures(position).next().is_none()
            && band.admits(position, &line)
            && is_decisive(position, line[0]);
        is_fit.then_some(())
    });
    let goals = [Goal::Capture(None), Goal::Win(A_PIECE)];
    Candidate::goals(game, &goals, 2).keeping(WINNING).showing(tactic)
}
