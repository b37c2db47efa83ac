//! Ranks pages by how well they fit a question.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::spelling::Spelling;
use super::vocabulary::{Vocabulary, words};

/// What a term counts for, by the best place in which a page has it.
const IN_TITLE: f32 = 1.3;
const IN_KEYWORDS: f32 = 0.9;
const IN_TEXT: f32 = 0.35;
/// What two terms count for when they follow each other in both the question and a page.
const IN_ORDER: f32 = 0.55;
/// What the heading that fits best counts for.
const BEST_HEADING: f32 = 1.6;
/// What a page loses for a term that is in all its headings, but not in the question.
const NOT_ASKED: f32 = 1.9;
/// What a page loses for a piece that is in the question, but nowhere in the page.
const OTHER_PIECE: f32 = 1.2;
/// What a page loses for a special move that is in the question, but in none of its headings.
const OTHER_MOVE: f32 = 3.5;
/// What a word such as "how" counts for, beside one that names a subject.
const WEAK: f32 = 0.5;
/// A page is left out if it matches less than this share of the best match.
const WORTH_SHOWING: f32 = 0.25;
/// This keeps a keystroke quick, whatever is pasted into the box.
const MAX_WORDS: usize = 40;

pub(super) struct EntryWords {
    pub title: String,
    /// Other short ways to name the subject.
    pub keywords: Vec<String>,
    pub text: String,
}

struct IndexedEntry {
    /// The terms of the title and of each keyword.
    headings: Vec<Vec<String>>,
    weights: HashMap<String, f32>,
    /// The share of the headings that has each term.
    shares: BTreeMap<String, f32>,
    /// Each two terms that follow each other, anywhere in the page.
    pairs: HashSet<String>,
}

pub(super) struct Index {
    vocabulary: Vocabulary,
    spelling: Spelling,
    pages: Vec<IndexedEntry>,
    /// The fewer pages are about a term or a pair, the more it tells.
    rarities: HashMap<String, f32>,
}

impl Index {
    pub(super) fn new(vocabulary: Vocabulary, pages: impl Iterator<Item = EntryWords>) -> Self {
        let mut spelling = Spelling::default();
        vocabulary.listed_words().for_each(|word| spelling.learn(word));
        let mut read = |text: &str| {
            let words = words(text);
            words.iter().for_each(|word| spelling.learn(word));
            vocabulary.terms(&words)
        };
        let pages: Vec<_> = pages.map(|page| IndexedEntry::new(&page, &mut read)).collect();
        let mut rarities = HashMap::<String, f32>::new();
        for (term, weight) in pages.iter().flat_map(|page| &page.weights) {
            *rarities.entry(term.clone()).or_default() += weight.min(1.0);
        }
        for pair in pages.iter().flat_map(|page| &page.pairs) {
            *rarities.entry(pair.clone()).or_default() += 1.0;
        }
        rarities
            .values_mut()
            .for_each(|uses| *uses = (1.0 + pages.len() as f32 / (*uses + 1.0)).ln());
        Self { vocabulary, spelling, pages, rarities }
    }

    /// The places of the pages that fit, the best first. Until a subject is named, that is all.
    pub(super) fn search(&self, query: &str) -> Vec<usize> {
        let asked = self.read(query);
        let mut found: Vec<usize> = (0..self.pages.len()).collect();
        if asked.iter().all(|term| self.vocabulary.is_weak(term)) {
            return found;
        }
        let mut scores: Vec<f32> = self.pages.iter().map(|page| self.score(page, &asked)).collect();
        let least = scores.iter().copied().fold(0.0, f32::max) * WORTH_SHOWING;
        found.retain(|&place| scores[place] > least);
        for &place in &found {
            scores[place] -= self.mismatch(&self.pages[place], &asked);
        }
        found.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
        found
    }

    /// The terms of the query, with each unknown word replaced by the one that was likely meant.
    fn read(&self, query: &str) -> Vec<String> {
        let mut words = words(query);
        let last = words.len().checked_sub(1).filter(|_| query.ends_with(char::is_alphanumeric));
        words.truncate(MAX_WORDS);
        for (at, word) in words.iter_mut().enumerate().filter(|(_, word)| !self.knows(word)) {
            let completed = self.spelling.completion(word).filter(|_| Some(at) == last);
            if let Some(meant) = completed.or_else(|| self.spelling.nearest(word)) {
                *word = meant.to_owned();
            }
        }
        self.vocabulary.terms(&words)
    }

