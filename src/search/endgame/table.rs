//! Distances to mate, worked out backwards from the mates themselves.
//!
//! For each arrangement of the attacker's men, one bitboard holds all the squares on which the bare
//! king is lost. That settles 64 positions at a stroke, so a table is quick to build on first use.
//!
//! Any capture counts as an escape, so the attacker never gives up one rook to mate with the other.

use std::sync::LazyLock;

use super::arrangement::Arrangement;
use crate::rules::{Bitboard, File, Role, attacks};

static QUEEN: LazyLock<EndgameTable> = LazyLock::new(|| EndgameTable::build(Role::Queen, 1));
static ROOK: LazyLock<EndgameTable> = LazyLock::new(|| EndgameTable::build(Role::Rook, 1));
static TWO_ROOKS: LazyLock<EndgameTable> = LazyLock::new(|| EndgameTable::build(Role::Rook, 2));
static PAWN: LazyLock<EndgameTable> = LazyLock::new(|| EndgameTable::build(Role::Pawn, 1));

pub(super) struct EndgameTable {
    /// By number of moves, then by arrangement: where the bare king, to move, is mated within them.
    lost: Vec<Vec<Bitboard>>,
}

impl EndgameTable {
    /// The table for these men, if there is one.
    pub(super) fn of(arrangement: Arrangement) -> Option<&'static Self> {
        match (arrangement.role, arrangement.men.len()) {
            (Role::Queen, 1) => Some(&QUEEN),
            (Role::Rook, 1) => Some(&ROOK),
            (Role::Rook, 2) => Some(&TWO_ROOKS),
            (Role::Pawn, 1) => Some(&PAWN),
            _ => None,
        }
    }

    /// How many more moves the attacker needs, if the king on `prey` is to move and is lost.
    pub(super) fn moves_to_mate(&self, arrangement: Arrangement, prey: Bitboard) -> Option<usize> {
        self.lost.iter().position(|lost| (arrangement.look_up(lost) & prey).any())
    }

    fn lost_within(&self, moves: usize, arrangement: Arrangement) -> Bitboard {
        arrangement.look_up(&self.lost[moves.min(self.lost.len() - 1)])
    }

    fn build(role: Role, count: usize) -> Self {
        let mut nets: Vec<KingEscapes> =
            Arrangement::all(role, count).into_iter().map(KingEscapes::new).collect();
        let mut table = Self { lost: Vec::new() };
        loop {
            let lost: Vec<Bitboard> = nets.iter().map(KingEscapes::lost).collect();
            if table.lost.last() == Some(&lost) {
                return table;
            }
            for net in nets.iter_mut().filter(|net| net.escapes.any()) {
                let mut won = Bitboard::EMPTY;
                net.arrangement.for_each_move(|next, path| {
                    let lost = if next.role == role {
                        next.look_up(&lost)
                    } else {
                        let within = |promoted: &Self| promoted.lost_within(table.lost.len(), next);
                        Self::of(next).map_or(Bitboard::EMPTY, within)
                    };
                    won |= lost.without(path);
                });
                net.escapes &= !won | net.arrangement.men;
            }
            table.lost.push(lost);
        }
    }
}

/// What one arrangement leaves to the bare king. The net tightens as more wins become known.
struct KingEscapes {
    arrangement: Arrangement,
    /// Where the king may stand on its turn without being stalemated.
    exposed: Bitboard,
    /// The squares that it may step to, and that are not yet known to lose.
    escapes: Bitboard,
}

impl KingEscapes {
    fn new(arrangement: Arrangement) -> Self {
        if !arrangement.is_possible() {
            return Self { arrangement, exposed: Bitboard::EMPTY, escapes: Bitboard::EMPTY };
        }
        let checks = arrangement.checks();
        let beside_king = attacks::king(arrangement.king) | arrangement.king;
        let escapes = !(checks | beside_king);
        let exposed = (checks | neighbours(escapes)).without(beside_king | arrangement.men);
        Self { arrangement, exposed, escapes }
    }

    fn lost(&self) -> Bitboard {
        self.exposed.without(neighbours(self.escapes))
    }
}

/// Every square that is one king step from some square of the set.
fn neighbours(squares: Bitboard) -> Bitboard {
    let beside = squares.without(File::A).shift(-1) | squares.without(File::H).shift(1);
    let row = (squares | beside).0;
    beside | Bitboard(row << 8 | row >> 8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_mates_are_those_in_the_books() {
        let longest = |table: &EndgameTable| table.lost.len() - 1;
        assert_eq!(longest(&QUEEN), 10);
        assert_eq!(longest(&ROOK), 16);
        assert_eq!(longest(&TWO_ROOKS), 7);
        assert_eq!(longest(&PAWN), 28);
    }
}
