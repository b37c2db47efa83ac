//! Paths that people type, and paths to suggest to them.

use std::path::PathBuf;

use directories::UserDirs;

use crate::progress::ProfileName;

/// A path as a file manager copies it or a shell user types it: in quotes, or starting with `~/`.
pub(crate) fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    match (text.strip_prefix("~/"), UserDirs::new()) {
        (Some(rest), Some(user)) => user.home_dir().join(rest),
        _ => text.into(),
    }
}

/// Where to export a profile. Only the letters and digits of its name get into the path.
pub(crate) fn suggested_export(name: &ProfileName) -> PathBuf {
    let folder =
        UserDirs::new().map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned());
    let letters: String = name.as_str().chars().filter(|c| c.is_alphanumeric()).collect();
    folder.unwrap_or_default().join(format!("chess-tutor-{letters}.jsonl"))
}
