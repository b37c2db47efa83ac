//! Every screen in each language, and in the pseudo-language, which shows what a new one would miss or overflow.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use egui::epaint::TextShape;
use egui::{Rect, Vec2};
use include_dir::{Dir, include_dir};

use super::driver::{Driver, PHONE, WIDE};
use super::every_screen::buttons_fit;
use super::homework;
use super::visit::visit;
use crate::app::language::SWITCH;
use crate::app::screen_routes::{SMALL_FILES, screens};
use crate::classroom::plan::TermPlan;
use crate::content;
use crate::explain::Language;
use crate::platform::Platform;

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
        // Each language is listed under its own name, whichever is in use.
        let written = written.chain(Language::all().map(|it| it.name));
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
        let cut_off = cut_off(app)
            .into_iter()
            .filter(|it| is_translated(it))
            .map(|it| format!("cut off: {it}"));
        english.map(|phrase| format!("English: {phrase}")).chain(cut_off).collect()
    }
}

fn cut_off(app: &Driver) -> Vec<String> {
    let is_cut_off = |(clip, shape): &(Rect, &TextShape)| {
        let rect = shape.visual_bounding_rect();
        let overflows = rect.left() < clip.left() - 1.0 || rect.right() > clip.right() + 1.0;
        shape.galley.elided || clip.intersects(rect) && overflows
    };
    app.drawn_texts()
        .into_iter()
        .filter(is_cut_off)
        .map(|it| it.1.galley.text().to_owned())
        .collect()
}

/// The tails of the words that are too long for their line, and are broken with no hyphen.
fn broken_words(app: &Driver) -> Vec<String> {
    let broken = |(_, shape): (Rect, &TextShape)| {
        let rows: Vec<_> =
            shape.galley.rows.iter().map(|row| (row.text(), row.ends_with_newline)).collect();
        let splits = |pair: &&[(String, bool)]| {
            !pair[0].1
                && pair[0].0.ends_with(char::is_alphabetic)
                && pair[1].0.starts_with(char::is_lowercase)
        };
        rows.windows(2).find(splits).map(|pair| format!("{}|{}", pair[0].0, pair[1].0))
    };
    app.drawn_texts().into_iter().filter_map(broken).collect()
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

#[test]
fn on_a_phone_every_screen_is_whole_in_each_language() {
    let (mut faults, files) = (BTreeSet::new(), SMALL_FILES.map(|(_, text)| text).concat());
    let own_words = [&files, homework::SET, SAMPLE_ASSIGNMENT].concat();
    for screen in screens() {
        let mut app = visit(screen, PHONE);
        let (english, broken_anyway) = (app.text(), broken_words(&app));
        let cut_anyway = cut_off(&app);
        for language in Language::all().skip(1) {
            app.speak(language);
            buttons_fit(&app, 0.0);
            let (text, place) = (app.text(), format!("{} {}", language.tag, screen.name));
            let is_left = |line: &&str| {
                line.contains(" the ")
                    && english.contains(line)
                    && !own_words.contains(line)
                    && !line.contains(['`', '|'])
            };
            faults.extend(text.lines().filter(is_left).map(|it| format!("{place}: English: {it}")));
            let cut = cut_off(&app)
                .into_iter()
                .filter(|it| !cut_anyway.contains(it) && !Path::new(it).is_absolute());
            faults.extend(cut.map(|it| format!("{place}: cut off: {it}")));
            let broken = broken_words(&app).into_iter().filter(|it| !broken_anyway.contains(it));
            faults.extend(broken.map(|it| format!("{place}: broken: {it}")));
        }
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn a_language_is_chosen_in_the_middle_of_a_step_and_is_kept() {
    let mut app = Driver::new(WIDE);
    app.follow("lesson=meet-rook");
    app.press("Skip");
    let board = |app: &Driver| *app.run().game().position();
    let before = board(&app);
    app.press("Language");
    app.sees("no native speaker");
    app.press("Deutsch");
    assert_eq!(board(&app), before);
    app.sees("Turm");
    app.does_not_see("rook");
    app.restart().sees("Lernen");
}

#[test]
fn it_starts_in_the_systems_language_unless_a_link_names_another() {
    let english = Driver::new(WIDE);
    let languages = ["ja-JP", "fr_CA.UTF-8", "de"].map(String::from).into();
    let platform = Platform { languages, ..english.platform.clone() };
    let mut app = Driver::on(WIDE, platform, english.clock.clone(), english.home.clone(), None);
    app.sees("Français");
    app.follow("lang=ru&lesson=meet-rook");
    app.sees("ладья");
    app.follow("lesson=meet-rook&lang=xx");
    app.sees("ладья");
}

#[test]
fn a_move_is_typed_and_shown_in_local_letters_and_is_kept_as_the_move() {
    let mut app = Driver::new(WIDE);
    app.follow("game=chess&against=person&moves=e2e4_e7e5&lang=fr");
    app.enter("Re2");
    app.enter("Cc6");
    app.sees("Re2");
    app.speak(Language::ENGLISH);
    for seen in ["e2, white king", "Ke2", "Nc6"] {
        app.sees(seen);
    }
}
