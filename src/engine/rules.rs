//! The rules of each game: typed moves in, events or a typed refusal out. No I/O and no clock.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    basics::Language,
    lexicon::{Lexicon, Word},
};

/// A place in the order of play, from 0. Seats never shift once a game has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub usize);

impl Seat {
    /// Every seat of a table of `seats`, going round from the next one and ending with this one.
    pub fn round_from_next(self, seats: usize) -> impl Iterator<Item = Seat> {
        (1..=seats).map(move |step| Seat((self.0 + step) % seats))
    }
}

/// The contract between a game and its table.
///
/// The table looks after lobbies, clocks, votes and whose input counts: it calls `play` only for
/// a seat that [`Rules::awaited`] names, and nothing but the getters once that is `None`.
pub trait Rules: Sized {
    type Options;
    type Move;
    type Event;
    type Refusal;
    /// All that players may know.
    type View;

    fn config(options: &Self::Options) -> TableConfig;

    /// Settles whatever nobody has chosen, to suit a table of `seats`. It may be called again for another size.
    fn suit(_: &mut Self::Options, _seats: usize) {}

    /// Whether options, and a game played by them, are within their limits. Stored ones may be damaged.
    fn is_within_limits(options: &Self::Options, game: Option<&Self>) -> bool;

    fn start(options: &Self::Options, seats: usize, seed: u64, lexicon: &Lexicon) -> Started<Self>;

    /// `None` once the game is over.
    fn awaited(&self) -> Option<Awaited>;

    /// A refused move changes nothing.
    fn play(&mut self, seat: Seat, action: Self::Move, lexicon: &Lexicon) -> Played<Self>;

    /// Takes the table's decision on a word sent there by [`Next::Vote`].
    fn take_verdict(&mut self, _: Word, _: Verdict, _: &Lexicon) -> Step<Self::Event> {
        Step::quiet()
    }

    fn time_out(&mut self, lexicon: &Lexicon) -> Step<Self::Event>;

    /// Ends the turn because whoever runs the game says so.
    fn move_on(&mut self, lexicon: &Lexicon) -> Step<Self::Event> {
        self.time_out(lexicon)
    }

    /// Takes a seat out of play for good.
    fn unseat(&mut self, seat: Seat, lexicon: &Lexicon) -> Step<Self::Event>;

    /// Erases whatever the game keeps of a seat's own text and has no more need of. It may be over.
    fn forget(&mut self, _: Seat) {}

    fn performance(&self, seat: Seat) -> Performance;

    fn view(&self) -> Self::View;
}

/// A new game, and what has happened in it already.
pub type Started<Game> = Result<(Game, Vec<<Game as Rules>::Event>), <Game as Rules>::Refusal>;
/// What comes of a move.
pub type Played<Game> = Result<Step<<Game as Rules>::Event>, <Game as Rules>::Refusal>;

/// The seconds that a turn may be given.
pub const TURN_SECONDS: RangeInclusive<u32> = 5..=86_400;

/// A player who loses this many votes in one turn may offer no more words.
pub const TRIES: u32 = 3;

/// What a table needs to know of a game's options.
#[derive(Clone, Debug)]
pub struct TableConfig {
    pub seating: Seating,
    /// `None` for no clock.
    pub seconds: Option<u32>,
    pub language: Language,
    /// Whether the rules look for letters inside words, which takes an index of the list.
    pub searches_inside_words: bool,
    /// Whether each turn has a word to be said aloud.
    pub speaks: bool,
    /// Whether it is a test, in which nobody is placed and no result is published.
    pub is_private: bool,
    pub ties: Ties,
    /// Whether these options make a contest fair enough to move ratings.
    pub rankable: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seating {
    /// This many players gather before the game begins.
    Lobby(RangeInclusive<usize>),
    /// The game begins at once, and making a move takes a seat.
    Open,
}

/// What becomes of players who share first place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    AllWin,
    NobodyWins,
}

/// Who may move, and whether their moves are secret until the turn ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// Its move is shown at once.
    Seat(Seat),
    /// Each of these has yet to make its secret move. Never empty.
    InSecret(Vec<Seat>),
    /// Making a secret move takes a seat. Such a move must not end the turn, nor depend on the word list.
    AnyoneInSecret,
}

impl Awaited {
    pub fn seats(self) -> Vec<Seat> {
        match self {
            Self::Seat(seat) => vec![seat],
            Self::InSecret(seats) => seats,
            Self::AnyoneInSecret => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Accept,
    Reject,
}

/// What happened, and what the table does about it.
#[derive(Debug)]
pub struct Step<Event> {
    pub events: Vec<Event>,
    pub next: Next,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// The same turn goes on, on the same clock.
    SameTurn,
    /// The same turn goes on for only a moment, since everyone who was expected has moved.
    Closing,
    /// A fresh clock, and the awaited player is pinged.
    NewTurn,
    /// A fresh clock for players who are already watching.
    NewQuestion,
    /// The turn's clock pauses while the others vote on the awaited player's word.
    Vote(Word),
}

impl<Event> Step<Event> {
    pub fn new(events: Vec<Event>, next: Next) -> Self {
        Self { events, next }
    }

    pub fn quiet() -> Self {
        Self::new(Vec::new(), Next::SameTurn)
    }

    pub fn map<Other>(self, convert: impl Fn(Event) -> Other) -> Step<Other> {
        Step::new(self.events.into_iter().map(convert).collect(), self.next)
    }
}

/// How one seat has done so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Performance {
    /// Higher places better. The second number breaks ties in the first.
    pub rank_key: (u32, u32),
    /// Knocked out by the rules, while the others play on.
    pub out: bool,
    /// In games that keep one.
    pub score: Option<u32>,
    /// The part of the score that may set a record.
    pub record_score: Option<u32>,
    pub longest_word: Option<Word>,
}
