//! Word Wars: spell words for a point a letter, each using up its consonants for everyone.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{
    Awaited, Next, Performance, Rules, Seat, Seating, Step, TRIES, TableConfig, Ties, Verdict,
};
use crate::lexicon::{LetterSet, Lexicon, NotAWord, Word};

/// The alphabet lasts about ten words, which is two each for five.
pub const PLAYERS: RangeInclusive<usize> = 2..=5;
pub const ROUNDS: RangeInclusive<u32> = 1..=10;
pub const DEFAULT_SECONDS: u32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Judge {
    /// Every word needs the players' agreement
    Players,
    /// A listed word passes at once, and any other goes to a vote
    Both,
    /// The word list alone decides
    Dictionary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum RoundEnd {
    /// The first pass ends the round
    FirstPass,
    /// The others play on until each has passed
    AllPass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub judge: Judge,
    pub ending: RoundEnd,
    pub rounds: u32,
    pub seconds: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Spell(Word),
    Pass,
}

impl Move {
    pub fn parse(text: &str) -> Result<Self, NotAWord> {
        match text.trim() {
            "???" => Ok(Self::Pass),
            _ => Word::parse(text).map(Self::Spell),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    UsedLetters(LetterSet),
    AlreadyPlayed(Word),
    NotListed(Word),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Scored {
        seat: Seat,
        word: Word,
    },
    Rejected {
        seat: Seat,
        word: Word,
        tries_left: u32,
    },
    Passed {
        seat: Seat,
        why: PassCause,
    },
    /// Counted from 1. The first round is not announced.
    RoundBegan(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PassCause {
    Chose,
    OutOfTime,
    OutOfTries,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub seat: Seat,
    pub round: u32,
    /// Those left when the turn began.
    pub letters: LetterSet,
    /// `None` for a pass.
    pub word: Option<Word>,
    /// Whether the list had the word.
    listed: bool,
}

pub struct View {
    pub options: Options,
    pub round: u32,
    pub letters: LetterSet,
    /// The list has no word that can still be played.
    pub exhausted: bool,
    pub on_turn: Option<Seat>,
    /// By seat.
    pub scores: Vec<u32>,
    pub passed: Vec<Seat>,
    pub unseated: Vec<Seat>,
    /// The words voted down in this turn.
    pub rejected: Vec<Word>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Status {
    Playing,
    Passed,
    Unseated,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordWars {
    options: Options,
    statuses: Vec<Status>,
    /// Counted from 1.
    round: u32,
    opener: Seat,
    on_turn: Option<Seat>,
    /// The words voted down in this turn.
    rejected: Vec<Word>,
    turns: Vec<Turn>,
    exhausted: bool,
}

impl WordWars {
    fn letters(&self) -> LetterSet {
        let Some(last) = self.turns.last().filter(|turn| turn.round == self.round) else {
            return LetterSet::ALPHABET;
        };
        let used = last.word.as_ref().map(Word::letter_set).unwrap_or_default();
        last.letters.without(used.shared_with(LetterSet::CONSONANTS))
    }

    /// Each with whether the list had it.
    fn words_of(&self, seat: Seat) -> impl Iterator<Item = (&Word, bool)> {
        let own = self.turns.iter().filter(move |turn| turn.seat == seat);
        own.filter_map(|turn| Some((turn.word.as_ref()?, turn.listed)))
    }

    fn score(&self, seat: Seat) -> u32 {
        self.words_of(seat).map(|(word, _)| word.len() as u32).sum()
    }

    fn was_played(&self, word: &Word) -> bool {
        self.turns.iter().any(|turn| turn.word.as_ref() == Some(word))
    }

    fn record(&mut self, seat: Seat, word: Option<Word>, lexicon: &Lexicon) {
        let listed = word.as_ref().is_some_and(|word| lexicon.dictionary.contains(word));
        self.turns.push(Turn { seat, round: self.round, letters: self.letters(), word, listed });
    }

    /// The seats with `status`, going round from the one after `seat`.
    fn after(&self, seat: Seat, status: Status) -> impl Iterator<Item = Seat> {
        seat.round_from_next(self.statuses.len())
            .filter(move |other| self.statuses[other.0] == status)
    }

    fn round_is_over(&self) -> bool {
        let playing: Vec<Seat> = self.after(self.opener, Status::Playing).collect();
        let mut passed = self.after(self.opener, Status::Passed);
        match (self.options.ending, playing.as_slice()) {
            (_, []) => true,
            (RoundEnd::FirstPass, _) => passed.next().is_some(),
            (RoundEnd::AllPass, &[alone]) if self.round == self.options.rounds => {
                passed.all(|other| self.score(other) < self.score(alone))
            }
            (RoundEnd::AllPass, _) => false,
        }
    }

    fn spell(&mut self, seat: Seat, word: Word, lexicon: &Lexicon) -> Result<Step<Event>, Refusal> {
        let used = word.letter_set().without(self.letters());
        if !used.is_empty() {
            return Err(Refusal::UsedLetters(used));
        }
        if self.was_played(&word) {
            return Err(Refusal::AlreadyPlayed(word));
        }
        match (self.options.judge, lexicon.dictionary.contains(&word)) {
            (Judge::Both | Judge::Dictionary, true) => Ok(self.accept(seat, word, lexicon)),
            (Judge::Dictionary, false) => Err(Refusal::NotListed(word)),
            (Judge::Players | Judge::Both, _) => Ok(Step::new(Vec::new(), Next::Vote(word))),
        }
    }

    fn accept(&mut self, seat: Seat, word: Word, lexicon: &Lexicon) -> Step<Event> {
        self.record(seat, Some(word.clone()), lexicon);
        self.end_turn(seat, vec![Event::Scored { seat, word }], lexicon)
    }

    fn pass(&mut self, seat: Seat, why: PassCause, lexicon: &Lexicon) -> Step<Event> {
        self.record(seat, None, lexicon);
        self.statuses[seat.0] = Status::Passed;
        self.end_turn(seat, vec![Event::Passed { seat, why }], lexicon)
    }

    fn end_turn(&mut self, seat: Seat, mut events: Vec<Event>, lexicon: &Lexicon) -> Step<Event> {
        self.rejected.clear();
        self.on_turn = if !self.round_is_over() {
            self.after(seat, Status::Playing).next()
        } else if self.round < self.options.rounds {
            self.begin_round();
            events.push(Event::RoundBegan(self.round));
            Some(self.opener)
        } else {
            None
        };
        self.look_for_a_word(lexicon);
        Step::new(events, Next::NewTurn)
    }

    fn begin_round(&mut self) {
        self.round += 1;
        for status in self.statuses.iter_mut().filter(|status| **status == Status::Passed) {
            *status = Status::Playing;
        }
        let opener = self.after(self.opener, Status::Playing).next();
        self.opener = opener.unwrap_or(self.opener);
    }

    fn look_for_a_word(&mut self, lexicon: &Lexicon) {
        self.exhausted =
            !lexicon.dictionary.any_spelled_from(self.letters(), |word| !self.was_played(word));
    }
}

impl Rules for WordWars {
    type Options = Options;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    fn config(options: &Options) -> TableConfig {
        TableConfig {
            seating: Seating::Lobby(PLAYERS),
            seconds: options.seconds,
            ties: Ties::NobodyWins,
            rankable: options.judge != Judge::Players,
        }
    }

    fn is_sound(options: &Options, game: Option<&Self>) -> bool {
        ROUNDS.contains(&options.rounds) && game.is_none_or(|game| game.options == *options)
    }

    fn start(
        options: &Options,
        seats: usize,
        _: u64,
        _: &Lexicon,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        let game = Self {
            options: *options,
            statuses: vec![Status::Playing; seats],
            round: 1,
            opener: Seat(0),
            on_turn: Some(Seat(0)),
            rejected: Vec::new(),
            turns: Vec::new(),
            exhausted: false,
        };
        Ok((game, Vec::new()))
    }

    fn awaited(&self) -> Option<Awaited> {
        self.on_turn.map(Awaited::Seat)
    }

    fn play(
        &mut self,
        seat: Seat,
        action: Move,
        lexicon: &Lexicon,
    ) -> Result<Step<Event>, Refusal> {
        match action {
            Move::Spell(word) => self.spell(seat, word, lexicon),
            Move::Pass => Ok(self.pass(seat, PassCause::Chose, lexicon)),
        }
    }

    fn take_verdict(&mut self, word: Word, verdict: Verdict, lexicon: &Lexicon) -> Step<Event> {
        let Some(seat) = self.on_turn else { return Step::quiet() };
        if verdict == Verdict::Accept {
            return self.accept(seat, word, lexicon);
        }
        self.rejected.push(word.clone());
        let tries_left = TRIES.saturating_sub(self.rejected.len() as u32);
        let mut step = match tries_left {
            0 => self.pass(seat, PassCause::OutOfTries, lexicon),
            _ => Step::quiet(),
        };
        step.events.insert(0, Event::Rejected { seat, word, tries_left });
        step
    }

    fn time_out(&mut self, lexicon: &Lexicon) -> Step<Event> {
        self.on_turn.map_or_else(Step::quiet, |seat| self.pass(seat, PassCause::OutOfTime, lexicon))
    }

    fn unseat(&mut self, seat: Seat, lexicon: &Lexicon) -> Step<Event> {
        self.statuses[seat.0] = Status::Unseated;
        if self.on_turn == Some(seat) || self.round_is_over() {
            self.end_turn(seat, Vec::new(), lexicon)
        } else {
            Step::quiet()
        }
    }

    fn performance(&self, seat: Seat) -> Performance {
        let listed = || self.words_of(seat).filter_map(|(word, listed)| listed.then_some(word));
        Performance {
            rank_key: (self.score(seat), 0),
            out: false,
            score: Some(self.score(seat)),
            record_score: Some(listed().map(|word| word.len() as u32).sum()),
            longest_word: listed().max_by_key(|word| word.len()).cloned(),
        }
    }

    fn view(&self) -> View {
        View {
            options: self.options,
            round: self.round,
            letters: self.letters(),
            exhausted: self.exhausted,
            on_turn: self.on_turn,
            scores: (0..self.statuses.len()).map(|seat| self.score(Seat(seat))).collect(),
            passed: self.after(self.opener, Status::Passed).collect(),
            unseated: self.after(self.opener, Status::Unseated).collect(),
            rejected: self.rejected.clone(),
            turns: self.turns.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::Rng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::testing::{RandomPlay, any_of, random_word};

    impl RandomPlay for WordWars {
        fn random_options(chance: &mut ChaCha8Rng) -> Options {
            Options {
                judge: any_of(chance),
                ending: any_of(chance),
                rounds: chance.random_range(1..=3),
                seconds: Some(30),
            }
        }

        fn random_move(chance: &mut ChaCha8Rng) -> Move {
            if chance.random_bool(0.1) { Move::Pass } else { Move::Spell(random_word(chance)) }
        }
    }
}
