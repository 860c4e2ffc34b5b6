//! The spelling quiz: say whether each word is misspelled.

mod deck;

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
    sync::Arc,
};

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{Awaited, Next, Performance, Rules, Seat, Seating, Step, TableConfig, Ties};
use crate::lexicon::{Difficulty, Lexicon, Spelling, SpellingLists, Word};

pub const PLAYERS: RangeInclusive<usize> = 1..=20;
pub const WORDS: RangeInclusive<u32> = 1..=20;
pub const DEFAULT_WORDS: u32 = 5;
pub const DEFAULT_SECONDS: u32 = 20;
/// A party ends after this many words in a row that nobody answered.
const SILENT_WORDS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Mode {
    /// Each player takes a turn
    Turns,
    /// Anyone in the channel answers every word, in secret
    Party,
    /// One seat takes turn after turn, each scored from zero, until the lists run out.
    #[value(skip)]
    Relay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Level {
    /// Short, everyday words
    Easy,
    /// Longer or less common words
    Medium,
    /// Long, rare words and subtle errors
    Hard,
    /// Words of every level
    Mixed,
}

impl Level {
    fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Easy => Some(Difficulty::Easy),
            Self::Medium => Some(Difficulty::Medium),
            Self::Hard => Some(Difficulty::Hard),
            Self::Mixed => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub mode: Mode,
    /// In a turn, or in a whole party.
    pub words: u32,
    pub level: Level,
    pub seconds: Option<u32>,
    /// Lists for this game only.
    pub pasted: SpellingLists,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    SpelledRight,
    Misspelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AlreadyAnswered,
    TooFewWords { words: usize, players: usize },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The lists are too short for the turns that were asked for.
    Shortened {
        words: usize,
    },
    Marked {
        seat: Seat,
        spelling: Spelling,
        mark: Mark,
    },
    /// A party's word, once its time is up.
    Revealed {
        spelling: Spelling,
        right: usize,
        answers: usize,
    },
    TurnEnded {
        seat: Seat,
        words: usize,
        score: u32,
    },
    FellSilent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Correct,
    Incorrect,
    Unanswered,
}

pub struct View {
    pub mode: Mode,
    /// `None` once the quiz is over.
    pub word: Option<Word>,
    /// Within the turn, from 1.
    pub number: usize,
    pub turn_length: usize,
    /// `None` in a party.
    pub on_turn: Option<Seat>,
    /// Of those who have had a word marked.
    pub scores: BTreeMap<Seat, u32>,
    /// The closed questions that each of them got wrong or left unanswered.
    pub missed: BTreeMap<Seat, Vec<Spelling>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tally {
    score: u32,
    /// Places in the deck.
    missed: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quiz {
    mode: Mode,
    /// One turn's words after another's.
    deck: Arc<[Spelling]>,
    turn_length: usize,
    /// The open question's place in the deck; past its end once the quiz is over.
    open: usize,
    tallies: BTreeMap<Seat, Tally>,
    unseated: BTreeSet<Seat>,
    /// A party's answers to the open question, which stay out of the scores until it closes.
    sealed: BTreeMap<Seat, Answer>,
    silent_words: u32,
}

impl Quiz {
    fn on_turn(&self) -> Option<Seat> {
        match self.mode {
            Mode::Turns => Some(Seat(self.open / self.turn_length)),
            Mode::Relay => Some(Seat(0)),
            Mode::Party => None,
        }
    }

    fn score(&self, seat: Seat) -> u32 {
        self.tallies.get(&seat).map_or(0, |tally| tally.score)
    }

    fn mark(&mut self, seat: Seat, answer: Option<Answer>) -> Mark {
        let is_wrong = self.deck[self.open].is_wrong();
        let tally = self.tallies.entry(seat).or_default();
        let (mark, score) = match answer.map(|answer| (answer == Answer::Misspelled) == is_wrong) {
            Some(true) => (Mark::Correct, tally.score + 1),
            Some(false) => (Mark::Incorrect, tally.score.saturating_sub(1)),
            None => (Mark::Unanswered, tally.score),
        };
        tally.score = score;
        if mark != Mark::Correct {
            tally.missed.push(self.open);
        }
        mark
    }

    fn close_question(&mut self, seat: Seat, answer: Option<Answer>) -> Step<Event> {
        let spelling = self.deck[self.open].clone();
        let mut events = vec![Event::Marked { seat, spelling, mark: self.mark(seat, answer) }];
        let words = self.open % self.turn_length + 1;
        if words < self.turn_length && self.open + 1 < self.deck.len() {
            self.open += 1;
            return Step::new(events, Next::NewQuestion);
        }
        events.push(Event::TurnEnded { seat, words, score: self.score(seat) });
        self.begin_next_turn();
        Step::new(events, Next::NewTurn)
    }

    fn begin_next_turn(&mut self) {
        let mut turn = self.open / self.turn_length + 1;
        while self.unseated.contains(&Seat(turn)) {
            turn += 1;
        }
        self.open = turn * self.turn_length;
        if self.mode == Mode::Relay {
            self.tallies.values_mut().for_each(|tally| tally.score = 0);
        }
    }

    fn reveal(&mut self) -> Step<Event> {
        let sealed = std::mem::take(&mut self.sealed);
        let answers = sealed.len();
        let marks = sealed.into_iter().map(|(seat, answer)| self.mark(seat, Some(answer)));
        let right = marks.filter(|&mark| mark == Mark::Correct).count();
        let spelling = self.deck[self.open].clone();
        let mut events = vec![Event::Revealed { spelling, right, answers }];
        self.open += 1;
        self.silent_words = if answers == 0 { self.silent_words + 1 } else { 0 };
        if self.silent_words >= SILENT_WORDS && self.open < self.deck.len() {
            self.open = self.deck.len();
            events.push(Event::FellSilent);
        }
        Step::new(events, Next::NewQuestion)
    }
}

impl Rules for Quiz {
    type Options = Options;
    type Move = Answer;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    fn config(options: &Options) -> TableConfig {
        TableConfig {
            seating: match options.mode {
                Mode::Turns | Mode::Relay => Seating::Lobby(PLAYERS),
                Mode::Party => Seating::Open,
            },
            seconds: options.seconds,
            ties: Ties::AllWin,
            rankable: options.mode == Mode::Turns && !options.pasted.has_own(),
        }
    }

    fn is_sound(options: &Options, game: Option<&Self>) -> bool {
        WORDS.contains(&options.words)
            && game.is_none_or(|quiz| (1..=options.words as usize).contains(&quiz.turn_length))
    }

    fn start(
        options: &Options,
        seats: usize,
        seed: u64,
        lexicon: &Lexicon,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        let asked_for = options.words as usize;
        let turns = if options.mode == Mode::Turns { seats } else { 1 };
        let wanted = if options.mode == Mode::Relay { usize::MAX } else { turns * asked_for };
        let lists = options.pasted.or(&lexicon.spelling);
        let mut deck = deck::deal(lists.pools(options.level.difficulty()), wanted, seed);

        let mut turn_length = asked_for;
        let mut events = Vec::new();
        if deck.len() < turns {
            return Err(Refusal::TooFewWords { words: deck.len(), players: turns });
        } else if deck.len() < wanted && options.mode != Mode::Relay {
            turn_length = deck.len() / turns;
            deck.truncate(turns * turn_length);
            events.push(Event::Shortened { words: turn_length });
        }
        let quiz = Self {
            mode: options.mode,
            deck: deck.into(),
            turn_length,
            open: 0,
            tallies: BTreeMap::new(),
            unseated: BTreeSet::new(),
            sealed: BTreeMap::new(),
            silent_words: 0,
        };
        Ok((quiz, events))
    }

    fn awaited(&self) -> Option<Awaited> {
        (self.open < self.deck.len())
            .then(|| self.on_turn().map_or(Awaited::AnyoneInSecret, Awaited::Seat))
    }

    fn play(&mut self, seat: Seat, answer: Answer, _: &Lexicon) -> Result<Step<Event>, Refusal> {
        if self.mode != Mode::Party {
            return Ok(self.close_question(seat, Some(answer)));
        }
        if self.sealed.contains_key(&seat) {
            return Err(Refusal::AlreadyAnswered);
        }
        self.sealed.insert(seat, answer);
        Ok(Step::quiet())
    }

    fn time_out(&mut self, _: &Lexicon) -> Step<Event> {
        match self.on_turn() {
            Some(seat) => self.close_question(seat, None),
            None => self.reveal(),
        }
    }

    fn unseat(&mut self, seat: Seat, _: &Lexicon) -> Step<Event> {
        self.unseated.insert(seat);
        self.sealed.remove(&seat);
        if self.on_turn() != Some(seat) {
            return Step::quiet();
        }
        self.begin_next_turn();
        Step::new(Vec::new(), Next::NewTurn)
    }

    fn performance(&self, seat: Seat) -> Performance {
        let score = self.score(seat);
        Performance {
            rank_key: (score, 0),
            score: Some(score),
            record_score: Some(score),
            ..Performance::default()
        }
    }

    fn view(&self) -> View {
        let missed =
            |tally: &Tally| tally.missed.iter().map(|&place| self.deck[place].clone()).collect();
        View {
            mode: self.mode,
            missed: self.tallies.iter().map(|(&seat, tally)| (seat, missed(tally))).collect(),
            word: self.deck.get(self.open).map(|spelling| spelling.written().clone()),
            number: self.open % self.turn_length + 1,
            turn_length: self.turn_length,
            on_turn: self.awaited().and(self.on_turn()),
            scores: self.tallies.iter().map(|(&seat, tally)| (seat, tally.score)).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::Rng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::testing::{RandomPlay, any_of, pick};

    impl RandomPlay for Quiz {
        fn random_options(chance: &mut ChaCha8Rng) -> Options {
            Options {
                mode: any_of(chance),
                words: chance.random_range(1..=4),
                level: any_of(chance),
                pasted: SpellingLists::from_pasted(Some("a b c d e"), Some("aa=a ff=f gg hh"))
                    .unwrap(),
                seconds: Some(30),
            }
        }

        fn random_move(chance: &mut ChaCha8Rng) -> Answer {
            pick(&[Answer::Misspelled, Answer::SpelledRight], chance)
        }
    }
}
