//! Who a learner is: their secret, their name and picture, their settings and their classes. It is kept beside their log.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Settings;
use super::key_file::KeyFile;
use crate::classroom::class::PicturePassword;
use crate::classroom::live::{ClassCode, ClassCredentials};
use crate::progress::{AssignmentId, Avatar, LearnerId, ProfileName, Secret, WorkId, Writer};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ProfileCard {
    pub(super) secret: Option<Secret>,
    /// Overrules the name in the header of the log, which cannot change.
    pub(super) name: Option<ProfileName>,
    pub picture: Option<Avatar>,
    #[serde(flatten)]
    pub settings: Settings,
    /// The latest comes last.
    #[serde(rename = "class", skip_serializing_if = "Vec::is_empty")]
    pub classes: Vec<JoinedClass>,
}

impl KeyFile for ProfileCard {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct JoinedClass {
    pub code: ClassCode,
    /// The learner's own, unless the class knew them by another first, or has given them one.
    pub secret: Secret,
    /// Who they are on the class's list, if it has one.
    pub pupil: Option<LearnerId>,
    /// Asked for again before they get in, even while the class does not answer.
    pub pictures: Option<PicturePassword>,
    /// What the class has given out. Only work on these is sent to it.
    pub assignments: Vec<AssignmentId>,
    /// Those of them that were open when the class was last heard from.
    pub open: Option<Vec<AssignmentId>>,
    /// Work that was begun under another id, and so was dealt other puzzles.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub begun_as: BTreeMap<AssignmentId, LearnerId>,
    /// The writers of work that the class once took for theirs, and sent here.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub not_theirs: BTreeSet<Writer>,
}

impl JoinedClass {
    pub(crate) fn new(code: ClassCode, secret: Secret) -> Self {
        let (pupil, pictures, assignments, open, begun_as, not_theirs) = Default::default();
        Self { code, secret, pupil, pictures, assignments, open, begun_as, not_theirs }
    }

    pub(crate) fn credentials(&self, name: &ProfileName) -> ClassCredentials {
        ClassCredentials { code: self.code.clone(), secret: self.secret, name: name.clone() }
    }

    pub(crate) fn id(&self) -> LearnerId {
        self.pupil.unwrap_or_else(|| self.secret.learner())
    }

    /// The id under which they work on this assignment.
    pub(crate) fn id_for(&self, assignment: AssignmentId) -> LearnerId {
        self.begun_as.get(&assignment).copied().unwrap_or_else(|| self.id())
    }

    pub(super) fn has_id(&self, id: LearnerId) -> bool {
        self.id() == id || self.begun_as.values().any(|&other| other == id)
    }
}

impl ProfileCard {
    pub(crate) fn avatar(&self, name: &ProfileName) -> Avatar {
        self.picture.unwrap_or_else(|| Avatar::usual_for(name))
    }

    pub(crate) fn class(&self, code: &ClassCode) -> Option<&JoinedClass> {
        self.classes.iter().rfind(|class| class.code == *code)
    }

    /// None, unless the learner is this pupil of this class.
    pub(crate) fn membership(&self, code: &ClassCode, pupil: LearnerId) -> Option<&JoinedClass> {
        self.classes.iter().find(|class| class.code == *code && class.id() == pupil)
    }

    /// The class that this work is to be sent to, if there is one.
    pub(crate) fn class_for(&self, work: WorkId) -> Option<&JoinedClass> {
        let has_given_it = |it: &&JoinedClass| it.assignments.contains(&work.assignment);
        self.classes.iter().filter(has_given_it).rfind(|it| it.has_id(work.pupil))
    }

    /// Makes this the latest class. What it gave the pupil before, under any code, is still sent to it.
    pub(crate) fn join(&mut self, mut joined: JoinedClass) {
        let is_it = |it: &mut JoinedClass| {
            it.id() == joined.id() && (it.code == joined.code || it.pupil.is_some())
        };
        let before: Vec<_> = self.classes.extract_if(.., is_it).collect();
        for earlier in before {
            let JoinedClass { pictures, mut assignments, open, mut begun_as, secret, .. } = earlier;
            // Only news from the class says whose work is whose.
            let not_theirs =
                if joined.open.is_some() { joined.not_theirs } else { earlier.not_theirs };
            joined.assignments.retain(|id| !assignments.contains(id));
            assignments.append(&mut joined.assignments);
            begun_as.append(&mut joined.begun_as);
            let pictures = joined.pictures.or(pictures.filter(|_| secret == joined.secret));
            joined = JoinedClass {
                pictures,
                assignments,
                open: joined.open.or(open),
                begun_as,
                not_theirs,
                ..joined
            };
        }
        self.classes.push(joined);
    }
}
