//! Which puzzles are wanted.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::theme::PuzzleTheme;
use crate::exercise::keys::closest;
use crate::explain::Locale;
use crate::explain::phrase::all_of;
use crate::explain::{Text, say};
use crate::search::Rating;

/// More spellings of themes than this, or longer ones, are not remembered.
const MAX_SPELLINGS: usize = 1_000;
const LONGEST_SPELLING: usize = 100;
const MAX_THEMES_LISTED: usize = 100;

/// The default takes everything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    /// A puzzle must have all of these.
    pub themes: Vec<PuzzleTheme>,
    pub ratings: Option<RatingRange>,
    /// Reading stops once there are this many.
    pub count: Option<NonZeroUsize>,
    /// That of the file's moves and column names. With none, any sign of other letters than the English is reported.
    pub language: Option<Locale>,
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatingRange {
    pub low: Rating,
    pub high: Rating,
}

/// Reads `600-1200`. Either end may be left open.
impl FromStr for RatingRange {
    type Err = Text;

    fn from_str(text: &str) -> Result<Self, Text> {
        let end = |text: &str, open| match text.trim() {
            "" => Some(Rating(open)),
            number => read_rating(number),
        };
        let ends = text.split_once(['-', '–']).or_else(|| text.split_once(" to "));
        ends.and_then(|(low, high)| Some(Self { low: end(low, 0)?, high: end(high, u16::MAX)? }))
            .filter(|range| range.low <= range.high)
            .ok_or_else(|| say!("import-bad-range"))
    }
}

impl fmt::Display for RatingRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.high {
            Rating(u16::MAX) => write!(f, "{}+", self.low),
            high => write!(f, "{}-{high}", self.low),
        }
    }
}

/// A rating as a spreadsheet may show it: `1500`, `1,500`, `1 500` or `1500.0`.
pub(super) fn read_rating(text: &str) -> Option<Rating> {
    if let Ok(number) = text.parse() {
        return Some(Rating(number));
    }
    let text: String = text.nfkc().collect();
    let number: f32 = match text.split_once([' ', '.', ',', '\'', '’']) {
        Some((thousands, rest))
            if thousands.len() == 1 && rest.len() >= 3 && !rest.contains('E') =>
        {
            format!("{thousands}{rest}").parse().ok()?
        }
        _ => text.replace(',', ".").parse().ok()?,
    };
    (0.0..=f32::from(u16::MAX)).contains(&number).then(|| Rating(number.round() as u16))
}

/// A filter at work. It remembers what it has seen, so that it can say why nothing passed.
pub(super) struct FilterState<'a> {
    pub filter: &'a Filter,
    themes: FxHashMap<String, PuzzleTheme>,
    /// The span of the ratings, among the puzzles of the wanted themes.
    ratings: Option<RatingRange>,
    has_matched_themes: bool,
}

impl<'a> FilterState<'a> {
    pub(super) fn new(filter: &'a Filter) -> Self {
        Self { filter, themes: FxHashMap::default(), ratings: None, has_matched_themes: false }
    }

    /// Whether every wanted theme is among `spellings`, or is excused.
    pub(super) fn passes_themes<'s, I: Iterator<Item = &'s str>>(
        &mut self,
        spellings: impl Fn() -> I,
        is_excused: impl Fn(&PuzzleTheme) -> bool,
    ) -> bool {
        let passes = self.filter.themes.iter().all(|wanted| {
            spellings().any(|spelling| self.means(spelling, wanted)) || is_excused(wanted)
        });
        self.has_matched_themes |= passes;
        passes
    }

    fn means(&mut self, spelling: &str, wanted: &PuzzleTheme) -> bool {
        if let Some(theme) = self.themes.get(spelling) {
            return theme.is(wanted);
        }
        let theme = PuzzleTheme::new(spelling);
        let is_wanted = theme.is(wanted);
        if self.themes.len() < MAX_SPELLINGS && spelling.len() <= LONGEST_SPELLING {
            self.themes.insert(spelling.to_owned(), theme);
        }
        is_wanted
    }

    pub(super) fn passes_rating(&mut self, rating: Option<Rating>) -> bool {
        let Some(wanted) = self.filter.ratings else { return true };
        let Some(rating) = rating else { return false };
        let seen = self.ratings.get_or_insert(RatingRange { low: rating, high: rating });
        *seen = RatingRange { low: seen.low.min(rating), high: seen.high.max(rating) };
        (wanted.low..=wanted.high).contains(&rating)
    }

    /// Why nothing passed, and what would.
    pub(super) fn advice(&self) -> Text {
        let mut known: Vec<&PuzzleTheme> = self.themes.values().collect();
        known.sort_by_key(|&theme| theme.as_ref());
        known.dedup();
        let is_unknown = |wanted: &&PuzzleTheme| !known.iter().any(|theme| theme.is(wanted));
        let rated_out = self.filter.ratings.filter(|_| self.has_matched_themes);
        match (rated_out, self.ratings, self.filter.themes.iter().find(is_unknown)) {
            (Some(_), None, _) => say!("import-no-ratings"),
            (Some(wanted), Some(seen), None) => say!(
                "import-other-ratings",
                wanted = wanted.to_string(),
                seen = seen.to_string(),
                themed = !self.filter.themes.is_empty()
            ),
            (.., None) => say!("import-no-match"),
            (.., Some(theme)) => {
                let listed = known.iter().take(MAX_THEMES_LISTED).map(ToString::to_string);
                let (help, names) = match closest(theme.as_ref(), &known) {
                    Some(meant) => ("closest", Text::verbatim(meant)),
                    None => (if known.is_empty() { "none" } else { "all" }, all_of(listed)),
                };
                say!("import-no-theme", theme = theme.to_string(), help = help, names = names)
            }
        }
    }
}
