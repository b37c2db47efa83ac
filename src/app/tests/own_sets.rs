//! A teacher's sets are kept as they change, and listed on the Teach tab.

use std::fs;
use std::sync::Arc;

use super::driver::{Driver, PHONE, WIDE};
use super::set_editor::{rows, with_three};
use crate::content::SetDraft;
use crate::platform::memory::{MemoryItems, Trouble};
use crate::search::Seed;
use crate::store::Store;

fn build(app: &mut Driver, title: &str) {
    app.press("Build a set");
    app.write("Title of the set", title);
    for label in ["Lessons and ready sets", "Mate in one", "Add 12"] {
        app.press(label);
    }
}

#[test]
fn every_set_outlives_a_crash_and_is_deleted_only_when_asked() {
    let mut app = with_three(WIDE);
    app.write("Title of the set", "Monday");
    app.sees("3 puzzles · saved");
    app.press("Leave this page");
    app.clock.shift(1);
    build(&mut app, "Tuesday");
    // The first window never gets to close.
    let mut second = Driver::at_home(PHONE, app.home.clone(), None);
    second.press("Teach");
    second.sees("Tuesday: Puzzle set · 12 puzzles\nDelete “Tuesday”\nMonday: Puzzle set · 3");
    drop(app);
    second.press("Monday");
    assert_eq!(rows(&second).len(), 3);
    for label in ["Leave this page", "Delete “Tuesday”", "No, keep it"] {
        second.press(label);
    }
    second.press("Delete “Monday”");
    second.press("Yes, delete");
    second.does_not_see("Monday");
    let mut third = second.restart();
    third.press("Teach");
    third.sees("Tuesday");
    third.does_not_see("Monday");
}

#[test]
fn a_draft_of_the_first_release_is_listed_and_can_be_changed() {
    let app = Driver::new(WIDE);
    let folder = app.home.path().join("unsaved-sets");
    fs::create_dir(&folder).unwrap();
    let sample = include_str!("../../../tests/samples/unsaved-sets/12820dbe.toml");
    fs::write(folder.join("12820dbe.toml"), sample).unwrap();
    let mut app = app.restart();
    app.press("Teach");
    app.press("Untitled set");
    assert_eq!(rows(&app), ["1. Give checkmate in one move"]);
    app.write("Title of the set", "Old");
    let mut app = app.restart();
    app.press("Teach");
    app.sees("Old: Puzzle set · One puzzle");
    app.does_not_see("Untitled");
}

#[test]
fn an_older_copy_that_is_opened_does_not_replace_the_set() {
    let mut app = with_three(WIDE);
    let copy = app.home.path().join("copy.toml");
    app.press("Save");
    app.fill("File", copy.to_str().unwrap());
    app.press("Remove");
    app.drop_all([copy]);
    app.press("Leave this page");
    app.sees("Puzzle set · 3 puzzles");
    app.sees("Puzzle set · 2 puzzles");
}

#[test]
fn a_set_that_cannot_be_saved_says_so_and_is_saved_once_it_can_be() {
    let items = Arc::<MemoryItems>::default();
    let mut app = Driver::in_browser(WIDE, &items, None);
    app.press("Teach");
    items.suffer(Some(Trouble::Full));
    build(&mut app, "Monday");
    app.sees("Not saved: ");
    app.press("Leave this page");
    app.sees("Monday: Puzzle set · 12 puzzles · not saved");
    items.suffer(None);
    build(&mut app, "Tuesday");
    app.press("Leave this page");
    app.does_not_see("not saved");
    let mut other_tab = Driver::in_browser(WIDE, &items, None);
    other_tab.press("Teach");
    other_tab.sees("Monday: Puzzle set · 12 puzzles");
}

#[test]
fn of_a_hundred_sets_the_latest_are_listed_and_a_damaged_one_is_named() {
    let app = Driver::new(WIDE);
    let store = Store::of(&app.platform);
    let keys = Vec::from_iter((0..101).map(|number| store.new_set_key(Seed(number))));
    for (number, key) in keys.iter().enumerate() {
        app.clock.shift(1);
        store
            .keep_set(key, &SetDraft::new("set".into(), format!("Week {number}"), vec![]))
            .unwrap();
    }
    fs::write(&keys[100].0, "format = ").unwrap();
    let mut app = app.restart();
    app.press("Teach");
    app.sees("A set could not be read");
    app.sees("Week 99: ");
    app.does_not_see("Week 0: ");
    app.press("Show all 100");
    app.sees("Week 0: ");
}
