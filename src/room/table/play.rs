//! Passing moves and clocks to the game, and doing what its rules ask in return.

use std::time::Duration;

use super::{Ending, Judged, Moment, News, Phase, Refusal, Table};
use crate::{
    basics::{Person, PersonId, Timestamp},
    engine::{Awaited, MISSES_ALLOWED, Next, Occupant, Player, Rules, Seat, Seating, Step},
    games::{AnyEvent, AnyGame, AnyMove},
};

/// Bounds the snapshot of a game that anyone may enter.
const OPEN_SEATS: usize = 1000;
/// What is left for a newcomer once everyone else has answered.
const LAST_CALL: Duration = Duration::from_secs(3);

impl Table {
    pub fn open_seats(&self) -> usize {
        if self.config().seating == Seating::Open { OPEN_SEATS } else { 0 }
    }

    /// The seat from which `person` may move now; `None` if moving would give them a new one.
    pub fn seat_to_move(&self, person: PersonId) -> Result<Option<Seat>, Refusal> {
        let Phase::Playing { game, vote } = &self.phase else { return Err(Refusal::NotBegun) };
        match (self.seat_of(person), game.awaited()) {
            (Err(Refusal::NotSeated), Some(Awaited::AnyoneInSecret)) => match self.players.len() {
                OPEN_SEATS.. => Err(Refusal::Full { seats: OPEN_SEATS }),
                _ => Ok(None),
            },
            (Err(refusal), _) => Err(refusal),
            (Ok(_), _) if vote.is_some() => Err(Refusal::VoteInProgress),
            (Ok(seat), _) if game.performance(seat).out => Err(Refusal::AlreadyOut),
            (Ok(seat), Some(Awaited::Seat(on_turn))) if seat != on_turn => {
                Err(Refusal::NotYourTurn { on_turn: self.player(on_turn).occupant.clone() })
            }
            (Ok(seat), Some(Awaited::InSecret(seats))) if !seats.contains(&seat) => {
                Err(Refusal::AlreadyMoved)
            }
            (Ok(seat), _) => Ok(Some(seat)),
        }
    }

    pub(super) fn play(&mut self, at: Moment, person: Person, action: AnyMove) -> Judged {
        let seat = self.seat_to_move(person.id)?.unwrap_or_else(|| {
            self.players.push(Player::new(Occupant::Person(person)));
            Seat(self.players.len() - 1)
        });
        let game = self.game_mut().ok_or(Refusal::NotBegun)?;
        let step = game.play(seat, action, at.lexicon).map_err(Refusal::Game)?;
        let player = &mut self.players[seat.0];
        // To play on withdraws a vote to stop, which a rival could otherwise take up when losing.
        (player.moved, player.missed, player.wants_stop) = (true, 0, false);
        self.advance(at, step);
        Ok(())
    }

    pub(super) fn time_up(&mut self, at: Moment) {
        if self.is_paused() {
            return self.resume(at.now);
        }
        let game = match &mut self.phase {
            Phase::Playing { vote: Some(_), .. } => return self.settle_vote(at, None),
            Phase::Playing { game, .. } => game,
            _ => return self.close(Ending::LobbyExpired),
        };
        let mut late = game.awaited().map(Awaited::seats).unwrap_or_default();
        late.iter().for_each(|seat| self.players[seat.0].missed += 1);
        if self.seated_people().all(|seat| self.is_absent(seat))
            && !late.is_empty()
            && !self.a_person_has_moved()
        {
            return self.close(Ending::NobodyMoved);
        }
        let Some(step) = self.game_mut().map(|game| game.time_out(at.lexicon)) else { return };
        late.retain(|&seat| self.player(seat).missed >= MISSES_ALLOWED);
        // Marked first, so that they are placed last even if this step ends the game.
        for &seat in &late {
            self.mark_left(seat);
            self.players[seat.0].timed_out = true;
        }
        self.advance(at, step);
        for seat in late {
            self.news.push(News::Dropped(seat));
            self.unseat(at, seat);
        }
    }

    pub(super) fn advance(&mut self, at: Moment, step: Step<AnyEvent>) {
        self.news.extend(step.events.into_iter().map(News::Game));
        let is_slow = self.is_slow();
        let Phase::Playing { game, vote } = &mut self.phase else { return };
        match (game.awaited(), step.next) {
            (None, _) => self.finish(),
            (_, Next::SameTurn) => {}
            // Those who play a slow game are not there to see it close.
            (_, Next::Closing) if is_slow || self.paused.is_some() => {}
            (_, Next::Closing) => self.deadline = self.deadline.min(Some(at.now + LAST_CALL)),
            (Some(Awaited::Seat(author)), Next::Vote(word)) => self.call_vote(at, author, word),
            (_, next) => {
                if vote.take().is_some() {
                    self.news.push(News::VoteCalledOff);
                }
                self.new_turn(at.now);
                self.pings = next == Next::NewTurn;
            }
        }
    }

    pub(super) fn new_turn(&mut self, now: Timestamp) {
        self.turn += 1;
        self.pings = true;
        self.restart_clock(now);
    }

    pub(super) fn game_mut(&mut self) -> Option<&mut AnyGame> {
        match &mut self.phase {
            Phase::Playing { game, .. } => Some(game),
            _ => None,
        }
    }
}
