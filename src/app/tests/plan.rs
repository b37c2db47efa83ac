//! A teacher follows the plan for a term, and changes it.

use std::fs;
use std::sync::Arc;

use egui::Vec2;

use super::driver::{Driver, PHONE, WIDE, square};
use crate::classroom::plan::TermPlan;

const OWN_PLAN: &str = include_str!("../../../tests/samples/plan-1.toml");
const BUILT_IN_TITLE: &str = "A first term of chess";

fn at_the_plan(mut app: Driver) -> Driver {
    app.press("Teach");
    app.press("Plan for a term");
    app
}

fn in_week(size: Vec2, week: &str) -> Driver {
    let mut app = at_the_plan(Driver::new(size));
    app.press(week);
    app
}

fn open(app: &mut Driver, text: &str) {
    app.press("Open your own plan");
    app.drop_file("club.toml", text.as_bytes());
}

#[test]
fn a_week_has_its_notes_and_leads_to_the_projector_and_back() {
    for size in [PHONE, WIDE] {
        let mut app = in_week(size, "Week 5");
        for words in ["Week 5: Check", "Children give check", "call them hot", "Snatching"] {
            app.sees(words);
        }
        app.press("Project the positions");
        app.does_not_see("How to teach it");
        app.press("Leave this page");
        app.sees("How to teach it");
        app.press("Leave this page");
        app.sees(BUILT_IN_TITLE);
        app.press("Leave this page");
        app.sees("For teachers");
    }
}

#[test]
fn the_game_of_the_week_is_for_two_people() {
    let mut app = in_week(WIDE, "Week 3");
    app.press("Play the game");
    app.does_not_see("white king");
    app.drag(square("e2"), square("e4"));
    app.drag(square("a7"), square("a5"));
    app.sees("a5, black pawn");
}

#[test]
fn one_press_prints_a_week_and_another_replaces_it() {
    let mut app = in_week(PHONE, "Week 5");
    let path = app.home.path().join("printouts/Week-5-Check-plan.pdf");
    app.press("Print the week");
    app.sees("The week is ready to print.");
    let on_a4 = fs::read(&path).unwrap();
    assert!(on_a4.starts_with(b"%PDF"));
    app.press("Letter");
    app.does_not_see("The week is ready to print.");
    app.press("Print the week");
    assert_ne!(fs::read(&path).unwrap(), on_a4);
}

#[test]
fn a_copy_is_the_whole_file_with_its_comments() {
    let mut app = at_the_plan(Driver::new(WIDE));
    let path = app.home.path().join("copy.toml");
    app.press("Make a copy to change");
    app.fill("File", &path.display().to_string());
    app.sees("The plan is saved.");
    assert_eq!(fs::read_to_string(path).unwrap(), TermPlan::BUILT_IN_TEXT);
}

#[test]
fn an_own_plan_is_kept_until_the_teacher_goes_back_to_the_built_in_one() {
    let mut app = at_the_plan(Driver::new(PHONE));
    app.does_not_see("Use the built-in plan");
    open(&mut app, OWN_PLAN);
    app.sees("Chess club");
    let mut app = at_the_plan(app.restart());
    app.sees("Chess club");
    app.press("Use the built-in plan");
    app.sees(BUILT_IN_TITLE);
    assert!(app.home.path().join("club.toml").exists());
    at_the_plan(app.restart()).sees(BUILT_IN_TITLE);
}

#[test]
fn a_plan_in_a_browsers_storage_is_found_there() {
    let items = Arc::default();
    let app = Driver::in_browser(WIDE, &items, None);
    let plan = TermPlan::read("club.toml", OWN_PLAN).unwrap();
    crate::store::Store::of(&app.platform).keep_plan(&plan).unwrap();
    at_the_plan(Driver::in_browser(WIDE, &items, None)).sees("Chess club");
}

#[test]
fn a_faulty_plan_is_explained_and_changes_nothing() {
    let mut app = at_the_plan(Driver::new(WIDE));
    open(&mut app, &OWN_PLAN.replace("mate-in-1-1b", "mate-in-one"));
    app.sees("week 2: there is no lesson, set or exercise `mate-in-one`");
    app.press("Leave this page");
    app.sees(BUILT_IN_TITLE);
}

#[test]
fn a_kept_plan_that_cannot_be_read_is_left_alone_and_the_built_in_one_stands_in() {
    let app = Driver::new(WIDE);
    let (path, newer) = (app.home.path().join("term-plan.toml"), "format = 2");
    fs::write(&path, newer).unwrap();
    let app = at_the_plan(app);
    app.sees("Your own plan cannot be read.");
    app.sees(BUILT_IN_TITLE);
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}
