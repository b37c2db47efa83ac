//! Paths that people type, and paths to suggest to them.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use directories::UserDirs;

use crate::progress::ProfileName;

/// A path as a file manager copies it or a shell user types it: in quotes, or starting with `~/`.
fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    match (text.strip_prefix("~/"), UserDirs::new()) {
        (Some(rest), Some(user)) => user.home_dir().join(rest),
        _ => text.into(),
    }
}

fn documents() -> PathBuf {
    let user = UserDirs::new();
    user.map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned()).unwrap_or_default()
}

/// A bare name is looked for in the current folder, and then among the user's documents.
pub(crate) fn path_to_open(text: &str) -> PathBuf {
    let path = typed_path(text);
    Some(documents().join(&path)).filter(|found| found.exists() && !path.exists()).unwrap_or(path)
}

/// Takes from `suggested` whatever was not typed: the folder, the name or the extension.
pub(crate) fn path_to_save(text: &str, suggested: &Path) -> PathBuf {
    let mut path = suggested.parent().unwrap_or(Path::new("")).join(typed_path(text));
    if path.is_dir() {
        path.extend(suggested.file_name());
    } else if let Some(wanted) = suggested.extension()
        && !path.extension().is_some_and(|typed| typed.eq_ignore_ascii_case(wanted))
    {
        path.add_extension(wanted);
    }
    path
}

/// A file among the user's documents. Only the letters and digits of `title` get into its name.
pub(crate) fn suggested_file(title: &str, extension: &str) -> PathBuf {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let name: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect();
    documents().join(if name.is_empty() { "chess-tutor" } else { &name }).with_extension(extension)
}

/// `file_name` must be safe already.
pub(crate) fn in_documents(file_name: &str) -> PathBuf {
    documents().join(file_name)
}

/// Where to export a profile. Only the letters and digits of its name get into the path.
pub(crate) fn suggested_export(name: &ProfileName) -> PathBuf {
    let letters: String = name.as_str().chars().filter(|c| c.is_alphanumeric()).collect();
    documents().join(format!("chess-tutor-{letters}.jsonl"))
}

/// Hands a file to the program that the system has for it. This may not return until that ends.
pub(crate) fn show_file(path: &Path) -> io::Result<()> {
    let opener = match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    let mut command = Command::new(opener);
    command.arg(std::path::absolute(path)?).stdin(Stdio::null()).stdout(Stdio::null());
    // Explorer reports failure even when it succeeds.
    let is_shown = command.status()?.success() || opener == "explorer";
    if is_shown { Ok(()) } else { Err(io::ErrorKind::Unsupported.into()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_typed_comes_from_the_suggestion() {
        let folder = tempfile::tempdir().unwrap();
        let inside = |name| folder.path().join(name);
        std::fs::create_dir(inside("class")).unwrap();
        for (typed, meant) in [
            ("monday", "monday.pdf"),
            (" 'monday.PDF' ", "monday.PDF"),
            ("class 4.b", "class 4.b.pdf"),
            ("class", "class/pins.pdf"),
        ] {
            assert_eq!(path_to_save(typed, &inside("pins.pdf")), inside(meant));
        }
    }

    #[test]
    fn a_title_cannot_lead_out_of_the_folder() {
        assert_eq!(suggested_file("../Šach: 4.B", "pdf"), documents().join("šach-4-b.pdf"));
        assert_eq!(suggested_file("/", "pdf"), documents().join("chess-tutor.pdf"));
    }
}
