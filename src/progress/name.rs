//! The name of a profile.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::explain::{Text, display_by_text, say};

/// A learner's name as they typed it, in any script, with the spacing tidied.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct ProfileName(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NameError {
    Empty,
    TooLong,
    ControlCharacter,
}

impl NameError {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Empty => say!("error-name-empty"),
            Self::TooLong => say!("error-name-too-long", limit = ProfileName::MAX_CHARS),
            Self::ControlCharacter => say!("error-name-control"),
        }
    }
}

display_by_text!(NameError);

impl ProfileName {
    pub(crate) const MAX_CHARS: usize = 40;

    pub(crate) fn new(typed: &str) -> Result<Self, NameError> {
        Some(Self::stored(typed)?).filter(Self::is_visible).ok_or(NameError::Empty)
    }

    /// A name that is stored opens even if it is not.
    pub(crate) fn is_visible(&self) -> bool {
        let is_invisible = |c| {
            matches!(c, ' ' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180b}'..='\u{180f}'
                | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}'
                | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{e0000}'..='\u{e0fff}')
        };
        !self.0.chars().all(is_invisible)
    }

    fn stored(typed: &str) -> Result<Self, NameError> {
        let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        match name.chars().count() {
            0 => Err(NameError::Empty),
            length if length > Self::MAX_CHARS => Err(NameError::TooLong),
            _ if name.contains(char::is_control) => Err(NameError::ControlCharacter),
            _ => Ok(Self(name)),
        }
    }

    /// The name of a learner who has not said who they are. Files hold it, so it is never translated.
    pub(crate) fn unnamed() -> Self {
        Self("Learner".into())
    }

    pub(crate) fn is_unnamed(&self) -> bool {
        *self == Self::unnamed()
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.folded() == other.folded()
    }

    /// "Ada 2", "Ada 3" and so on.
    pub(crate) fn numbered(&self) -> impl Iterator<Item = Self> {
        let start: String = self.0.chars().take(Self::MAX_CHARS - 6).collect();
        (2..=u16::MAX).map(move |number| Self(format!("{} {number}", start.trim_end())))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The name without letter case: "Ada" and "ADA" are one learner.
    pub(crate) fn folded(&self) -> String {
        // Going through capitals also unites "ß" with "ss".
        self.0.to_uppercase().to_lowercase()
    }
}

impl TryFrom<String> for ProfileName {
    type Error = NameError;

    fn try_from(typed: String) -> Result<Self, NameError> {
        Self::stored(&typed)
    }
}

impl fmt::Display for ProfileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_is_tidied() {
        assert_eq!(ProfileName::new(" Class\t 4b\n").unwrap().as_str(), "Class 4b");
    }

    #[test]
    fn a_name_is_short_visible_text() {
        assert_eq!(ProfileName::new(" \t"), Err(NameError::Empty));
        assert_eq!(ProfileName::new("\u{200b} \u{3164}"), Err(NameError::Empty));
        assert!(ProfileName::try_from(String::from("\u{200b}")).is_ok());
        assert_eq!(ProfileName::new("a\0b"), Err(NameError::ControlCharacter));
        assert_eq!(ProfileName::new(&"王".repeat(41)), Err(NameError::TooLong));
        assert!(ProfileName::new(&"王".repeat(40)).is_ok());
    }
}
