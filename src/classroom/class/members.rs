//! Who is in a class, and whose each hand-in is.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::roster::{Label, ListedPupil, Roster};
use crate::classroom::HandIn;
use crate::classroom::names::Folded;
use crate::explain::Text;
use crate::progress::{AssignmentId, LearnerId, ProfileName};

/// A child, under however many ids and names they have worked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Member {
    pub id: LearnerId,
    pub name: ProfileName,
    /// The name, with a tag if another has it too.
    pub label: String,
    pub group: Option<Label>,
    /// All whose work is theirs. The first is `id`.
    pub ids: Vec<LearnerId>,
    pub is_listed: bool,
}

/// Work under a name that is not certainly anyone's on the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NameQuestion {
    pub ids: Vec<LearnerId>,
    pub name: ProfileName,
    /// The pupils whose names are like it.
    pub candidates: Vec<LearnerId>,
}

#[derive(Debug, Default)]
pub(crate) struct Membership {
    /// In order of name.
    pub members: Vec<Member>,
    /// Those who were taken off the list. Their work is kept, and shown nowhere.
    pub removed: Vec<Member>,
    pub questions: Vec<NameQuestion>,
    indices: HashMap<LearnerId, usize>,
}

/// One id that has handed something in.
struct SeenLearner<'a> {
    name: &'a ProfileName,
    assignments: Vec<AssignmentId>,
}

impl Membership {
    pub(super) fn of<'a>(roster: &Roster, hand_ins: impl Iterator<Item = &'a HandIn>) -> Self {
        let mut learners: BTreeMap<LearnerId, SeenLearner<'_>> = BTreeMap::new();
        for HandIn { pupil, name, assignment, .. } in hand_ins {
            let learner =
                learners.entry(*pupil).or_insert(SeenLearner { name, assignments: Vec::new() });
            learner.assignments.push(*assignment);
        }
        let mut listed: BTreeMap<LearnerId, Member> = BTreeMap::new();
        let mut claimed = HashSet::new();
        for entry in roster.entries() {
            let owner = roster.owner(entry);
            let member = listed.entry(owner.id).or_insert_with(|| Member::listed(owner));
            let ids = [&entry.id].into_iter().chain(&entry.also);
            member.ids.extend(ids.filter(|&&id| claimed.insert(id) && id != owner.id));
        }

        let mut by_name: BTreeMap<&str, Vec<LearnerId>> = BTreeMap::new();
        for (&id, learner) in learners.iter().filter(|(id, _)| !claimed.contains(id)) {
            by_name.entry(learner.name.as_str()).or_default().push(id);
        }
        let (matcher, mut unmatched) =
            (NameMatcher::new(roster), BTreeMap::<Folded, Vec<_>>::new());
        for (name, ids) in by_name {
            let name = Folded::new(name);
            let owner = matcher.certain(&name);
            for id in ids {
                let owner =
                    owner.filter(|it| !it.not.contains(&id) && !roster.strangers.contains(&id));
                match owner.and_then(|it| listed.get_mut(&it.id)) {
                    Some(member) => member.ids.push(id),
                    None => unmatched.entry(name.clone()).or_default().push(id),
                }
            }
        }

        let is_removed = |it: &Member| roster.entry(it.id).is_some_and(|it| it.is_removed);
        let (removed, mut members): (Vec<_>, Vec<_>) = listed.into_values().partition(is_removed);
        let mut questions = Vec::new();
        for (name, ids) in unmatched {
            for member in unlisted_members(&ids, &learners) {
                if roster.has_list() && !member.ids.iter().all(|id| roster.strangers.contains(id)) {
                    let (ids, candidates) = (member.ids.clone(), matcher.candidates(&name));
                    questions.push(NameQuestion { ids, name: member.name.clone(), candidates });
                }
                members.push(member);
            }
        }
        sort_and_tag(&mut members);
        let each_id = members
            .iter()
            .enumerate()
            .flat_map(|(index, it)| it.ids.iter().map(move |&id| (id, index)));
        Self { indices: each_id.collect(), members, removed, questions }
    }

    /// By any of their ids.
    pub(crate) fn member(&self, id: LearnerId) -> Option<&Member> {
        self.members.get(*self.indices.get(&id)?)
    }
}

impl Member {
    fn listed(pupil: &ListedPupil) -> Self {
        Self {
            group: pupil.group.clone(),
            is_listed: true,
            ..Self::unlisted(vec![pupil.id], &pupil.name)
        }
    }

    pub(crate) fn unlisted(ids: Vec<LearnerId>, name: &ProfileName) -> Self {
        Self {
            id: ids[0],
            name: name.clone(),
            label: name.to_string(),
            group: None,
            ids,
            is_listed: false,
        }
    }
}

/// Ids of one name are one child, unless two of them did the same assignment.
fn unlisted_members(
    ids: &[LearnerId],
    learners: &BTreeMap<LearnerId, SeenLearner<'_>>,
) -> Vec<Member> {
    let mut done = BTreeSet::new();
    let is_one_child =
        ids.iter().flat_map(|id| &learners[id].assignments).all(|it| done.insert(it));
    let children = ids.chunks(if is_one_child { ids.len() } else { 1 });
    children.map(|ids| Member::unlisted(ids.to_vec(), learners[&ids[0]].name)).collect()
}

