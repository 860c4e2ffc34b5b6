//! Answers one interaction: once, and within Discord's three seconds.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout_at;

use super::{
    answer::{Answer, note_unanswered},
    board_answer,
    concurrency_limit::Permit,
    refusals,
};
use crate::{
    discord::{
        api::{callback::Callback, rest::Body},
        bot::Bot,
        commands,
        handler::{APOLOGY, Call, Interaction, Response, Source},
        ui::message::Message,
    },
    room::{Event, Via},
    text::tr,
};

const DEFER_AFTER: Duration = Duration::from_secs(2);
/// Well short of three seconds, or a full queue would make every reply just too late.
const LONGEST_WAIT_TO_TURN_AWAY: Duration = Duration::from_millis(1500);
/// A larger upload might not arrive within the three seconds.
const DEFER_ABOVE_BYTES: usize = 256 << 10;

pub async fn turn_away(bot: Arc<Bot>, interaction: Interaction, permit: Permit) {
    let _turn = permit.turn_to_reply().await;
    if interaction.responder.received.elapsed() > LONGEST_WAIT_TO_TURN_AWAY {
        return;
    }
    let call = Call { bot: &bot, interaction: &interaction };
    // Boxed, so that the thousands that wait above stay small.
    Box::pin(send(&mut Answer { call, is_deferred: false }, Response::say(tr!(call, too_busy))))
        .await;
}

pub async fn answer(bot: Arc<Bot>, interaction: Interaction, _permit: Permit) {
    let call = Call { bot: &bot, interaction: &interaction };
    let answer = &mut Answer { call, is_deferred: false };
    let mut work = std::pin::pin!(async {
        let handled = bot.guard(commands::route(call), None).await.unwrap_or(Err(APOLOGY.into()));
        match handled {
            Ok(response) => response,
            Err(error) => Box::pin(refusals::refuse(call, error)).await,
        }
    });
    let response = match timeout_at(interaction.responder.received + DEFER_AFTER, &mut work).await {
        Ok(response) => response,
        Err(_) if wants_suggestions(call) => return answer.suggest(&[]).await,
        Err(_) => tokio::join!(work, answer.defer()).0,
    };
    let gives_token =
        !(wants_suggestions(call) || matches!(response, Response::Form(_) | Response::Nothing));
    let behind =
        || bot.host.rooms.within(interaction.place.channel).filter(|it| it.room().is_behind());
    // A board that nothing else can reach is reached by deferring a tap on it.
    let needs_token = || {
        answer.tapped().is_some() && (interaction.place.answers_only || behind().next().is_some())
    };
    if is_large(&response) || (matches!(response, Response::Private(_)) && needs_token()) {
        answer.defer().await;
    }
    send(answer, response).await;
    if gives_token {
        if interaction.place.guild.is_none() && interaction.tapped.is_none() {
            bot.tokens.add_spare(interaction.place.channel, &interaction.responder.token);
        }
        let via = if answer.is_deferred { interaction.via() } else { Via::Command };
        behind().for_each(|mailbox| bot.host.notify(&mailbox, Event::Visited(via)));
    }
}

fn is_large(response: &Response) -> bool {
    let (Response::Private(message) | Response::Replace(message)) = response else { return false };
    message.files().iter().map(|file| file.bytes.len()).sum::<usize>() > DEFER_ABOVE_BYTES
}

fn wants_suggestions(call: Call<'_>) -> bool {
    call.interaction.source == Source::Autocomplete
}

async fn send(answer: &mut Answer<'_>, response: Response) {
    match response {
        Response::Suggestions(values) => answer.suggest(&values).await,
        // An autocomplete takes no message, not even to say that the bot is busy.
        _ if wants_suggestions(answer.call) => answer.suggest(&[]).await,
        Response::Board(accepted, via) => board_answer::answer(answer, accepted, via).await,
        Response::Private(message) => answer.say_privately(message).await,
        Response::Stale(message) => {
            answer.update(&Message::without_controls()).await;
            answer.say(message.private()).await;
        }
        Response::Public(message) => answer.say(message).await,
        Response::Both(public, private) => {
            answer.say(public).await;
            answer.follow_up(private).await;
        }
        Response::Spoken(clip, card) => Box::pin(answer.speak(*clip, card)).await,
        Response::Replace(message) => drop(answer.update(&message).await),
        Response::Form(_) if answer.is_deferred => {
            note_unanswered(answer.call);
            answer.say(Message::text(tr!(answer.call.game_language(), form_too_late))).await;
        }
        Response::Form(form) => drop(answer.call_back(Callback::Modal, &form).await),
        Response::Nothing => {}
    }
}
