//! Time, as the host reports it.

use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Time since the launch, which never goes back. Only this moves a round's clock.
    pub uptime: Duration,
    /// The device's date and time, which only date things.
    pub wall: SystemTime,
}

impl Moment {
    pub(crate) fn timestamp(self) -> Timestamp {
        Timestamp::try_from(self.wall).unwrap_or_default()
    }

    /// What the device's calendar and clock show, to the second.
    pub(crate) fn local(self, offset: Offset) -> DateTime {
        let whole = Timestamp::from_second(self.timestamp().as_second()).unwrap_or_default();
        offset.to_datetime(whole)
    }
}
