//! Puzzles in which the last move threatens something: seeing what, and stopping it.

use super::band::RatingBand;
use super::drill::Grade;
use super::games::{PieceRange, after_a_slip};
use super::rng::Rng;
use super::saving_moves::SavingMoves;
use super::tactics::has_no_mate;
use super::{Candidate, player};
use crate::exercise::Goal;
use crate::explain::{id, say};
use crate::rules::{Bitboard, Move, Position, Role, Square};
use crate::search::assess::{self, Care};
use crate::search::exchange::settle;
use crate::search::mate::{Solver, mate_in_one};
use crate::search::threat::{Rescue, Threat, exchange};

/// In pawns. A smaller loss is not worth a puzzle.
const MIN_LOSS: i32 = 2;

/// The ways to save a piece in a set of twelve.
pub(super) fn rescues(grade: Grade) -> &'static [Rescue] {
    use Rescue::*;
    if grade == Grade::EASIEST { &[Move, Move, Capture] } else { &[Move, Protect, Block, Capture] }
}

/// One piece is about to be lost, and `way` saves it. Any other way that does passes too.
pub(super) fn save_piece(way: Rescue, band: &mut RatingBand, rng: &mut Rng) -> Candidate {
    let grade = band.grade;
    let piece_range = piece_range(grade);
    let (game, rating) = after_a_slip(piece_range, attacking_moves, rng, |position, slip, _| {
        let threat = sole_threat(position, slip)?;
        // Running is what a beginner tries first, so later it must not always work.
        let may_run = matches!(way, Rescue::Move | Rescue::Capture) || grade.number() <= 3;
        let is_a_trade = position.board().role_at(threat.to()) == Some(threat.role());
        if (is_a_trade && way != Rescue::Capture) || (!may_run && can_run(position, threat.to())) {
            return None;
        }
        let saving = SavingMoves::of(position);
        // A check that only puts the loss off would pass, and teach nothing.
        let ways = saving.moves.iter().map(|&mv| Rescue::of(position, threat, mv));
        let ways: Vec<Rescue> = ways.collect::<Option<_>>()?;
        let is_fit = ways.contains(&way)
            && ways.len() <= grade.of([9, 8, 6, 5, 4])
            && band.admits_rating(saving.rating())
            && saving.is_clear_cut()
            && has_no_mate(position);
        is_fit.then(|| saving.rating())
    });
    Candidate::goals(game, &[Goal::Safe], 1).rated(rating)
}

fn can_run(position: &Position, from: Square) -> bool {
    position.moves_from(from).into_iter().any(|mv| exchange(position, mv) >= 0)
}

pub(super) fn stop_mate(band: &mut RatingBand, rng: &mut Rng) -> Candidate {
    let grade = band.grade;
    let (game, rating) =
        after_a_slip(piece_range(grade), player::plausible, rng, |position, _, _| {
            sole_mating_square(position)?;
            let saving = SavingMoves::of(position);
            let is_fit = (1..=grade.of([8, 6, 4, 3, 2])).contains(&saving.moves.len())
                && saving.moves.iter().all(|&mv| !position.after(mv).is_check())
                && band.admits_rating(saving.rating())
                && saving.is_clear_cut()
                && has_no_mate(position);
            is_fit.then(|| saving.rating())
        });
    Candidate::goals(game, &[Goal::StopMate, Goal::Safe], 1).rated(rating)
}

/// What makes a threat easy or hard to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ThreatIdea {
    /// The piece that moved attacks one that nothing protects.
    Unprotected,
    /// It attacks one that is protected, but is worth more or is attacked more often.
    Protected,
    /// The move has opened the line of another piece.
    Discovered,
    Mate,
}

impl ThreatIdea {
    pub(super) fn deck(grade: Grade) -> &'static [Self] {
        use ThreatIdea::*;
        grade.of([
            &[Unprotected],
            &[Unprotected, Unprotected, Protected],
            &[Unprotected, Protected, Mate],
            &[Unprotected, Protected, Discovered, Mate],
            &[Unprotected, Discovered, Discovered, Mate],
        ])
    }

    fn of_capture(position: &Position, slip: Move, threat: Move) -> Self {
        let attackers = |side| position.board().attackers(threat.to(), side);
        if !attackers(!position.turn()).contains(slip.to()) {
            Self::Discovered
        } else if attackers(position.turn()).is_empty() {
            Self::Unprotected
        } else {
            Self::Protected
        }
    }
}

