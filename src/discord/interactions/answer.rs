//! The ways to answer an interaction, before and after it has been deferred.

use serde_json::json;

use crate::{
    discord::{
        api::{
            callback::Callback,
            rest::{Body, Reply, RestError, Route, code},
        },
        handler::Call,
        ui::{clip::Clip, message::Message},
    },
    room::{Event, MessageId},
};

/// Discord takes no more.
const SUGGESTIONS: usize = 25;

pub struct Answer<'a> {
    pub call: Call<'a>,
    pub is_deferred: bool,
}

impl Answer<'_> {
    /// The public message that its token reaches once a tap has been deferred or answered by an update.
    pub fn tapped(&self) -> Option<MessageId> {
        self.call.interaction.tapped.filter(|tapped| !tapped.is_private).map(|tapped| tapped.id)
    }

    pub fn keep_token(&self, original: Option<MessageId>) {
        let Call { bot, interaction } = self.call;
        bot.tokens.add(interaction.place.channel, &interaction.responder.token, original);
    }

    pub async fn try_callback(&self, kind: Callback, data: &impl Body) -> Result<Reply, RestError> {
        self.call.interaction.responder.call_back(&self.call.bot.rest, kind, data).await
    }

    pub async fn call_back(&self, kind: Callback, data: &impl Body) -> bool {
        self.check_delivered(self.try_callback(kind, data).await)
    }

    /// A tap then shows nothing, and a command shows privately that the bot is thinking.
    pub async fn defer(&mut self) {
        if std::mem::replace(&mut self.is_deferred, true) {
            return;
        }
        if self.call.interaction.tapped.is_none() {
            self.call_back(Callback::Defer, &json!({ "flags": Message::PRIVATE })).await;
        } else if self.call_back(Callback::DeferUpdate, &json!({})).await && self.tapped().is_some()
        {
            self.keep_token(self.tapped());
        }
    }

    /// Changes the message that was tapped. Returns whether that worked.
    pub async fn update(&mut self, body: &impl Body) -> bool {
        let Call { bot, interaction } = self.call;
        let updated = match self.is_deferred {
            true => bot.rest.send_with_retry(interaction.responder.original(), body).await,
            false => self.try_callback(Callback::Update, body).await,
        };
        let is_updated = self.check_delivered(updated);
        self.is_deferred |= is_updated;
        is_updated
    }

    /// After a deferral it is private, whether or not `message` is.
    pub async fn say(&mut self, message: Message) {
        let Call { bot, interaction } = self.call;
        bot.host.announce_reply(interaction.place.channel, self.tapped());
        let (rest, responder) = (&bot.rest, &interaction.responder);
        self.check_delivered(match (self.is_deferred, interaction.tapped) {
            (false, _) => self.try_callback(Callback::NewMessage, &message).await,
            (true, Some(_)) => {
                rest.send(Route::FollowUp { token: &responder.token }, &message.private()).await
            }
            (true, None) => {
                rest.send_with_retry(responder.original(), &message.without_flags()).await
            }
        });
    }

    /// A private answer leaves a menu showing its pick, and picking that again would send nothing.
    /// An empty update resets the menu, and the answer then follows it.
    pub async fn say_privately(&mut self, message: Message) {
        if self.call.interaction.is_menu_pick()
            && self.update(&Message::unchanged()).await
            && self.tapped().is_some()
        {
            self.keep_token(self.tapped());
        }
        self.say(message.private()).await;
    }

    /// A private message after the answer. Returns its id.
    pub async fn follow_up(&self, message: Message) -> Option<MessageId> {
        let route = Route::FollowUp { token: &self.call.interaction.responder.token };
        let sent = self.call.bot.rest.send_with_retry(route, &message.private()).await;
        sent.inspect_err(|error| tracing::warn!("a follow-up was not delivered: {error}"))
            .ok()?
            .message_id()
    }

    /// Only an interaction's first answer can be a voice message, and it cannot be edited. So each
    /// word has a new card, and the last one shrinks, since it may show the spelling.
    pub async fn speak(&mut self, Clip { voice, file }: Clip, card: Message) {
        let Call { bot, interaction } = self.call;
        let is_refused = |error: &RestError| matches!(error, RestError::Refused { code, .. } if *code != code::ALREADY_ACKNOWLEDGED);
        if self.is_deferred
            || self
                .try_callback(Callback::NewMessage, &voice.private())
                .await
                .is_err_and(|it| is_refused(&it))
        {
            self.say(file.private()).await;
        }
        // These tokens are kept by person, so that a class at practice crowds out none of its channel's.
        let person = interaction.person.id.0;
        let last =
            interaction.tapped.and_then(|it| Some((it.id, bot.tokens.reaching(person, it.id)?)));
        if let Some(sent) = self.follow_up(card).await {
            bot.tokens.add_with_follow_up(person, &interaction.responder.token, sent);
        }
        if let Some((id, token)) = last {
            let _ = bot.rest.send(Route::Edit(token.route(id)), &Message::text("-# ✓")).await;
        }
    }

    /// If they are lost, the next key asks again, and nobody has lost a move.
    pub async fn suggest(&self, values: &[String]) {
        let choices = values.iter().take(SUGGESTIONS).map(|it| json!({ "name": it, "value": it }));
        let body = json!({ "choices": choices.collect::<Vec<_>>() });
        if let Err(error) = self.try_callback(Callback::Suggestions, &body).await {
            tracing::debug!("suggestions were not delivered: {error}");
        }
    }

    fn check_delivered(&self, outcome: Result<Reply, RestError>) -> bool {
        let Err(error) = outcome else { return true };
        // An earlier try at the same callback has landed.
        if let RestError::Refused { code: code::ALREADY_ACKNOWLEDGED, .. } = error {
            return true;
        }
        tracing::warn!("an answer was not delivered: {error}");
        // Any other refusal may be the player's own doing, such as a word that AutoMod blocks.
        if error.is_transient()
            || matches!(error, RestError::Refused { code: code::UNKNOWN_INTERACTION, .. })
        {
            note_unanswered(self.call);
        }
        false
    }
}

/// Stops the clock if it is this person's turn, as of when they asked.
pub fn note_unanswered(Call { bot, interaction }: Call<'_>) {
    let (person, table) =
        (interaction.person.id, bot.host.rooms.table_in(interaction.place.channel));
    // In a flood, waking and saving a room for everyone else would hold up the replies.
    if let Some(mailbox) = table.filter(|it| it.room().awaits(person)) {
        bot.host.notify(&mailbox, Event::Unanswered(person, interaction.latest_sent_at));
    }
}
