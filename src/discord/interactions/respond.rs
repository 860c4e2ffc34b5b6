//! Answers one interaction: once, and within Discord's three seconds.

use std::{sync::Arc, time::Duration};

use serde_json::json;
use tokio::time::timeout_at;

use super::{concurrency_limit::Permit, router};
use crate::{
    discord::{
        api::{
            callback::Callback,
            rest::{Body, Reply, RestError, Route, code},
        },
        boards::deliver,
        bot::Bot,
        handler::{Call, CommandError, Interaction, Response, Source},
        quarantine,
        ui::message::Message,
    },
    host::DeliveryOutcome,
    text::tr,
};

const DEFER_AFTER: Duration = Duration::from_secs(2);
/// Well short of three seconds, or a full queue would make every reply just too late.
const LONGEST_WAIT_TO_TURN_AWAY: Duration = Duration::from_millis(1500);
/// A larger upload might not arrive within the three seconds.
const DEFER_ABOVE_BYTES: usize = 256 << 10;
/// Discord takes no more.
const SUGGESTIONS: usize = 25;

pub async fn turn_away(bot: Arc<Bot>, interaction: Interaction, permit: Permit) {
    let _turn = permit.turn_to_reply().await;
    if interaction.responder.received.elapsed() > LONGEST_WAIT_TO_TURN_AWAY {
        return;
    }
    let call = Call { bot: &bot, interaction: &interaction };
    // Boxed, so that the thousands that wait above stay small.
    Box::pin(answer_at_once(call, Response::say(tr!(call, too_busy)))).await;
}

pub async fn answer(bot: Arc<Bot>, interaction: Interaction, _permit: Permit) {
    let call = Call { bot: &bot, interaction: &interaction };
    let mut work = std::pin::pin!(async {
        let handled = quarantine::guard(&bot, router::route(call), || None).await;
        handled
            .unwrap_or(Err(quarantine::APOLOGY.into()))
            .unwrap_or_else(|CommandError(text)| Response::say(text.in_language(call)))
    });
    let (response, deferred) =
        match timeout_at(interaction.responder.received + DEFER_AFTER, &mut work).await {
            Ok(response) if is_large(&response) || needs_the_boards_token(call, &response) => {
                defer(call).await;
                (response, true)
            }
            Ok(response) => (response, false),
            Err(_) if wants_suggestions(call) => return suggest(call, &[]).await,
            Err(_) => (tokio::join!(work, defer(call)).0, true),
        };
    let takes_follow_ups =
        !(wants_suggestions(call) || matches!(response, Response::Form(_) | Response::Nothing));
    match (deferred, interaction.message_to_update()) {
        (true, tapped @ Some(_)) => {
            offer_token(call, tapped).await;
            return answer_after_deferral(call, response).await;
        }
        (true, None) => answer_after_deferral(call, response).await,
        (false, _) => answer_at_once(call, response).await,
    }
    if takes_follow_ups {
        offer_token(call, None).await;
    }
}

/// Where the bot can only answer, an old board is reached only by deferring a tap on it.
fn needs_the_boards_token(Call { interaction, .. }: Call<'_>, response: &Response) -> bool {
    interaction.place.answers_only
        && interaction.message_to_update().is_some()
        && matches!(response, Response::Board(_) | Response::Private(_))
}

async fn offer_token(Call { bot, interaction }: Call<'_>, tapped: Option<u64>) {
    if interaction.place.guild.is_none() {
        bot.host.offer_token(interaction.place.channel, interaction.token(), tapped).await;
    }
}

fn is_large(response: &Response) -> bool {
    let (Response::Private(message) | Response::Replace(message)) = response else { return false };
    message.files().iter().map(|file| file.bytes.len()).sum::<usize>() > DEFER_ABOVE_BYTES
}

fn wants_suggestions(call: Call<'_>) -> bool {
    matches!(call.interaction.source, Source::Autocomplete { .. })
}

