//! How well a step was done.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stars {
    One = 1,
    Two = 2,
    Three = 3,
}

impl Stars {
    /// A slip is a miss, a refusal, a hint, or going over par.
    pub(super) fn after(slips: usize) -> Self {
        match slips {
            0 => Self::Three,
            1 | 2 => Self::Two,
            _ => Self::One,
        }
    }

    /// Rounds down, so that three stars mean three on every step.
    pub(super) fn mean(all: &[Self]) -> Option<Self> {
        let total: usize = all.iter().map(|stars| stars.count()).sum();
        Some(match total.checked_div(all.len())? {
            3 => Self::Three,
            2 => Self::Two,
            _ => Self::One,
        })
    }

    pub(crate) fn count(self) -> usize {
        self as usize
    }
}
