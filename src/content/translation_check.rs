//! What a translation lacks, what has gone stale in it, and where it differs from the English.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Write};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

use super::Course;
use crate::explain::PieceLetters;
use crate::explain::catalogue::{Placeholder, english_files, expressions};
use crate::explain::translation::{Checksum, Passage, TranslationFiles};
use crate::notation::is_move;
use crate::rules::{Color, Role};

#[derive(Debug)]
pub(crate) struct TranslationFault {
    file: String,
    /// The message or the passage.
    key: String,
    problem: String,
}

impl fmt::Display for TranslationFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}: {}", self.file, self.key, self.problem)
    }
}

/// The value or one attribute of a message, or one passage of a lesson.
#[derive(Default)]
struct CheckedText {
    file: String,
    /// Without the placeholders.
    words: String,
    checksum: Option<Checksum>,
    /// The facts that it shows, and all that it or its message mentions.
    shown: BTreeSet<String>,
    mentioned: BTreeSet<String>,
    forms: BTreeSet<String>,
    references: BTreeSet<String>,
}

/// All the texts of one language.
#[derive(Default)]
pub(crate) struct CheckedTexts {
    by_key: BTreeMap<String, CheckedText>,
    /// The forms by which a phrase chooses.
    variants: BTreeSet<String>,
    faults: Vec<TranslationFault>,
}

impl CheckedTexts {
    /// `plan` is the text of the built-in plan for a term.
    pub(crate) fn english(plan: &str) -> Self {
        let mut items = Self::default();
        english_files()
            .for_each(|(name, text)| items.add_messages(&format!("messages/{name}"), text));
        Course::files().for_each(|(path, text)| items.add_document(&path, text));
        items.add_document(TranslationFiles::PLAN, plan);
        items
    }

    fn translated(files: &TranslationFiles) -> Self {
        let mut items = Self::default();
        files.messages().for_each(|(path, text)| items.add_messages(path, text));
        files.documents().for_each(|(path, text)| items.add_document(path, text));
        if let Some(Err(error)) = files.0.get("search.toml").map(|text| text.parse::<toml::Table>())
        {
            items.complain("search.toml", "syntax", error.message());
        }
        items
    }

    fn complain(&mut self, file: &str, key: &str, problem: impl Into<String>) {
        self.faults.push(TranslationFault {
            file: file.into(),
            key: key.into(),
            problem: problem.into(),
        });
    }

    fn add_document(&mut self, path: &str, text: &str) {
        match text.parse() {
            Ok(document) => {
                for Passage { key, words, .. } in Passage::all_in(path, &document) {
                    let checksum = Some(Checksum::of(&words));
                    self.by_key.insert(
                        key,
                        CheckedText {
                            file: path.into(),
                            words,
                            checksum,
                            ..CheckedText::default()
                        },
                    );
                }
            }
            Err::<_, toml::de::Error>(error) => self.complain(
                path,
                &line_at(text, error.span().unwrap_or_default().start),
                error.message(),
            ),
        }
    }

    fn add_messages(&mut self, path: &str, text: &str) {
        let (resource, errors) = parser::parse(text).map_or_else(|it| it, |it| (it, Vec::new()));
        for error in errors {
            self.complain(path, &line_at(text, error.pos.start), error.kind.to_string());
        }
        for entry in resource.body {
            let Entry::Message(mut message) = entry else { continue };
            message.comment = None;
            let name = message.id.name;
            let attributes =
                message.attributes.iter().map(|it| (format!("{name}.{}", it.id.name), &it.value));
            let patterns: Vec<_> =
                message.value.iter().map(|it| (name.to_owned(), it)).chain(attributes).collect();
            let mut items: Vec<_> =
                patterns.into_iter().map(|(key, it)| (key, self.item(path, it))).collect();
            // The parts of a message are given the same facts.
            let mentioned: BTreeSet<_> =
                items.iter().flat_map(|it| it.1.mentioned.clone()).collect();
            let checksum = Checksum::of(&serializer::serialize(&Resource {
                body: vec![Entry::Message(message)],
            }));
            for (key, item) in items.drain(..) {
                let item =
                    CheckedText { mentioned: mentioned.clone(), checksum: Some(checksum), ..item };
                if self.by_key.insert(key.clone(), item).is_some() {
                    self.complain(path, &key, "it is there twice");
                }
            }
        }
    }

    fn item(&mut self, path: &str, pattern: &Pattern<&str>) -> CheckedText {
        let mut item = CheckedText { file: path.into(), ..CheckedText::default() };
        self.collect_words(pattern, &mut item.words);
        for (expression, only_chooses) in expressions(pattern) {
            match expression {
                InlineExpression::VariableReference { id } => {
                    let Placeholder { fact, form, .. } = Placeholder::new(id.name);
                    item.mentioned.insert(fact.into());
                    item.shown.extend((!only_chooses).then(|| fact.into()));
                    item.forms.extend((!["", "key"].contains(&form)).then(|| form.into()));
                }
                InlineExpression::MessageReference { id, attribute } => {
                    let attribute = attribute.as_ref().map(|it| format!(".{}", it.name));
                    item.references.insert(format!("{}{}", id.name, attribute.unwrap_or_default()));
                }
                _ => {}
            }
        }
        item
    }

