//! A teacher runs a live class from the window, on a real server on loopback.

use serde_json::json;

use super::class::{start_assigning, with_a_class};
use super::driver::{Driver, PHONE, WIDE};
use crate::bench_support::http::{exchange, post};
use crate::classroom::live::ApiRoute;
use crate::classroom::tests::{attempt, pupil};
use crate::link::Link;
use crate::progress::Secret;
use crate::server::tests::upload_request;

fn with_an_assignment(size: egui::Vec2) -> Driver {
    let mut app = with_a_class(size);
    start_assigning(&mut app);
    app.press("Make the assignment");
    app
}

fn line_after(app: &Driver, words: &str) -> String {
    app.text().lines().skip_while(|line| *line != words).nth(1).unwrap().to_owned()
}

#[test]
fn the_teacher_sees_who_is_here_stuck_and_waiting_and_the_wall_shows_only_the_list() {
    for size in [WIDE, PHONE] {
        let mut app = with_an_assignment(size);
        app.press("Start a live class");
        app.sees("Mates · Whole class");
        app.press("Start class");
        app.sees("Only this computer can join.");
        app.sees("Nobody is here yet today");
        let address =
            line_after(&app, "Scan the square, or open")["http://".len()..].parse().unwrap();
        let code = line_after(&app, "Class code");
        assert!(app.copy_with("Copy the link to the report").contains("/teacher?key="));

        let class = app.tutor().class_folder().class();
        let listed = &class.roster().entries()[0];
        let send = |app: &mut Driver, request: Vec<u8>| {
            assert_eq!(exchange(address, &request).unwrap().status, 200);
            app.settle();
        };
        let mut ada = pupil(&class.all_given()[0].assignment, listed.id.0, "Ada Lind");
        attempt(&mut ada, 1, "Rb2 Ra7 hint");
        send(&mut app, upload_request(code.parse().unwrap(), listed.key.0, ada.hand_in()));
        send(
            &mut app,
            post(ApiRoute::Join, &json!({"code": code, "secret": Secret(1), "name": "Rude word"})),
        );
        app.sees("One pupil is here today\nAda Lind");
        app.sees("One pupil needs the teacher");
        app.does_not_see("Rude word");
        app.does_not_see("stuck");

        app.press("See how they are doing");
        app.sees("Ada Lind has had 3 mistakes or hints at exercise 1 of “Mates”.");
        app.sees("2 pupils have not come today");
        app.press("Turn them away");
        app.does_not_see("Rude word");
        app.press("Mates");
        app.press("Puzzles");
        app.sees("Ada Lind, exercise 1: Unfinished");
        attempt(&mut ada, 1, "Ra8");
        send(&mut app, upload_request(code.parse().unwrap(), listed.key.0, ada.hand_in()));
        app.sees("Ada Lind, exercise 1: Solved in the end");
        app.press("Summary");
        app.sees("Nobody is stuck now");

        for label in ["Leave this page", "Your class is running", "Stop the class"] {
            app.press(label);
        }
        app.sees("The class has stopped.");
        let mut app = app.restart();
        for label in ["Teach", "4b", "Start a live class", "Start class"] {
            app.press(label);
        }
        assert_eq!(line_after(&app, "Class code"), code);
        app.sees("One pupil is here today");
    }
}

#[test]
fn a_class_that_cannot_start_says_why() {
    let mut app = with_an_assignment(WIDE);
    std::fs::write(app.tutor().class_folder().path().join(crate::store::KEYS_FILE), "damaged")
        .unwrap();
    app.press("Start a live class");
    app.press("Start class");
    app.sees("The class could not start.");
    app.sees(".chess-tutor-class.toml is damaged");
}

#[test]
fn an_assignment_is_copied_as_a_link_to_the_schools_site_which_is_remembered() {
    let mut app = with_an_assignment(WIDE);
    app.fill("Web address", "our school");
    app.sees("Give the address at which the tutor opens");
    app.write("Web address", "example.org/chess/");
    let link = app.copy_with("Copy");
    assert!(link.starts_with("https://example.org/chess/#assignment="), "{link}");
    assert!(matches!(link.parse(), Ok(Link::Assignment(_))));
    let site = app.restart().tutor().learner().device().site.clone();
    assert_eq!(site.as_deref(), Some("https://example.org/chess/"));
}
