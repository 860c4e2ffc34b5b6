//! A few large tables, each built once by whoever first asks for it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

type Slot<Table> = Arc<OnceLock<Arc<Table>>>;

pub struct Cache<Key, Table> {
    max_bytes: usize,
    bytes: fn(&Table) -> usize,
    /// The least recently used comes first.
    slots: Mutex<Vec<(Key, Slot<Table>)>>,
}

impl<Key: PartialEq, Table> Cache<Key, Table> {
    pub fn new(max_bytes: usize, bytes: fn(&Table) -> usize) -> Self {
        Self { max_bytes, bytes, slots: Mutex::default() }
    }

    /// Never waits for a build.
    pub fn get_if_built(&self, key: Key) -> Option<Arc<Table>> {
        self.slot(key).get().cloned()
    }

    /// Waits only for a caller who is building this same table.
    pub fn get(&self, key: Key, build: impl FnOnce() -> Table) -> Arc<Table> {
        let slot = self.slot(key);
        let table = slot.get_or_init(|| Arc::new(build())).clone();
        self.make_room();
        table
    }

    fn slot(&self, key: Key) -> Slot<Table> {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        let known = slots.iter().position(|(other, _)| *other == key);
        let slot = known.map(|index| slots.remove(index).1).unwrap_or_default();
        slots.push((key, slot.clone()));
        slot
    }

    fn make_room(&self) {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        let bytes = |(_, slot): &(Key, Slot<Table>)| slot.get().map_or(0, |it| (self.bytes)(it));
        // A slot that a caller holds may be half built, and dropping it would let a second begin.
        while slots.iter().map(bytes).sum::<usize>() > self.max_bytes
            && let Some(idle) = slots.iter().position(|(_, slot)| Arc::strong_count(slot) == 1)
        {
            slots.remove(idle);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::Barrier, thread};

    use super::*;

    #[test]
    fn the_least_recently_used_table_makes_room() {
        let cache = Cache::new(11, |text: &&str| text.len());
        for key in ['a', 'b', 'a', 'c'] {
            cache.get(key, || "first");
        }
        assert_eq!(*cache.get('a', || "second"), "first");
        assert_eq!(*cache.get('b', || "the second"), "the second");
        assert_eq!(['a', 'c'].map(|key| cache.get_if_built(key)), [None, None]);
    }

    #[test]
    fn a_build_holds_up_no_other_table_and_is_not_repeated() {
        let (cache, meeting) = (Cache::new(1, |text: &&str| text.len()), Barrier::new(2));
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
            assert_eq!(cache.get_if_built('a'), None);
            meeting.wait();
            assert_eq!(*cache.get('a', || "second"), "first");
        });
    }
}
