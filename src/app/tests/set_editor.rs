//! A teacher builds, saves and prints a set.

use std::fs;

use egui::{Key, Modifiers, PointerButton, Role, Vec2, vec2};
use egui_kittest::kittest::Queryable;

use super::driver::{Driver, PHONE, WIDE, square};
use crate::content::check;

const ONE_ROOK: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1";
const LADDER: &str = "6k1/8/8/8/8/8/1R6/R5K1 w - - 0 1";
const STALEMATE: &str = "k7/8/1Q6/8/8/8/8/5K2 b - - 0 1";

pub fn in_editor(size: Vec2) -> Driver {
    let mut app = Driver::new(size);
    app.press("Teach");
    app.press("Build a set");
    app
}

fn paste_fen(app: &mut Driver, fen: &str) {
    app.press("Paste a FEN");
    app.paste(fen);
    app.press("Next");
}

/// Mate in one, mate in two, and a stalemate to name.
pub fn with_three(size: Vec2) -> Driver {
    let mut app = in_editor(size);
    paste_fen(&mut app, &[ONE_ROOK, LADDER, STALEMATE].join("\n"));
    app.press("Add 3");
    app
}

/// The rows that are drawn.
pub fn rows(app: &Driver) -> Vec<String> {
    let is_row = |line: &&str| line.split_once(". ").is_some_and(|it| it.0.parse::<u32>().is_ok());
    app.text().lines().filter(is_row).map(str::to_owned).collect()
}

#[test]
fn a_pasted_position_gets_a_likely_goal_and_the_engine_remarks_on_others() {
    let mut app = in_editor(WIDE);
    paste_fen(&mut app, ONE_ROOK);
    app.sees("Answer: Ra8#");
    app.press("My own moves");
    app.drag(square("a1"), square("a2"));
    app.sees("The author's answer: Ra2");
    app.does_not_see("Checked by the engine");
    app.press("Mate in 2");
    app.sees("There is also a mate in one: Ra8#.");
    app.press("Castle");
    app.sees("White cannot force this goal");
    app.press("Add to the set");
    app.sees("Choose the goal");
    app.press("Mate in 1");
    app.press("Add to the set");
    assert_eq!(rows(&app), ["1. Give checkmate in one move"]);
}

#[test]
fn a_position_is_set_up_on_the_board_and_a_forbidden_move_becomes_the_question() {
    let mut app = in_editor(WIDE);
    for label in ["Set up a position", "Start", "Done", "Is it allowed?"] {
        app.press(label);
    }
    app.drag(square("f1"), square("c4"));
    app.sees("Answer: No");
    app.press("Add to the set");
    assert_eq!(rows(&app), ["1. May the bishop on f1 go to c4?"]);
}

#[test]
fn a_position_that_cannot_be_played_opens_on_the_board_to_be_mended() {
    let mut app = in_editor(WIDE);
    paste_fen(&mut app, "4k3/8/8/8/8/8/8/4R1K1 w");
    app.press("Black to move");
    app.press("Done");
    app.sees("Get out of check");
}

#[test]
fn puzzles_are_reordered_and_removed_and_all_of_it_is_undone() {
    let mut app = with_three(WIDE);
    let first = rows(&app);
    app.press("Down");
    assert_eq!(rows(&app)[1], "2. Give checkmate in one move");
    let gesture_state = app.reach("3. ").right_center() - vec2(20.0, 0.0);
    let top = app.reach("1. ").right_top() + vec2(-20.0, 15.0);
    app.drag_between(gesture_state, top, PointerButton::Primary);
    assert_eq!(rows(&app)[0], "1. What is happening here?");
    app.press("Remove");
    assert_eq!(rows(&app), ["1. Give checkmate in 2 moves", "2. Give checkmate in one move"]);
    app.press("Undo");
    app.press("Undo");
    app.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    app.settle();
    assert_eq!(rows(&app), first);
}

#[test]
fn the_preview_shows_the_teachers_words_and_records_nothing() {
    let mut app = with_three(PHONE);
    app.press("1. ");
    app.write("What the pupil reads first", "Look at the back rank.");
    app.write("One hint on each line", "Use the rook.");
    app.press("Try it");
    app.sees("Look at the back rank.");
    app.press("Hint");
    app.sees("Use the rook.");
    app.drag(square("a1"), square("a8"));
    assert!(app.run().is_solved());
    assert!(!app.home.path().join("profiles").exists());
}

