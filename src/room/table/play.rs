//! Passing moves and clocks to the game, and doing what its rules ask in return.

use super::{Ending, Judged, Moment, News, Phase, Refusal, Table};
use crate::{
    basics::{Person, PersonId, Timestamp},
    engine::{Awaited, MISSES_ALLOWED, Next, Occupant, Player, Rules, Seat, Seating, Step},
    games::{AnyEvent, AnyGame, AnyMove},
};

/// Bounds the snapshot of a game that anyone may enter.
const OPEN_SEATS: usize = 1000;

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
        (player.moved, player.missed) = (true, 0);
        self.advance(at, step);
        Ok(())
    }

    pub(super) fn time_up(&mut self, at: Moment) {
        if let Some(seat) = self.absentee_ending_game(at.lexicon) {
            self.mark_timed_out(seat);
            self.news.push(News::Absent(seat));
            return self.unseat(at, seat);
        }
        // At a night's table, the others may be there although the opener is not.
        let abandoned = !self.a_person_has_moved() && self.night.is_none();
        let game = match &mut self.phase {
            Phase::Playing { vote: Some(_), .. } => return self.settle_vote(at, None),
            Phase::Playing { game, .. } => game,
            _ => return self.close(Ending::LobbyExpired),
        };
        let mut late = game.awaited().map(Awaited::seats).unwrap_or_default();
        if abandoned && !late.is_empty() {
            return self.close(Ending::NobodyMoved);
        }
        let in_secret = matches!(game.awaited(), Some(Awaited::InSecret(_)));
        let step = game.time_out(at.lexicon);
        let goes_on = game.awaited().is_some();
        late.iter().for_each(|seat| self.players[seat.0].missed += 1);
        late.retain(|seat| self.players[seat.0].missed == MISSES_ALLOWED);
        // Secret turns can go on without a player, so one who has taken part keeps their seat.
        let (away, dropped): (Vec<_>, Vec<_>) =
            late.into_iter().partition(|&seat| in_secret && self.player(seat).moved);
        if goes_on && !away.is_empty() {
            self.news.push(News::Away(away));
        }
        // Marked first, so that they are placed last even if this step ends the game.
        dropped.iter().for_each(|&seat| self.mark_timed_out(seat));
        self.advance(at, step);
        for seat in dropped {
            self.news.push(News::Dropped(seat));
            self.unseat(at, seat);
        }
    }

    fn mark_timed_out(&mut self, seat: Seat) {
        self.mark_left(seat);
        self.players[seat.0].timed_out = true;
    }

    pub(super) fn advance(&mut self, at: Moment, step: Step<AnyEvent>) {
        self.news.extend(step.events.into_iter().map(News::Game));
        let Phase::Playing { game, vote } = &mut self.phase else { return };
        match (game.awaited(), step.next) {
            (None, _) => self.finish(),
            (_, Next::SameTurn) => {}
            (Some(Awaited::Seat(author)), Next::Vote(word)) => self.call_vote(at, author, word),
            (_, next) => {
                if vote.take().is_some() {
                    self.news.push(News::VoteCalledOff);
                }
                self.new_turn(at.now);
                self.pings = next == Next::NewTurn;
            }
        }
        self.pass_for_the_away(at);
    }

    /// Ends a secret turn that lacks only the moves of players who are away.
    fn pass_for_the_away(&mut self, at: Moment) {
        if let Phase::Playing { game, .. } = &mut self.phase
            && let Some(Awaited::InSecret(seats)) = game.awaited()
            && seats.iter().all(|seat| self.players[seat.0].is_away())
        {
            let step = game.time_out(at.lexicon);
            self.advance(at, step);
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
