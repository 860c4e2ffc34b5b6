//! Edits a board that is already in its channel.

use reqwest::StatusCode;

use crate::{
    clock,
    discord::{
        api::rest::{RestError, Route, code},
        bot::Bot,
        ui::message::Message,
    },
    host::BoardMessage,
};

#[derive(Clone, Copy)]
pub enum Effort {
    Once,
    Retry,
}

/// Edits through the board's token while that lasts, and otherwise through the channel.
pub async fn edit(
    bot: &Bot,
    channel: u64,
    board: &BoardMessage,
    message: &Message,
    effort: Effort,
) -> Result<(), RestError> {
    let token = board.token.as_ref().filter(|token| clock::now() < token.expires);
    let by_token = token.map(|token| Route::Original { token: &token.secret });
    let by_channel = board.id.map(|message| Route::Edit { channel, message });
    let mut outcome = Err(RestError::Refused {
        status: StatusCode::NOT_FOUND,
        code: 0,
        message: "no way to edit it".to_owned(),
    });
    for route in [by_token, by_channel].into_iter().flatten() {
        outcome = match effort {
            Effort::Once => bot.rest.send(route, message).await.map(drop),
            Effort::Retry => bot.rest.send_with_retry(route, message).await.map(drop),
        };
        if !matches!(outcome, Err(RestError::Refused { code, .. }) if code != code::UNKNOWN_MESSAGE)
        {
            break;
        }
    }
    outcome
}
