//! Who has come to a live class, and who is stuck or waiting now.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::classroom::class::{Class, Member};
use crate::classroom::{Folded, Work};
use crate::explain::{Text, say};
use crate::platform::{Clock, Disk, Files};
use crate::progress::{AssignmentId, ItemNumber, LearnerId, ProfileName, Time, WorkId};
use crate::store::ClassFolder;

const FILE: &str = "attendance.toml";
const FORMAT: u32 = 1;
/// Past this many, those who came longest ago are forgotten.
const MAX_REMEMBERED: usize = 20_000;
/// Someone whose last action is older has left the exercise, stuck or not.
const AT_WORK_FOR: Duration = Duration::from_secs(10 * 60);
/// A device that is waiting asks again every few seconds. After this long without, it has gone.
const WAITING_FOR: Duration = Duration::from_secs(2 * 60);

/// The day on which each id last came. It holds no name, so there is none to erase from it.
#[derive(Default, Serialize, Deserialize)]
struct AttendanceFile {
    format: u32,
    came: BTreeMap<LearnerId, Date>,
}

#[derive(Clone, Default)]
pub(super) struct Attendance {
    came: BTreeMap<LearnerId, Date>,
    is_unsaved: bool,
    /// The names that those on no list gave since the server started.
    names: HashMap<LearnerId, ProfileName>,
    /// What each last worked on, and when that arrived.
    at_work: HashMap<LearnerId, (AssignmentId, Time)>,
    waiting: HashMap<LearnerId, (ProfileName, Time)>,
    /// Those who have just used up their tries at the pictures.
    locked_out: HashMap<LearnerId, Time>,
}

/// One pupil who has come today.
#[derive(Clone, Debug)]
pub(crate) struct Presence {
    pub member: Member,
    pub stuck: Option<Stuck>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stuck {
    pub work: WorkId,
    pub item: ItemNumber,
    pub slips: usize,
}

/// How a live class stands. Each list is in order of name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Register {
    pub class: Class,
    pub here: Vec<Presence>,
    /// Those on the list who have not come today.
    pub absent: Vec<Member>,
    /// Devices that have given a name which is not on the list. Such a name is never projected.
    pub waiting: Vec<(LearnerId, ProfileName)>,
    pub locked_out: Vec<Member>,
    /// What keeps the class from working. These name no child.
    pub troubles: Vec<Text>,
}

impl Register {
    pub(crate) fn stuck(&self) -> impl Iterator<Item = (Stuck, Text)> {
        self.here.iter().filter_map(|it| {
            let (stuck, name) = (it.stuck?, it.member.label.as_str());
            let (number, title) =
                (stuck.item.to_string(), self.class.given(stuck.work.assignment)?.title());
            Some((
                stuck,
                say!(
                    "live-stuck-at",
                    name = name,
                    number = number,
                    title = title,
                    slips = stuck.slips
                ),
            ))
        })
    }
}

impl Attendance {
    /// A file that is lost or damaged costs only the day's register.
    pub(super) fn read(folder: &ClassFolder) -> Self {
        let text = Disk.read_text(&folder.record_path(FILE)).unwrap_or_default();
        let file = toml::from_str::<AttendanceFile>(&text).ok().filter(|it| it.format == FORMAT);
        Self { came: file.unwrap_or_default().came, ..Self::default() }
    }

    /// The text of the file, if it has changed since this was last asked.
    pub(super) fn take_unsaved(&mut self) -> Option<(&'static str, String)> {
        std::mem::take(&mut self.is_unsaved).then_some(())?;
        while self.came.len() > MAX_REMEMBERED {
            let oldest = self.came.values().min().copied();
            self.came.retain(|_, day| Some(*day) != oldest);
        }
        Some((
            FILE,
            toml::to_string(&AttendanceFile { format: FORMAT, came: self.came.clone() }).ok()?,
        ))
    }

    pub(super) fn has_come(&self, id: LearnerId) -> bool {
        self.came.contains_key(&id)
    }

    /// Whether one more who is on no list would make more than `most` today.
    pub(super) fn is_full_for(&mut self, id: LearnerId, most: usize, clock: &dyn Clock) -> bool {
        let (today, now) = (clock.today(), clock.now());
        if self.came.get(&id) == Some(&today) || self.waiting.contains_key(&id) {
            return false;
        }
        self.names.retain(|id, _| self.came.get(id) == Some(&today));
        self.waiting.retain(|_, (_, asked)| now.since(*asked) < WAITING_FOR);
        self.names.len() + self.waiting.len() >= most
    }

