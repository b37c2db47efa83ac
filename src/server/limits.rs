//! How much the server puts up with. Each figure is above what a school brings.

use std::time::Duration;

use super::throttle::Rate;

pub(super) const MEGABYTE: usize = 1_000_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Who may be here on one day, or waiting, besides those on the list.
    pub pupils: usize,
    /// Bytes in one pupil's file for one assignment.
    pub hand_in: usize,
    /// Bytes in the line and headers of a request.
    pub head: usize,
    /// Bytes in the body of a request.
    pub body: usize,
    /// Bytes in all the bodies that are in memory at one time.
    pub all_bodies: usize,
    /// Requests from one address, which a whole school may share.
    pub address_rate: Rate,
    pub pupil_rate: Rate,
    /// Wrong codes and keys from one address.
    pub guess_rate: Rate,
    /// Wrong pictures for one pupil, from wherever they come.
    pub picture_rate: Rate,
    /// This leaves room for files under the usual limit of 1,024 descriptors.
    pub connections: usize,
    /// For the line and headers of a request to come. An idle connection lasts as long.
    pub head_time: Duration,
    pub body_time: Duration,
    /// For a whole connection, which ends a download that nobody reads.
    pub connection_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            pupils: 1_000,
            hand_in: 2 * MEGABYTE,
            head: 32_000,
            body: 3 * MEGABYTE,
            all_bodies: 64 * MEGABYTE,
            address_rate: Rate { burst: 10_000, interval: Duration::from_millis(1) },
            pupil_rate: Rate { burst: 200, interval: Duration::from_millis(100) },
            guess_rate: Rate { burst: 100, interval: Duration::from_secs(1) },
            picture_rate: Rate { burst: 5, interval: Duration::from_secs(300) },
            connections: 900,
            head_time: Duration::from_secs(15),
            body_time: Duration::from_secs(30),
            connection_time: Duration::from_secs(600),
        }
    }
}
