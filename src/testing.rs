//! What the unit tests share.

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};

use crate::{
    games::{AnyOptions, Seating, ghost},
    lexicon::{Lexicon, Word},
    solver::Skill,
    table::{Action, Address, GameId, Input, Person, PersonId, Refusal, Table},
    time::Timestamp,
};

pub fn word(text: &str) -> Word {
    Word::parse(text).unwrap()
}

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn person(number: u64) -> Person {
    Person { id: PersonId(number), name: format!("P{number}") }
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
