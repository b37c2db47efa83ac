//! The pictures by which a child who cannot read knows their profile, and gets into a class.

use serde::{Deserialize, Serialize};

use super::ProfileName;
use crate::rules::named::named_enum;

named_enum! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub(crate) enum Avatar {
        Cat = "cat",
        Dog = "dog",
        Fox = "fox",
        Bear = "bear",
        Panda = "panda",
        Rabbit = "rabbit",
        Frog = "frog",
        Lion = "lion",
        Mouse = "mouse",
        Penguin = "penguin",
        Pig = "pig",
        Monkey = "monkey",
    }
}

impl Avatar {
    /// The picture of a learner who has not chosen one.
    pub(crate) fn usual_for(name: &ProfileName) -> Self {
        Self::ALL[crc32fast::hash(name.as_str().as_bytes()) as usize % Self::ALL.len()]
    }
}
