//! Opens tables and passes them their inputs, one at a time. A change is saved before it is adopted.

use std::{sync::Arc, time::Duration};

use tokio::sync::MutexGuard;

use super::{
    GuildLexicon, Host, HostError, HostedTable, PendingBoard, RequestId, background::in_background,
    board_sync::BoardSync, hosted_table::TableState,
};
use crate::{
    basics::Place,
    clock,
    engine::{GameId, Rules},
    games::{AnyGame, AnyOptions},
    room::table::{Action, Address, Ending, Input, Table},
    store::Snapshot,
};

/// How long an input waits for its table while the database is slow with those before it.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(8);

/// A saved change.
pub enum Accepted {
    Show(Box<PendingBoard>),
    /// A secret move, which is answered in private.
    Secret,
}

impl Host {
    pub fn live_games(&self) -> usize {
        self.registry.live_games()
    }

    pub fn game_in(&self, channel: u64) -> Option<Arc<HostedTable>> {
        self.registry.live_in(channel)
    }

    /// Gives a new table its channel. `request` is the id of the request.
    pub async fn open(
        &self,
        place: Place,
        table: Table,
        request: u64,
    ) -> Result<PendingBoard, HostError> {
        let now = clock::now();

        let words = self.words_at(place, table.options(), None).await?;
        self.check_computers(&table, &words).await?;
        let snapshot = Snapshot::new(place, table, words.revision, request, now);
        let game = HostedTable::new(snapshot, BoardSync::new(now));
        let mut state = game.lock().await;
        while let Some(holder) = self.registry.claim_channel(&game) {
            let holder = queue_for(&holder).await?;
            if holder.snapshot.recent_request_ids.contains(&request) {
                return Err(HostError::Repeated);
            } else if holder.is_live() {
                let board = holder.sync.board_ref().map(|mark| mark.message);
                return Err(HostError::Busy { table: Arc::clone(holder.table()), board });
            }
        }
        self.registry.add(&game);
        if let Err(error) = self.store.save(state.snapshot.clone(), clock::calendar_now()).await {
            tracing::warn!(channel = place.channel, "a new game was not saved: {error}");
            self.release(&game, &mut state);
            return Err(HostError::NotSaved);
        }
        Ok(PendingBoard::of_table(&game, &mut state))
    }

    pub async fn submit(
        &self,
        channel: u64,
        input: Input,
        request: RequestId,
    ) -> Result<Accepted, HostError> {
        let game = self.game_in(channel).ok_or(HostError::NoGame)?;
        let input = match input {
            Input::Act { person, address, action: Action::Move(action) } if game.open_seats > 0 => {
                return self
                    .submit_open_seat_move(&game, person, address, action, request)
                    .await
                    .map(|()| Accepted::Secret);
            }
            input => input,
        };
        let mut state = queue_for_live(&game).await?;
        state.check_request(&input, request)?;
        let accepted =
            self.apply(&game, &mut state, input, Some(request.id)).await.map(|seen| match seen {
                Seen::ByAll => Accepted::Show(Box::new(PendingBoard::of_table(&game, &mut state))),
                Seen::ByNobody => Accepted::Secret,
            });
        self.schedule(&game, &mut state);
        accepted
    }

    pub async fn live_table(&self, channel: u64) -> Result<Arc<Table>, HostError> {
        let game = self.game_in(channel).ok_or(HostError::NoGame)?;
        Ok(Arc::clone(queue_for_live(&game).await?.table()))
    }

    pub async fn live_table_with_words(
        &self,
        channel: u64,
    ) -> Result<(Arc<Table>, GuildLexicon), HostError> {
        let game = self.game_in(channel).ok_or(HostError::NoGame)?;
        let snapshot = queue_for_live(&game).await?.snapshot.clone();
        let words = self
            .words_at(snapshot.place, snapshot.table.options(), Some(snapshot.dictionary))
            .await?;
        Ok((snapshot.table, words))
    }

    /// A game of this process as it stands. A fresh clock is not saved, so the store may not have it.
    pub async fn hosted_table(&self, game: GameId) -> Option<Arc<Table>> {
        let game = self.registry.get(game)?;
        Some(Arc::clone(queue_for(&game).await.ok()?.table()))
    }

    pub fn is_live(&self, game: GameId) -> bool {
        let hosted = self.registry.get(game).map(|hosted| hosted.place.channel);
        hosted.and_then(|channel| self.game_in(channel)).is_some_and(|live| live.id == game)
    }

    /// Ends a game with no result, if it is still going.
    pub async fn stop_table(&self, game: GameId) -> Result<(), HostError> {
        let Some(game) = self.registry.get(game) else { return Ok(()) };
        self.apply_system_input(&game, Input::Close(Ending::Stopped), |_| true).await
    }

    /// Gives a live game that is `concerned` an input that no player is waiting to see answered.
    pub(super) async fn apply_system_input(
        &self,
        game: &HostedTable,
        input: Input,
        concerned: impl Fn(&Table) -> bool,
    ) -> Result<(), HostError> {
        let mut state = queue_for(game).await?;
        if !state.is_live() || !concerned(state.table()) {
            return Ok(());
        }
        let applied = self.apply(game, &mut state, input, None).await;
        self.schedule(game, &mut state);
        applied.map(drop)
    }

