//! Edits or deletes a board that is already in its channel: through its token while that lasts,
//! and otherwise through the channel.

use reqwest::StatusCode;

use crate::{
    clock,
    discord::{
        api::rest::{Reply, RestError, Route, code},
        bot::Bot,
        ui::message::Message,
    },
    host::BoardMessage,
};

/// Tries once.
pub async fn edit(
    bot: &Bot,
    channel: u64,
    board: &BoardMessage,
    message: &Message,
) -> Result<(), RestError> {
    by_either(edit_routes(channel, board), |route| bot.rest.send(route, message)).await
}

/// Leaves only the recap of a board that has been replaced, or deletes it if it has none.
pub async fn retire(bot: &Bot, channel: u64, board: &BoardMessage) -> Result<(), RestError> {
    if let Some(recap) = &board.recap {
        let recap = Message::text(recap);
        return by_either(edit_routes(channel, board), |route| {
            bot.rest.send_with_retry(route, &recap)
        })
        .await;
    }
    let routes = [
        live_token(board).map(|token| Route::DeleteOriginal { token }),
        board.id.map(|message| Route::Delete { channel, message }),
    ];
    by_either(routes, |route| bot.rest.send_with_retry(route, &())).await
}

fn live_token(board: &BoardMessage) -> Option<&str> {
    board
        .token
        .as_ref()
        .filter(|token| clock::now() < token.expires)
        .map(|token| token.secret.as_str())
}

fn edit_routes(channel: u64, board: &BoardMessage) -> [Option<Route<'_>>; 2] {
    [
        live_token(board).map(|token| Route::Original { token }),
        board.id.map(|message| Route::Edit { channel, message }),
    ]
}

async fn by_either<'a, Sent: Future<Output = Result<Reply, RestError>>>(
    routes: [Option<Route<'a>>; 2],
    send: impl Fn(Route<'a>) -> Sent,
) -> Result<(), RestError> {
    let mut outcome = Err(RestError::Refused {
        status: StatusCode::NOT_FOUND,
        code: 0,
        message: "no way to reach it".to_owned(),
    });
    for route in routes {
        let Some(route) = route else { continue };
        outcome = send(route).await.map(drop);
        if !matches!(outcome, Err(RestError::Refused { code, .. }) if code != code::UNKNOWN_MESSAGE)
        {
            break;
        }
    }
    outcome
}
