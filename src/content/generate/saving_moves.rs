//! The moves that meet a threat: how hard they are to find, and whether marking by them is fair.

use crate::rules::{Move, Position};
use crate::search::assess::{self, Care};
use crate::search::exchange::settle;
use crate::search::threat::Threat;
use crate::search::{Rating, Score};

/// In pawns. A move that passes may cost less than this, by the estimate of a search.
const MAX_LOST: i32 = 1;
/// A move that fails must be so much worse than the best that passes.
const MARGIN: Score = Score(100);

pub(super) struct SavingMoves {
    position: Position,
    /// Those that allow no mate in one and lose nothing, as the goal `safe` asks.
    pub moves: Vec<Move>,
}

impl SavingMoves {
    pub(super) fn of(position: &Position) -> Self {
        let lead = position.board().material_lead(position.turn());
        let mut moves = position.legal_moves();
        moves.retain(|&mv| -settle(&position.after(mv)).lead >= lead);
        Self { position: *position, moves }
    }

    /// The points are a judgement: Lichess's defensive puzzles are much longer than these.
    pub(super) fn rating(&self) -> Rating {
        let position = &self.position;
        let moves_for_each = position.count_moves() / self.moves.len().max(1);
        let in_danger = Threat::Capture.squares(position);
        let extra = if Threat::Mate.squares(position).any() {
            250
        } else if self.moves.iter().any(|mv| in_danger.contains(mv.from())) {
            0
        } else {
            100
        };
        let points = 200 + 16 * position.board().occupied().len() + 16 * moves_for_each.min(24);
        Rating((points + extra) as u16)
    }

    pub(super) fn has_a_sound_one(&self) -> bool {
        self.moves.iter().any(|&mv| self.worth(mv, Care::Quick) >= self.floor())
    }

    /// Whether a search agrees that every move that passes is sound, and every other one worse.
    pub(super) fn is_clear_cut(&self) -> bool {
        let all_keep = |care| self.moves.iter().all(|&mv| self.worth(mv, care) >= self.floor());
        let others_fail = || {
            let best = self.moves.iter().map(|&mv| self.worth(mv, Care::Quick)).max();
            let mut others = self.position.legal_moves().into_iter();
            others.all(|mv| {
                self.moves.contains(&mv) || Some(self.worth(mv, Care::Quick) + MARGIN) <= best
            })
        };
        // The fewer there are, the sharper the position, and the more time there is for each.
        let care = if self.moves.len() > 3 { Care::Usual } else { Care::Thorough };
        all_keep(Care::Quick) && others_fail() && all_keep(care)
    }

    fn worth(&self, mv: Move, care: Care) -> Score {
        assess::worth(&self.position, mv, care)
    }

    fn floor(&self) -> Score {
        let lead = self.position.board().material_lead(self.position.turn());
        Score(100 * (lead - MAX_LOST)).max(assess::HOLDING)
    }
}
