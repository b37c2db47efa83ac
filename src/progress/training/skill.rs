//! The learner's Glicko-2 rating. Each puzzle is one game, and one rating period.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::search::Rating;

/// A beginner who has met the rules.
const START: Glicko2Rating = Glicko2Rating { rating: 600.0, deviation: 220.0, volatility: 0.06 };
/// The ratings of puzzles are estimates, so they are given this much doubt.
const PUZZLE_DEVIATION: f64 = 150.0;
const SETTLED_DEVIATION: f64 = 110.0;
const LOWEST: f64 = 100.0;
const HIGHEST: f64 = 3000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Skill(Glicko2Rating);

impl Default for Skill {
    fn default() -> Self {
        Self(START)
    }
}

impl Skill {
    pub(super) fn rating(self) -> Rating {
        Rating(self.0.rating.round() as u16)
    }

    pub(super) fn is_provisional(self) -> bool {
        self.0.deviation > SETTLED_DEVIATION
    }

    pub(super) fn note(&mut self, difficulty: Rating, is_right: bool) {
        let rating = f64::from(difficulty.0).clamp(LOWEST, HIGHEST);
        let puzzle = Glicko2Rating { rating, deviation: PUZZLE_DEVIATION, ..START };
        let outcome = if is_right { Outcomes::WIN } else { Outcomes::LOSS };
        (self.0, _) = glicko2(&self.0, &puzzle, &outcome, &Glicko2Config::new());
        self.0.rating = self.0.rating.clamp(LOWEST, HIGHEST);
    }
}
