//! An open profile: one learner's log and card, kept in step with their files.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::folder::card_path;
use super::{ProfileCard, ProfileListing, ProfileWarning, SettingsWarning, Store};
use crate::classroom::HandIn;
use crate::platform::{FileError, LogFile, NewLines, unguessable};
use crate::progress::{
    Action, Event, Header, Log, LogLine, Place, ProfileName, Recorder, Secret, Stamp, Time, Writer,
};

/// It works whatever the disk does, and says in [`warnings`](Self::warnings) what went wrong.
pub(crate) struct Profile {
    store: Store,
    path: PathBuf,
    pub(super) header: Header,
    log: Log,
    file: Box<dyn LogFile>,
    /// The actions that have not been seen in the file.
    unsaved: BTreeSet<Stamp>,
    read_failure: Option<FileError>,
    write_failure: Option<FileError>,
    card: ProfileCard,
    card_warning: Option<SettingsWarning>,
    is_deleted: bool,
}

impl Profile {
    /// Opens the log at `path`. If there is none, it starts with `header` when first written.
    pub(super) fn at(store: Store, path: PathBuf, header: Header) -> Self {
        let (mut card, mut card_warning) = store.load::<ProfileCard>(&card_path(&path));
        let is_new = !store.storage.is_file(&card_path(&path));
        if is_new {
            card.settings = store.load_settings().0.usual;
        }
        card.secret.get_or_insert_with(|| header.secret().unwrap_or_else(|| Secret(unguessable())));
        if is_new && store.storage.is_file(&path) {
            card_warning = store.save(&card_path(&path), &card);
        }
        let (file, log) = (store.storage.log(path.clone()), Log::new(Writer(unguessable() as u64)));
        let (unsaved, read_failure, write_failure) = Default::default();
        let mut profile = Self {
            store,
            path,
            header,
            log,
            file,
            unsaved,
            read_failure,
            write_failure,
            card,
            card_warning,
            is_deleted: false,
        };
        if profile.store.storage.is_file(&profile.path) {
            profile.forget_deletion(profile.secret());
        }
        profile.set_aside_work_of_others();
        profile.refresh();
        if let Some(header) = profile.file.state().header {
            profile.header = header.clone();
        }
        profile
    }

    pub(crate) fn name(&self) -> &ProfileName {
        self.card.name.as_ref().unwrap_or(&self.header.name)
    }

    pub(crate) fn secret(&self) -> Secret {
        self.card.secret.expect("it is drawn when the profile is opened")
    }

    pub(crate) fn card(&self) -> &ProfileCard {
        &self.card
    }

