//! `chess-tutor check` on the folder of a translation.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::CliError;
use super::check::counted;
use crate::classroom::plan::TermPlan;
use crate::content::translation_check::{CheckedTexts, checksums_of, faults_in};
use crate::explain::translation::TranslationFiles;
use crate::platform::{Disk, Files, Overwrite};

pub(super) fn is_in(folder: &Path) -> bool {
    folder.join("glossary.md").is_file() || folder.join("messages/language.ftl").is_file()
}

pub(super) fn check(
    folders: &[PathBuf],
    accepts: bool,
    out: &mut impl Write,
) -> Result<(), CliError> {
    let english = CheckedTexts::english(TermPlan::BUILT_IN_TEXT);
    let mut count = 0;
    for folder in folders {
        if !is_in(folder) {
            let name = folder.display();
            return Err(CliError::Input(format!(
                "{name} is no translation: it has neither glossary.md nor messages/language.ftl"
            )));
        }
        let mut files = read(folder)?;
        if accepts {
            let (name, checksums) = (TranslationFiles::CHECKSUMS, checksums_of(&files, &english));
            Disk.write(&folder.join(name), checksums.as_bytes(), Overwrite::Yes)?;
            files.0.insert(name.to_owned(), checksums);
        }
        for fault in faults_in(&files, &english) {
            count += 1;
            // A closed pipe must not hide the faults from the exit code.
            let _ = writeln!(out, "{}/{fault}", folder.display());
        }
    }
    let translations = counted(folders.len(), "translation");
    if count > 0 {
        return Err(CliError::Faults(format!("{} in {translations}", counted(count, "fault"))));
    }
    Ok(writeln!(out, "Nothing is missing or stale in {translations}")?)
}

fn read(folder: &Path) -> Result<TranslationFiles, CliError> {
    let mut files = TranslationFiles::default();
    for part in ["", "messages/", "lessons/"] {
        for entry in folder.join(part).read_dir().into_iter().flatten() {
            let path = entry?.path();
            if path.extension().is_some_and(|it| it == "toml" || it == "ftl") {
                let name = format!("{part}{}", path.file_name().unwrap_or_default().display());
                files.0.insert(name, Disk.read_text(&path).map_err(CliError::input)?);
            }
        }
    }
    Ok(files)
}
