//! The JSON that is posted to a class server, and its answers. Sending anything twice is harmless.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::ClassCode;
use crate::classroom::class::PicturePassword;
use crate::progress::{LearnerId, ProfileName, Secret, Writer};
use crate::rules::named::named_enum;

named_enum! {
    /// Where a pupil's device posts, from the folder of the page.
    pub(crate) enum ApiRoute {
        /// A [`JoinRequest`] or a [`PollRequest`], answered by a [`JoinResponse`].
        Join = "api/join",
        /// A [`UploadRequest`], answered by a [`UploadResponse`].
        Work = "api/work",
        /// A [`NamesRequest`], answered by a [`NamesResponse`].
        Names = "api/names",
        /// A [`SignInRequest`], answered by a [`SignInResponse`].
        SignIn = "api/sign-in",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct JoinRequest {
    pub code: ClassCode,
    pub secret: Secret,
    pub name: ProfileName,
}

/// Sent now and then after joining, to hear of new assignments and of work from other devices.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PollRequest {
    #[serde(flatten)]
    pub join: JoinRequest,
    /// The `tag` of the last answer. While that still holds, the answer leaves out its lists.
    pub seen: Option<u32>,
    /// Who the device signed in as. If that no longer holds it is told so, and does not wait.
    pub pupil: Option<LearnerId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct JoinResponse {
    /// The code of each assignment that is open to the pupil, the latest first.
    pub assignments: Vec<String>,
    /// The pupil's own work on them, each as the text of a hand-in file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub work: Vec<String>,
    /// The writers of work that they may have been sent before a merge was undone.
    #[serde(rename = "not-theirs", skip_serializing_if = "BTreeSet::is_empty")]
    pub not_theirs: BTreeSet<Writer>,
    /// Who they are on the class's list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<SignInResponse>,
    /// The class has a list, and this device is nobody's on it until the teacher says so.
    #[serde(rename = "waiting", skip_serializing_if = "std::ops::Not::not")]
    pub is_waiting: bool,
    pub tag: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct NamesRequest {
    pub code: ClassCode,
}

/// It has no names if the class has no list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct NamesResponse {
    pub pupils: Vec<ListedName>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ListedName {
    pub pupil: LearnerId,
    pub name: ProfileName,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SignInRequest {
    pub code: ClassCode,
    pub pupil: LearnerId,
    pub pictures: PicturePassword,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SignInResponse {
    pub pupil: LearnerId,
    pub name: ProfileName,
    /// What the device sends from now on.
    pub secret: Secret,
}

/// A pupil's work so far. It needs no earlier [`JoinRequest`], which a restarted server would not recall.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct UploadRequest {
    pub code: ClassCode,
    pub secret: Secret,
    /// The text of a hand-in file, which is the work of whoever has the secret.
    pub hand_in: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct UploadResponse {
    /// How many actions of this hand-in are on the teacher's disk.
    pub saved: usize,
}

/// The body of every answer that is not a success.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ErrorResponse {
    pub error: ApiError,
    /// The same in words, for the pupil.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ApiError {
    WrongCode,
    /// The hand-in belongs to another secret.
    NotYours,
    UnknownAssignment,
    ClassFull,
    WrongPictures,
    /// The secret was a pupil's until the teacher gave them new pictures, or removed them.
    SignedOut,
    TooLarge,
    TooFast,
    TooSlow,
    CannotSave,
    /// Also any refusal of a later release.
    #[serde(other)]
    Unreadable,
}
