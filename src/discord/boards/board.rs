//! The one way that a board is sent: edited if it shows this turn already, and otherwise posted.

use std::{sync::Arc, time::Duration};

use reqwest::StatusCode;

use super::{
    edit::{edit, retire},
    night,
    outcome::failed,
    table,
};
use crate::{
    basics::{Language, PersonId},
    clock,
    discord::{
        api::{
            callback::Callback,
            rest::{RestError, Route, code},
            snowflake,
        },
        bot::Bot,
        handler::Interaction,
        quarantine,
        ui::message::{DrawnBoard, Message},
    },
    host::{BoardMessage, DeliveryOutcome, PendingBoard, Subject, Token},
    text::tr,
};

/// How many nonces one board may use up.
const NONCES: u64 = 4;
/// Discord limits edits to old messages for a long time, and a new message serves as well.
const LONGEST_WAIT_TO_EDIT: Duration = Duration::from_secs(60);

/// Sends a board as the answer to an interaction, or by its channel if there is none, and
/// retires the board that it replaces. It tries once: the host schedules any further attempt,
/// so that each is drawn with a fresh clock.
pub async fn deliver(bot: &Arc<Bot>, pending: PendingBoard, answering: Option<&Interaction>) {
    let blame = || match &pending.subject {
        Subject::Table { hosted, .. } => Some(Arc::clone(hosted)),
        Subject::Night { .. } => None,
    };
    let Some(outcome) = quarantine::guard(bot, send(bot, &pending, answering), blame).await else {
        if let Some(interaction) = answering {
            say_privately(bot, interaction, &quarantine::APOLOGY.in_language(language(&pending)))
                .await;
        }
        bot.host.finish_delivery(&pending, DeliveryOutcome::ChannelLost).await;
        return;
    };
    if let (DeliveryOutcome::Posted(_) | DeliveryOutcome::Edited(_), Some(guild)) =
        (&outcome, pending.place.guild)
    {
        bot.unconfirmed.remove(&guild);
    }
    let Some(mut replaced) = bot.host.finish_delivery(&pending, outcome).await else { return };
    // A board of the same turn tells the same news.
    replaced.recap.take_if(|_| replaced.turn == pending.attempt.turn.number);
    if let Err(error) = retire(bot, pending.place, &replaced).await {
        tracing::debug!(
            channel = pending.place.channel,
            "an old board keeps its controls: {error}"
        );
    }
}

async fn send(
    bot: &Bot,
    pending: &PendingBoard,
    answering: Option<&Interaction>,
) -> DeliveryOutcome {
    let DrawnBoard { message, mut to_ping, recap } = match &pending.subject {
        Subject::Table { table, ranking, is_reminder, .. } => {
            let board = table::draw(bot, pending, table, ranking.as_ref());
            if *is_reminder { table::reminder(board, table) } else { board }
        }
        Subject::Night { night, .. } => night::draw(night, pending.attempt.redacted),
    };
    if !(pending.attempt.pings && bot.host.guild_config(pending.place.guild).settings.pings) {
        to_ping.clear();
    }
    let token = answering.map(Interaction::token);
    let board =
        BoardMessage { token, turn: pending.attempt.turn.number, recap, ..BoardMessage::default() };
    let sender = Sender { bot, pending, message, board };
    match (answering, &pending.attempt.editable) {
        (Some(tap), _) if is_on_live_board(tap, pending) => sender.update_tapped(tap).await,
        (Some(interaction), _) => sender.post_as_answer(interaction, &to_ping).await,
        (None, Some(live)) => sender.edit_live(live).await,
        (None, None) if pending.place.answers_only => sender.post_as_follow_up(&to_ping).await,
        (None, None) => match sender.clone().post_in_channel(&to_ping).await {
            // Someone whom the bot may not message can still be answered.
            DeliveryOutcome::ChannelLost => sender.post_as_follow_up(&to_ping).await,
            outcome => outcome,
        },
    }
}

fn language(pending: &PendingBoard) -> Language {
    match &pending.subject {
        Subject::Table { hosted, .. } => hosted.language,
        Subject::Night { hosted, .. } => hosted.language,
    }
}

fn is_on_live_board(interaction: &Interaction, pending: &PendingBoard) -> bool {
    // A quick tap can arrive before the id of the board that it is on.
    interaction.tapped_message().is_some_and(|tapped| match &pending.attempt.editable {
        Some(live) => live.id.is_none_or(|id| id == tapped),
        None => !pending.attempt.pings,
    })
}

#[derive(Clone)]
struct Sender<'a> {
    bot: &'a Bot,
    pending: &'a PendingBoard,
    message: Message,
    /// What is known of the board before it is sent.
    board: BoardMessage,
}

