//! Other people's puzzles, made into a set.
//!
//! [`format`] tells what the text is. That format's reader offers each row or game to the
//! [`Collector`], which filters it, and only then has it read in full, given a task and proved.

mod aim;
mod cells;
mod collector;
mod columns;
mod comment;
mod entry;
mod epd;
mod file_language;
mod filter;
mod format;
mod letters;
mod lines;
mod pgn;
mod play_out;
mod question;
mod scan_limit;
mod selection;
mod side;
mod side_line;
mod solution;
mod span;
mod table;
mod tally;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod turn;

use std::io::{self, BufRead};
use std::ops::ControlFlow;

use collector::Collector;
pub(crate) use filter::{Filter, RatingRange};
use format::ImportFormat;
use lines::Lines;
pub(crate) use selection::ThemeSelection;
pub(crate) use tally::{Counts, ImportNote};
use tally::{ImportNoteKind, Part, Stop};
pub(crate) use theme::PuzzleTheme;

use super::SetDraft;
use crate::explain::{Text, display_by_text, say};
use crate::notation::excerpt;

/// The most puzzles in an imported set.
pub(crate) const MAX_PUZZLES: usize = 20_000;

/// A set of at least one puzzle, every one proved, and what became of the rest of the file.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    pub set: SetDraft,
    /// The first notes of each kind, in the order of the file.
    pub notes: Vec<ImportNote>,
    pub counts: Counts,
}

/// Why there is no set.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ImportError {
    Cancelled,
    Io(#[from] io::Error),
    Unreadable(Text),
    /// The file was read to its end, and gave no puzzle.
    Empty {
        why: Text,
        notes: Vec<ImportNote>,
    },
}

impl ImportError {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Cancelled => say!("import-cancelled"),
            Self::Io(error) => Text::of_io(error),
            Self::Unreadable(why) | Self::Empty { why, .. } => why.clone(),
        }
    }
}

display_by_text!(ImportError);

/// Why a reader stops before the end of the text.
enum Halt {
    Enough,
    Failed(ImportError),
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

/// Reads UTF-8 `text` whose lines end in `\n`. `name` is its file's, if it has one.
/// `watch` is told the number of puzzles so far, and may cancel.
pub(crate) fn import(
    text: &mut dyn BufRead,
    name: &str,
    filter: &Filter,
    watch: &mut dyn FnMut(usize) -> ControlFlow<()>,
) -> Result<Import, ImportError> {
    let mut collector = Collector::new(name, filter, watch);
    match read(text, &mut collector) {
        Ok(()) | Err(Halt::Enough) => collector.finish(),
        Err(Halt::Failed(error)) => Err(error),
    }
}

/// What [`import`] has to say of `text` before any task is worked out or proved.
#[cfg(feature = "bench-support")]
pub(crate) fn notes_without_proofs(text: &str) -> Vec<ImportNote> {
    let (filter, mut watch) = (Filter::default(), |_| ControlFlow::Continue(()));
    let mut collector = Collector::new("", &filter, &mut watch);
    collector.proves = false;
    _ = read(&mut text.as_bytes(), &mut collector);
    collector.tally.notes
}

/// A sheet of a workbook, as a table with a line for each row.
#[derive(Debug)]
pub(crate) struct Sheet {
    pub name: String,
    pub text: String,
}

impl Sheet {
    /// Stands for a line break inside a cell, so that lines and rows have the same numbers.
    pub(crate) const LINE_BREAK: char = '\u{2028}';
}

/// Like [`import`], for every sheet of a workbook that has puzzles.
pub(crate) fn import_sheets(
    sheets: &[Sheet],
    name: &str,
    filter: &Filter,
    watch: &mut dyn FnMut(usize) -> ControlFlow<()>,
) -> Result<Import, ImportError> {
    let mut collector = Collector::new(name, filter, watch);
    for (number, sheet) in sheets.iter().enumerate() {
        let is_alone = sheets.len() == 1;
        let part = Part::Sheet(number, excerpt(&sheet.name).into());
        collector.start_sheet(if is_alone { Part::OnlySheet } else { part });
        match read(&mut sheet.text.as_bytes(), &mut collector) {
            Ok(()) => {}
            Err(Halt::Enough) => break,
            Err(Halt::Failed(ImportError::Io(why))) if !is_alone => {
                let message = || say!("import-sheet-unused", why = Text::of_io(&why));
                collector.tally.note(ImportNoteKind::Remark, 1, message);
            }
            Err(Halt::Failed(error)) => return Err(error),
        }
    }
    collector.finish()
}

fn read(text: &mut dyn BufRead, collector: &mut Collector) -> Result<(), Halt> {
    let lines = &mut Lines::new(text);
    match format::recognise(lines, collector.language.unwrap_or_default(), &mut collector.tally) {
        Ok((ImportFormat::Pgn, language)) => pgn::read(lines, language, collector)?,
        Ok((ImportFormat::Positions, language)) => epd::read(lines, language, collector)?,
        Ok((ImportFormat::Table(columns), language)) => {
            table::read(lines, &columns, language, collector)?
        }
        Err(_) if lines.too_long().is_some() => {}
        Err(error) => return Err(error.into()),
    }
    lines.too_long().map_or(Ok(()), |line| collector.stop(line, Stop::TooLong))
}
