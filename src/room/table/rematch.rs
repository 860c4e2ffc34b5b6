//! Playing again, and the score of the series.

use super::{Invitation, Lobby, Moment, Phase, Table};
use crate::{
    basics::Timestamp,
    engine::{GameId, Occupant, Player, Seat},
    lexicon::Lexicon,
};

impl Table {
    /// Makes a new lobby the rematch of `last`, whose second player will open. Its computers are
    /// seated at once, and a game that began by invitation goes on by invitation.
    pub fn follow_on_from(&mut self, last: &Table, now: Timestamp, lexicon: &Lexicon) {
        self.solo_seconds = last.solo_seconds;
        let Phase::Lobby(lobby) = &mut self.phase else { return };
        let rotated = Seat(0).round_from_next(last.players.len());
        lobby.order = rotated.map(|seat| last.player(seat).occupant.clone()).collect();
        lobby.rematch_of = Some(last.id);
        let computers = lobby.order.iter().filter(|last| matches!(last, Occupant::Computer { .. }));
        self.players.extend(computers.cloned().map(Player::new));
        lobby.arrange(&mut self.players);
        self.invitation = last.invitation.and_then(|Invitation { from, to }| {
            [Invitation { from, to }, Invitation { from: to, to: from }]
                .into_iter()
                .find(|again| again.from == lobby.host)
        });
        let scores =
            last.players().map(|(seat, player)| (player.occupant.clone(), last.wins(seat)));
        self.earlier_wins = scores
            .filter(|(occupant, wins)| *wins > 0 && *occupant != Occupant::Forgotten)
            .collect();
        self.note_seats(now);
        self.begin_if_all_are_back(Moment { now, lexicon });
    }

    pub(super) fn begin_if_all_are_back(&mut self, at: Moment) {
        if let Phase::Lobby(Lobby { rematch_of: Some(_), host, .. }) = self.phase
            && self.asked().is_empty()
        {
            // If it cannot, as when too few are left, the lobby stays open.
            let _ = self.begin(at, host);
        }
    }

    /// The game that this one follows, while it is a lobby.
    pub fn rematch_of(&self) -> Option<GameId> {
        match &self.phase {
            Phase::Lobby(lobby) => lobby.rematch_of,
            _ => None,
        }
    }

    /// Each seat's wins in the series, with this game's once it is over. Empty unless an earlier game had a winner.
    pub fn series(&self) -> Vec<(Seat, u32)> {
        let seats = self.players().filter(|_| !self.earlier_wins.is_empty());
        seats.map(|(seat, _)| (seat, self.wins(seat))).collect()
    }

    fn wins(&self, seat: Seat) -> u32 {
        let earlier =
            self.earlier_wins.iter().find(|(winner, _)| winner.is(&self.player(seat).occupant));
        let won = self
            .placings()
            .unwrap_or_default()
            .iter()
            .any(|placing| placing.seat == seat && placing.won);
        earlier.map_or(0, |&(_, wins)| wins).saturating_add(won.into())
    }
}
