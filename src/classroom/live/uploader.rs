//! Getting a device's work to the class server, however often the network drops.
//!
//! A hand-in is always sent whole, and the server merges by union. So there is no queue to keep:
//! the saved work is the queue, and whatever may have been lost is simply sent again.

use std::collections::BTreeMap;

use super::{ClassCredentials, RequestFailure, ServerReply, UploadRequest, UploadResponse};
use crate::classroom::HandIn;
use crate::explain::Text;
use crate::progress::{Time, WorkId};

/// Milliseconds until the next try, after so many failures in a row.
const PAUSES: [u64; 4] = [500, 1_000, 2_000, 5_000];
/// The same after a refusal, which the teacher may have put right by starting the proper class.
const PAUSE_AFTER_REFUSAL: u64 = 15_000;

/// How a hand-in stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum UploadStatus {
    Delivered,
    UnderWay,
    /// It will be tried again. Holds the server's reason, if it gave one.
    Held(Option<Text>),
    Refused(Text),
    /// It is held up, and the device could not save it either.
    AtRisk,
}

#[derive(Debug, Default)]
pub(crate) struct Uploader {
    uploads: BTreeMap<WorkId, PendingUpload>,
    /// The upload that is on its way, and how many actions it had then.
    travelling: Option<(WorkId, usize)>,
    failures: usize,
    last_failure: Option<(Time, Option<Text>)>,
}

#[derive(Debug)]
struct PendingUpload {
    credentials: ClassCredentials,
    hand_in: HandIn,
    /// How many of its actions the server has taken, or refused.
    settled: usize,
    refusal: Option<Text>,
    last_try: Option<Time>,
}

impl PendingUpload {
    fn is_due(&self) -> bool {
        self.settled < self.hand_in.action_count()
    }

    /// Milliseconds until it is to be sent. None, if it is delivered.
    fn wait(&self, now: Time) -> Option<u64> {
        let refused_at = self.last_try.filter(|_| self.refusal.is_some());
        let left = refused_at.map(|at| left_of(PAUSE_AFTER_REFUSAL, at, now));
        if self.is_due() { Some(0) } else { left }
    }
}

impl Uploader {
    /// Takes on a hand-in as it now stands. It is cheap to offer one that has not changed.
    pub(crate) fn offer(&mut self, credentials: &ClassCredentials, hand_in: &HandIn) {
        let upload = self.uploads.entry(hand_in.id()).or_insert_with(|| PendingUpload {
            credentials: credentials.clone(),
            hand_in: hand_in.clone(),
            settled: 0,
            refusal: None,
            last_try: None,
        });
        upload.credentials.clone_from(credentials);
        if !upload.hand_in.holds(hand_in) {
            upload.hand_in.merge(hand_in.clone());
        }
    }

    /// Milliseconds until there is something to send. None, if only an offer or a reply can change that.
    pub(crate) fn wait(&self, now: Time) -> Option<u64> {
        let waits = self.uploads.values().filter_map(|upload| upload.wait(now));
        let soonest = waits.min().filter(|_| self.travelling.is_none())?;
        let pause = PAUSES[self.failures.clamp(1, PAUSES.len()) - 1];
        Some(soonest.max(self.last_failure.as_ref().map_or(0, |(at, _)| left_of(pause, *at, now))))
    }

    /// What to post now. Its reply must be [handled](Self::on_reply) before there is another.
    pub(crate) fn next(&mut self, now: Time) -> Option<UploadRequest> {
        self.wait(now).filter(|&wait| wait == 0)?;
        let due = self.uploads.iter_mut().filter(|(_, upload)| upload.wait(now) == Some(0));
        let (&key, upload) = due.min_by_key(|(_, upload)| upload.last_try)?;
        upload.last_try = Some(now);
        self.travelling = Some((key, upload.hand_in.action_count()));
        let ClassCredentials { code, secret, .. } = upload.credentials.clone();
        Some(UploadRequest { code, secret, hand_in: upload.hand_in.to_json() })
    }

    pub(crate) fn on_reply(&mut self, reply: ServerReply, now: Time) {
        let Some((key, sent)) = self.travelling.take() else { return };
        let refusal = match reply.read::<UploadResponse>() {
            Ok(_) => None,
            Err(RequestFailure::Refused(why)) => Some(why),
            Err(RequestFailure::Passing(why)) => {
                self.failures += 1;
                self.last_failure = Some((now, why));
                return;
            }
        };
        (self.failures, self.last_failure) = (0, None);
        self.uploads
            .entry(key)
            .and_modify(|upload| (upload.settled, upload.refusal) = (sent, refusal));
    }

