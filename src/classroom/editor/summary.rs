//! A teacher's own sets and lessons, as a list shows them.

use std::path::PathBuf;

use super::SetKind;
use crate::explain::{Text, id, say};

/// Where a set is kept. Its id would not do: a set and an older copy of it have the same one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SetKey(pub PathBuf);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SetSummary {
    pub key: SetKey,
    pub name: Text,
    pub kind: SetKind,
    pub count: usize,
}

impl SetSummary {
    /// "Lesson · 3 steps".
    pub(crate) fn contents(&self) -> Text {
        Text::join(" · ", [say!(id!("set-kind-{}", self.kind)), self.kind.size(self.count)])
    }
}
