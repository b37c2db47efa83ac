//! A teacher runs a class through a term, in the window.

use std::fs;

use super::driver::{Driver, PHONE, WIDE};
use super::homework::SET;
use crate::classroom::tests::{attempt, pupil};

fn press_all(app: &mut Driver, labels: &[&str]) {
    labels.iter().for_each(|label| app.press(label));
}

/// On the first page of the class 4b.
pub fn with_a_class(size: egui::Vec2) -> Driver {
    let mut app = Driver::new(size);
    press_all(&mut app, &["Teach", "New class"]);
    app.write("Name of the class", "4b");
    app.drop_file("4b.csv", "Vorname;Nachname\nAda;Lind\nBen;Ek\nZoë;Okafor\n".as_bytes());
    app.press("Make the class");
    app.sees("3 pupils were added.");
    app
}

/// From the class's first page, to the form with two puzzles in it.
pub fn start_assigning(app: &mut Driver) {
    press_all(app, &["Give an assignment", "Add a lesson or set", "A file"]);
    app.drop_file("mates.toml", SET.as_bytes());
}

/// Pastes what a pupil of this name did at the latest assignment.
fn hand_in(app: &mut Driver, id: u128, name: &str, answers: &[&str]) {
    let class = app.tutor().class_folder().class();
    let mut learner = pupil(&class.all_given().last().unwrap().assignment, id, name);
    (1..).zip(answers).for_each(|(item, words)| _ = attempt(&mut learner, item, words));
    app.paste(&learner.hand_in().to_code());
}

#[test]
fn a_class_its_homework_and_the_answers_about_names_are_there_after_a_restart() {
    for size in [WIDE, PHONE] {
        let mut app = with_a_class(size);
        start_assigning(&mut app);
        app.press("Make the assignment");
        app.sees("4b: Whole class.");
        hand_in(&mut app, 1, "ada lind", &["Rb2 Ra8", "stalemate"]);
        hand_in(&mut app, 2, "Zoe", &["Ra8"]);
        app.sees("1 of 4 pupils finished");

        let mut app = app.restart();
        app.press("Teach");
        app.sees("4b: 3 pupils · one assignment");
        app.press("4b");
        app.sees("Who handed in work as “Zoe”?");
        press_all(&mut app, &["Another pupil…", "This is Zoë Okafor"]);
        app.sees("Mates: Open · Whole class · 1 of 3 finished");
        app.press("Term");
        app.sees("Ben Ek, Mates: Not begun");
        app.sees("Zoë Okafor, Mates: Begun, 1 of 2 solved, 1 at the first try");
        assert!(app.draws("2/2") && !app.draws("first time."));
        app.press("Right first time");
        assert!(app.draws("1/2 first time") && !app.draws("2/2"));
        app.press("Ada Lind, Mates: Finished, 2 of 2 solved, 1 at the first try");
        app.sees(
            "Finished 1 of one assignment. Solved 2 of 2 exercises, 1 of them at the first try.",
        );
    }
}

#[test]
fn the_teacher_is_asked_before_a_change_that_voids_work_and_not_before_any_other() {
    let mut app = with_a_class(WIDE);
    start_assigning(&mut app);
    app.press("Make the assignment");
    hand_in(&mut app, 1, "Ada Lind", &["Ra7 Ra8"]);
    press_all(&mut app, &["Assignment", "Change it"]);
    app.write("Title", "Monday");
    press_all(&mut app, &["Add a lesson or set", "Lessons"]);
    app.write("Search the lessons", "zzz");
    app.sees("No lesson has those words");
    app.write("Search the lessons", "placement");
    let test = crate::content::placement::test().unwrap().title.english();
    press_all(&mut app, &[&test, &format!("Move {test} up")]);
    app.write("Or a date: 2027-01-31", "8/1/2027");
    app.press("Save the changes");
    app.sees("is not a date");
    app.press("No date");
    app.does_not_see("is not a date");
    app.press("Save the changes");
    let solved = |app: &Driver| app.tutor().class_folder().term().pupils[0].solved().count;
    let class = app.tutor().class_folder().class();
    assert_eq!(
        (
            class.all_given().len(),
            &class.all_given()[0].assignment.spec().parts[0].title,
            solved(&app)
        ),
        (1, &test, 1)
    );

    press_all(&mut app, &["Change it", "Allow another try", "Save the changes"]);
    app.sees("One pupil has work on one exercise that would no longer count");
    app.press("Cancel");
    assert_eq!(solved(&app), 1);
    press_all(&mut app, &["Save the changes", "Yes, do it"]);
    assert_eq!(solved(&app), 0);

    press_all(
        &mut app,
        &["Give it again", "One pupil", "Ben Ek", "Make the assignment", "Archived"],
    );
    app.sees("4b: Ben Ek.");
    assert_eq!(app.tutor().class_folder().class().all_given().len(), 2);
}

