//! The generator of endless drills. A seed decides everything, on any machine.
//!
//! Positions come from games that a fast, weak player plays against itself. Each drill looks through
//! them for its kind of puzzle, and every find is proved as a teacher's file would be.

mod batch;
mod dice;
mod drill;
mod find;
mod games;
mod player;
mod questions;
mod retro;
mod spot;
mod squeeze;
mod stalemates;
mod tactics;
#[cfg(test)]
pub(super) mod tests;

pub(crate) use batch::{Batch, Order};
pub(crate) use drill::{Drill, Grade};

use self::dice::Dice;
use self::find::Find;
use self::games::{Crowd, Games};
use self::questions::Wish;
use super::{Draft, Puzzle};
use crate::explain::{WayOut, say};
use crate::rules::{Bitboard, Color, Reason, Role, Status};
use crate::search::Seed;
use crate::search::deputy::{Delegated, portable_as, portable_as_text};

/// One puzzle to be made. Tickets can be worked on in any order, on any thread.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ticket {
    drill: Drill,
    grade: Grade,
    seed: Seed,
    /// Chooses the answer. A run deals these from a shuffled deck, so that a short set is balanced.
    card: usize,
}

portable_as_text!(Drill, |name| name.parse().ok());
portable_as!(
    Ticket => (Drill, u8, Seed, usize),
    |it| (it.drill, it.grade.number(), it.seed, it.card),
    |(drill, grade, seed, card)| Some(Self { drill, grade: Grade::new(grade)?, seed, card }),
);
portable_as!(Puzzle => String, |puzzle| puzzle.draft.to_toml(), |written| {
    let draft: Draft = toml::from_str(&written).ok()?;
    Some(Self { exercise: draft.exercise().ok()?, draft })
});

/// [`Ticket::make`], as a worker can be asked to do it.
pub(crate) static MAKE: Delegated<Ticket, Option<Puzzle>> =
    Delegated { name: "puzzle", search: |ticket| Some(ticket.make()) };

impl Ticket {
    /// So many cards divide evenly among two, three, four or six answers.
    const DECK: usize = 12;

    pub(crate) fn new(drill: Drill, grade: Grade, seed: Seed) -> Self {
        let mut dice = Dice::new(seed);
        Self { drill, grade, card: dice.below(Self::DECK), seed: dice.seed() }
    }

    /// This searches, so keep it off the drawing thread.
    pub(crate) fn make(self) -> Puzzle {
        let mut dice = Dice::new(self.seed);
        loop {
            if let Some(puzzle) = self.search(&mut dice).proved(self.drill, self.grade) {
                return puzzle;
            }
        }
    }

    fn dealt<T: Copy>(self, choices: &[T]) -> T {
        choices[self.card % choices.len()]
    }

    fn search(self, dice: &mut Dice) -> Find {
        use Status::*;
        let grade = self.grade;
        let mut spot = |answers: &[Status]| {
            let answer = self.dealt(answers);
            Find::spotting(spot::position(answer, grade, dice), answer)
        };
        match self.drill {
            Drill::Spot => spot(&spot::ANSWERS),
            Drill::SpotMate => spot(&[Checkmate, Checkmate, Checkmate, Check, Check, Stalemate]),
            Drill::SpotStalemate => {
                spot(&[Stalemate, Stalemate, Stalemate, Ongoing, Ongoing, Checkmate])
            }
            Drill::MateIn1 => tactics::mate(1, grade, dice),
            Drill::MateIn2 => tactics::mate(2, grade, dice),
            Drill::MateIn3 => tactics::mate(3, grade, dice),
            Drill::Pattern(pattern) => tactics::pattern(pattern, grade, dice),
            Drill::HangingPiece => {
                tactics::hanging_piece(grade, dice).saying(say!("drill-text-hanging"))
            }
            Drill::Fork => tactics::fork(grade, dice).saying(say!("drill-text-fork")),
            Drill::EscapeCheck => tactics::escape(self.dealt(WayOut::ALL), grade, dice),
            Drill::AvoidStalemate if self.dealt(&[true, true, false]) => {
                stalemates::mate_past_the_trap(grade, dice).saying(say!("drill-text-trap"))
            }
            Drill::AvoidStalemate => {
                stalemates::give_room(grade, dice).saying(say!("drill-text-room"))
            }
            Drill::ForceStalemate => {
                stalemates::sacrifice(grade, dice).saying(say!("drill-text-lost"))
            }
            Drill::Promote => {
                let role = self.dealt(&[Role::Queen, Role::Rook, Role::Knight]);
                let find =
                    stalemates::promotion(role, grade, dice).saying(say!("drill-text-promote"));
                find.concluding(say!("drill-after-promote", piece = role))
            }
            Drill::LegalOrNot => self.question(questions::general_rules(grade), 2, dice),
            Drill::CanCastle => self.question(&questions::CASTLING_RULES, 2, dice),
            Drill::EnPassant => self.question(questions::en_passant_rules(grade), 2, dice),
            Drill::Rule(rule) => self.question(&[rule], 3, dice),
            Drill::Squares => self.square(dice),
        }
    }

    /// A question on one of `rules`. One move in `odds` is allowed.
    fn question(self, rules: &[Reason], odds: usize, dice: &mut Dice) -> Find {
        let rule = rules[dice.below(rules.len())];
        let wish = Wish { rule, is_allowed: self.card.is_multiple_of(odds) };
        match Drill::Rule(rule).family() {
            Drill::CanCastle => {
                questions::castling(wish, self.grade, dice).saying(say!("drill-text-castling"))
            }
            Drill::EnPassant => questions::en_passant(wish, self.grade, dice),
            _ => questions::general(wish, self.grade, dice),
        }
    }

    fn square(self, dice: &mut Dice) -> Find {
        let is_from_black = self.card % 4 >= self.grade.of([3, 2, 2, 2, 1]);
        let view = if is_from_black { Color::Black } else { Color::White };
        Games::with(Crowd::usual(self.grade)).find(dice, |game, dice| {
            let (board, square) =
                (games::starting_at(game.position()), dice.square(Bitboard::ALL)?);
            let is_calm = board.status() == Status::Ongoing;
            is_calm.then(|| Find::square(&board, square, view, self.card / 4 == 0, self.grade))
        })
    }
}
