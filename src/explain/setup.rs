//! A setup mistake in words and marks.

use super::catalogue::facts;
use super::phrase::{any_square, coloured};
use super::{Explanation, Meaning, Topic};
use crate::rules::starting::{SetupFault, SetupReason, free_homes, homes};
use crate::rules::{Board, Color, Rank, Wing};

/// Explains `fault`, which was found on `board`.
pub(crate) fn setup_fault(board: &Board, fault: SetupFault) -> Explanation {
    let reason = fault.reason();
    let SetupFault::Piece(_, piece, square) = fault else {
        let right_hand_corners =
            [Wing::Short.corner(Color::White), Wing::Long.corner(Color::Black)];
        return Explanation::plain(reason.name())
            .marked(right_hand_corners.map(|corner| Meaning::Blocked.at(corner)))
            .about(Topic::Setup(reason));
    };
    let free = free_homes(board, piece);
    let facts = facts!(
        piece = piece.role,
        coloured = coloured(piece),
        colour = piece.color.name(),
        side = piece.color,
        square = square,
        homes = any_square(if free.any() { free } else { homes(piece) }),
        count = piece.role.starting_count(),
        first = Rank::nth(1, piece.color),
        second = Rank::nth(2, piece.color),
    );
    Explanation::of(reason.name(), &facts)
        .marked((reason != SetupReason::PieceMissing).then(|| Meaning::Blocked.at(square)))
        .marked(Meaning::Hint.at_each(free))
        .about(Topic::Setup(reason))
}
