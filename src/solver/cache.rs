//! A few large tables, each built once by whoever first asks for it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

type Slot<Table> = Arc<OnceLock<Arc<Table>>>;

pub struct Cache<Key, Table> {
    capacity: usize,
    /// The least recently used comes first.
    slots: Mutex<Vec<(Key, Slot<Table>)>>,
}

impl<Key: PartialEq, Table> Cache<Key, Table> {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, slots: Mutex::default() }
    }

    /// Waits only for a caller who is building this same table.
    pub fn get(&self, key: Key, build: impl FnOnce() -> Table) -> Arc<Table> {
        self.slot(key).get_or_init(|| Arc::new(build())).clone()
    }

    fn slot(&self, key: Key) -> Slot<Table> {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        let known = slots.iter().position(|(other, _)| *other == key);
        let slot = known.map(|index| slots.remove(index).1).unwrap_or_default();
        slots.push((key, slot.clone()));
        // A slot that a caller holds may be half built, and dropping it would let a second begin.
        while slots.len() > self.capacity
            && let Some(idle) = slots.iter().position(|(_, slot)| Arc::strong_count(slot) == 1)
        {
            slots.remove(idle);
        }
        slot
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::Barrier, thread};

    use super::*;

    #[test]
    fn the_least_recently_used_table_makes_room() {
        let cache = Cache::new(2);
        for key in ['a', 'b', 'a', 'c'] {
            cache.get(key, || "first");
        }
        assert_eq!(*cache.get('a', || "second"), "first");
        assert_eq!(*cache.get('b', || "second"), "second");
    }

    #[test]
    fn a_build_holds_up_no_other_table_and_is_not_repeated() {
        let (cache, meeting) = (Cache::new(1), Barrier::new(2));
        thread::scope(|scope| {
            scope.spawn(|| {
                cache.get('a', || {
                    meeting.wait();
                    meeting.wait();
                    "first"
                })
            });
            meeting.wait();
            assert_eq!(*cache.get('b', || "other"), "other");
            meeting.wait();
            assert_eq!(*cache.get('a', || "second"), "first");
        });
    }
}
