//! Answers one interaction: once, and within Discord's three seconds.

use std::{sync::Arc, time::Duration};

use serde::Serialize;
use serde_json::json;
use tokio::time::timeout_at;

use super::{concurrency_limit::Permit, router};
use crate::{
    discord::{
        api::{
            callback::Callback,
            rest::{Reply, RestError, Route},
        },
        bot::Bot,
        delivery::deliver,
        handler::{Call, CommandError, Interaction, Response},
        quarantine,
        ui::message::Message,
    },
    host::DeliveryOutcome,
};

const DEFER_AFTER: Duration = Duration::from_secs(2);

pub async fn turn_away(bot: Arc<Bot>, interaction: Interaction, _permit: Permit) {
    let busy =
        Response::say("I'm too busy right now, so that did not count. Try again in a moment.");
    in_time(Call { bot: &bot, interaction: &interaction }, busy).await;
}

pub async fn answer(bot: Arc<Bot>, interaction: Interaction, _permit: Permit) {
    let call = Call { bot: &bot, interaction: &interaction };
    let mut work = std::pin::pin!(async {
        let handled = quarantine::guard(&bot, router::route(call), || None).await;
        handled
            .unwrap_or(Err(quarantine::APOLOGY.into()))
            .unwrap_or_else(|CommandError(text)| Response::say(text))
    });
    match timeout_at(interaction.responder.received + DEFER_AFTER, &mut work).await {
        Ok(response) => in_time(call, response).await,
        Err(_) => late(call, tokio::join!(work, defer(call)).0).await,
    }
}

async fn in_time(call: Call<'_>, response: Response) {
    match response {
        Response::Board(board) => deliver(call.bot, board, Some(call.interaction)).await,
        Response::Private(message) => {
            call_back(call, Callback::NewMessage, &message.private()).await
        }
        Response::Public(message) => call_back(call, Callback::NewMessage, &message).await,
        Response::Replace(message) => call_back(call, Callback::Update, &message).await,
        Response::Form(form) => call_back(call, Callback::Modal, &form).await,
        Response::Nothing => {}
    }
}

async fn defer(call: Call<'_>) {
    match call.interaction.tapped_message() {
        Some(_) => call_back(call, Callback::DeferUpdate, &json!({})).await,
        None => call_back(call, Callback::Defer, &json!({ "flags": Message::PRIVATE })).await,
    }
}

/// Answers after a deferral. Filling one in notifies nobody, so a board goes by the channel.
async fn late(Call { bot, interaction }: Call<'_>, response: Response) {
    let (responder, tapped) = (&interaction.responder, interaction.tapped_message().is_some());
    let message = match response {
        Response::Board(board) => {
            bot.host.finish_delivery(&board, DeliveryOutcome::Missed).await;
            if tapped {
                return;
            }
            Message::text("Done. Sorry for the wait.")
        }
        Response::Replace(message) => {
            return log_failure(bot.rest.send_with_retry(responder.original(), &message).await);
        }
        Response::Private(message) | Response::Public(message) => message,
        Response::Form(_) => Message::text("That took too long to open. Please tap it again."),
        Response::Nothing => return,
    };
    log_failure(if tapped {
        bot.rest.send(Route::FollowUp { token: &responder.token }, &message.private()).await
    } else {
        bot.rest.send_with_retry(responder.original(), &message).await
    });
}

async fn call_back(call: Call<'_>, kind: Callback, data: &impl Serialize) {
    log_failure(call.interaction.responder.call_back(&call.bot.rest, kind, data).await);
}

fn log_failure(outcome: Result<Reply, RestError>) {
    if let Err(error) = outcome {
        tracing::warn!("an answer was not delivered: {error}");
    }
}
