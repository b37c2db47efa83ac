//! The tactics that work along a line: the pin, the skewer and the discovered attack.
//!
//! Pieces stand in line on most boards, so one of these counts only if the solution makes use of it.

use super::tactic::{Tactic, is_protected, worth};
use crate::rules::{Bitboard, Board, Color, Move, Position, Role, Square, attacks};

/// A bishop, rook or queen, the enemy piece that it attacks, and the next enemy piece on that line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lineup {
    pub by: Square,
    pub front: Square,
    pub behind: Square,
}

impl Lineup {
    /// Every one in which the attacker is of this `color`.
    pub(crate) fn all(board: &Board, color: Color) -> impl Iterator<Item = Self> {
        sliders(board, color).into_iter().flat_map(move |by| {
            let enemies = move |occupied| reach(board, by, occupied) & board.side(!color);
            let attacked = enemies(board.occupied());
            attacked.into_iter().filter_map(move |front| {
                let behind = enemies(board.occupied().without(front)).without(attacked).first()?;
                Some(Self { by, front, behind })
            })
        })
    }

    /// Whether the piece in front would leave the line by going to `to`.
    fn holds_back(self, to: Square) -> bool {
        to != self.by && !attacks::line(self.by, self.front).contains(to)
    }
}

/// One move of the solver, and the moves of the solution that follow it.
pub(super) struct SolverMove<'a> {
    pub before: Position,
    pub mv: Move,
    pub after: Position,
    pub rest: &'a [Move],
}

impl SolverMove<'_> {
    fn lineups(&self) -> impl Iterator<Item = Lineup> {
        Lineup::all(self.after.board(), self.before.turn())
    }

    pub(super) fn discovered(&self) -> Option<Tactic> {
        let (board, us, moved) = (self.after.board(), self.before.turn(), self.mv.to());
        // The rook that castles has moved itself.
        let stayed = sliders(board, us).without(moved) & self.before.board().side(us);
        stayed.into_iter().find_map(|by| {
            let opened = reach(board, by, board.occupied()).without(reach(
                board,
                by,
                self.before.board().occupied(),
            ));
            let target = (opened & board.side(!us)).first()?;
            let is_used = match (board.role_at(target)?, self.rest) {
                // A double check has a name of its own.
                (Role::King, _) => !self.after.checkers().has_several(),
                (Role::Pawn, _) => false,
                (_, &[reply, next, ..]) => {
                    (next.from(), next.to()) == (by, target) && reply.from() != target
                }
                _ => false,
            };
            is_used.then_some(Tactic::Discovered { by, moved, target })
        })
    }

    pub(super) fn skewer(&self) -> Option<Tactic> {
        let (board, &[reply, capture, ..]) = (self.after.board(), self.rest) else { return None };
        let (by, front, behind) = (capture.from(), reply.from(), capture.to());
        let is_skewer = self.lineups().any(|it| it == Lineup { by, front, behind })
            && worth(board, front) > worth(board, behind)
            && board.role_at(behind) != Some(Role::Pawn)
            && is_threatened(board, front, by)
            && is_threatened(self.after.after(reply).board(), behind, by);
        is_skewer.then_some(Tactic::Skewer { by, front, behind })
    }

    pub(super) fn pin(&self) -> Option<Tactic> {
        let board = self.after.board();
        let mut pins = self.lineups().filter(|it| worth(board, it.behind) > worth(board, it.front));
        let Lineup { by, front, behind } =
            pins.find(|&pin| self.wins_the_pinned_piece(pin) || self.defies_the_pinned_piece(pin))?;
        Some(Tactic::Pin { by, pinned: front, behind })
    }

    /// The move makes the pin or adds an attacker, and the piece that cannot run is taken next.
    fn wins_the_pinned_piece(&self, pin: Lineup) -> bool {
        let (board, &[reply, capture, ..]) = (self.after.board(), self.rest) else { return false };
        let attacker = self.mv.to();
        let is_taken = if reply.from() == pin.front {
            // It may still move along the line, and take the pinner if that is an even trade.
            capture.to() == reply.to()
                && !pin.holds_back(reply.to())
                && worth(board, pin.front) > worth(board, pin.by)
        } else {
            capture.to() == pin.front && is_threatened(board, pin.front, attacker)
        };
        is_taken
            && worth(board, pin.behind) > worth(board, pin.by)
            && board.role_at(pin.front) != Some(Role::Pawn)
            && board.attackers(pin.front, self.before.turn()).contains(attacker)
    }

    /// The move puts a piece where it would be lost, if the pinned piece were free to take it.
    fn defies_the_pinned_piece(&self, pin: Lineup) -> bool {
        let (board, to) = (self.after.board(), self.mv.to());
        board.role_at(pin.behind) == Some(Role::King)
            && board.attackers(to, self.after.turn()).contains(pin.front)
            && pin.holds_back(to)
            && is_threatened(board, to, pin.front)
    }
}

/// Whether the piece on `by` would gain by taking the one on `target`.
fn is_threatened(board: &Board, target: Square, by: Square) -> bool {
    worth(board, target) > worth(board, by)
        || board.piece_at(target).is_some_and(|it| !is_protected(board, target, it.color, by))
}

fn sliders(board: &Board, color: Color) -> Bitboard {
    (board.diagonal_sliders() | board.straight_sliders()) & board.side(color)
}

fn reach(board: &Board, from: Square, occupied: Bitboard) -> Bitboard {
    board.piece_at(from).map_or(Bitboard::EMPTY, |piece| attacks::of(piece, from, occupied))
}
