use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::Home;
use crate::classroom::editor::SetKey;
use crate::content::SetDraft;
use crate::platform::Platform;
use crate::platform::memory::ManualClock;
use crate::search::Seed;
use crate::store::{Store, UnreadSet};

fn titled(title: &str) -> SetDraft {
    SetDraft::new("../same".into(), title, Vec::new())
}

fn keep(store: &Store, title: &str) -> SetKey {
    let key = store.new_set_key(Seed(1));
    store.keep_set(&key, &titled(title)).unwrap();
    key
}

fn titles(store: &Store) -> (Vec<String>, Vec<UnreadSet>) {
    store.own_sets(|_, set| set.title)
}

#[test]
fn the_sample_of_format_1_opens_whole() {
    let samples = Store::open(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples"));
    let (sets, unread) = samples.own_sets(|_, set| set.to_toml());
    assert_eq!(sets, [include_str!("../../../tests/samples/unsaved-sets/12820dbe.toml")]);
    assert_eq!(unread, []);
}

#[test]
fn sets_of_one_id_are_all_kept_in_a_browser_and_the_latest_comes_first() {
    let clock = Arc::<ManualClock>::default();
    let store = Store::of(&Platform::in_memory(&Arc::default(), &clock));
    let [one, two, _] = ["One", "Two", "Three"].map(|title| {
        clock.shift(1);
        keep(&store, title)
    });
    clock.shift(1);
    store.keep_set(&one, &titled("First")).unwrap();
    assert_eq!(titles(&store).0, ["First", "Three", "Two"]);
    assert_eq!(
        (store.find_set(&titled("Two")), store.find_set(&titled("One"))),
        (Some(two.clone()), None)
    );
    store.delete_set(&two).unwrap();
    assert_eq!(titles(&store).0, ["First", "Three"]);
}

#[test]
fn a_damaged_file_is_set_aside_and_reported_once() {
    let home = Home::new();
    fs::write(keep(&home.store, "One").0, "format = 1\nid = ").unwrap();
    keep(&home.store, "Two");
    let (listed, unread) = titles(&home.store);
    let [UnreadSet::Damaged(kept)] = &unread[..] else { panic!("{unread:?}") };
    assert_eq!(fs::read_to_string(kept).unwrap(), "format = 1\nid = ");
    assert_eq!(listed, ["Two"]);
    assert_eq!(titles(&home.store), (listed, Vec::new()));
}

#[test]
fn a_newer_file_is_neither_used_nor_destroyed() {
    let home = Home::new();
    let key = keep(&home.store, "One");
    fs::write(&key.0, "format = 2").unwrap();
    assert_eq!(titles(&home.store), (Vec::new(), vec![UnreadSet::NewerVersion(key.0.clone())]));
    home.store.keep_set(&key, &titled("One")).unwrap();
    let mut files = fs::read_dir(key.0.parent().unwrap()).unwrap();
    assert!(files.any(|file| fs::read(file.unwrap().path()).unwrap() == b"format = 2"));
}
