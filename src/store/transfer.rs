//! Carrying a profile between computers.

use std::io;
use std::path::{Path, PathBuf};

use super::{Profile, ProfileListing, Store};
use crate::explain::{Text, display_by_text, say};
use crate::platform::{FileError, Files, Overwrite, ReadError};
use crate::progress::{Contents, Header, LogLine, ProfileName, Recorder};

/// What an import found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Imported {
    pub(crate) added: usize,
    pub(crate) already_there: usize,
    /// Lines that could not be read, and were left out.
    pub(crate) damaged: usize,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ProfileImportError {
    Read(#[from] ReadError),
    NotAProfile(PathBuf),
    /// Either the file to import or the log that it would be merged into.
    NewerVersion(PathBuf),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    Exists(PathBuf),
    OwnLog(PathBuf),
    CannotWrite { path: PathBuf, cause: FileError },
}

impl ProfileImportError {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Read(error) => error.text(),
            Self::NotAProfile(path) => say!("error-not-a-profile", path = path),
            Self::NewerVersion(path) => say!("error-newer-profile", path = path),
        }
    }
}

impl ExportError {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Exists(path) => say!("error-exists", path = path),
            Self::OwnLog(path) => say!("error-own-log", path = path),
            Self::CannotWrite { path, cause } => {
                say!("error-cannot-write", path = path, cause = cause.text())
            }
        }
    }
}

display_by_text!(ProfileImportError, ExportError);

impl Profile {
    /// Only the letters and digits of the learner's name get into it.
    pub(crate) fn export_name(&self) -> String {
        let letters: String =
            self.name().as_str().chars().filter(|c| c.is_alphanumeric()).collect();
        format!("chess-tutor-{letters}.jsonl")
    }

    /// Writes every action, saved or not, to a file of its own.
    pub(crate) fn export(
        &mut self,
        files: &dyn Files,
        path: &Path,
        overwrite: Overwrite,
    ) -> Result<(), ExportError> {
        if is_same_file(self.path(), path) {
            return Err(ExportError::OwnLog(path.into()));
        }
        self.refresh();
        // The secret in the export must be the one that the profile keeps.
        self.change_card(|_| {});
        let mut text =
            self.header.for_export(self.name(), self.secret(), self.card().picture) + "\n";
        text.extend(self.log().lines().iter().flat_map(|line| [&*line.text, "\n"]));
        files.write(path, text.as_bytes(), overwrite).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => ExportError::Exists(path.into()),
            _ => ExportError::CannotWrite { path: path.into(), cause: error.into() },
        })
    }
}

pub(crate) struct ExportedProfile {
    header: Header,
    lines: Vec<LogLine>,
    damaged: usize,
}

impl ExportedProfile {
    pub(crate) fn read(files: &dyn Files, path: &Path) -> Result<Self, ProfileImportError> {
        match Contents::parse(files.read_text(path)?.as_bytes()) {
            Contents { is_newer: true, .. } => Err(ProfileImportError::NewerVersion(path.into())),
            Contents { header: None, .. } => Err(ProfileImportError::NotAProfile(path.into())),
            Contents { header: Some(header), lines, damaged, .. } => {
                Ok(Self { header, lines, damaged })
            }
        }
    }

    pub(crate) fn name(&self) -> &ProfileName {
        &self.header.name
    }

    pub(crate) fn has_secret_of(&self, profile: &ProfileListing) -> bool {
        self.header.secret().is_some() && self.header.secret() == profile.card.secret
    }

    /// Whether adding it to a profile of the same name cannot mix up two people.
    pub(crate) fn continues(&self, profile: &Profile) -> bool {
        let log = profile.log();
        log.lines().is_empty() || self.lines.iter().any(|line| log.get(line.stamp).is_some())
    }

    /// A profile for it, under a name that is free.
    pub(crate) fn new_profile(&self, store: &Store, name: ProfileName) -> Profile {
        let header = if name == self.header.name { self.header.clone() } else { Header::new(name) };
        store.open_or_start(header)
    }

    /// Adds the actions that the profile lacks. One that has none yet becomes the same learner.
    pub(crate) fn merge_into(self, profile: &mut Profile) -> Result<Imported, ProfileImportError> {
        profile.refresh();
        if profile.is_newer() {
            return Err(ProfileImportError::NewerVersion(profile.path().into()));
        }
        profile.start_as(self.header.secret());
        profile.change_card(|card| card.picture = card.picture.or(self.header.picture()));
        let found = self.lines.len();
        let added = profile.adopt(self.lines);
        Ok(Imported { added, already_there: found - added, damaged: self.damaged })
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}
