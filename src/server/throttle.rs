//! Holding each sender to a rate.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::platform::locked;

/// With so many senders on record, those who have rested are forgotten.
const MAX_SENDERS: usize = 10_000;

/// So many at once, and then one more after each interval.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    pub burst: u32,
    pub interval: Duration,
}

pub(super) struct Throttle<Sender> {
    rate: Rate,
    /// When each sender will have a whole burst again.
    rested_at: Mutex<HashMap<Sender, Instant>>,
}

impl<Sender: Eq + Hash> Throttle<Sender> {
    pub(super) fn new(rate: Rate) -> Self {
        Self { rate, rested_at: Mutex::default() }
    }

    /// Counts a request, unless it is one too many.
    pub(super) fn allows(&self, sender: Sender, now: Instant) -> bool {
        let mut senders = locked(&self.rested_at);
        if senders.len() >= MAX_SENDERS {
            senders.retain(|_, rested_at| *rested_at > now);
        }
        let rested_at = senders.entry(sender).or_insert(now);
        let later = now.max(*rested_at) + self.rate.interval;
        let is_allowed = later - now <= self.rate.interval * self.rate.burst;
        if is_allowed {
            *rested_at = later;
        }
        is_allowed
    }

    /// Gives the sender a whole burst again.
    pub(super) fn forgive(&self, sender: &Sender) {
        locked(&self.rested_at).remove(sender);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sender_has_a_burst_that_comes_back_with_time() {
        let throttle = Throttle::new(Rate { burst: 3, interval: Duration::from_secs(1) });
        let start = Instant::now();
        let allowed = |sender, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..10).filter(|_| throttle.allows(sender, now)).count()
        };
        assert_eq!(
            [allowed('a', 0), allowed('b', 0), allowed('a', 2), allowed('a', 60)],
            [3, 3, 2, 3]
        );
    }
}
