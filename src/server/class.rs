//! A class under way: who may come in, what each is given, and where their work goes. Any method may block.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use super::attendance::{Attendance, Register};
use super::limits::Limits;
use super::reply::RequestError;
use super::throttle::Throttle;
use crate::classroom::HandIn;
use crate::classroom::class::{
    AssignmentState, Class, Given, ListedPupil, Member, PicturePassword,
};
use crate::classroom::live::{
    JoinResponse, ListedName, NamesResponse, PollRequest, SignInResponse,
};
use crate::classroom::report::Notice;
use crate::explain::{Text, say};
use crate::platform::{Clock, SystemClock, locked, unguessable};
use crate::progress::{LearnerId, Secret, WorkId};
use crate::store::{ClassFolder, SaveError};

pub(crate) struct HostedClass {
    folder: Arc<ClassFolder>,
    limits: Limits,
    attendance: Mutex<Attendance>,
    /// New pictures come with a whole burst of tries.
    picture_tries: Throttle<(LearnerId, PicturePassword)>,
    troubles: Mutex<Troubles>,
    warn: Box<dyn Fn(Text) + Send + Sync>,
}

#[derive(Default)]
struct Troubles {
    saving: Option<Text>,
    is_full: bool,
    /// All that the teacher has been warned of, and that still holds.
    told: Vec<Text>,
}

impl HostedClass {
    pub(super) fn new(
        folder: Arc<ClassFolder>,
        limits: Limits,
        warn: Box<dyn Fn(Text) + Send + Sync>,
    ) -> Self {
        let (attendance, troubles) = (Mutex::new(Attendance::read(&folder)), Mutex::default());
        let class = Self {
            folder,
            limits,
            attendance,
            picture_tries: Throttle::new(limits.picture_rate),
            troubles,
            warn,
        };
        class.tell_of_troubles();
        class
    }

    pub(crate) fn folder(&self) -> &Arc<ClassFolder> {
        &self.folder
    }

    /// Notices what others have done to the folder, and what time has done to the register.
    pub(super) fn look_again(&self, is_thorough: bool) {
        if is_thorough {
            self.folder.refresh()
        } else {
            self.folder.glance()
        }
        if locked(&self.attendance).let_time_pass(SystemClock.now()) {
            self.folder.announce();
        }
        self.keep_attendance();
        self.tell_of_troubles();
    }

    pub(super) fn keep_attendance(&self) {
        let unsaved = locked(&self.attendance).take_unsaved();
        // A folder that is unplugged must not be made anew, and has a warning of its own.
        if let Some((name, text)) = unsaved.filter(|_| self.folder.path().is_dir()) {
            let _ = self.folder.write_record(&self.folder.record_path(name), &text);
        }
    }

    /// The class as it is in its folder now, if finding that out costs next to nothing.
    fn class_now(&self) -> Class {
        if self.folder.is_small() {
            self.folder.glance();
        }
        self.folder.class()
    }

    pub(super) fn names(&self) -> NamesResponse {
        let class = self.class_now();
        let listed = class.membership().members.iter().filter(|it| it.is_listed);
        NamesResponse {
            pupils: listed.map(|it| ListedName { pupil: it.id, name: it.name.clone() }).collect(),
        }
    }

    /// While a pupil's tries are used up, even the right pictures fail. Otherwise guessing could go on.
    pub(super) fn sign_in(
        &self,
        id: LearnerId,
        pictures: PicturePassword,
    ) -> Result<SignInResponse, RequestError> {
        let class = self.class_now();
        let entry = class.roster().entry(id).ok_or(RequestError::WrongPictures)?;
        let pupil = class.roster().owner(entry);
        if !self.picture_tries.allows((id, entry.pictures), Instant::now()) {
            locked(&self.attendance).lock_out(pupil.id, SystemClock.now());
            self.folder.announce();
            return Err(RequestError::TooManyPictures);
        } else if pictures != entry.pictures || pupil.is_removed {
            return Err(RequestError::WrongPictures);
        }
        self.picture_tries.forgive(&(id, entry.pictures));
        locked(&self.attendance).unlock(pupil.id);
        // A merged entry keeps its own key, so that undoing the merge parts their devices again.
        Ok(seat_of(entry, pupil))
    }

