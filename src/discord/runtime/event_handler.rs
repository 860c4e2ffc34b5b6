//! Turns one shard's events into work. It runs on the gateway's task, so it never waits.

use std::{collections::HashSet, sync::Arc, time::Duration};

use anyhow::Context;
use tokio::sync::mpsc;

use crate::{
    clock,
    discord::{
        Bot,
        api::{gateway::Event, rest::Route},
        commands::{self, night},
        handler::{permissions, request::Interaction},
        interactions::respond,
    },
    host::HostedNight,
    shards::Shards,
    store::StoreError,
};

const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);

pub struct EventHandler {
    bot: Arc<Bot>,
    shard: Shards,
    command_guild: Option<u64>,
    /// Those restored at the start. `None` once the first session has begun.
    nights: Option<Vec<Arc<HostedNight>>>,
    guilds: HashSet<u64>,
    answered: RecentIds,
    failures: mpsc::Sender<anyhow::Error>,
}

impl EventHandler {
    /// Work that the bot cannot do without reports to `failures`.
    pub fn new(
        bot: &Arc<Bot>,
        shard: u32,
        command_guild: Option<u64>,
        nights: &[Arc<HostedNight>],
        failures: mpsc::Sender<anyhow::Error>,
    ) -> Self {
        let shard = bot.shards.only(shard);
        let nights =
            nights.iter().filter(|night| shard.serves(night.place.guild)).cloned().collect();
        Self {
            bot: Arc::clone(bot),
            shard,
            command_guild,
            nights: Some(nights),
            guilds: HashSet::new(),
            answered: RecentIds::default(),
            failures,
        }
    }

    pub fn handle(&mut self, event: Event) {
        let bot = Arc::clone(&self.bot);
        match event {
            Event::Ready { application, guilds } => self.ready(application, guilds),
            Event::Online => {
                bot.host.reset_clock_after_outage(|place| self.shard.serves(place.guild))
            }
            Event::Interaction(interaction, latest_sent_at) => {
                let Some(interaction) = Interaction::new(*interaction, latest_sent_at)
                    .filter(|interaction| self.answered.insert(interaction.id))
                else {
                    return;
                };
                if let Some(place) = interaction.place {
                    self.end_outage(place.guild);
                }
                self.admit(interaction);
            }
            Event::GuildUnavailable(guild) => drop(bot.unavailable.insert(guild)),
            Event::GuildAvailable(guild) => {
                self.end_outage(guild);
                if self.guilds.insert(guild) {
                    self.bot
                        .tasks
                        .spawn(async move { log_failure(bot.host.store.note_return(guild).await) });
                }
            }
            Event::GuildRemoved(guild) => {
                self.guilds.remove(&guild);
                bot.unavailable.remove(&guild);
                bot.unconfirmed.remove(&guild);
                bot.host.abandon_server(guild);
                night::abandon(&bot, |place| place.guild == guild);
                self.bot.tasks.spawn(async move {
                    log_failure(bot.host.store.note_removal(guild, clock::now()).await)
                });
            }
            Event::ChannelDeleted(channel) => {
                bot.host.abandon_channel(channel);
                night::abandon(&bot, |place| place.channel == channel);
            }
        }
    }

    fn admit(&self, interaction: Interaction) {
        let (bot, concurrency_limit) = (Arc::clone(&self.bot), &self.bot.concurrency_limit);
        if let Some(permit) =
            concurrency_limit.admit(interaction.place.map_or(0, |place| place.channel))
        {
            self.bot.tasks.spawn(respond::answer(bot, interaction, permit));
            return;
        }
        metrics::counter!("wordhaunt_turned_away_total").increment(1);
        if let Some(permit) = concurrency_limit.turn_away() {
            self.bot.tasks.spawn(respond::turn_away(bot, interaction, permit));
        }
    }

    fn end_outage(&self, guild: u64) {
        self.bot.unconfirmed.remove(&guild);
        if self.bot.unavailable.remove(&guild).is_some() {
            self.bot.host.reset_clock_after_outage(|place| place.guild == guild);
        }
    }

    fn ready(&mut self, application: u64, guilds: HashSet<u64>) {
        self.guilds.clone_from(&guilds);
        let shard = self.shard;
        self.bot.unavailable.retain(|guild| guilds.contains(guild) || !shard.serves(*guild));
        for &guild in &guilds {
            self.bot.unconfirmed.insert(guild);
        }
        let nights = self.nights.take();
        let first = nights.is_some();
        let bot = Arc::clone(&self.bot);
        tokio::spawn(async move {
            let noted = bot.host.store.note_servers(shard, &guilds, clock::now()).await;
            // Sweeping without knowing which servers are back could delete one that is.
            if first && noted.is_ok() {
                sweep_for_ever(&bot, shard).await;
            }
            log_failure(noted);
        });
        let Some(nights) = nights else { return };

        self.bot.rest.set_application(application);

        for restored in nights {
            self.bot.tasks.spawn(crate::discord::delivery::night_runner::direct(
                Arc::clone(&self.bot),
                restored,
            ));
        }
        // Whichever process has shard 0 registers the commands for all.
        if shard.first != 0 {
            return tracing::info!("{shard} is ready");
        }
        let (bot, guild, failures) =
            (Arc::clone(&self.bot), self.command_guild, self.failures.clone());
        tokio::spawn(async move {
            let invite = permissions::invite_link(application);
            match register_commands(&bot, guild).await {
                Ok(()) => tracing::info!("ready; invite the bot with {invite}"),
                Err(error) => {
                    let hint = format!("is the bot in the server? invite it with {invite}");
                    let error = error.context(format!("cannot register the commands ({hint})"));
                    let _ = failures.send(error).await;
                }
            }
        });
    }
}

/// Keeps trying through an outage, while the commands of the last run still work.
async fn register_commands(bot: &Bot, guild: Option<u64>) -> anyhow::Result<()> {
    loop {
        match bot.rest.send_with_retry(Route::Commands { guild }, &commands::all()).await {
            Err(error) if error.is_transient() => {
                tracing::warn!("the commands are not registered yet: {error}");
                tokio::time::sleep(error.wait().max(Duration::from_secs(30))).await;
            }
            outcome => return outcome.map(drop).context("Discord refused them"),
        }
    }
}

async fn sweep_for_ever(bot: &Bot, shard: Shards) {
    loop {
        log_failure(bot.host.sweep(shard).await);
        tokio::time::sleep(SWEEP_EVERY).await;
    }
}

fn log_failure(outcome: Result<(), StoreError>) {
    if let Err(error) = outcome {
        tracing::warn!("the database's housekeeping is behind: {error}");
    }
}

/// The ids seen lately, in bounded memory. Discord may deliver an event more than once.
#[derive(Default)]
struct RecentIds {
    newer: HashSet<u64>,
    older: HashSet<u64>,
}

impl RecentIds {
    const GENERATION: usize = 10_000;

    /// Whether `id` is new.
    fn insert(&mut self, id: u64) -> bool {
        if self.newer.len() >= Self::GENERATION {
            self.older = std::mem::take(&mut self.newer);
        }
        !self.older.contains(&id) && self.newer.insert(id)
    }
}
