//! Answers one interaction: once, and within Discord's three seconds.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use reqwest::StatusCode;
use serde::Serialize;
use serde_json::json;
use tokio::time::{Instant, sleep, timeout_at};

use super::{
    concurrency_limit::Permit,
    parse::{self, Request},
    router::{self, Response},
};
use crate::{
    discord::{
        Bot,
        api::rest::{Reply, RestError, Route, code},
        boards::table::{self, Drawn},
        delivery::background,
        handler::request::{Interaction, Source},
        ui::message::Message,
    },
    host::{BoardMessage, DeliveryOutcome, HostedNight, PendingBoard},
    store::{BoardRef, SavedNight},
};

const DEFER_AFTER: Duration = Duration::from_secs(2);
const ANSWER_WITHIN: Duration = Duration::from_secs(3);
const FIRST_RETRY: Duration = Duration::from_millis(100);

const DONE_LATE: &str = "Done. Sorry for the wait.";

/// Discord's callback types.
#[derive(Clone, Copy)]
enum Callback {
    NewMessage = 4,
    Defer = 5,
    DeferUpdate = 6,
    Update = 7,
    Modal = 9,
}

pub async fn turn_away(bot: Arc<Bot>, interaction: Interaction, _permit: Permit) {
    let busy =
        Message::text("I'm too busy right now, so that did not count. Try again in a moment.");
    log_failure(
        Replier { bot: &bot, interaction: &interaction }
            .call_back(Callback::NewMessage, &busy.private())
            .await,
    );
}

pub async fn answer(bot: Arc<Bot>, interaction: Interaction, _permit: Permit) {
    let replier = Replier { bot: &bot, interaction: &interaction };
    let guild_config = bot.host.guild_config(interaction.place.map_or(0, |place| place.guild));
    let request = match parse::parse(&interaction, &guild_config.settings) {
        Ok(request) => request,
        Err(complaint) => return replier.in_time(Response::say(complaint)).await,
    };
    let concerns_table = matches!(request, Request::Table(_));
    let game_here = || bot.host.game_in(interaction.place.filter(|_| concerns_table)?.channel);
    let game_before = game_here();
    if AssertUnwindSafe(replier.serve(request)).catch_unwind().await.is_err() {
        replier.in_time(Response::say("Sorry, something went wrong on my side.")).await;
        if let Some(game) = game_before.or_else(game_here) {
            background::give_up_on_broken(&bot, &game).await;
        }
    }
}

struct Replier<'a> {
    bot: &'a Arc<Bot>,
    interaction: &'a Interaction,
}

