//! The built-in puzzle sets in `puzzles/`. The list is known without reading any of them.

use std::sync::{Arc, LazyLock};

use super::generate::{BatchSpec, Drill, Grade};
use super::{Draft, Lesson, SetDraft, parse};
use crate::exercise::Id;
use crate::explain::{Text, say};
use crate::packed::{TextFiles, built_in_files};
use crate::search::Seed;
use crate::search::motif::MatePattern;

static FILES: LazyLock<TextFiles> = LazyLock::new(|| built_in_files!("puzzles"));

/// How many sets each drill has at each level. A piece and a pattern have one.
const SETS_A_LEVEL: [(Drill, u8); 24] = [
    (Drill::GiveCheck, 1),
    (Drill::Spot, 4),
    (Drill::SpotMate, 2),
    (Drill::SpotStalemate, 2),
    (Drill::MateIn1, 4),
    (Drill::MateIn2, 3),
    (Drill::MateIn3, 1),
    (Drill::AvoidStalemate, 2),
    (Drill::ForceStalemate, 1),
    (Drill::EscapeCheck, 2),
    (Drill::LegalOrNot, 3),
    (Drill::CanCastle, 2),
    (Drill::EnPassant, 1),
    (Drill::Promote, 1),
    (Drill::Squares, 1),
    (Drill::HangingPiece, 2),
    (Drill::FindThreat, 1),
    (Drill::SavePiece, 1),
    (Drill::StopMate, 1),
    (Drill::Fork, 2),
    (Drill::Pin, 1),
    (Drill::Skewer, 1),
    (Drill::DiscoveredAttack, 1),
    (Drill::PawnEnding, 1),
];

static SETS: LazyLock<Vec<BuiltInSet>> = LazyLock::new(|| {
    let patterns = Library::PATTERNS.map(|pattern| (Drill::Pattern(pattern), 1));
    let pieces = Drill::PIECES.into_iter().map(|drill| (drill, 1));
    let drills = pieces.chain(SETS_A_LEVEL).chain(patterns).flat_map(|(drill, count)| {
        Grade::ALL.into_iter().flat_map(move |grade| (0..count).map(move |nth| (drill, grade, nth)))
    });
    let set = |(drill, grade, nth): (Drill, Grade, u8)| {
        let id = format!("{drill}-{grade}{}", char::from(b'a' + nth)).as_str().into();
        BuiltInSet { id, drill, grade, nth }
    };
    drills.map(set).collect()
});

pub(crate) struct Library;

impl Library {
    /// A set fits one worksheet, and about a quarter of an hour.
    pub(crate) const SET_SIZE: usize = 12;
    /// The patterns that have a set of their own at each level.
    pub(crate) const PATTERNS: [MatePattern; 10] = [
        MatePattern::BackRank,
        MatePattern::Smothered,
        MatePattern::Arabian,
        MatePattern::Anastasia,
        MatePattern::Boden,
        MatePattern::Hook,
        MatePattern::Dovetail,
        MatePattern::Epaulette,
        MatePattern::Opera,
        MatePattern::DoubleBishop,
    ];

    /// In teaching order. The sets of one drill and level are next to each other.
    pub(crate) fn sets() -> &'static [BuiltInSet] {
        &SETS
    }

    pub(crate) fn set(id: &str) -> Option<&'static BuiltInSet> {
        Self::sets().iter().find(|set| set.id.as_str() == id)
    }

    pub(crate) fn sets_of(drill: Drill, grade: Grade) -> Vec<&'static BuiltInSet> {
        Self::sets().iter().filter(|set| (set.drill, set.grade) == (drill, grade)).collect()
    }

    /// The next set of the same drill.
    pub(crate) fn set_after(id: &Id) -> Option<&'static BuiltInSet> {
        let pair = Self::sets().windows(2).find(|pair| pair[0].id == *id)?;
        (pair[0].drill == pair[1].drill).then_some(&pair[1])
    }

    /// The path and the text of every built-in file.
    pub(crate) fn files() -> impl Iterator<Item = (String, &'static str)> {
        FILES.iter().map(|(name, text)| (format!("puzzles/{name}"), text.as_str()))
    }
}

