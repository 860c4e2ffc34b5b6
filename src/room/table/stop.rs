//! Stopping a game with no result, at once or by a vote.

use super::{Authority, Ending, Judged, Phase, Refusal, Table};
use crate::{basics::PersonId, engine::Seating};

impl Table {
    /// A moderator who has had a seat votes like anyone else, so that nobody can dodge a loss. A
    /// game that anyone may enter is no such contest, and a test is not its pupils' to stop.
    pub(super) fn stop(&mut self, person: PersonId, authority: Authority) -> Judged {
        let hosts_lobby = matches!(&self.phase, Phase::Lobby(lobby) if lobby.host == person);
        match (self.seat_of(person), authority) {
            (_, Authority::Moderator) if self.config().seating == Seating::Open => {
                self.close(Ending::Stopped)
            }
            _ if self.config().is_private => return Err(Refusal::NotRunningIt),
            (Err(Refusal::NotSeated), Authority::Moderator) => self.close(Ending::Stopped),
            (Err(Refusal::NotSeated), Authority::Member) => return Err(Refusal::MayNotStop),
            (Err(refusal), _) => return Err(refusal),
            (Ok(_), _) if hosts_lobby => self.close(Ending::Stopped),
            (Ok(seat), _) if self.player(seat).wants_stop => {
                return Err(Refusal::AlreadyAskedToStop);
            }
            (Ok(seat), _) => self.players[seat.0].wants_stop = true,
        }
        Ok(())
    }

    /// How many want to stop, and how many it takes. Those who are losing must not outvote a
    /// winner, so a game that counts for ratings takes everyone who is still in it.
    pub fn stop_votes(&self) -> (usize, usize) {
        let is_at_stake = self.why_unranked().is_none();
        let voters =
            || self.seated_people().filter(|&seat| !(is_at_stake && self.performance(seat).out));
        let wanting = voters().filter(|&seat| self.player(seat).wants_stop).count();
        (wanting, if is_at_stake { voters().count().max(1) } else { voters().count() / 2 + 1 })
    }

    pub(super) fn stop_if_agreed(&mut self) {
        if self.is_over() || !self.players.iter().any(|player| player.wants_stop) {
            return;
        }
        let (wanting, needed) = self.stop_votes();
        if wanting >= needed {
            self.close(Ending::Stopped);
        }
    }
}
