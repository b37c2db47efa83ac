//! Which column of a table holds what: by the header or, without one, by what is in them.

use super::aim::StatedAim;
use super::cells::Row;
use super::file_language::{FileLanguage, folded};
use super::filter::read_rating;
use super::format::has_fen;
use super::letters::is_foreign_move;
use super::theme::{kebab_case, squashed};
use crate::explain::phrase::all_of;
use crate::explain::{Text, id, say};
use crate::notation::{excerpt, is_move, read_setup, words};
use crate::rules::Square;
use crate::rules::named::named_enum;

named_enum! {
    pub(super) enum Column {
        Id = "id",
        Fen = "FEN",
        Turn = "turn",
        Solution = "solution",
        Goal = "goal",
        Title = "title",
        Text = "text",
        Hint = "hint",
        After = "after",
        Themes = "themes",
        Rating = "rating",
        Source = "source",
        Variant = "variant",
    }
}

const LICHESS_HEADER: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";
/// The columns that only Lichess has, and that a set has no use for.
const LICHESS_EXTRAS: [&str; 6] =
    ["ratingdeviation", "popularity", "nbplays", "gameurl", "openingtags", "dailydate"];

/// Without a header, only so many columns are looked into.
const MAX_GUESSED: usize = 200;
const MAX_UNUSED_NAMED: usize = 30;

impl Column {
    /// What people call it, without capitals, accents, spaces and a plural `s`. The first name wins.
    fn names(self, language: FileLanguage) -> Vec<String> {
        let names = language.words_for(id!("file-column-{}", self));
        names.iter().map(|name| name.replace(' ', "").trim_end_matches('s').to_owned()).collect()
    }
}

#[derive(Debug)]
pub(super) struct Columns {
    pub separator: u8,
    /// The cells of the header, or nothing if there is none.
    pub header: Vec<String>,
    /// Whether the rows are from Lichess's database, and are to be credited to it.
    pub is_lichess: bool,
    /// Whether each solution starts with the opponent's move, as Lichess writes them.
    pub opponent_starts: bool,
    /// What the user should know of how the table is read.
    pub remarks: Vec<Text>,
    places: [Option<usize>; Column::ALL.len()],
}

impl Columns {
    /// None, unless `header` names a column of FENs.
    pub(super) fn named(
        header: &Row,
        below: &[String],
        separator: u8,
        language: FileLanguage,
    ) -> Option<Self> {
        let names: Vec<String> = header.cells().map(plain_name).collect();
        let place = |name: &str| names.iter().position(|it| it.trim_end_matches('s') == name);
        let mut columns =
            Self::new(separator, |it| it.names(language).iter().find_map(|name| place(name)));
        let fen = columns.place(Column::Fen)?;
        let rows = rows_with_fen(below, separator, fen);
        // A title such as "Positions" is no header.
        let fits = |row: &Row| is_fen(row.cell(fen)) && (header.len() > 1 || row.len() == 1);
        if !rows.iter().any(fits) && below.iter().any(|it| has_fen(it)) {
            return None;
        }
        columns.header = header.cells().map(str::to_owned).collect();
        // Without its solutions, a sheet in another language would be read as bare positions.
        if columns.place(Column::Solution).is_none() {
            let has_foreign = |at| rows.iter().any(|row| words(row.cell(at)).any(is_foreign_move));
            columns.places[Column::Solution as usize] = (0..names.len().min(MAX_GUESSED))
                .filter(|&at| !columns.places.contains(&Some(at)))
                .find(|&at| mostly(&rows, at, starts_with_move) && has_foreign(at));
        }

        let is_extra = |name: &String| LICHESS_EXTRAS.contains(&name.as_str());
        let moves = names.iter().position(|name| name == "moves");
        let has_lichess_moves = moves == columns.place(Column::Solution)
            && moves.is_some_and(|at| mostly(&rows, at, is_lichess_line));
        if place("puzzleid").is_some() && (has_lichess_moves || names.iter().any(is_extra)) {
            (columns.is_lichess, columns.opponent_starts) = (true, true);
        } else if has_lichess_moves {
            columns.let_the_opponent_start();
        }
        let unused = (0..names.len()).filter(|&at| !names[at].is_empty() && !is_extra(&names[at]));
        columns.remark_on_unused(unused, |at| format!("`{}`", excerpt(header.cell(at))).into());
        Some(columns)
    }

