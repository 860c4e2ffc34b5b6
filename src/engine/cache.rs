//! Large tables of any kind, each built once by whoever first asks for it, and kept while there is room.

use std::{
    any::Any,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

pub trait Table: Any + Send + Sync {
    fn bytes(&self) -> usize;
}

type Slot = Arc<OnceLock<Arc<dyn Table>>>;

/// A key must always name the same type of table.
pub struct Cache<Key> {
    max_bytes: usize,
    /// The least recently used comes first.
    slots: Mutex<Vec<(Key, Slot)>>,
}

impl<Key: PartialEq> Cache<Key> {
    pub fn new(max_bytes: usize) -> Self {
        Self { max_bytes, slots: Mutex::default() }
    }

    /// Never waits for a build.
    pub fn get_if_built<T: Table>(&self, key: Key) -> Option<Arc<T>> {
        self.slot(key).get().map(downcast)
    }

    /// Waits only for a caller who is building this same table.
    pub fn get<T: Table>(&self, key: Key, build: impl FnOnce() -> T) -> Arc<T> {
        let slot = self.slot(key);
        let table = downcast(slot.get_or_init(|| Arc::new(build())));
        self.make_room();
        table
    }

    fn slot(&self, key: Key) -> Slot {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        let known = slots.iter().position(|(other, _)| *other == key);
        let slot = known.map(|index| slots.remove(index).1).unwrap_or_default();
        slots.push((key, slot.clone()));
        slot
    }

    fn make_room(&self) {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        let bytes = |(_, slot): &(Key, Slot)| slot.get().map_or(0, |it| it.bytes());
        // A slot that a caller holds may be half built, and dropping it would let a second begin.
        while slots.iter().map(bytes).sum::<usize>() > self.max_bytes
            && let Some(idle) = slots.iter().position(|(_, slot)| Arc::strong_count(slot) == 1)
        {
            slots.remove(idle);
        }
    }
}

fn downcast<T: Table>(table: &Arc<dyn Table>) -> Arc<T> {
    (Arc::clone(table) as Arc<dyn Any + Send + Sync>).downcast().expect("a key names one type")
}

#[cfg(test)]
mod tests {
    use std::{sync::Barrier, thread};

    use super::*;

    impl Table for &'static str {
        fn bytes(&self) -> usize {
            self.len()
        }
    }

    #[test]
    fn the_least_recently_used_table_makes_room() {
        let cache = Cache::new(11);
        for key in ['a', 'b', 'a', 'c'] {
            cache.get(key, || "first");
        }
        assert_eq!(*cache.get('a', || "second"), "first");
        assert_eq!(*cache.get('b', || "the second"), "the second");
        assert_eq!(['a', 'c'].map(|key| cache.get_if_built::<&str>(key)), [None, None]);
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
            assert_eq!(cache.get_if_built::<&str>('a'), None);
            meeting.wait();
            assert_eq!(*cache.get('a', || "second"), "first");
        });
    }
}