    pub(super) fn join(
        &self,
        PollRequest { join, seen, pupil }: PollRequest,
    ) -> Result<JoinResponse, RequestError> {
        let (class, device) = (self.class_now(), join.secret.learner());
        let holder = class.roster().holder_of(join.secret);
        let member = match holder.and_then(|it| class.membership().member(it.id)) {
            Some(member) => member.clone(),
            None if pupil.is_some() || class.roster().strangers.contains(&device) => {
                return Err(RequestError::SignedOut);
            }
            None => Member::unlisted(vec![device], &join.name),
        };
        if holder.is_none() && class.roster().has_list() {
            self.unless_full(device)?;
            if locked(&self.attendance).wait(device, join.name, SystemClock.now()) {
                self.folder.announce();
            }
            return Ok(JoinResponse { is_waiting: true, ..JoinResponse::default() });
        }
        self.arrive(&member)?;
        let open: Vec<_> = class.open_to(&member).rev().collect();
        let work: Vec<_> =
            open.iter().filter_map(|it| class.work_of(&member, &it.assignment)).collect();
        let own_entry = class.roster().entries().iter().find(|it| it.key == join.secret);
        let seat = holder.map(|holder| seat_of(own_entry.unwrap_or(holder), holder));
        let mut response =
            JoinResponse { seat, tag: Some(tag_of(&open, &work)), ..JoinResponse::default() };
        if response.tag != seen {
            response.assignments = open.iter().map(|it| it.code.to_string()).collect();
            response.work = work.iter().map(|it| it.to_json()).collect();
            response.not_theirs = class.writers_parted_from(&member);
        }
        Ok(response)
    }

    /// Whether this device has been in the class.
    pub(super) fn knows(&self, secret: Secret) -> bool {
        let (class, device) = (self.folder.class(), secret.learner());
        class.roster().holder_of(secret).is_some()
            || class.membership().member(device).is_some()
            || locked(&self.attendance).has_come(device)
    }

    /// Gives the number of the hand-in's actions, once all of them are on disk.
    pub(super) fn receive(&self, secret: Secret, mut sent: HandIn) -> Result<usize, RequestError> {
        let mut class = self.folder.class();
        let holder = class
            .roster()
            .holder_of(secret)
            .and_then(|it| class.membership().member(it.id))
            .cloned();
        let member = holder.unwrap_or_else(|| Member::unlisted(vec![secret.learner()], &sent.name));
        if !member.ids.contains(&sent.pupil) {
            let was_signed_in = !member.is_listed && class.roster().entry(sent.pupil).is_some();
            return Err(if was_signed_in {
                RequestError::SignedOut
            } else {
                RequestError::NotYours
            });
        }
        if class.given(sent.assignment).is_none() {
            class = self.class_now();
        }
        let given = class.given(sent.assignment).ok_or(RequestError::UnknownAssignment)?;
        self.arrive(&member)?;
        given.title().clone_into(&mut sent.title);
        if member.is_listed {
            sent.name = class
                .hand_in(sent.id())
                .filter(|_| sent.pupil != member.id)
                .map_or(&member.name, |it| &it.name)
                .clone();
        }
        // What the device was sent of the pupil's other hand-ins stays there, so that they can be parted again.
        let parted = class.roster().entry(member.id).into_iter().flat_map(|it| &it.not);
        let others = member.ids.iter().chain(parted).filter(|&&id| id != sent.pupil);
        let others: Vec<_> =
            others.filter_map(|&pupil| class.hand_in(WorkId { pupil, ..sent.id() })).collect();
        let elsewhere: usize = others.into_iter().map(|other| sent.remove_shared(other)).sum();
        if !class.hand_in(sent.id()).is_some_and(|known| known.holds(&sent))
            && sent.action_count() > 0
        {
            locked(&self.attendance).act(member.id, sent.assignment, SystemClock.now());
        } else if elsewhere > 0 && sent.action_count() == 0 {
            return Ok(elsewhere);
        }
        let saved = self.folder.save(sent, self.limits.hand_in);
        self.note_saving(saved.as_ref().err());
        saved.map(|count| count + elsewhere).map_err(|error| match error {
            SaveError::TooLarge => RequestError::HandInTooLarge(self.limits.hand_in),
            SaveError::Io(_) => RequestError::CannotSave,
        })
    }

