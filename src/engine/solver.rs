//! What every game's solver shares: a word list, and the large tables built from it.
//!
//! Nothing here does I/O or reads a clock. Every call blocks, and the first to need a table
//! builds it. Only each language's shared list has tables, however many servers change it.

use std::{
    any::{Any, TypeId},
    convert::Infallible,
    fmt::Debug,
    sync::{Arc, OnceLock},
};

use quick_cache::{
    DefaultHashBuilder, OptionsBuilder, Weighter,
    sync::{Cache, DefaultLifecycle},
};
use rand_chacha::ChaCha8Rng;

use super::{Rules, Seat, Skill, Usage, Vocabulary, is_tiered};
use crate::{
    basics::Language,
    lexicon::{Dictionary, Word},
    text::{Text, msg},
};

/// The most runs of letters that a list may hold and still be solved, at four bytes each.
pub const MAX_FRAGMENTS: usize = 7_000_000;
/// Room for the tables of every game in all five languages at once.
const CACHE_BYTES: u64 = 120 << 20;

/// The word list is too large to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.cause().in_language(Language::ENGLISH))]
pub struct Unsolved;

impl Unsolved {
    pub fn cause(self) -> Text {
        msg!(unsolved_too_large, millions = MAX_FRAGMENTS / 1_000_000)
    }
}

/// Whether a job may have to build a table or search at length, and so must not hold up the quick ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    Quick,
    Slow,
}

/// How a computer plays one game.
pub trait Computer: Rules {
    /// Fails if the list is more than it can play at its proper strength.
    fn check(_: &Solver, _: &Self::Options) -> Result<(), Unsolved> {
        Ok(())
    }

    /// Whether the solver has every table that the next move needs. It must not block.
    fn has_tables(_: &Solver, _: &Self::View, _: Seat, _: Skill) -> bool {
        true
    }

    fn choose_move(
        solver: &Solver,
        view: &Self::View,
        seat: Seat,
        skill: Skill,
        rng: &mut ChaCha8Rng,
    ) -> Self::Move;
}

/// Something built once from a shared list, and kept while there is room.
pub trait Table: Any + Send + Sync {
    fn bytes(&self) -> usize;
}

/// A table's language and type, and what tells it from others of that type.
type TableKey = (Language, TypeId, String);

#[derive(Clone)]
struct ByBytes;

impl Weighter<TableKey, Arc<dyn Table>> for ByBytes {
    fn weight(&self, _: &TableKey, table: &Arc<dyn Table>) -> u64 {
        table.bytes() as u64
    }
}

/// Answers questions about the games played on one word list.
pub struct Solver {
    pub dictionary: Dictionary,
    shared: Arc<Shared>,
}

struct Shared {
    /// By language, as no server has changed them.
    lists: [OnceLock<Dictionary>; Language::COUNT],
    is_tiered: [OnceLock<bool>; Language::COUNT],
    tables: Cache<TableKey, Arc<dyn Table>, ByBytes>,
}

impl Solver {
    /// `dictionary` is its language's shared list. Any other language's is the built-in one.
    pub fn new(dictionary: Dictionary) -> Self {
        // The capacity is divided among the shards, and one table may need most of it.
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(64)
            .weight_capacity(CACHE_BYTES)
            .build();
        let tables = Cache::with_options(
            options.expect("the options are constants"),
            ByBytes,
            DefaultHashBuilder::default(),
            DefaultLifecycle::default(),
        );
        let shared = Shared { lists: Default::default(), is_tiered: Default::default(), tables };
        shared.lists[dictionary.language().index()].get_or_init(|| dictionary.clone());
        Self { dictionary, shared: Arc::new(shared) }
    }

    /// A solver for a server's version of a shared list. It costs nothing, and keeps no tables.
    pub fn for_server(&self, dictionary: Dictionary) -> Self {
        Self { dictionary, shared: Arc::clone(&self.shared) }
    }

    pub fn shared_list(&self) -> &Dictionary {
        let language = self.dictionary.language();
        self.shared.lists[language.index()].get_or_init(|| Dictionary::built_in(language))
    }

    fn key<T: Table>(&self, key: impl Debug) -> TableKey {
        (self.dictionary.language(), TypeId::of::<T>(), format!("{key:?}"))
    }

    /// A table of the shared list. It waits only for a caller who is building this same one.
    pub fn table<T: Table>(&self, key: impl Debug, build: impl FnOnce() -> T) -> Arc<T> {
        let build = || Ok::<Arc<dyn Table>, Infallible>(Arc::new(build()));
        let Ok(table) = self.shared.tables.get_or_insert_with(&self.key::<T>(key), build);
        (table as Arc<dyn Any + Send + Sync>).downcast().expect("a key names its type")
    }

    pub fn has_table<T: Table>(&self, key: impl Debug) -> bool {
        self.shared.tables.contains_key(&self.key::<T>(key))
    }

    /// `None` if the word is not listed.
    pub fn usage(&self, word: &Word) -> Option<Usage> {
        Usage::at(self.dictionary.find(word)?)
    }

    pub fn volunteers(&self, word: &Word) -> bool {
        self.usage(word).is_some_and(|usage| Vocabulary::VOLUNTEERED.has(usage))
    }

    /// A word that best play leads to, starred out if this list doubts it or the bot avoids it.
    pub fn shown(&self, word: &Word) -> String {
        if self.volunteers(word) { word.spelled() } else { word.starred() }
    }

    /// Whether [`Solver::vocabulary`] answers without reading the whole list.
    pub fn knows_vocabulary(&self, skill: Skill) -> bool {
        skill == Skill::Perfect
            || self.shared.is_tiered[self.dictionary.language().index()].get().is_some()
    }

    /// Where few words have a tier, a level held to the tiers would know next to nothing.
    pub fn vocabulary(&self, skill: Skill) -> Vocabulary {
        let known = &self.shared.is_tiered[self.dictionary.language().index()];
        let is_tiered = || *known.get_or_init(|| is_tiered(self.shared_list()));
        match skill {
            Skill::Easy if is_tiered() => Vocabulary::BASIC,
            Skill::Medium if is_tiered() => Vocabulary::EVERYDAY,
            Skill::Hard if is_tiered() => Vocabulary::FAMILIAR,
            _ => Vocabulary::VOLUNTEERED,
        }
    }
}
