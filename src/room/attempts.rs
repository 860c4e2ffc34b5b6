//! The tasks that are under way, and when to try again those that have failed. None of it is saved.

use std::time::Duration;

use super::{Failure, NightStep, Task};
use crate::basics::Timestamp;

/// The first pause after a failure, and the longest that doubling it reaches.
const AFTER_OUTAGE: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(30)];
/// Discord bans an address that it has refused too often.
const AFTER_REFUSAL: [Duration; 2] = [Duration::from_secs(5), Duration::from_secs(10 * 60)];

/// One task at a time is under way in each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lane {
    Save,
    Show,
    Ping,
    Retire,
    Expire,
    Night(NightStep),
}

impl From<&Task> for Lane {
    fn from(task: &Task) -> Self {
        match task {
            Task::Show(_) => Self::Show,
            Task::Ping(_) => Self::Ping,
            Task::Retire(_) => Self::Retire,
            Task::Expire => Self::Expire,
            Task::Night(step) => Self::Night(*step),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Attempt {
    lane: Lane,
    began: Timestamp,
    /// `None` while it is under way.
    retry_at: Option<Timestamp>,
    /// The last failure, and the pause that followed it.
    failure: Option<(Failure, Duration)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempts(Vec<Attempt>);

impl Attempts {
    fn get(&self, lane: Lane) -> Option<&Attempt> {
        self.0.iter().find(|attempt| attempt.lane == lane)
    }

    pub fn is_busy(&self, lane: Lane) -> bool {
        self.get(lane).is_some_and(|attempt| attempt.retry_at.is_none())
    }

    pub fn failure(&self, lane: Lane) -> Option<Failure> {
        Some(self.get(lane)?.failure?.0)
    }

    /// Returns whether the lane was free.
    pub fn begin(&mut self, lane: Lane, now: Timestamp) -> bool {
        let earlier = self.get(lane).copied();
        let waits_for: &[Lane] = match lane {
            Lane::Ping => &[Lane::Show],
            // A ping on its way may reply to the very board that is to go.
            Lane::Retire => &[Lane::Show, Lane::Ping],
            _ => &[],
        };
        let is_free = !waits_for.iter().any(|&other| self.is_busy(other))
            && earlier.is_none_or(|earlier| earlier.retry_at.is_some_and(|at| at <= now));
        if is_free {
            self.end(lane);
            let failure = earlier.and_then(|it| it.failure);
            self.0.push(Attempt { lane, began: now, retry_at: None, failure });
        }
        is_free
    }

    pub fn end(&mut self, lane: Lane) {
        self.0.retain(|attempt| attempt.lane != lane);
    }

    /// Puts off the lane's next try. Returns when this one began.
    pub fn fail(&mut self, lane: Lane, failure: Failure, now: Timestamp) -> Timestamp {
        let earlier = self.get(lane).copied();
        let [first, longest] = match failure {
            Failure::Outage | Failure::RateLimited(_) => AFTER_OUTAGE,
            _ => AFTER_REFUSAL,
        };
        let pause = earlier
            .and_then(|it| it.failure)
            .map_or(first, |(_, pause)| (pause * 2).clamp(first, longest));
        let wait = if let Failure::RateLimited(wait) = failure { wait.max(first) } else { pause };
        let began = earlier.map_or(now, |earlier| earlier.began);
        self.end(lane);
        let (retry_at, failure) = (Some(now + wait), Some((failure, pause)));
        self.0.push(Attempt { lane, began, retry_at, failure });
        began
    }

    pub fn retry_now(&mut self, now: Timestamp) {
        self.0.iter_mut().filter_map(|attempt| attempt.retry_at.as_mut()).for_each(|at| *at = now);
    }

    /// The first retry that is still to come.
    pub fn next_retry(&self, now: Timestamp) -> Option<Timestamp> {
        self.0.iter().filter_map(|attempt| attempt.retry_at).filter(|&at| at > now).min()
    }
}
