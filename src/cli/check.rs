//! `chess-tutor check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{CliError, translation};
use crate::classroom::plan::TermPlan;
use crate::classroom::{Document, documents_in};
use crate::content::{Course, Library, check_any};
use crate::platform::{Disk, Files};

/// A file's name for messages, and its text or the reason why it has none.
type InputFile = (String, Result<String, String>);

pub(super) fn run(paths: &[PathBuf], accepts: bool, out: &mut impl Write) -> Result<(), CliError> {
    if accepts || paths.iter().any(|path| translation::is_in(path)) {
        return translation::check(paths, accepts, out);
    }
    let built_in = Course::files().chain(Library::files()).filter(|_| paths.is_empty());
    let built_in = built_in.map(|(path, text)| (path, Ok(text.to_owned())));
    let sources = built_in.chain(paths.iter().flat_map(|path| sources_in(path)));

    let (mut files, mut proved, mut faults) = (0, 0, 0);
    for (path, text) in sources {
        files += 1;
        let (count, report) = match text.as_ref().map(|text| prove(&path, text)) {
            Ok(Ok(count)) => {
                proved += count;
                continue;
            }
            Ok(Err(faults)) => faults,
            Err(cause) => (1, format!("error: {cause}")),
        };
        faults += count;
        // A closed pipe must not hide the faults from the exit code.
        let _ = writeln!(out, "{report}\n");
    }
    let files = counted(files, "file");
    if faults > 0 {
        return Err(CliError::Faults(format!("{} in {files}", counted(faults, "fault"))));
    }
    Ok(writeln!(out, "{} proved in {files}", counted(proved, "exercise"))?)
}

/// The number of exercises in a file, or else the number of its faults and their description.
fn prove(path: &str, text: &str) -> Result<usize, (usize, String)> {
    if TermPlan::is_in(text) {
        let proved = TermPlan::check(path, text).map(|(_, proved)| proved);
        return proved.map_err(|it| (it.count, it.to_string()));
    }
    let faults = match documents_in(text).into_iter().next() {
        Some((_, Ok(Document::Assignment(assignment)))) => match assignment.faults() {
            faults if faults.is_empty() => return Ok(assignment.items().len()),
            faults => faults.iter().map(ToString::to_string).collect(),
        },
        Some((_, Ok(Document::HandIn(_)))) => vec!["this is a hand-in: give it to `report`".into()],
        Some((_, Err(fault))) => vec![fault.to_string()],
        None => return check_any(path, text).map_err(|it| (it.count, it.to_string())),
    };
    let lines: Vec<_> = faults.iter().map(|fault| format!("error: {path}: {fault}")).collect();
    Err((lines.len(), lines.join("\n\n")))
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Each file is read when its turn comes, so that a folder need not fit in memory.
fn sources_in(path: &Path) -> impl Iterator<Item = InputFile> {
    let files = match path.is_dir().then(|| toml_files_under(path)) {
        None => Ok(vec![path.to_owned()]),
        Some(Ok(files)) if files.is_empty() => {
            Err(format!("{} holds no .toml file", path.display()))
        }
        Some(Ok(files)) => Ok(files),
        Some(Err(error)) => Err(format!("cannot read {}: {error}", path.display())),
    };
    let fault = files.as_ref().err().map(|cause| (path.display().to_string(), Err(cause.clone())));
    let read = |file: PathBuf| {
        (file.display().to_string(), Disk.read_text(&file).map_err(|error| error.to_string()))
    };
    files.into_iter().flatten().map(read).chain(fault)
}

/// Hidden files are passed over, and links to folders are not followed, so there is no loop.
fn toml_files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        } else if entry.file_type()?.is_dir() {
            files.extend(toml_files_under(&path)?);
        } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
