//! Turns one shard's events into work. It runs on the gateway's task, so it never waits.

use std::{collections::HashSet, sync::Arc};

use tokio::sync::{mpsc, watch};

use super::{
    housekeeping::log_failure,
    registration::{
        clear_earlier_scope, describe_user_installs, fetch_install_types, register_commands,
    },
};
use crate::{
    basics::{Place, Shards},
    clock,
    discord::{
        api::gateway::Event,
        bot::Bot,
        handler::{Interaction, permissions},
        interactions::{
            concurrency_limit::{ConcurrencyLimit, Queue},
            recent_ids::RecentIds,
            respond,
        },
    },
    room::night::NightEnding,
};

pub struct EventHandler {
    bot: Arc<Bot>,
    shard: Shards,
    command_guild: Option<u64>,
    /// Shared by all shards.
    limit: ConcurrencyLimit,
    has_been_ready: bool,
    /// The servers of all shards. Only a new session wakes the sweep that watches them.
    guilds: watch::Sender<HashSet<u64>>,
    answered: RecentIds,
    failures: mpsc::Sender<anyhow::Error>,
}

impl EventHandler {
    /// Work that the bot cannot do without reports to `failures`.
    pub fn new(
        bot: &Arc<Bot>,
        shard: u32,
        command_guild: Option<u64>,
        limit: ConcurrencyLimit,
        guilds: watch::Sender<HashSet<u64>>,
        failures: mpsc::Sender<anyhow::Error>,
    ) -> Self {
        let shard = bot.shards.only(shard);

        Self {
            bot: Arc::clone(bot),
            shard,
            command_guild,
            limit,
            has_been_ready: false,
            guilds,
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
                    .filter(|interaction| self.answered.insert(interaction.responder.id))
                else {
                    return;
                };
                if let Some(guild) = interaction.place.guild {
                    self.end_outage(guild);
                }
                self.admit(interaction);
            }
            Event::GuildUnavailable(guild) => drop(bot.unavailable.insert(guild)),
            Event::GuildAvailable(guild) => {
                self.end_outage(guild);
                if self.note_guild(guild, true) {
                    self.bot
                        .tasks
                        .spawn(async move { log_failure(bot.host.store.note_return(guild).await) });
                }
            }
            Event::GuildRemoved(guild) => {
                self.note_guild(guild, false);
                bot.unavailable.remove(&guild);
                bot.unconfirmed.remove(&guild);
                bot.host.abandon_server(guild);
                self.abandon_nights(|place| place.guild == Some(guild));
                self.bot.tasks.spawn(async move {
                    log_failure(bot.host.store.note_removal(guild, clock::calendar_now()).await)
                });
            }
            Event::ChannelDeleted(channel) => {
                bot.host.abandon_channel(channel);
                self.abandon_nights(|place| place.channel == channel);
            }
        }
    }

    fn admit(&self, interaction: Interaction) {
        let (bot, channel) = (Arc::clone(&self.bot), interaction.place.channel);
        let game = bot.host.game_in(channel);
        let crowd = game.as_ref().map_or(0, |game| game.open_seats);
        match self.limit.admit(channel, crowd) {
            Ok(permit) => {
                let under_way = game.map(|game| game.answers.token());
                self.bot.tasks.spawn(async move {
                    respond::answer(bot, interaction, permit).await;
                    drop(under_way);
                });
            }
            Err(full) => {
                metrics::counter!("wordhaunt_turned_away_total").increment(1);
                // A player could fill their own channel's queue to gain time, but not the whole bot's.
                if full == Queue::All {
                    bot.host.note_failed_answer(channel, interaction.person.id);
                }
                if let Ok(permit) = self.limit.turn_away(channel) {
                    self.bot.tasks.spawn(respond::turn_away(bot, interaction, permit));
                }
            }
        }
    }

    /// Ends the nights whose channels are gone.
    fn abandon_nights(&self, affected: impl Fn(Place) -> bool) {
        for night in self.bot.host.nights_where(affected) {
            let bot = Arc::clone(&self.bot);
            self.bot.tasks.spawn(async move {
                // If this is not saved, the night ends when its next post is refused.
                let _ = bot
                    .host
                    .update_night(&night, |night| night.end(NightEnding::Unreachable))
                    .await;
            });
        }
    }

    /// Returns whether that is news.
    fn note_guild(&self, guild: u64, present: bool) -> bool {
        let mut changed = false;
        self.guilds.send_if_modified(|guilds| {
            changed = if present { guilds.insert(guild) } else { guilds.remove(&guild) };
            false
        });
        changed
    }

    fn end_outage(&self, guild: u64) {
        self.bot.unconfirmed.remove(&guild);
        if self.bot.unavailable.remove(&guild).is_some() {
            self.bot.host.reset_clock_after_outage(|place| place.guild == Some(guild));
        }
    }

    fn ready(&mut self, application: u64, guilds: HashSet<u64>) {
        let shard = self.shard;
        self.bot.unavailable.retain(|guild| guilds.contains(guild) || !shard.serves(*guild));
        for &guild in &guilds {
            self.bot.unconfirmed.insert(guild);
        }
        self.guilds.send_modify(|all| {
            all.retain(|&guild| !shard.serves(guild));
            all.extend(guilds);
        });
        if std::mem::replace(&mut self.has_been_ready, true) {
            return;
        }
        self.bot.rest.set_application(application);

        if shard.first != 0 {
            tracing::info!("{shard} is ready");
        }
        if shard.first != self.bot.shards.first {
            return;
        }
        let (bot, guild, failures) =
            (Arc::clone(&self.bot), self.command_guild, self.failures.clone());
        tokio::spawn(async move {
            // Whichever process has shard 0 registers the commands for all.
            if shard.first != 0 {
                return fetch_install_types(&bot, guild).await;
            }
            let invite = permissions::invite_link(application);
            match register_commands(&bot, guild).await {
                Ok(offered) => {
                    if let Err(error) = clear_earlier_scope(&bot, guild).await {
                        tracing::warn!(
                            "commands may be listed twice until the next start: {error:#}"
                        );
                    }
                    tracing::info!(
                        "user installs: {}",
                        describe_user_installs(offered, application)
                    );
                    tracing::info!("ready; invite the bot with {invite}");
                }
                Err(error) => {
                    let hint = format!("is the bot in the server? invite it with {invite}");
                    let error = error.context(format!("cannot register the commands ({hint})"));
                    let _ = failures.send(error).await;
                }
            }
        });
    }
}
