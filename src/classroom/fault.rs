//! Why a file or a code cannot be used.

use crate::explain::{Text, display_by_text, say};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DocumentError {
    /// Its start or its end is missing.
    CutOff,
    /// The code does not match its checksum.
    Altered,
    /// It has this format, which a later release wrote.
    Newer(u32),
    TooLarge,
    /// It breaks a rule of the format. The words name the rule and the place.
    Invalid(Text),
}

const LONGEST_LINE: usize = 400;
const MAX_LINES: usize = 10;

impl DocumentError {
    /// The libraries quote whole lines and values of the file, so their words are cut to size.
    pub(super) fn invalid(cause: impl ToString) -> Self {
        let clipped = |line: &str| match line.char_indices().nth(LONGEST_LINE) {
            Some((end, _)) => format!("{}…", &line[..end]),
            None => line.to_owned(),
        };
        let cause = cause.to_string();
        let lines: Vec<_> = cause.trim_end().lines().take(MAX_LINES).map(clipped).collect();
        Self::Invalid(lines.join("\n").into())
    }

    /// Lets through the formats from 1 to `latest`.
    pub(super) fn unless_known(format: u32, latest: u32) -> Result<(), Self> {
        match format {
            0 => Err(Self::Invalid(say!("fault-no-format"))),
            newer if newer > latest => Err(Self::Newer(newer)),
            _ => Ok(()),
        }
    }
}

/// The format of hand-ins, of codes, and of an assignment that has never been edited.
pub(super) const FORMAT: u32 = 1;

/// The most in a hand-in, or that a code may unfold to.
pub(crate) const MAX_BYTES: usize = 16_000_000;

impl DocumentError {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::CutOff => say!("fault-cut-off"),
            Self::Altered => say!("fault-altered"),
            Self::Newer(format) => say!("fault-newer", format = *format),
            Self::TooLarge => say!("fault-too-large", megabytes = MAX_BYTES / 1_000_000),
            Self::Invalid(cause) => cause.clone(),
        }
    }
}

display_by_text!(DocumentError);
