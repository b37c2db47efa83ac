//! The three pictures by which a child gets into their class.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::explain::{Text, id, say};
use crate::progress::Avatar;

/// It is written as `cat-fox-pig`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct PicturePassword(pub [Avatar; Self::LENGTH]);

impl PicturePassword {
    pub(crate) const LENGTH: usize = 3;

    /// Every password of three different pictures. A tap that lands twice thus never makes one.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let pictures = || Avatar::ALL.iter().copied();
        let pairs = pictures().flat_map(move |first| pictures().map(move |second| (first, second)));
        let all =
            pairs.flat_map(move |(first, second)| pictures().map(move |it| [first, second, it]));
        all.filter(|[a, b, c]| a != b && b != c && a != c).map(Self)
    }

    /// "Cat, Fox, Pig".
    pub(crate) fn in_words(self) -> Text {
        Text::join(", ", self.0.map(|picture| say!(id!("avatar-{}", picture))))
    }
}

impl fmt::Display for PicturePassword {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(Avatar::name).join("-"))
    }
}

impl FromStr for PicturePassword {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let pictures: Option<Vec<_>> = text.split('-').map(Avatar::from_name).collect();
        let pictures = pictures.and_then(|it| it.try_into().ok());
        pictures.map(Self).ok_or("a password is three pictures, such as cat-fox-pig")
    }
}

impl TryFrom<String> for PicturePassword {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<PicturePassword> for String {
    fn from(password: PicturePassword) -> Self {
        password.to_string()
    }
}
