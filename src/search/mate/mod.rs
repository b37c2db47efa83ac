//! The mate solver: every answer is a proof against every defence.

#[cfg(test)]
mod tests;

use crate::rules::{Bitboard, Move, Position, Role, attacks};

/// Enough for any mate in three and most in five, and well under a minute of work.
pub(crate) const USUAL_NODES: u64 = 60_000_000;
/// After this many plies without a capture or a pawn move, the game is drawn (FIDE 9.6.2).
const MAX_QUIET_PLIES: u32 = 150;
/// Killer moves are kept for this many lengths of mate.
const DEPTHS: usize = 8;

/// The search ran out of nodes, so nothing is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TooHard;

/// The shortest forced mate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mate {
    pub moves: u32,
    /// Every first move that mates so soon.
    pub keys: Vec<Move>,
}

/// It sees a position without its history, so it knows nothing of earlier repetitions.
pub(crate) struct Solver {
    nodes_left: u64,
    /// The last attack and the last defence that worked, by the moves left. They often work again.
    attacks: [Option<Move>; DEPTHS],
    defences: [Option<Move>; DEPTHS],
}

impl Default for Solver {
    fn default() -> Self {
        Self::with_nodes(USUAL_NODES)
    }
}

impl Solver {
    pub(crate) fn with_nodes(nodes_left: u64) -> Self {
        Self { nodes_left, attacks: [None; DEPTHS], defences: [None; DEPTHS] }
    }

    pub(crate) fn shortest(
        &mut self,
        position: &Position,
        within: u32,
    ) -> Result<Option<Mate>, TooHard> {
        for moves in 1..=within {
            let mut keys = Vec::new();
            for mv in position.legal_moves() {
                keys.extend(self.forces(position, mv, moves)?.then_some(mv));
            }
            if !keys.is_empty() {
                return Ok(Some(Mate { moves, keys }));
            }
        }
        Ok(None)
    }

    /// Some move that forces mate within `moves`, though not always the quickest.
    pub(crate) fn any_key(
        &mut self,
        position: &Position,
        moves: u32,
    ) -> Result<Option<Move>, TooHard> {
        self.spend()?;
        if moves == 0 || position.setup().quiet_plies >= MAX_QUIET_PLIES {
            return Ok(None);
        } else if moves == 1 {
            return Ok(mate_in_one(position));
        }
        let slot = moves as usize % DEPTHS;
        let mut tries = position.legal_moves();
        // The fewer the replies, the likelier a move is to work and the cheaper it is to try.
        tries.sort_by_cached_key(|&mv| {
            (Some(mv) != self.attacks[slot], position.after(mv).count_moves())
        });
        for mv in tries {
            if self.forces(position, mv, moves)? {
                self.attacks[slot] = Some(mv);
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// Whether `mv` forces mate within `moves`, itself included.
    pub(crate) fn forces(
        &mut self,
        position: &Position,
        mv: Move,
        moves: u32,
    ) -> Result<bool, TooHard> {
        self.spend()?;
        let after = position.after(mv);
        if !after.has_legal_move() {
            return Ok(after.is_check());
        }
        Ok(moves > 1
            && after.setup().quiet_plies < MAX_QUIET_PLIES
            && self.defence(&after, moves - 1)?.is_none())
    }

    /// The reply that puts mate off longest, when none keeps it off beyond `moves`.
    pub(crate) fn longest_resistance(
        &mut self,
        position: &Position,
        moves: u32,
    ) -> Result<Option<Move>, TooHard> {
        for fewer in (0..moves).rev() {
            self.defences = [None; DEPTHS];
            if let Some(reply) = self.defence(position, fewer)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    /// A shortest mate within `moves` against the longest resistance. Empty, if there is none.
    pub(crate) fn main_line(
        &mut self,
        position: &Position,
        moves: u32,
    ) -> Result<Vec<Move>, TooHard> {
        match self.shortest(position, moves)? {
            Some(mate) => self.line_from(position, mate.keys[0], mate.moves),
            None => Ok(Vec::new()),
        }
    }

    /// The main line that starts with `key`, which mates in `moves` and no sooner.
    pub(crate) fn line_from(
        &mut self,
        position: &Position,
        key: Move,
        moves: u32,
    ) -> Result<Vec<Move>, TooHard> {
        let (mut line, after) = (vec![key], position.after(key));
        if let Some(reply) = self.longest_resistance(&after, moves - 1)? {
            line.push(reply);
            line.extend(self.main_line(&after.after(reply), moves - 1)?);
        }
        Ok(line)
    }

    /// A reply after which there is no mate within `moves`.
    fn defence(&mut self, position: &Position, moves: u32) -> Result<Option<Move>, TooHard> {
        let slot = moves as usize % DEPTHS;
        let mut replies = position.legal_moves();
        let killer = self.defences[slot].filter(|killer| replies.contains(killer));
        if let Some(reply) = killer
            && self.any_key(&position.after(reply), moves)?.is_none()
        {
            return Ok(killer);
        }
        replies.sort_by_cached_key(|&reply| {
            (-position.captured_role(reply).map_or(0, Role::value), reply.role() != Role::King)
        });
        for reply in replies.into_iter().filter(|&reply| Some(reply) != killer) {
            if self.any_key(&position.after(reply), moves)?.is_none() {
                self.defences[slot] = Some(reply);
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    fn spend(&mut self) -> Result<(), TooHard> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(TooHard)?;
        super::work::count(1);
        Ok(())
    }
}

/// A move that mates at once.
pub(crate) fn mate_in_one(position: &Position) -> Option<Move> {
    let (board, us) = (position.board(), position.turn());
    let king = board.king(!us)?;
    let diagonal = attacks::bishop(king, board.occupied());
    let straight = attacks::rook(king, board.occupied());
    let shields = (diagonal | straight) & board.side(us);
    let uncovering: Bitboard = shields
        .into_iter()
        .filter(|&shield| board.attackers_through(king, us, board.occupied().without(shield)).any())
        .collect();
    // Playing a move costs far more than seeing that it cannot give check.
    let may_check = |mv: Move| {
        uncovering.contains(mv.from())
            || match mv.role() {
                Role::Pawn => {
                    attacks::pawn(!us, king).contains(mv.to())
                        || mv.promotion().is_some()
                        || position.is_en_passant(mv)
                }
                Role::Knight => attacks::knight(king).contains(mv.to()),
                Role::Bishop => diagonal.contains(mv.to()),
                Role::Rook => straight.contains(mv.to()),
                Role::Queen => (diagonal | straight).contains(mv.to()),
                Role::King => mv.castling().is_some(),
            }
    };
    let mut mate = None;
    position.for_each_move(|mv| {
        if mate.is_none() && may_check(mv) && position.after(mv).is_checkmate() {
            mate = Some(mv);
        }
    });
    mate
}
