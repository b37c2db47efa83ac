//! What a search turns up, and how that is written down as a puzzle.

use super::band::RatingBand;
use super::drill::{Drill, Grade};
use super::line_tactics::LineTactic;
use super::tour::Tour;
use crate::content::{Draft, Puzzle};
use crate::exercise::kinds::{Legality, PositionClass};
use crate::exercise::{Goal, Run, keeps};
use crate::explain::{Text, say};
use crate::rules::{Attempt, Color, Game, Square, Status};
use crate::search::threat::Threat;
use crate::search::{Rating, Score, difficulty, motif};

/// A draft that is not yet proved.
pub(super) struct Candidate {
    draft: Draft,
    /// The least that the learner must be left with, whichever accepted move they play.
    floor: Option<Score>,
    /// From a drill that has its own way to rate a position.
    rating: Option<Rating>,
    /// What the solution must show, against the defence that the learner will meet.
    tactic: Option<LineTactic>,
}

impl Candidate {
    fn new(draft: Draft) -> Self {
        Self { draft, floor: None, rating: None, tactic: None }
    }

    pub(super) fn goals(game: Game, goals: &[Goal], within: u32) -> Self {
        Self::new(Draft::forced(&game, goals, within))
    }

    pub(super) fn mate(game: Game, within: u32) -> Self {
        Self::goals(game, &[Goal::Mate], within)
    }

    pub(super) fn tour(tour: Tour, rating: Rating) -> Self {
        Self::new(Draft::stars(&Game::new(tour.position), tour.stars, tour.crosses)).rated(rating)
    }

    pub(super) fn threat(game: &Game, threat: Threat) -> Self {
        Self::new(Draft::on(game, "click").with("threat", threat.name()))
    }

    pub(super) fn pawn_ending(game: &Game, goal: Goal) -> Self {
        Self::new(Draft::on(game, "play").with("goal", goal.to_string()).with("perfect", true))
    }

    pub(super) fn spotting(game: Game, answer: Status) -> Self {
        Self::new(Draft::classify(&game, PositionClass::Status(answer)))
    }

    pub(super) fn question(game: Game, attempt: Attempt) -> Self {
        let verdict = game.judge(attempt).map_err(|refusal| refusal.reason());
        Self::new(Draft::legal(
            &game,
            attempt,
            verdict.map_or_else(Legality::Refused, |_| Legality::Legal),
        ))
    }

    pub(super) fn square(
        game: &Game,
        square: Square,
        view: Color,
        typed: bool,
        grade: Grade,
    ) -> Self {
        let draft = if typed {
            Draft::name_square(game, square, view)
        } else {
            let prompt = say!("drill-find-square", square = square);
            Draft::find_square(game, square, view).with("prompt", prompt.english())
        };
        let draft = draft.with("text", say!("drill-seen-from", side = view).english());
        Self::new(if grade.hides_coordinates() { draft.with("coordinates", false) } else { draft })
    }

    pub(super) fn saying(self, text: Text) -> Self {
        Self { draft: self.draft.with("text", text.english()), ..self }
    }

    /// Words for the goal, where the engine's own would give the answer away.
    pub(super) fn asking(self, prompt: Text) -> Self {
        Self { draft: self.draft.with("prompt", prompt.english()), ..self }
    }

    pub(super) fn concluding(self, after: Text) -> Self {
        Self { draft: self.draft.with("after", after.english()), ..self }
    }

    pub(super) fn keeping(self, floor: Score) -> Self {
        Self { floor: Some(floor), ..self }
    }

    pub(super) fn showing(self, tactic: LineTactic) -> Self {
        Self { tactic: Some(tactic), ..self }
    }

    pub(super) fn rated(self, rating: Rating) -> Self {
        Self { rating: Some(rating), ..self }
    }

    /// Proves the find, and gives it an id, themes and a rating. None, if it is not fit for `band`.
    pub(super) fn proved(self, drill: Drill, band: &mut RatingBand) -> Option<Puzzle> {
        let exercise = self.draft.proved().ok()?;
        let position = *exercise.game.position();
        let line = match self.rating {
            Some(_) => Vec::new(),
            None => Run::new(exercise.clone()).solution_line(),
        };
        if self.tactic.is_some_and(|tactic| !tactic.is_the_point_of(&position, &line)) {
            return None;
        }
        let rating = if let Some(rating) = self.rating {
            rating
        } else if drill.is_solved_by_moves() {
            Some(difficulty::estimate(&position, &line)).filter(|&it| band.admits_rating(it))?
        } else {
            drill.usual_rating(band.grade)
        };
        if self.floor.is_some_and(|floor| !keeps(&exercise, floor)) {
            return None;
        }
        let end = line.iter().fold(position, |position, &mv| position.after(mv));
        let patterns = if line.is_empty() { Vec::new() } else { motif::mate_patterns(&end) };
        let names = patterns.iter().take(1).map(ToString::to_string);
        let fingerprint = crc32fast::hash(self.draft.to_toml().as_bytes());
        let name = format!("{}-{fingerprint:08x}", drill.family());
        let draft = (self.draft.with_id(&name.as_str().into()).with_rating(rating))
            .with_list("themes", [drill.family().to_string()].into_iter().chain(names));
        Some(Puzzle { exercise: draft.exercise().ok()?, draft })
    }
}
