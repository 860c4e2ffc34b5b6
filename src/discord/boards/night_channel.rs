//! What a game night needs of Discord: threads, and its board.

use std::sync::Arc;

use serenity::model::channel::AutoArchiveDuration;

use super::{board::deliver, outcome::failed};
use crate::{
    basics::Place,
    discord::{
        api::{gateway::ShardHealth, thread},
        bot::Bot,
    },
    host::{DeliveryOutcome, HostedNight, NightChannel, PendingBoard},
    text::tr,
};

impl NightChannel for Arc<Bot> {
    fn is_available(&self, place: Place) -> bool {
        self.health(place.guild).is_some_and(ShardHealth::has_ever_connected)
            && !self.is_in_outage(place)
    }

    async fn open_thread(&self, night: &HostedNight, table: usize) -> Result<u64, DeliveryOutcome> {
        let (place, name) =
            (night.place, tr!(night.language, night_table_thread, number = table + 1));
        let opened =
            thread::open(&self.rest, place.channel, &name, AutoArchiveDuration::OneDay).await;
        opened.map_err(|error| failed(self, place, &error))
    }

    async fn deliver(&self, board: PendingBoard) {
        deliver(self, board, None).await
    }
}
