//! Plays default nights for twelve through the real tables, with players of human strength.

use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    basics::{Language, Timestamp},
    engine::{Arguments, GameId, Skill, Solver, Venue},
    games::GameKind,
    lexicon::{Dictionary, Lexicon},
    room::{
        night::{Action, DEFAULT_ROUNDS, Night, NightPlan},
        table::{self, Address, Input, Stage, Table},
    },
    testing::person,
};

const ENOUGH_MOVES: u32 = 15;
const ABSENTEE: u64 = 2;
/// Leaves a few moves into the second round.
const LEAVER: u64 = 7;
/// Joins during the first round.
const LATECOMER: u64 = 12;
const MOVE_TIME: Duration = Duration::from_secs(10);

struct Simulation<'a> {
    solver: &'a Solver,
    lexicon: &'a Lexicon,
    chance: ChaCha8Rng,
    night: Night,
    /// By person, from 1. The final is left out.
    moves: [u32; 13],
}

impl Simulation<'_> {
    /// Returns how long the night took.
    fn play_night(&mut self) -> Duration {
        let mut now = Timestamp(0);
        (2..LATECOMER).for_each(|id| self.night.act(now, &person(id), Action::Join).unwrap());
        self.night.act(now, &person(1), Action::Begin).unwrap();
        self.night.act(now, &person(LATECOMER), Action::Join).unwrap();
        while self.night.ending.is_none() {
            let began = now;
            for seated in self.night.tables.clone() {
                let table =
                    self.night.table_for(&seated, self.chance.random(), began, self.lexicon);
                let (ended, at) = self.play_table(table.unwrap(), began);
                now = now.max(at);
                self.night.finish_table(now, seated.game, Some(&ended));
            }
            now = self.night.deadline().unwrap_or(now);
            self.night.time_up(now);
        }
        now.since(Timestamp(0))
    }

    fn play_table(&mut self, mut table: Table, mut now: Timestamp) -> (Table, Timestamp) {
        while let Stage::Playing { view, .. } = table.stage() {
            let id_of = |seat| table.player(seat).person_id().unwrap().0;
            let seat =
                table.awaited().into_iter().min_by_key(|&seat| id_of(seat) == ABSENTEE).unwrap();
            let id = id_of(seat);
            let address = Address::Stamp(table.stamp());
            let act = |action| Input::Act { person: person(id), address, action };
            now = now + MOVE_TIME;
            let input = if id == ABSENTEE {
                now = table.deadline().unwrap();
                Input::TimeUp(table.stamp())
            } else if id == LEAVER && self.night.round == 2 && table.player(seat).moved {
                self.night.act(now, &person(id), Action::Leave).unwrap();
                act(table::Action::Leave)
            } else {
                self.moves[id as usize] += u32::from(!self.night.is_final());
                let skill = if id.is_multiple_of(2) { Skill::Easy } else { Skill::Medium };
                act(table::Action::Move(view.choose_move(
                    self.solver,
                    seat,
                    skill,
                    self.chance.random(),
                )))
            };
            table = table.handle(now, input, self.lexicon).unwrap();
        }
        (table, now)
    }
}

#[test]
#[ignore = "needs an optimised build"]
fn solver_players_get_enough_moves_and_one_champion() {
    for kind in GameKind::ALL {
        assert_eq!(short_of_moves(&simulate(*kind).concat()), 0);
    }
}

fn short_of_moves(moves: &[u32]) -> usize {
    moves.iter().filter(|&&moves| moves < ENOUGH_MOVES).count()
}

/// Returns the moves of each person who stayed, and of each latecomer.
fn simulate(kind: GameKind) -> [Vec<u32>; 2] {
    let rounds = DEFAULT_ROUNDS.parse().unwrap();
    // Only in GHOST does the number of moves vary much.
    let nights = if kind == GameKind::Ghost { 200 } else { 20 };
    let lexicon =
        &Lexicon { dictionary: Dictionary::built_in(Language::ENGLISH), ..Lexicon::of("cat") };
    let solver = &Solver::new(lexicon.dictionary.clone());
    let options =
        kind.read_options(&Arguments { venue: Venue::Night, ..Arguments::default() }).ok().unwrap();
    let (mut stayers, mut latecomers, mut minutes) = (Vec::new(), Vec::new(), Vec::new());
    let (mut one_champion, mut finals) = (0, 0);
    for seed in 0..nights {
        let night = Night::open(
            GameId(seed),
            NightPlan { options: options.clone(), other_games: Vec::new(), rounds, wait: None },
            Some(person(1)),
            Timestamp(0),
        );
        let chance = ChaCha8Rng::seed_from_u64(seed);
        let mut simulation = Simulation { solver, lexicon, chance, night, moves: [0; 13] };
        minutes.push(simulation.play_night().as_secs() as u32 / 60);
        let Simulation { night, moves, .. } = simulation;
        let stayed = (1..LATECOMER).filter(|id| ![ABSENTEE, LEAVER].contains(id));
        stayers.extend(stayed.map(|id| moves[id as usize]));
        latecomers.push(moves[LATECOMER as usize]);
        one_champion += u64::from(night.crowned().count() == 1);
        finals += u64::from(night.is_final());
        let absentee = &night.entrants[night.find(person(ABSENTEE).id).unwrap()];
        assert_eq!((absentee.half_points, absentee.present), (0, false));
    }
    let figures = [
        ("moves", &mut stayers),
        ("latecomer's moves", &mut latecomers),
        ("minutes", &mut minutes),
    ];
    for (what, figures) in figures {
        figures.sort_unstable();
        println!("{what}: least {}, median {}", figures[0], figures[figures.len() / 2]);
    }
    let short = [short_of_moves(&stayers), short_of_moves(&latecomers)];
    println!("stayers and latecomers with under {ENOUGH_MOVES} moves: {short:?}");
    println!(
        "of {nights} nights of {kind:?}, {one_champion} had one champion and {finals} a final"
    );
    assert!(one_champion * 10 >= nights * 9);
    [stayers, latecomers]
}
