//! The spelling quiz: say whether each word is misspelled, or type it right.

mod answer;
mod computer;
mod deck;
mod options;
mod record;
mod review;
#[cfg(test)]
mod tests;
mod view;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

pub use answer::{Answer, Refusal};
pub use options::{Answering, Level, Mode, Options, WORD_LIMITS};
pub use record::{Attempt, Mark, Record};
use serde::{Deserialize, Serialize};

use self::{
    options::PLAYERS,
    record::{Tallies, Tally},
};
use crate::{
    engine::{
        Awaited, Next, Performance, Played, Rules, Seat, Seating, Started, Step, TableConfig, Ties,
    },
    lexicon::{Lexicon, Spelling, Term, clue},
};

/// A party ends after this many words in a row that nobody answered.
const SILENT_WORDS: u32 = 2;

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

pub struct View {
    pub mode: Mode,
    /// `None` once the quiz is over.
    pub word: Option<Term>,
    pub answering: Answering,
    /// In a typed quiz, what the word means. It is the same however the word is shown.
    pub clue: Option<String>,
    /// Within the turn, from 1.
    pub number: usize,
    pub turn_length: usize,
    /// `None` in a party.
    pub on_turn: Option<Seat>,
    pub record: Record,
    pub moderators_see_answers: bool,
    pub tests_capitals: bool,
    /// Whether scores are kept from the channel.
    pub is_private: bool,
}

impl View {
    /// As a board shows it.
    pub fn cased(&self, term: &Term) -> Term {
        term.shown(self.tests_capitals)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quiz {
    mode: Mode,
    /// One turn's words after another's.
    deck: Arc<[Spelling]>,
    turn_length: usize,
    /// The open question's place in the deck; past its end once the quiz is over.
    open: usize,
    tallies: Tallies,
    unseated: BTreeSet<Seat>,
    /// A party's answers to the open question, which stay out of the scores until it closes.
    sealed: BTreeMap<Seat, Answer>,
    silent_words: u32,
    answering: Answering,
    /// Only on a saved list, whose players are told so.
    moderators_see_answers: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    tests_capitals: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_private: bool,
}

impl Quiz {
    fn on_turn(&self) -> Option<Seat> {
        match self.mode {
            Mode::Turns => Some(Seat(self.open / self.turn_length)),
            Mode::Relay => Some(Seat(0)),
            Mode::Party => None,
        }
    }

    fn clue(&self) -> Option<String> {
        let asked = self.deck.get(self.open).filter(|_| self.answering != Answering::Tap)?;
        // A relay's deck is the whole of the lists, which would blank too much.
        let to_come =
            self.deck[self.open + 1..].iter().take(PLAYERS.end() * *WORD_LIMITS.end() as usize);
        clue(asked.intended(), &to_come.map(Spelling::intended).collect::<Vec<_>>())
    }

    fn score(&self, seat: Seat) -> u32 {
        self.tallies.get(&seat).map_or(0, |tally| tally.score)
    }

    fn mark(&mut self, seat: Seat, answer: Option<Answer>) -> Mark {
        let asked = &self.deck[self.open];
        let tally = Arc::make_mut(&mut self.tallies).entry(seat).or_default();
        let (mark, score) = match answer.as_ref().map(|answer| answer.is_right(asked)) {
            Some(true) => (Mark::Correct, tally.score + 1),
            // A penalty that stops at zero would make the order of the words count.
            Some(false) if self.mode == Mode::Party => (Mark::Incorrect, tally.score),
            Some(false) => (Mark::Incorrect, tally.score.saturating_sub(1)),
            None => (Mark::Unanswered, tally.score),
        };
        tally.score = score;
        if mark == Mark::Correct { &mut tally.right } else { &mut tally.missed }.push(self.open);
        if let Some(Answer::Typed(typed)) = answer
            && typed.as_written() != asked.intended().as_written()
        {
            tally.typed.insert(self.open, typed);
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
            Arc::make_mut(&mut self.tallies).values_mut().for_each(|tally| tally.score = 0);
        }
    }

    /// A party's word closes early once everyone who answered the last one has answered it.
    fn go_on_with_word(&self) -> Step<Event> {
        let last = self.open.checked_sub(1);
        let answered_last =
            |tally: &Tally| tally.right.last().max(tally.missed.last()).copied() == last;
        let mut expected = self
            .tallies
            .iter()
            .filter(|(seat, tally)| answered_last(tally) && !self.unseated.contains(seat))
            .peekable();
        let are_all_in =
            expected.peek().is_some() && expected.all(|(seat, _)| self.sealed.contains_key(seat));
        Step::new(Vec::new(), if are_all_in { Next::Closing } else { Next::SameTurn })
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
            self.deck = self.deck[..self.open].into();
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
            language: options.language,
            searches_inside_words: false,
            speaks: options.answering == Answering::Listen,
            is_private: options.is_private(),
            ties: Ties::AllWin,
            rankable: options.mode == Mode::Turns
                && !options.pasted.has_own()
                && options.list.is_none(),
        }
    }

    fn is_within_limits(options: &Options, game: Option<&Self>) -> bool {
        WORD_LIMITS.contains(&options.words)
            && game.is_none_or(|quiz| (1..=options.words as usize).contains(&quiz.turn_length))
    }

    fn start(options: &Options, seats: usize, seed: u64, lexicon: &Lexicon) -> Started<Self> {
        let asked_for = options.words as usize;
        let turns = if options.mode == Mode::Turns { seats } else { 1 };
        let wanted = if options.mode == Mode::Relay { usize::MAX } else { turns * asked_for };
        let mut deck = deck::deal_for(options, wanted, seed, lexicon)?;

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
            tallies: Tallies::default(),
            unseated: BTreeSet::new(),
            sealed: BTreeMap::new(),
            silent_words: 0,
            answering: options.answering,
            moderators_see_answers: options.list.is_some(),
            is_private: options.is_private(),
            tests_capitals: options.list.as_ref().is_some_and(|list| list.tests_capitals),
        };
        Ok((quiz, events))
    }

