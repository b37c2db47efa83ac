//! Gathering the set: each row or game is filtered, read, proved and named, in that order.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::mem::take;
use std::ops::ControlFlow;

use super::comment::one_line;
use super::entry::{ImportEntry, Skip};
use super::filter::{Filter, FilterState, read_rating};
use super::letters::{FileLetters, LetterDecision};
use super::lines::Extent;
use super::scan_limit::ScanLimit;
use super::tally::{ImportLog, ImportNoteKind, Part, SourceLine, Stop};
use super::theme::{PuzzleTheme, kebab_case, spellings};
use super::{Halt, Import, ImportError, MAX_PUZZLES, task};
use crate::content::{Draft, ParseCost, SetDraft, Unsound};
use crate::exercise::Id;
use crate::explain::Locale;
use crate::explain::{Text, say};
use crate::notation::{excerpt, fen};
use crate::search::Rating;

/// The watcher hears of every puzzle that is worked on, and of one in this many other lines.
const LINES_A_REPORT: usize = 4096;
/// This leaves room for a suffix within the limit of lesson files.
const LONGEST_ID: usize = 80;
const MAX_THEMES: usize = 100;
/// The most that stands above the puzzles in a set's file, by any measure of [`ParseCost`].
const HEADING: usize = 2_000;

/// As much of a row or game as the filter needs.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Listing<'a> {
    pub line: usize,
    pub themes: &'a str,
    /// Lichess puts spaces between its themes, and lists all that apply.
    pub has_lichess_themes: bool,
    pub rating: &'a str,
}

pub(super) struct Collector<'a> {
    pub tally: ImportLog,
    pub language: Option<Locale>,
    /// Without proofs, every row or game is read and none is kept.
    pub proves: bool,
    file_name: &'a str,
    credit: String,
    filter_state: FilterState<'a>,
    watch: &'a mut dyn FnMut(usize) -> ControlFlow<()>,
    puzzles: Vec<Draft>,
    /// The place of each puzzle, by a hash of its substance.
    places: HashMap<u64, SourceLine>,
    letters: FileLetters,
    ids: HashSet<Id>,
    /// The size of the set's file so far.
    parse_cost: ParseCost,
    scan_limit: ScanLimit,
}

impl<'a> Collector<'a> {
    pub(super) fn new(
        file_name: &'a str,
        filter: &'a Filter,
        watch: &'a mut dyn FnMut(usize) -> ControlFlow<()>,
    ) -> Self {
        Self {
            tally: ImportLog::default(),
            language: filter.language,
            proves: true,
            file_name,
            credit: one_line(file_name),
            filter_state: FilterState::new(filter),
            watch,
            puzzles: Vec::new(),
            places: HashMap::new(),
            letters: FileLetters::default(),
            ids: HashSet::new(),
            parse_cost: ParseCost::of(&".".repeat(HEADING)),
            scan_limit: ScanLimit::default(),
        }
    }

    pub(super) fn start_sheet(&mut self, sheet: Part) {
        self.tally.part = sheet;
        self.credit = one_line(self.file_name);
        self.scan_limit = ScanLimit::default();
    }

    /// Sets the credit for the set, and for puzzles with none of their own.
    pub(super) fn credit(&mut self, credit: String) {
        self.credit = credit;
    }

    /// To be called for each line or row, whatever it holds.
    pub(super) fn reach(&mut self, read: Extent) -> Result<(), Halt> {
        if let Some(why) = self.scan_limit.runs_out(read, &self.tally.counts) {
            return self.stop(read.lines, why);
        }
        if read.lines % LINES_A_REPORT == 1 { self.report() } else { Ok(()) }
    }

    pub(super) fn stop(&mut self, line: usize, why: Stop) -> Result<(), Halt> {
        self.tally.counts.stopped_at = Some((line, why));
        Err(Halt::Enough)
    }

    pub(super) fn skip(&mut self, line: usize, why: Unsound) -> Result<(), Halt> {
        self.tally.note(ImportNoteKind::Skipped, line, || why.0);
        self.report()
    }

    /// Calls `read` only if the listing passes the filter, and no puzzle has the same `substance`.
    pub(super) fn offer(
        &mut self,
        listing: Listing,
        substance: impl Hash,
        read: impl FnOnce() -> Result<ImportEntry, Skip>,
    ) -> Result<(), Halt> {
        let Listing { line, themes, has_lichess_themes, .. } = listing;
        let rating = self.rating(listing);
        let may_turn_out = |theme: &PuzzleTheme| !has_lichess_themes && theme.can_be_worked_out();
        if !self.filter_state.passes_themes(|| spellings(themes, has_lichess_themes), may_turn_out)
            || !self.filter_state.passes_rating(rating)
        {
            self.tally.counts.filtered_out += 1;
            return Ok(());
        }
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(substance);
        if let Some(first) = self.places.get(&hash) {
            let message = || say!("import-repeated", place = first.text());
            self.tally.note(ImportNoteKind::Repeated, line, message);
            return Ok(());
        }

        let mut entry = match read() {
            Ok(entry) => entry,
            Err(Skip::Unsound(why)) => return self.skip(line, why),
            Err(Skip::ForeignLetters(written)) => {
                self.letters.saw_foreign(self.tally.place(line));
                return self.skip(line, Unsound(say!("import-foreign", written = written)));
            }
        };
        match self.puzzle(&mut entry, listing, rating) {
            Err(why) => return self.skip(line, why),
            Ok(None) => self.tally.counts.filtered_out += 1,
            Ok(Some(_)) if self.puzzles.len() == MAX_PUZZLES => {
                return self.stop(line, Stop::Full);
            }
            Ok(Some(puzzle)) => {
                self.parse_cost = self.parse_cost
                    + ParseCost::of("\n[[puzzle]]\n")
                    + ParseCost::of(&puzzle.to_toml());
                if self.parse_cost.within(ParseCost::LESSON).is_err() {
                    return self.stop(line, Stop::Bulky);
                }
                let (index, place) = (self.puzzles.len(), self.tally.place(line));
                self.letters.saw_puzzle(index, place.clone(), entry.letters, &entry.text);
                self.puzzles.push(puzzle);
                self.places.insert(hash, place);
                self.tally.counts.imported += 1;
            }
        }
        self.report()?;
        let is_enough =
            self.filter_state.filter.count.is_some_and(|it| it.get() == self.puzzles.len());
        if is_enough { Err(Halt::Enough) } else { Ok(()) }
    }

