//! Taking hand-in files and seats, which were once kept apart, into their learners' profiles.
//!
//! Each step is a union, and an original is removed only when its profile is safely written. So
//! this can be stopped anywhere, and simply be done again.

use std::path::PathBuf;

use serde::Deserialize;

use super::assignments::ASSIGNMENT_FILE;
use super::{JoinedClass, Profile, Store};
use crate::classroom::live::ClassCredentials;
use crate::classroom::{Document, HandIn};
use crate::progress::ProfileName;

const SEAT_FORMAT: u32 = 1;

#[derive(Deserialize)]
struct SeatFile {
    format: u32,
    #[serde(flatten)]
    credentials: ClassCredentials,
}

impl Store {
    /// Gives the profiles that could not be saved, which must be kept open for their work to show.
    /// Files that cannot be read are left alone.
    pub(crate) fn migrate(&self) -> Vec<Profile> {
        let (seats, hand_ins) = (self.seat_files(), self.hand_in_files());
        let mut names: Vec<&ProfileName> =
            seats.iter().map(|it| &it.1.name).chain(hand_ins.iter().map(|it| &it.1.name)).collect();
        names.sort_by_cached_key(|name| name.folded());
        names.dedup_by_key(|name| name.folded());
        let mut unsaved = Vec::new();
        for &name in &names {
            let mut profile = self.profile_for(name, names.len() == 1);
            let own_seats: Vec<_> = seats.iter().filter(|it| it.1.name.is_same(name)).collect();
            let own_work: Vec<_> = hand_ins.iter().filter(|it| it.1.name.is_same(name)).collect();
            profile.change_card(|card| {
                for (_, ClassCredentials { code, secret, .. }) in &own_seats {
                    let for_class = own_work.iter().filter(|it| it.1.pupil == secret.learner());
                    let assignments = for_class.map(|it| it.1.assignment).collect();
                    card.join(JoinedClass {
                        assignments,
                        ..JoinedClass::new(code.clone(), *secret)
                    });
                }
            });
            profile.adopt(own_work.iter().flat_map(|it| it.1.to_log_lines()).collect());
            if !profile.flush() {
                unsaved.push(profile);
                continue;
            }
            for path in own_seats.iter().map(|it| &it.0).chain(own_work.iter().map(|it| &it.0)) {
                // What cannot be removed is taken in again at the next start, which adds nothing.
                let _ = self.storage.remove(path);
            }
        }
        unsaved
    }

    /// Where one pupil has used a computer with one unnamed profile, that profile is theirs.
    fn profile_for(&self, name: &ProfileName, is_only_pupil: bool) -> Profile {
        let profiles = self.profiles();
        match &profiles[..] {
            [only] if is_only_pupil && only.name.is_unnamed() => {
                let mut profile = self.open_profile(&only.name);
                profile.rename(name.clone());
                profile
            }
            _ => self.open_profile(name),
        }
    }

    fn seat_files(&self) -> Vec<(PathBuf, ClassCredentials)> {
        let read = |path: PathBuf| {
            let seat: SeatFile = toml::from_str(&self.storage.read_text(&path).ok()?).ok()?;
            (seat.format == SEAT_FORMAT).then_some((path, seat.credentials))
        };
        self.storage
            .entries(&self.folder.join("seats"))
            .into_iter()
            .flatten()
            .filter_map(read)
            .collect()
    }

    fn hand_in_files(&self) -> Vec<(PathBuf, HandIn)> {
        let read = |path: PathBuf| match self.document_at(&path) {
            Ok(Document::HandIn(hand_in)) => Some((path, hand_in)),
            _ => None,
        };
        self.assignment_files()
            .into_iter()
            .filter(|it| !it.ends_with(ASSIGNMENT_FILE))
            .filter_map(read)
            .collect()
    }
}
