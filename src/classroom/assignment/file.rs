//! An assignment as a TOML file, and as the JSON inside its code.

use jiff::civil::Date;
use serde::Deserialize;
use serde_json::json;
use toml::{Table, Value};
use toml_edit::{ArrayOfTables, DocumentMut, value};

use super::identity::Fingerprint;
use super::revision::Lineage;
use super::{Assignment, AssignmentRules, AssignmentSpec};
use crate::classroom::code::{self, CodeKind};
use crate::classroom::fault::{DocumentError, FORMAT};
use crate::content::{ParseCost, SetDraft};
use crate::explain::{Text, say};
use crate::notation::excerpt;
use crate::progress::AssignmentId;

/// The format that has a [`Lineage`].
const LATEST_FORMAT: u32 = 2;

/// What is read first, so that a later format is named as such whatever else it holds.
#[derive(Deserialize)]
struct AssignmentVersion {
    format: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AssignmentFile {
    #[serde(rename = "chess-tutor")]
    _kind: String,
    #[serde(rename = "format")]
    _format: u32,
    title: String,
    #[serde(default)]
    note: String,
    /// A date of TOML's, or a string.
    due: Option<Value>,
    hints: Option<bool>,
    retries: Option<bool>,
    deal: Option<usize>,
    id: Option<AssignmentId>,
    #[serde(default)]
    revision: u32,
    #[serde(default)]
    exercises: String,
    #[serde(default)]
    part: Vec<Table>,
}

impl Assignment {
    pub(in crate::classroom) fn from_toml(text: &str) -> Result<Self, DocumentError> {
        unless_too_large(text)?;
        DocumentError::unless_known(
            toml::from_str::<AssignmentVersion>(text).map_err(DocumentError::invalid)?.format,
            LATEST_FORMAT,
        )?;
        toml::from_str::<AssignmentFile>(text).map_err(DocumentError::invalid)?.read()
    }

    pub(in crate::classroom) fn from_json(text: &str) -> Result<Self, DocumentError> {
        unless_too_large(text)?;
        DocumentError::unless_known(
            serde_json::from_str::<AssignmentVersion>(text).map_err(DocumentError::invalid)?.format,
            LATEST_FORMAT,
        )?;
        serde_json::from_str::<AssignmentFile>(text).map_err(DocumentError::invalid)?.read()
    }

    /// The assignment's file.
    pub(crate) fn to_toml(&self) -> String {
        let AssignmentSpec { title, note, due, rules, deal, parts } = &self.spec;
        let mut file =
            DocumentMut::from(toml_edit::Table::from_iter([("chess-tutor", "assignment")]));
        file["format"] = value(i64::from(FORMAT));
        file["title"] = value(title);
        file.extend((!note.is_empty()).then_some(("note", note)));
        file.extend(due.map(|due| ("due", toml_date(due))));
        file.extend([("hints", rules.hints), ("retries", rules.retries)]);
        file.extend(deal.map(|count| ("deal", count as i64)));
        if !self.is_known_by_content() {
            file["format"] = value(i64::from(LATEST_FORMAT));
            file["id"] = value(self.id().to_string());
            file["revision"] = value(i64::from(self.revision()));
            file["exercises"] = value(self.fingerprints());
        }
        file["part"] = parts.iter().map(SetDraft::to_table).collect::<ArrayOfTables>().into();
        file.to_string()
    }

    /// The same as one word, which is safe in the fragment of a link.
    pub(crate) fn to_code(&self) -> String {
        code::write(CodeKind::Assignment, &self.to_json())
    }

    pub(super) fn to_json(&self) -> String {
        let AssignmentSpec { title, note, due, rules, deal, parts } = &self.spec;
        let mut json = json!({
            "chess-tutor": "assignment", "format": FORMAT, "title": title, "note": note, "due": due,
            "hints": rules.hints, "retries": rules.retries, "deal": deal, "part": parts,
        });
        if !self.is_known_by_content() {
            json["format"] = json!(LATEST_FORMAT);
            json["id"] = json!(self.id());
            json["revision"] = json!(self.revision());
        }
        // Nobody edits a code by hand, so it can leave out what its exercises say themselves.
        if !self.has_keys_in_order() {
            json["exercises"] = json!(self.fingerprints());
        }
        json.to_string()
    }

