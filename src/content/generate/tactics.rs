//! Puzzles that arise when a player errs: checks to escape, loose pieces and forks.

use super::band::RatingBand;
use super::games::{PieceRange, after_a_slip};
use super::rng::Rng;
use super::{Candidate, player};
use crate::exercise::Goal;
use crate::explain::WayOut;
use crate::rules::{Bitboard, Move, Position, Rank, Role, attacks};
use crate::search::Score;
use crate::search::assess::{self, Care, WINNING};
use crate::search::exchange::settle;
use crate::search::mate::Solver;
use crate::search::motif::{self, Tactic};

/// What a knight or a bishop is worth. The goal asks for no more, whatever can be won.
pub(super) const A_PIECE: u8 = 3;
/// After an escape from check, the game must be worth playing on.
const PLAYABLE: Score = Score(0);

/// A check that can be answered in this way only.
pub(super) fn escape(way: WayOut, band: &mut RatingBand, rng: &mut Rng) -> Candidate {
    let most_answers = band.grade.of([3, 2, 2, 1, 1]);
    let piece_range = PieceRange::graded(band.grade);
    let (game, ()) = after_a_slip(piece_range, Position::legal_moves, rng, |position, _, _| {
        let answers = position.is_check().then(|| position.legal_moves())?;
        let is_fit = (1..=most_answers).contains(&answers.len())
            && answers.iter().all(|&mv| WayOut::of(position, mv) == way)
            && answers.iter().all(|&mv| can_still_win(&position.after(mv)))
            && position.board().material_lead(position.turn()) >= -1
            && band.admits(position, &answers[..1])
            && answers.iter().all(|&mv| assess::worth(position, mv, Care::Quick) >= PLAYABLE);
        is_fit.then_some(())
    });
    // An attack that is seen to win a piece may well go on to a mate that is too far off to see.
    let lead = game.position().board().material_lead(game.position().turn());
    let floor = PLAYABLE.max(Score(100 * (lead - A_PIECE as i32)));
    Candidate::goals(game, &[Goal::Escape(None)], 1).keeping(floor)
}

/// The pieces that are taken in a set of twelve.
pub(super) const VICTIMS: [Role; 6] =
    [Role::Rook, Role::Bishop, Role::Knight, Role::Queen, Role::Bishop, Role::Knight];

/// One piece can be taken for nothing. It is never the one that has just moved, which is highlighted.
pub(super) fn hanging_piece(victim: Role, band: &mut RatingBand, rng: &mut Rng) -> Candidate {
    let piece_range = PieceRange::graded(band.grade);
    let (game, ()) = after_a_slip(piece_range, quiet_moves, rng, |position, slip, _| {
        let (board, us) = (position.board(), position.turn());
        let is_loose =
            |&at: &_| board.attackers(at, us).any() && board.attackers(at, !us).is_empty();
        let prey =
            board.squares_of(victim.of(!us)).without(slip.to()).into_iter().find(is_loose)?;
        if position.is_check() || !is_about_level(position) {
            return None;
        }
        let &[capture] = &settle(position).line[..] else { return None };
        let is_hanging = |tactic: &Tactic| *tactic == Tactic::Hanging { square: prey };
        let is_fit = motif::tactics(position, &[capture]).iter().any(is_hanging)
            && winning_captures(position).all(|mv| mv.to() == prey)
            && can_still_win(&position.after(capture))
            && band.admits(position, &[capture])
            && is_decisive(position, capture);
        is_fit.then_some(())
    });
    Candidate::goals(game, &[Goal::Capture(None), Goal::Win(A_PIECE)], 1).keeping(WINNING)
}

/// The pieces that fork in a set of twelve. None stands for any but the knight and the queen.
pub(super) const FORKERS: [Option<Role>; 6] =
    [Some(Role::Knight), None, Some(Role::Knight), Some(Role::Queen), Some(Role::Knight), None];

