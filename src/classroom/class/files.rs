//! The files that a class is kept in, and the one file that it is backed up as.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{AssignmentState, Audience, Class, Given, Roster, SourceFile};
use crate::classroom::fault::DocumentError;
use crate::classroom::{Document, HandIn, documents_in};
use crate::content::ParseCost;
use crate::explain::{Text, say};
use crate::progress::Time;

const FORMAT: u32 = 1;
const BACKUP_START: &str = "{\"chess-tutor\":\"class\"";

#[derive(Deserialize)]
struct Version {
    format: u32,
}

fn read_toml<T: DeserializeOwned>(text: &str) -> Result<T, DocumentError> {
    ParseCost::of(text).within(ParseCost::ASSIGNMENT).map_err(DocumentError::invalid)?;
    let Version { format } = toml::from_str(text).map_err(DocumentError::invalid)?;
    DocumentError::unless_known(format, FORMAT)?;
    toml::from_str(text).map_err(DocumentError::invalid)
}

fn write_toml(value: &impl Serialize) -> String {
    format!("format = {FORMAT}\n{}", toml::to_string(value).expect("a class is plain data"))
}

impl Roster {
    pub(crate) fn from_toml(text: &str) -> Result<Self, DocumentError> {
        let roster: Self = read_toml(text)?;
        roster.unless_full(0).map_err(DocumentError::Invalid)?;
        Ok(roster)
    }

    pub(crate) fn to_toml(&self) -> String {
        write_toml(self)
    }
}

#[derive(Serialize, Deserialize)]
struct GivenFile {
    since: Time,
    state: AssignmentState,
    to: Audience,
    code: String,
    file: Option<SourceFile>,
}

impl Given {
    pub(crate) fn from_toml(text: &str) -> Result<Self, DocumentError> {
        Self::of_file(read_toml(text)?)
    }

    fn of_file(
        GivenFile { since, state, to, code, file }: GivenFile,
    ) -> Result<Self, DocumentError> {
        let Some(Document::Assignment(assignment)) =
            documents_in(&code).pop().map(|it| it.1).transpose()?
        else {
            return Err(DocumentError::Invalid(say!("fault-not-ours")));
        };
        let (code, is_withdrawn, held_edit) = (Arc::from(code), false, None);
        Ok(Self {
            assignment,
            code,
            since,
            chosen_state: state,
            audience: to,
            source: file,
            is_withdrawn,
            held_edit,
        })
    }

    pub(crate) fn to_toml(&self) -> String {
        write_toml(&self.to_file())
    }

    fn to_file(&self) -> GivenFile {
        let (to, file) = (self.audience.clone(), self.source.clone());
        GivenFile {
            since: self.since,
            state: self.chosen_state,
            to,
            code: self.code.to_string(),
            file,
        }
    }
}

/// A whole class, to be opened on another computer or in another browser.
#[derive(Debug)]
pub(crate) struct ClassBackup {
    pub roster: Roster,
    pub given: Vec<Given>,
    pub hand_ins: Vec<HandIn>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct BackupFile {
    chess_tutor: String,
    format: u32,
    list: Roster,
    assignments: Vec<GivenFile>,
    /// The text of each one's file.
    hand_ins: Vec<String>,
}

impl Class {
    pub(crate) fn to_backup(&self) -> String {
        // The files of this folder will not be where the backup is opened.
        let given = |it: &Given| GivenFile { state: it.state(), file: None, ..it.to_file() };
        let file = BackupFile {
            chess_tutor: "class".into(),
            format: FORMAT,
            list: self.roster().clone(),
            assignments: self.all_given().iter().map(given).collect(),
            hand_ins: self.hand_ins().map(HandIn::to_json).collect(),
        };
        serde_json::to_string(&file).expect("a class is plain data") + "\n"
    }
}

impl ClassBackup {
    /// This goes by the start alone, so that a damaged file is still known for what it is.
    pub(crate) fn is_in(text: &str) -> bool {
        let start: String =
            text.chars().filter(|c| !c.is_whitespace()).take(BACKUP_START.len()).collect();
        start == BACKUP_START
    }

    pub(crate) fn read(text: &str) -> Result<Self, DocumentError> {
        let fault = |error: serde_json::Error| {
            if error.is_eof() { DocumentError::CutOff } else { DocumentError::invalid(error) }
        };
        DocumentError::unless_known(
            serde_json::from_str::<Version>(text).map_err(fault)?.format,
            FORMAT,
        )?;
        let BackupFile { list, assignments, hand_ins, .. } =
            serde_json::from_str(text).map_err(fault)?;
        list.unless_full(0).map_err(DocumentError::Invalid)?;
        let blame = |what: Text| {
            move |why: DocumentError| DocumentError::Invalid(Text::join(": ", [what, why.text()]))
        };
        let given = |(file, number): (_, usize)| {
            Given::of_file(file).map_err(blame(say!("backup-assignment", number = number)))
        };
        let hand_in = |(text, number): (&String, usize)| {
            HandIn::from_json(text).map_err(blame(say!("backup-hand-in", number = number)))
        };
        Ok(Self {
            roster: list,
            given: assignments.into_iter().zip(1..).map(given).collect::<Result<_, _>>()?,
            hand_ins: hand_ins.iter().zip(1..).map(hand_in).collect::<Result<_, _>>()?,
        })
    }
}
