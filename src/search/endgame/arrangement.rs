//! Where the attacker's men stand. In the tables the attacker is always White.

use crate::rules::{Bitboard, Color, File, Rank, Role, Square, attacks};

/// The attacker's king, and one or two more men of one kind.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrangement {
    pub(super) king: Square,
    pub(super) role: Role,
    pub(super) men: Bitboard,
}

impl Arrangement {
    /// Every arrangement with the king on the left half. The rest are their mirror images.
    pub(super) fn all(role: Role, count: usize) -> Vec<Self> {
        let mut groups = Vec::new();
        for first in Square::all() {
            if count == 1 {
                groups.push(Bitboard::from(first));
            } else {
                groups.extend(
                    Square::all().take(first.index()).map(|other| Bitboard::from(first) | other),
                );
            }
        }
        Square::all()
            .filter(|king| king.file() <= File::D)
            .flat_map(|king| groups.iter().map(move |&men| Self { king, role, men }))
            .collect()
    }

    /// Whether men could really stand so.
    pub(super) fn is_possible(self) -> bool {
        let is_stranded = self.role == Role::Pawn && (self.men & Bitboard::BACK_RANKS).any();
        !self.men.contains(self.king) && !is_stranded
    }

    /// Reads the entry for this arrangement from `sets`, which follow the order of [`Self::all`].
    #[inline]
    pub(super) fn look_up(self, sets: &[Bitboard]) -> Bitboard {
        if self.king.file() > File::D {
            let king = Square::from_index(self.king.index() ^ 7);
            return mirrored(Self { king, men: mirrored(self.men), ..self }.look_up(sets));
        }
        let (low, high) = (self.men.0.trailing_zeros() as usize, self.men.0.ilog2() as usize);
        let group = if low == high { low } else { high * (high - 1) / 2 + low };
        let king = 4 * self.king.rank().index() + self.king.file().index();
        sets[king * (sets.len() / 32) + group]
    }

    #[inline]
    pub(super) fn occupied(self) -> Bitboard {
        self.men | self.king
    }

    /// The squares that the men attack, and so those where the other king would be in check.
    pub(super) fn checks(self) -> Bitboard {
        let piece = self.role.of(Color::White);
        let attacked = |from| attacks::of(piece, from, self.occupied());
        self.men.into_iter().fold(Bitboard::EMPTY, |checks, from| checks | attacked(from))
    }

    /// Visits the arrangement after each move, with the square that must be free for a pawn's
    /// double step. No other move can be blocked by a king that is not in check.
    #[inline]
    pub(super) fn for_each_move(self, mut visit: impl FnMut(Self, Bitboard)) {
        let occupied = self.occupied();
        for king in attacks::king(self.king).without(occupied) {
            visit(Self { king, ..self }, Bitboard::EMPTY);
        }
        for from in self.men {
            let others = self.men.without(from);
            if self.role != Role::Pawn {
                for to in attacks::of(self.role.of(Color::White), from, occupied).without(occupied)
                {
                    visit(Self { men: others | to, ..self }, Bitboard::EMPTY);
                }
                continue;
            }
            let single = Bitboard::from(from).shift(8).without(occupied);
            let double = (single & Rank::nth(3, Color::White)).shift(8).without(occupied);
            if (single & Bitboard::BACK_RANKS).any() {
                // A bishop or a knight could never mate.
                for role in [Role::Queen, Role::Rook] {
                    visit(Self { role, men: single, ..self }, Bitboard::EMPTY);
                }
            } else if single.any() {
                visit(Self { men: single, ..self }, Bitboard::EMPTY);
            }
            if double.any() {
                visit(Self { men: double, ..self }, single);
            }
        }
    }
}

/// Swaps left and right.
#[inline]
const fn mirrored(squares: Bitboard) -> Bitboard {
    Bitboard(squares.0.reverse_bits().swap_bytes())
}
