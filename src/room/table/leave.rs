//! Leaving a table, and being forgotten by it.

use std::collections::BTreeSet;

use super::{Ending, Judged, Moment, News, Phase, Refusal, Table};
use crate::{
    basics::PersonId,
    engine::{Occupant, Rules, Seat, Seating},
};

impl Table {
    pub(super) fn leave(&mut self, at: Moment, person: PersonId) -> Judged {
        let seat = self.seat_of(person)?;
        match &self.phase {
            Phase::Playing { game, .. } if game.performance(seat).out => {
                return Err(Refusal::AlreadyOut);
            }
            Phase::Playing { .. } => {
                self.mark_left(seat);
                self.news.push(News::Left(seat));
                self.unseat(at, seat);
            }
            _ => self.leave_lobby(at.now, seat),
        }
        Ok(())
    }

    pub(super) fn mark_left(&mut self, seat: Seat) {
        let left_before = self.players.iter().filter(|player| player.has_left()).count();
        self.players[seat.0].left = Some(left_before as u32);
    }

    /// Takes a player who has been marked as gone out of the game.
    pub(super) fn unseat(&mut self, at: Moment, seat: Seat) {
        let remaining = self.players.iter().filter(|player| !player.has_left()).count();
        let needs_rivals = self.config().seating != Seating::Open;
        let deserted = self.seated_people().next().is_none();
        let Some(game) = self.game_mut() else { return };
        if needs_rivals && deserted {
            return self.close(Ending::Deserted);
        }
        if needs_rivals && remaining == 1 {
            return self.finish_by_walkover();
        }
        let step = game.unseat(seat, at.lexicon);
        if game.awaited().is_none() {
            return self.finish_by_walkover();
        }
        self.advance(at, step);
        self.drop_voter(at, seat);
    }

    pub(super) fn leave_and_forget(&mut self, at: Moment, person: PersonId) {
        if self.open_invitation().is_some_and(|invitation| invitation.to == person) {
            self.close(Ending::Declined);
        }
        // Someone who has left or is out cannot leave again, but is forgotten all the same.
        let _ = self.leave(at, person);
        self.forget(person);
    }

    /// Everyone whom the table keeps anything of.
    pub fn known_people(&self) -> BTreeSet<PersonId> {
        let last_game = match &self.phase {
            Phase::Lobby(lobby) => &lobby.order[..],
            _ => &[],
        };
        let seated = self.players.iter().map(|player| &player.occupant);
        let occupants =
            seated.chain(last_game).chain(self.earlier_wins.iter().map(|(winner, _)| winner));
        let invited =
            self.invitation.into_iter().flat_map(|invitation| [invitation.from, invitation.to]);
        occupants.filter_map(|occupant| Some(occupant.person()?.id)).chain(invited).collect()
    }

    /// Erases who `person` was and their typed answers, leaving their other moves.
    pub fn forget(&mut self, person: PersonId) {
        self.invitation.take_if(|invitation| [invitation.from, invitation.to].contains(&person));
        self.earlier_wins.retain(|(winner, _)| !winner.is_person(person));
        if let Phase::Lobby(lobby) = &mut self.phase {
            lobby.order.retain(|last| !last.is_person(person));
        }
        for (seat, player) in self.players.iter_mut().enumerate() {
            if player.person_id() == Some(person) {
                player.occupant = Occupant::Forgotten;
                if let Phase::Playing { game, .. } | Phase::Over { game: Some(game), .. } =
                    &mut self.phase
                {
                    game.forget(Seat(seat));
                }
            }
        }
    }
}
