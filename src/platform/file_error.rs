//! Why a file could not be used, in words for a learner.

use std::io;

use crate::explain::{Text, display_by_text, say};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FileError {
    NoFolder,
    DiskFull,
    ReadOnly,
    Denied,
    /// The system's own words.
    Other(String),
}

impl FileError {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::NoFolder => say!("error-no-folder"),
            Self::DiskFull if cfg!(web) => say!("error-storage-full"),
            Self::DiskFull => say!("error-disk-full"),
            Self::ReadOnly => say!("error-read-only"),
            Self::Denied if cfg!(web) => say!("error-storage-blocked"),
            Self::Denied => say!("error-denied"),
            Self::Other(words) => words.into(),
        }
    }
}

display_by_text!(FileError);

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::NoFolder,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            io::ErrorKind::PermissionDenied => Self::Denied,
            _ => Self::Other(error.to_string()),
        }
    }
}
