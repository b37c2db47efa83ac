use std::fs;
use std::path::{Path, PathBuf};

use super::Home;
use crate::content::SetDraft;
use crate::store::{Store, Unrestored};

fn titled(id: &str, title: &str) -> SetDraft {
    SetDraft::new(id.into(), title, Vec::new())
}

fn files(home: &Home) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.outer.path().join("home/unsaved-sets")).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn the_sample_of_format_1_is_restored() {
    let samples = Store::open(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples"));
    let (set, trouble) = samples.restore_unsaved();
    assert_eq!((set.unwrap().lesson().unwrap().steps.len(), trouble), (1, None));
}

#[test]
fn the_sets_of_two_windows_are_both_kept() {
    let home = Home::new();
    for set in [titled("../a", "One"), titled("b", "Two")] {
        home.store.keep_unsaved(&set).unwrap();
    }
    let restore_and_forget = || {
        let set = home.store.restore_unsaved().0?;
        home.store.forget_unsaved(&set.id).unwrap();
        Some(set.title)
    };
    let mut titles: Vec<_> = std::iter::from_fn(restore_and_forget).collect();
    titles.sort();
    assert_eq!(titles, ["One", "Two"]);
}

#[test]
fn a_damaged_file_is_set_aside_and_reported_once() {
    let home = Home::new();
    home.store.keep_unsaved(&titled("a", "One")).unwrap();
    fs::write(&files(&home)[0], "format = 1\nid = ").unwrap();
    let (None, Some(Unrestored::Damaged(kept))) = home.store.restore_unsaved() else { panic!() };
    assert_eq!(fs::read_to_string(kept).unwrap(), "format = 1\nid = ");
    assert_eq!(home.store.restore_unsaved(), (None, None));
}

#[test]
fn a_newer_file_is_neither_used_nor_destroyed() {
    let home = Home::new();
    home.store.keep_unsaved(&titled("a", "One")).unwrap();
    let path = files(&home).remove(0);
    fs::write(&path, "format = 2").unwrap();
    assert_eq!(home.store.restore_unsaved(), (None, Some(Unrestored::NewerVersion(path))));
    home.store.keep_unsaved(&titled("a", "One")).unwrap();
    assert!(files(&home).iter().any(|file| fs::read(file).unwrap() == b"format = 2"));
}
