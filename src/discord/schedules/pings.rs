//! Calling those who have turned on Ping me.

use std::{sync::Arc, time::Duration};

use crate::{
    basics::{Language, Place},
    clock,
    discord::{boards::send, bot::Bot, ui::message::Message},
    engine::{Button, CustomId, Style},
    room::{Activity, Room},
    text::{markdown::link, tr},
};

/// Their mentions leave 600 of a message's 2,000 characters for its text.
pub const PINGS_A_MESSAGE: u32 = 60;
/// The first word of the Ping me button's id.
pub const PING_ME: &str = "ping-me";
/// The lobby itself is shown first.
const LOBBY_HEAD_START: Duration = Duration::from_secs(1);

pub fn button(language: Language) -> Button {
    CustomId::new(PING_ME).button(tr!(language, ping_me_label), Style::Secondary)
}

pub fn are_allowed(bot: &Bot, guild: u64) -> bool {
    bot.host.guild_config(guild).settings.pings
}

/// The line that calls people to a lobby.
pub fn invitation(room: &Room) -> Message {
    let (language, link) = (room.activity.language(), link(room.place, room.board()));
    Message::text(match &room.activity {
        Activity::Table(table) => {
            tr!(language, lobby_is_open, game = table.options().title(), link)
        }
        Activity::Night(_) => tr!(language, night_is_open, link),
    })
}

/// Calls them from `place` to a lobby that has just opened. A call that fails is not made again.
pub fn call_to_lobby(bot: &Arc<Bot>, place: Place, lobby: &Room) {
    let Some(guild) = place.guild.filter(|&guild| are_allowed(bot, guild)) else { return };
    let (bot, id) = (Arc::clone(bot), lobby.id());
    tokio::spawn(async move {
        tokio::time::sleep(LOBBY_HEAD_START).await;
        let room = bot.host.rooms.get(id)?.room();
        let is_open = match &room.activity {
            Activity::Table(table) => table.is_lobby(),
            Activity::Night(night) => night.ending.is_none(),
        };
        let seated = is_open.then(|| room.activity.known_people())?;
        let called = bot
            .host
            .store
            .call_subscribers(guild, &seated, clock::calendar_now(), PINGS_A_MESSAGE)
            .await;
        let people = called.ok().filter(|people| !people.is_empty())?;
        send::post(&bot, place, &invitation(&room).with_pings(&people), id.0.rotate_left(1))
            .await
            .ok()
    });
}
