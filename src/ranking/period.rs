//! The spans of the calendar, in UTC, over which results are tallied.

use crate::basics::{Day, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    /// Since Monday
    Week,
    /// Since the first of the month
    Month,
    /// All time
    All,
}

impl Period {
    /// Names the span of this length that holds `moment`.
    pub fn key(self, moment: Timestamp) -> String {
        let date = Day::of(moment).date();
        let (week_year, week, _) = date.to_iso_week_date();
        match self {
            Self::Week => format!("{week_year}-W{week:02}"),
            Self::Month => format!("{}-{:02}", date.year(), u8::from(date.month())),
            Self::All => "all".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_runs_on_over_new_year() {
        let new_year_2027 = Timestamp(1_798_761_600_000);
        assert_eq!(Period::Week.key(new_year_2027), "2026-W53");
        assert_eq!(Period::Month.key(new_year_2027), "2027-01");
    }
}
