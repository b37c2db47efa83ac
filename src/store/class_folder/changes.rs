//! What a teacher does to a class. Each change is on disk before it shows, or has not happened.

use std::path::PathBuf;
use std::sync::Arc;

use super::scan::RecordStamps;
use super::{ClassFolder, ROSTER, given_path, not_saved, read_roster};
use crate::classroom::class::{Audience, ClassBackup, Given, Member, Roster};
use crate::classroom::{Assignment, ClassList};
use crate::explain::phrase::all_of;
use crate::explain::{Text, say};
use crate::platform::{locked, unguessable};
use crate::progress::{AssignmentId, Secret, Time};

/// Ten for each week of a school year, and some to spare.
const MAX_ASSIGNMENTS: usize = 500;
const MAX_NAMED: usize = 10;

impl ClassFolder {
    pub(crate) fn change_roster<T>(
        &self,
        change: impl FnOnce(&mut Roster) -> Result<T, Text>,
    ) -> Result<T, Text> {
        let records = &mut locked(&self.records);
        // Another window may have changed it.
        let mut roster = read_roster(&*self.storage, &self.path)?;
        let done = change(&mut roster)?;
        roster.id.get_or_insert_with(|| Secret(unguessable()));
        roster.changed = roster.changed.max(Some(self.clock.now()));
        self.write_stamped(records, self.record_path(ROSTER), &roster.to_toml())?;
        locked(&self.index).class.set_roster(roster);
        self.announce();
        Ok(done)
    }

    /// Says how many are new, and who was there already.
    pub(crate) fn add_pupils(&self, list: &ClassList) -> Result<Text, Text> {
        let repeated = self.change_roster(|roster| roster.add_all(list.names(), unguessable))?;
        let added = say!("roster-added", count = list.names().len() - repeated.len());
        let names = all_of(repeated.iter().take(MAX_NAMED).map(|it| Text::from(it.as_str())));
        let repeats = say!(
            "roster-repeats",
            count = repeated.len(),
            names = names,
            many = repeated.len() > MAX_NAMED
        );
        Ok(Text::paragraph([added].into_iter().chain((!repeated.is_empty()).then_some(repeats))))
    }

    /// Their work goes first, so that none is left without a name if this is cut short.
    pub(crate) fn erase(&self, member: &Member) -> Result<(), Text> {
        self.refresh();
        self.erase_work(&member.ids)?;
        self.change_roster(|roster| {
            roster.forget(&member.ids);
            Ok(())
        })
    }

    /// Gives out a new assignment, or puts this version of one in place of the last.
    pub(crate) fn give(
        &self,
        assignment: &Arc<Assignment>,
        audience: Audience,
    ) -> Result<(), Text> {
        let class = self.class();
        if class.given(assignment.id()).is_none() {
            let latest = class.all_given().last().map(|it| Time(it.since.0.saturating_add(1)));
            let since = latest.into_iter().fold(self.clock.now(), Time::max);
            return self.add_given(Given::new(Arc::clone(assignment), audience, since));
        }
        self.try_change_given(assignment.id(), |given| {
            // Another window may have edited it since this version was made.
            if given.assignment != *assignment {
                given.replace(Arc::new(
                    given.assignment.revised_to(assignment).map_err(|it| it.text())?,
                ));
            }
            given.audience = audience;
            given.refuse_held_edit();
            Ok(())
        })
    }

    pub(super) fn add_given(&self, given: Given) -> Result<(), Text> {
        if self.class().all_given().len() >= MAX_ASSIGNMENTS {
            return Err(say!("class-too-many-assignments", most = MAX_ASSIGNMENTS));
        }
        self.put_given(&mut locked(&self.records), given)
    }

    pub(crate) fn change_given(
        &self,
        id: AssignmentId,
        change: impl FnOnce(&mut Given),
    ) -> Result<(), Text> {
        self.try_change_given(id, |given| {
            change(given);
            Ok(())
        })
    }

    fn try_change_given(
        &self,
        id: AssignmentId,
        change: impl FnOnce(&mut Given) -> Result<(), Text>,
    ) -> Result<(), Text> {
        let records = &mut locked(&self.records);
        self.look(records, false);
        let mut given =
            self.class().given(id).cloned().ok_or_else(|| say!("class-assignment-gone"))?;
        change(&mut given)?;
        self.put_given(records, given)
    }

    fn put_given(&self, records: &mut RecordStamps, given: Given) -> Result<(), Text> {
        self.write_given(records, &given)?;
        let mut all = self.class().all_given().to_vec();
        all.retain(|it| it.id() != given.id());
        all.push(given);
        locked(&self.index).class.set_given(all);
        self.announce();
        Ok(())
    }

    /// A record that cannot be read, perhaps of a later release, is not written over.
    pub(super) fn write_given(
        &self,
        records: &mut RecordStamps,
        given: &Given,
    ) -> Result<(), Text> {
        let path = given_path(&self.path, given.id());
        match records.faults.get(&path).filter(|_| records.stamps.contains_key(&path)) {
            Some(why) => Err(why.clone()),
            None => self.write_stamped(records, path, &given.to_toml()),
        }
    }

    fn write_stamped(
        &self,
        records: &mut RecordStamps,
        path: PathBuf,
        text: &str,
    ) -> Result<(), Text> {
        self.write_record(&path, text)?;
        records.faults.remove(&path);
        records.stamps.extend(self.storage.stamp(&path).map(|stamp| (path, stamp)));
        Ok(())
    }

    /// `write` puts the text somewhere safe. Only then does it count as the last backup.
    pub(crate) fn back_up(&self, write: impl FnOnce(&str) -> Result<(), Text>) -> Result<(), Text> {
        // The backup must carry the id, which the first change draws.
        if self.class().roster().id.is_none() {
            self.change_roster(|_| Ok(()))?;
        }
        self.refresh();
        write(&self.class().to_backup())?;
        let records = &mut locked(&self.records);
        let roster =
            Roster::backed_up_at(read_roster(&*self.storage, &self.path)?, self.clock.now());
        self.write_stamped(records, self.record_path(ROSTER), &roster.to_toml())?;
        locked(&self.index).class.set_roster(roster);
        self.announce();
        Ok(())
    }

    /// Adds what a backup has and this class lacks. Nothing here is taken away.
    pub(crate) fn restore(
        &self,
        ClassBackup { roster, given, hand_ins }: ClassBackup,
    ) -> Result<(), Text> {
        self.change_roster(|own| own.merge_copy(roster))?;
        self.take_in(hand_ins)?;
        for given in given {
            match self.class().given(given.id()) {
                None => self.add_given(given)?,
                Some(known) if given.assignment.is_newer_than(&known.assignment) => {
                    self.change_given(given.id(), |known| known.replace(given.assignment))?;
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    /// For a folder that the tutor made itself.
    pub(in crate::store) fn delete(&self) -> Result<(), Text> {
        self.storage.remove_folder(&self.path).map_err(|error| not_saved(&self.path, error))
    }
}
