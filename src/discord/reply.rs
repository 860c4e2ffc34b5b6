//! Answers one interaction: once, and within Discord's three seconds.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use reqwest::StatusCode;
use serde::Serialize;
use serde_json::json;
use tokio::time::{Instant, sleep, timeout_at};

use super::{
    Bot,
    admission::Pass,
    board::{self, Drawn},
    courier,
    incoming::{Incoming, Source},
    message::Message,
    night,
    request::{self, Request},
    rest::{Fault, Reply, Route, code},
    service::{self, Answer},
};
use crate::{
    host::{Board, Delivery, Draft, HostedNight},
    store::{BoardMark, SavedNight},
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

pub async fn turn_away(bot: Arc<Bot>, incoming: Incoming, _pass: Pass) {
    let busy =
        Message::text("I'm too busy right now, so that did not count. Try again in a moment.");
    log_failure(
        Replier { bot: &bot, incoming: &incoming }
            .call_back(Callback::NewMessage, &busy.private())
            .await,
    );
}

pub async fn answer(bot: Arc<Bot>, incoming: Incoming, _pass: Pass) {
    let replier = Replier { bot: &bot, incoming: &incoming };
    let house = bot.host.house(incoming.place.map_or(0, |place| place.guild));
    let request = match request::parse(&incoming, &house.settings) {
        Ok(request) => request,
        Err(complaint) => return replier.in_time(Answer::say(complaint)).await,
    };
    let concerns_table = matches!(request, Request::Table(_));
    let game_here = || bot.host.game_in(incoming.place.filter(|_| concerns_table)?.channel);
    let game_before = game_here();
    if AssertUnwindSafe(replier.serve(request)).catch_unwind().await.is_err() {
        replier.in_time(Answer::say("Sorry, something went wrong on my side.")).await;
        if let Some(game) = game_before.or_else(game_here) {
            courier::give_up_on_broken(&bot, &game).await;
        }
    }
}

struct Replier<'a> {
    bot: &'a Arc<Bot>,
    incoming: &'a Incoming,
}

