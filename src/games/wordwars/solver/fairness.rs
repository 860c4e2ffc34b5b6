//! How often each seat wins between equal players.

use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::is_open;
use crate::{
    basics::Language,
    engine::{Awaited, Rules, Vocabulary},
    games::wordwars::{Judge, Mode, Move, Options, RoundEnd, View, WordWars},
    lexicon::{Dictionary, LetterSet, Lexicon, Word},
};

const GAMES: u64 = 2_000;
/// A player thinks of this many everyday words that fit the letters, and plays the longest.
const WORDS_IN_MIND: usize = 10;

fn play_out(
    mode: Mode,
    seats: usize,
    seed: u64,
    known: &[(LetterSet, Word)],
    lexicon: &Lexicon,
) -> View {
    let options = Options {
        language: Default::default(),
        mode,
        judge: Judge::Both,
        ending: RoundEnd::AllPass,
        rounds: 1,
        seconds: None,
    };
    let (mut game, _) = WordWars::start(&options, seats, seed, lexicon).unwrap();
    let (mut fitting, mut chance) = (Vec::from_iter(known), ChaCha8Rng::seed_from_u64(!seed));
    while let Some(awaited) = game.awaited().map(Awaited::seats) {
        let view = game.view();
        fitting.retain(|(letters, _)| letters.without(view.letters).is_empty());
        for seat in awaited {
            let in_mind = fitting.choose_multiple(&mut chance, WORDS_IN_MIND).map(|(_, word)| word);
            let longest =
                in_mind.filter(|word| is_open(word, mode, &view.turns)).max_by_key(|it| it.len());
            game.play(seat, longest.cloned().map_or(Move::Pass, Move::Spell), lexicon).unwrap();
        }
    }
    game.view()
}

#[test]
#[ignore = "slow; run with --release"]
fn no_seat_has_an_edge_when_playing_together() {
    let lexicon =
        Lexicon { dictionary: Dictionary::built_in(Language::ENGLISH), ..Lexicon::of("") };
    let mut known = Vec::new();
    Vocabulary::EVERYDAY.for_each_word(
        &lexicon.dictionary,
        LetterSet::alphabet(Language::ENGLISH),
        |word, _| {
            known.push((word.letter_set(), word.clone()));
        },
    );
    println!("\n| Mode | Seats | Wins by seat | Ties | Best seat's wins over its share | Turns |");
    for (mode, seats) in
        [Mode::Turns, Mode::Together].map(|it| [(it, 2), (it, 3), (it, 5)]).concat()
    {
        let (mut wins, mut turns) = (vec![0; seats], 0);
        for seed in 0..GAMES {
            let view = play_out(mode, seats, seed, &known, &lexicon);
            let best = view.scores.iter().max();
            let leaders = (0..seats).filter(|&seat| view.scores.get(seat) == best);
            if let [winner] = Vec::from_iter(leaders)[..] {
                wins[winner] += 1;
            }
            turns += view.simultaneous_turns().count();
        }
        let decided: u64 = wins.iter().sum();
        let edge = (wins.iter().max().unwrap() * seats as u64) as f64 / decided as f64;
        let (ties, turns) = (GAMES - decided, turns as f64 / GAMES as f64);
        println!("| {mode:?} | {seats} | {wins:?} | {ties} | {edge:.2} | {turns:.1} |");
        assert!(mode == Mode::Turns || edge <= 1.15);
    }
}