/// If they are lost, the next key asks again, and nobody has lost a move.
async fn suggest(call: Call<'_>, values: &[String]) {
    let choices = values.iter().take(SUGGESTIONS).map(|it| json!({ "name": it, "value": it }));
    let body = json!({ "choices": choices.collect::<Vec<_>>() });
    let responder = &call.interaction.responder;
    if let Err(error) = responder.call_back(&call.bot.rest, Callback::Suggestions, &body).await {
        tracing::debug!("suggestions were not delivered: {error}");
    }
}

async fn answer_at_once(call: Call<'_>, response: Response) {
    match response {
        Response::Suggestions(values) => suggest(call, &values).await,
        // An autocomplete takes no message, not even to say that the bot is busy.
        _ if wants_suggestions(call) => suggest(call, &[]).await,
        Response::Board(board) => deliver(call.bot, board, Some(call.interaction)).await,
        Response::Private(message) => say_privately(call, &message.private()).await,
        Response::Public(message) => call_back(call, Callback::NewMessage, &message).await,
        Response::Replace(message) => call_back(call, Callback::Update, &message).await,
        Response::Form(form) => call_back(call, Callback::Modal, &form).await,
        Response::Nothing => {}
    }
}

/// A private answer leaves a menu showing its pick, and picking that again would send nothing.
/// An empty update resets the menu, and the answer then follows it.
async fn say_privately(call: Call<'_>, message: &Message) {
    let (rest, responder) = (&call.bot.rest, &call.interaction.responder);
    if call.interaction.is_menu_pick()
        && responder.call_back(rest, Callback::Update, &Message::unchanged()).await.is_ok()
    {
        return check_delivered(
            call,
            rest.send(Route::FollowUp { token: &responder.token }, message).await,
        );
    }
    call_back(call, Callback::NewMessage, message).await;
}

async fn defer(call: Call<'_>) {
    match call.interaction.message_to_update() {
        Some(_) => call_back(call, Callback::DeferUpdate, &json!({})).await,
        None => call_back(call, Callback::Defer, &json!({ "flags": Message::PRIVATE })).await,
    }
}

/// Answers after a deferral. Filling one in notifies nobody, so the host sends a board afresh.
async fn answer_after_deferral(call: Call<'_>, response: Response) {
    let Call { bot, interaction } = call;
    let (responder, tapped) = (&interaction.responder, interaction.message_to_update().is_some());
    let message = match response {
        Response::Board(board) => {
            bot.host.finish_delivery(&board, DeliveryOutcome::Missed).await;
            if tapped {
                return;
            }
            Message::text(tr!(call.game_language(), done_late))
        }
        Response::Replace(message) => {
            return check_delivered(
                call,
                bot.rest.send_with_retry(responder.original(), &message).await,
            );
        }
        Response::Private(message) | Response::Public(message) => message,
        Response::Form(_) => {
            note_failed_answer(call);
            Message::text(tr!(call.game_language(), form_too_late))
        }
        Response::Suggestions(_) | Response::Nothing => return,
    };
    if interaction.is_menu_pick() {
        check_delivered(call, bot.rest.send(responder.original(), &Message::unchanged()).await);
    }
    check_delivered(
        call,
        if tapped {
            bot.rest.send(Route::FollowUp { token: &responder.token }, &message.private()).await
        } else {
            bot.rest.send_with_retry(responder.original(), &message).await
        },
    );
}

async fn call_back(call: Call<'_>, kind: Callback, data: &impl Body) {
    check_delivered(call, call.interaction.responder.call_back(&call.bot.rest, kind, data).await);
}

fn check_delivered(call: Call<'_>, outcome: Result<Reply, RestError>) {
    let Err(error) = outcome else { return };
    tracing::warn!("an answer was not delivered: {error}");
    // Any other refusal may be the player's own doing, such as a word that AutoMod blocks.
    if error.is_transient()
        || matches!(error, RestError::Refused { code: code::UNKNOWN_INTERACTION, .. })
    {
        note_failed_answer(call);
    }
}

fn note_failed_answer(Call { bot, interaction }: Call<'_>) {
    bot.host.note_failed_answer(interaction.place.channel, interaction.person.id);
}
