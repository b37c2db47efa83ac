//! A tactic in one sentence, with the marks that show it.

use super::phrase::{piece_on, pieces_on};
use super::{ExplainedPoint, Meaning, say};
use crate::rules::Board;
use crate::search::motif::Tactic;

/// Names `tactic`, which stands on `board`. The words are true whichever side the reader plays.
pub(crate) fn tactic(tactic: Tactic, board: &Board) -> ExplainedPoint {
    let on = |square| piece_on(board, square);
    let along =
        |by, front, behind| [Meaning::Threat.arrow(by, front), Meaning::Path.arrow(front, behind)];
    match tactic {
        Tactic::Fork { by, targets } => ExplainedPoint::new(
            say!("tactic-fork", piece = on(by), targets = pieces_on(board, targets)),
            targets.into_iter().map(|target| Meaning::Threat.arrow(by, target)),
        ),
        Tactic::Hanging { square } => {
            let takers = board.piece_at(square).map(|it| board.attackers(square, !it.color));
            let arrows = takers.into_iter().flatten().map(|by| Meaning::Threat.arrow(by, square));
            ExplainedPoint::new(
                say!("tactic-hanging", piece = on(square)),
                arrows.chain([Meaning::Focus.at(square)]),
            )
        }
        Tactic::Pin { by, pinned, behind } => ExplainedPoint::new(
            say!("tactic-pin", piece = on(by), pinned = on(pinned), behind = on(behind)),
            along(by, pinned, behind),
        ),
        Tactic::Skewer { by, front, behind } => ExplainedPoint::new(
            say!("tactic-skewer", piece = on(by), front = on(front), behind = on(behind)),
            along(by, front, behind),
        ),
        Tactic::Discovered { by, moved, target } => ExplainedPoint::new(
            say!("tactic-discovered", piece = on(by), moved = on(moved), target = on(target)),
            [Meaning::Threat.arrow(by, target), Meaning::Focus.at(moved)],
        ),
    }
}