impl Sender<'_> {
    fn posted(self, id: Option<u64>) -> DeliveryOutcome {
        DeliveryOutcome::Posted(BoardMessage {
            id,
            posted_at: id.and_then(snowflake::created_at),
            ..self.board
        })
    }

    async fn update_tapped(self, tap: &Interaction) -> DeliveryOutcome {
        match tap.responder.call_back(&self.bot.rest, Callback::Update, &self.message).await {
            Ok(_) => {
                DeliveryOutcome::Edited(BoardMessage { id: tap.tapped_message(), ..self.board })
            }
            Err(_) => DeliveryOutcome::Missed,
        }
    }

    async fn post_as_answer(
        mut self,
        interaction: &Interaction,
        to_ping: &[PersonId],
    ) -> DeliveryOutcome {
        let (rest, responder) = (&self.bot.rest, &interaction.responder);
        self.message = self.message.with_pings(to_ping);
        let posted = match responder.call_back(rest, Callback::NewMessage, &self.message).await {
            // It may have landed. If so an edit succeeds, and a second post would be one too many.
            Err(
                RestError::Failing(_)
                | RestError::Unavailable(_)
                | RestError::Refused { code: code::ALREADY_ACKNOWLEDGED, .. },
            ) => {
                rest.send_with_retry(responder.original(), &self.message.clone().with_pings(&[]))
                    .await
            }
            // The board was turned down, by AutoMod perhaps, but the interaction is still open.
            Err(error @ RestError::Refused { status: StatusCode::BAD_REQUEST, .. }) => {
                say_privately(self.bot, interaction, &tr!(language(self.pending), board_rejected))
                    .await;
                Err(error)
            }
            posted => posted,
        };
        match posted {
            Ok(reply) => self.posted(reply.message_id()),
            Err(error) => {
                tracing::warn!(
                    "a board missed its interaction, and will go by the channel: {error}"
                );
                DeliveryOutcome::Missed
            }
        }
    }

    async fn edit_live(self, live: &BoardMessage) -> DeliveryOutcome {
        let place = self.pending.place;
        match edit(self.bot, place, live, &self.message).await {
            Ok(()) => {
                DeliveryOutcome::Edited(BoardMessage { recap: self.board.recap, ..live.clone() })
            }
            Err(RestError::Refused { code: code::UNKNOWN_MESSAGE, .. }) => {
                DeliveryOutcome::BoardGone
            }
            Err(error) if error.is_transient() && error.wait() < LONGEST_WAIT_TO_EDIT => {
                failed(self.bot, place, &error)
            }
            // Whatever is wrong with the old message, a post tells whether the channel still works.
            Err(_) => DeliveryOutcome::BoardFrozen,
        }
    }

    async fn post_as_follow_up(mut self, to_ping: &[PersonId]) -> DeliveryOutcome {
        let spare = self.pending.attempt.spare_token.as_ref();
        let Some(token) =
            spare.filter(|token| token.follow_ups_left > 0 && token.is_live(clock::now()))
        else {
            return DeliveryOutcome::ChannelLost;
        };
        self.board.token = Some(Token { is_of_follow_up: true, ..token.clone() });
        let message = self.message.clone().with_pings(to_ping);
        match self.bot.rest.send(Route::FollowUp { token: &token.secret }, &message).await {
            Ok(reply) => self.posted(reply.message_id()),
            Err(error) => failed(self.bot, self.pending.place, &error),
        }
    }

    async fn post_in_channel(self, to_ping: &[PersonId]) -> DeliveryOutcome {
        let PendingBoard { id, place, attempt, .. } = self.pending;
        let message = self.message.clone().with_pings(to_ping);
        for salt in 0..NONCES {
            // The same for every try at this board, across restarts too, so Discord posts it only once.
            let nonce = format!(
                "{:016x}{:x}",
                (id.0 ^ attempt.last_message.unwrap_or(0)).wrapping_add(salt << 32),
                attempt.turn.number
            );
            match self
                .bot
                .rest
                .send(Route::Post { channel: place.channel }, &message.clone().once(nonce))
                .await
            {
                Ok(reply) => return self.posted(reply.message_id()),
                // An earlier try did land, and its message has been deleted since.
                Err(RestError::Refused { code: code::UNKNOWN_MESSAGE, .. }) => {}
                Err(error) => return failed(self.bot, *place, &error),
            }
        }
        DeliveryOutcome::Failed
    }
}

async fn say_privately(bot: &Bot, interaction: &Interaction, text: &str) {
    let message = Message::text(text).private();
    if let Err(error) =
        interaction.responder.call_back(&bot.rest, Callback::NewMessage, &message).await
    {
        tracing::warn!("an answer was not delivered: {error}");
    }
}
