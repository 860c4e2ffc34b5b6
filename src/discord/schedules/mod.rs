//! Makes the daily posts and opens the weekly nights. The store is the queue, so a kill loses
//! nothing, and every step is safe to repeat.

pub mod daily_post;
pub mod pings;

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use tokio::time::MissedTickBehavior;

use super::{
    api::{gateway::ShardHealth, rest::RateLimiter},
    boards::send,
    bot::Bot,
    ui::message::Message,
};
use crate::{
    basics::{PersonId, Timestamp},
    clock,
    engine::GameId,
    host::HostError,
    room::{
        Activity, Failure,
        night::{Night, NightPlan},
    },
    schedule::{Daily, Plan, Schedule},
    store::{DueSchedule, StoreError},
    text::{markdown::link, tr},
};

/// Nearly every step is one request. This is half of what the bot allows itself, which leaves the rest to games.
const STEPS_A_SECOND: f64 = 20.0;
/// No post is edited more often than this.
const LOOK_EVERY: Duration = Duration::from_secs(1);
const AT_ONCE: u32 = 40;
const RETRY_AFTER: Duration = Duration::from_secs(10);
/// Discord bans an address that is refused too often.
const RETRY_REFUSED_AFTER: Duration = Duration::from_secs(30 * 60);

pub async fn run(bot: Arc<Bot>) {
    let scheduler = Scheduler {
        pace: RateLimiter::per_second(STEPS_A_SECOND * bot.shards.share()),
        started_at: clock::now(),
        bot,
    };
    let (bot, mut looks) = (&scheduler.bot, tokio::time::interval(LOOK_EVERY));
    looks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while bot.stopping.run_until_cancelled(looks.tick()).await.is_some() {
        let _stop_waits = bot.host.tasks.token();
        // Until then it is not known whether the database is this bot's.
        if bot.shard_health.iter().all(ShardHealth::has_ever_connected) {
            let due =
                bot.host.store.due_schedules(bot.shards, clock::calendar_now(), AT_ONCE).await;
            join_all(due.unwrap_or_default().into_iter().map(|due| scheduler.attend_to(due))).await;
        }
    }
}

struct Scheduler {
    bot: Arc<Bot>,
    pace: RateLimiter,
    started_at: Timestamp,
}

enum Next {
    GoOn,
    End,
}

impl From<StoreError> for Failure {
    fn from(_: StoreError) -> Self {
        Self::Outage
    }
}

impl Scheduler {
    async fn attend_to(&self, DueSchedule { mut schedule, changes }: DueSchedule) {
        // Before anything is drawn, so that nothing waits with a name that has since been erased.
        self.pace.wait().await;
        let outcome = self.bot.guard(self.step(&mut schedule, changes > 0), None).await;
        let outcome = outcome.unwrap_or(Err(Failure::Rejected));
        let (store, now) = (&self.bot.host.store, clock::calendar_now());
        let next_turn = schedule.when.next_after(schedule.day);
        let due_at = match outcome {
            Ok(Next::End) | Err(Failure::ChannelGone) => {
                let _ = store
                    .cancel_schedule(schedule.place.guild.unwrap_or_default(), schedule.id)
                    .await;
                return;
            }
            Ok(Next::GoOn) if schedule.pinged_through.is_some() => now,
            Ok(Next::GoOn) => next_turn,
            Err(Failure::RateLimited(wait)) => now + wait,
            Err(Failure::Outage) => now + RETRY_AFTER,
            Err(_) => next_turn.min(now + RETRY_REFUSED_AFTER),
        };
        let _ = store
            .save_progress(&DueSchedule { schedule, changes }, outcome.is_ok(), due_at, now)
            .await;
    }

