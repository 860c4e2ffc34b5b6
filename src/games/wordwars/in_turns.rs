//! The classic game, in which one player moves at a time.

use serde::{Deserialize, Serialize};

use super::{
    Event, Judge, Move, Options, PassCause, Refusal, RoundEnd, View, WordWars, check_available,
    consonants, draw, history::History,
};
use crate::{
    engine::{Awaited, Next, Played, Seat, Step, TRIES, Verdict},
    lexicon::{LetterSet, Lexicon, Word},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Status {
    Playing,
    Passed,
    Unseated,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InTurns {
    pub options: Options,
    statuses: Vec<Status>,
    /// Counted from 1.
    round: u32,
    opener: Seat,
    on_turn: Option<Seat>,
    /// The words voted down in this turn.
    rejected: Vec<Word>,
    pub history: History,
    exhausted: bool,
    /// Decides the consonants that each round begins without. The plain game has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

impl InTurns {
    pub fn start(options: Options, seats: usize, seed: u64) -> (Self, Vec<Event>) {
        let game = Self {
            options,
            statuses: vec![Status::Playing; seats],
            round: 1,
            opener: Seat(0),
            on_turn: Some(Seat(0)),
            rejected: Vec::new(),
            history: History::default(),
            exhausted: false,
            seed: (!options.is_plain()).then_some(seed),
        };
        let events = game.seed.map(|_| game.announce_round()).into_iter().collect();
        (game, events)
    }

    pub fn awaited(&self) -> Option<Awaited> {
        self.on_turn.map(Awaited::Seat)
    }

    pub fn play(&mut self, seat: Seat, action: Move, lexicon: &Lexicon) -> Played<WordWars> {
        match action {
            Move::Spell(word) => self.spell(seat, word, lexicon),
            Move::Pass => Ok(self.pass(seat, PassCause::Chose, lexicon)),
        }
    }

    pub fn take_verdict(&mut self, word: Word, verdict: Verdict, lexicon: &Lexicon) -> Step<Event> {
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

    pub fn time_out(&mut self, lexicon: &Lexicon) -> Step<Event> {
        self.on_turn.map_or_else(Step::quiet, |seat| self.pass(seat, PassCause::OutOfTime, lexicon))
    }

    pub fn unseat(&mut self, seat: Seat, lexicon: &Lexicon) -> Step<Event> {
        self.statuses[seat.0] = Status::Unseated;
        if self.on_turn == Some(seat) || self.round_is_over() {
            self.end_turn(seat, Vec::new(), lexicon)
        } else {
            Step::quiet()
        }
    }

    pub fn view(&self) -> View {
        View {
            options: self.options,
            round: self.round,
            letters: self.letters(),
            exhausted: self.exhausted,
            awaited: self.on_turn.into_iter().collect(),
            scores: self.history.scores(self.statuses.len()),
            passed: self.after(self.opener, Status::Passed).collect(),
            unseated: self.after(self.opener, Status::Unseated).collect(),
            turns: self.history.turns().to_vec(),
        }
    }

    fn letters(&self) -> LetterSet {
        let Some(last) = self.history.turns().last().filter(|turn| turn.round == self.round) else {
            return LetterSet::alphabet(self.options.language).without(self.gone_at_start());
        };
        let used = last.word.as_ref().map(consonants).unwrap_or_default();
        last.letters.without(used)
    }

    fn gone_at_start(&self) -> LetterSet {
        let alphabet = LetterSet::alphabet(self.options.language);
        self.seed.map(|seed| draw::consonants_gone(seed, self.round, alphabet)).unwrap_or_default()
    }

    fn announce_round(&self) -> Event {
        match self.seed {
            Some(_) => Event::RoundBeganWithout { round: self.round, gone: self.gone_at_start() },
            None => Event::RoundBegan(self.round),
        }
    }

    fn record(&mut self, seat: Seat, word: Option<Word>, lexicon: &Lexicon) {
        self.history.record(&self.options, seat, self.round, self.letters(), word, lexicon);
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
                passed.all(|other| self.history.score(other) < self.history.score(alone))
            }
            (RoundEnd::AllPass, _) => false,
        }
    }

    fn spell(&mut self, seat: Seat, word: Word, lexicon: &Lexicon) -> Played<WordWars> {
        check_available(&word, self.letters(), &self.history)?;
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
        // A missed clock costs only the turn, if there is anyone to hand it to.
        if why != PassCause::OutOfTime || self.after(seat, Status::Playing).count() == 1 {
            self.statuses[seat.0] = Status::Passed;
        }
        self.end_turn(seat, vec![Event::Passed { seat, why }], lexicon)
    }

    fn end_turn(&mut self, seat: Seat, mut events: Vec<Event>, lexicon: &Lexicon) -> Step<Event> {
        self.rejected.clear();
        self.on_turn = if !self.round_is_over() {
            self.after(seat, Status::Playing).next()
        } else if self.round < self.options.rounds {
            self.begin_round();
            events.push(self.announce_round());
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
            !lexicon.dictionary.any_spelled_from(self.letters(), |word| !self.history.has(word));
    }
}
