//! What pupils' devices post. No answer holds anyone's work.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use http_body_util::BodyExt;
use hyper::body::{Body, Bytes, Incoming};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use super::reply::{self, Refused, Reply};
use super::routes::Host;
use crate::classroom::live::{ClassCode, Delivery, Join, Receipt, Route, Secret};
use crate::classroom::{HandIn, PupilId};

/// A complaint may quote what it could not read, but only this many bytes in all.
const LONGEST_COMPLAINT: usize = 200;

/// A body, with its share of the memory that all bodies may take.
struct Posted {
    bytes: Vec<u8>,
    share: OwnedSemaphorePermit,
}

impl Host {
    pub(super) async fn post(
        self: Arc<Self>,
        route: Route,
        body: Incoming,
        peer: IpAddr,
    ) -> Result<Reply, Refused> {
        let posted = timeout(self.limits.body_time, self.read(body)).await;
        let posted = posted.map_err(|_| Refused::TooSlow)??;
        let answer = self.blocking(move |host| match route {
            Route::Join => host.join(posted.message()?, peer),
            Route::Work => host.work(posted.message()?, peer),
        });
        Ok(reply::ok(reply::JSON, answer.await?))
    }

    /// Memory is claimed as the bytes come, so a length that is only promised costs nothing.
    async fn read(&self, mut body: Incoming) -> Result<Posted, Refused> {
        let most = self.limits.body;
        let claim = |bytes: usize| {
            let bytes = u32::try_from(bytes).unwrap_or(u32::MAX);
            Arc::clone(&self.memory).try_acquire_many_owned(bytes).map_err(|_| Refused::Busy)
        };
        if body.size_hint().lower() > most as u64 {
            return Err(Refused::BodyTooLarge(most));
        }
        let mut posted = Posted { bytes: Vec::new(), share: claim(0)? };
        while let Some(frame) = body.frame().await {
            let data = frame.map_err(unreadable)?.into_data().unwrap_or_default();
            if posted.bytes.len() + data.len() > most {
                return Err(Refused::BodyTooLarge(most));
            }
            posted.share.merge(claim(data.len())?);
            posted.bytes.extend_from_slice(&data);
        }
        Ok(posted)
    }

    fn join(&self, Join { code, secret, name }: Join, peer: IpAddr) -> Result<Bytes, Refused> {
        self.class.join(self.identify(&code, secret, peer)?, name)
    }

    fn work(&self, delivery: Delivery, peer: IpAddr) -> Result<Bytes, Refused> {
        let pupil = self.identify(&delivery.code, delivery.secret, peer)?;
        let hand_in = HandIn::from_json(&delivery.hand_in).map_err(unreadable)?;
        if hand_in.pupil != pupil {
            return Err(Refused::NotYours);
        }
        Ok(reply::json(&Receipt { saved: self.class.receive(hand_in)? }))
    }

    fn identify(&self, code: &ClassCode, secret: Secret, peer: IpAddr) -> Result<PupilId, Refused> {
        self.check_code(code, peer)?;
        let pupil = secret.pupil();
        self.pupils.allows(pupil, Instant::now()).then_some(pupil).ok_or(Refused::TooFast)
    }
}

impl Posted {
    fn message<T: serde::de::DeserializeOwned>(&self) -> Result<T, Refused> {
        serde_json::from_slice(&self.bytes).map_err(unreadable)
    }
}

fn unreadable(why: impl ToString) -> Refused {
    let mut why = why.to_string();
    why.truncate(why.floor_char_boundary(LONGEST_COMPLAINT));
    Refused::Unreadable(why)
}
