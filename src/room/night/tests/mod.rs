//! A night's rules, with real tables where absence needs them.

mod simulation;

use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{scoring::SeatResult, *};
use crate::{
    engine::Seat,
    games::{AnyMove, GameKind, ghost},
    room::table::{self, Address, Input, Table},
    testing::{ghost_options, lexicon, person, random_move, random_options, word},
};

const NOW: Timestamp = Timestamp(0);

fn lobby(options: AnyOptions, people: u64, rounds: u32) -> Night {
    let mut night = Night::open(
        GameId(1),
        NightPlan { options, other_games: Vec::new(), rounds, wait: None },
        Some(person(1)),
        NOW,
    );
    (2..=people).for_each(|number| night.act(NOW, &person(number), Action::Join).unwrap());
    night
}

fn begun_with(options: AnyOptions, people: u64, rounds: u32) -> Night {
    let mut night = lobby(options, people, rounds);
    night.act(NOW, &person(1), Action::Begin).unwrap();
    night
}

fn begun(people: u64, rounds: u32) -> Night {
    begun_with(ghost_options(), people, rounds)
}

/// Ends a table with these ranks, by seat.
fn place(night: &mut Night, table: usize, ranks: &[usize]) {
    let results = night.tables[table].entrants.iter().zip(ranks).map(|(&entrant, &rank)| {
        SeatResult { entrant: Some(entrant), rank: Some(rank), absent: false, was_contest: true }
    });
    night.score(NOW, table, &results.collect::<Vec<_>>());
}

fn wait(night: &mut Night) {
    night.time_up(night.deadline().unwrap());
}

fn seating(night: &Night) -> Vec<Vec<usize>> {
    night.tables.iter().map(|table| table.entrants.clone()).collect()
}

fn halves(night: &Night) -> Vec<u32> {
    night.entrants.iter().map(|entrant| entrant.half_points).collect()
}

fn names<'a>(entrants: impl Iterator<Item = &'a Entrant>) -> Vec<String> {
    entrants.map(|entrant| entrant.occupant.name()).collect()
}

fn first_table(night: &Night) -> Table {
    night.table_for(&night.tables[0], 7, NOW, lexicon()).unwrap()
}

fn time_out(table: &Table) -> Table {
    table.handle(table.deadline().unwrap(), Input::TimeUp(table.stamp()), lexicon()).unwrap()
}

fn play(table: &Table, seat: Seat, action: AnyMove) -> Result<Table, table::Refusal> {
    let person = table.player(seat).occupant.person().unwrap().clone();
    let (address, action) = (Address::Game(table.kind()), table::Action::Move(action));
    table.handle(NOW, Input::Act { person, address, action }, lexicon())
}

/// The player on turn bluffs, and the next one catches it.
fn bluff(table: &Table) -> Table {
    let letter = word("x").letters().next().unwrap();
    let moves = [ghost::Move::Add(letter, ghost::Side::End), ghost::Move::Challenge];
    moves.into_iter().fold(table.clone(), |table, action| {
        play(&table, table.awaited()[0], AnyMove::Ghost(action)).unwrap()
    })
}

#[test]
fn tables_are_even_and_seat_two_to_five() {
    for people in 2..=60 {
        let sizes: Vec<usize> = seating(&begun(people, 1)).iter().map(Vec::len).collect();
        let (smallest, largest) = (*sizes.iter().min().unwrap(), *sizes.iter().max().unwrap());
        assert!(smallest >= 2 && largest <= 5 && largest - smallest <= 1, "{sizes:?}");
        assert_eq!(
            (sizes.iter().sum::<usize>() as u64, sizes.len() as u64),
            (people, people.div_ceil(5))
        );
    }
}

#[test]
fn after_a_break_the_next_round_is_seated_by_standing() {
    let mut night = begun(7, 2);
    assert_eq!(seating(&night), [vec![0, 1, 2, 3], vec![4, 5, 6]]);
    night.act(NOW, &person(2), Action::Leave).unwrap();
    night.act(NOW, &person(8), Action::Join).unwrap();
    assert_eq!(night.rank(&night.entrants[7]), None);
    place(&mut night, 0, &[4, 2, 2, 1]);
    night.finish_table(NOW, night.tables[1].game, None);
    assert_eq!(halves(&night), [0, 3, 3, 6, 0, 0, 0, 0]);

    night.time_up(NOW + Duration::from_secs(29));
    assert_eq!(night.round, 1);
    night.time_up(NOW + Duration::from_secs(30));
    assert_eq!(seating(&night), [vec![3, 2, 0, 4], vec![5, 6, 7]]);
    assert_eq!(night.act(NOW, &person(9), Action::Join), Err(Refusal::LastRound));
    assert_eq!(night.act(NOW, &person(1), Action::Begin), Err(Refusal::AlreadyBegun));

    place(&mut night, 0, &[4, 1, 1, 3]);
    assert_eq!(night.crowned().count(), 0);
    night.finish_table(NOW, night.tables[1].game, None);
    assert_eq!(names(night.crowned()), ["P3"]);
}

#[test]
fn the_opener_rotates_and_only_a_tied_final_shares_the_crown() {
    for (last, crowned) in [([2, 1], &["P2"][..]), ([1, 1], &["P1", "P2"])] {
        let (mut night, mut openers) = (begun(2, 4), Vec::new());
        while !night.is_final() {
            openers.push(night.tables[0].entrants[0]);
            place(&mut night, 0, &[2, 1]);
            wait(&mut night);
        }
        assert_eq!(openers, [0, 1, 0, 1]);
        place(&mut night, 0, &last);
        assert_eq!(names(night.crowned()), crowned);
        assert_eq!(halves(&night), [4, 4]);
    }
}

