//! What the material will be once the captures have settled.

use super::mate::mate_in_one;
use crate::rules::{Move, Position, Role};

/// More than any material: the worth of a mate.
pub(crate) const MATE: i32 = 1000;
/// Boards heaped with queens have endless exchanges. Past this many positions, nobody captures.
const NODE_LIMIT: u32 = 20_000;

/// The end of the best series of captures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settled {
    /// How many pawns the side to move is then ahead, or plus or minus [`MATE`].
    pub lead: i32,
    /// The captures, and any moves out of check between them.
    pub line: Vec<Move>,
}

/// Lets both sides capture and promote for as long as it pays. A mate in one is seen too.
pub(crate) fn settle(position: &Position) -> Settled {
    match mate_in_one(position) {
        Some(mate) => Settled { lead: MATE, line: vec![mate] },
        None => search(position, -MATE - 1, MATE + 1, &mut 0),
    }
}

fn search(position: &Position, alpha: i32, beta: i32, nodes: &mut u32) -> Settled {
    *nodes += 1;
    let standing =
        Settled { lead: position.board().material_lead(position.turn()), line: Vec::new() };
    if *nodes > NODE_LIMIT {
        return standing;
    }
    let mut moves = position.legal_moves();
    let gain = |mv: Move| {
        position.captured_role(mv).map_or(0, Role::value) + mv.promotion().map_or(0, Role::value)
    };
    let mut best = if position.is_check() {
        Settled { lead: -MATE, line: Vec::new() }
    } else {
        moves.retain(|&mv| gain(mv) > 0);
        standing
    };
    moves.sort_by_key(|&mv| (-gain(mv), mv.role().value()));
    for mv in moves {
        if best.lead >= beta {
            break;
        }
        let mut reply = search(&position.after(mv), -beta, -alpha.max(best.lead), nodes);
        if -reply.lead > best.lead {
            reply.line.insert(0, mv);
            best = Settled { lead: -reply.lead, line: reply.line };
        }
    }
    best
}
