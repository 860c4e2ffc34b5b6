//! Computer players: seating them, and taking their turns.

use super::{Judged, Moment, Phase, Refusal, Table};
use crate::{
    basics::{PersonId, Timestamp},
    engine::{Cost, Occupant, Player, Rules, Seat, Skill, Solver, Unsolved},
    games::{AnyMove, AnyRefusal},
    lexicon::Lexicon,
};

impl Table {
    pub fn has_computer(&self) -> bool {
        self.computers().next().is_some()
    }

    /// Whether any computer here can play at its proper strength. Blocks while the solver works.
    pub fn check_computers(&self, solver: &Solver) -> Result<(), Unsolved> {
        if self.has_computer() { self.options.check(solver) } else { Ok(()) }
    }

    /// Whether one person plays, and every opponent is a computer.
    pub fn is_solo(&self) -> bool {
        self.has_computer() && self.computers().count() + 1 == self.players.len()
    }

    pub(super) fn take_hint(&mut self, person: PersonId) -> Judged {
        let seat = self
            .seat_to_move(person)?
            .filter(|_| self.is_solo())
            .ok_or(Refusal::HintAmongPeople)?;
        self.players[seat.0].hinted = true;
        Ok(())
    }

    fn computers(&self) -> impl DoubleEndedIterator<Item = (usize, u32)> {
        self.players.iter().enumerate().filter_map(|(seat, player)| match player.occupant {
            Occupant::Computer { number, .. } => Some((seat, number)),
            _ => None,
        })
    }

    pub(super) fn add_computer(&mut self, now: Timestamp, asker: PersonId, skill: Skill) -> Judged {
        self.seat_of(asker)?;
        let number = self.computers().map(|(_, number)| number).max().unwrap_or(0) + 1;
        self.seat_in_lobby(now, Player::new(Occupant::Computer { skill, number }))
    }

    pub(super) fn remove_computer(&mut self, now: Timestamp, asker: PersonId) -> Judged {
        self.seat_of(asker)?;
        let Phase::Lobby(_) = self.phase else { return Err(Refusal::AlreadyBegun) };
        let (seat, _) =
            self.computers().max_by_key(|&(_, number)| number).ok_or(Refusal::NoComputer)?;
        self.leave_lobby(now, Seat(seat));
        Ok(())
    }

    /// What the next [`Table::play_computer`] will take.
    pub fn computer_cost(&self, solver: &Solver) -> Cost {
        let to_move = self.computer_on_turn().zip(self.view());
        to_move.map_or(Cost::Quick, |((seat, skill), view)| view.cost(solver, seat, skill))
    }

    pub fn computer_on_turn(&self) -> Option<(Seat, Skill)> {
        self.awaited().into_iter().find_map(|seat| match self.player(seat).occupant {
            Occupant::Computer { skill, .. } => Some((seat, skill)),
            _ => None,
        })
    }

    /// Makes the move of the computer on turn, if one is, and adds it to the news. Blocks while
    /// the solver works. `seed` must not be the table's own, which decides a quiz's answers.
    pub fn play_computer(
        &mut self,
        now: Timestamp,
        solver: &Solver,
        seed: u64,
        lexicon: &Lexicon,
    ) -> Option<Result<AnyMove, AnyRefusal>> {
        let (seat, skill) = self.computer_on_turn()?;
        let game = self.game_mut()?;
        let action = game.view().choose_move(solver, seat, skill, seed);
        // Losing the turn is better than holding up the table, should the rules ever refuse.
        let (step, played) = match game.play(seat, action.clone(), lexicon) {
            Ok(step) => (step, Ok(action)),
            Err(refusal) => (game.time_out(lexicon), Err(refusal)),
        };
        self.players[seat.0].moved = true;
        self.advance(Moment { now, lexicon }, step);
        Some(played)
    }
}
