//! A refused move in words and marks.

use super::phrase::written_move;
use super::phrase::{any_of, coloured, piece_on, pieces_on};
use super::{
    Explained, Facts, Lasting, Mark, Meaning, MessageId, Text, Topic, ending, facts, id, instead,
    say,
};
use crate::rules::{
    Attempt, Bitboard, File, Game, Illegal, Move, NoteKind, Piece, Position, Rank, Reason, Refusal,
    Role, RookFate, Square, Wing, attacks,
};

/// See [`refusal`](super::refusal()).
pub(crate) fn of_refusal(game: &Game, refusal: &Refusal) -> Explained {
    let position = game.position();
    let mover = refusal
        .attempt
        .and_then(|attempt| Some((attempt, position.board().piece_at(attempt.from)?)));
    let mut explanation = match (refusal.why, mover) {
        (Illegal::GameOver(over), _) => {
            return Explained { help: say!("game-over-help"), ..ending::ending(game, over) }
                .under(id!("game-over"));
        }
        (Illegal::NoPiece { wanted, within }, _) => no_piece(wanted, within),
        (Illegal::Ambiguous { candidates, to }, _) => return ambiguous(position, candidates, to),
        (why, Some((attempt, piece))) => broken_rule(position, why, attempt, piece),
        (_, None) => Explained::plain(id!("not-allowed")),
    };
    explanation.topic.get_or_insert(Topic::Refusal(refusal.reason()));
    // Once the game is over, nothing is only "for now".
    explanation.lasting = lasting(refusal.reason())
        .filter(|&lasting| lasting == Lasting::ForGood || game.ending().is_none());
    instead::add_help(&mut explanation, game, refusal);
    explanation
}

fn lasting(reason: Reason) -> Option<Lasting> {
    use Reason::*;
    match reason {
        CastleKingMoved | CastleNoRook | CastleRookMoved | CastleNoRight => Some(Lasting::ForGood),
        EnPassantExpired | EnPassantNotDoubleStep | EnPassantNoRight => Some(Lasting::ForGood),
        CastleBlocked | CastleInCheck | CastleThroughCheck | CastleIntoCheck | Pinned => {
            Some(Lasting::ForNow)
        }
        _ => None,
    }
}

fn no_piece(wanted: Option<Piece>, within: Bitboard) -> Explained {
    let place = match (within.len(), within.first()) {
        (1, Some(square)) => say!("place-square", square = square),
        (8, Some(square)) if within == square.file().into() => {
            say!("place-file", file = square.file())
        }
        (8, Some(square)) => say!("place-rank", rank = square.rank()),
        (64, _) => say!("place-board"),
        _ => say!("place-capturing"),
    };
    let explanation = match wanted {
        Some(piece) => Explained::of(
            id!("no-such-piece"),
            facts!(side = piece.color, piece = piece.role, place = place),
        ),
        None => Explained::of(id!("no-piece"), facts!(place = place)),
    };
    explanation.marked(Meaning::Focus.at_each(if within.len() <= 8 {
        within
    } else {
        Bitboard::EMPTY
    }))
}

fn ambiguous(position: &Position, candidates: Bitboard, to: Square) -> Explained {
    let suggestions: Vec<_> = candidates
        .into_iter()
        .flat_map(|from| position.moves_from(from))
        .filter(|mv| mv.to() == to)
        .collect();
    let facts = facts!(
        culprits = pieces_on(position.board(), candidates),
        to = to,
        moves = any_of(suggestions.iter().map(|&mv| written_move(position, mv))),
    );
    let marks = suggestions.iter().map(|&mv| Meaning::Hint.along(mv)).collect();
    Explained { marks, suggestions, ..Explained::of(id!("ambiguous"), facts) }
        .about(Topic::Refusal(Reason::Ambiguous))
}

