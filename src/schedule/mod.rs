//! What a server has set to happen every day or every week, and how far it has got.

mod recurrence;

use std::time::Duration;

pub use recurrence::{Recurrence, zone_named, zones_like};
use serde::{Deserialize, Serialize};

use crate::{
    basics::{Day, Language, PersonId, Place, Timestamp},
    room::{MessageId, night::NightPlan},
};

const IDLE_DAYS_ALLOWED: u32 = 7;
/// A day that turns later than this has met an outage.
const LATE: Duration = Duration::from_secs(60 * 60);
/// A streak breaks only if the bot has been there for this much of the day.
const CHANCE_TO_PLAY: Duration = Duration::from_secs(12 * 60 * 60);
/// After this, a night would call people who have gone to bed.
const TOO_LATE_FOR_A_NIGHT: Duration = Duration::from_secs(3 * 60 * 60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    /// That of the command which set it.
    pub id: u64,
    pub place: Place,
    pub language: Language,
    pub when: Recurrence,
    pub plan: Plan,
    /// The date on which it last came.
    pub day: Day,
    /// That day's post or night has yet to be made.
    pub is_owed: bool,
    /// Those who want pings, and whose ids are above this, have yet to have that day's.
    pub pinged_through: Option<PersonId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::EnumDiscriminants)]
#[strum_discriminants(name(Kind), derive(strum::Display), strum(serialize_all = "kebab-case"))]
pub enum Plan {
    Daily(Daily),
    Night(Box<NightPlan>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub post: Option<MessageId>,
    /// The day of the post before, which this one sums up.
    pub recap_of: Option<Day>,
    /// Days in a row on which anyone played.
    pub streak: u32,
    idle_days: u32,
}

impl Daily {
    pub fn has_lapsed(&self) -> bool {
        self.idle_days >= IDLE_DAYS_ALLOWED
    }
}

impl Schedule {
    /// A daily post is owed at once, and a night waits for its hour.
    pub fn new(
        id: u64,
        place: Place,
        language: Language,
        when: Recurrence,
        plan: Plan,
        now: Timestamp,
    ) -> Self {
        let (day, is_owed) = (when.day_at(now), matches!(plan, Plan::Daily(_)));
        Self {
            id,
            place,
            language,
            when,
            plan,
            day,
            is_owed,
            pinged_through: is_owed.then_some(PersonId(0)),
        }
    }

    /// A daily post that is set again goes on from its day, with its recap and streak, and pings nobody twice.
    pub fn follow_on_from(&mut self, old: Self) {
        if let Plan::Daily(daily) = old.plan {
            (self.plan, self.day, self.pinged_through) =
                (Plan::Daily(Daily { idle_days: 0, ..daily }), old.day, old.pinged_through);
        }
    }

    /// A change of hour never brings back a day that is over. Only a wrong clock leaves one over a week ahead.
    pub fn today(&self, now: Timestamp) -> Day {
        let by_clock = self.when.day_at(now);
        if (by_clock.0..=by_clock.0 + 7).contains(&self.day.0) { self.day } else { by_clock }
    }

    pub fn kind(&self) -> Kind {
        Kind::from(&self.plan)
    }

    /// Moves on to the current day, past any that an outage has swallowed.
    pub fn turn(&mut self, now: Timestamp, anyone_played: bool, uptime: Duration) {
        let (today, was_late) =
            (self.when.day_at(now), now.since(self.when.next_after(self.day)) > LATE);
        let is_owed = match &mut self.plan {
            Plan::Daily(daily) => {
                if anyone_played {
                    (daily.streak, daily.idle_days) = (daily.streak + 1, 0);
                } else if !was_late {
                    let could_play = !self.is_owed && uptime >= CHANCE_TO_PLAY;
                    daily.streak = if could_play { 0 } else { daily.streak };
                    daily.idle_days += 1;
                }
                (daily.post, daily.recap_of) = (None, Some(self.day));
                true
            }
            Plan::Night(_) => now.since(self.when.start_of(today)) < TOO_LATE_FOR_A_NIGHT,
        };
        (self.day, self.is_owed, self.pinged_through) =
            (today, is_owed, is_owed.then_some(PersonId(0)));
    }

    /// The same for every try at one day's post or night, even if it is set again meanwhile.
    pub fn nonce(&self) -> u64 {
        let parts = [
            self.day.0.cast_unsigned(),
            self.when.weekday.map_or(0, |_| self.when.hour.into()),
            self.language.index() as u64,
            self.kind() as u64,
        ];
        parts.into_iter().fold(self.place.channel, |hash, part| {
            hash.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ part
        })
    }
}
