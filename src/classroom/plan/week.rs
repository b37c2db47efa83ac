//! One week of a plan, and what a teacher takes from it.

use super::selection::Selection;
use crate::classroom::{AssignmentSpec, Slides, names};
use crate::explain::{Locale, Text, say};
use crate::play::Variant;
use crate::rules::Piece;

#[derive(Debug)]
pub(crate) struct Week {
    /// The first is 1.
    pub number: usize,
    pub title: Text,
    pub icon: Option<Piece>,
    pub aim: Text,
    /// Paragraphs on how to teach it.
    pub teach: Vec<Text>,
    pub mistakes: Vec<Text>,
    pub game: Variant,
    /// How to run the game in class.
    pub game_advice: Text,
    pub project: Selection,
    pub worksheet: Selection,
    /// The easier level first.
    pub homework: [Selection; 2],
}

impl Week {
    /// "Week 3: Check".
    pub(crate) fn heading(&self) -> Text {
        say!("plan-week", number = self.number, title = &self.title)
    }

    /// "Game: Pawn wars".
    pub(crate) fn game_heading(&self) -> Text {
        say!("plan-game", game = self.game.title())
    }

    pub(crate) fn slides(&self) -> Slides {
        Slides::of_exercises(self.heading(), self.project.drafts())
    }

    /// The homework, the easier level first.
    pub(crate) fn assignments(&self, locale: Locale) -> [AssignmentSpec; 2] {
        let spec = |title: Text, homework: &Selection| AssignmentSpec {
            title: locale.render(&title),
            parts: homework.parts(),
            ..AssignmentSpec::default()
        };
        let [easier, harder] = &self.homework;
        [spec(self.heading(), easier), spec(say!("plan-harder", week = self.heading()), harder)]
    }

    /// A name for its printout, which is safe whatever the title.
    pub(crate) fn pdf_name(&self) -> String {
        names::file_name(&[&self.heading().english()], "plan.pdf")
    }
}
