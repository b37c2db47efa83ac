//! Exercises and sets as they are written down, before they are read and proved.
//!
//! The generator, the importer and the editor all make drafts, and every draft reaches a learner
//! through the same reader as a teacher's file.

use std::fmt::Display;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::{DiagnosticReport, Lesson, parse};
use crate::exercise::kinds::{Legality, PositionClass};
use crate::exercise::{Exercise, Goal, Id, prove};
use crate::explain::Text;
use crate::notation::{fen, san};
use crate::rules::{Bitboard, Color, Game, Move, Square};
use crate::search::Rating;

/// One `[[puzzle]]` or `[[step]]` table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Draft(Table);

/// Why a draft is no exercise, in the words of `check`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unsound(pub Text);

impl Draft {
    /// A puzzle on the last position of `game`, whose moves become the `setup`.
    pub(crate) fn on(game: &Game, kind: &str) -> Self {
        let setup = game.plies().iter().map(|ply| san(&ply.before, ply.mv));
        Self::bare(kind).with("board", fen(game.start())).with_list("setup", setup)
    }

    fn bare(kind: &str) -> Self {
        Self(Table::new()).with("id", "puzzle").with("kind", kind)
    }

    pub(crate) fn forced(game: &Game, goals: &[Goal], within: u32) -> Self {
        let draft = match goals {
            [goal] => Self::on(game, "move").with("goal", goal.to_string()),
            _ => Self::on(game, "move").with_list("goal", goals),
        };
        if within == 1 { draft } else { draft.with("within", within) }
    }

    /// Each of `alternatives` starts with the learner's move.
    pub(crate) fn line(game: &Game, alternatives: &[Vec<Move>]) -> Self {
        let written = |line: &Vec<Move>| in_san(game, line);
        let lines: Value = match alternatives {
            [line] => written(line).into(),
            _ => alternatives.iter().map(written).collect::<Vec<_>>().into(),
        };
        Self::on(game, "move").with("line", lines)
    }

    /// Find something better than `played`, such as `better`.
    pub(crate) fn better(game: &Game, played: Move, better: Move) -> Self {
        let written = |mv| san(game.position(), mv);
        Self::on(game, "better").with("better", written(better)).with("played", written(played))
    }

    pub(crate) fn stars(game: &Game, stars: Bitboard, avoid: Bitboard) -> Self {
        let written = |squares: Bitboard| {
            squares.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(" ")
        };
        Self::on(game, "stars").with("stars", written(stars)).with("avoid", written(avoid))
    }

    pub(crate) fn legal(game: &Game, attempt: impl Display, answer: Legality) -> Self {
        Self::on(game, "legal").with("try", attempt.to_string()).with("answer", answer.to_string())
    }

    pub(crate) fn classify(game: &Game, answer: PositionClass) -> Self {
        Self::on(game, "classify").with("answer", answer.to_string())
    }

    /// Click the square with this name.
    pub(crate) fn find_square(game: &Game, square: Square, view: Color) -> Self {
        Self::on(game, "click").with("squares", square.to_string()).with("view", view.to_string())
    }

    /// Type the name of the marked square.
    pub(crate) fn name_square(game: &Game, square: Square, view: Color) -> Self {
        Self::on(game, "write").with("square", square.to_string()).with("view", view.to_string())
    }

    /// Adds what to say to wrong moves. Each is given by the moves from the start up to it.
    pub(crate) fn with_tries(self, game: &Game, tries: &[(Vec<Move>, String)]) -> Self {
        let written = |(moves, why): &(Vec<Move>, String)| {
            let keys = [("moves", in_san(game, moves).join(" ")), ("why", why.clone())];
            Value::Table(keys.into_iter().map(|(key, text)| (key.into(), text.into())).collect())
        };
        self.with("tries", tries.iter().map(written).collect::<Vec<_>>())
    }

    pub(crate) fn with_id(self, id: &Id) -> Self {
        self.with("id", id.as_str())
    }

    pub(crate) fn with_rating(self, rating: Rating) -> Self {
        self.with("rating", i64::from(rating.0))
    }

