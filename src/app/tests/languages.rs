//! Every screen in the pseudo-language, which shows what a translation would miss or overflow.

use std::collections::{BTreeSet, HashSet};

use egui::Vec2;
use include_dir::{Dir, include_dir};

use super::driver::{Driver, PHONE, WIDE};
use super::homework;
use super::visit::visit;
use crate::app::language::SWITCH;
use crate::app::screen_routes::{SMALL_FILES, screens};
use crate::classroom::plan::TermPlan;
use crate::content;

static CATALOGUE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/messages/en");
static LESSONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");
const SAMPLE_ASSIGNMENT: &str = include_str!("../../../tests/samples/assignment-1.toml");
/// The names that a first profile, a class and a set in the editor start with. They are the user's to change.
const USERS_WORDS: [&str; 3] = ["Learner", "My class", "Mate in one · Level 1, set A"];

fn texts_in(folder: &Dir<'static>) -> impl Iterator<Item = &'static str> {
    folder.files().filter_map(|file| file.contents_utf8())
}

fn is_translated(text: &str) -> bool {
    text.contains(['á', 'é', 'í', 'ó', 'ú', 'ţ', 'ñ', 'ŕ', 'š'])
}

/// The runs of plain English words, without paths, codes and markup.
fn english_phrases(text: &str) -> Vec<String> {
    let text = text.replace("\\n", "\n").replace('\n', " | ").replace('*', "");
    let is_english =
        |word: &str| !is_translated(word) && !word.contains(['/', '\\']) && word.len() < 30;
    let words = text.split(' ').map(|word| if is_english(word) { word } else { "|" });
    let text = words.collect::<Vec<_>>().join(" ");
    let phrases = text.split(|c: char| !c.is_ascii_alphabetic() && c != ' ');
    phrases.map(|phrase| phrase.trim().to_lowercase()).collect()
}

struct Inspector {
    catalogue_words: HashSet<String>,
    /// What lessons and the files of the tests say. Those are their authors' words.
    authors_phrases: HashSet<String>,
}

impl Inspector {
    fn new() -> Self {
        let phrases = texts_in(&CATALOGUE).flat_map(english_phrases);
        let words = phrases.flat_map(|it| it.split(' ').map(str::to_owned).collect::<Vec<_>>());
        let files = SMALL_FILES.map(|(_, text)| text);
        // What `check` says to an author quotes the keys of the format, and is always in English.
        let faults = SMALL_FILES.iter().filter_map(|(name, text)| content::check(name, text).err());
        let faults: String = faults.map(|report| report.to_string()).collect();
        let written = texts_in(&LESSONS).chain(files).chain([homework::SET, SAMPLE_ASSIGNMENT]);
        let written = written.chain(USERS_WORDS).chain([TermPlan::BUILT_IN_TEXT]);
        Self {
            catalogue_words: words.filter(|word| word.len() > 2).collect(),
            authors_phrases: written
                .flat_map(english_phrases)
                .chain(english_phrases(&faults))
                .collect(),
        }
    }

    /// What is drawn or spoken in English, or is cut off.
    fn faults(&self, app: &Driver) -> BTreeSet<String> {
        let drawn = app.drawn_texts();
        let spoken = app.text();
        let texts = drawn.iter().map(|(_, shape)| shape.galley.text()).chain([spoken.as_str()]);
        let is_left = |phrase: &String| {
            !self.authors_phrases.contains(phrase)
                && phrase.split(' ').any(|word| self.catalogue_words.contains(word))
        };
        let english = texts.flat_map(english_phrases).filter(is_left);
        let cut_off = drawn.iter().filter(|(clip, shape)| {
            let rect = shape.visual_bounding_rect();
            let is_in_view = clip.intersects(rect);
            let overflows = rect.left() < clip.left() - 1.0 || rect.right() > clip.right() + 1.0;
            is_translated(shape.galley.text()) && (shape.galley.elided || is_in_view && overflows)
        });
        let cut_off = cut_off.map(|(_, shape)| format!("cut off: {}", shape.galley.text()));
        english.map(|phrase| format!("English: {phrase}")).chain(cut_off).collect()
    }
}

fn switch_language(app: &mut Driver) {
    app.harness.key_press_modifiers(SWITCH.modifiers, SWITCH.logical_key);
    app.settle();
}

fn every_screen_is_translated_whole(window: Vec2) {
    let (inspector, mut faults) = (Inspector::new(), Vec::new());
    for screen in screens() {
        let mut app = visit(screen, window);
        switch_language(&mut app);
        assert!(is_translated(&app.text()), "{} did not change", screen.name);
        faults.extend(inspector.faults(&app).iter().map(|it| format!("{}: {it}", screen.name)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn in_a_wide_window_no_english_is_left_and_nothing_is_cut_off() {
    every_screen_is_translated_whole(WIDE);
}

#[test]
fn on_a_phone_no_english_is_left_and_nothing_is_cut_off() {
    every_screen_is_translated_whole(PHONE);
}

#[test]
fn a_card_that_is_already_shown_changes_language_and_changes_back() {
    let mut app = Driver::in_step(WIDE, "kind = 'read'\nboard = '4r1k1/8/8/8/8/8/4N3/4K3 w'");
    app.enter("Nc3");
    let english = app.text();
    assert!(Inspector::new().faults(&app).contains("English: your knight is pinned"));
    switch_language(&mut app);
    app.does_not_see("pinned");
    switch_language(&mut app);
    assert_eq!(app.text(), english);
}
