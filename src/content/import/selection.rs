//! Narrowing an import down by the themes that its puzzles turned out to have.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use toml::Value;

use super::PuzzleTheme;
use crate::content::{Draft, SetDraft};

pub(crate) struct ThemeSelection {
    set: SetDraft,
    chosen: Vec<PuzzleTheme>,
    /// The indices of the puzzles that have all the chosen themes.
    matching: Vec<usize>,
    themes: Vec<(PuzzleTheme, usize)>,
}

impl ThemeSelection {
    pub(crate) fn of(set: SetDraft) -> Self {
        let mut selection =
            Self { set, chosen: Vec::new(), matching: Vec::new(), themes: Vec::new() };
        selection.count();
        selection
    }

    /// The themes of the matching puzzles, each with how many have it, the commonest first.
    pub(crate) fn themes(&self) -> &[(PuzzleTheme, usize)] {
        &self.themes
    }

    pub(crate) fn chosen(&self) -> &[PuzzleTheme] {
        &self.chosen
    }

    pub(crate) fn toggle(&mut self, theme: PuzzleTheme) {
        match self.chosen.iter().position(|chosen| *chosen == theme) {
            Some(index) => drop(self.chosen.remove(index)),
            None => self.chosen.push(theme),
        }
        self.count();
    }

    pub(crate) fn puzzles(&self) -> impl ExactSizeIterator<Item = &Draft> {
        self.matching.iter().map(|&index| &self.set.puzzles[index])
    }

    /// The matching puzzles, under a title that names the chosen themes.
    pub(crate) fn into_set(self) -> SetDraft {
        let chosen: Vec<_> = self.chosen.iter().map(PuzzleTheme::as_ref).collect();
        let title = match chosen.is_empty() {
            true => self.set.title.clone(),
            false => format!("{}: {}", self.set.title, chosen.join(", ")),
        };
        SetDraft { title, puzzles: self.puzzles().cloned().collect(), ..self.set }
    }

    fn count(&mut self) {
        let matches = |&index: &usize| {
            let has = |wanted| themes_of(&self.set.puzzles[index]).any(|it| it == wanted);
            self.chosen.iter().map(PuzzleTheme::as_ref).all(has)
        };
        self.matching = (0..self.set.puzzles.len()).filter(matches).collect();
        let mut counts = BTreeMap::<&str, usize>::new();
        for theme in self.puzzles().flat_map(themes_of) {
            *counts.entry(theme).or_default() += 1;
        }
        let counted = counts.into_iter().map(|(name, count)| (PuzzleTheme::as_stored(name), count));
        self.themes = counted.collect();
        self.themes.sort_by_key(|&(_, count)| Reverse(count));
    }
}

fn themes_of(puzzle: &Draft) -> impl Iterator<Item = &str> {
    puzzle.get("themes").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str)
}