    fn arrive(&self, member: &Member) -> Result<(), RequestError> {
        if !member.is_listed {
            self.unless_full(member.id)?;
        }
        if locked(&self.attendance).arrive(member, SystemClock.today()) {
            self.folder.announce();
        }
        Ok(())
    }

    fn unless_full(&self, device: LearnerId) -> Result<(), RequestError> {
        if !locked(&self.attendance).is_full_for(device, self.limits.pupils, &SystemClock) {
            return Ok(());
        }
        if !std::mem::replace(&mut locked(&self.troubles).is_full, true) {
            self.folder.announce();
        }
        Err(RequestError::ClassFull(self.limits.pupils))
    }

    /// Lets a waiting device in as a pupil on the list or, with none, as a new one.
    pub(crate) fn admit(&self, device: LearnerId, pupil: Option<LearnerId>) -> Result<(), Text> {
        let name = locked(&self.attendance)
            .waiting_name(device)
            .ok_or_else(|| say!("live-not-waiting"))?;
        self.folder.change_roster(|roster| {
            let pupil = pupil.map_or_else(|| roster.add_newcomer(&name, unguessable), Ok)?;
            roster.admit(device, &name, pupil)
        })
    }

    pub(crate) fn turn_away(&self, device: LearnerId) -> Result<(), Text> {
        self.folder.change_roster(|roster| Ok(roster.strangers.insert(device))).map(drop)
    }

    pub(crate) fn register(&self) -> Register {
        let attendance = locked(&self.attendance).clone();
        Register {
            troubles: self.troubles(),
            ..attendance.register(self.folder.class(), SystemClock.today())
        }
    }

    fn troubles(&self) -> Vec<Text> {
        let (class, troubles) = (self.folder.class(), locked(&self.troubles));
        let is_bare = class.all_given().iter().all(|it| it.state() != AssignmentState::Open);
        (troubles.saving.iter().cloned())
            .chain(troubles.is_full.then(|| say!("serve-full", most = self.limits.pupils)))
            .chain(is_bare.then(|| say!("serve-no-assignment")))
            .collect()
    }

    /// All that the teacher should act on.
    pub(super) fn warnings(&self) -> Vec<Text> {
        let class = self.folder.class();
        let held = class.all_given().iter().filter_map(Given::held_edit_in_words);
        self.troubles()
            .into_iter()
            .chain(held)
            .chain(class.notices.iter().map(Notice::text))
            .collect()
    }

    fn tell_of_troubles(&self) {
        let warnings = self.warnings();
        let told = std::mem::replace(&mut locked(&self.troubles).told, warnings.clone());
        warnings.into_iter().filter(|it| !told.contains(it)).for_each(&self.warn);
    }

    /// The teacher hears why. The pupil hears nothing about the teacher's disk.
    fn note_saving(&self, error: Option<&SaveError>) {
        let trouble = match error {
            Some(SaveError::TooLarge) => return,
            Some(SaveError::Io(cause)) => {
                Some(say!("serve-trouble", path = self.folder.path(), cause = cause.text()))
            }
            None => None,
        };
        if std::mem::replace(&mut locked(&self.troubles).saving, trouble.clone()) != trouble {
            self.tell_of_troubles();
            self.folder.announce();
        }
    }
}

fn seat_of(entry: &ListedPupil, owner: &ListedPupil) -> SignInResponse {
    SignInResponse { pupil: entry.id, name: owner.name.clone(), secret: entry.key }
}

/// Changes when a pupil has something new to hear.
fn tag_of(open: &[&Given], work: &[Arc<HandIn>]) -> u32 {
    let mut tag = crc32fast::Hasher::new();
    open.iter().for_each(|given| tag.update(given.code.as_bytes()));
    for hand_in in work {
        tag.update(
            format!("{}{}{}", hand_in.assignment, hand_in.pupil, hand_in.action_count()).as_bytes(),
        );
    }
    tag.finalize()
}
