//! Turns one shard's events into work. It runs on the gateway's task, so it never waits.

use std::{collections::HashSet, sync::Arc};

use tokio::sync::mpsc;

use super::{housekeeping::log_failure, registration, set_up};
use crate::{
    basics::{Place, Shards},
    clock,
    discord::{
        api::gateway::Event,
        boards::outages,
        bot::Bot,
        handler::{Call, Interaction},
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

/// Each shard has a clone, which shares the limit with the others.
#[derive(Clone)]
pub struct EventHandler {
    bot: Arc<Bot>,
    command_guild: Option<u64>,
    limit: ConcurrencyLimit,
    /// The application whose games the database holds, if it says.
    owner: Option<u64>,
    failures: mpsc::Sender<anyhow::Error>,
    has_been_ready: bool,
    answered: RecentIds,
}

impl EventHandler {
    /// Work that the bot cannot do without reports to `failures`.
    pub fn new(
        bot: &Arc<Bot>,
        guild: Option<u64>,
        owner: Option<u64>,
        failures: mpsc::Sender<anyhow::Error>,
    ) -> Self {
        let (bot, (limit, answered)) = (Arc::clone(bot), Default::default());
        Self { bot, command_guild: guild, limit, owner, failures, has_been_ready: false, answered }
    }

    pub fn handle(&mut self, shard: Shards, event: Event) {
        if let Event::Ready { application, .. } = event {
            self.bot.rest.set_application(application);
        }
        if let Err(error) = set_up::check_owner(self.owner, self.bot.rest.application()) {
            return drop(self.failures.try_send(error));
        }
        let bot = Arc::clone(&self.bot);
        let is_of_shard = |place: Place| shard.serves(place.guild);
        match event {
            Event::Ready { guilds, .. } => self.ready(shard, guilds),
            Event::Offline(since) => outages::pause(&bot, since, is_of_shard),
            Event::Online(since) => {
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
                self.note_guild(guild, true);
            }
            Event::GuildRemoved(guild) => {
                self.note_guild(guild, false);
                bot.unavailable.remove(&guild);
                self.close(bot.host.rooms.search(|place| place.guild == Some(guild)));
            }
            Event::ChannelDeleted(channel) => {
                self.close(bot.host.rooms.under(channel));
                self.bot.host.tasks.spawn(async move {
                    bot.host.store.cancel_schedules_in(channel).await.inspect_err(log_failure)
                });
            }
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
                // Boxed, since spawning copies a task's kilobytes several times.
                let answer = Box::pin(respond::answer(bot, interaction, permit));
                self.bot.host.tasks.spawn(async move {
                    answer.await;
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

    fn note_guild(&self, guild: u64, is_present: bool) {
        let (bot, mut is_news) = (Arc::clone(&self.bot), false);
        self.bot.guilds.send_if_modified(|guilds| {
            is_news = if is_present { guilds.insert(guild) } else { guilds.remove(&guild) };
            false
        });
        if is_news || !is_present {
            let removed_at =
                (!is_present).then(|| clock::confirmed_now().unwrap_or_else(clock::calendar_now));
            self.bot.host.tasks.spawn(async move {
                bot.host.store.note_removal(guild, removed_at).await.inspect_err(log_failure)
            });
        }
    }

    fn end_outage(&self, guild: u64) {
        if self.bot.unavailable.remove(&guild).is_some() {
            outages::resume(&self.bot, |place| place.guild == Some(guild));
        }
    }

    fn ready(&mut self, shard: Shards, guilds: HashSet<u64>) {
        self.bot.unavailable.retain(|guild| guilds.contains(guild) || !shard.serves(*guild));
        self.bot.guilds.send_modify(|all| {
            all.retain(|&guild| !shard.serves(guild));
            all.extend(guilds);
        });
        if std::mem::replace(&mut self.has_been_ready, true) {
            return;
        }
        if shard.first != 0 {
            tracing::info!("{shard} is ready");
        }
        if shard.first != self.bot.shards.first {
            return;
        }
        let (bot, guild, failures) =
            (Arc::clone(&self.bot), self.command_guild, self.failures.clone());
        tokio::spawn(async move {
            if let Err(error) = registration::register(&bot, guild).await {
                let _ = failures.send(error).await;
            }
        });
    }
}