    /// None, unless `separator` sets the FENs apart from something else.
    pub(super) fn guessed(lines: &[String], separator: u8) -> Option<Self> {
        let rows = Row::all(lines, separator);
        let fen =
            rows.iter().filter(|row| row.len() > 1).find_map(|it| it.cells().position(is_fen))?;
        let rows = rows_with_fen(lines, separator, fen);
        let width = rows.iter().map(Row::len).max()?.min(MAX_GUESSED);
        let first = |test: fn(&str) -> bool| (0..width).find(|&at| mostly(&rows, at, test));
        let rating = first(|cell| read_rating(cell).is_some_and(|rating| rating.0 > 200));
        let lichess_moves = first(is_lichess_line);
        if (fen, lichess_moves) == (1, Some(2)) && width >= 8 {
            let lichess = Self::named(
                &Row::of(LICHESS_HEADER, b','),
                &[],
                separator,
                FileLanguage::default(),
            )?;
            return Some(Self { header: Vec::new(), ..lichess });
        }

        let mut columns = Self::new(separator, |column| match column {
            Column::Fen => Some(fen),
            Column::Solution => lichess_moves.or_else(|| first(starts_with_move)),
            Column::Goal => first(|cell| StatedAim::read(cell).is_some()),
            Column::Rating => rating,
            _ => None,
        });
        let found = Column::ALL.iter().filter_map(|&column| {
            let number = columns.place(column)? + 1;
            Some(say!("import-column-is", number = number, name = column.name()))
        });
        columns.remarks.push(say!("import-no-header", columns = all_of(found)));
        let filled = (0..width).filter(|&at| mostly(&rows, at, |_| true));
        columns.remark_on_unused(filled, |at| Text::verbatim(at + 1));
        if lichess_moves.is_some() {
            columns.let_the_opponent_start();
        }
        Some(columns)
    }

    fn let_the_opponent_start(&mut self) {
        self.opponent_starts = true;
        self.remarks.push(say!("import-opponent-starts-all"));
    }

    fn new(separator: u8, place: impl Fn(Column) -> Option<usize>) -> Self {
        Self {
            separator,
            header: Vec::new(),
            is_lichess: false,
            opponent_starts: false,
            remarks: Vec::new(),
            places: std::array::from_fn(|index| place(Column::ALL[index])),
        }
    }

    fn remark_on_unused(&mut self, all: impl Iterator<Item = usize>, name: impl Fn(usize) -> Text) {
        let unused = all.filter(|&at| !self.places.contains(&Some(at)));
        let unused: Vec<_> = unused.take(MAX_UNUSED_NAMED).map(name).collect();
        if !unused.is_empty() {
            let known = all_of(Column::ALL.iter().map(Column::to_string));
            let (count, names) = (unused.len(), all_of(unused));
            self.remarks.push(say!("import-unused", count = count, names = names, known = known));
        }
    }

    /// How well this reading explains the table. More is better.
    pub(super) fn fit(&self) -> (usize, usize) {
        (self.places.iter().flatten().count(), self.header.len())
    }

    pub(super) fn place(&self, column: Column) -> Option<usize> {
        self.places[column as usize]
    }

    /// The cell, or nothing if the table has no such column.
    pub(super) fn cell<'r>(&self, row: &'r Row, column: Column) -> &'r str {
        self.place(column).map_or("", |index| row.cell(index))
    }
}

/// A cell of the header as [`Column::names`] has it. "Start FEN" and "FEN (paste it)" are `fen`.
fn plain_name(cell: &str) -> String {
    let name = cell.split('(').next().unwrap_or_default();
    let is_fen = kebab_case(name).split('-').any(|word| word == "fen");
    if is_fen { "fen".to_owned() } else { squashed(&folded(name)) }
}

fn is_fen(cell: &str) -> bool {
    read_setup(cell).is_ok()
}

fn starts_with_move(cell: &str) -> bool {
    words(cell).next().is_some_and(|word| is_move(word) || is_foreign_move(word))
}

/// Whether most of a column's cells pass the test, of those that are not empty.
fn mostly(rows: &[Row], column: usize, test: fn(&str) -> bool) -> bool {
    let filled = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    2 * filled.clone().filter(|cell| test(cell)).count() > filled.count()
}

fn rows_with_fen(lines: &[String], separator: u8, fen: usize) -> Vec<Row> {
    Row::all(lines, separator).into_iter().filter(|row| has_fen(row.cell(fen))).collect()
}

/// An even number of moves in UCI. A solution alone ends with the learner's move, and so is odd.
fn is_lichess_line(cell: &str) -> bool {
    let is_square = |text: Option<&str>| text.is_some_and(|it| it.parse::<Square>().is_ok());
    let is_uci = |word: &str| is_square(word.get(..2)) && is_square(word.get(2..4));
    let count = words(cell).count();
    count > 0 && count.is_multiple_of(2) && words(cell).all(is_uci)
}
