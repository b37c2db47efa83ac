//! Writing drafts as TOML, with their keys in the order in which an author would put them.

use toml::Value;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, value};

use super::{Draft, SetDraft};

/// The keys that are written first and last. Those of the kind come between.
const FIRST_KEYS: [&str; 7] = ["id", "kind", "title", "text", "board", "solo", "setup"];
const LAST_KEYS: [&str; 6] = ["tries", "hints", "after", "themes", "rating", "source"];

impl Draft {
    /// The lines of the table, without its header.
    pub(crate) fn to_toml(&self) -> String {
        DocumentMut::from(self.to_table()).to_string()
    }

    fn to_table(&self) -> Table {
        let place = |key: &str| {
            let among = |keys: &[&str]| keys.iter().position(|known| *known == key);
            (among(&LAST_KEYS), among(&FIRST_KEYS).unwrap_or(FIRST_KEYS.len()))
        };
        let mut entries: Vec<_> = self.entries().collect();
        entries.sort_by_key(|(key, _)| place(key));
        entries.into_iter().map(|(key, value)| (key, inline(value))).collect()
    }
}

impl SetDraft {
    pub(crate) fn to_toml(&self) -> String {
        let mut heading = DocumentMut::new();
        heading["format"] = value(1);
        heading.extend(self.heading_table());
        // One at a time, since a document of them all takes twenty times the room of its text.
        let mut text = heading.to_string();
        for (key, drafts) in self.drafts_by_key() {
            text.extend(drafts.iter().map(|draft| format!("\n[[{key}]]\n{}", draft.to_toml())));
        }
        text
    }

    /// All but the format, as it stands in an assignment.
    pub(crate) fn to_table(&self) -> Table {
        let mut table = self.heading_table();
        for (key, drafts) in self.drafts_by_key() {
            let tables: ArrayOfTables = drafts.iter().map(Draft::to_table).collect();
            table.insert(key, Item::ArrayOfTables(tables));
        }
        table
    }

    fn heading_table(&self) -> Table {
        let mut table = Table::from_iter([("id", self.id.as_str()), ("title", &self.title)]);
        let optional = [("summary", &self.summary), ("icon", &self.icon), ("source", &self.source)];
        table.extend(optional.into_iter().filter(|(_, text)| !text.is_empty()));
        table
    }

    fn drafts_by_key(&self) -> [(&'static str, &[Draft]); 2] {
        [("step", &self.steps), ("puzzle", &self.puzzles)]
    }
}

fn inline(value: &Value) -> toml_edit::Value {
    match value {
        Value::String(text) => text.into(),
        &Value::Integer(number) => number.into(),
        &Value::Float(number) => number.into(),
        &Value::Boolean(flag) => flag.into(),
        &Value::Datetime(time) => time.into(),
        Value::Array(values) => values.iter().map(inline).collect(),
        Value::Table(table) => table.iter().map(|(key, value)| (key, inline(value))).collect(),
    }
}
