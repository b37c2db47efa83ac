//! The store, on real files and in a browser's storage.

mod browser;
mod class;
mod classroom;
mod damage;
mod migration;
mod names;
mod own_sets;
mod processes;
mod settings;
mod sharing;
mod transfer;
mod workbooks;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::TempDir;

use super::transfer::ProfileImportError;
use super::{ExportedProfile, Imported, Profile, Store};
use crate::platform::memory::{MemoryItems, Trouble};
use crate::platform::{Disk, Platform};
use crate::progress::testing::{solved, step};
use crate::progress::{ProfileName, Recorder};

const NEWER_LOG: &str = r#"{"chess-tutor":"progress","format":2,"name":"Pupil"}
{"id":"1-0","at":1,"place":"lesson","lesson":"rook","step":"new","event":"solved","answer":""}
"#;

/// A store in a folder that does not exist yet.
struct Home {
    outer: TempDir,
    store: Store,
}

impl Home {
    fn new() -> Self {
        let outer = tempfile::tempdir().unwrap();
        Self { store: Store::open(outer.path().join("home")), outer }
    }

    fn open(&self) -> Profile {
        self.store.open_profile(&name("Pupil"))
    }

    /// Saves these steps as solved, and gives the path of the log.
    fn with_solved(&self, steps: &[&str]) -> PathBuf {
        let mut profile = self.open();
        steps.iter().for_each(|step| solve(&mut profile, step));
        profile.path().into()
    }

    fn create(&self, name: &ProfileName) -> Profile {
        let mut profile = self.store.open_profile(name);
        profile.start_as(None);
        profile
    }

    /// Merges an export into the profile of its name.
    fn import(&self, path: &Path) -> Result<(Profile, Imported), ProfileImportError> {
        let export = ExportedProfile::read(&Disk, path)?;
        let mut profile = export.new_profile(&self.store, export.name().clone());
        export.merge_into(&mut profile).map(|imported| (profile, imported))
    }

    /// A path outside the store.
    fn path(&self, file: &str) -> PathBuf {
        self.outer.path().join(file)
    }
}

/// The store of a new tab.
fn in_browser(items: &Arc<MemoryItems>) -> Store {
    Store::of(&Platform::in_memory(items, &Arc::default()))
}

fn names(store: &Store) -> Vec<ProfileName> {
    store.profiles().into_iter().map(|listing| listing.name).collect()
}

fn import(profile: &mut Profile, path: &Path) -> Result<Imported, ProfileImportError> {
    ExportedProfile::read(&Disk, path)?.merge_into(profile)
}

fn name(text: &str) -> ProfileName {
    ProfileName::new(text).unwrap()
}

fn solve(profile: &mut Profile, name: &str) {
    profile.record(step(name), solved());
}

fn is_done(profile: &Profile, step: &str) -> bool {
    profile.progress().stars(&"rook".into(), &step.into()).is_some()
}

/// Which of the steps "a" to "z" are done.
fn done(profile: &Profile) -> String {
    ('a'..='z').filter(|step| is_done(profile, &step.to_string())).collect()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

fn sample(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(file)
}
