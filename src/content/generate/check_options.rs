//! The checks in a position, the moves that only look like one, and how hard they are to tell apart.

use crate::rules::{Bitboard, Move, Position, Role, Square, attacks};
use crate::search::Rating;

/// The points of a rating. They are a judgement. The usual estimate will not do, since it counts
/// every other check as a wrong answer, and here each is a right one.
const BASE: usize = 260;
const A_PIECE_ON_THE_BOARD: usize = 8;
const A_MOVE_TO_LOOK_THROUGH: usize = 8;
const A_BLOCKED_CHECK: usize = 15;
const MAX_BLOCKED_CHECKS: usize = 8;
const A_PINNED_CHECKER: usize = 90;
const A_SQUARE_OF_DISTANCE: usize = 10;
const BY_A_KNIGHT_OR_PAWN: usize = 70;
const DISCOVERED: usize = 160;

pub(super) struct CheckOptions {
    pub position: Position,
    pub checks: Vec<Move>,
    others: Vec<Move>,
}

impl CheckOptions {
    pub(super) fn of(position: &Position) -> Self {
        let (checks, others) =
            position.legal_moves().into_iter().partition(|&mv| position.after(mv).is_check());
        Self { position: *position, checks, others }
    }

    /// How many checks there are to find. All that one piece uncovers count as one.
    pub(super) fn ways(&self) -> usize {
        let (discovered, direct): (Vec<Move>, Vec<Move>) =
            self.checks.iter().partition(|&&mv| is_discovered(&self.position, mv));
        direct.len() + discovered.iter().map(|mv| mv.from()).collect::<Bitboard>().len()
    }

    /// The moves that would be check, but for one piece in the way.
    pub(super) fn blocked_checks(&self) -> usize {
        let is_blocked = |mv: &&Move| {
            let rest = self.position.board().occupied().without(mv.from());
            let in_the_way = self.king().map(|king| attacks::between(mv.to(), king) & rest);
            in_the_way.is_some_and(|it| it.len() == 1)
                && self.would_check(mv.role(), mv.to(), Bitboard::EMPTY)
        };
        self.others.iter().filter(is_blocked).count()
    }

    /// The pieces that would have a check, if only they were not pinned.
    pub(super) fn pinned_checkers(&self) -> usize {
        let (board, us) = (self.position.board(), self.position.turn());
        let is_held_back = |&from: &Square| {
            let Some((pinner, role)) = board.pinner_of(from).zip(board.role_at(from)) else {
                return false;
            };
            let reach = attacks::of(role.of(us), from, board.occupied()).without(board.side(us));
            let mut forbidden = reach.without(attacks::line(from, pinner)).into_iter();
            forbidden.any(|to| self.would_check(role, to, board.occupied().without(from)))
        };
        let pieces = board.side(us).without(board.role(Role::Pawn) | board.role(Role::King));
        pieces.into_iter().filter(is_held_back).count()
    }

    /// Any check passes, so the plainest one counts.
    pub(super) fn rating(&self) -> Rating {
        let points = BASE
            + A_PIECE_ON_THE_BOARD * self.position.board().occupied().len()
            + A_MOVE_TO_LOOK_THROUGH * self.others.len() / self.ways().max(1)
            + A_BLOCKED_CHECK * self.blocked_checks().min(MAX_BLOCKED_CHECKS)
            + A_PINNED_CHECKER * self.pinned_checkers()
            + self.checks.iter().map(|&mv| self.points_for(mv)).min().unwrap_or(0);
        Rating(points as u16)
    }

    fn points_for(&self, check: Move) -> usize {
        if is_discovered(&self.position, check) {
            return DISCOVERED;
        }
        if matches!(check.role(), Role::Knight | Role::Pawn) {
            return BY_A_KNIGHT_OR_PAWN;
        }
        let range = self.king().map_or(0, |king| check.to().distance(king));
        A_SQUARE_OF_DISTANCE * usize::from(check.from().distance(check.to()) + range - 1)
    }

    fn king(&self) -> Option<Square> {
        self.position.board().king(!self.position.turn())
    }

    fn would_check(&self, role: Role, from: Square, occupied: Bitboard) -> bool {
        (attacks::of(role.of(self.position.turn()), from, occupied) & self.king()).any()
    }
}

/// Whether the check comes only from a piece that has not moved.
pub(super) fn is_discovered(position: &Position, check: Move) -> bool {
    !position.after(check).checkers().contains(check.to())
}