    fn collect_words(&mut self, pattern: &Pattern<&str>, words: &mut String) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => words.extend([value, " "]),
                PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                    for variant in variants {
                        if let fluent_syntax::ast::VariantKey::Identifier { name } = variant.key {
                            self.variants.insert(name.into());
                        }
                        self.collect_words(&variant.value, words);
                    }
                }
                PatternElement::Placeable { .. } => {}
            }
        }
    }

    /// The facts that `item` mentions, with those of the messages that it refers to.
    fn facts<'a>(&'a self, item: &'a CheckedText) -> BTreeSet<&'a str> {
        let referred = item.references.iter().filter_map(|key| self.by_key.get(key));
        referred.chain([item]).flat_map(|it| &it.mentioned).map(String::as_str).collect()
    }

    /// Whether every piece has this form, or both sides, or some other message.
    fn has_form(&self, form: &str) -> bool {
        let has = |word: &str| self.by_key.contains_key(&format!("{word}.{form}"));
        let pieces = Role::ALL.iter().filter(|it| has(it.name())).count();
        let sides = Color::ALL.iter().filter(|it| has(it.name())).count();
        match (pieces, sides) {
            (0, 0) => {
                self.variants.contains(form)
                    || self.by_key.keys().any(|key| key.ends_with(&format!(".{form}")))
            }
            _ => pieces % Role::ALL.len() == 0 && sides % Color::ALL.len() == 0,
        }
    }

    fn differences(
        &self,
        own: &CheckedText,
        english: &Self,
        original: &CheckedText,
    ) -> Vec<String> {
        let (facts, given) = (self.facts(own), english.facts(original));
        let mut found = Vec::new();
        let dropped = original.shown.iter().filter(|it| !facts.contains(it.as_str()));
        found.extend(dropped.map(|fact| format!("it lacks the placeholder `${fact}`")));
        let unknown = facts.iter().filter(|&&it| it != "form" && !given.contains(it));
        found.extend(unknown.map(|fact| format!("the English has no placeholder `${fact}`")));
        let lacking = own.forms.iter().filter(|form| !self.has_form(form));
        found.extend(
            lacking
                .map(|form| format!("not every piece, or not both sides, have the form `{form}`")),
        );
        let dangling = own.references.iter().filter(|key| !self.by_key.contains_key(*key));
        found.extend(dangling.map(|key| format!("there is no message `{key}`")));
        let [squares, original_squares] = [own, original].map(|it| squares_in(&it.words));
        if squares != original_squares {
            found.push(format!(
                "it names the squares {squares:?}, and the English {original_squares:?}"
            ));
        }
        let letters =
            self.by_key.get("language-letters").and_then(|it| PieceLetters::new(&it.words));
        if let Some(letters) = letters.filter(|_| !own.file.starts_with("messages/")) {
            let words = original.words.split(|c: char| !c.is_ascii_alphanumeric() && c != '=');
            let moves = words.filter(|word| {
                is_move(word)
                    && word.contains(['K', 'Q', 'R', 'B', 'N'])
                    && word.contains(char::is_numeric)
            });
            let lost = moves.map(|it| letters.show(it)).filter(|it| !own.words.contains(it));
            found.extend(lost.map(|written| format!("it lacks the move `{written}`")));
        }
        found
    }
}

fn line_at(text: &str, offset: usize) -> String {
    format!("line {}", text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1)
}

fn squares_in(words: &str) -> BTreeSet<String> {
    let pairs = words.as_bytes().windows(2).filter(|it| matches!(it, [b'a'..=b'h', b'1'..=b'8']));
    pairs.map(|it| String::from_utf8_lossy(it).into_owned()).collect()
}

pub(crate) fn faults_in(files: &TranslationFiles, english: &CheckedTexts) -> Vec<TranslationFault> {
    let (own, checksums) = (CheckedTexts::translated(files), files.checksums());
    let mut found = CheckedTexts::default();
    for (key, original) in &english.by_key {
        let Some(item) = own.by_key.get(key) else {
            found.complain(&original.file, key, "missing");
            continue;
        };
        match checksums.get(message_of(key)) {
            None => found.complain(&item.file, key, "new: record it with --accept"),
            sum if sum != original.checksum.as_ref() => found.complain(
                &item.file,
                key,
                "stale: the English has changed. Mend it, and then use --accept",
            ),
            _ => {}
        }
        for difference in own.differences(item, english, original) {
            found.complain(&item.file, key, difference);
        }
    }
    let is_used = |key: &str| own.by_key.values().any(|item| item.references.contains(key));
    let is_a_form = |key: &str| {
        key.split_once('.').is_some_and(|(name, form)| {
            english.by_key.contains_key(name) && !["detail", "help"].contains(&form)
        })
    };
    for (key, item) in &own.by_key {
        if !(english.by_key.contains_key(key) || is_a_form(key) || is_used(key)) {
            found.complain(&item.file, key, "the English has no such text");
        }
    }
    if own.by_key.get("language-letters").is_some_and(|it| PieceLetters::new(&it.words).is_none()) {
        found.complain(
            "messages/language.ftl",
            "language-letters",
            "give five, with spaces between them",
        );
    }
    own.faults.into_iter().chain(found.faults).collect()
}

/// A message has one checksum for all its attributes.
fn message_of(key: &str) -> &str {
    if key.contains('/') { key } else { key.split('.').next().unwrap_or(key) }
}

/// The text of `english.toml`, if all that is translated fits the English as it is now.
pub(crate) fn checksums_of(files: &TranslationFiles, english: &CheckedTexts) -> String {
    let own = CheckedTexts::translated(files);
    let translated = english.by_key.iter().filter(|(key, _)| own.by_key.contains_key(*key));
    let sums: BTreeMap<_, _> =
        translated.filter_map(|(key, it)| Some((message_of(key), it.checksum?))).collect();
    let mut text = "# Which English each text was made from. `chess-tutor check FOLDER --accept` writes this.\n".to_owned();
    for (key, sum) in sums {
        let _ = writeln!(text, "\"{key}\" = \"{sum}\"");
    }
    text
}