/// The last move threatens one thing, and the learner is to point at it.
pub(super) fn find_threat(idea: ThreatIdea, grade: Grade, rng: &mut Rng) -> Candidate {
    let is_mate = idea == ThreatIdea::Mate;
    let slips = if is_mate { player::plausible } else { attacking_moves };
    let (game, ()) = after_a_slip(piece_range(grade), slips, rng, |position, slip, _| {
        let is_fit = if is_mate {
            sole_mating_square(position).is_some()
        } else {
            let threat = sole_threat(position, slip)?;
            let false_alarms = attacked(position).without(threat.to()).len();
            ThreatIdea::of_capture(position, slip, threat) == idea
                && grade.of([0..=0, 0..=1, 1..=2, 1..=8, 2..=8].each_ref()).contains(&false_alarms)
                && is_the_only_prize(position, threat)
        };
        // A threat that cannot be met, or need not be, is no lesson in defence.
        (is_fit && SavingMoves::of(position).has_a_sound_one() && has_no_mate(position))
            .then_some(())
    });
    let threat = if is_mate { Threat::Mate } else { Threat::Capture };
    Candidate::threat(&game, threat).saying(say!(id!("drill-text-threat-{}", threat)))
}

fn piece_range(grade: Grade) -> PieceRange {
    PieceRange::between(grade.of([(8, 13), (11, 18), (14, 23), (19, 28), (22, 32)]))
}

/// The sensible moves of a side that has nothing to win yet, so that any threat is a new one.
fn attacking_moves(position: &Position) -> Vec<Move> {
    if !Threat::Capture.moves_on_offer(position).is_empty() {
        return Vec::new();
    }
    player::plausible(position)
}

/// Whether the game is level enough for a loss to matter, and no new queen is near.
fn is_worth_saving(position: &Position) -> bool {
    !position.is_check()
        && (-1..=3).contains(&position.board().material_lead(position.turn()))
        && position.passed().legal_moves().iter().all(|mv| mv.promotion().is_none())
}

/// The capture that `slip` threatens, if it wins a piece and nothing else is in danger.
fn sole_threat(position: &Position, slip: Move) -> Option<Move> {
    let pieces = attacked(position).without(position.board().role(Role::Pawn));
    if pieces.is_empty() || slip.promotion().is_some() || !is_worth_saving(position) {
        return None;
    }
    let (threats, passed) = (Threat::Capture.moves(position), position.passed());
    let threat = threats.iter().copied().max_by_key(|&mv| exchange(&passed, mv))?;
    let lead = passed.board().material_lead(passed.turn());
    // In an ending, most threats would be those of a king that bumps into a piece.
    let is_sole = pieces.contains(threat.to())
        && threat.role() != Role::King
        && threats.iter().all(|mv| mv.to() == threat.to())
        && exchange(&passed, threat) >= MIN_LOSS
        && mate_in_one(&passed).is_none()
        && -settle(&passed.after(threat)).lead >= lead + MIN_LOSS;
    is_sole.then_some(threat)
}

/// Whether `threat` really wins its piece, and no other capture or mate does as well.
fn is_the_only_prize(position: &Position, threat: Move) -> bool {
    let passed = position.passed();
    let worth = |mv| assess::worth(&passed, mv, Care::Usual);
    let (prize, lead) = (worth(threat), passed.board().material_lead(passed.turn()));
    let mut others = passed.legal_moves().into_iter();
    let is_another_capture =
        |mv: Move| passed.captured_role(mv).is_some() && mv.to() != threat.to();
    prize.0 >= 100 * (lead + MIN_LOSS) - 50
        && Solver::default().any_key(&passed, 3) == Ok(None)
        && others.all(|mv| !is_another_capture(mv) || worth(mv).0 <= prize.0 - 50)
}

fn sole_mating_square(position: &Position) -> Option<Square> {
    let lead = position.board().material_lead(position.turn());
    if position.is_check() || !(-1..=5).contains(&lead) {
        return None;
    }
    mate_in_one(&position.passed())?;
    let squares = Threat::Mate.squares(position);
    squares.first().filter(|_| !squares.has_several())
}

/// The pieces and pawns of the side to move that are attacked, in danger or not.
fn attacked(position: &Position) -> Bitboard {
    let (board, us) = (position.board(), position.turn());
    board.side(us).into_iter().filter(|&at| board.attackers(at, !us).any()).collect()
}
