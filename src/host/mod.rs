//! Holds every channel's table. It takes one input at a time for each, saves a change before
//! anyone can see it, and keeps track of what each channel has yet to be shown.

mod chores;
mod display;
mod game;
mod thinking;
mod timers;

use std::{sync::Arc, time::Duration};

use dashmap::{DashMap, Entry};
pub use display::{Board, Chore, Delivery, Token};
pub use game::{Draft, Game};
use tokio::sync::MutexGuard;

use self::{display::Display, game::State, thinking::Thinking, timers::Timers};
use crate::{
    clock,
    lexicon::Lexicon,
    store::{Place, Snapshot, Store, StoreError},
    table::{Action, Address, GameId, Input, PersonId, Refusal, Table},
};

/// How long an input waits for its table while the database is slow with those before it.
const QUEUE_PATIENCE: Duration = Duration::from_secs(8);
const CAUSES_REMEMBERED: usize = 4;

pub struct Host {
    pub store: Store,
    pub lexicon: Lexicon,
    pub thinking: Thinking,
    /// The live game of each channel.
    channels: DashMap<u64, Arc<Game>>,
    /// Those, and the games whose end has yet to be shown.
    games: DashMap<GameId, Arc<Game>>,
    timers: Timers,
}

/// Why nothing changed.
#[derive(Debug)]
pub enum Declined {
    NoGame,
    Busy {
        table: Arc<Table>,
        board: Option<u64>,
    },
    Refused(Refusal),
    NotSaved,
    /// This very request has been acted on before.
    Repeated,
}

/// A saved change.
pub enum Accepted {
    Show(Draft),
    /// A secret move, which leaves the board as it is.
    Sealed,
}

impl Host {
    /// Takes up the games that the store holds open. Each is owed a fresh clock.
    pub async fn restore(store: Store, lexicon: Lexicon) -> Result<Self, StoreError> {
        let saved = store.open_games(clock::now()).await?;
        let host = Self {
            store,
            thinking: Thinking::new(lexicon.dictionary.clone()),
            lexicon,
            channels: DashMap::new(),
            games: DashMap::new(),
            timers: Timers::default(),
        };
        for (snapshot, mark) in saved {
            let live = !snapshot.table.is_over();
            let game = Game::new(snapshot, Display::restored(mark));
            host.games.insert(game.id, Arc::clone(&game));
            host.schedule(&game, &mut *game.lock().await);
            // Two can meet only if one broke while the database was down.
            if live && let Some(rival) = host.channels.insert(game.place.channel, game) {
                host.set_aside(&rival).await;
            }
        }
        Ok(host)
    }

    pub fn live_games(&self) -> usize {
        self.channels.len()
    }

    pub fn game_in(&self, channel: u64) -> Option<Arc<Game>> {
        self.channels.get(&channel).map(|game| Arc::clone(&game))
    }

    /// Gives a new table its channel. `cause` is the id of the request.
    pub async fn open(&self, place: Place, table: Table, cause: u64) -> Result<Draft, Declined> {
        let now = clock::now();
        let snapshot = Snapshot {
            place,
            revision: 1,
            table: Arc::new(table),
            causes: vec![cause],
            entry: None,
        };
        let game = Game::new(snapshot, Display::new(now));
        let mut state = game.lock().await;
        while let Some(rival) = self.claim_channel(&game) {
            let rival = queue_for(&rival).await?;
            if rival.snapshot.causes.contains(&cause) {
                return Err(Declined::Repeated);
            } else if rival.is_live() {
                let board = rival.display.mark().map(|mark| mark.message);
                return Err(Declined::Busy { table: Arc::clone(rival.table()), board });
            }
        }
        self.games.insert(game.id, Arc::clone(&game));
        if let Err(error) = self.store.save(state.snapshot.clone(), now).await {
            tracing::warn!(channel = place.channel, "a new game was not saved: {error}");
            self.release(&game, &mut state);
            return Err(Declined::NotSaved);
        }
        Ok(state.draft(&game, clock::now()))
    }

    /// Returns the game that has the channel already, if there is one.
    fn claim_channel(&self, game: &Arc<Game>) -> Option<Arc<Game>> {
        match self.channels.entry(game.place.channel) {
            Entry::Occupied(taken) => Some(Arc::clone(taken.get())),
            Entry::Vacant(free) => {
                free.insert(Arc::clone(game));
                None
            }
        }
    }

    pub async fn submit(
        &self,
        channel: u64,
        input: Input,
        cause: u64,
    ) -> Result<Accepted, Declined> {
        let game = self.game_in(channel).ok_or(Declined::NoGame)?;
        let mut state = queue_for_live(&game).await?;
        if state.snapshot.causes.contains(&cause) {
            return Err(Declined::Repeated);
        }
        let accepted =
            self.apply(&game, &mut state, input, Some(cause)).await.map(|seen| match seen {
                Seen::ByAll => Accepted::Show(state.draft(&game, clock::now())),
                Seen::ByNobody => Accepted::Sealed,
            });
        self.schedule(&game, &mut state);
        accepted
    }

