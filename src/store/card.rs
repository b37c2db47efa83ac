//! Who a learner is: their secret, their name and picture, their settings and their classes. It is kept beside their log.

use serde::{Deserialize, Serialize};

use super::Settings;
use super::key_file::KeyFile;
use crate::classroom::live::{ClassCode, ClassCredentials};
use crate::progress::{AssignmentId, Avatar, LearnerId, ProfileName, Secret, WorkId};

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
pub(crate) struct JoinedClass {
    pub code: ClassCode,
    /// The learner's own, unless the class knew them by another first.
    pub secret: Secret,
    /// What the class has given out. Only work on these is sent to it.
    pub assignments: Vec<AssignmentId>,
}

impl JoinedClass {
    pub(crate) fn credentials(&self, name: &ProfileName) -> ClassCredentials {
        ClassCredentials { code: self.code.clone(), secret: self.secret, name: name.clone() }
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
        self.classes.iter().find(|class| class.code == *code && class.secret.learner() == pupil)
    }

    /// The class that this work is to be sent to, if there is one.
    pub(crate) fn class_for(&self, work: WorkId) -> Option<&JoinedClass> {
        let has_given_it = |it: &&JoinedClass| it.assignments.contains(&work.assignment);
        self.classes.iter().filter(has_given_it).rfind(|it| it.secret.learner() == work.pupil)
    }

    pub(crate) fn join(&mut self, joined: JoinedClass) {
        let is_it =
            |class: &&mut JoinedClass| (&class.code, class.secret) == (&joined.code, joined.secret);
        let Some(class) = self.classes.iter_mut().find(is_it) else {
            return self.classes.push(joined);
        };
        for assignment in joined.assignments {
            if !class.assignments.contains(&assignment) {
                class.assignments.push(assignment);
            }
        }
    }
}
