//! Runs one game night. Each pass does whatever the saved night says is still to do, so a pass can
//! fail, or be cut off by a crash, and the next one carries on.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use serde::Deserialize;
use serde_json::json;
use serenity::model::{channel::ChannelType, id::ChannelId};

use super::background;
use crate::{
    clock,
    discord::{
        Bot,
        api::rest::{RestError, Route},
        boards::night,
        presenters,
        ui::message::Message,
    },
    game_night::{Night, NightEnding, NightTable, Progress},
    host::{DeliveryOutcome, HostError, HostedNight},
    place::Place,
    store::{BoardRef, SavedNight},
    time::Timestamp,
};

/// Also the shortest time between two edits of the night's message.
const PASS_EVERY: Duration = Duration::from_millis(1100);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// How long Discord may keep failing before the night ends.
const GIVE_UP_AFTER: Duration = Duration::from_secs(10 * 60);

pub async fn direct(bot: Arc<Bot>, hosted: Arc<HostedNight>) {
    let mut director = Director { bot: &bot, hosted: &hosted, shown: None, failing_since: None };
    match AssertUnwindSafe(bot.stopping.run_until_cancelled(director.run())).catch_unwind().await {
        Ok(None) => return,
        Ok(Some(())) => {}
        Err(_) => tracing::error!(
            channel = hosted.place.channel,
            "dropped a broken game night; its tables play on"
        ),
    }
    bot.host.release_night(&hosted);
    if let Err(error) = bot.host.store.delete_night(hosted.id).await {
        tracing::warn!("an ended night will be looked at again after a restart: {error}");
    }
}

/// Why a pass stopped short.
enum Setback {
    Database,
    Discord(RestError),
}

impl From<RestError> for Setback {
    fn from(error: RestError) -> Self {
        Self::Discord(error)
    }
}

struct Director<'a> {
    bot: &'a Bot,
    hosted: &'a HostedNight,
    /// What the night's message was last made to say.
    shown: Option<Message>,
    failing_since: Option<Timestamp>,
}

