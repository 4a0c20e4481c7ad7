use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use time::{Month, UtcDateTime};

/// A day of the Gregorian calendar, written as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date(time::Date);

impl Date {
    /// The UTC day at this many seconds after 1970 began, held to the years 1970 to 9999.
    pub fn from_unix_seconds(seconds: f64) -> Self {
        let moment = UtcDateTime::from_unix_timestamp((seconds as i64).max(0));
        Self(moment.map_or(time::Date::MAX, UtcDateTime::date))
    }

    /// The day's endless seed. It is the date's digits, so that a player can type it.
    pub fn seed(self) -> u64 {
        let (year, month, day) = self.0.to_calendar_date();
        year as u64 * 10_000 + month as u64 * 100 + u64::from(day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let mut parts = text.splitn(3, '-');
            let year = parts.next()?.parse().ok()?;
            let month = Month::try_from(parts.next()?.parse::<u8>().ok()?).ok()?;
            time::Date::from_calendar_date(year, month, parts.next()?.parse().ok()?).ok()
        };
        parse().map(Self).ok_or("expected a date such as 2026-12-25")
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_turn_at_midnight_and_leap_by_the_calendar() {
        for (seconds, date) in [
            (951_782_399.0, "2000-02-28"),
            (951_782_400.0, "2000-02-29"),
            (1_798_761_599.0, "2026-12-31"),
            (4_107_542_400.0, "2100-03-01"),
            (-5.0, "1970-01-01"),
            (f64::NAN, "1970-01-01"),
            (f64::INFINITY, "9999-12-31"),
        ] {
            assert_eq!(Date::from_unix_seconds(seconds).to_string(), date);
        }
    }

    #[test]
    fn only_real_days_parse() {
        assert_eq!("2028-02-29".parse().map(Date::seed), Ok(20_280_229));
        for text in ["2027-02-29", "2027-13-01", "2027-01-00", "2027-01", "2027-01-01-01", ""] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
