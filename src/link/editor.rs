//! What the set editor opens on.

use std::path::PathBuf;

use crate::classroom::editor::{SetKey, SetSummary};
use crate::content::SetDraft;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EditorStart {
    /// One of the teacher's own sets.
    Kept(SetKey),
    /// The question whether to delete one.
    Delete(SetSummary),
    New,
    Open,
    Import(PathBuf),
    /// A set that was made elsewhere.
    With(SetDraft),
}
