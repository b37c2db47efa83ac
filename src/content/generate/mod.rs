//! The generator of endless drills. A seed decides everything, on any machine.
//!
//! Positions come from games that a fast, weak player plays against itself. Each drill looks through
//! them for its kind of puzzle, and every find is proved as a teacher's file would be. A puzzle that
//! is solved by moves is rated from its position, and kept only if that rating suits the level.
//! Only the tours of stars and the endings of king and pawn are laid out on an empty board.

mod band;
mod batch;
mod candidate;
mod check_options;
mod checks;
mod defence;
mod drill;
#[cfg(test)]
mod first_drill_tests;
mod games;
#[cfg(test)]
mod later_drill_tests;
mod line_tactics;
mod mates;
mod near_mates;
mod patterns;
mod pawn_endings;
mod pieces;
mod player;
mod promotion;
mod questions;
mod retro;
mod rng;
mod saving_moves;
mod spot;
mod squeeze;
mod stalemates;
mod tactics;
#[cfg(test)]
pub(super) mod tests;
mod tour;
mod walks;

pub(crate) use batch::{Batch, BatchSpec};
use borsh::{BorshDeserialize, BorshSerialize};
pub(crate) use drill::{Drill, Grade};

use self::band::RatingBand;
use self::candidate::Candidate;
use self::checks::CheckIdea;
use self::defence::ThreatIdea;
use self::games::{GameSpec, PieceRange};
use self::line_tactics::LineTactic;
use self::questions::QuestionSpec;
use self::rng::Rng;
use super::Puzzle;
use crate::explain::{MessageId, Text, WayOut, say};
use crate::rules::{Bitboard, Color, Reason, Square, Status};
use crate::search::Seed;

/// One puzzle to be made. Seeds can be worked on in any order, on any thread.
#[derive(Clone, Copy, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct PuzzleSeed {
    pub drill: Drill,
    pub grade: Grade,
    seed: Seed,
    /// Chooses the answer. A run deals these from a shuffled deck, so that a short set is balanced.
    card: usize,
}

/// All that a generated puzzle may say.
pub(super) fn phrases() -> impl Iterator<Item = Text> {
    let plain =
        MessageId::starting_with("drill-text-").chain(MessageId::starting_with("drill-goal-"));
    plain
        .map(|id| say!(id))
        .chain(Square::all().map(|square| say!("drill-find-square", square = square)))
        .chain(Color::ALL.iter().map(|&side| say!("drill-seen-from", side = side)))
        .chain(promotion::PromotionIdea::ALL.iter().map(|idea| idea.lesson()))
        .chain(pieces::phrases())
}

impl PuzzleSeed {
    /// So many cards divide evenly among two, three, four or six answers.
    const DECK: usize = 12;

    pub(crate) fn new(drill: Drill, grade: Grade, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        Self { drill, grade, card: rng.below(Self::DECK), seed: rng.seed() }
    }

    /// This searches, so keep it off the drawing thread.
    pub(crate) fn make(self) -> Puzzle {
        let (mut rng, mut band) = (Rng::new(self.seed), RatingBand::new(self.drill, self.grade));
        loop {
            if let Some(puzzle) = self.search(&mut band, &mut rng).proved(self.drill, &mut band) {
                return puzzle;
            }
        }
    }

    fn dealt<T: Copy>(self, choices: &[T]) -> T {
        choices[self.card % choices.len()]
    }

