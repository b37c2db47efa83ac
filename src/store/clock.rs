//! The computer's clock.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::progress::Time;

pub(crate) fn now() -> Time {
    Time(Timestamp::now().as_millisecond().try_into().unwrap_or_default())
}

/// The date where the computer is.
pub(crate) fn today() -> Date {
    TimeZone::system().to_datetime(Timestamp::now()).date()
}