#[test]
fn a_copy_is_saved_without_replacing_a_file_unasked_and_opens_again() {
    let mut app = with_three(WIDE);
    let file = app.home.path().join("monday.toml");
    fs::write(&file, "mine").unwrap();
    app.write("Title of the set", "Monday");
    app.press("Save");
    app.fill("File", app.home.path().join("no-folder/monday").to_str().unwrap());
    app.sees("the folder is missing");
    app.fill("File", file.with_extension("").to_str().unwrap());
    app.sees("already exists");
    assert_eq!(fs::read(&file).unwrap(), b"mine");
    app.press("Replace that file");
    app.sees("Copy saved as monday.toml");
    assert_eq!(check("", &fs::read_to_string(&file).unwrap()).unwrap().steps.len(), 3);

    let mut app = app.restart();
    app.press("Teach");
    app.press("Open a set");
    app.drop_file("faulty.toml", b"format = 1\nid = 'x'\ntitel = 'x'");
    app.sees("did you mean `title`?");
    app.fill("File", file.to_str().unwrap());
    app.sees("3 puzzles · saved");
    app.press("Leave this page");
    assert_eq!(app.text().matches("Monday: Puzzle set").count(), 1);
}

#[test]
fn a_worksheet_is_printed() {
    let mut app = with_three(PHONE);
    let file = app.home.path().join("sheet.pdf");
    for label in ["Print", "12, small", "Letter"] {
        app.press(label);
    }
    app.fill("File", file.to_str().unwrap());
    app.sees("3 exercises on one page");
    assert!(String::from_utf8_lossy(&fs::read(file).unwrap()).contains("[0 0 612 792]"));
}

#[test]
fn an_import_is_filtered_and_its_bad_rows_are_named() {
    let mut app = Driver::new(WIDE);
    let table = format!("FEN;Rating\n{ONE_ROOK};500\n8/8 w;550\n{LADDER};900\n{STALEMATE};600\n");
    app.drop_file("club.csv", table.as_bytes());
    app.write("Such as 600-1200", "2000-");
    app.press("Read it");
    app.sees("No puzzle was imported.");
    app.write("Such as 600-1200", "400-700");
    app.press("Read it");
    app.sees("ine 3");
    app.press("Add 2");
    assert_eq!(rows(&app), ["1. Give checkmate in one move", "2. What is happening here?"]);
}

#[test]
fn an_import_shows_its_positions_and_is_narrowed_by_pressing_a_theme() {
    let mut app = Driver::new(WIDE);
    let table = format!("FEN;Theme\n{ONE_ROOK};rooks\n{STALEMATE};draws\n{LADDER};rooks\n");
    app.drop_file("club.csv", table.as_bytes());
    let boards = |app: &Driver| app.harness.query_all_by_role(Role::Image).count();
    app.write("Such as 24", "2");
    app.press("Read it");
    assert_eq!(boards(&app), 2);
    app.press("rooks (1)");
    assert_eq!(boards(&app), 1);
    app.does_not_see("draws");
    app.press("Look for more");
    app.sees("rooks (2)");
    app.press("mate-in-2 (1)");
    app.press("Add 1");
    assert_eq!(rows(&app), ["1. Give checkmate in 2 moves"]);
}

#[test]
fn a_workbook_that_is_dropped_is_imported() {
    let mut app = Driver::new(WIDE);
    let rows: &[&[&str]] = &[&["FEN", "Rating"], &[ONE_ROOK, "500"], &["8/8 w", "550"]];
    app.drop_file("club.xlsx", &crate::testing::workbook::xlsx(&[("Week 1", rows)]));
    app.press("Read it");
    app.sees("Row 3");
    app.press("Add 1");
}

#[test]
fn only_the_rows_in_view_of_a_long_set_are_drawn() {
    let puzzle = |n| {
        format!("[[puzzle]]\nid = 'p{n}'\nkind = 'move'\nboard = '{ONE_ROOK}'\ngoal = 'mate'\n")
    };
    let puzzles: String = (0..10_000).map(puzzle).collect();
    let mut app = in_editor(WIDE);
    app.drop_file(
        "long.toml",
        format!("format = 1\nid = 'long'\ntitle = 'Long'\n{puzzles}").as_bytes(),
    );
    app.press("Add puzzles");
    paste_fen(&mut app, STALEMATE);
    app.press("Add to the set");
    app.harness.run_steps(10);
    let drawn = rows(&app);
    assert!(drawn.len() < 10 && drawn.last().unwrap().starts_with("10001. "), "{drawn:?}");
}

#[test]
fn twelve_stalemate_spotting_puzzles_at_level_two_are_made_to_order() {
    let mut app = in_editor(WIDE);
    for label in ["Make new puzzles", "Spot the stalemate", "2", "Add 12"] {
        app.press(label);
    }
    app.sees("Checked by the engine");
    app.press("Leave this page");
    app.sees("Spot the stalemate · Level 2: Puzzle set · 12 puzzles");
}

#[test]
fn exercises_are_picked_from_lessons_and_sets_and_none_comes_twice() {
    let mut app = in_editor(PHONE);
    for label in ["Lessons and ready sets", "Lessons", "Pins", "Tick none", "2. ", "Add 1"] {
        app.press(label);
    }
    assert_eq!(rows(&app).len(), 1);
    for news in ["12 added", "Nothing added; 12 there already"] {
        for label in ["Add puzzles", "Lessons and ready sets", "Mate in one", "Add 12"] {
            app.press(label);
        }
        app.sees(news);
    }
}
