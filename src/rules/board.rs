//! Where the pieces stand, with no rule about whether they may.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Bitboard, Color, Piece, Role, Square, attacks};

/// A placement of pieces. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub struct Board {
    by_role: [Bitboard; 6],
    by_color: [Bitboard; 2],
}

impl Board {
    /// The placement at the start of a game.
    pub const START: Self = Self {
        by_role: [
            Bitboard(0x00ff_0000_0000_ff00),
            Bitboard(0x4200_0000_0000_0042),
            Bitboard(0x2400_0000_0000_0024),
            Bitboard(0x8100_0000_0000_0081),
            Bitboard(0x0800_0000_0000_0008),
            Bitboard(0x1000_0000_0000_0010),
        ],
        by_color: [Bitboard(0xffff), Bitboard(0xffff << 48)],
    };

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color =
            if self.side(Color::White).contains(square) { Color::White } else { Color::Black };
        self.role_at(square).map(|role| role.of(color))
    }

    /// Puts a piece on a square, replacing whatever stood there.
    pub fn put(&mut self, square: Square, piece: Piece) {
        self.take(square);
        self.toggle(piece, square.into());
    }

    /// Takes the piece off a square.
    pub fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square)?;
        self.toggle(piece, square.into());
        Some(piece)
    }

    /// The squares that hold a piece.
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    /// The squares of one side's pieces.
    pub fn side(&self, color: Color) -> Bitboard {
        self.by_color[color as usize]
    }

    /// The squares that hold this piece.
    pub fn squares_of(&self, piece: Piece) -> Bitboard {
        self.role(piece.role) & self.side(piece.color)
    }

    /// Where a side's king stands. A teaching board may have none.
    pub fn king(&self, color: Color) -> Option<Square> {
        self.squares_of(Role::King.of(color)).first()
    }

    /// The pieces of `color` that attack `square`. A pinned piece attacks too (FIDE 3.1.3).
    pub fn attackers(&self, square: Square, color: Color) -> Bitboard {
        self.attackers_through(square, color, self.occupied())
    }

    /// Every piece with its square.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        self.occupied().into_iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    pub(crate) fn role(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        Role::ALL.iter().copied().find(|&role| self.role(role).contains(square))
    }

    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    /// Adds `piece` to those of `squares` that lack it, and removes it from the others.
    pub(super) fn toggle(&mut self, piece: Piece, squares: Bitboard) {
        self.by_role[piece.role as usize] ^= squares;
        self.by_color[piece.color as usize] ^= squares;
    }

    /// Empties the squares without asking what stands there.
    pub(super) fn clear(&mut self, squares: Bitboard) {
        self.by_role.iter_mut().for_each(|set| *set &= !squares);
        self.by_color.iter_mut().for_each(|set| *set &= !squares);
    }

    /// Like [`attackers`](Self::attackers), if only the `occupied` squares stopped a slider.
    #[inline(always)]
    pub(crate) fn attackers_through(
        &self,
        square: Square,
        color: Color,
        occupied: Bitboard,
    ) -> Bitboard {
        let theirs = self.side(color);
        let mut attackers = (attacks::pawn(!color, square) & self.role(Role::Pawn))
            | (attacks::knight(square) & self.role(Role::Knight))
            | (attacks::king(square) & self.role(Role::King));
        // Most often no slider is on a line with the square, and nothing need be looked up.
        if (attacks::diagonals(square) & self.diagonal_sliders() & theirs).any() {
            attackers |= attacks::bishop(square, occupied) & self.diagonal_sliders();
        }
        if (attacks::straights(square) & self.straight_sliders() & theirs).any() {
            attackers |= attacks::rook(square, occupied) & self.straight_sliders();
        }
        attackers & theirs
    }

    /// The pieces that attack the king of `color`.
    pub(crate) fn checkers_of(&self, color: Color) -> Bitboard {
        self.king(color).map_or(Bitboard::EMPTY, |king| self.attackers(king, !color))
    }

    /// The enemy piece that pins the piece on `square` to its king.
    pub(crate) fn pinner_of(&self, square: Square) -> Option<Square> {
        let color = self.piece_at(square)?.color;
        let king = self.king(color)?;
        let uncovered = self.attackers_through(king, !color, self.occupied().without(square));
        uncovered.without(self.attackers(king, !color)).first()
    }

    /// How many pawns' worth of material `color` is ahead.
    pub(crate) fn material_lead(&self, color: Color) -> i32 {
        let count = |piece| self.squares_of(piece).len() as i32;
        Role::ALL
            .iter()
            .map(|role| role.value() * (count(role.of(color)) - count(role.of(!color))))
            .sum()
    }
}
