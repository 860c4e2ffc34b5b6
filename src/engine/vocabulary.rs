//! Which words a player is taken to know.

use std::ops::ControlFlow;

use crate::lexicon::{Cursor, Dictionary, LetterSet, Tier, Word};

/// About half of the everyday words that have a tier: enough to play with in a list of any size.
const AMPLE_EVERYDAY_WORDS: usize = 20_000;

/// How readily the bot uses a word. Lower is readier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Usage {
    Basic,
    Everyday,
    Familiar,
    Uncommon,
    Rare,
    /// This and the next it names only when nothing else will do.
    Doubtful,
    Avoided,
}

impl Usage {
    /// `None` if no word ends at `cursor`.
    pub fn at(cursor: Cursor) -> Option<Self> {
        Some(match cursor.tier()? {
            _ if cursor.is_avoided() => Self::Avoided,
            _ if cursor.is_doubtful() => Self::Doubtful,
            // A server adds the words that its people use, so every level knows them.
            _ if cursor.is_added() => Self::Basic,
            tier if tier <= Tier::BASIC => Self::Basic,
            tier if tier <= Tier::COMMON => Self::Everyday,
            tier if tier <= Tier::FAMILIAR => Self::Familiar,
            tier if tier < Tier::RARE => Self::Uncommon,
            _ => Self::Rare,
        })
    }
}

/// Every word up to some usage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Vocabulary(Usage);

impl Vocabulary {
    pub const BASIC: Self = Self(Usage::Basic);
    pub const EVERYDAY: Self = Self(Usage::Everyday);
    pub const FAMILIAR: Self = Self(Usage::Familiar);
    pub const TIERED: Self = Self(Usage::Uncommon);
    pub const VOLUNTEERED: Self = Self(Usage::Rare);
    pub const WHOLE_LIST: Self = Self(Usage::Avoided);

    pub fn has(self, usage: Usage) -> bool {
        usage <= self.0
    }

    /// Visits in alphabetical order each of its words that is spelled from `letters` alone.
    pub fn for_each_word(
        self,
        dictionary: &Dictionary,
        letters: LetterSet,
        mut visit: impl FnMut(&Word, Usage),
    ) {
        let _ = dictionary.root().walk(&mut Word::default(), letters, &mut |word, cursor| {
            if let Some(usage) = Usage::at(cursor).filter(|&usage| self.has(usage)) {
                visit(word, usage);
            }
            ControlFlow::<()>::Continue(())
        });
    }
}

/// Whether the list's everyday words are a fair sample of it.
pub fn is_tiered(dictionary: &Dictionary) -> bool {
    let mut everyday = 0;
    Vocabulary::EVERYDAY.for_each_word(dictionary, dictionary.alphabet(), |_, _| everyday += 1);
    everyday >= AMPLE_EVERYDAY_WORDS || everyday * 2 >= dictionary.size()
}