impl Replier<'_> {
    async fn serve(&self, request: Request) {
        let mut work = std::pin::pin!(router::serve(self.bot, self.interaction, request));
        match timeout_at(self.interaction.received + DEFER_AFTER, &mut work).await {
            Ok(answer) => self.in_time(answer).await,
            Err(_) => self.late(tokio::join!(work, self.defer()).0).await,
        }
    }

    fn tapped_message(&self) -> Option<u64> {
        match self.interaction.source {
            Source::Tap { message, .. } => Some(message),
            _ => None,
        }
    }

    fn original(&self) -> Route<'_> {
        Route::Original { token: &self.interaction.token.secret }
    }

    async fn in_time(&self, answer: Response) {
        log_failure(match answer {
            Response::Board(pending) => {
                let delivery = self.show(&pending).await;
                return background::conclude(self.bot, pending, delivery).await;
            }
            Response::Night(lobby, night) => {
                let posted = self.call_back(Callback::NewMessage, &lobby).await;
                return self
                    .hand_to_director(night, posted.ok().and_then(|reply| reply.message_id()))
                    .await;
            }
            Response::Private(message) => {
                self.call_back(Callback::NewMessage, &message.private()).await
            }
            Response::Public(message) => self.call_back(Callback::NewMessage, &message).await,
            Response::Replace(message) => self.call_back(Callback::Update, &message).await,
            Response::Form(form) => self.call_back(Callback::Modal, &form).await,
            Response::Nothing => return,
        });
    }

    async fn defer(&self) {
        log_failure(match self.tapped_message() {
            Some(_) => self.call_back(Callback::DeferUpdate, &json!({})).await,
            None => self.call_back(Callback::Defer, &json!({ "flags": Message::PRIVATE })).await,
        });
    }

    /// Answers after a deferral. Filling one in notifies nobody, so a board goes by the channel.
    async fn late(&self, answer: Response) {
        let tapped = self.tapped_message().is_some();
        let message = match answer {
            Response::Board(pending) => {
                background::conclude(self.bot, pending, DeliveryOutcome::Missed).await;
                if tapped {
                    return;
                }
                Message::text(DONE_LATE)
            }
            Response::Night(_, night) => {
                self.hand_to_director(night, None).await;
                Message::text(DONE_LATE)
            }
            Response::Replace(message) => {
                return log_failure(self.bot.rest.send_with_retry(self.original(), &message).await);
            }
            Response::Private(message) | Response::Public(message) => message,
            Response::Form(_) => Message::text("That took too long to open. Please tap it again."),
            Response::Nothing => return,
        };
        log_failure(if tapped {
            self.bot
                .rest
                .send(Route::FollowUp { token: &self.interaction.token.secret }, &message.private())
                .await
        } else {
            self.bot.rest.send_with_retry(self.original(), &message).await
        });
    }

    /// The director posts the lobby itself unless it is told of a message that shows it.
    async fn hand_to_director(&self, night: Arc<HostedNight>, lobby: Option<u64>) {
        let mark = |saved: &mut SavedNight| {
            saved.board = lobby.map(|message| BoardRef { message, turn: 0 });
            Ok(())
        };
        let _ = self.bot.host.change_night(&night, mark).await;
        self.bot
            .tasks
            .spawn(crate::discord::delivery::night_runner::direct(Arc::clone(self.bot), night));
    }

    async fn show(&self, pending: &PendingBoard) -> DeliveryOutcome {
        let Drawn { message, to_ping, board } = table::draw(self.bot, pending);
        let board = |message| BoardMessage {
            message,
            token: Some(self.interaction.token.clone()),
            ..board
        };
        let tapped = self.tapped_message();
        // A quick tap can arrive before the id of the board that it is on.
        let is_live_board = match &pending.attempt.editable {
            Some(live) => live.message.is_none() || live.message == tapped,
            None => !pending.attempt.pings,
        };
        if tapped.is_some() && is_live_board {
            return match self.call_back(Callback::Update, &message).await {
                Ok(_) => DeliveryOutcome::Edited(board(tapped)),
                Err(_) => DeliveryOutcome::Missed,
            };
        }

        let posted =
            match self.call_back(Callback::NewMessage, &message.clone().with_pings(&to_ping)).await
            {
                // It may have landed. If so an edit succeeds, and a second post would be one too many.
                Err(
                    RestError::Failing(_)
                    | RestError::Unavailable(_)
                    | RestError::Refused { code: code::ALREADY_ACKNOWLEDGED, .. },
                ) => self.bot.rest.send_with_retry(self.original(), &message).await,
                // The board was turned down, by AutoMod perhaps, but the interaction is still open.
                Err(error @ RestError::Refused { status: StatusCode::BAD_REQUEST, .. }) => {
                    let apology =
                        Message::text("That counted, but Discord would not show it as written.");
                    log_failure(self.call_back(Callback::NewMessage, &apology.private()).await);
                    Err(error)
                }
                posted => posted,
            };
        match posted {
            Ok(reply) => DeliveryOutcome::Posted(board(reply.message_id())),
            Err(error) => {
                tracing::warn!(
                    "a board missed its interaction, and will go by the channel: {error}"
                );
                DeliveryOutcome::Missed
            }
        }
    }

    /// Safe to repeat, since Discord takes only one callback.
    async fn call_back(&self, kind: Callback, data: &impl Serialize) -> Result<Reply, RestError> {
        #[derive(Serialize)]
        struct Body<T> {
            r#type: u8,
            data: T,
        }
        let route = Route::Callback {
            interaction: self.interaction.id,
            token: &self.interaction.token.secret,
        };
        metrics::histogram!("wordhaunt_response_seconds")
            .record(self.interaction.received.elapsed());
        let mut pause = FIRST_RETRY;
        loop {
            match self.bot.rest.send(route, &Body { r#type: kind as u8, data }).await {
                Err(error) if error.is_transient() => {
                    pause = pause.max(error.wait());
                    if Instant::now() + pause >= self.interaction.received + ANSWER_WITHIN {
                        return Err(error);
                    }
                    sleep(pause).await;
                    pause *= 3;
                }
                outcome => return outcome,
            }
        }
    }
}

fn log_failure(outcome: Result<Reply, RestError>) {
    if let Err(error) = outcome {
        tracing::warn!("an answer was not delivered: {error}");
    }
}