    fn search(self, band: &mut RatingBand, rng: &mut Rng) -> Candidate {
        use Status::*;
        let grade = self.grade;
        let mut spot = |answers: &[Status]| {
            let answer = self.dealt(answers);
            Candidate::spotting(spot::position(answer, grade, rng), answer)
        };
        match self.drill {
            Drill::Move(role) => pieces::puzzle(role, band, rng),
            Drill::GiveCheck => checks::puzzle(self.dealt(CheckIdea::deck(grade)), band, rng)
                .saying(say!("drill-text-check")),
            Drill::Spot => spot(&spot::ANSWERS),
            Drill::SpotMate => {
                let game = near_mates::position(self.card, grade, rng);
                let answer = spot::status_of(game.position());
                Candidate::spotting(game, answer)
            }
            Drill::SpotStalemate => {
                spot(&[Stalemate, Stalemate, Stalemate, Ongoing, Ongoing, Checkmate])
            }
            Drill::MateIn1 => self.mate(1, band, rng),
            Drill::MateIn2 => self.mate(2, band, rng),
            Drill::MateIn3 => self.mate(3, band, rng),
            Drill::Pattern(pattern) => patterns::mate_in_one(pattern, band, rng),
            Drill::HangingPiece => tactics::hanging_piece(self.dealt(&tactics::VICTIMS), band, rng)
                .saying(say!("drill-text-hanging"))
                .asking(say!("drill-goal-hanging")),
            Drill::Fork => tactics::fork(self.dealt(&tactics::FORKERS), band, rng)
                .saying(say!("drill-text-fork"))
                .asking(say!("drill-goal-fork")),
            Drill::Pin => line_tactics::puzzle(LineTactic::Pin, band, rng)
                .saying(say!("drill-text-pin"))
                .asking(say!("drill-goal-pin")),
            Drill::Skewer => line_tactics::puzzle(LineTactic::Skewer, band, rng)
                .saying(say!("drill-text-skewer"))
                .asking(say!("drill-goal-skewer")),
            Drill::DiscoveredAttack => line_tactics::puzzle(LineTactic::Discovered, band, rng)
                .saying(say!("drill-text-discovered"))
                .asking(say!("drill-goal-discovered")),
            Drill::FindThreat => {
                defence::find_threat(self.dealt(ThreatIdea::deck(grade)), grade, rng)
            }
            Drill::SavePiece => defence::save_piece(self.dealt(defence::rescues(grade)), band, rng)
                .saying(say!("drill-text-save"))
                .asking(say!("drill-goal-save")),
            Drill::StopMate => defence::stop_mate(band, rng)
                .saying(say!("drill-text-stop-mate"))
                .asking(say!("drill-goal-stop-mate")),
            Drill::PawnEnding => {
                pawn_endings::puzzle(self.dealt(pawn_endings::ideas(grade)), band, rng)
            }
            Drill::EscapeCheck => tactics::escape(self.dealt(WayOut::ALL), band, rng),
            Drill::AvoidStalemate if self.dealt(&[true, true, false]) => {
                stalemates::mate_past_the_trap(band, rng).saying(say!("drill-text-trap"))
            }
            Drill::AvoidStalemate => {
                stalemates::give_room(band, rng).saying(say!("drill-text-room"))
            }
            Drill::ForceStalemate => {
                stalemates::sacrifice(band, rng).saying(say!("drill-text-lost"))
            }
            Drill::Promote => {
                promotion::puzzle(self.dealt(&promotion::PromotionIdea::deck(grade)), band, rng)
                    .saying(say!("drill-text-promote"))
                    .asking(say!("drill-goal-promote"))
            }
            Drill::LegalOrNot => self.question(questions::general_rules(grade), 2, rng),
            Drill::CanCastle => self.question(&questions::CASTLING_RULES, 2, rng),
            Drill::EnPassant => self.question(questions::en_passant_rules(grade), 2, rng),
            Drill::Rule(rule) => self.question(&[rule], 3, rng),
            Drill::Squares => self.square(rng),
        }
    }

    fn mate(self, moves: u32, band: &mut RatingBand, rng: &mut Rng) -> Candidate {
        mates::mate(moves, self.dealt(mates::first_movers(moves, self.grade)), band, rng)
    }

    /// A question on one of `rules`. One move in `odds` is allowed.
    fn question(self, rules: &[Reason], odds: usize, rng: &mut Rng) -> Candidate {
        let rule = rules[rng.below(rules.len())];
        let spec = QuestionSpec { rule, is_allowed: self.card.is_multiple_of(odds) };
        match Drill::Rule(rule).family() {
            Drill::CanCastle => {
                questions::castling(spec, self.grade, rng).saying(say!("drill-text-castling"))
            }
            Drill::EnPassant => questions::en_passant(spec, self.grade, rng),
            _ => questions::general(spec, self.grade, rng),
        }
    }

    fn square(self, rng: &mut Rng) -> Candidate {
        let is_from_black = self.card % 4 >= self.grade.of([3, 2, 2, 2, 1]);
        let view = if is_from_black { Color::Black } else { Color::White };
        GameSpec::with(PieceRange::usual(self.grade)).find(rng, |game, rng| {
            let (board, square) = (games::starting_at(game.position()), rng.square(Bitboard::ALL)?);
            let is_calm = board.status() == Status::Ongoing;
            is_calm.then(|| Candidate::square(&board, square, view, self.card / 4 == 0, self.grade))
        })
    }
}
