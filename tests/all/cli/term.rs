//! `class`, and `report --term`.

use std::fs;

use serde_json::{Value, json};
use snapbox::{assert_data_eq, str};

use super::Outcome;
use super::classroom::{inputs, run_in};

fn json_of(outcome: Outcome) -> Value {
    assert_eq!(outcome.code, 0, "{}", outcome.err);
    serde_json::from_str(&outcome.out).unwrap()
}

#[test]
fn a_folder_with_no_list_has_a_term_and_reading_it_writes_nothing() {
    let folder = inputs();
    fs::create_dir(folder.path().join("old")).unwrap();
    assert_eq!(run_in(&folder, "assign assignment-1.toml --again -o old/again.toml").code, 0);
    let term = json_of(run_in(&folder, "report . --term --json"));
    assert_eq!(term["assignments"].as_array().unwrap().len(), 2);
    assert_eq!(term["assignments"][0]["assignment"], "65585d9ac8092ac2");
    let (pupils, result) = (term["pupils"].as_array().unwrap(), &term["pupils"][0]["results"][0]);
    assert_eq!((pupils.len(), &pupils[0]["name"]), (1, &json!("Zoë Okafor")));
    assert_eq!(
        [&result["solved"], &result["first_try"]],
        [&json!({"count": 3, "of": 4}), &json!({"count": 1, "of": 4})]
    );
    assert!(!folder.path().join(".chess-tutor").exists());
}

#[test]
fn a_folder_is_given_a_list_and_then_reports_on_all_of_it() {
    let folder = inputs();
    let list =
        json_of(run_in(&folder, "class . --name 4b --add class-list.csv --cards cards.pdf --json"));
    assert_eq!((&list["name"], list["pupils"].as_array().unwrap().len()), (&json!("4b"), 4));
    assert!(fs::read(folder.path().join("cards.pdf")).unwrap().starts_with(b"%PDF"));
    let Outcome { code, out, err } =
        run_in(&folder, "report . --term --csv marks.csv --xlsx marks.xlsx");
    assert_eq!((code, err.as_str()), (0, ""));
    assert_data_eq!(
        out,
        str![[r#"
4 pupils, 1 assignment

  1. Pins and mates (1 of 4 finished)

Exercises solved (… not finished, – not begun)
      1   Pupil
      –   Ben Lindqvist
      –   Mina Haddad
    3/4   Zoë Okafor
      –   小明 王

"#]]
    );
    assert!(
        fs::read_to_string(folder.path().join("marks.csv"))
            .unwrap()
            .contains("\r\nZoë Okafor,,1,3,1,4,3,1,4\r\n")
    );
    assert!(fs::read(folder.path().join("marks.xlsx")).unwrap().starts_with(b"PK"));
    assert_eq!(json_of(run_in(&folder, "report . --json"))["missing"].as_array().unwrap().len(), 3);
    assert!(run_in(&folder, "class . --reset Nobody").err.contains("“Nobody” is not on the list"));
}

#[test]
fn an_edit_by_hand_that_voids_work_waits_to_be_accepted() {
    let folder = inputs();
    assert_eq!(run_in(&folder, "class . --name 4b").code, 0);
    let path = folder.path().join("assignment-1.toml");
    let text = fs::read_to_string(&path).unwrap().replace("Pins and mates", "Pins");
    let report = || {
        let report = json_of(run_in(&folder, "report . --json"));
        (report["title"].clone(), report["solved"]["count"].clone())
    };
    fs::write(&path, &text).unwrap();
    assert_eq!(report(), (json!("Pins"), json!(3)));
    assert_eq!(run_in(&folder, "class .").err, "");
    fs::write(&path, text.replace("within = 2", "within = 3")).unwrap();
    assert!(run_in(&folder, "class .").err.contains("would no longer count"));
    assert_eq!(report(), (json!("Pins"), json!(3)));
    assert_eq!(run_in(&folder, "class . --accept-edits").code, 0);
    assert_eq!(report(), (json!("Pins"), json!(2)));
}

#[test]
fn an_assignment_that_replaces_another_takes_over_its_hand_ins() {
    let folder = inputs();
    assert_eq!(
        run_in(&folder, "assign pins assignment-1.toml --replaces assignment-1.toml -o new.toml")
            .code,
        0
    );
    let report = json_of(run_in(&folder, "report hand-in-1.json --assignment new.toml --json"));
    assert_eq!((&report["solved"]["count"], &report["notices"]), (&json!(3), &json!([])));
}
