//! Time, as the shell reports it.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

use crate::rejection::Rejection;

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Time since the launch, which never goes back. Only this moves a round's clock.
    pub uptime: Duration,
    /// The device's clock, in milliseconds since 1970. It only dates things.
    pub unix_millis: i64,
}

/// The latest moment, in the device's time zone.
pub struct Clock {
    now: Moment,
    utc_offset: Offset,
}

impl Clock {
    pub fn new(now: Moment) -> Self {
        Self { now, utc_offset: Offset::UTC }
    }

    pub fn set_offset(&mut self, minutes: i16) -> Result<(), Rejection> {
        let offset = Offset::from_seconds(i32::from(minutes) * 60);
        self.utc_offset = offset.map_err(|_| Rejection::Unknown("time zone"))?;
        Ok(())
    }

    /// Returns the time that has passed.
    pub fn advance_to(&mut self, now: Moment) -> Duration {
        now.uptime.saturating_sub(std::mem::replace(&mut self.now, now).uptime)
    }

    fn timestamp(&self) -> Timestamp {
        Timestamp::from_millisecond(self.now.unix_millis).unwrap_or_default()
    }

    /// What the device's calendar and clock show, to the second.
    pub fn local(&self) -> DateTime {
        let whole = Timestamp::from_second(self.timestamp().as_second()).unwrap_or_default();
        self.utc_offset.to_datetime(whole)
    }
}
