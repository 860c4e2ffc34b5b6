//! Chooses a sitting's words: those that are due, and then new ones.

use std::collections::{BTreeMap, HashSet};

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{
    card::Card,
    sitting::{Question, Sitting},
};
use crate::{
    basics::{Language, Timestamp},
    engine::OptionSpec,
    games::spelling::Answering,
    lexicon::{Dictionary, PracticeList, Term, has_trap, misspellings, words_to_practise},
    text::keys,
};

/// It has no default, since that is the learner's last choice.
pub const ANSWER: OptionSpec =
    OptionSpec::choice("answer", keys::practice_answering_description, Answering::CHOICES)
        .flag("answer");
const WORDS_A_SITTING: usize = 10;
const FIRST_LEVEL: f64 = 0.25;
/// How far from the learner's level new words are drawn, while there are some so near.
const SPREAD: f64 = 0.1;

/// What the coach keeps of someone, besides their cards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Learner {
    pub last_answering: Option<Answering>,
    /// How far along the built-in words they are, from 0 to 1.
    levels: BTreeMap<Language, f64>,
}

/// What someone has asked to practise.
pub struct Plan {
    pub language: Language,
    pub answering: Answering,
    pub list: Option<PracticeList>,
    pub seed: u64,
}

impl Learner {
    /// Their last choice, if that `is_possible` here.
    pub fn usual_answering(&self, is_possible: impl Fn(Answering) -> bool) -> Answering {
        self.last_answering.filter(|&it| is_possible(it)).unwrap_or(Answering::Type)
    }

    pub fn level(&self, language: Language) -> f64 {
        self.levels.get(&language).copied().unwrap_or(FIRST_LEVEL)
    }

    /// Settles where about three new words in five are known already.
    pub fn note_new_word(&mut self, language: Language, is_right: bool) {
        let moved = self.level(language) + if is_right { 0.03 } else { -0.045 };
        self.levels.insert(language, moved.clamp(0.0, 1.0));
    }
}

impl Plan {
    /// `cards` are the learner's in this language. It blocks while words are misspelled.
    pub fn begin(
        self,
        learner: &Learner,
        mut cards: Vec<Card>,
        dictionary: &Dictionary,
        now: Timestamp,
    ) -> Sitting {
        let answering = self.answering;
        let chance = &mut ChaCha8Rng::seed_from_u64(self.seed);
        let mut words = match &self.list {
            Some(list) => Vec::from_iter(list.words().cloned()),
            None => near_level(learner.level(self.language), self.language, chance),
        };
        if self.list.is_some() {
            words.shuffle(chance);
            let listed: HashSet<&Term> = words.iter().collect();
            cards.retain(|card| listed.contains(&card.word));
        }

        cards.sort_by_key(|card| (!card.is_missed, card.due));
        let seen: HashSet<Term> = cards.iter().map(|card| card.word.lowered()).collect();
        let (due, later): (Vec<_>, Vec<_>) = cards.into_iter().partition(|card| card.due <= now);
        let is_fit = |word: &Term| {
            self.list.is_some() || self.language.is_english() || has_trap(word, dictionary)
        };
        let new = words.into_iter().filter(|word| !seen.contains(&word.lowered()) && is_fit(word));
        let new = new.map(|word| Card::new(word, self.list.is_some(), now));
        let mut taken = HashSet::new();
        let chosen = due.into_iter().chain(new).chain(later).filter(|card| {
            let is_unclear =
                answering == Answering::Listen && self.list.is_none() && card.word.is_said_badly();
            !is_unclear && taken.insert(card.word.lowered())
        });
        let questions = chosen.take(WORDS_A_SITTING).map(|mut card| {
            card.tests_capitals =
                self.list.as_ref().map_or(card.tests_capitals, |list| list.tests_capitals);
            let mut wrong = match &self.list {
                Some(list) => list.misspellings(&card.word, dictionary),
                None => misspellings(&card.word, dictionary, |_| false),
            };
            wrong.shuffle(chance);
            Question::new(card, wrong)
        });
        let questions = questions.collect();
        Sitting::new(chance.random(), answering, questions, self.language, self.list.as_ref())
    }
}

/// The built-in words in a random order, which begins near `level`.
fn near_level(level: f64, language: Language, chance: &mut ChaCha8Rng) -> Vec<Term> {
    let words = words_to_practise(language);
    let count = words.len() as f64;
    let distance = |at: usize| {
        (at as f64 / count - level).abs().max(SPREAD) + chance.random_range(0.0..SPREAD)
    };
    let mut ranked = Vec::from_iter((0..words.len()).map(distance).zip(words));
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked.into_iter().map(|(_, word)| word).collect()
}
