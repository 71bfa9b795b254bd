//! The calendar day that chooses a daily course.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use chrono::{DateTime, Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::Seed;

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// A date in UTC, so that everyone's daily course changes at the same moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(NaiveDate);

impl Day {
    pub fn at(unix_time: Duration) -> Self {
        let moment = DateTime::from_timestamp_secs(unix_time.as_secs() as i64);
        Self(moment.unwrap_or_default().date_naive())
    }

    /// The time until the next day begins.
    pub fn time_left(unix_time: Duration) -> Duration {
        Duration::from_secs(SECONDS_PER_DAY - unix_time.as_secs() % SECONDS_PER_DAY)
    }

    pub fn date(self) -> NaiveDate {
        self.0
    }

    /// Negative if `earlier` is in fact later.
    pub fn days_since(self, earlier: Self) -> i64 {
        (self.0 - earlier.0).num_days()
    }

    /// The day whose course has this seed, if any has.
    pub fn of_seed(Seed(digits): Seed) -> Option<Self> {
        let year = (digits / 10_000).try_into().ok()?;
        NaiveDate::from_ymd_opt(year, (digits / 100 % 100) as u32, (digits % 100) as u32).map(Self)
    }

    /// The date's digits, as in 20270131, so that any day's course can be asked for by seed.
    pub fn seed(self) -> Seed {
        let Self(date) = self;
        let year = u64::from(date.year().unsigned_abs());
        Seed(10_000 * year + u64::from(100 * date.month() + date.day()))
    }
}

impl FromStr for Day {
    type Err = chrono::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

/// As in `2027-01-31`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_changes_at_midnight_utc() {
        let midnight = Duration::from_secs(1_798_761_600);
        let just_before = midnight - Duration::from_millis(1);
        assert_eq!(Day::at(just_before).seed(), Seed(20_261_231));
        assert_eq!(Day::at(midnight).seed(), Seed(20_270_101));
        assert_eq!(Day::at(midnight).to_string(), "2027-01-01");
        assert_eq!([just_before, midnight].map(|now| Day::time_left(now).as_secs()), [1, 86_400]);
    }

    #[test]
    fn only_a_dates_digits_are_a_days_seed() {
        assert_eq!(Day::of_seed(Seed(20_280_229)), "2028-02-29".parse().ok());
        for seed in [0, 20_270_229, 20_271_301, u64::MAX] {
            assert_eq!(Day::of_seed(Seed(seed)), None);
        }
    }
}
