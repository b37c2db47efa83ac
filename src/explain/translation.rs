//! One language's messages, and its words for the built-in lessons and the plan.

use std::collections::HashMap;
use std::fmt;
use std::sync::OnceLock;

use toml::{Table, Value};

use super::catalogue::Catalogue;
use super::{Language, PieceLetters};
use crate::packed::TextFiles;

/// The keys of a lesson, a course or a plan that hold words.
const WORDS: [&str; 14] = [
    "title",
    "summary",
    "text",
    "prompt",
    "after",
    "hints",
    "right",
    "wrong",
    "tries",
    "why",
    "aim",
    "teach",
    "mistakes",
    "game_advice",
];
/// The keys that hold tables with ids of their own, or with numbers.
const PARTS: [&str; 4] = ["step", "chapter", "week", "exercise"];

/// The files of a folder in `assets/translations`, by their paths in it.
#[derive(Debug, Default)]
pub(crate) struct TranslationFiles(pub TextFiles);

impl TranslationFiles {
    /// The checksum of the English that each text was made from.
    pub(crate) const CHECKSUMS: &str = "english.toml";
    pub(crate) const PLAN: &str = "term-plan.toml";

    /// Reads a pack that a browser has downloaded.
    #[cfg(any(web, feature = "bench-support"))]
    pub(crate) fn unpack(pack: &str) -> Self {
        Self(crate::packed::unpack(pack))
    }

    pub(crate) fn messages(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files().filter(|(path, _)| path.starts_with("messages/") && path.ends_with(".ftl"))
    }

    /// The lessons and the plan.
    pub(crate) fn documents(&self) -> impl Iterator<Item = (&str, &str)> {
        let is_a_lesson = |path: &str| path.starts_with("lessons/") && path.ends_with(".toml");
        self.files().filter(move |(path, _)| is_a_lesson(path) || *path == Self::PLAN)
    }

    fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(path, text)| (path.as_str(), text.as_str()))
    }

    /// By the [key of a passage](Passage::key), or the name of a message.
    pub(crate) fn checksums(&self) -> HashMap<String, Checksum> {
        let written = self.0.get(Self::CHECKSUMS).and_then(|text| toml::from_str(text).ok());
        let written: HashMap<String, String> = written.unwrap_or_default();
        let read =
            |(key, sum): (_, String)| Some((key, Checksum(u32::from_str_radix(&sum, 16).ok()?)));
        written.into_iter().filter_map(read).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Checksum(u32);

impl Checksum {
    pub(crate) fn of(english: &str) -> Self {
        Self(crc32fast::hash(english.trim().replace('\r', "").as_bytes()))
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

/// One text of a lesson, a course or a plan, in English or translated.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    /// Such as `meet-rook/first-star/hints.1`.
    pub key: String,
    /// The id of the nearest thing round it that has one: its step, its chapter or else its file.
    pub owner: String,
    pub words: String,
}

impl Passage {
    pub(crate) fn all_in(path: &str, document: &Table) -> Vec<Self> {
        let name = path.trim_start_matches("lessons/").trim_end_matches(".toml");
        let mut found = Vec::new();
        Self::collect(document, name, name, &mut found);
        found
    }

    fn collect(table: &Table, place: &str, owner: &str, found: &mut Vec<Self>) {
        for (key, value) in table {
            if !PARTS.contains(&key.as_str()) {
                Self::collect_words(key, value, format!("{place}/{key}"), owner, found);
                continue;
            }
            // English has a list of them, and a translation a table by id.
            let listed = value.as_array().into_iter().flatten().zip(1..).map(|(part, number)| {
                (
                    part.get("id")
                        .and_then(Value::as_str)
                        .map_or_else(|| u32::to_string(&number), str::to_owned),
                    part,
                )
            });
            let keyed = value.as_table().into_iter().flatten().map(|(id, part)| (id.clone(), part));
            for (id, part) in listed.chain(keyed) {
                // A teacher may put the weeks in another order.
                let owner = if key == "week" { owner } else { &id };
                if let Some(part) = part.as_table() {
                    Self::collect(part, &format!("{place}/{id}"), owner, found);
                }
            }
        }
    }

    fn collect_words(name: &str, value: &Value, key: String, owner: &str, found: &mut Vec<Self>) {
        match value {
            _ if !WORDS.contains(&name) => {}
            Value::String(words) => {
                found.push(Self { key, owner: owner.into(), words: words.clone() })
            }
            Value::Array(items) => {
                for (item, number) in items.iter().zip(1..) {
                    Self::collect_words(name, item, format!("{key}.{number}"), owner, found);
                }
            }
            Value::Table(parts) => {
                for (name, part) in parts {
                    Self::collect_words(name, part, format!("{key}.{name}"), owner, found);
                }
            }
            _ => {}
        }
    }
}

pub(crate) struct Translation {
    pub(super) language: Language,
    pub(super) catalogue: Catalogue,
    pub(super) letters: OnceLock<Option<PieceLetters>>,
    /// By the checksum of their English, so that each is known inside an assignment too, and not once
    /// an author or a teacher has changed it.
    passages: HashMap<Checksum, Vec<Passage>>,
    /// Other ways to ask about each entry of the reference.
    keywords: HashMap<String, Vec<String>>,
    /// The text of `search.toml`.
    pub search_words: String,
}

impl Translation {
    pub(super) fn new(language: Language, files: &TranslationFiles) -> Self {
        let (checksums, mut passages, mut keywords) =
            (files.checksums(), HashMap::new(), HashMap::new());
        for (path, text) in files.documents() {
            let document: Table = text.parse().unwrap_or_default();
            for passage in Passage::all_in(path, &document) {
                if let Some(&sum) = checksums.get(&passage.key) {
                    passages.entry(sum).or_insert_with(Vec::new).push(passage);
                }
            }
            let steps = document.get("step").and_then(Value::as_table).into_iter().flatten();
            keywords.extend(steps.filter_map(|(id, step)| {
                Some((id.clone(), step.get("themes")?.clone().try_into().ok()?))
            }));
        }
        Self {
            language,
            catalogue: Catalogue::new(language.tag, files.messages().map(|it| it.1), None),
            letters: OnceLock::new(),
            passages,
            keywords,
            search_words: files.0.get("search.toml").cloned().unwrap_or_default(),
        }
    }

    /// In a set of steps from several lessons, an id has something put before or after it.
    pub(super) fn passage(&self, owner: &str, english: &str) -> Option<&str> {
        let alike = self.passages.get(&Checksum::of(english))?.iter();
        let own = alike.filter(|it| owner.contains(&it.owner)).max_by_key(|it| it.owner.len());
        own.map(|it| it.words.as_str())
    }

    pub(crate) fn keywords(&self, entry: &str) -> &[String] {
        self.keywords.get(entry).map_or(&[], Vec::as_slice)
    }
}

impl fmt::Debug for Translation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.language.tag)
    }
}