    fn awaited(&self) -> Option<Awaited> {
        (self.open < self.deck.len())
            .then(|| self.on_turn().map_or(Awaited::AnyoneInSecret, Awaited::Seat))
    }

    fn play(&mut self, seat: Seat, answer: Answer, lexicon: &Lexicon) -> Played<Self> {
        if self.sealed.contains_key(&seat) {
            return Err(Refusal::AlreadyAnswered);
        }
        let (asked, has_clue) = (&self.deck[self.open], || self.clue().is_some());
        let answer = answer.read(
            asked,
            self.answering,
            self.tests_capitals,
            has_clue,
            &lexicon.dictionary,
        )?;
        if self.mode != Mode::Party {
            let answer = match self.answering {
                Answering::Tap => answer,
                _ => answer.typed_out(asked, &lexicon.dictionary),
            };
            return Ok(self.close_question(seat, Some(answer)));
        }
        self.sealed.insert(seat, answer);
        Ok(self.go_on_with_word())
    }

    fn time_out(&mut self, _: &Lexicon) -> Step<Event> {
        match self.on_turn() {
            Some(seat) => self.close_question(seat, None),
            None => self.reveal(),
        }
    }

    fn move_on(&mut self, lexicon: &Lexicon) -> Step<Event> {
        // Someone is there, whether or not anyone has answered.
        self.silent_words = 0;
        self.time_out(lexicon)
    }

    fn unseat(&mut self, seat: Seat, _: &Lexicon) -> Step<Event> {
        self.unseated.insert(seat);
        self.sealed.remove(&seat);
        if self.on_turn() != Some(seat) {
            return self.go_on_with_word();
        }
        self.begin_next_turn();
        Step::new(Vec::new(), Next::NewTurn)
    }

    fn forget(&mut self, seat: Seat) {
        self.sealed.remove(&seat);
        if let Some(tally) = Arc::make_mut(&mut self.tallies).get_mut(&seat) {
            tally.typed.clear();
        }
    }

    fn performance(&self, seat: Seat) -> Performance {
        let (rank_key, score) = ((self.score(seat), 0), Some(self.score(seat)));
        Performance { rank_key, score, record_score: score, ..Performance::default() }
    }

    fn view(&self) -> View {
        let asked = self.deck.get(self.open);
        let closed = self.deck.iter().take(self.open).cloned().collect();
        View {
            mode: self.mode,
            word: asked.map(|asked| asked.written().clone()),
            answering: self.answering,
            clue: self.clue(),
            number: self.open % self.turn_length + 1,
            turn_length: self.turn_length,
            on_turn: self.awaited().and(self.on_turn()),
            record: Record { closed, tallies: Arc::clone(&self.tallies) },
            moderators_see_answers: self.moderators_see_answers,
            tests_capitals: self.tests_capitals,
            is_private: self.is_private,
        }
    }
}
