//! The solver's tests, and the lists and games that they share.

mod advice;
mod daily;
mod ghost;
mod ladder;
mod opponents;
mod par;
mod published;
mod reviews;
mod servers;

use std::sync::LazyLock;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    AnyGame, AnyMove, AnyOptions, AnyView,
    ghost::{Move, Options, RareWords, Variant},
    wordwars::{Judge, Mode, Move::Spell, Options as WordWarsOptions, RoundEnd},
};
use crate::{
    basics::Language,
    engine::{Awaited, Next, Rules, Skill, Solver},
    lexicon::{Change, Cursor, Dictionary, Lexicon, SpellingLists},
    testing::word,
};

const SKILLS: [Skill; 4] = [Skill::Easy, Skill::Medium, Skill::Hard, Skill::Perfect];
const VARIANTS: [Variant; 2] = [Variant::Classic, Variant::Superghost];

/// A word list and its solver.
struct Bench {
    lexicon: Lexicon,
    solver: Solver,
}

static BUILT_IN: LazyLock<Bench> = LazyLock::new(|| built_in(Language::ENGLISH));

fn built_in(language: Language) -> Bench {
    Bench::new(Lexicon {
        dictionary: Dictionary::built_in(language),
        spelling: SpellingLists::default(),
        list_summaries: Default::default(),
    })
}

impl Bench {
    fn new(lexicon: Lexicon) -> Self {
        Self { solver: Solver::new(lexicon.dictionary.clone()), lexicon }
    }

    fn of(words: &str) -> Self {
        Self::new(Lexicon::of(words))
    }

    /// As a server that has changed this list sees it. A word given twice is added.
    fn changed(&self, added: &str, removed: &str) -> Self {
        let changes = [(removed, Change::Removed), (added, Change::Added)].into_iter().flat_map(
            |(words, change)| words.split_whitespace().map(move |text| (word(text), change)),
        );
        let dictionary = self.lexicon.dictionary.with_changes(&changes.collect());
        let solver = self.solver.for_server(dictionary.clone());
        Self { solver, lexicon: Lexicon { dictionary, ..self.lexicon.clone() } }
    }

    /// Plays a game between computers to its end, checking that every move is accepted at once
    /// and shows nothing that the bot avoids.
    fn play_out(&self, options: &AnyOptions, skills: &[Skill], seed: u64) -> AnyGame {
        let mut seeds = ChaCha8Rng::seed_from_u64(seed);
        let (mut game, _) = AnyGame::start(options, skills.len(), seed, &self.lexicon).unwrap();
        for _ in 0..10_000 {
            let Some(Awaited::Seat(seat)) = game.awaited() else { return game };
            let view = game.view();
            let chosen = view.choose_move(&self.solver, seat, skills[seat.0], seeds.random());

            let is_unfit = match (&chosen, &view) {
                (AnyMove::Ghost(Move::Add(letter, side)), AnyView::Ghost(view)) => {
                    side.add(*letter, &view.letters).is_blocked_fragment()
                }
                (AnyMove::Ghost(Move::Prove(word)) | AnyMove::WordWars(Spell(word)), _) => {
                    word.is_avoided()
                        || self.lexicon.dictionary.find(word).is_some_and(Cursor::is_doubtful)
                }
                _ => false,
            };
            assert!(!is_unfit, "{chosen:?}");
            let step = game.play(seat, chosen, &self.lexicon).unwrap();
            assert!(!matches!(step.next, Next::Vote(_)));
        }
        panic!("the game never ended");
    }
}

fn ghost_options(variant: Variant, min_length: u32) -> Options {
    Options { variant, ..Options::new(None, None, Some(min_length)) }
}

fn skipping(options: Options) -> Options {
    Options { rare_words: RareWords::Skip, ..options }
}

fn wordwars_options(ending: RoundEnd, rounds: u32) -> WordWarsOptions {
    WordWarsOptions {
        language: Default::default(),
        mode: Mode::Turns,
        judge: Judge::Both,
        ending,
        rounds,
        seconds: None,
        unchosen: Default::default(),
    }
}