    /// Where the log is, or will be.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn listing(&self) -> ProfileListing {
        ProfileListing {
            name: self.name().clone(),
            path: self.path.clone(),
            card: self.card.clone(),
        }
    }

    /// Picks up what another window has changed, unless a change of this one's is not yet saved.
    pub(crate) fn refresh_card(&mut self) {
        if self.notice_deletion() {
            return;
        }
        let (card, warning) = self.store.load::<ProfileCard>(&card_path(&self.path));
        if card.secret.is_some() && warning.is_none() && self.card_warning.is_none() {
            self.card = card;
            self.set_aside_work_of_others();
        }
    }

    fn set_aside_work_of_others(&mut self) {
        let writers = self.card.classes.iter().flat_map(|class| &class.not_theirs);
        self.log.set_aside(writers.copied().collect());
    }

    /// Saves the change, and with it a profile that was not saved before.
    pub(crate) fn change_card(&mut self, change: impl FnOnce(&mut ProfileCard)) {
        self.refresh_card();
        change(&mut self.card);
        self.set_aside_work_of_others();
        if self.is_deleted {
            return;
        }
        self.card_warning = self.store.save(&card_path(&self.path), &self.card);
        if self.file.state().header.is_none() {
            self.save();
        }
    }

    /// Makes a profile that has done nothing yet the learner with this secret, and saves it.
    pub(crate) fn start_as(&mut self, secret: Option<Secret>) {
        let secret = secret.filter(|_| self.log.lines().is_empty());
        if let Some(secret) = secret {
            self.forget_deletion(secret);
        }
        self.change_card(|card| card.secret = secret.or(card.secret));
    }

    /// The name must be free.
    pub(crate) fn rename(&mut self, name: ProfileName) {
        self.change_card(|card| card.name = Some(name));
    }

    /// Removes its files. The assignments stay, since others may be working on them.
    pub(crate) fn delete(&mut self) -> Result<(), FileError> {
        self.refresh_card();
        // Without room for the marker, deleting is still the way to make some.
        let _ = self.store.write(&self.deletion_marker(self.secret()), "");
        for path in [&card_path(&self.path), &self.path] {
            match self.store.storage.remove(path) {
                Err(error)
                    if error.kind() != ErrorKind::NotFound && self.store.storage.is_file(path) =>
                {
                    return Err(error.into());
                }
                _ => {}
            }
        }
        self.is_deleted = true;
        Ok(())
    }

    /// Whether it is known to have been deleted, here or in another window. It then saves nothing.
    pub(crate) fn is_deleted(&self) -> bool {
        self.is_deleted
    }

    fn notice_deletion(&mut self) -> bool {
        self.is_deleted |= self.store.storage.is_file(&self.deletion_marker(self.secret()));
        self.is_deleted
    }

    /// For a learner who is back, from an export or a backup. Most have no marker to remove.
    fn forget_deletion(&mut self, secret: Secret) {
        let _ = self.store.storage.remove(&self.deletion_marker(secret));
        self.is_deleted = false;
    }

    /// Tells a profile that was deleted on purpose from one that was lost, and is to be written again.
    fn deletion_marker(&self, secret: Secret) -> PathBuf {
        self.store.folder.join("deleted-profiles").join(secret.learner().to_string())
    }

    pub(crate) fn warnings(&self) -> Vec<ProfileWarning> {
        let state = self.file.state();
        let damage =
            (state.damaged_lines > 0).then_some(ProfileWarning::DamagedLines(state.damaged_lines));
        [
            self.write_failure.clone().or(state.failure).map(ProfileWarning::CannotWrite),
            self.read_failure.clone().map(ProfileWarning::CannotRead),
            state.is_newer.then_some(ProfileWarning::NewerVersion).or(damage),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub(crate) fn card_warning(&self) -> Option<&SettingsWarning> {
        self.card_warning.as_ref()
    }

    /// Whether closing it would lose something.
    pub(crate) fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
            || self.write_failure.is_some()
            || matches!(
                self.card_warning,
                Some(SettingsWarning::CannotWrite(_) | SettingsWarning::NewerVersion)
            )
    }

    /// Waits until all of it would survive a power cut. False, if it would not.
    pub(super) fn flush(&mut self) -> bool {
        !self.has_unsaved() && self.file.flush().is_ok()
    }

    pub(super) fn is_newer(&self) -> bool {
        self.file.state().is_newer
    }

    /// Takes in the work that a class has from the learner's other devices.
    pub(crate) fn take_over(&mut self, hand_in: &HandIn) {
        let mut lines = hand_in.to_log_lines();
        lines.retain(|line| self.log.get(line.stamp).is_none());
        if !lines.is_empty() {
            self.adopt(lines);
        }
    }

    /// Adds actions from elsewhere, and counts those that were new.
    pub(super) fn adopt(&mut self, lines: Vec<LogLine>) -> usize {
        let added = self.log.merge(lines);
        self.unsaved.extend(&added);
        self.save();
        added.len()
    }

    /// Writes whatever the file lacks, which includes what earlier writes failed to save.
    fn save(&mut self) {
        if !self.is_newer() && !self.notice_deletion() {
            self.write_failure = self.try_save().err();
        }
    }

    fn try_save(&mut self) -> Result<(), FileError> {
        let news = self.file.lock()?;
        self.merge(news);
        let unsaved = self.unsaved.iter().filter_map(|&stamp| self.log.get(stamp));
        let lines: String = unsaved.flat_map(|line| [&*line.text, "\n"]).collect();
        let news = self.file.append(&self.header, &lines)?;
        self.merge(news);
        Ok(())
    }

    fn merge(&mut self, news: NewLines) {
        if news.replaced {
            self.unsaved = self.log.lines().iter().map(|line| line.stamp).collect();
        }
        for line in &news.lines {
            self.unsaved.remove(&line.stamp);
        }
        self.log.merge(news.lines);
    }
}

impl Recorder for Profile {
    fn log(&self) -> &Log {
        &self.log
    }

    fn now(&self) -> Time {
        self.store.clock.now()
    }

    fn refresh(&mut self) {
        if self.notice_deletion() {
            return;
        }
        let news = self.file.read();
        self.read_failure = news.map(|news| self.merge(news)).err().map(FileError::from);
    }

    /// Unless a warning says otherwise, the action is in the file when this returns.
    fn record(&mut self, place: Place, event: Event) -> Action {
        // Catching up first puts the new action after those of other windows.
        self.refresh();
        if self.log.lines().is_empty() {
            // From now on every window must agree on the secret.
            self.change_card(|_| {});
        }
        let action = self.log.record(self.now(), place, event);
        self.unsaved.insert(action.stamp);
        self.save();
        action
    }
}

impl Drop for Profile {
    /// A last try, in case the disk has recovered.
    fn drop(&mut self) {
        if self.write_failure.is_some() {
            self.save();
        }
    }
}
