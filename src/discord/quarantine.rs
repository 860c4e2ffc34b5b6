//! Keeps a panic in one game from reaching any other.

use std::{panic::AssertUnwindSafe, sync::Arc};

use futures_util::FutureExt;

use super::{api::rest::Route, bot::Bot, ui::message::Message};
use crate::{
    host::HostedTable,
    text::{Text, msg, tr},
};

pub const APOLOGY: Text = msg!(apology);

/// `None` if `work` panics, in which case the game that `blame` names is closed.
// An `async fn` would hold `work` twice, and every task that nests it would be copied at twice the size.
pub fn guard<T>(
    bot: &Arc<Bot>,
    work: impl Future<Output = T>,
    blame: impl FnOnce() -> Option<Arc<HostedTable>>,
) -> impl Future<Output = Option<T>> {
    AssertUnwindSafe(work).catch_unwind().map(move |outcome| {
        if outcome.is_err()
            && let Some(game) = blame()
        {
            bot.tasks.spawn(close_broken(Arc::clone(bot), game));
        }
        outcome.ok()
    })
}

/// Frees the channel of a game that has panicked, and tells its players.
async fn close_broken(bot: Arc<Bot>, game: Arc<HostedTable>) {
    bot.host.quarantine(&game).await;
    if game.place.answers_only {
        return;
    }
    let notice = Message::text(tr!(game.language, game_broke));
    let notice = notice.once(format!("{:016x}broken", game.id.0));
    if let Err(error) =
        bot.rest.send_with_retry(Route::Post { channel: game.place.channel }, &notice).await
    {
        tracing::warn!("players were not told of their broken game: {error}");
    }
}