    /// Whether the word is in use, in this form or another.
    fn knows(&self, word: &str) -> bool {
        let terms = self.vocabulary.terms(&[word.to_owned()]);
        self.spelling.knows(word) || terms.iter().all(|term| self.rarities.contains_key(term))
    }

    fn score(&self, page: &IndexedEntry, asked: &[String]) -> f32 {
        if !asked.iter().any(|it| page.weights.contains_key(it) && !self.vocabulary.is_weak(it)) {
            return 0.0;
        }
        let of_terms: f32 = distinct(asked)
            .filter_map(|term| Some(page.weights.get(term)? * self.rarity(term)))
            .sum();
        let of_pairs: f32 =
            pairs(asked).filter(|it| page.pairs.contains(it)).map(|it| self.rarity(&it)).sum();
        let of_heading = page.headings.iter().map(|it| self.fit(it, asked)).fold(0.0, f32::max);
        of_terms + IN_ORDER * of_pairs + BEST_HEADING * of_heading
    }

    /// How far the page and the question are about different things, whatever words they share.
    fn mismatch(&self, page: &IndexedEntry, asked: &[String]) -> f32 {
        let not_asked: f32 = (page.shares.iter())
            .filter(|(term, _)| !asked.contains(term))
            .map(|(term, share)| share * share * self.rarity(term))
            .sum();
        let pieces = distinct(asked)
            .filter(|&it| self.vocabulary.is_piece(it) && !page.weights.contains_key(it));
        let moves = distinct(asked)
            .filter(|&it| self.vocabulary.is_special_move(it) && !page.shares.contains_key(it));
        NOT_ASKED * not_asked
            + OTHER_PIECE * pieces.count() as f32
            + OTHER_MOVE * moves.count() as f32
    }

    /// How well one heading says what is asked. What it says besides counts against it, so that
    /// "castling" finds how to castle before castling out of check.
    fn fit(&self, heading: &[String], asked: &[String]) -> f32 {
        let shared = self.total_rarity(in_both(heading, asked));
        if shared == 0.0 {
            return 0.0;
        }
        let share = shared / self.total_rarity(heading.iter());
        share * share * shared
    }

    fn total_rarity<'a>(&self, terms: impl Iterator<Item = &'a String>) -> f32 {
        terms.map(|term| self.rarity(term)).sum()
    }

    fn rarity(&self, term: &str) -> f32 {
        let rarity = self.rarities.get(term).copied().unwrap_or_default();
        if self.vocabulary.is_weak(term) { rarity * WEAK } else { rarity }
    }
}

impl IndexedEntry {
    fn new(page: &EntryWords, read: &mut impl FnMut(&str) -> Vec<String>) -> Self {
        let (title, text) = (read(&page.title), read(&page.text));
        let mut headings: Vec<_> = page.keywords.iter().map(|keyword| read(keyword)).collect();
        // The weightiest place comes last, and so is the one that is kept.
        let places = [(&text, IN_TEXT), (&headings.concat(), IN_KEYWORDS), (&title, IN_TITLE)];
        let weights = (places.into_iter())
            .flat_map(|(terms, weight)| terms.iter().map(move |term| (term.clone(), weight)))
            .collect();
        headings.push(title);
        let mut shares = BTreeMap::<String, f32>::new();
        for term in headings.iter().flat_map(|heading| distinct(heading)) {
            *shares.entry(term.clone()).or_default() += 1.0 / headings.len() as f32;
        }
        let pairs = headings.iter().chain([&text]).flat_map(|terms| pairs(terms)).collect();
        Self { headings, weights, shares, pairs }
    }
}

fn pairs(terms: &[String]) -> impl Iterator<Item = String> {
    terms.windows(2).map(|pair| pair.join(" "))
}

/// A term that comes twice, as in "king captures king", must be asked twice to count twice.
fn in_both<'a>(heading: &'a [String], asked: &[String]) -> impl Iterator<Item = &'a String> {
    let mut unused: Vec<&String> = asked.iter().collect();
    heading.iter().filter(move |term| {
        unused.iter().position(|it| it == term).map(|at| unused.swap_remove(at)).is_some()
    })
}

fn distinct(terms: &[String]) -> impl Iterator<Item = &String> {
    terms.iter().enumerate().filter(|&(at, term)| !terms[..at].contains(term)).map(|(_, term)| term)
}
