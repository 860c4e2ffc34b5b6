//! The spans of the calendar, in UTC, over which results are tallied.

use crate::{
    basics::{Day, Timestamp},
    engine::choices,
};

choices!(Period {
    Week = "week" hall_week_choice,
    Month = "month" hall_month_choice,
    All = "all" hall_all_choice,
});

impl Period {
    /// The first day of the span of this length that holds `day`.
    pub fn first_day(self, day: Day) -> Day {
        match self {
            Self::Week => day.monday(),
            Self::Month => day.date().first_of_month().into(),
            Self::All => Day(0),
        }
    }

    /// Names the span of this length that holds `moment`.
    pub fn key(self, moment: Timestamp) -> String {
        let date = Day::of(moment).date();
        let week = date.iso_week_date();
        match self {
            Self::Week => format!("{}-W{:02}", week.year(), week.week()),
            Self::Month => format!("{}-{:02}", date.year(), date.month()),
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
