//! What a search turns up, and how that is written down as a puzzle.

use super::drill::{Drill, Grade};
use crate::content::{Draft, Puzzle};
use crate::exercise::kinds::{Class, Legality};
use crate::exercise::{Goal, Run};
use crate::explain::say;
use crate::rules::{Attempt, Color, Game, Square, Status};
use crate::search::{Rating, difficulty, motif};

/// A draft that is not yet proved.
pub(super) struct Find(Draft);

impl Find {
    pub(super) fn goals(game: Game, goals: &[Goal], within: u32) -> Self {
        Self(Draft::forced(&game, goals, within))
    }

    pub(super) fn mate(game: Game, within: u32) -> Self {
        Self::goals(game, &[Goal::Mate], within)
    }

    pub(super) fn spotting(game: Game, answer: Status) -> Self {
        Self(Draft::classify(&game, Class::Status(answer)))
    }

    pub(super) fn question(game: Game, attempt: Attempt) -> Self {
        let verdict = game.judge(attempt).map_err(|refusal| refusal.reason());
        Self(Draft::legal(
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
            Draft::find_square(game, square, view).with("prompt", prompt)
        };
        let draft = draft.with("text", say!("drill-seen-from", side = view));
        Self(if grade.hides_coordinates() { draft.with("coordinates", false) } else { draft })
    }

    pub(super) fn saying(self, text: String) -> Self {
        Self(self.0.with("text", text))
    }

    pub(super) fn concluding(self, after: String) -> Self {
        Self(self.0.with("after", after))
    }

    /// Proves the find, and gives it an id, themes and a rating.
    pub(super) fn proved(self, drill: Drill, grade: Grade) -> Option<Puzzle> {
        let exercise = self.0.proved().ok()?;
        let (position, line) = (*exercise.game.position(), Run::new(exercise).solution_line());
        let end = line.iter().fold(position, |position, &mv| position.after(mv));
        let patterns = if line.is_empty() { Vec::new() } else { motif::mate_patterns(&end) };
        let names = patterns.iter().take(1).map(ToString::to_string);
        let rating = match drill {
            Drill::MateIn1
            | Drill::MateIn2
            | Drill::MateIn3
            | Drill::Pattern(_)
            | Drill::Fork
            | Drill::HangingPiece
            | Drill::ForceStalemate => difficulty::estimate(&position, &line),
            _ => drill.usual_rating(grade),
        };
        let name =
            format!("{}-{:08x}", drill.family(), crc32fast::hash(self.0.to_toml().as_bytes()));
        let draft = (self.0.with_id(&name.as_str().into()).with_rating(rating))
            .with_list("themes", [drill.family().to_string()].into_iter().chain(names));
        Some(Puzzle { exercise: draft.exercise().ok()?, draft })
    }
}

impl Drill {
    /// About how hard its puzzles are. For the questions this is a judgement: no data rates them.
    pub(crate) fn usual_rating(self, grade: Grade) -> Rating {
        let (first, step) = match self.family() {
            Self::Squares => (300, 80),
            Self::LegalOrNot | Self::EscapeCheck => (400, 110),
            Self::Spot => (450, 130),
            Self::CanCastle | Self::EnPassant => (550, 90),
            Self::Promote | Self::AvoidStalemate => (650, 110),
            Self::MateIn1 | Self::HangingPiece => (750, 60),
            Self::MateIn2 | Self::Fork | Self::ForceStalemate => (1100, 70),
            _ => (1400, 80),
        };
        Rating(first + step * u16::from(grade.number() - 1))
    }
}
