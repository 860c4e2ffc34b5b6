//! What the unit tests share.

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;

use crate::{
    basics::{Language, Person, PersonId, Timestamp},
    engine::{Arguments, GameId, Rules, Seating, Skill, Venue},
    games::{AnyMove, AnyOptions, GameKind, for_each_game, ghost},
    lexicon::{
        Letter, LetterSet, Lexicon, List, ListKind, Reader, SpellingLists, Term, Tier, Word,
    },
    room::table::{Action, Address, Input, Refusal, Table},
};

/// Such as `cat` or `es:año`.
pub fn word(text: &str) -> Word {
    Word::try_from(text.to_lowercase()).unwrap()
}

/// Such as `McCoy` or `es:la canción`.
pub fn term(text: &str) -> Term {
    Term::try_from(text.to_owned()).unwrap()
}

pub fn quiz_list(pasted: &str) -> List {
    Reader::new(ListKind::Quiz, Language::ENGLISH).pasted(pasted).unwrap()
}

pub fn own_lists(correct: &str, misspelled: &str) -> Result<SpellingLists, Term> {
    let misspelled = Reader::new(ListKind::Misspellings, Language::ENGLISH).pasted(misspelled);
    SpellingLists::new(Some(quiz_list(correct).spellings()), Some(misspelled.unwrap().spellings()))
}

pub fn letter(text: impl ToString) -> Letter {
    Letter::try_from(text.to_string()).unwrap()
}

pub fn english() -> LetterSet {
    LetterSet::alphabet(Language::ENGLISH)
}

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn person(number: u64) -> Person {
    Person { id: PersonId(number), name: format!("P{number}") }
}

impl ghost::Options {
    /// The terminal's defaults for what is not given.
    pub fn new(lives: Option<u32>, until: Option<ghost::Until>, min_length: Option<u32>) -> Self {
        let given = [("lives", lives), ("min_length", min_length)].into_iter();
        let given =
            given.filter_map(|(name, value)| Some((name.to_owned(), value?.to_string()))).collect();
        let options =
            Self::read(&Arguments { venue: Venue::Terminal, given, ..Arguments::default() })
                .ok()
                .unwrap();
        Self { until: until.unwrap_or(options.until), ..options }
    }
}

/// The defaults, with a clock of 60 seconds.
pub fn ghost_options() -> AnyOptions {
    AnyOptions::Ghost(ghost::Options { seconds: Some(60), ..ghost::Options::new(None, None, None) })
}

pub fn lexicon() -> &'static Lexicon {
    static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
        Lexicon::of("aargh cat cats sign signal ghost java logic fill aa eau dumb why zest")
    });
    &LEXICON
}

/// What becomes of `table` when person `number` acts.
pub fn act(table: &Table, now: Timestamp, number: u64, action: Action) -> Result<Table, Refusal> {
    let address = Address::Game(table.kind());
    table.handle(now, Input::Act { person: person(number), address, action }, lexicon())
}

/// A game begun at time 0 by people numbered from 1.
pub fn started_table(options: AnyOptions, people: u64) -> Table {
    started_with(options, people, &[])
}

pub fn started_with(options: AnyOptions, people: u64, computers: &[Skill]) -> Table {
    let (id, now) = (GameId(rand::random()), Timestamp(0));
    let mut table = Table::open(id, 7, options, person(1), now, lexicon()).unwrap();
    if table.config().seating != Seating::Open {
        for number in 2..=people {
            table = act(&table, now, number, Action::Join).unwrap();
        }
        for action in computers.iter().copied().map(Action::AddComputer).chain([Action::Begin]) {
            table = act(&table, now, 1, action).unwrap();
        }
    }
    table
}

pub fn pick<T: Clone>(items: &[T], chance: &mut ChaCha8Rng) -> T {
    items.choose(chance).unwrap().clone()
}

pub fn any_of<T: VariantArray + Clone>(chance: &mut ChaCha8Rng) -> T {
    pick(T::VARIANTS, chance)
}

/// A word that [`lexicon`] may or may not have.
pub fn random_word(chance: &mut ChaCha8Rng) -> Word {
    word(pick(&["sign", "cats", "java", "aa", "eau", "why", "sss", "tic"], chance))
}

/// What the trial of random games needs of each game.
pub trait RandomPlay: Rules {
    /// They must have a clock.
    fn random_options(chance: &mut ChaCha8Rng) -> Self::Options;
    fn random_move(chance: &mut ChaCha8Rng) -> Self::Move;
}

macro_rules! dispatch {
    ($($kind:ident($game:ty) = $name:literal,)+) => {
        pub fn random_options(kind: GameKind, chance: &mut ChaCha8Rng) -> AnyOptions {
            match kind { $(GameKind::$kind => AnyOptions::$kind(<$game>::random_options(chance)),)+ }
        }

        pub fn random_move(kind: GameKind, chance: &mut ChaCha8Rng) -> AnyMove {
            match kind { $(GameKind::$kind => AnyMove::$kind(<$game>::random_move(chance)),)+ }
        }
    };
}

for_each_game!(dispatch);

/// Each word of `tiers.txt`, with its tier.
pub fn english_tiers() -> impl Iterator<Item = (&'static str, Tier)> {
    let lines = include_str!("../data/tiers.txt").lines().filter_map(|line| line.split_once('\t'));
    lines.map(|(word, size)| (word, Tier::of_size(size).unwrap()))
}