fn sort_and_tag(members: &mut [Member]) {
    members.sort_by_cached_key(|it| (Folded::new(it.name.as_str()), it.id));
    let names: Vec<_> = members.iter().map(|it| Folded::new(it.name.as_str()).letters).collect();
    for (index, member) in members.iter_mut().enumerate() {
        let is_shared = |other: usize| names.get(other) == Some(&names[index]);
        if !member.is_listed && (is_shared(index.wrapping_sub(1)) || is_shared(index + 1)) {
            member.label = format!("{} #{}", member.name, member.id.tag());
        }
    }
}

/// Finds the pupils of a list by name.
struct NameMatcher<'a> {
    /// Each pupil's own name, and then every other that they have gone by.
    own: Vec<(Folded, &'a ListedPupil)>,
    other: Vec<(Folded, &'a ListedPupil)>,
}

impl<'a> NameMatcher<'a> {
    fn new(roster: &'a Roster) -> Self {
        let (mut own, mut other) = (Vec::new(), Vec::new());
        for entry in roster.entries() {
            let named = |name: &ProfileName| (Folded::new(name.as_str()), roster.owner(entry));
            let is_current = entry.merged_into.is_none() && !entry.is_removed;
            if is_current { &mut own } else { &mut other }.push(named(&entry.name));
            other.extend(entry.spellings.iter().map(named));
        }
        Self { own, other }
    }

    fn certain(&self, name: &Folded) -> Option<&'a ListedPupil> {
        let exact = self.own.iter().filter(|it| it.0.letters == name.letters);
        let same = self.own.iter().chain(&self.other).filter(|it| it.0.is_same(name));
        let pupil = only(exact).or_else(|| only(same))?;
        // "Sam" is not certain while the list also has a Sam Roy.
        let may_be_another = self.own.iter().any(|(full, other)| {
            other.id != pupil.id && !name.is_same(full) && name.is_short_for(full)
        });
        (!may_be_another).then_some(pupil)
    }

    fn candidates(&self, name: &Folded) -> Vec<LearnerId> {
        self.own.iter().filter(|it| it.0.is_like(name)).map(|it| it.1.id).collect()
    }
}

fn only<'a, 'b>(
    mut named: impl Iterator<Item = &'b (Folded, &'a ListedPupil)>,
) -> Option<&'a ListedPupil>
where
    'a: 'b,
{
    let first = named.next()?.1;
    named.all(|it| it.1.id == first.id).then_some(first)
}

impl Roster {
    /// The pupils whose names are like this one.
    pub(crate) fn candidates_for(&self, name: &ProfileName) -> Vec<LearnerId> {
        NameMatcher::new(self).candidates(&Folded::new(name.as_str()))
    }

    /// Says whose the work under these ids is. A name that can mean nobody else is not asked about again.
    pub(crate) fn attach(
        &mut self,
        ids: &[LearnerId],
        name: &ProfileName,
        to: LearnerId,
    ) -> Result<(), Text> {
        let is_clear = self.candidates_for(name).iter().all(|&candidate| candidate == to);
        self.strangers.retain(|id| !ids.contains(id));
        let pupil = self.entry_mut(to)?;
        pupil.also.extend(ids);
        pupil.not.retain(|id| !ids.contains(id));
        if is_clear && *name != pupil.name {
            pupil.remember_spelling(name.clone());
        }
        Ok(())
    }

    /// The same for a device that is waiting, which then gets in.
    pub(crate) fn admit(
        &mut self,
        device: LearnerId,
        name: &ProfileName,
        to: LearnerId,
    ) -> Result<(), Text> {
        self.attach(&[device], name, to)?;
        self.entry_mut(to)?.admitted.insert(device);
        Ok(())
    }

    /// Says that the work under these ids, and this name, is not the member's after all.
    pub(crate) fn detach(
        &mut self,
        ids: &[LearnerId],
        name: &ProfileName,
        from: &Member,
    ) -> Result<(), Text> {
        for &id in &from.ids {
            let Ok(entry) = self.entry_mut(id) else { continue };
            entry.also.retain(|id| !ids.contains(id));
            entry.admitted.retain(|id| !ids.contains(id));
            entry.spellings.retain(|spelling| spelling != name);
        }
        self.entry_mut(from.id)?.not.extend(ids);
        Ok(())
    }

    /// Undoes a merge. Their devices have seen each other's work, so each remembers the other's ids.
    pub(crate) fn unmerge(&mut self, id: LearnerId, from: &Member) -> Result<(), Text> {
        self.restore(id)?;
        let entry = self.entry_mut(id)?;
        let own: Vec<_> = entry.also.iter().copied().chain([id]).collect();
        entry.not.extend([from.id]);
        self.entry_mut(from.id)?.not.extend(own);
        Ok(())
    }
}
