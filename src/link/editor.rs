//! What the set editor opens on.

use std::path::PathBuf;

use crate::content::SetDraft;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EditorStart {
    Continue,
    New,
    Open,
    Import(PathBuf),
    /// A set that was made elsewhere, and is not saved.
    With(SetDraft),
}