fn broken_rule(position: &Position, why: Illegal, attempt: Attempt, piece: Piece) -> Explained {
    let Attempt { from, to, .. } = attempt;
    let (board, culprits) = (position.board(), why.culprits());
    let facts = facts!(
        piece = piece.role,
        side = position.turn(),
        from = from,
        to = to,
        culprits = pieces_on(board, culprits),
        count = culprits.len(),
    );
    if let Some(wing) = why.castling() {
        return castling(position, why, wing, facts);
    }

    let told = |facts: Facts| Explained::of(id!("{}", why.reason()), facts);
    let in_the_way = Meaning::Blocked.at_each(culprits);
    let no_entry = [Meaning::Blocked.at(to)];
    match why {
        Illegal::NotYourTurn => {
            told(facts.with("owned", coloured(piece))).marked([Meaning::Blocked.at(from)])
        }
        Illegal::WrongShape => {
            if let Some(skipped) = en_passant_meant(position, attempt) {
                return Explained::of(
                    id!("wrong-shape-en-passant"),
                    facts.with("skipped", skipped),
                )
                .about(Topic::Note(NoteKind::EnPassant))
                .marked(no_entry);
            }
            let id = wrong_shape(position, piece, from, to);
            Explained::of(id, facts).about(Topic::Piece(piece.role)).marked(no_entry)
        }
        Illegal::PawnDoubleStep => {
            told(facts.with("rank", Rank::nth(2, piece.color))).marked(no_entry)
        }
        Illegal::Blocked { .. } => Explained { blocked: Some(piece.role), ..told(facts) }
            .marked([Meaning::Path.arrow(from, to)])
            .marked(in_the_way),
        Illegal::OwnPiece { .. }
        | Illegal::PawnCapturesStraight { .. }
        | Illegal::EnPassantNoRight { .. } => told(facts).marked(in_the_way),
        Illegal::EnPassantWrongRank { .. } => {
            let rank = Rank::nth(5, piece.color);
            told(facts.with("rank", rank).with("actual", from.rank()))
                .marked(in_the_way)
                .marked(Meaning::Focus.at_each(rank.into()))
        }
        Illegal::EnPassantExpired { arrived, .. } => {
            told(facts.with("number", arrived).with("numbered", arrived.0 > 0)).marked(in_the_way)
        }
        Illegal::EnPassantNotDoubleStep { pawn, came_from } => {
            told(facts.with("origin", came_from))
                .marked([Meaning::Path.arrow(came_from, pawn)])
                .marked(in_the_way)
        }
        Illegal::KingsTouch { other } => {
            let guarded = attacks::king(other) & attacks::king(from);
            told(facts)
                .marked(Mark::threats(culprits, to))
                .marked(Meaning::Blocked.at_each(guarded))
        }
        Illegal::PieceDefended { by } => {
            told(facts.with("victim", piece_on(board, to))).marked(Mark::threats(by, to))
        }
        Illegal::IntoCheck { by } => {
            let through_king =
                by.into_iter().any(|attacker| attacks::between(attacker, to).contains(from));
            told(facts.with("behind", through_king)).marked(Mark::threats(by, to))
        }
        Illegal::DoubleCheck { king, .. } | Illegal::StillInCheck { king, .. } => {
            told(facts.with("king", king)).marked(Mark::threats(culprits, king))
        }
        Illegal::EnPassantExposesKing { king, pawn, .. } => told(facts.with("captured", pawn))
            .marked(Mark::threats(culprits, king))
            .marked([Meaning::Focus.at(pawn)]),
        Illegal::Pinned { by, king } => {
            told(facts.with("line", line_name(by, king))).marked(Mark::threats(culprits, king))
        }
        Illegal::PromotionNeeded => told(facts).marked([Meaning::Focus.at(to)]),
        Illegal::BadPromotion { to: choice } => {
            let last_rank = Rank::nth(8, piece.color);
            let id = match piece.role {
                Role::Pawn if to.rank() == last_rank => id!("bad-promotion"),
                Role::Pawn => id!("bad-promotion-early"),
                _ => id!("bad-promotion-piece"),
            };
            Explained::of(id, facts.with("choice", choice).with("rank", last_rank)).marked(no_entry)
        }
        _ => told(facts).marked(no_entry),
    }
}

/// Where the pawn should have gone, if it was put on a pawn that it may take en passant.
fn en_passant_meant(position: &Position, attempt: Attempt) -> Option<Square> {
    let takes_it =
        |&mv: &Move| position.is_en_passant(mv) && position.captured_square(mv) == Some(attempt.to);
    position.moves_from(attempt.from).into_iter().find(takes_it).map(|mv| mv.to())
}

/// Which way of being the wrong shape it is.
fn wrong_shape(position: &Position, piece: Piece, from: Square, to: Square) -> MessageId {
    let could_castle =
        piece.role == Role::King && position.castling().has(piece.color, Wing::towards(from, to));
    if from == to {
        id!("wrong-shape-still")
    } else if could_castle && from.rank() == to.rank() {
        id!("wrong-shape-castling")
    } else {
        id!("wrong-shape-{}", piece.role)
    }
}

fn castling(position: &Position, why: Illegal, wing: Wing, facts: Facts) -> Explained {
    let us = position.turn();
    let (home, corner, crossing, target) =
        (us.king_home(), wing.corner(us), wing.crossing(us), wing.king_target(us));
    let king = position.king().unwrap_or(home);
    let other_wing_is_open = Wing::ALL.iter().any(|&other| position.castling().has(us, other));
    let facts = facts.with("corner", corner).with("other", other_wing_is_open);
    let told = |facts: Facts| Explained::of(id!("{}", why.reason()), facts);
    let path = [Meaning::Path.arrow(home, target)];
    let cross = |square| [Meaning::Blocked.at(square)];
    match why {
        Illegal::CastleKingMoved { on, .. } => told(facts.with("number", on)).marked(cross(king)),
        Illegal::CastleRookMoved { on, .. } => told(facts.with("number", on)).marked(cross(corner)),
        Illegal::CastleNoRook { fate, .. } => match fate {
            RookFate::Left(on) => told(facts.with("fate", "left").with("number", on)),
            RookFate::Captured(on) => told(facts.with("fate", "captured").with("number", on)),
            RookFate::Unknown => told(facts.with("fate", "unknown")),
        }
        .marked(cross(corner)),
        Illegal::CastleBlocked { by, .. } => {
            let only_the_rook_is_stopped = by == Square::new(File::B, home.rank()).into();
            told(facts.with("far", only_the_rook_is_stopped))
                .marked(path)
                .marked(Meaning::Blocked.at_each(by))
        }
        Illegal::CastleInCheck { by, .. } => told(facts).marked(Mark::threats(by, home)),
        Illegal::CastleThroughCheck { by, .. } => {
            told(facts.with("square", crossing)).marked(path).marked(Mark::threats(by, crossing))
        }
        Illegal::CastleIntoCheck { by, .. } => {
            told(facts.with("square", target)).marked(path).marked(Mark::threats(by, target))
        }
        _ if king != home => told(facts.with("away", true).with("home", home)).marked(cross(king)),
        _ => told(facts.with("away", false)).marked(cross(king)).marked(cross(corner)),
    }
}

/// "the e-file", "rank 5" or "that diagonal".
fn line_name(a: Square, b: Square) -> Text {
    if a.file() == b.file() {
        say!("line-file", file = a.file())
    } else if a.rank() == b.rank() {
        say!("line-rank", rank = a.rank())
    } else {
        say!("line-diagonal")
    }
}
