//! A class's name and its list of pupils. No change to it touches anyone's work, so each can be undone.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use super::PicturePassword;
use crate::classroom::names::Folded;
use crate::explain::{Text, say};
use crate::notation::excerpt;
use crate::progress::{LearnerId, ProfileName, Secret, Time};

/// There are 1,320 passwords, and no two pupils of a class have the same.
pub(crate) const MAX_PUPILS: usize = 1_000;

/// Draws a number that nobody can guess.
pub(crate) type Random = fn() -> u128;

/// The name of a class, or of a group in it. It is held to the same rules as a pupil's.
pub(crate) type Label = ProfileName;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Roster {
    /// Drawn at random. A backup is merged into the class that has the same.
    pub id: Option<Secret>,
    pub name: Option<Label>,
    pub changed: Option<Time>,
    pub backed_up: Option<Time>,
    /// The teacher has said that these are nobody on the list.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub strangers: BTreeSet<LearnerId>,
    #[serde(rename = "pupil", skip_serializing_if = "Vec::is_empty")]
    pupils: Vec<ListedPupil>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct ListedPupil {
    pub id: LearnerId,
    pub name: ProfileName,
    pub group: Option<Label>,
    pub pictures: PicturePassword,
    /// What a device is given for the pictures, and shows from then on.
    pub key: Secret,
    /// Other ids whose work the teacher has said is theirs.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub also: BTreeSet<LearnerId>,
    /// Those of them that the teacher has let in without the pictures.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub admitted: BTreeSet<LearnerId>,
    /// Ids whose work was once taken for theirs, and is not.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub not: BTreeSet<LearnerId>,
    /// Other names that they have gone by.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spellings: Vec<ProfileName>,
    pub merged_into: Option<LearnerId>,
    #[serde(default, rename = "removed", skip_serializing_if = "std::ops::Not::not")]
    pub is_removed: bool,
}

impl ListedPupil {
    fn is_current(&self) -> bool {
        self.merged_into.is_none() && !self.is_removed
    }

    pub(super) fn remember_spelling(&mut self, name: ProfileName) {
        if !self.spellings.contains(&name) {
            self.spellings.push(name);
        }
    }
}

impl Roster {
    /// Those who are neither merged into another nor removed.
    pub(crate) fn pupils(&self) -> impl Iterator<Item = &ListedPupil> {
        self.pupils.iter().filter(|pupil| pupil.is_current())
    }

    pub(crate) fn entries(&self) -> &[ListedPupil] {
        &self.pupils
    }

    /// Otherwise anyone with the class code joins, under any name.
    pub(crate) fn has_list(&self) -> bool {
        !self.pupils.is_empty()
    }

    pub(crate) fn entry(&self, id: LearnerId) -> Option<&ListedPupil> {
        self.pupils.iter().find(|pupil| pupil.id == id)
    }

    pub(super) fn entry_mut(&mut self, id: LearnerId) -> Result<&mut ListedPupil, Text> {
        self.pupils.iter_mut().find(|pupil| pupil.id == id).ok_or_else(|| say!("roster-gone"))
    }

    /// The pupil that an entry has been merged into, or else the entry itself.
    pub(crate) fn owner<'a>(&'a self, entry: &'a ListedPupil) -> &'a ListedPupil {
        let chain = std::iter::successors(Some(entry), |it| self.entry(it.merged_into?));
        // A file that was edited by hand may go round in a circle.
        chain.take(self.pupils.len()).last().unwrap_or(entry)
    }

    /// Whose device this is.
    pub(crate) fn holder_of(&self, secret: Secret) -> Option<&ListedPupil> {
        let device = secret.learner();
        let entry =
            self.pupils.iter().find(|it| it.key == secret || it.admitted.contains(&device))?;
        Some(self.owner(entry)).filter(|pupil| !pupil.is_removed)
    }

    /// In order of name.
    pub(crate) fn groups(&self) -> Vec<Label> {
        let mut groups: Vec<_> = self.pupils().filter_map(|it| it.group.clone()).collect();
        groups.sort_by_cached_key(|group| Folded::new(group.as_str()));
        groups.dedup();
        groups
    }

    /// Adds those who are not on the list yet, or none if a name is refused. Gives the others.
    pub(crate) fn add_all(
        &mut self,
        names: &[String],
        random: Random,
    ) -> Result<Vec<ProfileName>, Text> {
        let read = |name: &String| {
            ProfileName::new(name)
                .map_err(|why| say!("roster-bad-name", name = excerpt(name), why = why.text()))
        };
        let mut taken: HashSet<_> = self.pupils().map(|it| letters(&it.name)).collect();
        let names = names.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let (new, repeated): (Vec<_>, Vec<_>) =
            names.into_iter().partition(|it| taken.insert(letters(it)));
        self.unless_full(new.len())?;
        for name in new {
            self.push(name, random);
        }
        Ok(repeated)
    }

    fn add(&mut self, name: ProfileName, random: Random) -> Result<LearnerId, Text> {
        self.unless_full(1).and(self.unless_taken(&name, None))?;
        Ok(self.push(name, random))
    }

    /// For a child who is there already, and cannot be asked for another name.
    pub(crate) fn add_newcomer(
        &mut self,
        name: &ProfileName,
        random: Random,
    ) -> Result<LearnerId, Text> {
        self.add(self.free_name(name, None), random)
    }

    /// `name`, with a number if it is taken.
    fn free_name(&self, name: &ProfileName, by_other_than: Option<LearnerId>) -> ProfileName {
        let mut names = [name.clone()].into_iter().chain(name.numbered());
        names.find(|it| self.unless_taken(it, by_other_than).is_ok()).unwrap_or(name.clone())
    }

    fn push(&mut self, name: ProfileName, random: Random) -> LearnerId {
        let (id, key, pictures) =
            (LearnerId(random()), Secret(random()), self.free_password(random));
        let (group, also, admitted, not, spellings, merged_into, is_removed) = Default::default();
        self.pupils.push(ListedPupil {
            id,
            name,
            group,
            pictures,
            key,
            also,
            admitted,
            not,
            spellings,
            merged_into,
            is_removed,
        });
        id
    }

    fn free_password(&self, random: Random) -> PicturePassword {
        let taken: HashSet<_> = self.pupils.iter().map(|pupil| pupil.pictures).collect();
        let free: Vec<_> = PicturePassword::all().filter(|it| !taken.contains(it)).collect();
        free[random() as usize % free.len()]
    }

    pub(super) fn unless_full(&self, more: usize) -> Result<(), Text> {
        let is_full = self.pupils.len() + more > MAX_PUPILS;
        if is_full { Err(say!("roster-full", most = MAX_PUPILS)) } else { Ok(()) }
    }

    fn unless_taken(
        &self,
        name: &ProfileName,
        by_other_than: Option<LearnerId>,
    ) -> Result<(), Text> {
        let wanted = letters(name);
        match self.pupils().find(|it| Some(it.id) != by_other_than && letters(&it.name) == wanted) {
            Some(pupil) => Err(say!("roster-taken", name = pupil.name.as_str())),
            None => Ok(()),
        }
    }

    /// Hand-ins under the old name are still theirs.
    pub(crate) fn rename(&mut self, id: LearnerId, name: ProfileName) -> Result<(), Text> {
        self.unless_taken(&name, Some(id))?;
        let pupil = self.entry_mut(id)?;
        let old = std::mem::replace(&mut pupil.name, name);
        pupil.remember_spelling(old);
        Ok(())
    }

    /// A group is known however it is typed.
    pub(crate) fn set_group(&mut self, id: LearnerId, group: Option<Label>) -> Result<(), Text> {
        let known = self
            .groups()
            .into_iter()
            .find(|it| group.as_ref().is_some_and(|group| group.is_same(it)));
        self.entry_mut(id)?.group = known.or(group);
        Ok(())
    }

    /// Every device that was signed in as this pupil must sign in again.
    pub(crate) fn reset_password(&mut self, id: LearnerId, random: Random) -> Result<(), Text> {
        let own = self.pupils.iter().filter(|it| self.owner(it).id == id).map(|it| it.id);
        for entry in own.collect::<Vec<_>>() {
            let pictures = self.free_password(random);
            let entry = self.entry_mut(entry)?;
            (entry.pictures, entry.key, entry.admitted) =
                (pictures, Secret(random()), BTreeSet::new());
        }
        Ok(())
    }

    pub(crate) fn merge(&mut self, id: LearnerId, into: LearnerId) -> Result<(), Text> {
        if id == into || !self.entry_mut(into)?.is_current() {
            return Err(say!("roster-gone"));
        }
        self.entry_mut(id)?.merged_into = Some(into);
        Ok(())
    }

    pub(crate) fn remove(&mut self, id: LearnerId) -> Result<(), Text> {
        self.entry_mut(id)?.is_removed = true;
        Ok(())
    }

    /// Brings back a pupil who was removed, or merged into another.
    pub(crate) fn restore(&mut self, id: LearnerId) -> Result<(), Text> {
        let name = self.entry_mut(id)?.name.clone();
        let name = self.free_name(&name, Some(id));
        let entry = self.entry_mut(id)?;
        (entry.name, entry.merged_into, entry.is_removed) = (name, None, false);
        Ok(())
    }

    /// Leaves no trace of these ids.
    pub(crate) fn forget(&mut self, ids: &[LearnerId]) {
        self.pupils.retain(|pupil| !ids.contains(&pupil.id));
        let others = self.pupils.iter_mut().map(|pupil| &mut pupil.not);
        for listed in others.chain([&mut self.strangers]) {
            listed.retain(|id| !ids.contains(id));
        }
    }

    pub(crate) fn backed_up_at(self, time: Time) -> Self {
        Self { backed_up: Some(time), ..self }
    }

    /// Takes in another copy. Of a pupil whom both have, the one that was changed later counts.
    pub(crate) fn merge_copy(&mut self, mut copy: Self) -> Result<(), Text> {
        if copy.changed > self.changed {
            std::mem::swap(self, &mut copy);
        }
        copy.pupils.retain(|pupil| self.entry(pupil.id).is_none());
        self.unless_full(copy.pupils.len())?;
        self.pupils.extend(copy.pupils);
        self.strangers.extend(copy.strangers);
        self.backed_up = self.backed_up.max(copy.backed_up);
        Ok(())
    }
}

fn letters(name: &ProfileName) -> String {
    Folded::new(name.as_str()).letters
}
