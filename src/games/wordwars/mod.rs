//! Word Wars: spell words for a point a letter, while their consonants leave the alphabet.

pub mod daily;
mod draw;
mod history;
mod in_turns;
mod options;
mod review;
mod scores;
pub mod solver;
#[cfg(test)]
mod tests;
pub mod text;
mod together;
mod view;

pub use history::Turn;
pub use options::{Judge, MOST_POINTS, Mode, Options, ROUND_LIMITS, RoundEnd};
use serde::{Deserialize, Serialize};

use self::{history::History, in_turns::InTurns, together::Together};
use crate::{
    basics::Language,
    engine::{
        Awaited, Performance, Played, Rules, Seat, Seating, Started, Step, TableConfig, Ties,
        Verdict,
    },
    lexicon::{Dictionary, LetterSet, Lexicon, NotAWord, Word},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Spell(Word),
    Pass,
}

impl Move {
    pub fn parse(text: &str, language: Language) -> Result<Self, NotAWord> {
        match text.trim() {
            "???" => Ok(Self::Pass),
            _ => Word::parse(text, language).map(Self::Spell),
        }
    }

    pub fn word(self) -> Option<Word> {
        if let Self::Spell(word) = self { Some(word) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    UsedLetters(LetterSet),
    AlreadyPlayed(Word),
    NotListed(Word),
    NoConsonant,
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
    RoundBeganWithout {
        round: u32,
        gone: LetterSet,
    },
    /// This and the rest happen only when playing together. The words have been shown, and this one's consonants are gone.
    Longest {
        word: Word,
        /// Another was as long.
        drawn: bool,
    },
    NoWordPlayed,
    /// Or too few good ones.
    NoWordLeft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PassCause {
    Chose,
    OutOfTime,
    OutOfTries,
}

#[derive(Debug, PartialEq)]
pub struct View {
    pub options: Options,
    pub round: u32,
    pub letters: LetterSet,
    /// The round goes on, though the list has no word that can still be played.
    pub exhausted: bool,
    /// The seat on turn, or those that have yet to answer.
    pub awaited: Vec<Seat>,
    /// By seat.
    pub scores: Vec<u32>,
    /// Those that play no more in this round.
    pub passed: Vec<Seat>,
    pub unseated: Vec<Seat>,
    pub turns: Vec<Turn>,
}

impl View {
    /// The turns, grouped with those that were taken at the same time.
    pub fn simultaneous_turns(&self) -> impl DoubleEndedIterator<Item = &[Turn]> {
        let together = self.options.mode == Mode::Together;
        self.turns.chunk_by(move |a, b| together && (a.round, a.letters) == (b.round, b.letters))
    }
}

pub fn consonants(word: &Word) -> LetterSet {
    word.letter_set().consonants()
}

fn with_vowels(consonants: LetterSet, language: Language) -> LetterSet {
    let alphabet = LetterSet::alphabet(language);
    alphabet.without(alphabet.consonants().without(consonants))
}

fn check_available(word: &Word, letters: LetterSet, history: &History) -> Result<(), Refusal> {
    let used = word.letter_set().without(letters);
    if !used.is_empty() {
        Err(Refusal::UsedLetters(used))
    } else if history.has(word) {
        Err(Refusal::AlreadyPlayed(word.clone()))
    } else {
        Ok(())
    }
}

/// Where nobody votes, a word must also be listed and use up a consonant.
fn check_listed(
    word: Word,
    letters: LetterSet,
    history: &History,
    dictionary: &Dictionary,
) -> Result<Word, Refusal> {
    check_available(&word, letters, history)?;
    if consonants(&word).is_empty() {
        Err(Refusal::NoConsonant)
    } else if !dictionary.contains(&word) {
        Err(Refusal::NotListed(word))
    } else {
        Ok(word)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WordWars {
    Together(Together),
    InTurns(InTurns),
}

/// The two modes have methods of the same names.
macro_rules! either_mode {
    ($wordwars:expr, $game:ident => $call:expr) => {
        match $wordwars {
            WordWars::InTurns($game) => $call,
            WordWars::Together($game) => $call,
        }
    };
}

impl Rules for WordWars {
    type Options = Options;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    fn config(options: &Options) -> TableConfig {
        TableConfig {
            seating: Seating::Lobby(options.players()),
            seconds: options.seconds,
            language: options.language,
            searches_inside_words: false,
            speaks: false,
            is_private: false,
            ties: Ties::NobodyWins,
            rankable: options.mode == Mode::Together || options.judge != Judge::Players,
        }
    }

    fn suit(options: &mut Options, seats: usize) {
        options.suit(seats);
    }

    fn is_within_limits(options: &Options, game: Option<&Self>) -> bool {
        let agrees = |game: &Self| either_mode!(game, game => game.options == *options);
        ROUND_LIMITS.contains(&options.rounds) && game.is_none_or(agrees)
    }

    fn start(options: &Options, seats: usize, seed: u64, lexicon: &Lexicon) -> Started<Self> {
        Ok(match options.mode {
            Mode::Turns => {
                let (game, events) = InTurns::start(*options, seats, seed);
                (Self::InTurns(game), events)
            }
            Mode::Together => {
                let (game, events) = Together::start(*options, seats, seed, lexicon);
                (Self::Together(game), events)
            }
        })
    }

    fn awaited(&self) -> Option<Awaited> {
        either_mode!(self, game => game.awaited())
    }

    fn play(&mut self, seat: Seat, action: Move, lexicon: &Lexicon) -> Played<Self> {
        let action = match action {
            Move::Spell(typed) => Move::Spell(lexicon.dictionary.meant_by(typed)),
            Move::Pass => Move::Pass,
        };
        either_mode!(self, game => game.play(seat, action, lexicon))
    }

    fn take_verdict(&mut self, word: Word, verdict: Verdict, lexicon: &Lexicon) -> Step<Event> {
        match self {
            Self::InTurns(game) => game.take_verdict(word, verdict, lexicon),
            Self::Together(_) => Step::quiet(),
        }
    }

    fn time_out(&mut self, lexicon: &Lexicon) -> Step<Event> {
        match self {
            Self::InTurns(game) => game.time_out(lexicon),
            Self::Together(game) => game.reveal(lexicon),
        }
    }

    fn unseat(&mut self, seat: Seat, lexicon: &Lexicon) -> Step<Event> {
        either_mode!(self, game => game.unseat(seat, lexicon))
    }

    fn performance(&self, seat: Seat) -> Performance {
        either_mode!(self, game => game.history.performance(seat, &game.options))
    }

    fn view(&self) -> View {
        either_mode!(self, game => game.view())
    }
}
