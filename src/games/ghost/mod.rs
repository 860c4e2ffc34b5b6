//! GHOST: add a letter each without completing a word, or challenge the last letter as a bluff.

pub mod daily;
mod options;
mod review;
mod round;
pub mod solver;
pub mod text;
mod view;

pub use options::*;
pub use round::{LossCause, Play, Round, Side, spelled_by};
use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        Awaited, Next, Performance, Played, Rules, Seat, Seating, Started, Step, TRIES,
        TableConfig, Ties, Verdict,
    },
    lexicon::{Letter, Lexicon, MAX_LETTERS, Word},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Add(Letter, Side),
    Challenge,
    /// The challenged player's two answers, under [`Proof::Player`].
    Prove(Word),
    Concede,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NothingToChallenge,
    TooManyLetters,
    OnlyAtTheEnd,
    MustProve,
    NotChallenged,
    /// A proof needs this many letters.
    TooShort(u32),
    DoesNotFit {
        variant: Variant,
        letters: Word,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    RoundLost(Loss),
    /// Whoever played the last letter left, so there is nobody to challenge.
    RoundVoided,
    /// The letters are a rare word, which ends nothing.
    WordSkipped(Word),
    /// The challenged letters are a word, which is too short to defeat the challenge.
    WordTooShort(Word),
    ProofRejected {
        word: Word,
        tries_left: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    pub loser: Seat,
    pub letters: Word,
    pub variant: Variant,
    pub cause: LossCause,
    /// The loser's lost rounds, this one included.
    pub lives_lost: u32,
}

impl Loss {
    /// The word that ended the round, or that a challenge turned on.
    pub fn deciding_word(&self) -> Option<&Word> {
        match &self.cause {
            LossCause::CompletedWord => Some(&self.letters),
            LossCause::WrongChallenge { proof: word } | LossCause::Unproved { would_do: word } => {
                Some(word)
            }
            LossCause::CaughtBluffing | LossCause::OutOfTime => None,
        }
    }
}

pub struct View {
    pub options: Options,
    pub letters: Word,
    pub plays: Vec<Play>,
    /// Set while the player on turn has to name a word.
    pub challenger: Option<Seat>,
    pub on_turn: Option<Seat>,
    pub next: Option<Seat>,
    /// How many are still in.
    pub playing: usize,
    /// By seat.
    pub lives_lost: Vec<u32>,
    pub rounds: Vec<Round>,
}

impl View {
    /// Whether no round has been lost since `loss`.
    pub fn is_latest(&self, loss: &Loss) -> bool {
        self.rounds.last().is_some_and(|round| round.loser == loss.loser)
            && self.lives_lost[loss.loser.0] == loss.lives_lost
    }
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
    challenger: Option<Seat>,
    votes_lost: u32,
    on_turn: Option<Seat>,
    rounds: Vec<Round>,
}

impl Ghost {
    fn letters(&self) -> Word {
        spelled_by(&self.plays)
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

    fn hand_to(&mut self, seat: Option<Seat>, events: Vec<Event>) -> Step<Event> {
        self.on_turn = seat;
        self.votes_lost = 0;
        Step::new(events, Next::NewTurn)
    }

    fn add(&mut self, play: Play, lexicon: &Lexicon) -> Played<Self> {
        if !self.options.variant.sides().contains(&play.side) {
            return Err(Refusal::OnlyAtTheEnd);
        }
        if self.plays.len() >= MAX_LETTERS {
            return Err(Refusal::TooManyLetters);
        }
        self.plays.push(play);
        let (letters, dictionary) = (self.letters(), &lexicon.dictionary);
        Ok(if self.options.ends_round(&letters, dictionary) {
            self.lose_round(play.seat, LossCause::CompletedWord)
        } else {
            let skipped =
                self.options.skips(&letters, dictionary).then_some(Event::WordSkipped(letters));
            self.hand_to(self.next_after(play.seat), Vec::from_iter(skipped))
        })
    }

    fn challenge(&mut self, challenger: Seat, lexicon: &Lexicon) -> Played<Self> {
        let challenged = self.plays.last().ok_or(Refusal::NothingToChallenge)?.seat;
        self.challenger = Some(challenger);
        if self.options.proof == Proof::Player {
            return Ok(self.hand_to(Some(challenged), Vec::new()));
        }
        Ok(match self.options.proof_of(&self.letters(), &lexicon.dictionary) {
            Some(proof) => self.lose_round(challenger, LossCause::WrongChallenge { proof }),
            None => {
                let short =
                    Some(self.letters()).filter(|letters| lexicon.dictionary.contains(letters));
                let mut step = self.lose_round(challenged, LossCause::CaughtBluffing);
                step.events.extend(short.map(Event::WordTooShort));
                step
            }
        })
    }

    fn prove(&mut self, challenger: Seat, proof: Word, lexicon: &Lexicon) -> Played<Self> {
        let (variant, letters) = (self.options.variant, self.letters());
        if !variant.proves(&proof, &letters) {
            Err(Refusal::DoesNotFit { variant, letters })
        } else if proof.len() < self.options.shortest_proof() {
            Err(Refusal::TooShort(self.options.min_length))
        } else if lexicon.dictionary.contains(&proof) {
            Ok(self.lose_round(challenger, LossCause::WrongChallenge { proof }))
        } else {
            Ok(Step::new(Vec::new(), Next::Vote(proof)))
        }
    }

    fn fail_to_prove(&mut self, challenged: Seat, lexicon: &Lexicon) -> Step<Event> {
        let would_do = self.options.proof_of(&self.letters(), &lexicon.dictionary);
        let cause = would_do.map(|would_do| LossCause::Unproved { would_do });
        self.lose_round(challenged, cause.unwrap_or(LossCause::CaughtBluffing))
    }

    fn lose_round(&mut self, loser: Seat, cause: LossCause) -> Step<Event> {
        let letters = self.letters();
        let round = Round {
            plays: std::mem::take(&mut self.plays),
            challenger: self.challenger.take(),
            loser,
            cause: cause.clone(),
            players: self.playing_after(loser).count(),
        };
        self.rounds.push(round);
        // One silent player must not end the game for the others.
        let ends_game = self.options.until == Until::FirstOut
            && self.is_out(loser)
            && cause != LossCause::OutOfTime;
        let (variant, lives_lost) = (self.options.variant, self.lives_lost(loser));
        let loss = Loss { loser, letters, variant, cause, lives_lost };
        self.hand_to(self.next_after(loser).filter(|_| !ends_game), vec![Event::RoundLost(loss)])
    }
}

impl Rules for Ghost {
    type Options = Options;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    fn config(options: &Options) -> TableConfig {
        TableConfig {
            seating: Seating::Lobby(PLAYERS),
            seconds: options.seconds,
            language: options.language,
            searches_inside_words: options.variant == Variant::Superghost,
            speaks: false,
            is_private: false,
            ties: Ties::AllWin,
            rankable: true,
        }
    }

    fn suit(options: &mut Options, seats: usize) {
        if options.lives_suit_table {
            options.lives = lives_for(seats);
        }
    }

    fn is_within_limits(options: &Options, game: Option<&Self>) -> bool {
        LIFE_LIMITS.contains(&options.lives)
            && LENGTH_LIMITS.contains(&options.min_length)
            && game.is_none_or(|game| game.options == *options)
    }

    fn start(options: &Options, seats: usize, _: u64, _: &Lexicon) -> Started<Self> {
        let game = Self {
            options: *options,
            seated: vec![true; seats],
            plays: Vec::new(),
            challenger: None,
            votes_lost: 0,
            on_turn: Some(Seat(0)),
            rounds: Vec::new(),
        };
        Ok((game, Vec::new()))
    }

    fn awaited(&self) -> Option<Awaited> {
        self.on_turn.map(Awaited::Seat)
    }

    fn play(&mut self, seat: Seat, action: Move, lexicon: &Lexicon) -> Played<Self> {
        match (self.challenger, action) {
            (None, Move::Add(letter, side)) => self.add(Play { seat, letter, side }, lexicon),
            (None, Move::Challenge) => self.challenge(seat, lexicon),
            (None, _) => Err(Refusal::NotChallenged),
            (Some(challenger), Move::Prove(word)) => {
                self.prove(challenger, lexicon.dictionary.meant_by(word), lexicon)
            }
            (Some(_), Move::Concede) => Ok(self.fail_to_prove(seat, lexicon)),
            (Some(_), _) => Err(Refusal::MustProve),
        }
    }

    fn take_verdict(&mut self, word: Word, verdict: Verdict, lexicon: &Lexicon) -> Step<Event> {
        let (Some(challenger), Some(challenged)) = (self.challenger, self.on_turn) else {
            return Step::quiet();
        };
        if verdict == Verdict::Accept {
            return self.lose_round(challenger, LossCause::WrongChallenge { proof: word });
        }
        self.votes_lost += 1;
        let tries_left = TRIES.saturating_sub(self.votes_lost);
        let mut step =
            if tries_left == 0 { self.fail_to_prove(challenged, lexicon) } else { Step::quiet() };
        step.events.insert(0, Event::ProofRejected { word, tries_left });
        step
    }

    fn time_out(&mut self, lexicon: &Lexicon) -> Step<Event> {
        match self.on_turn {
            Some(seat) if self.challenger.is_some() => self.fail_to_prove(seat, lexicon),
            Some(seat) => self.lose_round(seat, LossCause::OutOfTime),
            None => Step::quiet(),
        }
    }

    fn unseat(&mut self, seat: Seat, _: &Lexicon) -> Step<Event> {
        self.seated[seat.0] = false;
        let next = self.next_after(seat);
        // A challenge lapses if either side leaves, and it is the challenger's turn again.
        let turn = self.challenger.or(self.on_turn);
        if next.is_none() || turn == Some(seat) {
            self.challenger = None;
            self.hand_to(next, Vec::new())
        } else if self.plays.last().is_some_and(|play| play.seat == seat) {
            self.plays.clear();
            self.challenger = None;
            self.hand_to(turn, vec![Event::RoundVoided])
        } else {
            Step::quiet()
        }
    }

    fn performance(&self, seat: Seat) -> Performance {
        let out = self.is_out(seat);
        let went_out = self.rounds.iter().rposition(|round| out && round.loser == seat);
        let lives_left = self.options.lives.saturating_sub(self.lives_lost(seat));
        let rank_key = (lives_left, went_out.unwrap_or(0) as u32);
        Performance { rank_key, out, ..Performance::default() }
    }

    fn view(&self) -> View {
        View {
            options: self.options,
            letters: self.letters(),
            plays: self.plays.clone(),
            challenger: self.challenger,
            on_turn: self.on_turn,
            next: self
                .on_turn
                .filter(|_| self.challenger.is_none())
                .and_then(|seat| self.next_after(seat)),
            playing: self.playing_after(Seat(0)).count(),
            lives_lost: (0..self.seated.len()).map(|seat| self.lives_lost(Seat(seat))).collect(),
            rounds: self.rounds.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::Rng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::testing::{RandomPlay, any_of, pick, random_word};

    impl RandomPlay for Ghost {
        fn random_options(chance: &mut ChaCha8Rng) -> Options {
            Options {
                language: Default::default(),
                lives: chance.random_range(LIFE_LIMITS),
                lives_suit_table: chance.random(),
                until: any_of(chance),
                min_length: chance.random_range(LENGTH_LIMITS),
                variant: any_of(chance),
                proof: any_of(chance),
                rare_words: any_of(chance),
                seconds: Some(30),
            }
        }

        fn random_move(chance: &mut ChaCha8Rng) -> Move {
            let typed = random_word(chance);
            let add = Move::Add(pick(&Vec::from_iter(typed.letters()), chance), any_of(chance));
            pick(&[add.clone(), add, Move::Challenge, Move::Prove(typed), Move::Concede], chance)
        }
    }
}