    fn report(&mut self) -> Result<(), Halt> {
        match (self.watch)(self.puzzles.len()) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Halt::Failed(ImportError::Cancelled)),
        }
    }

    fn rating(&mut self, Listing { line, rating: text, .. }: Listing) -> Option<Rating> {
        let rating = read_rating(text);
        if rating.is_none() && !text.is_empty() {
            self.tally
                .note(ImportNoteKind::Remark, line, || say!("import-rating", text = excerpt(text)));
        }
        rating
    }

    /// The proved puzzle, unless its task shows that it lacks a wanted theme.
    fn puzzle(
        &mut self,
        entry: &mut ImportEntry,
        listing: Listing,
        rating: Option<Rating>,
    ) -> Result<Option<Draft>, Unsound> {
        if !self.proves {
            return Ok(None);
        }
        let (task, found) = task::work_out(entry)?;
        let mut themes = Vec::new();
        let listed = spellings(listing.themes, listing.has_lichess_themes).map(PuzzleTheme::new);
        for theme in listed.take(MAX_THEMES).chain(found) {
            if !themes.contains(&theme) {
                themes.push(theme);
            }
        }
        if !self.filter_state.passes_themes(|| themes.iter().map(PuzzleTheme::as_ref), |_| false) {
            return Ok(None);
        }
        if entry.source.is_empty() {
            entry.source.clone_from(&self.credit);
        }
        let draft = entry.describe(task).with_list("themes", themes);
        let draft = rating.into_iter().fold(draft, Draft::with_rating);
        // A `play` exercise is made only once it is proved, and that takes long.
        if draft.kind() == "play" {
            draft.exercise()?;
        } else {
            draft.proved()?;
        }
        for remark in entry.remarks.drain(..) {
            self.tally.note(ImportNoteKind::Remark, listing.line, || remark);
        }
        Ok(Some(draft.with_id(&self.unique_id(entry))))
    }

    /// An id made from the position keeps a learner's progress when the file gains a row.
    fn unique_id(&mut self, entry: &ImportEntry) -> Id {
        let mut stem = shortened(&one_line(&entry.id));
        if stem.is_empty() {
            stem = format!("{:08x}", crc32fast::hash(fen(entry.game.position()).as_bytes()));
        }
        let mut id = Id::from(stem.as_str());
        let mut serial = self.puzzles.len();
        while !self.ids.insert(id.clone()) {
            serial += 1;
            id = format!("{stem}-{serial}").as_str().into();
        }
        id
    }

    /// Takes out the puzzles whose `R` the rest of the file has shown not to be a rook for certain.
    fn settle_letters(&mut self) {
        if self.language.is_some() {
            return;
        }
        let mut refused = Vec::new();
        for LetterDecision { puzzle, place, is_refused, message } in
            take(&mut self.letters).rulings()
        {
            let kind = if is_refused { ImportNoteKind::Skipped } else { ImportNoteKind::Remark };
            self.tally.note_at(kind, place, || message);
            refused.extend(is_refused.then_some(puzzle));
        }
        for &puzzle in refused.iter().rev() {
            self.puzzles.remove(puzzle);
        }
        self.tally.counts.imported -= refused.len();
        self.tally.sort();
    }

    pub(super) fn finish(mut self) -> Result<Import, ImportError> {
        self.settle_letters();
        let title = self.title();
        let ImportLog { notes, counts, .. } = self.tally;
        if self.puzzles.is_empty() {
            let why = match counts.filtered_out {
                0 => say!("import-nothing", skipped = counts.skipped),
                _ => Text::paragraph([self.filter_state.advice(), counts.text()]),
            };
            let stop = counts.stopped_at.filter(|_| counts.filtered_out == 0);
            let why = stop.map_or(why, |(line, stop)| stop.in_words(line));
            return Err(ImportError::Empty { why, notes });
        }
        // No built-in set starts so, and none must share its progress with this one.
        let id = shortened(&kebab_case(&format!("imported {title}")));
        let set = SetDraft::new(id.as_str().into(), title, self.puzzles);
        Ok(Import { set: SetDraft { source: self.credit, ..set }, notes, counts })
    }

    /// The file's name without its extensions, and the filter: "club: fork, 600-1200".
    fn title(&self) -> String {
        let name = self.file_name.trim_end_matches(".zst");
        let name = one_line(&name.rsplit_once('.').map_or(name, |it| it.0).replace('_', " "));
        let name = if name.is_empty() { say!("import-untitled").english() } else { name };
        let Filter { themes, ratings, .. } = self.filter_state.filter;
        let wanted: Vec<String> = themes
            .iter()
            .map(PuzzleTheme::to_string)
            .chain(ratings.map(|it| it.to_string()))
            .collect();
        if wanted.is_empty() { name } else { format!("{name}: {}", wanted.join(", ")) }
    }
}

fn shortened(id: &str) -> String {
    id.chars().take(LONGEST_ID).collect::<String>().trim_end().to_owned()
}