#[test]
fn pupils_are_renamed_grouped_merged_parted_removed_and_erased() {
    let mut app = with_a_class(PHONE);
    press_all(&mut app, &["Pupils", "Add pupils"]);
    app.write("One name to a line", "Addie\nben ek");
    app.press("Add these names");
    app.sees("One pupil was added. On the list already: ben ek.");
    press_all(&mut app, &["Ada Lind", "Name and pictures"]);
    app.fill("Name", "Ben Ek");
    app.sees("Ben Ek is on the list already.");
    app.fill("Name", "Ada Berg");
    app.fill("A new group", "Owls");
    let pictures = |app: &Driver| {
        app.text().lines().find(|line| line.starts_with("Pictures: ")).unwrap().to_owned()
    };
    let before = pictures(&app);
    press_all(&mut app, &["Give new pictures", "Yes, do it", "Merge another pupil", "Addie"]);
    assert_ne!(pictures(&app), before);
    assert_eq!(app.tutor().class_folder().term().pupils.len(), 3);
    press_all(&mut app, &["Undo the merge with Addie", "Leave this page"]);
    app.sees("Ada Berg: Owls");
    press_all(
        &mut app,
        &["Addie", "Name and pictures", "Remove from the class", "Erase their data", "Yes, do it"],
    );
    app.sees("Zoë Okafor");
    app.does_not_see("Addie");
}

#[test]
fn a_class_is_printed_and_its_backup_opens_on_another_computer() {
    let mut app = with_a_class(WIDE);
    start_assigning(&mut app);
    press_all(&mut app, &["Make the assignment", "Leave this page"]);
    app.sees("This class has never been backed up.");
    app.press("Print, save");
    let home = app.home.clone();
    let save = |app: &mut Driver, file: &str| {
        app.fill("File", &home.path().join(file).display().to_string());
        app.sees("The file is saved.");
        fs::read(home.path().join(file)).unwrap()
    };
    for (label, file, start) in [
        ("Cards", "cards.pdf", "%PDF"),
        ("Certificates", "certificates.pdf", "%PDF"),
        ("Mark book", "marks.xlsx", "PK"),
        ("Mark book as CSV", "marks.csv", "\u{feff}Pupil,Group"),
        ("Backup", "4b.json", "{"),
    ] {
        app.press(label);
        assert!(save(&mut app, file).starts_with(start.as_bytes()), "{file}");
    }
    app.sees("The last backup was today.");
    press_all(&mut app, &["Pupils", "Ben Ek", "For a parent"]);
    assert!(save(&mut app, "ben.pdf").starts_with(b"%PDF"));

    let mut other = Driver::new(PHONE);
    other.drop_all([home.path().join("4b.json")]);
    other.sees("Mates: Open · Whole class · 0 of 3 finished");
    press_all(&mut other, &["Print, save", "Delete the class", "Yes, do it", "Teach"]);
    other.does_not_see("4b");
}

#[test]
fn a_week_is_given_with_one_press_and_not_again_under_another_title() {
    let mut app = with_a_class(WIDE);
    let open_the_week = |app: &mut Driver| press_all(app, &["Plan for a term", "Week 1"]);
    open_the_week(&mut app);
    press_all(&mut app, &["Assign this week's homework", "Leave this page", "Leave this page"]);
    app.does_not_see("(harder)");
    press_all(&mut app, &["Week 1", "Assignment", "Change it"]);
    app.write("Title", "Rooks");
    app.press("Save the changes");
    let mut app = app.restart();
    press_all(&mut app, &["Teach", "4b"]);
    open_the_week(&mut app);
    app.sees("This week's homework is given.");
}

#[test]
fn names_and_a_page_that_were_half_typed_are_there_after_back() {
    let mut app = Driver::new(WIDE);
    press_all(&mut app, &["Teach", "New class"]);
    app.write("Name of the class", "Class 4b");
    press_all(&mut app, &["Leave this page", "New class", "Make the class"]);
    app.sees("Class 4b");

    press_all(&mut app, &["Leave this page", "Build a set", "Write a page"]);
    app.write("What the pupil reads. Put **two stars** round words in bold.", "Rooks go straight");
    press_all(&mut app, &["Leave this page", "Write a page", "Add to the set"]);
    // With no words, a page cannot be added.
    app.sees("1 added");
}
