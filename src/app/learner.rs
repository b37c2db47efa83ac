//! Whoever is learning in this window, and the others who have a profile on this device.

use std::path::Path;
use std::sync::Arc;

use super::widgets::bar::NameTag;
use crate::explain::{Text, say};
use crate::platform::{Items, Platform, unguessable};
use crate::progress::{Avatar, LearnerId, ProfileName, Progress, Recorder, Secret, Time};
use crate::store::{
    AssignedActions, DeviceSettings, ExportedProfile, Imported, JoinedClass, NameTaken, Profile,
    ProfileListing, ProfileWarning, Settings, SettingsWarning, Store,
};

/// The key under which a browser's tab remembers its own profile.
const TAB_PROFILE: &str = "chess-tutor/profile";
/// The same for who has got into a class in it. Closing the tab signs them out.
const TAB_SEAT: &str = "chess-tutor/seat";

pub(super) struct ActiveLearner {
    store: Store,
    tab: Arc<dyn Items>,
    pub profile: Profile,
    /// Profiles that were left while they held work that could not be saved.
    parked: Vec<Profile>,
    saved: Vec<ProfileListing>,
    device: DeviceSettings,
    device_warning: Option<SettingsWarning>,
    /// What the profile reported when it was opened. The first write can mend a cut-off line, but
    /// the learner must still hear of it.
    opening_warnings: Vec<ProfileWarning>,
    dismissed: Vec<Text>,
    signed_in: Option<LearnerId>,
}

impl ActiveLearner {
    pub(super) fn new(platform: &Platform) -> Self {
        let (store, tab) = (Store::of(platform), Arc::clone(&platform.tab));
        let mut parked = store.migrate();
        let ((device, device_warning), saved) = (store.load_settings(), store.profiles());
        let listing = match tab.get(Path::new(TAB_PROFILE)) {
            // A tab whose profile was never saved stays unnamed, whoever has come since.
            Ok(Some(path)) => saved.iter().find(|it| it.path == Path::new(&path)),
            _ => saved
                .iter()
                .find(|it| Some(&it.name) == device.last_profile.as_ref())
                .or(saved.first()),
        };
        let name = listing.map_or_else(ProfileName::unnamed, |it| it.name.clone());
        let profile = take_or_open(&mut parked, &store, &name);
        let (opening_warnings, dismissed) = (profile.warnings(), Vec::new());
        let signed_in = tab.get(Path::new(TAB_SEAT)).ok().flatten().and_then(|id| id.parse().ok());
        let learner = Self {
            signed_in,
            store,
            tab,
            profile,
            parked,
            saved,
            device,
            device_warning,
            opening_warnings,
            dismissed,
        };
        learner.remember_in_tab();
        learner
    }

    pub(super) fn name(&self) -> &ProfileName {
        self.profile.name()
    }

    pub(super) fn avatar(&self) -> Avatar {
        self.profile.card().avatar(self.name())
    }

    pub(super) fn choose_avatar(&mut self, avatar: Avatar) {
        self.profile.change_card(|card| card.picture = Some(avatar));
    }

    pub(super) fn name_tag(&self) -> NameTag {
        NameTag { name: shown_name(self.name()), avatar: Some(self.avatar()) }
    }

    pub(super) fn progress(&self) -> &Progress {
        self.profile.progress()
    }

    pub(super) fn now(&self) -> Time {
        self.profile.now()
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.profile.card().settings
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        self.profile.change_card(|card| card.settings = settings);
    }

    #[cfg(teacher)]
    pub(super) fn device(&self) -> &DeviceSettings {
        &self.device
    }

    pub(super) fn change_device(&mut self, change: impl FnOnce(&mut DeviceSettings)) {
        change(&mut self.device);
        self.device_warning = self.store.save_settings(&self.device);
    }

    /// Whether nobody has used the tutor here, or has said that they would rather give no name.
    pub(super) fn is_first_run(&self) -> bool {
        self.device.last_profile.is_none()
            && self.name().is_unnamed()
            && self.profile.log().lines().is_empty()
    }

    /// Every profile, with this learner's first.
    pub(super) fn everyone(&self) -> Vec<ProfileListing> {
        let mut all: Vec<_> = self.open_profiles().map(Profile::listing).collect();
        let is_closed =
            |it: &&ProfileListing| self.open_profiles().all(|open| open.path() != it.path);
        all.extend(self.saved.iter().filter(is_closed).cloned());
        all
    }

