//! `chess-tutor check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::classroom::{Document, documents_in};
use crate::content::{Course, Library, check_any};
use crate::store::read_text;

/// A file's name for messages, and its text or the reason why it has none.
type Source = (String, Result<String, String>);

pub(super) fn run(paths: &[PathBuf], out: &mut impl Write) -> Result<(), Failure> {
    let sources: Vec<Source> = if paths.is_empty() {
        Course::files()
            .chain(Library::files())
            .map(|(path, text)| (path, Ok(text.to_owned())))
            .collect()
    } else {
        paths.iter().flat_map(|path| sources_in(path)).collect()
    };

    let (mut proved, mut faults) = (0, 0);
    for (path, text) in &sources {
        let (count, report) = match text.as_ref().map(|text| prove(path, text)) {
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
    let files = counted(sources.len(), "file");
    if faults > 0 {
        return Err(Failure::Faults(format!("{} in {files}", counted(faults, "fault"))));
    }
    Ok(writeln!(out, "{} proved in {files}", counted(proved, "exercise"))?)
}

/// The number of exercises in a file, or else the number of its faults and their description.
fn prove(path: &str, text: &str) -> Result<usize, (usize, String)> {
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

fn sources_in(path: &Path) -> Vec<Source> {
    let read = |path: &Path| {
        (path.display().to_string(), read_text(path).map_err(|error| error.to_string()))
    };
    let fault = |cause: String| vec![(path.display().to_string(), Err(cause))];
    if !path.is_dir() {
        return vec![read(path)];
    }
    match toml_files_under(path) {
        Ok(files) if files.is_empty() => fault(format!("{} holds no .toml file", path.display())),
        Ok(files) => files.iter().map(|file| read(file)).collect(),
        Err(error) => fault(format!("cannot read {}: {error}", path.display())),
    }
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
