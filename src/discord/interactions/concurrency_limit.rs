//! Bounds the interactions being worked on, in all and in each channel.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use tokio::sync::{Semaphore, SemaphorePermit};

/// About a second of work for one process.
const IN_ALL: usize = 2000;
/// Besides one for each seat of a game that anyone may enter.
const IN_ONE_CHANNEL: usize = 300;
/// Past this many "busy" replies, the rest wait their turn.
const TURNED_AWAY_AT_ONCE: usize = 1000;
/// The limit in all while any does, since a move takes the time of several. It is not zero, because
/// if Discord is slow the refusals alone could keep the replies behind for ever.
const IN_ALL_WHILE_BEHIND: usize = 30;
/// Past this many, an interaction is dropped, since its reply would come too late.
const BEING_TURNED_AWAY: usize = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Queue {
    All,
    Channel(u64),
    TurnedAway,
    TurnedAwayFrom(u64),
}

#[derive(Clone)]
pub struct ConcurrencyLimit {
    lengths: Arc<Mutex<HashMap<Queue, usize>>>,
    busy_replies: Arc<Semaphore>,
}

impl Default for ConcurrencyLimit {
    fn default() -> Self {
        let busy_replies = Arc::new(Semaphore::new(TURNED_AWAY_AT_ONCE));
        Self { lengths: Arc::default(), busy_replies }
    }
}

/// Holds its places until it is dropped.
pub struct Permit {
    concurrency_limit: ConcurrencyLimit,
    queues: Vec<Queue>,
}

impl ConcurrencyLimit {
    /// `crowd` is how many may all answer at once in this channel. An error names the queue that is full.
    pub fn admit(&self, channel: u64, crowd: usize) -> Result<Permit, Queue> {
        let is_behind = self.busy_replies.available_permits() == 0;
        let in_all = if is_behind { IN_ALL_WHILE_BEHIND } else { IN_ALL };
        // The channel comes first, so that its own flood is never put down to the bot.
        self.enter(&[(Queue::Channel(channel), IN_ONE_CHANNEL + crowd), (Queue::All, in_all)])
    }

    /// One channel gets only a share of the replies, so that it cannot put them behind.
    pub fn turn_away(&self, channel: u64) -> Result<Permit, Queue> {
        self.enter(&[
            (Queue::TurnedAwayFrom(channel), IN_ONE_CHANNEL),
            (Queue::TurnedAway, BEING_TURNED_AWAY),
        ])
    }

    fn enter(&self, limits: &[(Queue, usize)]) -> Result<Permit, Queue> {
        let mut lengths = self.lengths.lock().unwrap_or_else(PoisonError::into_inner);
        let is_full = |(queue, limit): &&(Queue, usize)| {
            lengths.get(queue).is_some_and(|length| length >= limit)
        };
        if let Some(&(full, _)) = limits.iter().find(is_full) {
            return Err(full);
        }
        limits.iter().for_each(|&(queue, _)| *lengths.entry(queue).or_default() += 1);
        let queues = limits.iter().map(|&(queue, _)| queue).collect();
        Ok(Permit { concurrency_limit: self.clone(), queues })
    }
}

impl Permit {
    /// Waits for its turn to reply that the bot is busy.
    pub async fn turn_to_reply(&self) -> Option<SemaphorePermit<'_>> {
        self.concurrency_limit.busy_replies.acquire().await.ok()
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut lengths =
            self.concurrency_limit.lengths.lock().unwrap_or_else(PoisonError::into_inner);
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
        assert!(concurrency_limit.lengths.lock().unwrap().is_empty());
    }

    fn admitted(limit: &ConcurrencyLimit) -> Vec<Permit> {
        (1..5000).filter_map(|channel| limit.admit(channel, 0).ok()).collect()
    }

    #[tokio::test]
    async fn a_few_are_let_in_while_busy_replies_are_behind() {
        let limit = ConcurrencyLimit::default();
        let flood: Vec<Permit> = (0..300).filter_map(|_| limit.admit(0, 0).ok()).collect();
        let (permit, mut turns) = (limit.turn_away(0).unwrap(), Vec::new());
        for _ in 0..TURNED_AWAY_AT_ONCE {
            turns.push(permit.turn_to_reply().await);
        }
        assert_eq!(limit.admit(0, 0).err(), Some(Queue::Channel(0)));
        assert_eq!(limit.admit(1, 0).err(), Some(Queue::All));
        drop(flood);
        assert_eq!(admitted(&limit).len(), 30);
        turns.pop();
        assert_eq!(admitted(&limit).len(), 2000);
    }

    #[test]
    fn one_channel_cannot_put_the_busy_replies_behind() {
        let limit = ConcurrencyLimit::default();
        let flood: Vec<Permit> = (0..5000).filter_map(|_| limit.turn_away(0).ok()).collect();
        assert!(flood.len() < TURNED_AWAY_AT_ONCE);
        assert!(limit.turn_away(1).is_ok());
    }
}
