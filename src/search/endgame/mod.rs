//! Perfect play when a bare king faces a queen, a pawn, or one or two rooks.

mod arrangement;
pub(crate) mod pawn;
mod table;
#[cfg(test)]
mod tests;

use arrangement::Arrangement;
use table::EndgameTable;

use crate::rules::{Bitboard, Board, Color, Move, Position, Role};

/// Whether `color` has a king and nothing else.
pub(super) fn has_bare_king(board: &Board, color: Color) -> bool {
    board.king(color).is_some() && !board.side(color).has_several()
}

/// The quickest mate or the longest resistance, if a table covers the position.
///
/// An attacker who cannot win gets no advice: every move is as good as another.
pub(super) fn perfect_move(position: &Position) -> Option<Move> {
    let duel = TablePosition::on(position.board())?;
    if position.turn() == duel.attacker {
        return quickest_mate(position).map(|(mv, _)| mv);
    }
    let men = position.board().side(duel.attacker).without(position.board().role(Role::King));
    position.legal_moves().into_iter().max_by_key(|&mv| {
        let is_capture = men.contains(mv.to());
        let resistance = quickest_mate(&position.after(mv)).map_or(usize::MAX, |(_, moves)| moves);
        // Other things being equal, staying near a piece gives the learner a chance to lose it.
        let nearness = men.into_iter().map(|man| 7 - man.distance(mv.to())).max();
        (is_capture, resistance, nearness)
    })
}

/// If a table covers the position: who wins with best play, or nobody.
pub(super) fn forced_winner(position: &Position) -> Option<Option<Color>> {
    let attacker = TablePosition::on(position.board())?.attacker;
    let is_won = if position.turn() == attacker {
        quickest_mate(position).is_some()
    } else {
        // Asked a move later, since taking one of two rooks only puts off the mate.
        perfect_move(position).is_some_and(|mv| quickest_mate(&position.after(mv)).is_some())
    };
    Some(is_won.then_some(attacker))
}

/// The attacker's best move, and how many more will be needed after it.
fn quickest_mate(position: &Position) -> Option<(Move, usize)> {
    let rated = |mv| Some((mv, TablePosition::on(position.after(mv).board())?.moves_to_mate()?));
    position.legal_moves().into_iter().filter_map(rated).min_by_key(|&(_, moves)| moves)
}

/// A board as its table sees it: turned over, if need be, so that the attacker plays up it.
struct TablePosition {
    attacker: Color,
    arrangement: Arrangement,
    prey: Bitboard,
    table: &'static EndgameTable,
}

impl TablePosition {
    fn on(board: &Board) -> Option<Self> {
        let attacker = Color::ALL.iter().copied().find(|&color| has_bare_king(board, !color))?;
        let men = board.side(attacker).without(board.role(Role::King));
        let role = board.role_at(men.first()?).filter(|&role| board.role(role) == men)?;
        let upright =
            |squares: Bitboard| Bitboard(attacker.pick(squares.0, squares.0.swap_bytes()));
        let king = upright(board.squares_of(Role::King.of(attacker))).first()?;
        let arrangement = Arrangement { king, role, men: upright(men) };
        let prey = upright(board.side(!attacker));
        Some(Self { attacker, arrangement, prey, table: EndgameTable::of(arrangement)? })
    }

    /// How many moves the attacker needs, when it is the bare king's turn.
    fn moves_to_mate(&self) -> Option<usize> {
        self.table.moves_to_mate(self.arrangement, self.prey)
    }
}
