//! Turns text into terms, so that "the horsey killed" and "a knight captures" read the same.

use std::collections::{HashMap, HashSet};

use rust_stemmers::{Algorithm, Stemmer};
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::explain::{Locale, say};

const ENGLISH_LISTS: &str = include_str!("../../../assets/search/en.toml");
/// The longest phrase that is looked up, in words.
const LONGEST_PHRASE: usize = 4;

/// A file of `assets/search`, which explains its keys.
#[derive(Default, Deserialize)]
#[serde(default)]
struct WordLists {
    filler: String,
    weak: String,
    pieces: String,
    special_moves: String,
    same: HashMap<String, Vec<String>>,
}

pub(super) struct Vocabulary {
    stemmer: Stemmer,
    filler: HashSet<String>,
    weak: HashSet<String>,
    pieces: HashSet<String>,
    special_moves: HashSet<String>,
    /// The word that each synonym stands for.
    meanings: HashMap<String, String>,
}

impl Vocabulary {
    /// A translation with no lists, or no stemmer, is searched word for word.
    pub(super) fn of(locale: Locale) -> Self {
        let source = locale.translation().map_or(ENGLISH_LISTS, |it| &it.search_words);
        let lists: WordLists = toml::from_str(source).unwrap_or_default();
        let meanings = lists.same.into_iter().flat_map(|(meaning, synonyms)| {
            synonyms.into_iter().map(move |synonym| {
                (
                    spaced(&synonym).split_whitespace().collect::<Vec<_>>().join(" "),
                    spaced(&meaning),
                )
            })
        });
        let mut name = locale.render(&say!("language-stemmer").sentence());
        name.retain(char::is_alphabetic);
        let stemmer =
            Stemmer::create(toml::Value::from(name).try_into().unwrap_or(Algorithm::English));
        let stems = |list| words(list).iter().map(|word| stemmer.stem(word).into()).collect();
        Self {
            filler: words(&lists.filler).into_iter().collect(),
            weak: stems(&lists.weak),
            pieces: stems(&lists.pieces),
            special_moves: stems(&lists.special_moves),
            meanings: meanings.collect(),
            stemmer,
        }
    }

    /// Every word of the lists, none of which is a slip of spelling.
    pub(super) fn listed_words(&self) -> impl Iterator<Item = &str> {
        self.filler.iter().chain(self.meanings.keys()).flat_map(|phrase| phrase.split(' '))
    }

    pub(super) fn is_weak(&self, term: &str) -> bool {
        self.weak.contains(term)
    }

    pub(super) fn is_piece(&self, term: &str) -> bool {
        self.pieces.contains(term)
    }

    pub(super) fn is_special_move(&self, term: &str) -> bool {
        self.special_moves.contains(term)
    }

    /// The stems of `words`, with synonyms replaced and filler left out.
    pub(super) fn terms(&self, mut words: &[String]) -> Vec<String> {
        let mut terms = Vec::new();
        while !words.is_empty() {
            let (word, length) = self.first_meaning(words);
            if !word.is_empty() && !self.filler.contains(word) {
                terms.push(self.stemmer.stem(word).into_owned());
            }
            words = &words[length..];
        }
        terms
    }

    /// What the start of `words` stands for, and how many words that takes up.
    fn first_meaning<'a>(&'a self, words: &'a [String]) -> (&'a str, usize) {
        let as_written = (1..=LONGEST_PHRASE.min(words.len())).rev().find_map(|length| {
            Some((self.meanings.get(&words[..length].join(" "))?.as_str(), length))
        });
        as_written.unwrap_or_else(|| {
            let by_stem = self.meanings.get(self.stemmer.stem(&words[0]).as_ref());
            (by_stem.unwrap_or(&words[0]), 1)
        })
    }
}

/// "3.9.2" is one word, and so is each sign of notation.
pub(super) fn words(text: &str) -> Vec<String> {
    let spaced = spaced(text);
    let words = spaced.split(' ').map(|word| word.trim_matches('.'));
    words.filter(|word| !word.is_empty()).map(|word| typical(word).to_owned()).collect()
}

/// In lower case, without accents or apostrophes. One before a vowel ends a word, as in "l'échec".
fn spaced(text: &str) -> String {
    // The mark of `й` makes another letter.
    let bare = text.nfd().filter(|&c| !is_combining_mark(c) || c == '\u{306}').nfc();
    let (mut spaced, mut letters) = (String::new(), bare.flat_map(char::to_lowercase).peekable());
    while let Some(c) = letters.next() {
        match c {
            '\'' | '’' if !letters.peek().is_some_and(|next| "aeiouhy".contains(*next)) => {}
            '+' | '#' | '=' => spaced.extend([' ', c, ' ']),
            _ => spaced.push(if c.is_alphanumeric() || c == '.' { c } else { ' ' }),
        }
    }
    spaced
}

/// One square stands for every square, and one written move for every move.
fn typical(word: &str) -> &str {
    match word.as_bytes() {
        [b'a'..=b'h', b'1'..=b'8'] => "e4",
        [_, b'a'..=b'h', b'1'..=b'8'] | [_, _, b'a'..=b'h', b'1'..=b'8'] => "nf3",
        _ => word,
    }
}
