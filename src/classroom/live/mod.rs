//! A class that meets on the teacher's server: what its pupils and the server say to each other.

mod class_code;
mod message;
mod reply;
mod uploader;

pub(crate) use class_code::ClassCode;
pub(crate) use message::{
    ApiError, ApiRoute, ErrorResponse, JoinRequest, JoinResponse, ListedName, NamesRequest,
    NamesResponse, PollRequest, SignInRequest, SignInResponse, UploadRequest, UploadResponse,
};
pub(crate) use reply::{RequestFailure, ServerReply};
pub(crate) use uploader::{UploadStatus, Uploader};

/// A pupil's place in a class is all that they need to join it.
pub(crate) type ClassCredentials = JoinRequest;
