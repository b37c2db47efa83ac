//! Gathering hand-ins from files and folders.

use std::io;
use std::path::{Path, PathBuf};

use super::Store;
use super::identify::{file_name, is_teachers_own, may_hold_documents};
use crate::classroom::class::ClassBackup;
use crate::classroom::report::Notice;
use crate::classroom::{Document, Submissions};
use crate::explain::{Text, say};
use crate::platform::{Disk, Files, Storage};

/// Adds a file, or all that is under a folder but for the files `except`, such as the class list.
/// Whatever cannot be used leaves a notice in the submissions.
pub(crate) fn collect(path: &Path, except: &[&Path], submissions: &mut Submissions) {
    if !path.is_dir() {
        return add(path, path.display().to_string(), false, submissions);
    }
    walk(path, except, true, submissions);
}

/// The same for all of a folder but the files at its top, which a class reads itself.
pub(crate) fn collect_subfolders(path: &Path, except: &[&Path], submissions: &mut Submissions) {
    walk(path, except, false, submissions);
}

fn walk(path: &Path, except: &[&Path], takes_the_top: bool, submissions: &mut Submissions) {
    let except: Vec<PathBuf> = except.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let is_excepted = |file: &Path| {
        let is_it = |it: &PathBuf| file.canonicalize().is_ok_and(|file| file == *it);
        except.iter().filter(|it| it.file_name() == file.file_name()).any(is_it)
    };
    add_work_in_logs(path, submissions);
    let mut folders = vec![path.to_owned()];
    while let Some(folder) = folders.pop() {
        let entries = entries(&folder).unwrap_or_else(|error| {
            let source = folder.display().to_string();
            submissions.note(Notice::Unreadable { source, why: Text::of_io(&error) });
            Vec::new()
        });
        for entry in entries {
            let is_read_by_a_class = may_hold_documents(&file_name(&entry));
            if !takes_the_top && folder == path && is_read_by_a_class {
                continue;
            }
            // Links to folders are not followed, so there is no loop.
            if entry.is_dir() && !entry.is_symlink() {
                folders.push(entry);
            } else if entry.is_file() && !is_excepted(&entry) {
                let source = entry.strip_prefix(path).unwrap_or(&entry).display().to_string();
                let is_teachers_own = is_teachers_own(&source);
                add(&entry, source, is_teachers_own, submissions);
            }
        }
    }
}

/// In a data folder the assignments are files, and the work on them is in the learners' logs.
fn add_work_in_logs(path: &Path, submissions: &mut Submissions) {
    let Ok(path) = std::path::absolute(path) else { return };
    let is_data_folder =
        |it: &&Path| it.join("profiles").is_dir() && it.join("assignments").is_dir();
    let Some(folder) = path.ancestors().take(3).find(is_data_folder) else { return };
    for work in Store::open(folder).kept_work(Vec::new()).works {
        if folder.join("assignments").join(work.assignment().id().to_string()).starts_with(&path) {
            submissions
                .add(work.hand_in().name.to_string(), Document::HandIn(work.hand_in().clone()));
        }
    }
}

/// What is in a folder and is not hidden, sorted.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Disk.entries(folder)?;
    paths.retain(|path| !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b"."));
    paths.sort();
    Ok(paths)
}

fn add(file: &Path, source: String, may_be_other: bool, submissions: &mut Submissions) {
    let why = match Disk.read_text(file) {
        Ok(text) if ClassBackup::is_in(&text) => say!("intake-backup-alone"),
        Ok(text) if submissions.add_text(&source, &text) => return,
        Ok(_) => say!("fault-not-ours"),
        Err(error) => error.text().with_full_stop(),
    };
    if !may_be_other {
        submissions.note(Notice::Unreadable { source, why });
    }
}
