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
    host::{BoardMessage, Token},
    place::Place,
};

/// Tries once.
pub async fn edit(
    bot: &Bot,
    place: Place,
    board: &BoardMessage,
    message: &Message,
) -> Result<(), RestError> {
    by_either(edit_routes(place, board), |route| bot.rest.send(route, message)).await
}

/// Leaves only the recap of a board that has been replaced, or deletes it if it has none.
pub async fn retire(bot: &Bot, place: Place, board: &BoardMessage) -> Result<(), RestError> {
    if let Some(recap) = &board.recap {
        let recap = Message::text(recap);
        return by_either(edit_routes(place, board), |route| {
            bot.rest.send_with_retry(route, &recap)
        })
        .await;
    }
    let by_token =
        live_token(board).and_then(|Token { secret: token, is_of_follow_up, .. }| {
            match is_of_follow_up {
                true => Some(Route::DeleteFollowUp { token, message: board.id? }),
                false => Some(Route::DeleteOriginal { token }),
            }
        });
    let routes = [
        by_token,
        id_in_channel(place, board)
            .map(|message| Route::Delete { channel: place.channel, message }),
    ];
    by_either(routes, |route| bot.rest.send_with_retry(route, &())).await
}

fn live_token(board: &BoardMessage) -> Option<&Token> {
    board.token.as_ref().filter(|token| token.is_live(clock::now()))
}

/// `None` where the bot may not use the channel.
fn id_in_channel(place: Place, board: &BoardMessage) -> Option<u64> {
    board.id.filter(|_| !place.answers_only)
}

fn edit_routes(place: Place, board: &BoardMessage) -> [Option<Route<'_>>; 2] {
    let by_token =
        live_token(board).and_then(|Token { secret: token, is_of_follow_up, .. }| {
            match is_of_follow_up {
                true => Some(Route::EditFollowUp { token, message: board.id? }),
                false => Some(Route::Original { token }),
            }
        });
    [
        by_token,
        id_in_channel(place, board).map(|message| Route::Edit { channel: place.channel, message }),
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
