//! The time, as entries and the database have it.

use std::time::{Duration, SystemTime};

use crate::referee::judging::Position;

/// When the entry after this position is dated. If the system's clock is put back, times stand still until it catches up.
pub fn time_after(position: &Position) -> SystemTime {
    time_of(millis_of(SystemTime::now())).max(position.time)
}

/// Since 1970.
pub fn millis_of(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH).expect("it is later than 1970").as_millis() as i64
}

pub fn time_of(millis: i64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(millis.unsigned_abs())
}
