//! Names a board: its game, mode, rules version and period.

use std::fmt;

use chrono::{Datelike, NaiveDate, Weekday};
use quarters_rules::{Day, RulesVersion};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub game: String,
    pub mode: String,
    pub rules: RulesVersion,
    pub period: Period,
}

/// Written as `2027-01-31`, `2027-W04` or `all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Period {
    Day(Day),
    /// An ISO week, which starts on a Monday.
    Week {
        year: i32,
        number: u32,
    },
    AllTime,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a period is day, week or all, or a date as in 2027-01-31, or a week as in 2027-W04")]
pub struct PeriodError;

impl Period {
    /// The day itself, its week, and all time.
    pub fn containing(day: Day) -> [Self; 3] {
        let week = day.date().iso_week();
        [Self::Day(day), Self::Week { year: week.year(), number: week.week() }, Self::AllTime]
    }

    /// Also takes `day` and `week`, for the ones that `today` is in.
    pub fn parse(text: &str, today: Day) -> Result<Self, PeriodError> {
        let [day, week, _] = Self::containing(today);
        match &*text.trim().to_lowercase() {
            "day" | "daily" | "today" => Ok(day),
            "week" | "weekly" => Ok(week),
            other => other.to_owned().try_into(),
        }
    }
}

impl TryFrom<String> for Period {
    type Error = PeriodError;

    fn try_from(text: String) -> Result<Self, PeriodError> {
        if matches!(&*text, "all" | "all-time") {
            return Ok(Self::AllTime);
        }
        let Some((year, number)) = text.split_once("-W").or(text.split_once("-w")) else {
            return text.parse().map(Self::Day).or(Err(PeriodError));
        };
        let (Ok(year), Ok(number)) = (year.parse(), number.parse()) else {
            return Err(PeriodError);
        };
        NaiveDate::from_isoywd_opt(year, number, Weekday::Mon).ok_or(PeriodError)?;
        Ok(Self::Week { year, number })
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Day(day) => day.fmt(f),
            Self::Week { year, number } => write!(f, "{year}-W{number:02}"),
            Self::AllTime => f.write_str("all"),
        }
    }
}

impl From<Period> for String {
    fn from(period: Period) -> Self {
        period.to_string()
    }
}

#[test]
fn a_week_runs_from_monday_to_sunday_across_the_new_year() {
    let today = "2027-01-03".parse().unwrap();
    let written = |text| Period::parse(text, today).map(String::from).ok();
    assert_eq!(written(" Week "), Some("2026-W53".into()));
    assert_eq!(written("2027-w1"), Some("2027-W01".into()));
    assert_eq!(written("day"), Some("2027-01-03".into()));
    assert_eq!(["2027-W53", "2027-02-30", ""].map(written), [None, None, None]);
    assert_eq!(Period::containing("2027-01-04".parse().unwrap())[1].to_string(), "2027-W01");
}