#[test]
fn opponents_points_break_a_tie_before_any_final() {
    let mut night = begun(7, 1);
    place(&mut night, 0, &[1, 1, 1, 4]);
    place(&mut night, 1, &[1, 2, 3]);
    assert_eq!(halves(&night), [4, 4, 4, 0, 4, 2, 0]);
    wait(&mut night);
    assert_eq!(seating(&night), [vec![1, 2, 0]]);
}

#[test]
fn a_leader_who_leaves_gives_up_the_final() {
    let mut night = begun(2, 5);
    place(&mut night, 0, &[1, 1]);
    night.act(NOW, &person(1), Action::Leave).unwrap();
    wait(&mut night);
    assert_eq!((night.host, names(night.crowned())), (PersonId(2), vec!["P2".to_owned()]));
}

#[test]
fn a_night_at_its_time_begins_without_its_host_once_two_are_in() {
    let start = NOW + Duration::from_secs(7 * 86_400);
    let mut night = Night { starts_at: Some(start), ..lobby(ghost_options(), 1, 1) };
    assert_eq!((night.hour(), night.deadline()), (Some(start), None));
    night.note_hour(start, start);

    let mut alone = night.clone();
    wait(&mut alone);
    assert_eq!(alone.ending, Some(NightEnding::LobbyExpired));

    night.act(start, &person(2), Action::Join).unwrap();
    assert_eq!(night.deadline(), Some(start + Duration::from_secs(120)));
    wait(&mut night);
    assert_eq!(night.round, 1);
}

#[test]
fn an_absent_opener_of_one_life_ghost_ends_nobody_elses_game() {
    let mut night = begun(5, 2);
    let table = bluff(&time_out(&first_table(&night)));
    let winners = table.placings().unwrap().iter().filter(|placing| placing.won);
    assert_eq!(winners.map(|placing| placing.seat.0).collect::<Vec<_>>(), [2, 3, 4]);
    for _ in 0..2 {
        night.finish_table(NOW, table.id(), Some(&table));
    }
    assert_eq!(halves(&night), [0, 2, 6, 6, 6]);
    assert_eq!(names(night.absentees()), ["P1"]);
    assert_eq!(night.present().count(), 4);
}

#[test]
fn whoever_taps_join_before_their_table_ends_does_not_sit_out() {
    let mut night = begun(2, 2);
    let table = time_out(&first_table(&night));
    night.act(NOW, &person(1), Action::Join).unwrap();
    night.finish_table(NOW, table.id(), Some(&table));
    assert_eq!((halves(&night), night.present().count()), (vec![0, 0], 2));
}

#[test]
fn in_every_game_absence_hurts_only_the_absent() {
    let mut finished = 0;
    for (seed, &kind) in (0..300).zip(GameKind::ALL.iter().cycle()) {
        let chance = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut night = begun_with(random_options(kind, chance), 3, 2);
        // A party has no seats to give.
        let Ok(mut table) = night.table_for(&night.tables[0], seed, NOW, lexicon()) else {
            continue;
        };
        while !table.is_over() {
            let is_voting = matches!(table.stage(), table::Stage::Playing { vote: Some(_), .. });
            table = match table.awaited().into_iter().find(|seat| seat.0 > 0 && !is_voting) {
                Some(seat) => play(&table, seat, random_move(kind, chance)).unwrap_or(table),
                None => time_out(&table),
            };
        }
        night.finish_table(NOW, table.id(), Some(&table));
        assert!(matches!(halves(&night)[..], [0, 2..=4, 2..=4]), "{table:?}");
        assert_eq!(names(night.absentees()), ["P1"]);
        finished += 1;
    }
    assert!(finished > 200);
}

#[test]
fn a_table_where_nobody_moves_has_no_winner() {
    let options = ghost::Options { seconds: Some(60), ..ghost::Options::new(Some(2), None, None) };
    let mut night = begun_with(AnyOptions::Ghost(options), 3, 2);
    let mut table = first_table(&night);
    while !table.is_over() {
        table = time_out(&table);
    }
    night.finish_table(NOW, table.id(), Some(&table));
    assert_eq!((halves(&night), night.present().count()), (vec![0; 3], 0));
    wait(&mut night);
    assert_eq!((night.ending, night.crowned().count()), (Some(NightEnding::Finished), 0));
}

#[test]
fn someone_forgotten_before_their_table_opens_does_not_spoil_it() {
    let mut night = begun(3, 1);
    night.forget(PersonId(1));
    let table = bluff(&first_table(&night));
    night.finish_table(NOW, table.id(), Some(&table));
    assert_eq!((night.host, names(night.crowned())), (PersonId(2), vec!["P3".to_owned()]));
}

#[test]
fn the_wait_for_those_who_are_out_follows_the_tables_pace() {
    let options = ghost::Options::new(Some(1), Some(ghost::Until::LastStanding), None);
    let table = first_table(&begun_with(AnyOptions::Ghost(options), 4, 1));
    let minutes = |count: u64| Duration::from_secs(60 * count);
    assert_eq!(time_left(&table, NOW + minutes(2)), None);
    assert_eq!(time_left(&bluff(&table), NOW + minutes(2)), Some(minutes(4)));
}
