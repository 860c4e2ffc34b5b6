//! Plays the games that people get with no options, between equal players of human strength.

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    basics::{Language, Timestamp},
    engine::{Arguments, GameId, Seat, Skill, Solver, Vocabulary},
    games::{AnyMove, AnyView, GameKind, wordwars},
    lexicon::{Dictionary, LetterSet, Lexicon, Word},
    room::table::{Action, Address, Input, Stage, Table},
    testing::{person, word},
};

const NOW: Timestamp = Timestamp(0);
const SECONDS_A_LETTER: usize = 10;
/// A player thinks of this many everyday words that fit the letters, and plays the longest.
const WORDS_IN_MIND: usize = 10;

fn lexicon() -> Lexicon {
    Lexicon { dictionary: Dictionary::built_in(Language::ENGLISH), ..Lexicon::of("") }
}

/// Returns the finished table, and how many moves each seat made.
fn play(
    kind: GameKind,
    seats: usize,
    seed: u64,
    lexicon: &Lexicon,
    mut choose: impl FnMut(&AnyView, Seat, &mut ChaCha8Rng) -> AnyMove,
) -> (Table, Vec<usize>) {
    let options = kind.read_options(&Arguments::default()).ok().unwrap();
    let people = Vec::from_iter((1..=seats as u64).map(person));
    let mut table = Table::begun(GameId(1), seed, options, &people, None, NOW, lexicon).unwrap();
    let (mut chance, mut moves) = (ChaCha8Rng::seed_from_u64(!seed), vec![0; seats]);
    while let Stage::Playing { view, .. } = table.stage() {
        let seat = table.awaited()[0];
        let action = Action::Move(choose(&view, seat, &mut chance));
        let (person, address) = (people[seat.0].clone(), Address::Stamp(table.stamp()));
        table = table.handle(NOW, Input::Act { person, address, action }, lexicon).unwrap();
        moves[seat.0] += 1;
    }
    (table, moves)
}

fn only_winner(table: &Table) -> Option<Seat> {
    let mut first = table.placings().unwrap().iter().filter(|placing| placing.rank == 1);
    first.next().filter(|_| first.next().is_none()).map(|placing| placing.seat)
}

#[test]
#[ignore = "needs an optimised build"]
fn ghost_has_one_winner_and_a_move_for_everyone_in_5_to_15_minutes() {
    let lexicon = &lexicon();
    let solver = Solver::new(lexicon.dictionary.clone());
    println!("\nSeats, minutes (10th, 50th and 90th percentile), fewest moves");
    for seats in 2..=12 {
        let (mut minutes, mut fewest) = (Vec::new(), usize::MAX);
        for seed in 0..300 {
            let (table, moves) =
                play(GameKind::Ghost, seats, seed, lexicon, |view, seat, chance| {
                    let skill = if chance.random() { Skill::Easy } else { Skill::Medium };
                    view.choose_move(&solver, seat, skill, chance.random())
                });
            assert!(only_winner(&table).is_some());
            minutes.push((moves.iter().sum::<usize>() * SECONDS_A_LETTER) as f64 / 60.0);
            fewest = moves.into_iter().fold(fewest, usize::min);
        }
        minutes.sort_by(f64::total_cmp);
        let [short, usual, long] = [1, 5, 9].map(|tenths| minutes[minutes.len() * tenths / 10]);
        println!("{seats}, {short:.1} {usual:.1} {long:.1}, {fewest}");
        assert!(short >= 5.0 && long <= 15.0 && fewest > 0);
    }
}

struct WordWarsPlayers {
    lexicon: Lexicon,
    known: Vec<(LetterSet, Word)>,
}

impl WordWarsPlayers {
    fn new() -> Self {
        let (lexicon, mut known) = (lexicon(), Vec::new());
        let alphabet = LetterSet::alphabet(Language::ENGLISH);
        Vocabulary::EVERYDAY.for_each_word(&lexicon.dictionary, alphabet, |word, _| {
            known.push((word.letter_set(), word.clone()));
        });
        Self { lexicon, known }
    }

    /// The seat that has `learned` a word plays it whenever it can.
    fn play(&self, seats: usize, seed: u64, learned: Option<(Seat, &Word)>) -> (Table, Vec<usize>) {
        let (mut fitted, mut fitting) = (None, Vec::new());
        play(GameKind::WordWars, seats, seed, &self.lexicon, |view, seat, chance| {
            let AnyView::WordWars(view) = view else { unreachable!() };
            let fits = |letters: LetterSet| letters.without(view.letters).is_empty();
            if fitted.replace(view.letters) != Some(view.letters) {
                let usable =
                    self.known.iter().filter(|(it, _)| fits(*it) && !it.consonants().is_empty());
                fitting = usable.map(|(_, word)| word).collect();
            }
            let learned =
                learned.filter(|(learner, word)| *learner == seat && fits(word.letter_set()));
            let in_mind = fitting.choose_multiple(chance, WORDS_IN_MIND).copied();
            let is_new = |word: &&Word| view.turns.iter().all(|it| it.word.as_ref() != Some(word));
            let words = in_mind.chain(learned.map(|(_, word)| word)).filter(is_new);
            let longest = words.max_by_key(|word| word.len()).cloned();
            AnyMove::WordWars(longest.map_or(wordwars::Move::Pass, wordwars::Move::Spell))
        })
    }
}

#[test]
#[ignore = "needs an optimised build"]
fn no_seat_has_an_edge_at_word_wars_and_few_games_are_tied() {
    let players = WordWarsPlayers::new();
    println!("\nSeats, best seat's wins over its share, ties, moves each");
    for seats in [2, 3, 4, 5, 8] {
        // Each seat has the same number of wins to expect, and so the same margin of error.
        let (games, mut wins, mut moves) = (seats * 500, vec![0; seats], 0);
        for seed in 0..games as u64 {
            let (table, made) = players.play(seats, seed, None);
            only_winner(&table).into_iter().for_each(|seat| wins[seat.0] += 1);
            moves += made.iter().sum::<usize>();
        }
        let decided: usize = wins.iter().sum();
        let edge = (wins.iter().max().unwrap() * seats) as f64 / decided as f64;
        let ties = 100.0 * (games - decided) as f64 / games as f64;
        println!("{seats}, {edge:.2}, {ties:.1}%, {:.1}", moves as f64 / (games * seats) as f64);
        assert!(edge <= 1.15 && ties < 10.0);
    }
}

#[test]
#[ignore = "needs an optimised build"]
fn one_memorised_word_does_not_decide_word_wars() {
    const GAMES: usize = 600;
    let players = WordWarsPlayers::new();
    println!("\nSeats, word, its learner's wins over their share");
    for seats in [2, 3, 5] {
        for text in [
            "pneumonoultramicroscopicsilicovolcanoconiosis",
            "coccidioidomycosis",
            "senselessnesses",
        ] {
            let won = |&game: &usize| {
                let seat = Seat(game % seats);
                only_winner(&players.play(seats, game as u64, Some((seat, &word(text)))).0)
                    == Some(seat)
            };
            let wins = (0..GAMES).filter(won).count();
            println!("{seats}, {text}, {:.2}", (wins * seats) as f64 / GAMES as f64);
            assert!(wins * 3 < GAMES * 2);
        }
    }
}
