//! Draws rooms, and does what they ask of Discord.

pub mod night;
pub mod outages;
pub mod send;
pub mod table;
pub mod tasks;

use super::{bot::Bot, ui::message::Message};
use crate::{
    basics::PersonId,
    room::{Activity, Room},
};

/// A board, ready to send.
pub struct DrawnBoard {
    pub message: Message,
    /// What stays of it when another board takes over.
    pub recap: Option<String>,
}

/// It notifies `people`, unless their server has turned pings off.
pub fn draw(bot: &Bot, room: &Room, people: &[PersonId]) -> DrawnBoard {
    let board = match &room.activity {
        Activity::Table(table) => table::draw(bot, room, table),
        Activity::Night(night) => DrawnBoard { message: night::draw(room, night), recap: None },
    };
    let pings = bot.host.guild_config(room.place.guild).settings.pings;
    DrawnBoard { message: board.message.with_pings(if pings { people } else { &[] }), ..board }
}
