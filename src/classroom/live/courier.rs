//! Getting a device's work to the class server, however often the network drops.
//!
//! A hand-in is always sent whole, and the server merges by union. So there is no queue to keep:
//! the saved work is the queue, and whatever may have been lost is simply sent again.

use std::collections::BTreeMap;

use super::{Delivery, Receipt, Reply, Seat, Setback};
use crate::classroom::{AssignmentId, HandIn, PupilId};
use crate::progress::Time;

/// Milliseconds until the next try, after so many failures in a row.
const PAUSES: [u64; 4] = [500, 1_000, 2_000, 5_000];
/// The same after a refusal, which the teacher may have put right by starting the proper class.
const PAUSE_AFTER_REFUSAL: u64 = 15_000;

/// How a hand-in stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Sending {
    Delivered,
    UnderWay,
    /// It will be tried again. Holds the server's reason, if it gave one.
    Held(Option<String>),
    Refused(String),
}

type Key = (AssignmentId, PupilId);

#[derive(Debug, Default)]
pub(crate) struct Courier {
    parcels: BTreeMap<Key, Parcel>,
    /// The parcel that is on its way, and how many actions it had then.
    travelling: Option<(Key, usize)>,
    failures: usize,
    last_failure: Option<(Time, Option<String>)>,
}

#[derive(Debug)]
struct Parcel {
    seat: Seat,
    hand_in: HandIn,
    /// How many of its actions the server has taken, or refused.
    settled: usize,
    refusal: Option<String>,
    last_try: Option<Time>,
}

impl Parcel {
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

impl Courier {
    /// Takes on a hand-in as it now stands. It is cheap to offer one that has not changed.
    pub(crate) fn offer(&mut self, seat: &Seat, hand_in: &HandIn) {
        let parcel = self.parcels.entry(key(hand_in)).or_insert_with(|| Parcel {
            seat: seat.clone(),
            hand_in: hand_in.clone(),
            settled: 0,
            refusal: None,
            last_try: None,
        });
        let known = &parcel.hand_in;
        if known.last_active() < hand_in.last_active()
            || known.action_count() < hand_in.action_count()
        {
            parcel.hand_in.merge(hand_in.clone());
        }
    }

    /// Milliseconds until there is something to send. None, if only an offer or a reply can change that.
    pub(crate) fn wait(&self, now: Time) -> Option<u64> {
        let waits = self.parcels.values().filter_map(|parcel| parcel.wait(now));
        let soonest = waits.min().filter(|_| self.travelling.is_none())?;
        let pause = PAUSES[self.failures.clamp(1, PAUSES.len()) - 1];
        Some(soonest.max(self.last_failure.as_ref().map_or(0, |(at, _)| left_of(pause, *at, now))))
    }

    /// What to post now. Its reply must be [heard](Self::hear) before there is another.
    pub(crate) fn next(&mut self, now: Time) -> Option<Delivery> {
        self.wait(now).filter(|&wait| wait == 0)?;
        let due = self.parcels.iter_mut().filter(|(_, parcel)| parcel.wait(now) == Some(0));
        let (&key, parcel) = due.min_by_key(|(_, parcel)| parcel.last_try)?;
        parcel.last_try = Some(now);
        self.travelling = Some((key, parcel.hand_in.action_count()));
        let Seat { code, secret, .. } = parcel.seat.clone();
        Some(Delivery { code, secret, hand_in: parcel.hand_in.to_json() })
    }

    pub(crate) fn hear(&mut self, reply: Reply, now: Time) {
        let Some((key, sent)) = self.travelling.take() else { return };
        let refusal = match reply.read::<Receipt>() {
            Ok(_) => None,
            Err(Setback::Refused(why)) => Some(why),
            Err(Setback::Passing(why)) => {
                self.failures += 1;
                self.last_failure = Some((now, why));
                return;
            }
        };
        (self.failures, self.last_failure) = (0, None);
        self.parcels
            .entry(key)
            .and_modify(|parcel| (parcel.settled, parcel.refusal) = (sent, refusal));
    }

