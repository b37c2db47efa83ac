//! `chess-tutor class`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::output::Output;
use super::report::class_list;
use super::{CliError, tell, warn};
use crate::classroom::Folded;
use crate::classroom::class::{Class, ClassBackup, Given, Label, ListedPupil};
use crate::classroom::print::{Paper, sign_in_cards};
use crate::explain::{Locale, Text};
use crate::platform::{Disk, Files, Platform, unguessable};
use crate::store::{Access, ClassFolder};

#[derive(Debug, Args)]
pub(super) struct ClassArguments {
    /// The class's folder, which is made if need be
    folder: PathBuf,
    /// What to call the class
    #[arg(long)]
    name: Option<String>,
    /// Add the pupils in this text file, CSV or workbook
    #[arg(long, value_name = "FILE")]
    add: Option<PathBuf>,
    /// Give this pupil new pictures, and sign their devices out
    #[arg(long, value_name = "NAME")]
    reset: Option<String>,
    /// Take over the edits of assignment files that are held back because they void work
    #[arg(long)]
    accept_edits: bool,
    /// Write the pupils' cards as a PDF
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
    /// Write the whole class as one file, which the window and a browser open
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,
    /// Add all that is in this backup, and that the folder lacks
    #[arg(long, value_name = "FILE")]
    restore: Option<PathBuf>,
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

pub(super) fn run(call: &ClassArguments, out: &mut impl Write) -> Result<(), CliError> {
    let output = |path: &Option<PathBuf>| Output { path: path.clone(), force: call.force };
    let (cards, backup) = (output(&call.cards), output(&call.backup));
    cards.check().and(backup.check())?;
    let list = call.add.as_deref().map(class_list).transpose()?;
    let restored = call.restore.as_deref().map(read_backup).transpose()?;
    let makes_a_class = list.is_some() || restored.is_some() || call.name.is_some();
    if !call.folder.is_dir() && (call.folder.exists() || !makes_a_class) {
        return Err(CliError::Input(format!("{} is not a folder", call.folder.display())));
    }
    let folder = ClassFolder::open(&Platform::in_folder(""), call.folder.clone(), Access::Write)?;
    if let Some(backup) = restored {
        if folder.class().roster().id.is_some_and(|id| Some(id) != backup.roster.id) {
            return Err(CliError::Input(format!(
                "{} holds another class; name a new folder",
                call.folder.display()
            )));
        }
        folder.restore(backup)?;
    }
    if let Some(name) = call.name.as_deref().map(Label::new).transpose().map_err(CliError::input)? {
        folder.change_roster(|roster| Ok(roster.name.replace(name)))?;
    }
    if let Some(list) = list {
        tell(folder.add_pupils(&list)?.for_the_terminal());
    }
    if let Some(name) = &call.reset {
        let (class, wanted) = (folder.class(), Folded::new(name));
        let pupil = listed(&class).find(|it| Folded::new(it.name.as_str()) == wanted);
        let id = pupil.ok_or_else(|| CliError::Input(format!("“{name}” is not on the list")))?.id;
        folder.change_roster(|roster| roster.reset_password(id, unguessable))?;
    }
    for given in folder.class().all_given() {
        match given.held_edit_in_words() {
            Some(_) if call.accept_edits => {
                folder.change_given(given.id(), Given::accept_held_edit)?
            }
            Some(held) => {
                warn(&format!("{} Add --accept-edits to go ahead.", held.for_the_terminal()))
            }
            None => {}
        }
    }
    let class = folder.class();
    if cards.path.is_some() {
        let printed = sign_in_cards(
            &folder.name(),
            &class.sign_in_cards(|_| None),
            Paper::A4,
            Locale::of_the_terminal(),
        );
        let printed = printed.map_err(CliError::input)?;
        printed.warnings.iter().for_each(|warning| warn(&warning.to_string()));
        cards.write(&printed.pdf, out)?;
    }
    if backup.path.is_some() {
        let write = |text: &str| backup.write(text.as_bytes(), &mut io::sink());
        folder.back_up(|text| {
            write(text).map_err(|error| Text::from(error.to_string().trim_start_matches("error: ")))
        })?;
    }
    if call.json {
        let pupil = |it: &ListedPupil| json!({"pupil": it.id, "name": it.name, "group": it.group, "pictures": it.pictures.0});
        let pupils: Value = listed(&class).map(pupil).collect();
        return Ok(writeln!(out, "{}", json!({"name": folder.name(), "pupils": pupils}))?);
    }
    Ok(listed(&class)
        .try_for_each(|it| writeln!(out, "{:<24}{}", it.pictures.to_string(), it.name))?)
}

fn read_backup(path: &Path) -> Result<ClassBackup, CliError> {
    let text = Disk.read_text(path).map_err(CliError::input)?;
    let read = ClassBackup::is_in(&text)
        .then(|| ClassBackup::read(&text).map_err(|fault| fault.to_string()));
    read.unwrap_or_else(|| Err("it is not the backup of a class".into()))
        .map_err(|why| CliError::Input(format!("{}: {why}", path.display())))
}

/// In order of name.
fn listed(class: &Class) -> impl Iterator<Item = &ListedPupil> {
    class.membership().members.iter().filter_map(|member| class.roster().entry(member.id))
}