    async fn step(&self, schedule: &mut Schedule, has_changed: bool) -> Result<Next, Failure> {
        let (now, &mut Schedule { place, language, day, .. }) =
            (clock::calendar_now(), &mut *schedule);
        if schedule.today(now) != day {
            let players =
                self.bot.host.store.puzzle_table(place.scope(), language, day..=day).await?;
            schedule.turn(now, !players.is_empty(), clock::now().since(self.started_at));
        }
        match schedule.plan.clone() {
            Plan::Daily(daily) if daily.has_lapsed() => {
                let notice = Message::text(tr!(language, post_lapsed));
                return match send::post(&self.bot, place, &notice, schedule.nonce().rotate_left(1))
                    .await
                {
                    Err(failure @ (Failure::Outage | Failure::RateLimited(_))) => Err(failure),
                    _ => Ok(Next::End),
                };
            }
            Plan::Daily(daily) => self.show_daily(schedule, daily, has_changed).await?,
            Plan::Night(plan) if schedule.is_owed => self.open_night(schedule, *plan).await?,
            Plan::Night(_) => match self.bot.host.rooms.get(GameId(schedule.nonce())) {
                Some(night) => self.ping_more(schedule, pings::invitation(&night.room())).await?,
                None => schedule.pinged_through = None,
            },
        }
        Ok(Next::GoOn)
    }

    async fn show_daily(
        &self,
        schedule: &mut Schedule,
        mut daily: Daily,
        has_changed: bool,
    ) -> Result<(), Failure> {
        let (bot, place) = (&self.bot, schedule.place);
        let message = daily_post::draw(&bot.host.store, schedule, &daily).await?;
        if schedule.is_owed {
            let people = self.next_to_ping(schedule).await?;
            let sent =
                send::post(bot, place, &message.clone().with_pings(&people), schedule.nonce())
                    .await?;
            daily.post = Some(sent.message);
            (schedule.plan, schedule.is_owed) = (Plan::Daily(daily.clone()), false);
            note_pinged(schedule, &people);
        } else {
            let line = tr!(schedule.language, post_is_up, link = link(place, daily.post));
            self.ping_more(schedule, Message::text(line)).await?;
        }
        // A new post is edited too, since an earlier try at it may have landed.
        let Some(post) = daily.post.filter(|_| has_changed) else { return Ok(()) };
        match send::change(bot, place, post, Some(&message)).await {
            // A moderator who has deleted it wants no other today.
            Err(Failure::MessageGone | Failure::Uneditable) => Ok(()),
            edited => edited,
        }
    }

    async fn next_to_ping(&self, schedule: &Schedule) -> Result<Vec<PersonId>, StoreError> {
        match schedule
            .place
            .guild
            .filter(|&guild| pings::are_allowed(&self.bot, guild))
            .zip(schedule.pinged_through)
        {
            Some((guild, after)) => {
                self.bot.host.store.subscribers_after(guild, after, pings::PINGS_A_MESSAGE).await
            }
            None => Ok(Vec::new()),
        }
    }

    /// Pings as many as one message holds of those who are still to be.
    async fn ping_more(&self, schedule: &mut Schedule, line: Message) -> Result<(), Failure> {
        let people = self.next_to_ping(schedule).await?;
        if let Some(after) = schedule.pinged_through.filter(|_| !people.is_empty()) {
            send::post(
                &self.bot,
                schedule.place,
                &line.with_pings(&people),
                !(schedule.nonce() ^ after.0),
            )
            .await?;
        }
        note_pinged(schedule, &people);
        Ok(())
    }

    /// A channel that has a night already keeps that one.
    async fn open_night(&self, schedule: &mut Schedule, plan: NightPlan) -> Result<(), Failure> {
        let (host, id) = (&self.bot.host, GameId(schedule.nonce()));
        if host.room(id).await?.is_none() {
            let night = Activity::Night(Arc::new(Night::open(id, plan, None, clock::now())));
            match host.open(schedule.place, night, id.0).await {
                Ok(opened) => host.show_unasked(opened),
                Err(HostError::NotSaved) => return Err(Failure::Outage),
                Err(_) => {}
            }
        }
        schedule.is_owed = false;
        Ok(())
    }
}

fn note_pinged(schedule: &mut Schedule, people: &[PersonId]) {
    schedule.pinged_through =
        people.last().copied().filter(|_| people.len() == pings::PINGS_A_MESSAGE as usize);
}