    /// For [`Store::kept_work`].
    pub(super) fn assigned_actions(&self) -> Vec<AssignedActions> {
        self.open_profiles().map(Profile::assigned_actions).collect()
    }

    fn open_profiles(&self) -> impl Iterator<Item = &Profile> {
        [&self.profile].into_iter().chain(&self.parked)
    }

    /// Picks up what other windows have done.
    pub(super) fn refresh(&mut self) {
        self.profile.refresh();
        self.profile.refresh_card();
        self.saved = self.store.profiles();
    }

    pub(super) fn switch_to(&mut self, name: &ProfileName) {
        if !name.is_same(self.name()) {
            let profile = take_or_open(&mut self.parked, &self.store, name);
            self.adopt(profile);
        }
    }

    /// The name, if nobody here has it.
    pub(super) fn free_name(&mut self, typed: &str) -> Result<ProfileName, Text> {
        let name = ProfileName::new(typed).map_err(|error| error.text())?;
        self.refresh();
        if self.is_taken(&name) { Err(NameTaken(name).text()) } else { Ok(name) }
    }

    pub(super) fn is_taken(&self, name: &ProfileName) -> bool {
        self.everyone().iter().any(|it| it.name.is_same(name))
    }

    /// Starts a profile under a free name, and switches to it.
    pub(super) fn create(&mut self, name: &ProfileName, secret: Option<Secret>) {
        let mut profile = self.store.open_profile(name);
        profile.start_as(secret);
        self.adopt(profile);
    }

    /// The secret of whoever is about to [introduce](Self::introduce) themselves.
    pub(super) fn newcomers_secret(&self) -> Secret {
        if self.name().is_unnamed() { self.profile.secret() } else { Secret(unguessable()) }
    }

    /// Someone gives a name that is free. If the profile has none yet, it is theirs.
    pub(super) fn introduce(&mut self, name: ProfileName, secret: Secret) {
        self.refresh();
        if self.name().is_unnamed() {
            self.rename_to(name)
        } else {
            self.create(&name, Some(secret))
        }
    }

    /// The class that this learner has got into, in this tab.
    pub(super) fn seat(&self) -> Option<&JoinedClass> {
        self.profile.card().classes.iter().rfind(|class| Some(class.id()) == self.signed_in)
    }

    /// Lets in whoever has this place in a class. A profile is found for them, or made.
    pub(super) fn sign_in(&mut self, name: &ProfileName, class: JoinedClass) {
        self.refresh();
        let is_theirs =
            |it: &ProfileListing| it.card.classes.iter().any(|known| known.id() == class.id());
        match self.everyone().into_iter().find(is_theirs) {
            Some(own) => self.switch_to(&own.name),
            None if self.is_taken(name) => self.switch_to(name),
            // A secret that a class hands out is taken back with the pictures, so it is not the profile's.
            None if class.pupil.is_some() => self.introduce(name.clone(), self.newcomers_secret()),
            None => self.introduce(name.clone(), class.secret),
        }
        self.keep_seat(name, class);
    }

    /// Notes what a class says of this learner. They go by its name for them, if that is free here.
    pub(super) fn keep_seat(&mut self, name: &ProfileName, class: JoinedClass) {
        if name != self.name() && (name.is_same(self.name()) || !self.is_taken(name)) {
            self.rename_to(name.clone());
        }
        self.remember_seat(Some(class.id()));
        self.profile.change_card(|card| card.join(class));
    }

    pub(super) fn sign_out(&mut self) {
        self.remember_seat(None);
    }

    fn remember_seat(&mut self, pupil: Option<LearnerId>) {
        self.signed_in = pupil;
        // Where this fails, a reload asks who they are.
        let _ = self.tab.set(Path::new(TAB_SEAT), pupil.map(String::from).as_deref());
    }

    pub(super) fn stay_unnamed(&mut self) {
        self.remember_on_device();
    }

    pub(super) fn rename(&mut self, typed: &str) -> Result<(), Text> {
        // The learner's own name is free for them, in other letter case.
        let own = ProfileName::new(typed).ok().filter(|name| name.is_same(self.name()));
        let name = own.map_or_else(|| self.free_name(typed), Ok)?;
        self.rename_to(name);
        Ok(())
    }

