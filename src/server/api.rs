//! What pupils' devices post. No answer holds another pupil's work.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, Bytes, HttpBody};
use http_body_util::BodyExt;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use super::reply::{self, HttpReply, RequestError};
use super::routes::ServerState;
use crate::classroom::HandIn;
use crate::classroom::live::{
    ApiRoute, NamesRequest, PollRequest, SignInRequest, UploadRequest, UploadResponse,
};
use crate::progress::{NameError, Secret};

/// A complaint may quote what it could not read, but only this many bytes in all.
const LONGEST_COMPLAINT: usize = 200;

/// A body, with its share of the memory that all bodies may take.
struct Posted {
    bytes: Vec<u8>,
    share: OwnedSemaphorePermit,
}

impl ServerState {
    pub(super) async fn post(
        self: Arc<Self>,
        route: ApiRoute,
        body: Body,
        peer: IpAddr,
    ) -> Result<HttpReply, RequestError> {
        let posted = timeout(self.limits.body_time, self.read(body)).await;
        let posted = posted.map_err(|_| RequestError::TooSlow)??;
        let answer = self.blocking(move |host| match route {
            ApiRoute::Join => host.join(posted.message()?, peer),
            ApiRoute::Work => host.work(posted.message()?, peer),
            ApiRoute::Names => host.names(&posted.message()?, peer),
            ApiRoute::SignIn => host.sign_in(&posted.message()?, peer),
        });
        Ok(reply::ok(reply::JSON, answer.await?))
    }

    /// Memory is claimed as the bytes come, so a length that is only promised costs nothing.
    async fn read(&self, mut body: Body) -> Result<Posted, RequestError> {
        let most = self.limits.body;
        let claim = |bytes: usize| {
            let bytes = u32::try_from(bytes).unwrap_or(u32::MAX);
            Arc::clone(&self.memory).try_acquire_many_owned(bytes).map_err(|_| RequestError::Busy)
        };
        if body.size_hint().lower() > most as u64 {
            return Err(RequestError::BodyTooLarge(most));
        }
        let mut posted = Posted { bytes: Vec::new(), share: claim(0)? };
        while let Some(frame) = body.frame().await {
            let data = frame.map_err(unreadable)?.into_data().unwrap_or_default();
            if posted.bytes.len() + data.len() > most {
                return Err(RequestError::BodyTooLarge(most));
            }
            posted.share.merge(claim(data.len())?);
            posted.bytes.extend_from_slice(&data);
        }
        Ok(posted)
    }

    fn join(&self, request: PollRequest, peer: IpAddr) -> Result<Bytes, RequestError> {
        self.check_code(&request.join.code, peer)?;
        self.check_rate(request.join.secret)?;
        if !request.join.name.is_visible() {
            return Err(unreadable(NameError::Empty));
        }
        Ok(reply::json(&self.class.join(request)?))
    }

    fn work(&self, request: UploadRequest, peer: IpAddr) -> Result<Bytes, RequestError> {
        // Work that waited while the code was changed must still arrive.
        if !(self.invitation.keys.was_code(&request.code) && self.class.knows(request.secret)) {
            self.check_code(&request.code, peer)?;
        }
        self.check_rate(request.secret)?;
        let hand_in = HandIn::from_json(&request.hand_in).map_err(unreadable)?;
        Ok(reply::json(&UploadResponse { saved: self.class.receive(request.secret, hand_in)? }))
    }

    fn names(&self, request: &NamesRequest, peer: IpAddr) -> Result<Bytes, RequestError> {
        self.check_code(&request.code, peer)?;
        Ok(reply::json(&self.class.names()))
    }

    fn sign_in(&self, request: &SignInRequest, peer: IpAddr) -> Result<Bytes, RequestError> {
        self.check_code(&request.code, peer)?;
        Ok(reply::json(&self.class.sign_in(request.pupil, request.pictures)?))
    }

    fn check_rate(&self, secret: Secret) -> Result<(), RequestError> {
        self.pupils
            .allows(secret.learner(), Instant::now())
            .then_some(())
            .ok_or(RequestError::TooFast)
    }
}

impl Posted {
    fn message<T: serde::de::DeserializeOwned>(&self) -> Result<T, RequestError> {
        serde_json::from_slice(&self.bytes).map_err(unreadable)
    }
}

fn unreadable(why: impl ToString) -> RequestError {
    let mut why = why.to_string();
    why.truncate(why.floor_char_boundary(LONGEST_COMPLAINT));
    RequestError::Unreadable(why)
}
