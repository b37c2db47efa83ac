//! Names as people type them: comparing them, and making file names of them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Of each name, only this many bytes go into a file name.
const LONGEST_PART: usize = 60;
/// Up to one letter in four may differ in a name that is misspelled.
const ALIKE: f64 = 0.75;

/// A name without its letter case, spacing, punctuation and Unicode normal form.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Folded {
    /// The letters without their accents, by which names sort.
    bare: String,
    /// The letters in the order typed.
    pub letters: String,
    /// Sorted, since a list may have the family name first.
    words: Vec<String>,
}

impl Folded {
    pub(crate) fn new(name: &str) -> Self {
        // Going through capitals also unites "ß" with "ss".
        let plain: String = name.nfkd().flat_map(char::to_uppercase).collect();
        let plain: String = plain.chars().flat_map(char::to_lowercase).nfkc().collect();
        let mut words: Vec<String> = words(&plain).map(String::from).collect();
        if words.is_empty() {
            words.push(plain);
        }
        let letters = words.concat();
        words.sort_unstable();
        // Spanish sorts `ñ` after every `n`, and Russian `й` after every `и`.
        let bare = letters.replace('ñ', "n~").replace('й', "иѣ");
        let bare = bare.nfd().filter(|&c| !is_combining_mark(c)).map(unstroked).collect();
        Self { bare, letters, words }
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        self.letters == other.letters || self.words == other.words
    }

    /// Whether one may be the other, shortened or misspelled.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.is_same(other)
            || self.is_short_for(other)
            || other.is_short_for(self)
            || strsim::normalized_damerau_levenshtein(&self.bare, &other.bare) >= ALIKE
    }

    /// Whether this is `full` with words left out or cut to their initials: "Ada L.".
    pub(super) fn is_short_for(&self, full: &Self) -> bool {
        let is_initial = |word: &str| word.len() == 1 && !word.starts_with(char::is_numeric);
        let mut unused: Vec<&String> = full.words.iter().collect();
        let (initials, whole): (Vec<_>, Vec<_>) = self.words.iter().partition(|it| is_initial(it));
        !whole.is_empty()
            && whole.into_iter().chain(initials).all(|word| {
                let fits = |it: &&String| *it == word || (is_initial(word) && it.starts_with(word));
                unused.iter().position(fits).map(|index| unused.remove(index)).is_some()
            })
    }
}

/// Unicode does not take these apart into a letter and an accent.
fn unstroked(letter: char) -> char {
    match letter {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        other => other,
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c)).filter(|it| !it.is_empty())
}

/// Only letters and digits get in, and the ending keeps it from being a name that Windows reserves.
pub(super) fn file_name(parts: &[&str], ending: &str) -> String {
    let cut = parts.iter().map(|part| &part[..part.floor_char_boundary(LONGEST_PART)]);
    cut.flat_map(words).chain([ending]).collect::<Vec<_>>().join("-")
}
