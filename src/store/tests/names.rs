//! Listing, creating and opening profiles.

use super::*;
use crate::store::NameTaken;

#[test]
fn looking_creates_nothing() {
    let home = Home::new();
    assert_eq!(home.store.profiles(), []);
    assert_eq!(home.store.load_settings().1, None);
    home.open().refresh();
    assert!(!home.path("home").exists());
}

#[test]
fn any_name_stays_text_and_never_becomes_a_path() {
    let home = Home::new();
    let long = "🐴".repeat(40);
    let names =
        ["\"q\"", "..", "../x", "/x", "C:\\x", "CON", "x", "ученик", "学生", &long].map(name);
    for name in &names {
        let profile = home.store.create_profile(name).unwrap();
        let path = profile.path().unwrap();
        assert_eq!(path.parent().unwrap(), home.path("home/profiles"));
        let stem = path.file_stem().unwrap().to_str().unwrap();
        assert!(stem.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-'));
    }
    assert_eq!(home.store.profiles(), names);
}

#[test]
fn names_that_differ_only_in_case_are_one_profile() {
    let home = Home::new();
    for (first, second) in [("Pupil", "pUPIL"), ("Ученик", "ученик"), ("Weiß", "WEISS")]
    {
        home.store.create_profile(&name(first)).unwrap();
        assert_eq!(home.store.create_profile(&name(second)).unwrap_err(), NameTaken(name(first)));
        assert_eq!(home.store.open_profile(&name(second)).name(), &name(first));
    }
}

#[test]
fn a_log_is_found_under_any_file_name() {
    let home = Home::new();
    let path = home.with_solved(&["a"]);
    fs::rename(&path, path.with_file_name("from the old laptop.jsonl")).unwrap();
    assert_eq!(done(&home.open()), "a");
}
