//! The game in which every seat sends a word at once, in secret.

use std::collections::BTreeSet;

use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{
    Event, Move, Options, Refusal, View, WordWars, check_available, consonants, history::History,
};
use crate::{
    engine::{Awaited, Next, Played, Seat, Step},
    lexicon::{LetterSet, Lexicon, Word},
};

const CONSONANTS_GONE: usize = 3;
/// One of those gone is among these. Any three would spare the 45-letter word one round in six.
const COMMON_CONSONANTS: &str = "lnrst";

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
            Move::Spell(word) => Some(self.check(word, lexicon)?),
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
            self.history.record(Seat(seat), self.round, self.letters, word, lexicon);
        }
        // The set's order is the alphabet's, so neither seat nor speed has a say in the draw.
        let most = words.iter().map(Word::len).max();
        let equals: Vec<_> = words.into_iter().filter(|word| Some(word.len()) == most).collect();
        let drawn = equals.len() > 1;
        let mut events = Vec::new();
        let round_is_over = match equals.into_iter().choose(&mut self.chance()) {
            Some(word) => {
                self.letters = self.letters.without(consonants(&word));
                events.push(Event::Longest { word, drawn });
                let exhausted = !self.has_a_word(lexicon);
                events.extend(exhausted.then_some(Event::NoWordLeft));
                exhausted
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

    fn check(&self, word: Word, lexicon: &Lexicon) -> Result<Word, Refusal> {
        check_available(&word, self.letters, &self.history)?;
        if consonants(&word).is_empty() {
            Err(Refusal::NoConsonant)
        } else if !lexicon.dictionary.contains(&word) {
            Err(Refusal::NotListed(word))
        } else {
            Ok(word)
        }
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
            let gone = draw_consonants(self.letters, &mut self.chance());
            self.letters = self.letters.without(gone);
            if self.has_a_word(lexicon) {
                return Some(Event::RoundBeganWithout { round: self.round, gone });
            }
        }
        self.over = true;
        None
    }

    /// Each draw has a stream of its own, since letters only dwindle within a round.
    fn chance(&self) -> ChaCha8Rng {
        let mut chance = ChaCha8Rng::seed_from_u64(self.seed);
        chance.set_stream(u64::from(self.round) << 8 | self.letters.len() as u64);
        chance
    }
}

fn draw_consonants(letters: LetterSet, chance: &mut ChaCha8Rng) -> LetterSet {
    let all = letters.consonants().iter();
    let common = all.clone().filter(|it| COMMON_CONSONANTS.contains(it.lower())).choose(chance);
    let wanted = CONSONANTS_GONE - usize::from(common.is_some());
    let others = all.filter(|&it| Some(it) != common).choose_multiple(chance, wanted);
    others.into_iter().chain(common).collect()
}
