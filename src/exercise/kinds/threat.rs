//! What to say in a `click` exercise that asks what the other side threatens.

use crate::explain::phrase::piece_on;
use crate::explain::{Explained, Mark, Meaning, facts, id, narrate};
use crate::rules::{Bitboard, Position, Square};
use crate::search::threat::Threat;

/// Shows the threats that land on the squares that were `found`, with no headline.
pub(super) fn found(threat: Threat, position: &Position, found: Bitboard) -> Explained {
    let mut moves = threat.moves(position);
    moves.retain(|mv| found.contains(mv.to()));
    let board = position.board();
    let Some(first) = moves.iter().min_by_key(|mv| mv.role().value()) else {
        return Explained::default();
    };
    let facts = facts!(
        piece = piece_on(board, first.from()),
        target = piece_on(board, first.to()),
        to = first.to()
    );
    let detail = facts.say(id!("threat-found-{}", threat)).sentence();
    Explained { detail, ..Explained::default() }
        .marked(moves.iter().map(|&mv| Meaning::Threat.along(mv)))
}

/// Why no such threat lands on `square`.
pub(super) fn not_there(threat: Threat, position: &Position, square: Square) -> Explained {
    let (board, passed) = (position.board(), position.passed());
    let mut arrivals = passed.legal_moves();
    arrivals.retain(|mv| mv.to() == square);
    let facts = facts!(piece = piece_on(board, square), side = passed.turn());
    if threat == Threat::Mate {
        let check = arrivals.into_iter().find(|&mv| passed.after(mv).is_check());
        let answered = check.and_then(|mv| Some((mv, *passed.after(mv).legal_moves().first()?)));
        let Some((check, answer)) = answered else {
            return Explained::of(id!("threat-no-check"), facts);
        };
        let facts = facts.with("answer", narrate(&passed.after(check), answer));
        return Explained::of(id!("threat-only-check"), facts).marked([Meaning::Path.along(check)]);
    }
    let attackers = board.attackers(square, passed.turn());
    if !board.side(position.turn()).contains(square) {
        Explained::plain(id!("threat-not-yours"))
    } else if attackers.is_empty() {
        Explained::of(id!("threat-not-attacked"), facts)
    } else if arrivals.is_empty() {
        Explained::of(id!("threat-not-allowed"), facts).marked(Mark::threats(attackers, square))
    } else {
        let protectors = board.attackers(square, position.turn()).into_iter();
        Explained::of(id!("threat-protected"), facts)
            .marked(protectors.map(|from| Meaning::Path.arrow(from, square)))
    }
}
