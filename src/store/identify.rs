//! What a file that was dropped or named, or a text that was pasted, turns out to be.

use std::path::Path;
use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::classroom::class::ClassBackup;
use crate::classroom::report::Notice;
use crate::classroom::{Assignment, Submissions};
use crate::content::{self, Lesson};
use crate::explain::Text;
#[cfg(desktop)]
use crate::platform::Disk;
use crate::platform::{Files, ReadError};

#[derive(Debug, BorshSerialize, BorshDeserialize)]
pub(crate) enum Identified {
    /// A lesson or a set, proved.
    Lesson(Arc<Lesson>),
    Assignment(Arc<Assignment>),
    /// One hand-in or many, the backup of a class, or any folder.
    HandIns,
    /// An exported profile.
    Profile,
    /// The text of a game or a position.
    Game(String),
    /// A spreadsheet, of puzzles or of a class.
    Table,
    /// Puzzles to import, in some other form.
    Positions,
    /// One of these with a fault, or a file that cannot be read: what is wrong with it.
    Faulty(Text),
    Other,
}

/// What has been read, and is yet to be looked into. That may take seconds.
#[derive(BorshSerialize, BorshDeserialize)]
pub(crate) enum Unidentified {
    /// `name` is what messages call it.
    Text { name: String, text: String },
    /// There was no text to read.
    Known(Identified),
}

impl Unidentified {
    pub(crate) fn read(files: &dyn Files, name: &str, path: &Path) -> Self {
        if files.is_folder(path) {
            return Self::Known(Identified::HandIns);
        }
        match (files.read_text(path), by_extension(name)) {
            (Ok(text), _) => Self::Text { name: name.into(), text },
            // An import reads what is packed, or far too large to read whole.
            (
                Err(ReadError::TooLarge(_) | ReadError::Binary(_) | ReadError::Workbook(_)),
                found @ (Identified::Table | Identified::Positions),
            ) => Self::Known(found),
            (Err(error), _) => Self::Known(Identified::Faulty(error.text())),
        }
    }

    pub(crate) fn identify(self) -> Identified {
        match self {
            Self::Text { name, text } => identify_text(&name, &text),
            Self::Known(found) => found,
        }
    }
}

#[cfg(desktop)]
pub(crate) fn identify(name: &str, path: &Path) -> Identified {
    Unidentified::read(&Disk, name, path).identify()
}

/// Our own formats are known by what they hold, and the rest by their name.
pub(crate) fn identify_text(name: &str, text: &str) -> Identified {
    if ClassBackup::is_in(text) {
        return Identified::HandIns;
    }
    let mut submissions = Submissions::default();
    if submissions.add_text(name, text) {
        return of_submissions(&submissions);
    }
    #[cfg(teacher)]
    if crate::classroom::plan::TermPlan::is_in(text) {
        return Identified::Faulty(crate::explain::say!("dropped-plan"));
    }
    let has_exercises = ["[[step", "[[puzzle"].iter().any(|start| starts_a_line(text, start));
    match by_extension(name) {
        Identified::Game(_) => Identified::Game(text.to_owned()),
        _ if has_exercises || extension(name) == "toml" => match content::check(name, text) {
            Ok(lesson) => {
                // A large set is slow to read again, and this is not the drawing thread.
                lesson.puzzle_drafts();
                Identified::Lesson(Arc::new(lesson))
            }
            Err(report) => Identified::Faulty(Text::verbatim(report)),
        },
        found => found,
    }
}

fn starts_a_line(text: &str, start: &str) -> bool {
    text.contains(start) && text.lines().any(|line| line.trim_start().starts_with(start))
}

fn of_submissions(submissions: &Submissions) -> Identified {
    let has_hand_ins = submissions.hand_ins().next().is_some();
    match (submissions.assignments(), submissions.notices()) {
        _ if has_hand_ins => Identified::HandIns,
        ([assignment, ..], _) => Identified::Assignment(Arc::clone(assignment)),
        (_, [Notice::Unreadable { why, .. }]) => Identified::Faulty(why.clone()),
        (_, notices) => Identified::Faulty(Text::join("\n", notices.iter().map(Notice::text))),
    }
}

fn by_extension(name: &str) -> Identified {
    match extension(name).as_str() {
        "jsonl" => Identified::Profile,
        "pgn" | "fen" => Identified::Game(String::new()),
        "csv" | "tsv" | "xlsx" | "xlsm" | "xls" | "ods" => Identified::Table,
        "epd" | "zst" => Identified::Positions,
        _ => Identified::Other,
    }
}

/// Whether a file in a folder of hand-ins is the teacher's own, such as a set, a class list or a
/// worksheet, and so is not worth a notice.
#[cfg(desktop)]
pub(super) fn is_teachers_own(name: &str) -> bool {
    matches!(by_extension(name), Identified::Table)
        || ["toml", "html", "pdf", "ini", "db"].contains(&extension(name).as_str())
}

/// Whether a class looks into a file of this name.
#[cfg(teacher)]
pub(super) fn may_hold_documents(name: &str) -> bool {
    !name.starts_with('.') && ["toml", "txt", "json"].contains(&extension(name).as_str())
}

pub(super) fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
