//! A lobby with one seat, kept for the person who was asked.

use serde::{Deserialize, Serialize};

use super::{Action, Ending, Judged, Moment, Phase, Refusal, Table};
use crate::{
    basics::{Person, PersonId},
    engine::{Occupant, Player},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub from: PersonId,
    pub to: PersonId,
}

impl Table {
    /// Keeps a new lobby for its host and `guest`.
    pub fn invite(&mut self, guest: PersonId) -> Judged {
        let Phase::Lobby(lobby) = &self.phase else { return Err(Refusal::OpenToAll) };
        self.invitation = Some(Invitation { from: lobby.host, to: guest });
        Ok(())
    }

    /// How the table began, if it was by invitation.
    pub fn invitation(&self) -> Option<Invitation> {
        self.invitation
    }

    /// The invitation, while it waits for an answer.
    pub fn open_invitation(&self) -> Option<Invitation> {
        self.invitation.filter(|_| self.is_lobby())
    }

    /// Joining accepts it, and leaving declines or withdraws it.
    pub(super) fn answer_invitation(
        &mut self,
        Invitation { from, to }: Invitation,
        at: Moment,
        person: Person,
        action: Action,
    ) -> Judged {
        match action {
            Action::Join if person.id == to => {
                self.seat_in_lobby(at.now, Player::new(Occupant::Person(person)))?;
                self.begin(at, from)?;
            }
            Action::Leave | Action::Stop(_) if person.id == to => self.close(Ending::Declined),
            Action::Leave if person.id == from => self.close(Ending::Stopped),
            Action::Stop(authority) => self.stop(person.id, authority)?,
            _ => return Err(Refusal::OnlyInvited(to)),
        }
        Ok(())
    }
}
