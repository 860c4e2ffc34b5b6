//! Holds every channel's table. It takes one input at a time for each, saves a change before
//! anyone can see it, and keeps track of what each channel has yet to be shown.

mod chores;
mod display;
mod erasure;
mod game;
mod houses;
mod nights;
mod roster;
mod thinking;
mod timers;

use std::{sync::Arc, time::Duration};

pub use chores::Errand;
use dashmap::DashMap;
pub use display::{Board, Chore, Delivery, Token};
pub use game::{Draft, Game};
pub use houses::{Edition, House};
pub use nights::{HostedNight, NightDeclined};
use tokio::sync::MutexGuard;

use self::{
    display::Display,
    game::State,
    houses::{Houses, OldEditions},
    roster::Roster,
    thinking::Thinking,
    timers::Timers,
};
use crate::{
    clock,
    lexicon::Lexicon,
    store::{Place, Shards, Snapshot, Store, StoreError},
    table::{Action, Address, Ending, GameId, Input, Refusal, Table, Timestamp},
};

/// How long an input waits for its table while the database is slow with those before it.
const QUEUE_PATIENCE: Duration = Duration::from_secs(8);
const CAUSES_REMEMBERED: usize = 4;

pub struct Host {
    pub store: Store,
    houses: Houses,
    pub thinking: Thinking,
    roster: Roster,
    /// The game night of each channel that has one.
    nights: DashMap<u64, Arc<HostedNight>>,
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
    /// The move was made before its player could have seen this turn.
    Outdated,
    /// This very request has been acted on before.
    Repeated,
}

impl From<Refusal> for Declined {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// The request that asks for a change.
#[derive(Clone, Copy)]
pub struct Cause {
    pub id: u64,
    /// It was made no later than this.
    pub made_by: Timestamp,
}

impl Cause {
    /// Whether it was made before `message`, by the times that Discord puts in its ids.
    fn predates(self, message: u64) -> bool {
        const DISCORD_EPOCH: i64 = 1_420_070_400_000;
        const DAY: u64 = 24 * 60 * 60 * 1000;
        let [request, message] = [self.id, message].map(|id| (id >> 22) as i64 + DISCORD_EPOCH);
        request < message
            && request.abs_diff(self.made_by.0) < DAY
            && message.abs_diff(self.made_by.0) < DAY
    }
}

/// A saved change.
pub enum Accepted {
    Show(Draft),
    /// A secret move, which leaves the board as it is.
    Sealed,
}

impl Host {
    /// Takes up the open games of `shards`. Each is owed a fresh clock.
    /// Also returns the nights, which the caller must run.
    pub async fn restore(
        store: Store,
        lexicon: Lexicon,
        shards: Shards,
    ) -> Result<(Self, Vec<Arc<HostedNight>>), StoreError> {
        let saved = store.open_games(shards, clock::now()).await?;
        let host = Self {
            thinking: Thinking::new(lexicon.dictionary.clone()),
            houses: Houses::load(&store, lexicon, shards).await?,
            store,
            roster: Roster::default(),
            nights: DashMap::new(),
            timers: Timers::default(),
        };
        let mut editions = OldEditions::new();
        for (snapshot, mark) in saved {
            let (guild, revision) = (snapshot.place.guild, snapshot.dictionary);
            let edition = match editions.get(&(guild, revision)) {
                Some(edition) => edition.clone(),
                None => host.edition(guild, revision).await?,
            };
            editions.insert((guild, revision), edition.clone());
            let live = !snapshot.table.is_over();
            let game = Game::new(snapshot, edition, Display::restored(mark));
            host.roster.add(&game);
            host.schedule(&game, &mut *game.lock().await);
            // Two can meet only if one broke while the database was down.
            while live && let Some(rival) = host.roster.claim_channel(&game) {
                host.set_aside(&rival).await;
            }
        }
        let nights = host.restore_nights(shards).await?;
        Ok((host, nights))
    }

    pub fn live_games(&self) -> usize {
        self.roster.live_games()
    }

    pub fn game_in(&self, channel: u64) -> Option<Arc<Game>> {
        self.roster.live_in(channel)
    }

    /// Gives a new table its channel. `cause` is the id of the request.
    pub async fn open(&self, place: Place, table: Table, cause: u64) -> Result<Draft, Declined> {
        let now = clock::now();
        let edition = self.house(place.guild).edition.clone();
        let snapshot = Snapshot {
            place,
            revision: 1,
            dictionary: edition.revision(),
            table: Arc::new(table),
            causes: vec![cause],
            entry: None,
        };
        let game = Game::new(snapshot, edition, Display::new(now));
        let mut state = game.lock().await;
        while let Some(rival) = self.roster.claim_channel(&game) {
            let rival = queue_for(&rival).await?;
            if rival.snapshot.causes.contains(&cause) {
                return Err(Declined::Repeated);
            } else if rival.is_live() {
                let board = rival.display.mark().map(|mark| mark.message);
                return Err(Declined::Busy { table: Arc::clone(rival.table()), board });
            }
        }
        self.roster.add(&game);
        if let Err(error) = self.store.save(state.snapshot.clone(), now).await {
            tracing::warn!(channel = place.channel, "a new game was not saved: {error}");
            self.release(&game, &mut state);
            return Err(Declined::NotSaved);
        }
        Ok(state.draft(&game, clock::now()))
    }