pub(super) fn fork(forker: Option<Role>, band: &mut RatingBand, rng: &mut Rng) -> Candidate {
    let must_check = band.grade.number() == 1;
    let is_forker =
        |role| forker.map_or(!matches!(role, Role::Knight | Role::Queen), |it| it == role);
    let piece_range = PieceRange::graded(band.grade);
    let (game, ()) = after_a_slip(piece_range, player::plausible, rng, |position, _, _| {
        if position.is_check() || !is_about_level(position) {
            return None;
        }
        let mut tries = quiet_moves(position).into_iter();
        let fork = tries.find(|&mv| is_forker(mv.role()) && is_safe_double_attack(position, mv))?;
        let (lead, after) = (position.board().material_lead(position.turn()), position.after(fork));
        if (must_check && !after.is_check()) || settle(position).lead > lead {
            return None;
        }
        let line = winning_line(position, fork, |capture| capture.from() == fork.to())?;
        let is_fit = winning_captures(position).next().is_none()
            && band.admits(position, &line)
            && is_decisive(position, fork);
        is_fit.then_some(())
    });
    Candidate::goals(game, &[Goal::Capture(None), Goal::Win(A_PIECE)], 2).keeping(WINNING)
}

/// `key`, the best reply and a capture that `follows_up`, if such a capture wins a piece after
/// every reply.
pub(super) fn winning_line(
    position: &Position,
    key: Move,
    follows_up: impl Fn(Move) -> bool,
) -> Option<[Move; 3]> {
    let (lead, after) = (position.board().material_lead(position.turn()), position.after(key));
    let answered = |reply| {
        let next = after.after(reply);
        let settled = settle(&next);
        let capture = *settled.line.first().filter(|&&mv| follows_up(mv))?;
        let end = settled.line.iter().fold(next, |position, &mv| position.after(mv));
        let ours = if end.turn() == position.turn() { end.passed() } else { end };
        let is_won = settled.lead >= lead + i32::from(A_PIECE) && can_still_win(&ours);
        is_won.then_some((settled.lead, [key, reply, capture]))
    };
    let lines: Vec<_> = after.legal_moves().into_iter().map(answered).collect::<Option<_>>()?;
    lines.into_iter().min_by_key(|&(lead, _)| lead).map(|(_, line)| line)
}

/// The captures after which the side to move ends up a piece better off.
pub(super) fn winning_captures(position: &Position) -> impl Iterator<Item = Move> {
    let wanted = position.board().material_lead(position.turn()) + i32::from(A_PIECE);
    position.legal_moves().into_iter().filter(move |&mv| {
        position.captured_role(mv).is_some() && -settle(&position.after(mv)).lead >= wanted
    })
}

/// Whether winning a piece would matter: the material is about even, and no new queen is near.
pub(super) fn is_about_level(position: &Position) -> bool {
    let (board, us) = (position.board(), position.turn());
    let far_ranks = Bitboard::from(Rank::nth(6, !us)) | Rank::nth(7, !us);
    (-1..=2).contains(&board.material_lead(us))
        && (board.squares_of(Role::Pawn.of(!us)) & far_ranks).is_empty()
}

/// Whether the side that has just moved has the pawns that turn an extra piece into a win.
fn can_still_win(after: &Position) -> bool {
    after.board().squares_of(Role::Pawn.of(!after.turn())).has_several()
}

/// Whether `key` seems to win, and no mate makes it beside the point.
pub(super) fn is_decisive(position: &Position, key: Move) -> bool {
    assess::worth(position, key, Care::Quick) >= WINNING && has_no_mate(position)
}

/// Whether it is certain that the side to move has no mate in three.
pub(super) fn has_no_mate(position: &Position) -> bool {
    Solver::default().any_key(position, 3) == Ok(None)
}

pub(super) fn quiet_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|&mv| position.captured_role(mv).is_none() && mv.promotion().is_none());
    moves
}

fn is_safe_double_attack(position: &Position, mv: Move) -> bool {
    let (board, us) = (position.board(), position.turn());
    let reach = |from| attacks::of(mv.role().of(us), from, board.occupied());
    let targets = reach(mv.to()).without(reach(mv.from())) & board.side(!us);
    let is_covered = mv.role() == Role::Pawn && board.attackers(mv.to(), us).any();
    targets.without(board.role(Role::Pawn)).has_several()
        && (is_covered || board.attackers(mv.to(), !us).is_empty())
}
