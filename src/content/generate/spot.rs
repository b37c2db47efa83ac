//! Spotting: checkmate, stalemate, check or neither.
//!
//! A stalemate is nudged, a piece or two at a time, until it has a near relative of each of the
//! four kinds. Only then is one of them handed out, so the material cannot betray the answer.

use super::drill::Grade;
use super::games::nudged;
use super::rng::Rng;
use super::{retro, squeeze};
use crate::rules::{Bitboard, Game, Position, Rank, Role, Status, attacks};

pub(super) const ANSWERS: [Status; 4] =
    [Status::Checkmate, Status::Stalemate, Status::Check, Status::Ongoing];
const NUDGES: usize = 260;

/// What makes a position easy to misjudge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Twist {
    /// There is no move, and no piece looks as if it had one.
    Plain,
    /// There is no move, because a piece is pinned.
    Pin,
    Flight,
    KingCaptures,
    PawnMove,
    PieceMove,
    EnPassant,
}

impl Twist {
    /// None, if the position has so many moves that nobody would be fooled.
    pub(super) fn of(position: &Position) -> Option<Self> {
        let board = position.board();
        if position.count_moves() > 1 {
            return None;
        }
        let Some(&only) = position.legal_moves().first() else {
            let others = board.side(position.turn()).without(board.role(Role::King));
            let is_pinned = others.into_iter().any(|at| board.pinner_of(at).is_some());
            return Some(if is_pinned { Self::Pin } else { Self::Plain });
        };
        Some(match only.role() {
            Role::King if position.captured_role(only).is_some() => Self::KingCaptures,
            Role::King => Self::Flight,
            Role::Pawn if position.is_en_passant(only) => Self::EnPassant,
            Role::Pawn => Self::PawnMove,
            _ => Self::PieceMove,
        })
    }
}

pub(super) fn position(answer: Status, grade: Grade, rng: &mut Rng) -> Game {
    // A pinned piece makes for the best near misses, since a nudge can free it.
    let wants_a_piece = rng.percent(grade.of([0, 25, 35, 45, 55]));
    squeeze::find(squeeze::piece_range(grade), rng, |stalemate, rng| {
        let (board, side) = (stalemate.position().board(), stalemate.position().turn());
        if wants_a_piece && !board.side(side).without(board.role(Role::Pawn)).has_several() {
            return None;
        }
        let relatives = relatives(stalemate.position(), rng);
        let chosen = ANSWERS.map(|status| choose(&relatives, status, grade, rng));
        let family: Vec<Game> = chosen.into_iter().collect::<Option<_>>()?;
        family.into_iter().find(|game| status_of(game.position()) == answer)
    })
}

pub(super) fn status_of(position: &Position) -> Status {
    match (position.is_check(), position.has_legal_move()) {
        (true, false) => Status::Checkmate,
        (false, false) => Status::Stalemate,
        (true, true) => Status::Check,
        (false, true) => Status::Ongoing,
    }
}

struct Variation {
    position: Position,
    status: Status,
    twist: Twist,
    /// The last move, where the twist depends on it.
    history: Option<Game>,
}

fn relatives(stalemate: &Position, rng: &mut Rng) -> Vec<Variation> {
    let mut relatives = Vec::new();
    let mut note = |position: Position, history| {
        let status = status_of(&position);
        relatives.extend(Twist::of(&position).map(|twist| Variation {
            position,
            status,
            twist,
            history,
        }));
    };
    let mut stuck = vec![*stalemate];
    for _ in 0..NUDGES {
        let Some(position) = rng.pick(&stuck).and_then(|it| nudged(&it, rng)) else { continue };
        if !position.has_legal_move() && !stuck.contains(&position) {
            stuck.push(position);
        } else {
            note(position, None);
        }
    }
    for position in stuck {
        note(position, None);
        for game in double_steps(&position) {
            note(*game.position(), Some(game));
        }
    }
    relatives
}

/// The ways to reach the position by a double step that can be taken en passant.
fn double_steps(position: &Position) -> Vec<Game> {
    let mover = !position.turn();
    let pawns: Bitboard = position.board().squares_of(Role::Pawn.of(mover)) & Rank::nth(4, mover);
    let victims = position.board().squares_of(Role::Pawn.of(!mover));
    let beside = pawns.into_iter().filter(|&at| (attacks::king(at) & at.rank() & victims).any());
    let arrivals = beside.flat_map(|at| retro::arrivals(position, at, None));
    arrivals.filter(|game| game.position().legal_en_passant().is_some()).collect()
}

/// Chooses a twist first, so that the hidden ones get their turn, and more so at each level.
fn choose(relatives: &[Variation], status: Status, grade: Grade, rng: &mut Rng) -> Option<Game> {
    let fitting = || relatives.iter().filter(|it| it.status == status);
    let mut twists: Vec<Twist> = fitting().map(|it| it.twist).collect();
    twists.sort_unstable();
    twists.dedup();
    let is_hidden =
        |twist: &Twist| matches!(twist, Twist::EnPassant | Twist::Pin | Twist::PieceMove);
    let (hidden, plain): (Vec<Twist>, Vec<Twist>) = twists.into_iter().partition(is_hidden);
    let twist = rng.pick(&hidden).filter(|_| rng.percent(grade.of([0, 35, 60, 80, 90])));
    let twist = twist.or_else(|| rng.pick(&plain))?;
    let candidates = rng.shuffled(fitting().filter(|it| it.twist == twist));
    candidates
        .into_iter()
        .find_map(|it| it.history.clone().or_else(|| retro::any_last_move(&it.position, rng)))
}
