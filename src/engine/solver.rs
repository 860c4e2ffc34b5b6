//! Exact solvers, and the computer opponents, reviews and daily puzzle built on them.
//!
//! Nothing here does I/O or reads a clock. Every call blocks, and the first to need a table
//! builds it. Only each language's shared list has tables, however many servers change it.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, Ordering},
};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Cache, Rules, Seat, Skill, Table, Vocabulary};
use crate::{
    basics::Language,
    games::{
        AnyMove, AnyOptions, AnyView, for_each_game, ghost::solver as ghost,
        wordwars::solver as wordwars,
    },
    lexicon::{Dictionary, Word},
};

/// Why the solver gives no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error(
        "the word list is too large to solve: its words hold more than {} million different runs of letters",
        ghost::MAX_FRAGMENTS / 1_000_000
    )]
    TooLarge,
    /// Only within [`Solver::if_quick`].
    #[error("the solver has no time for it")]
    Postponed,
}

/// Answers questions about the games played on one word list.
pub struct Solver {
    pub dictionary: Dictionary,
    shared: Arc<Shared>,
    /// Present if slow work is forbidden, and set once some was needed.
    postponed: Option<AtomicBool>,
}

/// Room for all the tables that English play needs at once, or for the largest of any language.
const CACHE_BYTES: usize = 128 << 20;

struct Shared {
    lists: [OnceLock<SharedList>; Language::COUNT],
    cache: Cache<(Language, Key)>,
}

/// A list that no server has changed.
pub struct SharedList {
    pub dictionary: Dictionary,
    is_tiered: OnceLock<bool>,
    pub puzzles: OnceLock<Vec<Word>>,
}

impl SharedList {
    fn new(dictionary: Dictionary) -> Self {
        Self { dictionary, is_tiered: OnceLock::new(), puzzles: OnceLock::new() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Ghost(ghost::Key),
    WordWars(wordwars::Key),
}

impl Solver {
    /// `dictionary` is its language's shared list. Any other language's is the built-in one.
    pub fn new(dictionary: Dictionary) -> Self {
        let shared =
            Shared { lists: [const { OnceLock::new() }; _], cache: Cache::new(CACHE_BYTES) };
        shared.lists[dictionary.language().index()]
            .get_or_init(|| SharedList::new(dictionary.clone()));
        Self { dictionary, shared: Arc::new(shared), postponed: None }
    }

    /// A solver for a server's version of a shared list. It costs nothing, and keeps no tables.
    pub fn for_server(&self, dictionary: Dictionary) -> Self {
        Self { dictionary, shared: Arc::clone(&self.shared), postponed: None }
    }

    /// What `job` returns, unless it needed slow work, such as building a table or waiting for one.
    pub fn if_quick<T>(mut self, job: impl FnOnce(&Self) -> T) -> Option<T> {
        self.postponed = Some(AtomicBool::new(false));
        let outcome = job(&self);
        (!self.postponed?.into_inner()).then_some(outcome)
    }

    pub fn slowly<T>(&self, work: impl FnOnce() -> T) -> Result<T, Unsolved> {
        let Some(postponed) = &self.postponed else { return Ok(work()) };
        postponed.store(true, Ordering::Relaxed);
        Err(Unsolved::Postponed)
    }

    pub fn once<'a, T>(
        &self,
        cell: &'a OnceLock<T>,
        build: impl FnOnce() -> T,
    ) -> Result<&'a T, Unsolved> {
        cell.get().map_or_else(|| self.slowly(|| cell.get_or_init(build)), Ok)
    }

    pub fn shared_list(&self) -> &SharedList {
        let language = self.dictionary.language();
        self.shared.lists[language.index()]
            .get_or_init(|| SharedList::new(Dictionary::built_in(language)))
    }

    /// A table of the shared list.
    pub fn cached<T: Table>(
        &self,
        key: Key,
        build: impl FnOnce() -> T,
    ) -> Result<Arc<T>, Unsolved> {
        let (cache, key) = (&self.shared.cache, (self.dictionary.language(), key));
        cache.get_if_built(key).map_or_else(|| self.slowly(|| cache.get(key, build)), Ok)
    }

    /// Where few words have a tier, a level held to the tiers would know next to nothing.
    pub fn vocabulary(&self, skill: Skill) -> Vocabulary {
        let SharedList { dictionary, is_tiered, .. } = self.shared_list();
        let is_tiered = || *is_tiered.get_or_init(|| super::is_tiered(dictionary));
        match skill {
            Skill::Easy if is_tiered() => Vocabulary::BASIC,
            Skill::Medium if is_tiered() => Vocabulary::EVERYDAY,
            Skill::Hard if is_tiered() => Vocabulary::FAMILIAR,
            _ => Vocabulary::UNBLOCKED,
        }
    }
}

/// How a computer plays one game.
pub trait Computer: Rules {
    /// Fails if the list is more than it can play at its proper strength.
    fn check(_: &Solver, _: &Self::Options) -> Result<(), Unsolved> {
        Ok(())
    }

    fn choose_move(
        solver: &Solver,
        view: &Self::View,
        seat: Seat,
        skill: Skill,
        rng: &mut ChaCha8Rng,
    ) -> Self::Move;
}

macro_rules! dispatch {
    ($($kind:ident($game:ty) = $name:literal,)+) => {
        impl Solver {
            /// Whether a computer can play by `options` on this list.
            pub fn check(&self, options: &AnyOptions) -> Result<(), Unsolved> {
                match options {
                    $(AnyOptions::$kind(options) => <$game>::check(self, options),)+
                }
            }

            /// A move for `seat`, whose turn it must be. The same arguments give the same move.
            pub fn choose_move(&self, view: &AnyView, seat: Seat, skill: Skill, seed: u64) -> AnyMove {
                let rng = &mut ChaCha8Rng::seed_from_u64(seed);
                match view {
                    $(AnyView::$kind(view) => AnyMove::$kind(<$game>::choose_move(self, view, seat, skill, rng)),)+
                }
            }
        }
    };
}

for_each_game!(dispatch);
