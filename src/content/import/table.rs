//! Tables: the Lichess puzzle database, and a teacher's own spreadsheet.

use super::Halt;
use super::aim::StatedAim;
use super::cells::{Row, is_spreadsheet_error};
use super::collector::{Collector, Listing};
use super::columns::{Column, Columns};
use super::entry::{ImportEntry, Skip};
use super::file_language::FileLanguage;
use super::format::{has_fen, is_aside};
use super::lines::Lines;
use super::side::SideHints;
use crate::content::Unsound;
use crate::explain::{Text, say};
use crate::notation::{excerpt, is_standard_chess};

pub(super) fn read(
    lines: &mut Lines,
    columns: &Columns,
    language: FileLanguage,
    set: &mut Collector,
) -> Result<(), Halt> {
    let language = if columns.opponent_starts { language.with_english_letters() } else { language };
    if columns.is_lichess {
        set.credit(say!("import-credit-lichess").english());
    }
    let mut row = Row::default();
    while let Some(line) = row.read(lines, columns.separator)? {
        set.reach(lines.extent())?;
        if is_filler(&row, columns) {
            continue;
        } else if let Some(fault) = misshapen(&row, columns) {
            set.skip(line, fault)?;
            continue;
        }
        let cell = |column| sound_cell(&row, columns, column);
        let listing = Listing {
            line,
            themes: cell(Column::Themes),
            has_lichess_themes: columns.opponent_starts,
            rating: cell(Column::Rating),
        };
        let substance = [Column::Fen, Column::Turn, Column::Solution, Column::Goal, Column::Text];
        let substance = substance.map(|column| columns.cell(&row, column));
        set.offer(listing, substance, || entry(&row, columns, language))?;
    }
    Ok(())
}

/// Whether the row is blank, a comment, or the header again, as where two files were joined.
fn is_filler(row: &Row, columns: &Columns) -> bool {
    let fen = columns.cell(row, Column::Fen);
    let name = columns.place(Column::Fen).and_then(|index| columns.header.get(index));
    let is_comment = |cell| is_aside(cell) && !is_spreadsheet_error(cell);
    let has_nothing = || row.cells().find(|cell| !cell.is_empty()).is_none_or(is_comment);
    name.is_some_and(|name| name.eq_ignore_ascii_case(fen))
        || (!fen.contains('/') && !row.is_unclosed && has_nothing() && !row.cells().any(has_fen))
}

/// Why the cells of this row cannot be trusted to stand under their names.
fn misshapen(row: &Row, columns: &Columns) -> Option<Unsound> {
    let width = columns.header.len();
    let is_long = width > 0 && (width..row.len()).any(|index| !row.cell(index).is_empty());
    // Lichess fills every row, so a short one was cut off, perhaps in the middle of its moves.
    let lacks = |column| columns.place(column).is_some_and(|index| index >= row.len());
    let is_short = columns.is_lichess && [Column::Rating, Column::Themes].into_iter().any(lacks);
    Some(Unsound(if row.is_unclosed {
        say!("import-unclosed-quote")
    } else if is_long {
        say!("import-long-row", cells = row.len(), columns = width)
    } else if is_short {
        say!("import-short-row", cells = row.len())
    } else {
        return None;
    }))
}

/// The cell, or nothing if a spreadsheet has put an error in it.
fn sound_cell<'r>(row: &'r Row, columns: &Columns, column: Column) -> &'r str {
    Some(columns.cell(row, column)).filter(|cell| !is_spreadsheet_error(cell)).unwrap_or_default()
}

/// A remark on each error in the row, unless one is in a cell that the task depends on.
fn spreadsheet_errors(row: &Row, columns: &Columns) -> Result<Vec<Text>, Unsound> {
    let mut remarks = Vec::new();
    for &column in Column::ALL.iter().filter(|&&it| is_spreadsheet_error(columns.cell(row, it))) {
        let is_needed =
            matches!(column, Column::Fen | Column::Turn | Column::Solution | Column::Goal);
        let (text, name) = (excerpt(columns.cell(row, column)), column.name());
        let message = say!("import-cell-error", text = text, column = name, needed = is_needed);
        if is_needed {
            return Err(Unsound(message));
        }
        remarks.push(message);
    }
    Ok(remarks)
}

fn entry(row: &Row, columns: &Columns, language: FileLanguage) -> Result<ImportEntry, Skip> {
    let errors = spreadsheet_errors(row, columns)?;
    let cell = |column| sound_cell(row, columns, column);
    if !is_standard_chess(cell(Column::Variant)) {
        return Err(Unsound(say!("import-variant", name = excerpt(cell(Column::Variant)))).into());
    }
    let term = |column| language.term(cell(column));
    let solution = &*language.moves(cell(Column::Solution));
    let answer = StatedAim::read_answer(&term(Column::Solution));
    let fen = with_turn(cell(Column::Fen), &term(Column::Turn))?;
    let words = [Column::Text, Column::Goal, Column::Title].map(term).join("\n");
    let mut entry =
        ImportEntry::on_row(&fen, if answer.is_some() { "" } else { solution }, &words)?;
    entry.remarks.extend(errors);
    entry.id = cell(Column::Id).into();
    entry.title = cell(Column::Title).into();
    entry.text = cell(Column::Text).into();
    entry.hints = cell(Column::Hint).lines().map(str::to_owned).collect();
    entry.after = cell(Column::After).into();
    entry.source = cell(Column::Source).into();
    if columns.is_lichess {
        entry.source = say!("import-credit-lichess-puzzle", id = entry.id.as_str()).english();
    }

    match StatedAim::read(&term(Column::Goal)) {
        Some(aim) => entry.aim = aim,
        // "Win the queen" is no goal that the engine knows, but the learner should read it.
        None => entry.text = format!("{}\n\n{}", entry.text, cell(Column::Goal)),
    }
    let turn = entry.game.position().turn();
    let clues = match entry.aim {
        _ if columns.opponent_starts => SideHints::certain(!turn),
        StatedAim::Goal(..) => SideHints::certain(turn),
        _ => SideHints::default(),
    };
    match answer {
        Some(aim) => entry.aim = aim,
        None => entry.read_solution(solution, clues)?,
    }
    if columns.opponent_starts && entry.lines.is_empty() {
        return Err(Unsound(say!("import-no-solution")).into());
    }
    entry.is_complete = columns.opponent_starts;
    Ok(entry)
}

/// The FEN, with the side to move taken from a column of its own.
fn with_turn(fen: &str, turn: &str) -> Result<String, Unsound> {
    let side = match turn.to_lowercase().split_whitespace().next() {
        None => return Ok(fen.to_owned()),
        Some("w" | "white") => "w",
        Some("b" | "black") => "b",
        Some(_) => return Err(Unsound(say!("import-turn-unknown", text = excerpt(turn)))),
    };
    match fen.split_whitespace().nth(1) {
        None => Ok(format!("{fen} {side}")),
        Some(stated) if stated.eq_ignore_ascii_case(side) => Ok(fen.to_owned()),
        Some(_) => Err(Unsound(say!("import-turn-differs", text = excerpt(turn)))),
    }
}