    /// The channel's table as it stands, if it is the one addressed.
    pub async fn table(&self, channel: u64, address: Address) -> Result<Arc<Table>, Declined> {
        let game = self.game_in(channel).ok_or(Declined::NoGame)?;
        let state = queue_for_live(&game).await?;
        state.table().check(address).map_err(Declined::Refused)?;
        Ok(Arc::clone(state.table()))
    }

    /// A draft of the channel's table as it stands, to be posted again.
    pub async fn redraft(&self, channel: u64, address: Address) -> Result<Draft, Declined> {
        let game = self.game_in(channel).ok_or(Declined::NoGame)?;
        let mut state = queue_for_live(&game).await?;
        state.table().check(address).map_err(Declined::Refused)?;
        state.display.want_repost();
        Ok(state.draft(&game, clock::now()))
    }

    /// Takes a person out of every live game, and then out of the store.
    pub async fn erase(&self, person: PersonId) -> Result<(), Declined> {
        for game in self.games_where(|_| true) {
            let mut state = queue_for(&game).await?;
            if state.is_live() && state.table().knows(person) {
                let applied = self.apply(&game, &mut state, Input::Forget(person), None).await;
                self.schedule(&game, &mut state);
                applied?;
            }
        }
        self.store.erase(person).await.map_err(|error| {
            tracing::warn!("a person's data was not deleted: {error}");
            Declined::NotSaved
        })
    }

    /// The only way a table changes: judge, save, and only then adopt.
    async fn apply(
        &self,
        game: &Game,
        state: &mut State,
        input: Input,
        cause: Option<u64>,
    ) -> Result<Seen, Declined> {
        let now = clock::now();
        let is_move = matches!(input, Input::Act { action: Action::Move(_), .. });
        let mut before = Arc::clone(state.table());
        if state.display.needs_fresh_clock(now) {
            Arc::make_mut(&mut before).restart_clock(now);
        }
        let after = before.handle(now, input, &self.lexicon).map_err(Declined::Refused)?;
        let after = self.let_computers_play(after).await;
        let same_turn = after.stamp() == before.stamp();
        let clock_was_set = !same_turn || after.deadline() != before.deadline();

        let causes = cause.iter().chain(&state.snapshot.causes).take(CAUSES_REMEMBERED);
        let snapshot = Snapshot {
            place: game.place,
            revision: state.snapshot.revision + 1,
            table: Arc::new(after),
            causes: causes.copied().collect(),
            entry: None,
        };
        state.snapshot = self.store.save(snapshot, now).await.map_err(|error| {
            tracing::warn!(channel = game.place.channel, "a change was not saved: {error}");
            state.display.owe_clock();
            Declined::NotSaved
        })?;

        if state.table().is_over() {
            self.free_channel(game);
        }
        if clock_was_set {
            state.display.clock_was_set(now);
        }
        if is_move && same_turn {
            return Ok(Seen::ByNobody);
        }
        state.display.want_board();
        Ok(Seen::ByAll)
    }

    /// Their moves are saved with the change that led to them, so no saved table waits for one.
    async fn let_computers_play(&self, mut table: Table) -> Table {
        if table.computer_on_turn().is_none() {
            return table;
        }
        let lexicon = self.lexicon.clone();
        let thinking = self.thinking.run(move |solver| {
            while table.play_computer(clock::now(), solver, rand::random(), &lexicon).is_some() {}
            table
        });
        thinking.await
    }

    fn games_where(&self, wanted: impl Fn(Place) -> bool) -> Vec<Arc<Game>> {
        self.games.iter().filter(|game| wanted(game.place)).map(|game| Arc::clone(&game)).collect()
    }

    fn free_channel(&self, game: &Game) {
        self.channels.remove_if(&game.place.channel, |_, holder| holder.id == game.id);
    }

    fn release(&self, game: &Game, state: &mut State) {
        state.released = true;
        self.free_channel(game);
        self.games.remove(&game.id);
        self.schedule(game, state);
    }
}

/// Who is shown a change.
enum Seen {
    ByAll,
    ByNobody,
}

async fn queue_for(game: &Game) -> Result<MutexGuard<'_, State>, Declined> {
    tokio::time::timeout(QUEUE_PATIENCE, game.lock()).await.map_err(|_| Declined::NotSaved)
}

async fn queue_for_live(game: &Game) -> Result<MutexGuard<'_, State>, Declined> {
    Some(queue_for(game).await?).filter(|state| state.is_live()).ok_or(Declined::NoGame)
}
