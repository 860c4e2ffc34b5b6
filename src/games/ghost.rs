//! GHOST: add a letter each without completing a word, or challenge the last letter as a bluff.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{Awaited, Format, Next, Performance, Rules, Seat, Seating, Step, Ties};
use crate::lexicon::{Letter, Lexicon, MAX_LETTERS, Word};

pub const PLAYERS: RangeInclusive<usize> = 2..=20;
pub const LIVES: RangeInclusive<u32> = 1..=5;
pub const MIN_LENGTH: RangeInclusive<u32> = 3..=6;
pub const DEFAULT_MIN_LENGTH: u32 = 4;
pub const DEFAULT_SECONDS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Until {
    /// The game ends when someone is out of lives
    FirstOut,
    /// The game ends when one player has lives left
    LastStanding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub lives: u32,
    pub until: Until,
    /// The shortest word that loses a round.
    pub min_length: u32,
    pub seconds: Option<u32>,
}

impl Options {
    /// Fills in the defaults. There is no clock.
    pub fn new(lives: Option<u32>, until: Option<Until>, min_length: Option<u32>) -> Self {
        let lives = lives.unwrap_or(1);
        Self {
            lives,
            until: until.unwrap_or(if lives == 1 { Until::FirstOut } else { Until::LastStanding }),
            min_length: min_length.unwrap_or(DEFAULT_MIN_LENGTH),
            seconds: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Add(Letter),
    Challenge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NothingToChallenge,
    TooManyLetters,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    RoundLost(Loss),
    /// Whoever played the last letter left, so there is nobody to challenge.
    RoundVoided,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    pub loser: Seat,
    pub letters: Word,
    pub cause: Cause,
    /// The loser's lost rounds, this one included.
    pub lives_lost: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    CompletedWord,
    WrongChallenge { proof: Word },
    CaughtBluffing,
    OutOfTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub seat: Seat,
    pub letter: Letter,
}

pub struct View {
    pub options: Options,
    pub letters: Word,
    pub last_play: Option<Play>,
    pub on_turn: Option<Seat>,
    pub next: Option<Seat>,
    /// By seat.
    pub lives_lost: Vec<u32>,
}

/// The letters of G-H-O-S-T that so many lost rounds earn.
pub fn earned_letters(lives_lost: u32) -> String {
    "GHOST".chars().take(lives_lost as usize).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ghost {
    options: Options,
    seated: Vec<bool>,
    plays: Vec<Play>,
    on_turn: Option<Seat>,
    rounds: Vec<Round>,
}

/// A round that has been lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Round {
    plays: Vec<Play>,
    loser: Seat,
    cause: Cause,
}

impl Ghost {
    fn letters(&self) -> Word {
        self.plays.iter().map(|play| play.letter).collect()
    }

    fn lives_lost(&self, seat: Seat) -> u32 {
        self.rounds.iter().filter(|round| round.loser == seat).count() as u32
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.lives_lost(seat) >= self.options.lives
    }

    /// The seats still in, going round from the one after `seat`.
    fn playing_after(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        seat.round_from_next(self.seated.len())
            .filter(|&other| self.seated[other.0] && !self.is_out(other))
    }

    /// `None` if too few are left to play on.
    fn next_after(&self, seat: Seat) -> Option<Seat> {
        let mut playing = self.playing_after(seat);
        playing.next().filter(|_| playing.next().is_some())
    }

    fn add(
        &mut self,
        seat: Seat,
        letter: Letter,
        lexicon: &Lexicon,
    ) -> Result<Step<Event>, Refusal> {
        if self.plays.len() >= MAX_LETTERS {
            return Err(Refusal::TooManyLetters);
        }
        self.plays.push(Play { seat, letter });
        let long_enough = self.plays.len() >= self.options.min_length as usize;
        if long_enough && lexicon.dictionary.contains(&self.letters()) {
            return Ok(self.lose_round(seat, Cause::CompletedWord));
        }
        self.on_turn = self.next_after(seat);
        Ok(Step::new(Vec::new(), Next::NewTurn))
    }

    fn challenge(&mut self, challenger: Seat, lexicon: &Lexicon) -> Result<Step<Event>, Refusal> {
        let challenged = self.plays.last().ok_or(Refusal::NothingToChallenge)?.seat;
        Ok(match lexicon.dictionary.commonest_beginning_with(&self.letters()) {
            Some(proof) => self.lose_round(challenger, Cause::WrongChallenge { proof }),
            None => self.lose_round(challenged, Cause::CaughtBluffing),
        })
    }

    fn lose_round(&mut self, loser: Seat, cause: Cause) -> Step<Event> {
        let letters = self.letters();
        let plays = std::mem::take(&mut self.plays);
        self.rounds.push(Round { plays, loser, cause: cause.clone() });
        let ends_game = self.options.until == Until::FirstOut && self.is_out(loser);
        self.on_turn = self.next_after(loser).filter(|_| !ends_game);
        let loss = Loss { loser, letters, cause, lives_lost: self.lives_lost(loser) };
        Step::new(vec![Event::RoundLost(loss)], Next::NewTurn)
    }
}

impl Rules for Ghost {
    type Options = Options;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    fn format(options: &Options) -> Format {
        Format {
            seating: Seating::Lobby(PLAYERS),
            seconds: options.seconds,
            ties: Ties::AllWin,
            rankable: true,
        }
    }

    fn start(
        options: &Options,
        seats: usize,
        _: u64,
        _: &Lexicon,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        let game = Self {
            options: *options,
            seated: vec![true; seats],
            plays: Vec::new(),
            on_turn: Some(Seat(0)),
            rounds: Vec::new(),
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
            Move::Add(letter) => self.add(seat, letter, lexicon),
            Move::Challenge => self.challenge(seat, lexicon),
        }
    }

    fn time_out(&mut self, _: &Lexicon) -> Step<Event> {
        self.on_turn.map_or_else(Step::quiet, |seat| self.lose_round(seat, Cause::OutOfTime))
    }

    fn unseat(&mut self, seat: Seat, _: &Lexicon) -> Step<Event> {
        self.seated[seat.0] = false;
        let next = self.next_after(seat);
        if next.is_none() || self.on_turn == Some(seat) {
            self.on_turn = next;
            Step::new(Vec::new(), Next::NewTurn)
        } else if self.plays.last().is_some_and(|play| play.seat == seat) {
            self.plays.clear();
            Step::new(vec![Event::RoundVoided], Next::NewTurn)
        } else {
            Step::quiet()
        }
    }

    fn performance(&self, seat: Seat) -> Performance {
        let out = self.is_out(seat);
        let went_out = self.rounds.iter().rposition(|round| out && round.loser == seat);
        let lives_left = self.options.lives.saturating_sub(self.lives_lost(seat));
        Performance {
            merit: (lives_left, went_out.unwrap_or(0) as u32),
            out,
            ..Performance::default()
        }
    }

    fn view(&self) -> View {
        View {
            options: self.options,
            letters: self.letters(),
            last_play: self.plays.last().copied(),
            on_turn: self.on_turn,
            next: self.on_turn.and_then(|seat| self.next_after(seat)),
            lives_lost: (0..self.seated.len()).map(|seat| self.lives_lost(Seat(seat))).collect(),
        }
    }
}
