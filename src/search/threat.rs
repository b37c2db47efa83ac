//! What the other side would do if it could move again, and the ways to stop it.

use crate::rules::named::named_enum;
use crate::rules::{Bitboard, Move, Position, attacks};

named_enum! {
    /// What is threatened.
    pub(crate) enum Threat {
        /// A capture that gains material, when the captures on its square are over.
        Capture = "capture",
        /// Checkmate in one move.
        Mate = "mate",
    }
}

impl Threat {
    /// The moves of this kind that the side to move can make.
    pub(crate) fn moves_on_offer(self, position: &Position) -> Vec<Move> {
        let mut moves = position.legal_moves();
        moves.retain(|&mv| match self {
            Self::Capture => position.captured_role(mv).is_some() && exchange(position, mv) > 0,
            Self::Mate => position.after(mv).is_checkmate(),
        });
        moves
    }

    /// Those that the waiting side threatens. A check is more than a threat, and leaves none.
    pub(crate) fn moves(self, position: &Position) -> Vec<Move> {
        if position.is_check() { Vec::new() } else { self.moves_on_offer(&position.passed()) }
    }

    /// Where they land.
    pub(crate) fn squares(self, position: &Position) -> Bitboard {
        self.moves(position).into_iter().map(Move::to).collect()
    }
}

/// What `mv` gains, in pawns, if both sides capture on its square for as long as it pays.
pub(crate) fn exchange(position: &Position, mv: Move) -> i32 {
    let (us, after) = (position.turn(), position.after(mv));
    let gain = after.board().material_lead(us) - position.board().material_lead(us);
    let takers = after.legal_moves().into_iter().filter(|reply| reply.to() == mv.to());
    let cheapest = takers.min_by_key(|reply| reply.role().value());
    gain - cheapest.map_or(0, |reply| exchange(&after, reply).max(0))
}

named_enum! {
    /// A way to save a piece that is attacked.
    pub(crate) enum Rescue {
        Move = "move",
        Protect = "protect",
        Block = "block",
        Capture = "capture",
    }
}

impl Rescue {
    /// How `mv` answers the threatened capture. None, if it leaves that as it was.
    pub(crate) fn of(position: &Position, threat: Move, mv: Move) -> Option<Self> {
        let (us, target) = (position.turn(), threat.to());
        let protectors = |position: &Position| position.board().attackers(target, us).len();
        if position.board().attackers(target, !us).contains(mv.to()) {
            Some(Self::Capture)
        } else if mv.from() == target {
            Some(Self::Move)
        } else if attacks::between(threat.from(), target).contains(mv.to()) {
            Some(Self::Block)
        } else {
            (protectors(&position.after(mv)) > protectors(position)).then_some(Self::Protect)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{game, moves_of};

    fn threats(kind: Threat, fen: &str) -> Vec<String> {
        kind.moves(game(fen, "").position()).iter().map(Move::to_string).collect()
    }

    #[test]
    fn a_piece_is_threatened_if_taking_it_pays() {
        for (fen, expected) in [
            ("3r2k1/8/8/8/3N4/8/8/6K1 w", &["d8d4"][..]),
            ("3r2k1/8/8/8/3N4/4P3/8/6K1 w", &[]),
            ("6k1/8/8/2p5/3N4/4P3/8/6K1 w", &["c5d4"]),
            // Two attackers against one protector, and the same with the protector pinned.
            ("6k1/b7/2n5/8/3N4/8/8/3R3K w", &["c6d4", "a7d4"]),
            ("3rr1k1/8/8/8/3N4/4P3/4K3/8 w", &["d8d4"]),
            // The attacker is pinned.
            ("3k4/8/3n4/8/4B3/8/8/3R2K1 w", &[]),
        ] {
            let mut found = threats(Threat::Capture, fen);
            found.sort_by_key(|mv| std::cmp::Reverse(mv.clone()));
            assert_eq!(found, expected, "{fen}");
        }
    }

    #[test]
    fn mate_is_threatened_only_where_there_is_no_way_out() {
        assert_eq!(threats(Threat::Mate, "3r2k1/8/8/8/8/8/5PPP/6K1 w"), ["d8d1"]);
        assert!(threats(Threat::Mate, "3r2k1/8/8/8/8/7P/5PP1/6K1 w").is_empty());
        assert!(threats(Threat::Capture, "3r2k1/8/8/8/3N4/8/8/r5K1 w").is_empty(), "it is check");
    }

    #[test]
    fn the_four_ways_to_save_a_piece_are_told_apart() {
        let fen = "3r2k1/8/8/B7/3N1N2/8/4P3/6K1 w";
        let position = *game(fen, "").position();
        let threat = Threat::Capture.moves(&position)[0];
        let way = |text| Rescue::of(&position, threat, moves_of(&game(fen, text))[0]);
        let expected = [Rescue::Move, Rescue::Protect, Rescue::Block, Rescue::Capture].map(Some);
        assert_eq!(["Nb3", "e3", "Nd5", "Bxd8"].map(way), expected);
        assert_eq!(way("Kh1"), None);
    }
}
