//! What a pupil's device makes of the answer to a post.

use serde::de::DeserializeOwned;

use super::{ApiError, ErrorResponse};
use crate::explain::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(desktop, allow(dead_code, reason = "a class is joined in a browser"))]
pub(crate) enum ServerReply {
    Unreachable,
    Answered { status: u16, body: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RequestFailure {
    /// Worth trying again. Holds the server's words, if it was the server that answered.
    Passing(Option<Text>),
    Refused(Text),
}

impl ServerReply {
    pub(crate) fn is_refusal(&self, error: ApiError) -> bool {
        let Self::Answered { body, status: 400.. } = self else { return false };
        serde_json::from_str(body).is_ok_and(|it: ErrorResponse| it.error == error)
    }

    pub(crate) fn read<T: DeserializeOwned>(self) -> Result<T, RequestFailure> {
        let Self::Answered { status, body } = self else {
            return Err(RequestFailure::Passing(None));
        };
        // An answer that is not ours, such as a network's log-in page, refuses nothing.
        if status == 200 {
            return serde_json::from_str(&body).map_err(|_| RequestFailure::Passing(None));
        }
        let message = serde_json::from_str(&body).ok().map(|it: ErrorResponse| it.message.into());
        Err(match (status, message) {
            (408 | 429 | 500.., message) | (_, message @ None) => RequestFailure::Passing(message),
            (_, Some(message)) => RequestFailure::Refused(message),
        })
    }
}
