//! What a pupil's device makes of the answer to a post.

use serde::de::DeserializeOwned;

use super::Rejection;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(desktop, allow(dead_code, reason = "a class is joined in a browser"))]
pub(crate) enum Reply {
    Unreachable,
    Answered { status: u16, body: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setback {
    /// Worth trying again. Holds the server's words, if it was the server that answered.
    Passing(Option<String>),
    Refused(String),
}

impl Reply {
    pub(crate) fn read<T: DeserializeOwned>(self) -> Result<T, Setback> {
        let Self::Answered { status, body } = self else { return Err(Setback::Passing(None)) };
        // An answer that is not ours, such as a network's log-in page, refuses nothing.
        if status == 200 {
            return serde_json::from_str(&body).map_err(|_| Setback::Passing(None));
        }
        let message = serde_json::from_str(&body).ok().map(|it: Rejection| it.message);
        Err(match (status, message) {
            (408 | 429 | 500.., message) | (_, message @ None) => Setback::Passing(message),
            (_, Some(message)) => Setback::Refused(message),
        })
    }
}
