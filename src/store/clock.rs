//! The computer's clock.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::progress::Time;

pub(crate) fn now() -> Time {
    let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Time(elapsed.as_millis().try_into().unwrap_or(u64::MAX))
}

/// The date where the computer is.
pub(crate) fn today() -> Date {
    TimeZone::system().to_datetime(Timestamp::now()).date()
}
