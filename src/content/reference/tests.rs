//! The search, against questions in beginners' own words.

use super::{ENTRIES, search};
use crate::explain::{Language, Locale, Topic};

fn first(query: &str) -> Option<&'static str> {
    search(query, Locale::English).first().map(|entry| entry.topic.name())
}

/// Each line has a question, a tab, and the names of the entries that answer it.
/// A question that no entry answers stands alone, and counts as a miss.
fn assert_nine_in_ten_come_first(name: &str, questions: &str) {
    let (mut right, total) = (0, questions.lines().count());
    for line in questions.lines() {
        let (question, answers) = line.split_once('\t').unwrap_or((line, ""));
        let answers: Vec<&str> = answers.split_whitespace().collect();
        assert!(answers.iter().all(|name| Topic::from_name(name).is_some()), "{line}");
        match first(question) {
            Some(found) if answers.contains(&found) => right += 1,
            found => println!("{question:?} finds {found:?}, not one of {answers:?}"),
        }
    }
    println!("{name}: the right entry is first for {right} of {total}");
    assert!(right * 10 >= total * 9);
}

#[test]
fn the_development_questions_find_their_entries() {
    let questions = include_str!("../../../tests/search/development.tsv");
    assert_nine_in_ten_come_first("development", questions);
}

#[test]
fn the_held_out_questions_find_their_entries() {
    assert_nine_in_ten_come_first("held-out", include_str!("../../../tests/search/held-out.tsv"));
}

#[test]
fn the_commonest_searches_find_the_entry_on_that_subject() {
    for (query, name) in [
        ("draws", "draws"),
        ("promoting", "promotion"),
        ("illegal moves", "illegal-move"),
        ("can pawns take backwards", "pawn-backward"),
        ("what happens when a pawn reaches the end", "promotion"),
        ("touch move", "touch-move"),
        ("castling", "castling"),
        ("FIDE 9.6.2", "seventy-five-moves"),
    ] {
        assert_eq!(first(query), Some(name), "{query}");
    }
}

#[test]
fn each_entry_is_found_by_its_title() {
    for entry in ENTRIES.iter() {
        assert_eq!(first(&entry.title().english()), Some(entry.topic.name()));
    }
}

#[test]
fn a_misspelt_or_unfinished_word_is_understood() {
    assert_eq!(first("stailmate "), Some("stalemate"));
    assert_eq!(first("how do I cas"), Some("castling"));
    assert_eq!(first("prom"), Some("promotion"));
}

#[test]
fn everything_is_listed_until_a_subject_is_named() {
    for query in ["", " ?", "how do I"] {
        assert_eq!(search(query, Locale::English).len(), Topic::all().count(), "{query}");
    }
}

#[test]
fn nonsense_finds_nothing() {
    for query in ["zzz", "asdfgh qwerty", "how is the weather", "象棋", &"é".repeat(10_000)] {
        assert_eq!(first(query), None, "{query}");
    }
}

#[test]
fn in_each_language_an_entry_is_found_by_its_title_and_by_a_childs_question() {
    let first = |query: &str, locale| search(query, locale).first().map(|it| it.topic.name());
    for locale in Language::all().filter_map(Language::locale) {
        let is_found = |it: &&super::ReferenceEntry| {
            first(&locale.render(&it.title()), locale) == Some(it.topic.name())
        };
        let found = ENTRIES.iter().filter(is_found).count();
        assert!(100 * found >= 90 * ENTRIES.len(), "{}: {found}", locale.tag());
    }
    let knight = first("how does the knight move", Locale::English);
    for (tag, query) in [
        ("es", "como se mueve el caballo"),
        ("fr", "comment se deplace le cavalier"),
        ("de", "wie zieht das Pferd"),
        ("ru", "как ходит конь"),
    ] {
        assert_eq!(first(query, Language::find(tag).unwrap().locale().unwrap()), knight, "{query}");
    }
}
