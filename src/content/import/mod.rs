//! Other people's puzzles, made into a set.
//!
//! [`format`] tells what the text is. That format's reader offers each row or game to the
//! [`Collector`], which filters it, and only then has it read in full, given a task and proved.

mod cells;
mod collector;
mod columns;
mod comment;
mod entry;
mod epd;
mod filter;
mod format;
mod lines;
mod patience;
mod pgn;
mod solution;
mod table;
mod tally;
mod task;
#[cfg(test)]
mod tests;
mod theme;

use std::io::{self, BufRead};
use std::ops::ControlFlow;

pub(crate) use filter::{Filter, RatingRange};
pub(crate) use tally::{Counts, Note};
pub(crate) use theme::Theme;

use super::SetDraft;
use collector::Collector;
use format::Format;
use lines::Lines;

/// The most puzzles in an imported set.
pub(crate) const MOST_PUZZLES: usize = 20_000;

/// A set of at least one puzzle, every one proved, and what became of the rest of the file.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    pub set: SetDraft,
    /// The first notes of each kind, in the order of the file.
    pub notes: Vec<Note>,
    pub counts: Counts,
}

/// Why there is no set.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ImportError {
    #[error("{}", crate::explain::say!("import-cancelled"))]
    Cancelled,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{0}")]
    Unreadable(String),
    /// The file was read to its end, and gave no puzzle.
    #[error("{why}")]
    Empty { why: String, notes: Vec<Note> },
}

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
    let lines = &mut Lines::new(text);
    let mut collector = Collector::new(name, filter, watch);
    let read = match format::recognise(lines, &mut collector.tally)? {
        Format::Pgn => pgn::read(lines, &mut collector),
        Format::Positions => epd::read(lines, &mut collector),
        Format::Table(columns) => table::read(lines, &columns, &mut collector),
    };
    match read {
        Ok(()) | Err(Halt::Enough) => collector.finish(),
        Err(Halt::Failed(error)) => Err(error),
    }
}