impl PartialEq for Translation {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

impl Eq for Translation {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::phrase::pieces_on;
    use crate::explain::{Locale, Text, say};
    use crate::rules::{Position, Role, Square};

    fn translated(pack: &str) -> Locale {
        let language = Language { tag: "de", name: "Deutsch" };
        let translation = Translation::new(language, &TranslationFiles::unpack(pack));
        Locale::Translated(Box::leak(Box::new(translation)))
    }

    #[test]
    fn a_form_reaches_every_piece_of_a_list_and_what_is_missing_or_faulty_is_english() {
        let german = translated(
            "==> messages/all.ftl <==\n\
             rook = Turm\n    .dat = dem Turm\n    .your = dein Turm\n\
             queen = Dame\n    .dat = der Dame\n\
             piece-on = { $form ->\n [dat] { $piece } auf { $square }\n *[other] ?\n }\n\
             list-and = { $others } und { $last }\n\
             for-example = von { $line-dat }\n\
             pinned = { $piece-your-cap }: { $piece-key }\n\
             to-move = { $unknown }\n",
        );
        let squares = ["a1", "d1"].into_iter().map(|it| it.parse::<Square>().unwrap()).collect();
        let list = pieces_on(Position::default().board(), squares);
        assert_eq!(
            german.render(&say!("for-example", line = list)),
            "von dem Turm auf a1 und der Dame auf d1"
        );
        assert_eq!(german.render(&say!("pinned", piece = Role::Rook)), "Dein Turm: rook");
        assert_eq!(german.render(&say!("pinned", piece = Role::Queen)), "Dame: queen");
        assert_eq!(german.render(&say!("to-move", side = "White")), "White to move");
        assert_eq!(german.render(&say!("for-now")), "For now");
    }

    #[test]
    fn a_passage_is_translated_only_where_it_stands_and_while_its_english_is_unchanged() {
        let german = translated(&format!(
            "==> lessons/rook.toml <==\n[step.first]\nhints = ['Folge dem Pfeil.']\n\n\
             ==> english.toml <==\n'rook/first/hints.1' = '{}'\n",
            Checksum::of("Follow the arrow.")
        ));
        let shown = |owner, english| german.render(&Text::passage(owner, english));
        assert_eq!(shown("first", "Follow the arrow."), "Folge dem Pfeil.");
        assert_eq!(shown("first", "Follow the dot."), "Follow the dot.");
        assert_eq!(shown("my-own", "Follow the arrow."), "Follow the arrow.");
    }
}