impl Director<'_> {
    async fn run(&mut self) {
        let mut pause = PASS_EVERY;
        loop {
            if self.bot.unavailable.contains(&self.hosted.place.guild) {
                self.failing_since = None;
            } else {
                match self.pass().await {
                    Ok(night) if night.ending.is_some() => return,
                    Ok(_) => (pause, self.failing_since) = (PASS_EVERY, None),
                    Err(Setback::Database) => {}
                    Err(Setback::Discord(error)) => {
                        tracing::warn!(
                            channel = self.hosted.place.channel,
                            "a game night is held up: {error}"
                        );
                        pause = (pause * 2).min(LONGEST_PAUSE).max(error.wait());
                        let failing_for =
                            clock::now().since(*self.failing_since.get_or_insert(clock::now()));
                        if !error.is_transient() || failing_for >= GIVE_UP_AFTER {
                            if self.hosted.current().await.night.ending.is_some() {
                                return;
                            }
                            let _ = self.change(|night| night.end(NightEnding::Unreachable)).await;
                        }
                    }
                }
            }
            tokio::time::sleep(pause).await;
        }
    }

    /// Returns the night as it has now been shown.
    async fn pass(&mut self) -> Result<Night, Setback> {
        let host = &self.bot.host;
        for seated in self.hosted.current().await.night.tables {
            if seated.progress == Progress::Playing && !host.is_live(seated.game) {
                self.score(&seated).await?;
            }
        }
        let mut night = self.change(|night| night.close_idle_lobby(clock::now())).await?;
        for table in 0..night.tables.len() {
            if night.ending.is_none() && night.tables[table].thread.is_none() {
                let thread = self.open_thread(&night, table).await?;
                night = self.change(|night| night.tables[table].thread = Some(thread)).await?;
            }
        }
        for seated in night.tables.iter().filter(|_| night.ending.is_some()) {
            host.stop_table(seated.game).await.map_err(|_| Setback::Database)?;
        }
        // The seating is posted first, since a table's clock starts as soon as it opens.
        self.show(&night).await?;
        for table in 0..night.tables.len() {
            if night.ending.is_none() && night.tables[table].progress == Progress::Planned {
                self.open_table(&night, table).await?;
            }
        }
        Ok(night)
    }

    async fn change(&self, change: impl FnOnce(&mut Night)) -> Result<Night, Setback> {
        Ok(self.change_saved(|saved| change(&mut saved.night)).await?.night)
    }

    async fn change_saved(
        &self,
        change: impl FnOnce(&mut SavedNight),
    ) -> Result<SavedNight, Setback> {
        let changed = self.bot.host.change_night(self.hosted, |saved| {
            change(saved);
            Ok(())
        });
        changed.await.map_err(|_| Setback::Database)
    }

    /// A table that was stopped, abandoned or broken has no placings, and scores nothing.
    async fn score(&self, seated: &NightTable) -> Result<(), Setback> {
        let snapshot = match self.bot.host.store.snapshot(seated.game).await {
            Err(crate::store::StoreError::Unreadable(_)) => None,
            snapshot => snapshot.map_err(|_| Setback::Database)?,
        };
        let placings =
            snapshot.as_ref().and_then(|snapshot| snapshot.table.placings()).unwrap_or_default();
        self.change(|night| night.score(seated.game, placings)).await.map(drop)
    }

    async fn open_thread(&self, night: &Night, table: usize) -> Result<u64, Setback> {
        #[derive(Deserialize)]
        struct Thread {
            id: ChannelId,
        }
        let game = presenters::about(night.options.kind()).title;
        let name = format!("Round {}, table {}: {game}", night.round, table + 1);
        let body = json!({ "name": name, "type": ChannelType::PublicThread, "auto_archive_duration": 1440 });
        let reply = self
            .bot
            .rest
            .send(Route::NewThread { channel: self.hosted.place.channel }, &body)
            .await?;
        let thread: Thread = reply
            .json()
            .map_err(|_| RestError::Unavailable("the new thread has no id".to_owned()))?;
        Ok(thread.id.get())
    }

    async fn open_table(&self, night: &Night, table: usize) -> Result<(), Setback> {
        let (host, seated, parent) = (&self.bot.host, &night.tables[table], self.hosted.place);
        let place = Place {
            channel: seated.thread.unwrap_or_default(),
            parent: Some(parent.channel),
            ..parent
        };
        let opened_before =
            host.store.snapshot(seated.game).await.map_err(|_| Setback::Database)?.is_some();
        let words = host.guild_config(parent.guild).words.clone();
        // A table that cannot be opened counts as playing, and is then scored as having no result.
        if !opened_before
            && let Ok(game) = night.table_for(seated, rand::random(), clock::now(), &words.lexicon)
        {
            match host.open(place, game, seated.game.0).await {
                Ok(pending) => {
                    background::conclude(self.bot, pending, DeliveryOutcome::Missed).await
                }
                Err(HostError::NotSaved) => return Err(Setback::Database),
                // Someone has started a game of their own there.
                Err(HostError::Busy { .. }) => {
                    return self.change(|night| night.tables[table].thread = None).await.map(drop);
                }
                Err(_) => {}
            }
        }
        self.change(|night| night.tables[table].progress = Progress::Playing).await.map(drop)
    }

    async fn show(&mut self, night: &Night) -> Result<(), Setback> {
        let (message, stage) = (night::board(night), night::stage(night));
        let board = self.hosted.current().await.board;
        if board.is_some() && self.shown.as_ref() == Some(&message) {
            return Ok(());
        }
        let edited = match board.filter(|board| board.turn == stage) {
            Some(board) => match self.edit(board, &message).await {
                Err(error) if error.is_transient() => return Err(error.into()),
                edited => edited.is_ok(),
            },
            None => false,
        };
        if !edited {
            let nonce =
                format!("{:016x}{stage:x}", night.id.0 ^ board.map_or(0, |board| board.message));
            let posted = self
                .bot
                .rest
                .send(
                    Route::Post { channel: self.hosted.place.channel },
                    &message.clone().once(nonce),
                )
                .await?;
            let mark = posted.message_id().map(|message| BoardRef { message, turn: stage });
            self.change_saved(|saved| saved.board = mark).await?;
            if let Some(earlier) = board.filter(|board| board.turn != stage) {
                // Its buttons still work if this fails.
                let _ = self.edit(earlier, &night::collapsed(earlier.turn)).await;
            }
        }
        self.shown = Some(message);
        Ok(())
    }

    async fn edit(&self, board: BoardRef, message: &Message) -> Result<(), RestError> {
        let route = Route::Edit { channel: self.hosted.place.channel, message: board.message };
        self.bot.rest.send(route, message).await.map(drop)
    }
}
