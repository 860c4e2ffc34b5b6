//! Opening a thread.

use serde::Deserialize;
use serde_json::json;
use serenity::model::{
    channel::{AutoArchiveDuration, ChannelType},
    id::ChannelId,
};

use super::rest::{Rest, RestError, Route};

/// Discord takes no longer name.
const NAME_LENGTH: usize = 100;

/// Returns its id. Discord hides it once it has been quiet for `archive_after`, and a post brings it back.
pub async fn open(
    rest: &Rest,
    channel: u64,
    name: &str,
    archive_after: AutoArchiveDuration,
) -> Result<u64, RestError> {
    #[derive(Deserialize)]
    struct Thread {
        id: ChannelId,
    }
    let name: String = name.chars().take(NAME_LENGTH).collect();
    let body = json!({ "name": name, "type": ChannelType::PublicThread, "auto_archive_duration": archive_after });
    let thread = rest.send(Route::NewThread { channel }, &body).await?.json::<Thread>();
    thread
        .map(|thread| thread.id.get())
        .map_err(|_| RestError::Unavailable("the new thread has no id".to_owned()))
}
