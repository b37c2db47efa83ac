//! What became of each row or game: notes by line, and counts.

use std::sync::Arc;

use super::MAX_PUZZLES;
use super::lines::LONGEST;
use super::scan_limit::MAX_GIGABYTES;
use crate::explain::{Text, display_by_text, id, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportNoteKind {
    /// The row or game gave no puzzle.
    Skipped,
    /// It is the same as an earlier one, and was left out.
    Repeated,
    /// Nothing was skipped, but something was changed, guessed or passed over.
    Remark,
}

impl ImportNoteKind {
    /// Past this many, notes of the kind are only counted.
    const fn most(self) -> usize {
        match self {
            Self::Skipped => 100,
            Self::Repeated => 5,
            Self::Remark => 20,
        }
    }
}

/// What is being read: a text, or a sheet of a workbook.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    #[default]
    Text,
    OnlySheet,
    /// Its place among several, and its name.
    Sheet(usize, Arc<str>),
}

/// A line of a text, or a row of a sheet, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SourceLine(Part, usize);

impl SourceLine {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self(Part::Text, line) => say!("import-place", line = *line),
            Self(Part::OnlySheet, row) => say!("import-place.row", row = *row),
            Self(Part::Sheet(_, name), row) => {
                say!("import-place.sheet", name = &**name, row = *row)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ImportNote {
    pub kind: ImportNoteKind,
    place: SourceLine,
    pub message: Text,
}

impl ImportNote {
    pub(crate) fn text(&self) -> Text {
        let (is_skipped, message) = (self.kind != ImportNoteKind::Remark, &self.message);
        let place = self.place.text();
        say!("import-note", place = place, skipped = is_skipped, message = message)
    }
}

display_by_text!(ImportNote);

/// Every row or game that was read is imported, filtered out, repeated or skipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub imported: usize,
    pub filtered_out: usize,
    pub repeated: usize,
    pub skipped: usize,
    pub remarks: usize,
    /// The skips and remarks that were only counted.
    pub notes_left_out: usize,
    /// The line at which a limit stopped the reading, and which limit.
    pub stopped_at: Option<(usize, Stop)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The set has the most puzzles that an import may have.
    Full,
    /// With one more puzzle, the set's file would be too large to open.
    Bulky,
    /// There was no puzzle for a very long stretch after this line.
    Barren {
        after: usize,
    },
    Endless,
    /// The line, or the game that starts on it, is too long to hold in memory.
    TooLong,
}

impl Stop {
    pub(super) fn in_words(self, line: usize) -> Text {
        match self {
            Self::Full => say!("import-counts.full", line = line, most = MAX_PUZZLES),
            Self::Bulky => say!("import-counts.bulky", line = line),
            Self::Barren { after } => say!("import-counts.barren", line = line, first = after + 1),
            Self::TooLong => {
                say!("import-counts.too-long", line = line, megabytes = LONGEST / 1_000_000)
            }
            Self::Endless => {
                say!("import-counts.endless", line = line, most = MAX_GIGABYTES as usize)
            }
        }
    }
}

#[cfg(test)]
impl Counts {
    pub(crate) fn read(&self) -> usize {
        self.imported + self.filtered_out + self.repeated + self.skipped
    }
}

impl Counts {
    /// "12 puzzles imported, 3 skipped."
    pub(crate) fn text(&self) -> Text {
        let unless_none = |id, count: usize| (count > 0).then(|| say!(id, count = count));
        let counts = [
            Some(say!("import-counts", count = self.imported)),
            unless_none(id!("import-counts.skipped"), self.skipped),
            unless_none(id!("import-counts.repeated"), self.repeated),
            unless_none(id!("import-counts.filtered-out"), self.filtered_out),
        ];
        let sentences = [
            Some(Text::join(", ", counts.into_iter().flatten()).with_full_stop()),
            unless_none(id!("import-counts.notes-left-out"), self.notes_left_out),
            self.stopped_at.map(|(line, why)| why.in_words(line)),
        ];
        Text::paragraph(sentences.into_iter().flatten())
    }
}

display_by_text!(Counts);

#[derive(Debug, Default)]
pub(super) struct ImportLog {
    pub notes: Vec<ImportNote>,
    pub counts: Counts,
    pub part: Part,
}

impl ImportLog {
    pub(super) fn note(
        &mut self,
        kind: ImportNoteKind,
        line: usize,
        message: impl FnOnce() -> Text,
    ) {
        self.note_at(kind, self.place(line), message);
    }

    pub(super) fn place(&self, line: usize) -> SourceLine {
        SourceLine(self.part.clone(), line)
    }

    /// Puts the notes in the order of the file.
    pub(super) fn sort(&mut self) {
        self.notes.sort_by(|one, other| one.place.cmp(&other.place));
    }

    pub(super) fn note_at(
        &mut self,
        kind: ImportNoteKind,
        place: SourceLine,
        message: impl FnOnce() -> Text,
    ) {
        let count = match kind {
            ImportNoteKind::Skipped => &mut self.counts.skipped,
            ImportNoteKind::Repeated => &mut self.counts.repeated,
            ImportNoteKind::Remark => &mut self.counts.remarks,
        };
        *count += 1;
        if *count <= kind.most() {
            self.notes.push(ImportNote { kind, place, message: message() });
        } else if kind != ImportNoteKind::Repeated {
            self.counts.notes_left_out += 1;
        }
    }
}