#[derive(Debug)]
pub(crate) struct BuiltInSet {
    pub id: Id,
    pub drill: Drill,
    pub grade: Grade,
    /// Its place among the sets of this drill and level.
    nth: u8,
}

impl BuiltInSet {
    /// "Level 2, set B".
    pub(crate) fn label(&self) -> Text {
        let letter = char::from(b'A' + self.nth);
        say!("set-label", level = u32::from(self.grade.number()), letter = letter)
    }

    pub(crate) fn title(&self) -> Text {
        say!("set-title", drill = self.drill.title(), label = self.label())
    }

    pub(crate) fn file_name(&self) -> String {
        format!("{}.toml", self.id)
    }

    /// Reads the file without proving it: the tests have done that.
    pub(crate) fn open(&self) -> Option<Arc<Lesson>> {
        parse::lesson(FILES.get(&self.file_name())?).lesson.map(Arc::new)
    }

    /// The run from which this set and its neighbours of the same level are cut.
    pub(crate) fn spec(&self) -> BatchSpec {
        BatchSpec { drill: self.drill, grade: Some(self.grade), seed: Seed(0) }
    }

    /// The set, cut from the `run` of its [`spec`](Self::spec), with the easiest puzzle first.
    pub(crate) fn cut_from(&self, run: &[Draft]) -> SetDraft {
        let own = run.iter().skip(usize::from(self.nth) * Library::SET_SIZE);
        let mut puzzles: Vec<Draft> = own.take(Library::SET_SIZE).cloned().collect();
        puzzles.sort_by_key(|draft| draft.get("rating").and_then(toml::Value::as_integer));
        SetDraft {
            summary: self.drill.summary().english(),
            source: say!("set-source").english(),
            ..SetDraft::new(self.id.clone(), self.title().english(), puzzles)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::content::check;
    use crate::content::generate::tests::{generate, missing_kings};

    #[test]
    fn the_list_and_the_folder_agree_and_every_puzzle_is_proved() {
        assert_eq!(Library::files().count(), Library::sets().len());
        let mut ids = HashSet::new();
        for (path, text) in Library::files() {
            let set = check(&path, text).unwrap_or_else(|report| panic!("{report}"));
            let listed = Library::set(set.id.as_str()).unwrap();
            assert_eq!(listed.open().unwrap().title, set.title);
            assert_eq!(set.steps.len(), Library::SET_SIZE, "{path}");
            for puzzle in &set.steps {
                assert!(ids.insert(puzzle.id.clone()), "{} is in two sets", puzzle.id);
                assert!(puzzle.rating.is_some() && !puzzle.themes.is_empty(), "{}", puzzle.id);
                let oddities = puzzle.game.position().oddities();
                assert_eq!(oddities, missing_kings(listed.drill), "{}", puzzle.id);
            }
        }
        assert!(ids.len() >= 2000);
    }

    #[test]
    fn most_sets_are_spotting_rule_questions_or_short_mates() {
        use Drill::*;
        let is_core = |set: &&BuiltInSet| {
            [Spot, MateIn1, MateIn2, LegalOrNot, CanCastle, EnPassant].contains(&set.drill.family())
        };
        assert!(Library::sets().iter().filter(is_core).count() * 2 >= Library::sets().len());
    }

    /// This is also the proof that a seed gives the same puzzles on another machine.
    #[test]
    fn the_generator_remakes_the_files() {
        for drill in Drill::MAIN {
            let set = Library::set(&format!("{drill}-2a")).unwrap();
            let run = generate(set.spec(), Library::SET_SIZE).into_iter().map(|it| it.draft);
            let remade = set.cut_from(&run.collect::<Vec<_>>());
            assert_eq!(remade, SetDraft::of(&set.open().unwrap()), "{drill}");
        }
    }
}
