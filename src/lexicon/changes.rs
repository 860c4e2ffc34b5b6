//! A server's changes to the shared list, and the rules for editing them.

use std::collections::BTreeMap;

use super::Word;

pub const MAX_CHANGES: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Added,
    Removed,
}

/// How one server's dictionary differs from the shared list.
pub type Changes = BTreeMap<Word, Change>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Edit {
    /// Make these words count in this server
    Add,
    /// Stop these words from counting in this server
    Remove,
    /// Undo this server's changes to these words
    Reset,
}

/// How many changes an edit would have left, which is more than [`MAX_CHANGES`].
pub struct TooManyChanges(pub usize);

impl Edit {
    /// Returns the words that it made a difference to. Only differences from the shared list are kept.
    pub fn apply<'a>(
        self,
        words: &'a [Word],
        changes: &mut Changes,
        is_shared: impl Fn(&Word) -> bool,
    ) -> Result<Vec<&'a Word>, TooManyChanges> {
        let mut changed = Vec::new();
        for word in words {
            let wanted = match (self, is_shared(word)) {
                (Self::Add, false) => Some(Change::Added),
                (Self::Remove, true) => Some(Change::Removed),
                _ => None,
            };
            let before = match wanted {
                Some(change) => changes.insert(word.clone(), change),
                None => changes.remove(word),
            };
            changed.extend((before != wanted).then_some(word));
        }
        if changes.len() > MAX_CHANGES { Err(TooManyChanges(changes.len())) } else { Ok(changed) }
    }
}