    /// Tries what was refused once more, for when the class has taken the pupil in again.
    pub(crate) fn retry_refused(&mut self) {
        for upload in self.uploads.values_mut().filter(|upload| upload.refusal.is_some()) {
            upload.settled = 0;
        }
    }

    /// Sends the work again unless the server's `copy` has all of it, as after its file was deleted.
    pub(crate) fn compare(&mut self, work: WorkId, copy: Option<&HandIn>) {
        let lacks = |it: &&mut PendingUpload| {
            it.refusal.is_none() && !copy.is_some_and(|copy| copy.holds(&it.hand_in))
        };
        if let Some(upload) = self.uploads.get_mut(&work).filter(lacks) {
            upload.settled = 0;
        }
    }

    /// None, for work that was never offered.
    pub(crate) fn status_of(&self, hand_in: &HandIn) -> Option<UploadStatus> {
        let upload = self.uploads.get(&hand_in.id())?;
        Some(match (&upload.refusal, &self.last_failure) {
            (Some(why), _) => UploadStatus::Refused(why.clone()),
            _ if !upload.is_due() && upload.hand_in.holds(hand_in) => UploadStatus::Delivered,
            (_, Some((_, why))) => UploadStatus::Held(why.clone()),
            _ => UploadStatus::UnderWay,
        })
    }
}

/// If the clock is set back, the pause is over.
fn left_of(pause: u64, since: Time, now: Time) -> u64 {
    pause.saturating_sub(now.0.abs_diff(since.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::{Document, documents_in};
    use crate::progress::Secret;

    fn answered(status: u16, body: &str) -> ServerReply {
        ServerReply::Answered { status, body: body.into() }
    }

    /// An uploader that has been given the sample hand-in but for its last action, and the whole of that.
    fn begun() -> (Uploader, ClassCredentials, HandIn) {
        let sample = include_str!("../../../tests/samples/hand-in-1.json");
        let Ok(Document::HandIn(whole)) = documents_in(sample).remove(0).1 else { panic!() };
        let credentials = ClassCredentials {
            code: "CDF346".parse().unwrap(),
            secret: Secret(1),
            name: whole.name.clone(),
        };
        let (mut uploader, mut most) = (Uploader::default(), whole.clone());
        most.actions.pop();
        uploader.offer(&credentials, &most);
        (uploader, credentials, whole)
    }

    #[test]
    fn what_is_done_while_a_post_travels_is_sent_after_it() {
        let (mut uploader, credentials, whole) = begun();
        uploader.next(Time(0)).unwrap();
        uploader.offer(&credentials, &whole);
        assert!(uploader.next(Time(1)).is_none());
        uploader.on_reply(answered(200, r#"{"saved":1}"#), Time(2));
        assert_eq!(uploader.status_of(&whole), Some(UploadStatus::UnderWay));
        assert_eq!(uploader.next(Time(2)).unwrap().hand_in, whole.to_json());
        uploader.on_reply(answered(200, r#"{"saved":2}"#), Time(3));
        assert_eq!(
            (uploader.status_of(&whole), uploader.wait(Time(3))),
            (Some(UploadStatus::Delivered), None)
        );
    }

    #[test]
    fn only_a_receipt_counts_as_delivery_and_the_pauses_grow() {
        let ((mut uploader, _, whole), mut now) = (begun(), Time(0));
        for (reply, pause) in [
            (ServerReply::Unreachable, 500),
            (answered(200, "<html>Log in to the Wi-Fi"), 1_000),
            (answered(403, "Blocked by the school"), 2_000),
            (answered(429, r#"{"error":"too-fast","message":"Wait."}"#), 5_000),
            (ServerReply::Unreachable, 5_000),
        ] {
            uploader.next(now).unwrap();
            uploader.on_reply(reply, now);
            assert!(matches!(uploader.status_of(&whole), Some(UploadStatus::Held(_))));
            assert!(uploader.next(Time(now.0 + pause - 1)).is_none());
            now.0 += pause;
        }
    }

    #[test]
    fn a_refusal_is_shown_and_is_tried_again_after_a_while_or_with_more_to_send() {
        let (mut uploader, credentials, whole) = begun();
        uploader.next(Time(0)).unwrap();
        uploader.on_reply(answered(404, r#"{"error":"new-reason","message":"Gone."}"#), Time(0));
        assert_eq!(uploader.status_of(&whole), Some(UploadStatus::Refused("Gone.".into())));
        assert!(uploader.next(Time(14_999)).is_none());
        uploader.next(Time(15_000)).unwrap();
        uploader
            .on_reply(answered(404, r#"{"error":"new-reason","message":"Gone."}"#), Time(15_000));
        assert_eq!(uploader.wait(Time(15_000)), Some(15_000));
        uploader.offer(&credentials, &whole);
        assert!(uploader.next(Time(15_000)).is_some());
    }
}
