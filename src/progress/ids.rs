//! The identities that a log refers to.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Who a learner is, in every assignment and class. It is the hash of their [`Secret`], except in
/// work that was begun under an id of its own, and on a class's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct LearnerId(pub u128);

impl LearnerId {
    /// Enough of it to tell two pupils of one name apart.
    pub(crate) fn tag(self) -> String {
        format!("{:04x}", self.0 as u16)
    }
}

impl fmt::Display for LearnerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl From<LearnerId> for String {
    fn from(id: LearnerId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for LearnerId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl FromStr for LearnerId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u128::from_str_radix(text, 16).map(Self)
    }
}

/// Drawn at random when a profile is made. Only a class that the learner joins is told it.
///
/// Their identity is its hash. So the server needs no list of secrets, and someone who has seen a
/// hand-in, with the identity in it, still cannot add to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Secret(pub u128);

impl Secret {
    pub(crate) fn learner(self) -> LearnerId {
        let hash = Sha256::digest(String::from(self));
        LearnerId(hash[..16].iter().fold(0, |id, &byte| id << 8 | u128::from(byte)))
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        format!("{:032x}", secret.0)
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let number = u128::from_str_radix(&text, 16).ok().filter(|_| text.len() == 32);
        number.map(Self).ok_or("a secret is 32 hexadecimal digits")
    }
}

/// What an assignment is known by, through all its edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct AssignmentId(pub u64);

impl fmt::Display for AssignmentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<AssignmentId> for String {
    fn from(id: AssignmentId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for AssignmentId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl FromStr for AssignmentId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// The place of an exercise in the whole assignment, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct ItemNumber(pub u16);

impl ItemNumber {
    /// Where it is in the assignment's items, if it is there at all.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0).wrapping_sub(1)
    }
}

impl fmt::Display for ItemNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The number under which work on an exercise is recorded. It is the [`ItemNumber`] that the
/// exercise was first given, and it stays when the assignment is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct ItemKey(pub u16);

#[cfg(test)]
mod tests {
    use super::*;

    /// The figure is the start of `printf %032x 1 | sha256sum`.
    #[test]
    fn a_secret_gives_the_same_pupil_in_every_release() {
        assert_eq!(Secret(1).learner().to_string(), "e0cca2965509df678c8064f5e0b90760");
    }
}
