//! Moves in a game that anyone may enter. Hundreds arrive together, so all that are waiting are
//! judged and saved at once, as a row each rather than as the whole table again.

use std::{
    mem,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::PoisonError,
};

use tokio::sync::oneshot;

use super::{
    Host, HostError, HostedTable, RequestId, hosted_table::TableState, request::WaitingMove,
};
use crate::{
    basics::Person,
    clock,
    games::AnyMove,
    lexicon::Lexicon,
    room::table::{Action, Address, Input, Refusal},
    store::{JournalEntry, Snapshot},
};

impl Host {
    pub(super) async fn submit_open_seat_move(
        &self,
        game: &HostedTable,
        person: Person,
        address: Address,
        action: AnyMove,
        request: RequestId,
    ) -> Result<(), HostError> {
        let (done, mut outcome) = oneshot::channel();
        let waiting = || game.waiting_moves.lock().unwrap_or_else(PoisonError::into_inner);
        waiting().push(WaitingMove { person, address, action, request, done });
        let outcome = tokio::select! {
            biased;
            // Whoever held the lock has taken this move along with their own.
            outcome = &mut outcome => outcome,
            mut state = game.lock() => {
                let moves = mem::take(&mut *waiting());
                self.save_moves(&mut state, moves).await;
                self.schedule(game, &mut state);
                outcome.await
            }
        };
        outcome.unwrap_or(Err(HostError::NotSaved))
    }

    /// A move whose sender is dropped unanswered was not saved.
    async fn save_moves(&self, state: &mut TableState, moves: Vec<WaitingMove>) {
        let Snapshot { place, table, dictionary, .. } = &state.snapshot;
        let Ok(words) = self.words_at(*place, table.options(), Some(*dictionary)).await else {
            return;
        };
        let (mut snapshot, mut entries, mut accepted) =
            (state.snapshot.clone(), Vec::new(), Vec::new());
        for WaitingMove { person, address, action, request, done } in moves {
            let entry = JournalEntry { person, action, request: request.id };
            let next = match state.check_request(&input(&entry, address), request) {
                Ok(()) if !state.is_live() => Err(HostError::NoGame),
                Ok(()) => {
                    after(&snapshot, &entry, address, &words.lexicon).map_err(HostError::from)
                }
                Err(error) => Err(error),
            };
            match next {
                Ok(next) => {
                    snapshot = next;
                    entries.push(entry);
                    accepted.push(done);
                }
                Err(error) => drop(done.send(Err(error))),
            }
        }
        if entries.is_empty() {
            return;
        }
        match self.store.save_moves(snapshot, entries).await {
            Ok(saved) => {
                (state.snapshot, state.save_failed) = (saved, false);
                metrics::counter!("wordhaunt_moves_total").increment(accepted.len() as u64);
                accepted.into_iter().for_each(|done| drop(done.send(Ok(()))));
            }
            Err(error) => {
                tracing::warn!(
                    channel = state.snapshot.place.channel,
                    "moves were not saved: {error}"
                );
                state.save_failed = true;
                state.sync.mark_clock_stale();
            }
        }
    }
}

/// The game with the moves that were saved after its snapshot. `None` if it is too broken to take them.
pub(super) fn replay(
    snapshot: Snapshot,
    entries: &[JournalEntry],
    lexicon: &Lexicon,
) -> Option<Snapshot> {
    let address = Address::Game(snapshot.table.kind());
    let take = |snapshot: Snapshot, entry| after(&snapshot, entry, address, lexicon).ok();
    catch_unwind(AssertUnwindSafe(|| entries.iter().try_fold(snapshot, take))).ok()?
}

fn after(
    snapshot: &Snapshot,
    entry: &JournalEntry,
    address: Address,
    lexicon: &Lexicon,
) -> Result<Snapshot, Refusal> {
    let table = snapshot.table.handle(clock::now(), input(entry, address), lexicon)?;
    Ok(snapshot.followed_by(table, Some(entry.request)))
}

fn input(entry: &JournalEntry, address: Address) -> Input {
    Input::Act { person: entry.person.clone(), address, action: Action::Move(entry.action.clone()) }
}