impl Replier<'_> {
    async fn serve(&self, request: Request) {
        let mut work = std::pin::pin!(service::serve(self.bot, self.incoming, request));
        match timeout_at(self.incoming.received + DEFER_AFTER, &mut work).await {
            Ok(answer) => self.in_time(answer).await,
            Err(_) => self.late(tokio::join!(work, self.defer()).0).await,
        }
    }

    fn tapped_message(&self) -> Option<u64> {
        match self.incoming.source {
            Source::Tap { message, .. } => Some(message),
            _ => None,
        }
    }

    fn original(&self) -> Route<'_> {
        Route::Original { token: &self.incoming.token.secret }
    }

    async fn in_time(&self, answer: Answer) {
        log_failure(match answer {
            Answer::Board(draft) => {
                let delivery = self.show(&draft).await;
                return courier::conclude(self.bot, draft, delivery).await;
            }
            Answer::Night(lobby, night) => {
                let posted = self.call_back(Callback::NewMessage, &lobby).await;
                return self
                    .hand_to_director(night, posted.ok().and_then(|reply| reply.message_id()))
                    .await;
            }
            Answer::Private(message) => {
                self.call_back(Callback::NewMessage, &message.private()).await
            }
            Answer::Public(message) => self.call_back(Callback::NewMessage, &message).await,
            Answer::Replace(message) => self.call_back(Callback::Update, &message).await,
            Answer::Form(form) => self.call_back(Callback::Modal, &form).await,
            Answer::Nothing => return,
        });
    }

    async fn defer(&self) {
        log_failure(match self.tapped_message() {
            Some(_) => self.call_back(Callback::DeferUpdate, &json!({})).await,
            None => self.call_back(Callback::Defer, &json!({ "flags": Message::PRIVATE })).await,
        });
    }

    /// Answers after a deferral. Filling one in notifies nobody, so a board goes by the channel.
    async fn late(&self, answer: Answer) {
        let tapped = self.tapped_message().is_some();
        let message = match answer {
            Answer::Board(draft) => {
                courier::conclude(self.bot, draft, Delivery::Missed).await;
                if tapped {
                    return;
                }
                Message::text(DONE_LATE)
            }
            Answer::Night(_, night) => {
                self.hand_to_director(night, None).await;
                Message::text(DONE_LATE)
            }
            Answer::Replace(message) => {
                return log_failure(self.bot.rest.persist(self.original(), &message).await);
            }
            Answer::Private(message) | Answer::Public(message) => message,
            Answer::Form(_) => Message::text("That took too long to open. Please tap it again."),
            Answer::Nothing => return,
        };
        log_failure(if tapped {
            self.bot
                .rest
                .send(Route::FollowUp { token: &self.incoming.token.secret }, &message.private())
                .await
        } else {
            self.bot.rest.persist(self.original(), &message).await
        });
    }

    /// The director posts the lobby itself unless it is told of a message that shows it.
    async fn hand_to_director(&self, night: Arc<HostedNight>, lobby: Option<u64>) {
        let mark = |saved: &mut SavedNight| {
            saved.board = lobby.map(|message| BoardMark { message, turn: 0 });
            Ok(())
        };
        let _ = self.bot.host.change_night(&night, mark).await;
        self.bot.tasks.spawn(night::direct(Arc::clone(self.bot), night));
    }

    async fn show(&self, draft: &Draft) -> Delivery {
        let Drawn { message, called, board } = board::draw(self.bot, draft);
        let board = |message| Board { message, token: Some(self.incoming.token.clone()), ..board };
        let tapped = self.tapped_message();
        // A quick tap can arrive before the id of the board that it is on.
        let is_live_board = match &draft.ticket.editable {
            Some(live) => live.message.is_none() || live.message == tapped,
            None => !draft.ticket.calls,
        };
        if tapped.is_some() && is_live_board {
            return match self.call_back(Callback::Update, &message).await {
                Ok(_) => Delivery::Edited(board(tapped)),
                Err(_) => Delivery::Missed,
            };
        }

        let posted =
            match self.call_back(Callback::NewMessage, &message.clone().calling(&called)).await {
                // It may have landed. If so an edit succeeds, and a second post would be one too many.
                Err(
                    Fault::Failing(_)
                    | Fault::Unavailable(_)
                    | Fault::Refused { code: code::ALREADY_ACKNOWLEDGED, .. },
                ) => self.bot.rest.persist(self.original(), &message).await,
                // The board was turned down, by AutoMod perhaps, but the interaction is still open.
                Err(fault @ Fault::Refused { status: StatusCode::BAD_REQUEST, .. }) => {
                    let apology =
                        Message::text("That counted, but Discord would not show it as written.");
                    log_failure(self.call_back(Callback::NewMessage, &apology.private()).await);
                    Err(fault)
                }
                posted => posted,
            };
        match posted {
            Ok(reply) => Delivery::Posted(board(reply.message_id())),
            Err(fault) => {
                tracing::warn!(
                    "a board missed its interaction, and will go by the channel: {fault}"
                );
                Delivery::Missed
            }
        }
    }

    /// Safe to repeat, since Discord takes only one callback.
    async fn call_back(&self, kind: Callback, data: &impl Serialize) -> Result<Reply, Fault> {
        #[derive(Serialize)]
        struct Body<T> {
            r#type: u8,
            data: T,
        }
        let route =
            Route::Callback { interaction: self.incoming.id, token: &self.incoming.token.secret };
        metrics::histogram!("wordhaunt_response_seconds").record(self.incoming.received.elapsed());
        let mut pause = FIRST_RETRY;
        loop {
            match self.bot.rest.send(route, &Body { r#type: kind as u8, data }).await {
                Err(fault) if fault.is_passing() => {
                    pause = pause.max(fault.wait());
                    if Instant::now() + pause >= self.incoming.received + ANSWER_WITHIN {
                        return Err(fault);
                    }
                    sleep(pause).await;
                    pause *= 3;
                }
                outcome => return outcome,
            }
        }
    }
}

fn log_failure(outcome: Result<Reply, Fault>) {
    if let Err(fault) = outcome {
        tracing::warn!("an answer was not delivered: {fault}");
    }
}
