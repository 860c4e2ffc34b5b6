//! What a game night needs of Discord: threads, and its board.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;
use serenity::model::{channel::ChannelType, id::ChannelId};

use super::{board::deliver, outcome::failed};
use crate::{
    discord::{
        api::{
            gateway::ShardHealth,
            rest::{RestError, Route},
        },
        bot::Bot,
    },
    host::{DeliveryOutcome, NightChannel, PendingBoard},
    place::Place,
};

impl NightChannel for Arc<Bot> {
    fn is_available(&self, place: Place) -> bool {
        self.health(place.guild).is_some_and(ShardHealth::has_ever_connected)
            && !self.unavailable.contains(&place.guild)
    }

    async fn open_thread(&self, place: Place, table: usize) -> Result<u64, DeliveryOutcome> {
        #[derive(Deserialize)]
        struct Thread {
            id: ChannelId,
        }
        let name = format!("Game night, table {}", table + 1);
        let body = json!({ "name": name, "type": ChannelType::PublicThread, "auto_archive_duration": 1440 });
        let reply = self.rest.send(Route::NewThread { channel: place.channel }, &body).await;
        let thread = reply.and_then(|reply| {
            reply
                .json::<Thread>()
                .map_err(|_| RestError::Unavailable("the new thread has no id".to_owned()))
        });
        thread.map(|thread| thread.id.get()).map_err(|error| failed(self, place, &error))
    }

    async fn deliver(&self, board: PendingBoard) {
        deliver(self, board, None).await
    }
}