    /// Sets any key of the format. An empty text or list removes it.
    pub(crate) fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        let value = value.into();
        if value.as_str() == Some("") || value.as_array().is_some_and(Vec::is_empty) {
            self.0.remove(key);
        } else {
            self.0.insert(key.to_owned(), value);
        }
        self
    }

    pub(crate) fn with_list(self, key: &str, items: impl IntoIterator<Item: Display>) -> Self {
        self.with(key, items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>())
    }

    /// Takes those of `keys` that it lacks from `other`.
    pub(crate) fn inheriting(mut self, other: &Self, keys: &[&str]) -> Self {
        for (key, value) in keys.iter().filter_map(|&key| other.0.get_key_value(key)) {
            self.0.entry(key).or_insert_with(|| value.clone());
        }
        self
    }

    pub(crate) fn kind(&self) -> &str {
        self.get("kind").and_then(Value::as_str).unwrap_or_default()
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Value> {
        self.0.get(key)
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.0.iter()
    }

    /// Reads the draft without proving it.
    pub(crate) fn exercise(&self) -> Result<Arc<Exercise>, Unsound> {
        parse::draft(&self.0).map(Arc::new).map_err(|fault| Unsound(fault.into()))
    }

    /// Reads the draft and proves it. This may search.
    pub(crate) fn proved(&self) -> Result<Arc<Exercise>, Unsound> {
        let exercise = self.exercise()?;
        prove(&exercise).map_err(|fault| Unsound(fault.message.into()))?;
        Ok(exercise)
    }
}

fn in_san(game: &Game, line: &[Move]) -> Vec<String> {
    let mut position = *game.position();
    let write = |&mv| {
        let text = san(&position, mv);
        position = position.after(mv);
        text
    };
    line.iter().map(write).collect()
}

/// A whole file: a set, or a lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SetDraft {
    pub id: Id,
    pub title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub summary: String,
    /// The letter of a piece.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub icon: String,
    /// The credit for the whole file.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub source: String,
    /// A lesson has steps, and a set has puzzles.
    #[serde(default, rename = "step", skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Draft>,
    #[serde(default, rename = "puzzle", skip_serializing_if = "Vec::is_empty")]
    pub puzzles: Vec<Draft>,
}

impl SetDraft {
    pub(crate) fn heading(&self) -> Text {
        super::stock_phrases::heading_of(&self.id, self.steps.is_empty(), &self.title)
    }

    pub(crate) fn new(id: Id, title: impl Into<String>, puzzles: Vec<Draft>) -> Self {
        let [summary, icon, source] = Default::default();
        Self { id, title: title.into(), summary, icon, source, steps: Vec::new(), puzzles }
    }

    /// The puzzles, each with the credit of the file unless it has its own, to go into another set.
    pub(crate) fn into_credited_puzzles(self) -> Vec<Draft> {
        let credited = |draft: Draft| match draft.get("source") {
            Some(_) => draft,
            None => draft.with("source", self.source.as_str()),
        };
        self.puzzles.into_iter().map(credited).collect()
    }

    /// The file that `lesson` was read from, less its comments.
    pub(crate) fn of(lesson: &Lesson) -> Self {
        toml::from_str(&lesson.written).expect("the text was read as a lesson")
    }

    /// Reads the file without proving it.
    pub(crate) fn lesson(&self) -> Result<Lesson, DiagnosticReport> {
        super::read_unproved(self.id.as_str(), &self.to_toml())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Course;
    use crate::testing::{any_game, game, seeded};

    #[test]
    fn every_lesson_survives_being_written_again() {
        for lesson in Course::built_in().lessons() {
            let draft = SetDraft::of(lesson);
            let again = draft.lesson().unwrap();
            assert_eq!(again.steps.len(), lesson.steps.len());
            assert_eq!(SetDraft::of(&again), draft);
        }
    }

    #[test]
    fn a_draft_is_written_in_reading_order_and_proved() {
        let game = game("6k1/p4ppp/8/8/8/8/8/R3R1K1 b - - 0 1", "a6");
        let draft = Draft::forced(&game, &[Goal::Mate], 1).with_rating(Rating(600));
        assert_eq!(
            draft.to_toml(),
            "id = \"puzzle\"\nkind = \"move\"\nboard = \"6k1/p4ppp/8/8/8/8/8/R3R1K1 b - - 0 1\"\n\
             setup = [\"a6\"]\ngoal = \"mate\"\nrating = 600\n"
        );
        assert_eq!(draft.proved().unwrap().rating, Some(Rating(600)));
        let impossible = draft.with("goal", "stalemate").proved().unwrap_err();
        assert_eq!(impossible.0.english(), "White cannot force this goal in 1 move");
    }

    proptest::proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn any_set_survives_being_written(
            game in any_game(),
            title in "(?s).{0,20}",
            text in r#"(?s)("""|'''|\\|\r|\n|.){1,20}"#,
        ) {
            let draft = Draft::on(&game, "read").with("text", text.as_str());
            let set = SetDraft::new("set".into(), title, vec![draft.with_list("hints", [&text])]);
            let lesson = set.lesson().unwrap();
            assert_eq!((&lesson.steps[0].game, &lesson.steps[0].text.english()), (&game, &text));
            assert_eq!(SetDraft::of(&lesson), set);
        }
    }

    #[test]
    fn every_goal_is_written_as_it_is_read() {
        for &text in Goal::EXAMPLES {
            assert_eq!(text.parse::<Goal>().unwrap().to_string(), text);
        }
    }
}
