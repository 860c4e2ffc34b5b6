//! Edits or deletes a board that is already in its channel: through its token while that lasts,
//! and otherwise through the channel.

use reqwest::StatusCode;

use crate::{
    basics::Place,
    clock,
    discord::{
        api::rest::{MessageRef, Reply, RestError, Route, code},
        bot::Bot,
        ui::message::Message,
    },
    host::{BoardMessage, Token},
};

/// Tries once.
pub async fn edit(
    bot: &Bot,
    place: Place,
    board: &BoardMessage,
    message: &Message,
) -> Result<(), RestError> {
    by_either(place, board, |sent| bot.rest.send(Route::Edit(sent), message)).await
}

/// Leaves only the recap of a board that has been replaced, or deletes it if it has none.
pub async fn retire(bot: &Bot, place: Place, board: &BoardMessage) -> Result<(), RestError> {
    match board.recap.as_ref().map(Message::text) {
        Some(recap) => {
            by_either(place, board, |sent| bot.rest.send_with_retry(Route::Edit(sent), &recap))
                .await
        }
        None => {
            by_either(place, board, |sent| bot.rest.send_with_retry(Route::Delete(sent), &())).await
        }
    }
}

fn by_token(board: &BoardMessage) -> Option<MessageRef<'_>> {
    let Token { secret: token, is_of_follow_up, .. } =
        board.token.as_ref().filter(|token| token.is_live(clock::now()))?;
    Some(match is_of_follow_up {
        true => MessageRef::FollowUp { token, message: board.id? },
        false => MessageRef::Original { token },
    })
}

fn by_channel(place: Place, board: &BoardMessage) -> Option<MessageRef<'_>> {
    let message = board.id.filter(|_| !place.answers_only)?;
    Some(MessageRef::InChannel { channel: place.channel, message })
}

async fn by_either<'a, Sent: Future<Output = Result<Reply, RestError>>>(
    place: Place,
    board: &'a BoardMessage,
    send: impl Fn(MessageRef<'a>) -> Sent,
) -> Result<(), RestError> {
    let mut outcome = Err(RestError::Refused {
        status: StatusCode::NOT_FOUND,
        code: 0,
        message: "no way to reach it".to_owned(),
    });
    for way in [by_token(board), by_channel(place, board)] {
        let Some(way) = way else { continue };
        outcome = send(way).await.map(drop);
        if !matches!(outcome, Err(RestError::Refused { code, .. }) if code != code::UNKNOWN_MESSAGE)
        {
            break;
        }
    }
    outcome
}