    /// Changes whenever anything in it does.
    pub(crate) fn checksum(&self) -> u32 {
        crc32fast::hash(self.to_json().as_bytes())
    }

    fn fingerprints(&self) -> String {
        let written = self.lineage.exercises.iter().map(|it| format!("{:08x}", it.0));
        written.collect::<Vec<_>>().join(" ")
    }
}

fn toml_date(date: Date) -> toml_edit::Date {
    toml_edit::Date { year: date.year() as u16, month: date.month() as u8, day: date.day() as u8 }
}

pub(super) fn unless_too_large(text: &str) -> Result<(), DocumentError> {
    let blame = |excess| DocumentError::Invalid(Text::from(format!("{excess}.")).sentence());
    ParseCost::of(text).within(ParseCost::ASSIGNMENT).map_err(blame)
}

impl AssignmentFile {
    fn read(self) -> Result<Assignment, DocumentError> {
        let due = self.due.map(|due| match due {
            Value::String(text) => read_due(&text),
            Value::Datetime(date) => read_due(&date.to_string()),
            other => read_due(&other.to_string()),
        });
        let spec = AssignmentSpec {
            title: self.title,
            note: self.note,
            due: due.transpose()?,
            rules: AssignmentRules {
                hints: self.hints.unwrap_or(true),
                retries: self.retries.unwrap_or(true),
            },
            deal: self.deal,
            parts: self.part.into_iter().zip(1..).map(read_part).collect::<Result<_, _>>()?,
        };
        let Some(id) = self.id else { return Assignment::new(spec) };
        let exercises =
            self.exercises.split_whitespace().map(read_fingerprint).collect::<Result<_, _>>()?;
        Assignment::read(spec, Lineage { id, revision: self.revision, exercises })
    }
}

fn read_fingerprint(text: &str) -> Result<Fingerprint, DocumentError> {
    let unreadable = |_| DocumentError::Invalid(say!("fault-identity", text = excerpt(text)));
    u32::from_str_radix(text, 16).map(Fingerprint).map_err(unreadable)
}

fn read_part((table, number): (Table, usize)) -> Result<SetDraft, DocumentError> {
    const KEYS: [&str; 7] = ["id", "title", "summary", "icon", "source", "step", "puzzle"];
    let blame =
        |why: Text| DocumentError::Invalid(say!("fault-in-part", number = number, why = why));
    if let Some(key) = table.keys().find(|key| !KEYS.contains(&key.as_str())) {
        return Err(blame(say!("fault-key", key = excerpt(key))));
    }
    table.try_into().map_err(|error| blame(Text::verbatim(error)))
}

/// Reads a date such as `2027-01-31`. Other orders are refused, since `01/02` is two dates.
pub(crate) fn read_due(text: &str) -> Result<Date, DocumentError> {
    let date = Date::strptime("%Y-%m-%d", text.trim()).ok().filter(|date| date.year() >= 1970);
    date.ok_or_else(|| DocumentError::Invalid(say!("fault-due", text = excerpt(text))))
}

/// A worker hands an assignment to the page as its JSON.
impl borsh::BorshSerialize for Assignment {
    fn serialize<W: std::io::Write>(&self, writer: &mut W) -> std::io::Result<()> {
        borsh::BorshSerialize::serialize(&self.to_json(), writer)
    }
}

impl borsh::BorshDeserialize for Assignment {
    fn deserialize_reader<R: std::io::Read>(reader: &mut R) -> std::io::Result<Self> {
        let json: String = borsh::BorshDeserialize::deserialize_reader(reader)?;
        Ok(Self::from_json(&json).map_err(|fault| fault.text())?)
    }
}
