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
        boards::outages,
        bot::Bot,
        handler::{Call, Interaction, permissions},
        interactions::{
            answer::note_unanswered,
            concurrency_limit::{ConcurrencyLimit, Queue},
            recent_ids::RecentIds,
            respond,
        },
    },
    host::Mailbox,
    room,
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
            Event::Online(since) => {
                let is_of_shard = |place: Place| self.shard.serves(place.guild);
                since.into_iter().for_each(|since| outages::pause(&bot, since, is_of_shard));
                outages::resume(&bot, is_of_shard);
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
            Event::GuildUnavailable(guild) => {
                bot.unavailable.insert(guild);
                outages::pause(&bot, clock::now(), |place| place.guild == Some(guild));
            }
            Event::GuildAvailable(guild) => {
                self.end_outage(guild);
                if self.note_guild(guild, true) {
                    self.bot.host.tasks.spawn(async move {
                        bot.host.store.note_return(guild).await.inspect_err(log_failure)
                    });
                }
            }
            Event::GuildRemoved(guild) => {
                self.note_guild(guild, false);
                bot.unavailable.remove(&guild);
                self.close(bot.host.rooms.search(|place| place.guild == Some(guild)));
                self.bot.host.tasks.spawn(async move {
                    bot.host
                        .store
                        .note_removal(guild, clock::calendar_now())
                        .await
                        .inspect_err(log_failure)
                });
            }
            Event::ChannelDeleted(channel) => self.close(bot.host.rooms.under(channel)),
        }
    }

    fn close(&self, rooms: Vec<Arc<Mailbox>>) {
        rooms.iter().for_each(|mailbox| self.bot.host.notify(mailbox, room::Event::ChannelGone));
    }

    fn admit(&self, interaction: Interaction) {
        let (bot, channel) = (Arc::clone(&self.bot), interaction.place.channel);
        let rooms = Vec::from_iter(bot.host.rooms.within(channel));
        let crowd =
            rooms.iter().filter_map(|it| Some(it.room().activity.table()?.open_seats())).max();
        match self.limit.admit(channel, crowd.unwrap_or(0)) {
            Ok(permit) => {
                let under_way = Vec::from_iter(rooms.iter().map(|mailbox| mailbox.answers.token()));
                self.bot.host.tasks.spawn(async move {
                    respond::answer(bot, interaction, permit).await;
                    drop(under_way);
                });
            }
            Err(full) => {
                metrics::counter!("wordhaunt_turned_away_total").increment(1);
                // A player could fill their own channel's queue to gain time, but not the whole bot's.
                if full == Queue::All {
                    note_unanswered(Call { bot: &bot, interaction: &interaction });
                }
                if let Ok(permit) = self.limit.turn_away(channel) {
                    self.bot.host.tasks.spawn(respond::turn_away(bot, interaction, permit));
                }
            }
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
        if self.bot.unavailable.remove(&guild).is_some() {
            outages::resume(&self.bot, |place| place.guild == Some(guild));
        }
    }

    fn ready(&mut self, application: u64, guilds: HashSet<u64>) {
        let shard = self.shard;
        self.bot.unavailable.retain(|guild| guilds.contains(guild) || !shard.serves(*guild));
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
