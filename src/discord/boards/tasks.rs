//! Carries out the rooms' tasks, where no interaction is waiting to.

use std::{sync::Arc, time::Duration};

use serenity::model::channel::AutoArchiveDuration;
use tokio::{sync::mpsc::UnboundedReceiver, time::timeout};

use super::{DrawnBoard, draw, send, table::draw_head};
use crate::{
    clock,
    discord::{
        api::thread,
        bot::Bot,
        ui::{
            clip::{self, Clip},
            message::Message,
        },
    },
    host::{Job, Work},
    lexicon::Term,
    room::{Event, Failure, Input, Kind, Outcome, Ping, Retire, Room, Sent, Show, Task},
    text::tr,
};

/// A stream of taps must not hold a clock for ever.
const LONGEST_WAIT_FOR_ANSWERS: Duration = Duration::from_secs(12);

pub async fn run(bot: Arc<Bot>, mut work: UnboundedReceiver<Work>) {
    while let Some(work) = work.recv().await {
        match work {
            Work::Job(job) => drop(tokio::spawn(Box::pin(carry_out(Arc::clone(&bot), job)))),
            Work::Apologise(room) => drop(bot.host.tasks.spawn(apologise(Arc::clone(&bot), room))),
        }
    }
}

pub async fn carry_out(bot: Arc<Bot>, mut job: Job) {
    let (mailbox, room, task) = (Arc::clone(&job.mailbox), Arc::clone(&job.room), job.task.clone());
    let work = async {
        match &task {
            Task::Show(task) => show(&bot, &room, task).await,
            Task::Ping(task) => ping(&bot, &room, task).await,
            Task::Retire(task) => retire(&bot, &room, task).await,
            Task::Expire => Box::pin(expire(&bot, &mut job)).await,
            Task::Night(_) => Box::pin(open_thread(&bot, &room)).await,
        }
    };
    if let Some(outcome) = bot.guard(work, Some(mailbox)).await {
        bot.host.finish(job, outcome.unwrap_or_else(Outcome::Failed));
    }
}

async fn show(bot: &Bot, room: &Room, show: &Show) -> Result<Outcome, Failure> {
    let DrawnBoard { message, recap } = draw(bot, room, &show.to_ping);
    let sent = match show.edits {
        Some(board) => {
            send::change(bot, room.place, board, Some(&message)).await?;
            Sent { message: board, ..Sent::default() }
        }
        None => send::post(bot, room.place, &message, show.nonce).await?,
    };
    // A result that has been held up may have landed below the next game's board, at any try.
    if room.activity.is_over()
        && let Some(next) = bot.host.rooms.table_in(room.place.channel)
    {
        bot.host.notify(&next, Event::Buried);
        // Once this result is stored as shown, a restart would not tell that game again.
        let _ = Box::pin(bot.host.request(&next, Input::Save, None)).await;
    }
    Ok(Outcome::Sent(Sent { recap, ..sent }))
}

async fn ping(bot: &Bot, room: &Room, ping: &Ping) -> Result<Outcome, Failure> {
    let table = room.activity.table().filter(|table| table.speaks());
    if let Some(word) = table.and_then(|table| table.view()?.spoken()) {
        return Box::pin(speak(bot, room, word, ping.nonce)).await;
    } else if !bot.host.guild_config(room.place.guild).settings.pings {
        return Ok(Outcome::Done);
    }
    let head = draw_head(bot, room).unwrap_or_else(|| draw(bot, room, &[]).message);
    let (place, line) = (room.place, head.in_one_line().with_pings(&ping.people));
    let followed_up =
        match bot.tokens.take_follow_up(place.channel, |original| original == Some(ping.board)) {
            Some(token) => send::follow_up(bot, place, &token, &line).await,
            None => Err(Failure::Denied),
        };
    match followed_up {
        Err(Failure::Denied) => send::post(bot, place, &line, ping.nonce).await,
        sent => sent,
    }
    .map(Outcome::Sent)
}

/// Where no clip is allowed, the game goes on by its definitions.
async fn speak(bot: &Bot, room: &Room, word: Term, nonce: u64) -> Result<Outcome, Failure> {
    let Clip { voice, file } = clip::say(word, room.activity.language()).await;
    // A follow-up cannot be a voice message.
    for message in [voice, file].iter().skip(room.place.answers_only.into()) {
        match send::post(bot, room.place, message, nonce).await {
            Err(Failure::Denied | Failure::Rejected) => {}
            sent => return sent.map(Outcome::Sent),
        }
    }
    Ok(Outcome::Done)
}

async fn retire(bot: &Bot, room: &Room, retire: &Retire) -> Result<Outcome, Failure> {
    let stub = || format!("-# {}", tr!(room.activity.language(), board_moved));
    let (place, message) = (room.place, retire.message);
    let left = retire.recap.clone().or_else(|| (retire.kind == Kind::RepliedTo).then(stub));
    let left = left.map(Message::text);
    let retired = send::change(bot, place, message, left.as_ref()).await;
    if retired.is_ok() && left.is_none() {
        bot.tokens.forget(place.channel, message);
    }
    match retired {
        Ok(()) | Err(Failure::MessageGone) => Ok(Outcome::Done),
        Err(failure) => Err(failure),
    }
}

/// Runs out a clock, once it is sure that players could be heard and answered up to its deadline.
async fn expire(bot: &Bot, job: &mut Job) -> Result<Outcome, Failure> {
    let (asked_at, place) = (clock::now(), job.room.place);
    let health = bot.health(place.guild).ok_or(Failure::Outage)?;
    bot.stopping.run_until_cancelled(health.catch_up()).await.ok_or(Failure::Outage)?;
    // One of them may be a move, or may fail and so stop the clock.
    let _ = timeout(LONGEST_WAIT_FOR_ANSWERS, job.mailbox.answers.wait()).await;
    job.token = Some(bot.host.tasks.token());
    let room = job.mailbox.room();
    if !room.is_due(asked_at) {
        return Ok(Outcome::Done);
    }
    // The gateway can be well while the API is down or the channel locked, and then nobody can play.
    if let Some(board) = room.board() {
        match send::change(bot, place, board, Some(&Message::unchanged())).await {
            Ok(()) | Err(Failure::MessageGone | Failure::Uneditable) => {}
            Err(failure) => return Err(failure),
        }
    }
    let _ = bot.host.request(&job.mailbox, Input::TimeUp(asked_at), None).await;
    Ok(Outcome::Done)
}

async fn open_thread(bot: &Bot, room: &Room) -> Result<Outcome, Failure> {
    let index = room.activity.night().and_then(|night| night.table_without_thread());
    let name = tr!(room.activity.language(), night_table_thread, number = index.unwrap_or(0) + 1);
    let opened =
        thread::open(&bot.rest, room.place.channel, &name, AutoArchiveDuration::OneDay).await;
    opened.map(Outcome::Thread).map_err(|error| send::failure(room.place, &error))
}

async fn apologise(bot: Arc<Bot>, room: Arc<Room>) {
    let notice = Message::text(tr!(room.activity.language(), game_broke));
    let _ = send::post(&bot, room.place, &notice, !room.id().0).await;
}
