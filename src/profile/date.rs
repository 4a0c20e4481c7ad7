use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A day of the Gregorian calendar, written as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// The UTC day at this many seconds after 1970 began, held to the years 1970 to 9999.
    pub fn from_unix_seconds(seconds: f64) -> Self {
        const LAST_DAY_OF_9999: u32 = 2_932_896;
        let mut days = ((seconds / 86_400.0) as u32).min(LAST_DAY_OF_9999);
        let (mut year, mut month) = (1970, 1);
        while let Some(rest) = days.checked_sub(days_in(year, month).into()) {
            days = rest;
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        Self { year, month, day: days as u8 + 1 }
    }

    /// The day's endless seed. It is the date's digits, so that a player can type it.
    pub fn seed(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }
}

fn days_in(year: u16, month: u8) -> u8 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u8::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let mut parts = text.splitn(3, '-');
            let year = parts.next()?.parse().ok()?;
            let month = parts.next()?.parse().ok().filter(|month| (1..=12).contains(month))?;
            let day = parts.next()?.parse().ok()?;
            (1..=days_in(year, month)).contains(&day).then_some(Self { year, month, day })
        };
        parse().ok_or("expected a date such as 2026-12-25")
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
