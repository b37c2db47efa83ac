//! The time and the date.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::progress::Time;

pub(crate) trait Clock: Send + Sync {
    fn now(&self) -> Time;

    /// The date where the computer is.
    fn today(&self) -> Date {
        local_date(self.now())
    }

    /// 1 for any time yesterday.
    fn days_since(&self, time: Time) -> usize {
        usize::try_from((self.today() - local_date(time)).get_days()).unwrap_or(0)
    }

    fn date_of(&self, time: Time) -> Date {
        local_date(time)
    }

    fn is_today(&self, time: Time) -> bool {
        local_date(time) == self.today()
    }
}

fn local_date(time: Time) -> Date {
    let moment = time.0.try_into().ok().and_then(|it| Timestamp::from_millisecond(it).ok());
    let moment = moment.unwrap_or_default();
    zone_at(moment).to_datetime(moment).date()
}

#[cfg(desktop)]
fn zone_at(_: Timestamp) -> TimeZone {
    TimeZone::system()
}

/// The browser knows, which spares pupils the download of every zone's rules.
#[cfg(web)]
fn zone_at(moment: Timestamp) -> TimeZone {
    let date = js_sys::Date::new(&(moment.as_millisecond() as f64).into());
    let offset = jiff::tz::Offset::from_seconds((date.get_timezone_offset() * -60.0) as i32);
    offset.map_or(TimeZone::UTC, TimeZone::fixed)
}

pub(crate) struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Time {
        Time(Timestamp::now().as_millisecond().try_into().unwrap_or_default())
    }
}
