//! Exercises, written as an author writes them and answered as a learner answers them.

mod boards;
mod defence;
mod goals;
mod hints;
mod lessons;
mod open_questions;
mod pawn_endings;
mod questions;
mod soundness;

use std::sync::Arc;

use super::{Controls, Input, Run, Verdict};
use crate::content;
use crate::rules::Square;

const SOLVED: Verdict = Verdict::Solved { over_par: false };

/// A proved exercise of this kind, with keys separated by `;`.
fn start(kind: &str, keys: &str) -> Run {
    let keys = keys.replace("; ", "\n");
    let source =
        format!("format = 1\nid = 'x'\ntitle = 'X'\n[[step]]\nid = 'a'\nkind = '{kind}'\n{keys}");
    let lesson = content::check("test.toml", &source).unwrap_or_else(|report| panic!("{report}"));
    Run::new(Arc::clone(&lesson.steps[0]))
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

impl Run {
    fn said(&self) -> String {
        self.feedback().map(|feedback| feedback.explanation.text().english()).unwrap_or_default()
    }

    /// Gives an input, and expects this verdict, in words that include `words`.
    #[track_caller]
    fn answers(&mut self, input: Input, verdict: Verdict, words: &str) -> &mut Self {
        assert_eq!(self.apply(&input), verdict, "{input}: {}", self.said());
        assert!(self.said().contains(words), "{input}: {}", self.said());
        self
    }

    #[track_caller]
    fn types(&mut self, text: &str, verdict: Verdict, words: &str) -> &mut Self {
        self.answers(Input::Typed(text.to_owned()), verdict, words)
    }

    /// A miss gets its own words, and leaves the game as it was.
    #[track_caller]
    fn misses(&mut self, text: &str, words: &str) -> &mut Self {
        let before = self.game().clone();
        self.types(text, Verdict::Wrong, words);
        assert_eq!(self.game(), &before);
        self
    }

    /// Each of these answers solves the exercise from here.
    #[track_caller]
    fn passes(&self, answers: &str) {
        for text in answers.split(' ') {
            assert!(self.clone().types(text, SOLVED, "").is_solved());
        }
    }

    fn labels(&self) -> Vec<String> {
        let Controls::Choices(choices) = self.controls() else { panic!("there is no choice") };
        choices.into_iter().map(|choice| choice.label.english()).collect()
    }

    #[track_caller]
    fn chooses(&mut self, label: &str, verdict: Verdict, words: &str) -> &mut Self {
        let index = self.labels().iter().position(|it| it.starts_with(label));
        self.answers(Input::Choose(index.expect(label)), verdict, words)
    }
}