    pub async fn submit(
        &self,
        channel: u64,
        input: Input,
        cause: Cause,
    ) -> Result<Accepted, Declined> {
        let game = self.game_in(channel).ok_or(Declined::NoGame)?;
        let mut state = queue_for_live(&game).await?;
        if state.snapshot.causes.contains(&cause.id) {
            return Err(Declined::Repeated);
        }
        // A control is stamped with its turn. A command is not, and must not land on a later one.
        if let Input::Act { person, address: Address::Game(_), action: Action::Move(_) } = &input
            && state.table().seat_to_move(person.id).is_ok()
            && (cause.made_by < state.turn_began
                || state
                    .display
                    .first_message_of(state.table())
                    .is_some_and(|board| cause.predates(board)))
        {
            return Err(Declined::Outdated);
        }
        let accepted =
            self.apply(&game, &mut state, input, Some(cause.id)).await.map(|seen| match seen {
                Seen::ByAll => Accepted::Show(state.draft(&game, clock::now())),
                Seen::ByNobody => Accepted::Sealed,
            });
        self.schedule(&game, &mut state);
        accepted
    }

    pub async fn live_table(&self, channel: u64) -> Result<Arc<Table>, Declined> {
        let game = self.game_in(channel).ok_or(Declined::NoGame)?;
        Ok(Arc::clone(queue_for_live(&game).await?.table()))
    }

    pub fn is_live(&self, game: GameId) -> bool {
        let hosted = self.roster.get(game).map(|hosted| hosted.place.channel);
        hosted.and_then(|channel| self.game_in(channel)).is_some_and(|live| live.id == game)
    }

    /// Ends a game with no result, if it is still going.
    pub async fn stop_table(&self, game: GameId) -> Result<(), Declined> {
        let Some(game) = self.roster.get(game) else { return Ok(()) };
        self.impose(&game, Input::Close(Ending::Stopped), |_| true).await
    }

    /// Gives a live game that is `concerned` an input that no player is waiting to see answered.
    async fn impose(
        &self,
        game: &Game,
        input: Input,
        concerned: impl Fn(&Table) -> bool,
    ) -> Result<(), Declined> {
        let mut state = queue_for(game).await?;
        if !state.is_live() || !concerned(state.table()) {
            return Ok(());
        }
        let applied = self.apply(game, &mut state, input, None).await;
        self.schedule(game, &mut state);
        applied.map(drop)
    }

    /// A draft of the channel's table as it stands, to be posted again.
    pub async fn redraft(&self, channel: u64, address: Address) -> Result<Draft, Declined> {
        let game = self.game_in(channel).ok_or(Declined::NoGame)?;
        let mut state = queue_for_live(&game).await?;
        state.table().check(address)?;
        state.display.want_repost();
        Ok(state.draft(&game, clock::now()))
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
        // A game keeps the dictionary that it begins with.
        let edition = if before.is_lobby() {
            self.house(game.place.guild).edition.clone()
        } else {
            state.edition.clone()
        };
        let after = before.handle(now, input, &edition.lexicon)?;
        let after = self.let_computers_play(after, &edition).await;
        let same_turn = after.stamp() == before.stamp();
        let clock_was_set = !same_turn || after.deadline() != before.deadline();

        let causes = cause.iter().chain(&state.snapshot.causes).take(CAUSES_REMEMBERED);
        let snapshot = Snapshot {
            place: game.place,
            revision: state.snapshot.revision + 1,
            table: Arc::new(after),
            dictionary: edition.revision(),
            causes: causes.copied().collect(),
            entry: None,
        };
        self.save(state, snapshot, now)
            .await
            .inspect_err(|_| state.kept_waiting |= cause.is_some())?;

        metrics::counter!("wordhaunt_moves_total").increment(is_move.into());
        state.edition = edition;
        if state.table().is_over() {
            self.roster.free_channel(game);
        }
        if !same_turn {
            state.turn_began = now;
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

    async fn save(
        &self,
        state: &mut State,
        snapshot: Snapshot,
        now: Timestamp,
    ) -> Result<(), Declined> {
        let channel = snapshot.place.channel;
        state.snapshot = self.store.save(snapshot, now).await.map_err(|error| {
            tracing::warn!(channel, "a change was not saved: {error}");
            state.display.owe_clock();
            Declined::NotSaved
        })?;
        state.kept_waiting = false;
        Ok(())
    }

    /// Their moves are saved with the change that led to them, so no saved table waits for one.
    async fn let_computers_play(&self, mut table: Table, edition: &Edition) -> Table {
        if table.computer_on_turn().is_none() {
            return table;
        }
        let lexicon = edition.lexicon.clone();
        let thinking = self.thinking.run(edition, move |solver| {
            while table.play_computer(clock::now(), solver, rand::random(), &lexicon).is_some() {}
            table
        });
        thinking.await
    }

    fn release(&self, game: &Game, state: &mut State) {
        state.released = true;
        self.roster.remove(game);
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
