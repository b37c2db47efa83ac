//! What chess and the mini-games both ask about a pawn.

use crate::rules::{Bitboard, Board, Color, File, Role, Square};

/// How many ranks `square` lies ahead of the back rank of `color`, from 0 to 7.
#[inline]
pub(super) const fn advance(square: Square, color: Color) -> usize {
    color.pick(square.rank().index(), 7 - square.rank().index())
}

/// The pawns of `color` that no enemy pawn can block or capture on their way.
pub(super) fn passed(board: &Board, color: Color) -> Bitboard {
    let theirs = board.squares_of(Role::Pawn.of(!color));
    let abreast = theirs | theirs.without(File::A).shift(-1) | theirs.without(File::H).shift(1);
    let towards_us =
        |squares: u64, ranks: u32| color.pick(squares >> (8 * ranks), squares << (8 * ranks));
    let mut stopped = towards_us(abreast.0, 1);
    for ranks in [1, 2, 4] {
        stopped |= towards_us(stopped, ranks);
    }
    board.squares_of(Role::Pawn.of(color)).without(Bitboard(stopped))
}
