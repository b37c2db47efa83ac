//! How large everything is drawn.

use serde::{Deserialize, Serialize};

/// A percentage of the usual size, from 100 to 200.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub(crate) struct TextSize(u32);

impl TextSize {
    pub(crate) const USUAL: Self = Self(100);
    const LARGEST: Self = Self(200);
    /// The sizes on offer. A settings file may hold any between them.
    pub(crate) const STEPS: [Self; 5] =
        [Self::USUAL, Self(125), Self(150), Self(175), Self::LARGEST];

    pub(crate) fn percent(self) -> u32 {
        self.0
    }

    pub(crate) fn factor(self) -> f32 {
        self.0 as f32 / 100.0
    }

    pub(crate) fn larger(self) -> Self {
        Self::STEPS.into_iter().find(|step| step.0 > self.0).unwrap_or(self)
    }

    pub(crate) fn smaller(self) -> Self {
        Self::STEPS.into_iter().rfind(|step| step.0 < self.0).unwrap_or(self)
    }
}

impl TryFrom<u32> for TextSize {
    type Error = &'static str;

    fn try_from(percent: u32) -> Result<Self, Self::Error> {
        let is_offered = (Self::USUAL.0..=Self::LARGEST.0).contains(&percent);
        is_offered.then_some(Self(percent)).ok_or("a text size is from 100 to 200")
    }
}