    /// Tries what was refused once more, for when the class has taken the pupil in again.
    pub(crate) fn retry_refused(&mut self) {
        for parcel in self.parcels.values_mut().filter(|parcel| parcel.refusal.is_some()) {
            parcel.settled = 0;
        }
    }

    /// None, for work that was never offered.
    pub(crate) fn sending(&self, hand_in: &HandIn) -> Option<Sending> {
        let parcel = self.parcels.get(&key(hand_in))?;
        Some(match (&parcel.refusal, &self.last_failure) {
            (Some(why), _) => Sending::Refused(why.clone()),
            _ if !parcel.is_due() && parcel.hand_in.last_active() >= hand_in.last_active() => {
                Sending::Delivered
            }
            (_, Some((_, why))) => Sending::Held(why.clone()),
            _ => Sending::UnderWay,
        })
    }
}

/// If the clock is set back, the pause is over.
fn left_of(pause: u64, since: Time, now: Time) -> u64 {
    pause.saturating_sub(now.0.abs_diff(since.0))
}

fn key(hand_in: &HandIn) -> Key {
    (hand_in.assignment, hand_in.pupil)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::live::Secret;
    use crate::classroom::{Document, documents_in};

    fn answered(status: u16, body: &str) -> Reply {
        Reply::Answered { status, body: body.into() }
    }

    /// A courier that has been given the sample hand-in but for its last action, and the whole of that.
    fn begun() -> (Courier, Seat, HandIn) {
        let sample = include_str!("../../../tests/samples/hand-in-1.json");
        let Ok(Document::HandIn(whole)) = documents_in(sample).remove(0).1 else { panic!() };
        let seat =
            Seat { code: "CDF346".parse().unwrap(), secret: Secret(1), name: whole.name.clone() };
        let (mut courier, mut most) = (Courier::default(), whole.clone());
        most.actions.pop();
        courier.offer(&seat, &most);
        (courier, seat, whole)
    }

    #[test]
    fn what_is_done_while_a_post_travels_is_sent_after_it() {
        let (mut courier, seat, whole) = begun();
        courier.next(Time(0)).unwrap();
        courier.offer(&seat, &whole);
        assert!(courier.next(Time(1)).is_none());
        courier.hear(answered(200, r#"{"saved":1}"#), Time(2));
        assert_eq!(courier.sending(&whole), Some(Sending::UnderWay));
        assert_eq!(courier.next(Time(2)).unwrap().hand_in, whole.to_json());
        courier.hear(answered(200, r#"{"saved":2}"#), Time(3));
        assert_eq!(
            (courier.sending(&whole), courier.wait(Time(3))),
            (Some(Sending::Delivered), None)
        );
    }

    #[test]
    fn only_a_receipt_counts_as_delivery_and_the_pauses_grow() {
        let ((mut courier, _, whole), mut now) = (begun(), Time(0));
        for (reply, pause) in [
            (Reply::Unreachable, 500),
            (answered(200, "<html>Log in to the Wi-Fi"), 1_000),
            (answered(403, "Blocked by the school"), 2_000),
            (answered(429, r#"{"error":"too-fast","message":"Wait."}"#), 5_000),
            (Reply::Unreachable, 5_000),
        ] {
            courier.next(now).unwrap();
            courier.hear(reply, now);
            assert!(matches!(courier.sending(&whole), Some(Sending::Held(_))));
            assert!(courier.next(Time(now.0 + pause - 1)).is_none());
            now.0 += pause;
        }
    }

    #[test]
    fn a_refusal_is_shown_and_is_tried_again_after_a_while_or_with_more_to_send() {
        let (mut courier, seat, whole) = begun();
        courier.next(Time(0)).unwrap();
        courier.hear(answered(404, r#"{"error":"new-reason","message":"Gone."}"#), Time(0));
        assert_eq!(courier.sending(&whole), Some(Sending::Refused("Gone.".into())));
        assert!(courier.next(Time(14_999)).is_none());
        courier.next(Time(15_000)).unwrap();
        courier.hear(answered(404, r#"{"error":"new-reason","message":"Gone."}"#), Time(15_000));
        assert_eq!(courier.wait(Time(15_000)), Some(15_000));
        courier.offer(&seat, &whole);
        assert!(courier.next(Time(15_000)).is_some());
    }
}
