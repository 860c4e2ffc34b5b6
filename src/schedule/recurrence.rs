//! An hour of every day or of every week, in a time zone.

use jiff::tz::{self, TimeZone};
use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::basics::{Day, Timestamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recurrence {
    /// As [`zone_named`] gives it.
    pub zone: String,
    pub hour: u8,
    /// Counted from Monday as 0. Without one it comes daily.
    pub weekday: Option<u8>,
}

impl Recurrence {
    fn zone(&self) -> TimeZone {
        TimeZone::get(&self.zone).unwrap_or(TimeZone::UTC)
    }

    /// The hour on `day`. One that daylight saving skips comes an hour later, and one that it repeats comes once.
    pub fn start_of(&self, day: Day) -> Timestamp {
        let local = day.date().at(self.hour.min(23) as i8, 0, 0, 0);
        self.zone().to_timestamp(local).map_or(day.start(), |it| Timestamp(it.as_millisecond()))
    }

    /// The date on which it last came.
    pub fn day_at(&self, now: Timestamp) -> Day {
        let today = Day::from(now.date_in(self.zone()));
        let day = self.weekday.map_or(today, |weekday| Day(today.monday().0 + i64::from(weekday)));
        if self.start_of(day) <= now { day } else { Day(day.0 - self.days_apart()) }
    }

    pub fn next_after(&self, day: Day) -> Timestamp {
        self.start_of(Day(day.0 + self.days_apart()))
    }

    fn days_apart(&self) -> i64 {
        if self.weekday.is_some() { 7 } else { 1 }
    }
}

fn folded(name: &str) -> String {
    let letters = name.trim().nfd().filter(|&it| !is_combining_mark(it));
    letters.collect::<String>().to_lowercase().replace(' ', "_")
}

/// The zones whose names hold `typed`. Those under `Etc` have their signs the wrong way round for most people.
pub fn zones_like(typed: &str) -> Vec<String> {
    let (typed, names) = (folded(typed), tz::db().available().map(|name| name.to_string()));
    let is_usual = |name: &String| name == "UTC" || name.contains('/') && !name.starts_with("Etc/");
    let mut zones =
        Vec::from_iter(names.filter(|name| is_usual(name) && folded(name).contains(&typed)));
    zones.sort_by_key(|zone| (!city(zone).starts_with(&typed), zone.clone()));
    zones
}

fn city(zone: &str) -> String {
    folded(zone.rsplit('/').next().unwrap_or_default())
}

/// A zone's full name, from that or from its city's.
pub fn zone_named(typed: &str) -> Option<String> {
    let exact =
        TimeZone::get(&folded(typed)).ok().and_then(|zone| Some(zone.iana_name()?.to_owned()));
    exact.or_else(|| zones_like(typed).into_iter().find(|zone| city(zone) == folded(typed)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Timestamp {
        Timestamp(text.parse::<jiff::Timestamp>().unwrap().as_millisecond())
    }

    fn daily(zone: &str, hour: u8) -> Recurrence {
        Recurrence { zone: zone.to_owned(), hour, weekday: None }
    }

    #[test]
    fn the_hour_follows_daylight_saving() {
        let next = |hour, now| {
            let when = daily("America/New_York", hour);
            when.next_after(when.day_at(at(now)))
        };
        assert_eq!(next(9, "2027-03-13T14:00Z"), at("2027-03-14T13:00Z"));
        assert_eq!(next(2, "2027-03-13T07:00Z"), at("2027-03-14T07:00Z"), "a skipped hour");
        assert_eq!(next(1, "2027-11-07T06:00Z"), at("2027-11-08T06:00Z"), "a repeated hour");
    }

    #[test]
    fn every_date_of_a_year_comes_once_in_any_zone() {
        for zone in [
            "Pacific/Kiritimati",
            "Pacific/Pago_Pago",
            "Australia/Lord_Howe",
            "America/Santiago",
            "America/Nuuk",
        ] {
            for when in [0, 2, 23].map(|hour| daily(zone, hour)) {
                for day in (20_820..21_185).map(Day) {
                    let start = when.start_of(day);
                    assert_eq!(
                        [when.day_at(Timestamp(start.0 - 1)), when.day_at(start)],
                        [day.previous(), day]
                    );
                }
            }
        }
    }

    #[test]
    fn a_weekly_one_comes_on_its_day() {
        let fridays = Recurrence { weekday: Some(4), ..daily("Europe/Berlin", 20) };
        assert_eq!(fridays.day_at(at("2027-01-01T18:59Z")).to_string(), "2026-12-25");
        assert_eq!(
            fridays.next_after(fridays.day_at(at("2027-01-04T10:00Z"))),
            at("2027-01-08T19:00Z")
        );
    }

    #[test]
    fn a_zone_is_found_as_people_type_it() {
        for typed in ["America/New_York", " america/new york ", "New York"] {
            assert_eq!(zone_named(typed).as_deref(), Some("America/New_York"));
        }
        assert_eq!(
            [zone_named("utc"), zone_named("York"), zone_named("")],
            [Some("UTC".to_owned()), None, None]
        );
        assert_eq!(zone_named("São Paulo").as_deref(), Some("America/Sao_Paulo"));
        assert_eq!(zones_like("ber")[..2], ["Atlantic/Bermuda", "Europe/Berlin"]);
    }
}
