//! The trial that every game passes, and the placing rules.

mod simulation;

use std::sync::LazyLock;

use proptest::prelude::*;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::{
    engine::{Seating, Skill, Solver},
    games::{AnyMove, ghost},
    testing::{
        act, any_of, lexicon, pick, random_move, random_options, seeded, started_table,
        started_with,
    },
};

static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::new(lexicon().dictionary.clone()));

/// Anyone may try anything, though mostly they try to play.
fn random_step(table: &Table, chance: &mut ChaCha8Rng) -> Result<Table, Refusal> {
    let (now, someone) = (table.deadline().unwrap(), chance.random_range(1..=6));
    let action = match chance.random_range(0..200) {
        0..=5 => return Ok(table.handle(now, Input::TimeUp(table.stamp()), lexicon()).unwrap()),
        6 => return table.handle(now, Input::Forget(PersonId(someone)), lexicon()),
        7..=8 => Action::Leave,
        9 => Action::Stop(Authority::Member),
        10..=14 => pick(&[Action::Join, Action::Begin, Action::RemoveComputer], chance),
        15..=60 => Action::Ballot(pick(&[Verdict::Accept, Verdict::Reject], chance)),
        _ => Action::Move(random_move(table.kind(), chance)),
    };
    act(table, now, someone, action)
}

fn play_out(kind: GameKind, seed: u64) {
    let chance = &mut ChaCha8Rng::seed_from_u64(seed);
    let computers: Vec<Skill> = (0..chance.random_range(0..=2)).map(|_| any_of(chance)).collect();
    let mut table = started_with(
        random_options(kind, chance),
        chance.random_range(2..=5 - computers.len() as u64),
        &computers,
    );
    for _ in 0..20_000 {
        while let Some(played) =
            table.play_computer(Timestamp(0), &SOLVER, chance.random(), lexicon())
        {
            played.expect("the rules refused a computer's move");
        }
        if table.is_over() {
            return check_placings(&table);
        }
        let awaited = table.awaited();
        assert!(!awaited.is_empty() || table.config().seating == Seating::Open);
        assert!(awaited.iter().all(|&seat| !table.player(seat).has_left()));
        let early = Timestamp(table.deadline().unwrap().0 - 1);
        assert_eq!(
            table.handle(early, Input::TimeUp(table.stamp()), lexicon()),
            Err(Refusal::Stale)
        );
        if let Phase::Playing { game, vote: None } = &table.phase
            && let [seat, ..] = awaited[..]
        {
            let mut tried = game.clone();
            let refused = tried.play(seat, random_move(kind, chance), lexicon()).is_err();
            assert!(!refused || tried == *game, "a refusal changed the game");
        }

        if let Ok(next) = random_step(&table, chance) {
            let shrinks = next.awaited().iter().all(|seat| awaited.contains(seat));
            assert!(shrinks || next.stamp() != table.stamp(), "a seat is awaited without a ping");
            table = serde_json::from_str(&serde_json::to_string(&next).unwrap()).unwrap();
            assert_eq!(table, next);
        }
    }
    panic!("the game did not end: {table:?}");
}

fn check_placings(table: &Table) {
    let placings = table.placings().unwrap_or_default();
    let has_left = |placing: &Placing| table.player(placing.seat).has_left();
    assert!(
        placings.is_sorted_by_key(|placing| placing.rank) && placings.is_sorted_by_key(has_left)
    );
    assert!(
        placings
            .iter()
            .filter(|placing| placing.won)
            .all(|winner| winner.rank == 1 && !has_left(winner))
    );
}

proptest! {
    #![proptest_config(seeded(100))]
    #[test]
    fn random_games_end_and_survive_saving_and_refusals(seed: u64) {
        GameKind::ALL.iter().for_each(|&kind| play_out(kind, seed));
    }
}

/// Plays GHOST: a letter, `*` to challenge, `_` to run out of time, a digit for that person to leave.
/// Returns each person's place, starred for a winner.
fn ghost_places(people: u64, lives: u32, until: ghost::Until, script: &str) -> String {
    let options =
        ghost::Options { seconds: Some(9), ..ghost::Options::new(Some(lives), Some(until), None) };
    let mut table = started_table(AnyOptions::Ghost(options), people);
    for step in script.chars().filter(|&step| step != ' ') {
        let (now, on_turn) = (table.deadline().unwrap(), table.awaited()[0].0 as u64 + 1);
        let play = |action| act(&table, now, on_turn, Action::Move(AnyMove::Ghost(action)));
        let next = match step {
            '_' => table.handle(now, Input::TimeUp(table.stamp()), lexicon()),
            '*' => play(ghost::Move::Challenge),
            '1'..='9' => act(&table, now, step.to_digit(10).unwrap().into(), Action::Leave),
            _ => play(ghost::Move::Add(crate::testing::letter(step), ghost::Side::End)),
        };
        table = next.unwrap();
    }
    let mut placings = table.placings().unwrap().to_vec();
    placings.sort_by_key(|placing| placing.seat);
    let places = placings
        .iter()
        .map(|placing| format!("{}{}", placing.rank, if placing.won { "*" } else { "" }));
    places.collect::<Vec<_>>().join(" ")
}

#[test]
fn those_placed_first_win_if_they_moved() {
    assert_eq!(ghost_places(5, 1, ghost::Until::FirstOut, "sign"), "1* 1* 1* 5 1");
}

#[test]
fn players_are_placed_by_lives_left_then_by_when_they_went_out() {
    assert_eq!(ghost_places(3, 2, ghost::Until::FirstOut, "x* x* xx*"), "3 2 1*");
    assert_eq!(ghost_places(3, 1, ghost::Until::LastStanding, "s* x*"), "1* 3 2");
}

#[test]
fn a_word_below_the_minimum_ends_nothing_but_proves_its_letters() {
    assert_eq!(ghost_places(2, 1, ghost::Until::FirstOut, "why*"), "1* 2");
}

#[test]
fn leavers_are_placed_last_and_the_last_seat_wins() {
    assert_eq!(ghost_places(3, 1, ghost::Until::FirstOut, "s 3 i g n"), "1* 2 3");
    assert_eq!(ghost_places(2, 1, ghost::Until::FirstOut, "s 1"), "2 1*");
    assert_eq!(ghost_places(2, 5, ghost::Until::LastStanding, "x* xx* xx* _ s_"), "1* 2");
}
