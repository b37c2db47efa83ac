//! What makes a level: puzzles are rated from their position, and kept if the rating fits.

use super::drill::{Drill, Grade};
use crate::rules::{Move, Position};
use crate::search::motif::MatePattern;
use crate::search::{Rating, difficulty};

/// A rating may be this far from the aim.
const HALF_WIDTH: usize = 40;
/// The band grows by this much each time patience runs out, so that every search ends soon.
const WIDENING: usize = 10;

/// The ratings that will do for one puzzle.
pub(super) struct RatingBand {
    pub grade: Grade,
    aim: Rating,
    patience: usize,
    rejected: usize,
}

impl RatingBand {
    pub(super) fn new(drill: Drill, grade: Grade) -> Self {
        // The slower a drill's candidates come, the fewer can be turned down.
        let patience = match drill {
            Drill::MateIn3 | Drill::ForceStalemate | Drill::AvoidStalemate | Drill::Promote => 2,
            Drill::MateIn2 | Drill::Fork => 4,
            Drill::Pin | Drill::Skewer | Drill::DiscoveredAttack | Drill::SavePiece => 2,
            Drill::GiveCheck | Drill::StopMate => 8,
            Drill::Move(_) | Drill::PawnEnding => 60,
            _ => 25,
        };
        Self { grade, aim: drill.usual_rating(grade), patience, rejected: 0 }
    }

    /// Whether the puzzle that `line` solves is as hard as this level should be.
    pub(super) fn admits(&mut self, position: &Position, line: &[Move]) -> bool {
        self.admits_rating(difficulty::estimate(position, line))
    }

    pub(super) fn admits_rating(&mut self, rating: Rating) -> bool {
        let slack = HALF_WIDTH + WIDENING * (self.rejected / self.patience);
        let is_beyond_the_end = (self.grade == Grade::EASIEST && rating < self.aim)
            || (self.grade == Grade::HARDEST && rating > self.aim);
        let fits = is_beyond_the_end || usize::from(rating.0.abs_diff(self.aim.0)) <= slack;
        self.rejected += usize::from(!fits);
        fits
    }
}

impl Drill {
    /// About how hard its puzzles are. For the questions this is a judgement: no data rates them.
    pub(crate) fn usual_rating(self, grade: Grade) -> Rating {
        let rising = |first: u16, step: u16| [0, 1, 2, 3, 4].map(|level| first + step * level);
        Rating(grade.of(match self {
            Self::Move(_) => rising(200, 150),
            Self::GiveCheck => [400, 560, 680, 820, 960],
            Self::Squares => rising(300, 80),
            Self::Spot | Self::SpotMate | Self::SpotStalemate => rising(450, 130),
            Self::CanCastle | Self::EnPassant => rising(550, 90),
            Self::LegalOrNot => rising(400, 110),
            Self::Rule(_) => return self.family().usual_rating(grade),
            Self::EscapeCheck => [590, 760, 900, 1040, 1260],
            Self::HangingPiece => rising(420, 150),
            Self::MateIn1 => rising(620, 170),
            Self::MateIn2 => rising(850, 190),
            Self::MateIn3 => rising(1180, 190),
            Self::Fork => rising(1000, 180),
            Self::FindThreat => rising(400, 140),
            Self::SavePiece => rising(440, 140),
            Self::StopMate => rising(650, 160),
            Self::Pin => rising(1330, 170),
            Self::Skewer => rising(1010, 185),
            Self::DiscoveredAttack => rising(1150, 175),
            Self::PawnEnding => rising(500, 190),
            Self::Promote => [650, 870, 1030, 1210, 1420],
            Self::AvoidStalemate => rising(680, 170),
            Self::ForceStalemate => [560, 720, 880, 1350, 1600],
            Self::Pattern(pattern) => rising(easiest(pattern), 150),
        }))
    }
}

/// The rating of a plain example. A mate that needs more pieces is never as easy.
fn easiest(pattern: MatePattern) -> u16 {
    use MatePattern::*;
    match pattern {
        BackRank | Smothered => 620,
        Arabian | Anastasia | Epaulette | Pillsbury | Opera => 660,
        Boden | DoubleBishop | Morphy | Corner => 720,
        Hook | Vukovic | BlindSwine => 790,
        Dovetail | SwallowsTail => 830,
        Triangle => 920,
        KillBox => 1000,
    }
}
