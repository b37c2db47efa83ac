//! Puzzles in which a check is to be given. Every check on the board is safe, so any will pass.

use super::band::RatingBand;
use super::check_options::{CheckOptions, is_discovered};
use super::drill::Grade;
use super::games::{PieceRange, after_a_slip};
use super::rng::Rng;
use super::tactics::has_no_mate;
use super::{Candidate, player};
use crate::exercise::Goal;
use crate::rules::{Color, Move, Position, Role};
use crate::search::Score;
use crate::search::assess::{self, Care};
use crate::search::exchange::settle;

/// Every move of a piece that uncovers a check has to be searched.
const MAX_CHECKS: usize = 8;
/// In pawns. In a level game, a check may lose to something too deep for a short search.
const MIN_LEAD: i32 = 2;

/// What there is to find in one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CheckIdea {
    By(Role),
    Discovered,
    /// A pinned piece seems to have a check too.
    BesideAPin,
}

impl CheckIdea {
    pub(super) fn deck(grade: Grade) -> &'static [Self] {
        use CheckIdea::*;
        use Role::*;
        grade.of([
            &[By(Rook), By(Bishop), By(Queen)],
            &[By(Rook), By(Bishop), By(Queen), By(Knight)],
            &[By(Rook), By(Bishop), By(Queen), By(Knight), By(Knight), By(Pawn)],
            &[By(Rook), By(Bishop), By(Queen), By(Knight), By(Pawn), Discovered],
            &[By(Bishop), By(Queen), By(Knight), By(Pawn), Discovered, BesideAPin],
        ])
    }

    fn is_in(self, options: &CheckOptions) -> bool {
        let mut checks = options.checks.iter();
        let is_discovered = |mv| is_discovered(&options.position, mv);
        match self {
            Self::By(role) => checks.all(|&mv| mv.role() == role && !is_discovered(mv)),
            Self::Discovered => checks.all(|&mv| is_discovered(mv)),
            Self::BesideAPin => options.pinned_checkers() > 0,
        }
    }
}

pub(super) fn puzzle(idea: CheckIdea, band: &mut RatingBand, rng: &mut Rng) -> Candidate {
    let grade = band.grade;
    let piece_range =
        PieceRange::between(grade.of([(4, 8), (8, 12), (12, 18), (17, 24), (22, 32)]));
    let (game, rating) = after_a_slip(piece_range, player::plausible, rng, |position, _, _| {
        let options = is_a_fair_start(position, grade).then(|| CheckOptions::of(position))?;
        let checks = &options.checks;
        let all_keep =
            |care| checks.iter().all(|&mv| assess::worth(position, mv, care) >= floor(position));
        let is_fit = (1..=MAX_CHECKS).contains(&checks.len())
            && idea.is_in(&options)
            && options.ways() <= grade.of([3, 2, 2, 1, 1])
            && (grade.number() < 4 || options.blocked_checks() + options.pinned_checkers() > 0)
            && checks.iter().all(|&mv| is_plain_and_safe(position, mv, grade))
            && (grade.number() <= 2 || !is_under_attack(position))
            && band.admits_rating(options.rating())
            && all_keep(Care::Quick)
            && has_no_mate(position)
            // This is the search that will mark the learner's move.
            && all_keep(Care::Usual);
        is_fit.then(|| options.rating())
    });
    let floor = floor(game.position());
    Candidate::goals(game, &[Goal::Check], 1).rated(rating).keeping(floor)
}

/// A beginner sits behind the white pieces, as in the first lessons.
fn is_a_fair_start(position: &Position, grade: Grade) -> bool {
    (grade.number() > 2 || position.turn() == Color::White)
        && position.board().material_lead(position.turn()) >= MIN_LEAD
        && !position.is_check()
        && !position.lacks_mating_material()
}

/// Among many pieces, an attack on the learner's own king may go further than a short search sees.
fn is_under_attack(position: &Position) -> bool {
    CheckOptions::of(&position.passed()).ways() > 1
}

/// Whether the check needs no special move, and gives nothing away. At first it must look safe too.
fn is_plain_and_safe(position: &Position, mv: Move, grade: Grade) -> bool {
    let after = position.after(mv);
    let can_be_taken = || after.legal_moves().iter().any(|reply| reply.to() == mv.to());
    mv.promotion().is_none()
        && mv.castling().is_none()
        && !position.is_en_passant(mv)
        && (grade.number() > 2 || !can_be_taken())
        && -settle(&after).lead >= position.board().material_lead(position.turn())
}

/// A check must cost little of the lead.
fn floor(position: &Position) -> Score {
    Score(100 * (position.board().material_lead(position.turn()) - 1))
}
