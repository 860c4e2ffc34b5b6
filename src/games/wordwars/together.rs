//! The game in which every seat sends a word at once, in secret.

use std::{cell::Cell, collections::BTreeSet};

use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::{
    Event, Move, Options, View, WordWars, check_listed, consonants, draw, history::History,
};
use crate::{
    engine::{Awaited, Next, Played, Seat, Step},
    lexicon::{Cursor, Dictionary, LetterSet, Lexicon, Tier, Word},
};

/// Letters are still good while they spell this many everyday words of this length or more.
const GOOD_WORDS: usize = 30;
const GOOD_LENGTH: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Status {
    Thinking,
    /// `None` for a pass.
    Answered(Option<Word>),
    Unseated,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Together {
    pub options: Options,
    /// A word enters it only once it is shown.
    pub history: History,
    seed: u64,
    statuses: Vec<Status>,
    /// Counted from 1.
    round: u32,
    letters: LetterSet,
    over: bool,
}

impl Together {
    pub fn start(
        options: Options,
        seats: usize,
        seed: u64,
        lexicon: &Lexicon,
    ) -> (Self, Vec<Event>) {
        let mut game = Self {
            options,
            history: History::default(),
            seed,
            statuses: vec![Status::Thinking; seats],
            round: 0,
            letters: LetterSet::alphabet(options.language),
            over: false,
        };
        let events = game.next_round(lexicon).into_iter().collect();
        (game, events)
    }

    pub fn awaited(&self) -> Option<Awaited> {
        (!self.over).then(|| Awaited::InSecret(self.seats(Status::Thinking)))
    }

    pub fn play(&mut self, seat: Seat, action: Move, lexicon: &Lexicon) -> Played<WordWars> {
        let word = match action {
            Move::Spell(word) => {
                Some(check_listed(word, self.letters, &self.history, &lexicon.dictionary)?)
            }
            Move::Pass => None,
        };
        Ok(self.stop_waiting_for(seat, Status::Answered(word), lexicon))
    }

    /// A word that the seat has sent goes with it, unseen.
    pub fn unseat(&mut self, seat: Seat, lexicon: &Lexicon) -> Step<Event> {
        self.stop_waiting_for(seat, Status::Unseated, lexicon)
    }

    /// Ends the turn. A seat that has not answered passes.
    pub fn reveal(&mut self, lexicon: &Lexicon) -> Step<Event> {
        let mut words = BTreeSet::new();
        for (seat, status) in self.statuses.iter_mut().enumerate() {
            let word = match status {
                Status::Unseated => continue,
                Status::Thinking => None,
                Status::Answered(word) => word.take(),
            };
            *status = Status::Thinking;
            words.extend(word.clone());
            self.history.record(&self.options, Seat(seat), self.round, self.letters, word, lexicon);
        }
        // The set's order is the alphabet's, so neither seat nor speed has a say in the draw.
        let most = words.iter().map(Word::len).max();
        let equals: Vec<_> = words.into_iter().filter(|word| Some(word.len()) == most).collect();
        let drawn = equals.len() > 1;
        let mut events = Vec::new();
        let round_is_over =
            match equals.into_iter().choose(&mut draw::chance(self.seed, self.round, self.letters))
            {
                Some(word) => {
                    let before = self.letters;
                    self.letters = self.letters.without(consonants(&word));
                    events.push(Event::Longest { word, drawn });
                    // On a small list no letters are good, and a round lasts as long as it has a word.
                    let is_good = |letters| are_good(letters, &lexicon.dictionary);
                    let is_spent =
                        !self.has_a_word(lexicon) || !is_good(self.letters) && is_good(before);
                    events.extend(is_spent.then_some(Event::NoWordLeft));
                    is_spent
                }
                None => {
                    events.push(Event::NoWordPlayed);
                    true
                }
            };
        if round_is_over {
            events.extend(self.next_round(lexicon));
        }
        Step::new(events, Next::NewTurn)
    }

    pub fn view(&self) -> View {
        View {
            options: self.options,
            round: self.round,
            letters: self.letters,
            exhausted: false,
            awaited: self.awaited().map(Awaited::seats).unwrap_or_default(),
            scores: self.history.scores(self.statuses.len()),
            passed: Vec::new(),
            unseated: self.seats(Status::Unseated),
            turns: self.history.turns().to_vec(),
        }
    }

    fn seats(&self, status: Status) -> Vec<Seat> {
        (0..self.statuses.len()).filter(|&seat| self.statuses[seat] == status).map(Seat).collect()
    }

    fn stop_waiting_for(&mut self, seat: Seat, status: Status, lexicon: &Lexicon) -> Step<Event> {
        self.statuses[seat.0] = status;
        if self.statuses.contains(&Status::Thinking) { Step::quiet() } else { self.reveal(lexicon) }
    }

    fn has_a_word(&self, lexicon: &Lexicon) -> bool {
        let is_open = |word: &Word| !consonants(word).is_empty() && !self.history.has(word);
        lexicon.dictionary.any_spelled_from(self.letters, is_open)
    }

    /// Begins the next round that has a word in it, or ends the game.
    fn next_round(&mut self, lexicon: &Lexicon) -> Option<Event> {
        while self.round < self.options.rounds {
            (self.round, self.letters) =
                (self.round + 1, LetterSet::alphabet(self.options.language));
            let gone = draw::consonants_gone(self.seed, self.round, self.letters);
            self.letters = self.letters.without(gone);
            if self.has_a_word(lexicon) {
                return Some(Event::RoundBeganWithout { round: self.round, gone });
            }
        }
        self.over = true;
        None
    }
}

fn are_good(letters: LetterSet, dictionary: &Dictionary) -> bool {
    let found = Cell::new(0);
    dictionary.any_spelled_from(letters, |word| {
        let is_good = word.len() >= GOOD_LENGTH
            && dictionary.find(word).and_then(Cursor::tier) <= Some(Tier::COMMON);
        found.set(found.get() + usize::from(is_good));
        found.get() >= GOOD_WORDS
    })
}