    /// The channel's board as it stands, to be posted again.
    pub async fn repost(&self, channel: u64, address: Address) -> Result<PendingBoard, HostError> {
        let game = self.game_in(channel).ok_or(HostError::NoGame)?;
        let mut state = queue_for_live(&game).await?;
        state.table().check(address)?;
        state.sync.want_repost();
        Ok(PendingBoard::of_table(&game, &mut state))
    }

    /// The only way a table changes: judge, save, and only then adopt.
    pub(super) async fn apply(
        &self,
        game: &HostedTable,
        state: &mut TableState,
        input: Input,
        request: Option<u64>,
    ) -> Result<Seen, HostError> {
        let now = clock::now();
        let is_move = matches!(input, Input::Act { action: Action::Move(_), .. });
        let is_secret =
            matches!(&input, Input::Act { action, .. } if state.table().is_secret(action));
        let mut before = Arc::clone(state.table());
        if state.sync.needs_fresh_clock(now) {
            Arc::make_mut(&mut before).restart_clock(now);
        }
        // A game keeps the dictionary that it begins with.
        let revision = Some(state.snapshot.dictionary).filter(|_| !before.is_lobby());
        let words = self
            .words_at(game.place, before.options(), revision)
            .await
            .inspect_err(|_| state.save_failed |= request.is_some())?;
        let seats_computer = matches!(input, Input::Act { action: Action::AddComputer(_), .. });
        let after = before.handle(now, input, &words.lexicon)?;
        if seats_computer {
            self.check_computers(&after, &words).await?;
        }
        let after = self.let_computers_play(after, &words).await;
        let same_turn = after.stamp() == before.stamp();
        let clock_was_set = !same_turn || after.deadline() != before.deadline();

        let snapshot =
            Snapshot { dictionary: words.revision, ..state.snapshot.followed_by(after, request) };
        self.save(state, snapshot).await.inspect_err(|_| state.save_failed |= request.is_some())?;

        metrics::counter!("wordhaunt_moves_total").increment(is_move.into());

        if state.table().is_over() {
            self.registry.free_channel(game);
        }
        if !same_turn {
            state.turn_began = now;
        }
        if clock_was_set {
            state.sync.clock_was_set(now);
        }
        let is_secret = is_secret && same_turn;
        // A board shows who has made a secret move only by no longer waiting for them.
        if !is_secret || state.table().awaited() != before.awaited() {
            state.sync.want_board();
        }
        Ok(if is_secret { Seen::ByNobody } else { Seen::ByAll })
    }

    pub(super) async fn save(
        &self,
        state: &mut TableState,
        snapshot: Snapshot,
    ) -> Result<(), HostError> {
        let (channel, snapshot) =
            (snapshot.place.channel, Snapshot { saved_at: Some(clock::now()), ..snapshot });
        state.snapshot =
            self.store.save(snapshot, clock::calendar_now()).await.map_err(|error| {
                tracing::warn!(channel, "a change was not saved: {error}");
                state.sync.mark_clock_stale();
                HostError::NotSaved
            })?;
        state.save_failed = false;
        Ok(())
    }

    /// All that a game needs of the words, ready to use. They are the current ones, unless a revision is given.
    pub async fn words_at(
        &self,
        place: Place,
        options: &AnyOptions,
        revision: Option<u32>,
    ) -> Result<GuildLexicon, HostError> {
        let config = AnyGame::config(options);
        let revision = revision.unwrap_or_else(|| self.guild_config(place.guild).revision);
        let words = self.words(place.guild, config.language, revision).await.map_err(|error| {
            tracing::warn!(channel = place.channel, "a game's dictionary cannot be read: {error}");
            HostError::NotSaved
        })?;
        if config.searches_inside_words && !words.lexicon.dictionary.is_indexed() {
            let dictionary = words.lexicon.dictionary.clone();
            in_background(move || dictionary.build_index()).await;
        }
        Ok(words)
    }

    async fn check_computers(&self, table: &Table, words: &GuildLexicon) -> Result<(), HostError> {
        if !table.has_computer() {
            return Ok(());
        }
        let table = table.clone();
        self.solvers
            .run(crate::engine::Cost::Slow, words, move |solver| table.check_computers(solver))
            .await
            .map_err(HostError::Unsolved)
    }

    /// Their moves are saved with the change that led to them, so no saved table waits for one.
    async fn let_computers_play(&self, mut table: Table, words: &GuildLexicon) -> Table {
        if table.computer_on_turn().is_none() {
            return table;
        }
        let lexicon = words.lexicon.clone();
        let moves = self.solvers.run(crate::engine::Cost::Slow, words, move |solver| {
            while let Some(played) =
                table.play_computer(clock::now(), solver, rand::random(), &lexicon)
            {
                if let Err(refusal) = played {
                    tracing::error!("a computer lost its turn to a refused move: {refusal:?}");
                }
            }
            table
        });
        moves.await
    }

    pub(super) fn release(&self, game: &HostedTable, state: &mut TableState) {
        state.released = true;
        self.registry.remove(game);
        self.schedule(game, state);
    }
}

/// Who is shown a change.
pub(super) enum Seen {
    ByAll,
    ByNobody,
}

async fn queue_for(game: &HostedTable) -> Result<MutexGuard<'_, TableState>, HostError> {
    tokio::time::timeout(QUEUE_TIMEOUT, game.lock()).await.map_err(|_| HostError::NotSaved)
}

async fn queue_for_live(game: &HostedTable) -> Result<MutexGuard<'_, TableState>, HostError> {
    Some(queue_for(game).await?).filter(|state| state.is_live()).ok_or(HostError::NoGame)
}