    /// Says whether that is news.
    pub(super) fn arrive(&mut self, member: &Member, today: Date) -> bool {
        let is_first = self.came.insert(member.id, today) != Some(today);
        self.is_unsaved |= is_first;
        let is_renamed = !member.is_listed
            && self.names.insert(member.id, member.name.clone()).as_ref() != Some(&member.name);
        is_first | is_renamed | self.locked_out.remove(&member.id).is_some()
    }

    /// Says whether that is news.
    pub(super) fn wait(&mut self, device: LearnerId, name: ProfileName, now: Time) -> bool {
        self.waiting
            .insert(device, (name.clone(), now))
            .is_none_or(|(before, at)| before != name || now.since(at) >= WAITING_FOR)
    }

    pub(super) fn waiting_name(&self, device: LearnerId) -> Option<ProfileName> {
        Some(self.waiting.get(&device)?.0.clone())
    }

    pub(super) fn act(&mut self, member: LearnerId, assignment: AssignmentId, now: Time) {
        self.at_work.insert(member, (assignment, now));
    }

    pub(super) fn lock_out(&mut self, pupil: LearnerId, now: Time) {
        self.locked_out.insert(pupil, now);
    }

    pub(super) fn unlock(&mut self, pupil: LearnerId) {
        self.locked_out.remove(&pupil);
    }

    /// Forgets what no longer holds now. Says whether there was any.
    pub(super) fn let_time_pass(&mut self, now: Time) -> bool {
        let count = |it: &Self| it.at_work.len() + it.waiting.len() + it.locked_out.len();
        let before = count(self);
        self.at_work.retain(|_, (_, at)| now.since(*at) < AT_WORK_FOR);
        self.locked_out.retain(|_, at| now.since(*at) < AT_WORK_FOR);
        self.waiting.retain(|_, (_, at)| now.since(*at) < WAITING_FOR);
        count(self) < before
    }

    pub(super) fn register(&self, class: Class, today: Date) -> Register {
        let (roster, membership) = (class.roster(), class.membership());
        let has_come = |it: &&Member| it.ids.iter().any(|id| self.came.get(id) == Some(&today));
        let expected = membership.members.iter().filter(|it| it.is_listed || !roster.has_list());
        let (came, absent): (Vec<_>, Vec<_>) = expected.partition(has_come);
        let with_no_work = self
            .names
            .iter()
            .filter(|(id, _)| !roster.has_list() && membership.member(**id).is_none());
        let with_no_work = with_no_work
            .map(|(&id, name)| Member::unlisted(vec![id], name))
            .filter(|it| has_come(&it));
        let mut here: Vec<_> = came
            .into_iter()
            .cloned()
            .chain(with_no_work)
            .map(|it| self.presence(it, &class))
            .collect();
        here.sort_by_cached_key(|it| (Folded::new(it.member.name.as_str()), it.member.id));

        let is_answered = |device: &LearnerId| {
            roster.strangers.contains(device)
                || roster.entries().iter().any(|it| it.admitted.contains(device))
        };
        let waiting = self.waiting.iter().filter(|(device, _)| !is_answered(device));
        let mut waiting: Vec<_> =
            waiting.map(|(&device, (name, _))| (device, name.clone())).collect();
        waiting.sort_by_cached_key(|(device, name)| (Folded::new(name.as_str()), *device));
        let locked_out = membership
            .members
            .iter()
            .filter(|it| self.locked_out.contains_key(&it.id))
            .cloned()
            .collect();
        let absent = absent.into_iter().filter(|it| it.is_listed).cloned().collect();
        Register { here, absent, waiting, locked_out, troubles: Vec::new(), class: class.clone() }
    }

    fn presence(&self, member: Member, class: &Class) -> Presence {
        let latest = member.ids.iter().filter_map(|id| self.at_work.get(id)).max_by_key(|it| it.1);
        let stuck = latest.and_then(|&(id, _)| {
            let assignment = &class.given(id)?.assignment;
            let work = Work::new(
                Arc::clone(assignment),
                Arc::unwrap_or_clone(class.work_of(&member, assignment)?),
            );
            work.stuck_at().map(|(item, slips)| Stuck { work: work.hand_in().id(), item, slips })
        });
        Presence { member, stuck }
    }
}