    fn rename_to(&mut self, name: ProfileName) {
        self.profile.rename(name);
        self.remember_on_device();
    }

    /// Deletes the profile, and goes on with another.
    pub(super) fn delete(&mut self) -> Result<(), Text> {
        self.profile.delete().map_err(|cause| cause.text())?;
        self.move_on_if_deleted();
        Ok(())
    }

    /// Goes on with another profile, if this window or another has deleted the open one.
    pub(super) fn move_on_if_deleted(&mut self) {
        if !self.profile.is_deleted() {
            return;
        }
        self.saved = self.store.profiles();
        let next = self
            .saved
            .first()
            .map(|it| &it.name)
            .or(self.parked.first().map(Profile::name))
            .cloned();
        let name = next.clone().unwrap_or_else(ProfileName::unnamed);
        self.profile = take_or_open(&mut self.parked, &self.store, &name);
        self.after_switch();
        // With nobody left, it is a first run again.
        self.change_device(|device| device.last_profile = next);
    }

    /// The name of the profile that an export belongs in. It is an error if the name is that of
    /// someone here who may be another person.
    pub(super) fn import_target(
        &mut self,
        export: &ExportedProfile,
    ) -> Result<ProfileName, NameTaken> {
        self.refresh();
        if let Some(same) = self.everyone().into_iter().find(|it| export.has_secret_of(it)) {
            return Ok(same.name);
        }
        let name = export.name().clone();
        let is_the_same = match self.open_profiles().find(|it| it.name().is_same(&name)) {
            Some(open) => export.continues(open),
            None => export.continues(&self.store.open_profile(&name)),
        };
        if is_the_same { Ok(name) } else { Err(NameTaken(name)) }
    }

    /// Merges an export into the profile of this name, which may be new, and switches to it.
    pub(super) fn import(
        &mut self,
        export: ExportedProfile,
        name: ProfileName,
    ) -> Result<Imported, Text> {
        if self.is_taken(&name) {
            self.switch_to(&name);
        } else {
            self.adopt(export.new_profile(&self.store, name));
        }
        export.merge_into(&mut self.profile).map_err(|error| error.text())
    }

    fn adopt(&mut self, profile: Profile) {
        let left = std::mem::replace(&mut self.profile, profile);
        self.parked.extend(left.has_unsaved().then_some(left));
        self.after_switch();
    }

    /// To be done whenever another profile has been opened.
    fn after_switch(&mut self) {
        (self.opening_warnings, self.dismissed) = (self.profile.warnings(), Vec::new());
        self.remember_in_tab();
        self.remember_on_device();
        self.refresh();
    }

    fn remember_on_device(&mut self) {
        let name = self.name().clone();
        self.change_device(|device| device.last_profile = Some(name));
    }

    fn remember_in_tab(&self) {
        // Where this fails, a reload opens the profile that was used last on the device.
        let _ = self.tab.set(Path::new(TAB_PROFILE), self.profile.path().to_str());
    }

    /// The first trouble with saving or reading that the learner has not dismissed, in words.
    pub(super) fn warning(&self) -> Option<Text> {
        let is_damage = |it: &&ProfileWarning| matches!(it, ProfileWarning::DamagedLines(_));
        let warnings = self.profile.warnings();
        let of_log = warnings.iter().chain(self.opening_warnings.iter().filter(is_damage));
        // Storage that takes no progress takes no settings either, and one warning will do.
        let cannot_save = warnings.iter().any(|it| matches!(it, ProfileWarning::CannotWrite(_)));
        let of_settings = self.profile.card_warning().into_iter().chain(&self.device_warning);
        let of_settings = of_settings.filter(|_| !cannot_save).map(SettingsWarning::text);
        of_log.map(ProfileWarning::text).chain(of_settings).find(|it| !self.dismissed.contains(it))
    }

    pub(super) fn dismiss(&mut self, warning: Text) {
        self.dismissed.push(warning);
    }
}

fn take_or_open(parked: &mut Vec<Profile>, store: &Store, name: &ProfileName) -> Profile {
    let index = parked.iter().position(|profile| profile.name().is_same(name));
    index.map_or_else(|| store.open_profile(name), |index| parked.remove(index))
}

/// What to call a learner on the screen.
pub(super) fn shown_name(name: &ProfileName) -> Text {
    if name.is_unnamed() { say!("first-profile") } else { name.as_str().into() }
}
