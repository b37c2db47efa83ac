//! Telling from its first lines what a text is.

use std::io;

use super::cells::Row;
use super::columns::Columns;
use super::file_language::FileLanguage;
use super::lines::Lines;
use super::tally::{ImportLog, ImportNoteKind};
use super::{epd, pgn};
use crate::explain::{Locale, say};
use crate::notation::{excerpt, is_move, words};

/// How many lines are looked at.
const HEAD: usize = 200;
const SEPARATORS: [u8; 4] = *b"\t;,|";

pub(super) enum ImportFormat {
    Pgn,
    /// One position a line: EPD, or plain FENs.
    Positions,
    Table(Box<Columns>),
}

/// Leaves `lines` at the first row, past any title and header.
pub(super) fn recognise(
    lines: &mut Lines,
    locale: Locale,
    tally: &mut ImportLog,
) -> io::Result<(ImportFormat, FileLanguage)> {
    let head = lines.peek(HEAD)?;
    let language = FileLanguage::of(locale, head);
    let first_fen = head.iter().position(|line| has_fen(line) && !is_aside(line));
    let (above, rows) = head.split_at(first_fen.unwrap_or(head.len()));

    let (format, title, start) = if above.iter().chain(rows.first()).any(|it| pgn::is_tag(it)) {
        let tag = head.iter().position(|line| pgn::is_tag(line)).unwrap_or(0);
        let start = head[..tag].iter().position(|line| starts_a_game(line)).unwrap_or(tag);
        (ImportFormat::Pgn, start, start)
    } else if above.iter().any(|line| line.trim() == "format = 1") {
        return Err(io::Error::from(say!("import-is-a-set")));
    } else if let Some((index, columns)) = header(head, above.len(), language) {
        (ImportFormat::Table(columns.into()), index, index + 1)
    } else if first_fen.is_some() {
        (without_header(rows), above.len(), above.len())
    } else if let Some(start) = head.iter().position(|line| starts_a_game(&language.moves(line))) {
        (ImportFormat::Pgn, start, start)
    } else if head.iter().all(|line| line.trim().is_empty()) {
        return Err(io::Error::from(say!("import-blank")));
    } else {
        return Err(io::Error::from(say!("import-unknown-format", lines = HEAD)));
    };

    for (text, line) in head[..title].iter().zip(1..).filter(|(text, _)| !is_aside(text)) {
        tally.note(ImportNoteKind::Remark, line, || say!("import-title", text = excerpt(text)));
    }
    if let ImportFormat::Table(columns) = &format {
        for remark in &columns.remarks {
            tally.note(ImportNoteKind::Remark, title + 1, || remark.clone());
        }
    }
    lines.skip(start);
    Ok((format, language))
}

/// Of the first `above` lines, the one that names the most columns, and one of them the FEN's.
fn header(head: &[String], above: usize, language: FileLanguage) -> Option<(usize, Columns)> {
    let candidates = (0..above).flat_map(|index| {
        SEPARATORS.into_iter().filter_map(move |separator| {
            let names = Row::of(&head[index], separator);
            Some((index, Columns::named(&names, &head[index + 1..], separator, language)?))
        })
    });
    candidates.rev().max_by_key(|(_, columns)| columns.fit())
}

fn without_header(rows: &[String]) -> ImportFormat {
    if rows.iter().any(|line| epd::has_operations(line)) {
        return ImportFormat::Positions;
    }
    let tables = SEPARATORS.into_iter().filter_map(|separator| Columns::guessed(rows, separator));
    tables
        .max_by_key(Columns::fit)
        .map_or(ImportFormat::Positions, |it| ImportFormat::Table(it.into()))
}

/// Whether the text has something like the ranks of a FEN in it, sound or not.
pub(super) fn has_fen(text: &str) -> bool {
    let is_part = |c: char| "12345678/kqrbnpKQRBNP".contains(c);
    let is_placement = |run: &str| run.split('/').filter(|rank| !rank.is_empty()).count() > 4;
    text.replace(' ', "").split(|c| !is_part(c)).any(is_placement)
}

/// Whether a line is a comment, a ruler, or a row with nothing in it.
pub(super) fn is_aside(line: &str) -> bool {
    let line = line.trim_start();
    ["#", "//", "%", "```", "sep="].iter().any(|mark| line.starts_with(mark))
        || !line.contains(char::is_alphanumeric)
}

fn starts_a_game(line: &str) -> bool {
    line.trim_start().starts_with('1') && words(line).next().is_some_and(is_move)
}
