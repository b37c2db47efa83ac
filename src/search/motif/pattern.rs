//! The named mates.

use super::net::MatingNet;
use crate::rules::Role::{Bishop, Knight, Pawn, Queen, Rook};
use crate::rules::named::named_enum;
use crate::rules::{File, Position, Rank, Square, attacks};

named_enum! {
    /// A mate that has a name. The more specific come first.
    pub(crate) enum MatePattern {
        /// A knight checks a king whose own pieces fill every square around it.
        Smothered = "smothered",
        /// A rook touches a cornered king. A knight protects it and covers the other side.
        Arabian = "arabian",
        /// A check down the a- or h-file. One flight is blocked, and a knight covers the other two.
        Anastasia = "anastasia",
        /// A rook touches the king, protected by a knight beside the king, protected by a pawn.
        Hook = "hook",
        /// Two bishops, on diagonals that cross.
        Boden = "boden",
        /// Two bishops, on diagonals side by side.
        DoubleBishop = "double-bishop",
        /// A rook presses the king against the edge, with a knight right behind the rook.
        Vukovic = "vukovic",
        /// A rook touches the king, and its queen holds the far corner of a box of nine squares.
        KillBox = "kill-box",
        /// Two rooks side by side, both next to the king.
        BlindSwine = "blind-swine",
        /// The queen touches the king diagonally, and the two squares out of her reach are blocked.
        Dovetail = "dovetail",
        /// The same, with the queen touching the king along a rank or a file.
        SwallowsTail = "swallows-tail",
        /// The queen and her rook, one square apart, both touch the king diagonally.
        Triangle = "triangle",
        /// A rook touches the king along the edge, protected by a bishop.
        Opera = "opera",
        /// A bishop checks a cornered king, and a rook shuts it in.
        Morphy = "morphy",
        /// A knight checks a cornered king, and a rook or the queen shuts it in.
        Corner = "corner",
        /// A straight check, from which the king's own pieces bar both steps aside.
        Epaulette = "epaulette",
        /// A rook checks a king on the edge from afar, and a bishop shuts it in.
        Pillsbury = "pillsbury",
        /// A check from afar along the king's first rank, with its own pieces in front of it.
        BackRank = "back-rank",
    }
}

/// The patterns that a checkmate shows, the most specific first. None, if it is not checkmate.
pub(crate) fn mate_patterns(position: &Position) -> Vec<MatePattern> {
    let mut patterns = Vec::new();
    if position.is_checkmate() {
        for net in position.checkers().into_iter().filter_map(|from| MatingNet::new(position, from))
        {
            patterns.extend(MatePattern::ALL.iter().filter(|pattern| pattern.fits(&net)));
        }
    }
    // A double check has been looked at twice.
    patterns.sort_unstable();
    patterns.dedup();
    patterns
}

impl MatePattern {
    fn fits(self, net: &MatingNet<'_>) -> bool {
        let MatingNet { king, checker, role, ring, .. } = *net;
        let touches = |piece| role == piece && net.is_contact();
        let is_heavy = matches!(role, Rook | Queen) && net.is_straight();
        let has_tail = || net.is_walled(ring & attacks::knight(checker));
        let is_by_bishops = || role == Bishop && !net.is_contact() && net.is_closed_by(Bishop);
        match self {
            Self::Smothered => role == Knight && net.blocked == ring,
            Self::Arabian => {
                touches(Rook)
                    && net.is_in_corner()
                    && (net.backers(Knight) & attacks::diagonals(king)).any()
            }
            Self::Anastasia => {
                is_heavy
                    && [File::A, File::H].contains(&king.file())
                    && checker.file() == king.file()
                    && !net.is_in_corner()
                    && (net.blocked & net.shoulders()).any()
                    && (net.pieces(Knight) & (net.at(0, 3) | net.at(0, -3))).any()
            }
            Self::Hook => {
                let is_anchored = |knight| net.guards(knight, Pawn).any();
                touches(Rook) && (net.backers(Knight) & ring).into_iter().any(is_anchored)
            }
            Self::Boden => is_by_bishops() && !are_parallel(net),
            Self::DoubleBishop => is_by_bishops() && are_parallel(net),
            Self::Vukovic => {
                touches(Rook)
                    && net.at(-1, 0).is_empty()
                    && (net.pieces(Knight) & net.at(2, 0)).any()
            }
            Self::KillBox => {
                touches(Rook) && (net.backers(Queen) & (net.at(-1, 2) | net.at(-1, -2))).any()
            }
            Self::BlindSwine => {
                touches(Rook) && (net.pieces(Rook) & (net.at(1, 1) | net.at(1, -1))).any()
            }
            Self::Dovetail => touches(Queen) && !net.is_straight() && has_tail(),
            Self::SwallowsTail => touches(Queen) && net.is_straight() && has_tail(),
            Self::Triangle => {
                touches(Queen)
                    && !net.is_straight()
                    && (net.backers(Rook) & ring & attacks::diagonals(king)).any()
            }
            Self::Opera => touches(Rook) && net.shoulders().len() == 1 && net.backers(Bishop).any(),
            Self::Morphy => role == Bishop && net.is_in_corner() && net.is_closed_by(Rook),
            Self::Corner => {
                role == Knight
                    && net.is_in_corner()
                    && (net.is_closed_by(Rook) || net.is_closed_by(Queen))
            }
            // A queen that touches the king covers its shoulders herself.
            Self::Epaulette => is_heavy && !touches(Queen) && net.is_walled(net.shoulders()),
            Self::Pillsbury => {
                role == Rook && !net.is_contact() && net.is_on_edge() && net.is_closed_by(Bishop)
            }
            Self::BackRank => {
                let home = Rank::nth(8, net.winner);
                is_heavy
                    && !net.is_contact()
                    && [king.rank(), checker.rank()] == [home; 2]
                    && net.is_walled(ring.without(home))
            }
        }
    }
}

/// Whether a bishop covers a gap along a diagonal that runs the same way as the check.
fn are_parallel(net: &MatingNet<'_>) -> bool {
    let rises = |from: Square, to| {
        let (files, ranks) = from.delta(to);
        files == ranks
    };
    net.gaps.into_iter().any(|gap| {
        let mut bishops = net.guards(gap, Bishop).into_iter();
        bishops.any(|bishop| rises(bishop, gap) == rises(net.checker, net.king))
    })
}
