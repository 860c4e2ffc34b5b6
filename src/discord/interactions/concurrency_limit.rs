//! Bounds the interactions being worked on, in all and in each channel.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

/// About a second of work for one process.
const IN_ALL: usize = 2000;
/// Besides one for each seat of a game that anyone may enter.
const IN_ONE_CHANNEL: usize = 300;
/// Past this many "busy" replies under way, an interaction is dropped unanswered.
const BEING_TURNED_AWAY: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Queue {
    All,
    Channel(u64),
    TurnedAway,
}

#[derive(Clone, Default)]
pub struct ConcurrencyLimit(Arc<Mutex<HashMap<Queue, usize>>>);

/// Holds its places until it is dropped.
pub struct Permit {
    concurrency_limit: ConcurrencyLimit,
    queues: Vec<Queue>,
}

impl ConcurrencyLimit {
    /// `crowd` is how many may all answer at once in this channel. An error names the queue that is full.
    pub fn admit(&self, channel: u64, crowd: usize) -> Result<Permit, Queue> {
        self.enter(&[(Queue::All, IN_ALL), (Queue::Channel(channel), IN_ONE_CHANNEL + crowd)])
    }

    pub fn turn_away(&self) -> Result<Permit, Queue> {
        self.enter(&[(Queue::TurnedAway, BEING_TURNED_AWAY)])
    }

    fn enter(&self, limits: &[(Queue, usize)]) -> Result<Permit, Queue> {
        let mut lengths = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_full = |(queue, limit): &&(Queue, usize)| {
            lengths.get(queue).is_some_and(|length| length >= limit)
        };
        if let Some(&(full, _)) = limits.iter().find(is_full) {
            return Err(full);
        }
        limits.iter().for_each(|&(queue, _)| *lengths.entry(queue).or_default() += 1);
        Ok(Permit {
            concurrency_limit: self.clone(),
            queues: limits.iter().map(|&(queue, _)| queue).collect(),
        })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut lengths = self.concurrency_limit.0.lock().unwrap_or_else(PoisonError::into_inner);
        for queue in &self.queues {
            if let Some(length @ 2..) = lengths.remove(queue) {
                lengths.insert(*queue, length - 1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_channel_leaves_room_for_others_until_all_are_full() {
        let concurrency_limit = ConcurrencyLimit::default();
        let flood: Vec<Permit> =
            (0..5000).filter_map(|_| concurrency_limit.admit(0, 0).ok()).collect();
        let others: Vec<Permit> =
            (1..5000).filter_map(|channel| concurrency_limit.admit(channel, 0).ok()).collect();
        assert_eq!((flood.len(), others.len()), (300, 1700));
        drop((flood, others));
        assert!(concurrency_limit.0.lock().unwrap().is_empty());
    }
}
