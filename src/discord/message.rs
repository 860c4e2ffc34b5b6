//! A message as every route takes it. It pings nobody unless [`Message::calling`] says whom.

use serde::Serialize;
use serenity::{
    builder::{CreateActionRow, CreateAllowedMentions, CreateEmbed},
    model::id::UserId,
};

use crate::host::Draft;

const COLOUR: u32 = 0x8e_7c_c3;

/// Every part is always sent, so that an edit replaces the whole message.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Message {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    enforce_nonce: bool,
}

impl Message {
    /// The flag of a message that only its recipient sees.
    pub const PRIVATE: u64 = 1 << 6;

    pub fn text(content: impl Into<String>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    pub fn card(mut self, title: impl Into<String>, body: impl Into<String>) -> Self {
        self.embeds.push(CreateEmbed::new().title(title).description(body).colour(COLOUR));
        self
    }

    pub fn controls(self, components: Vec<CreateActionRow>) -> Self {
        Self { components, ..self }
    }

    pub fn private(self) -> Self {
        Self { flags: Some(Self::PRIVATE), ..self }
    }

    /// Pings those whom the draft's turn waits for, if no earlier message has.
    pub fn calling(self, draft: &Draft) -> Self {
        let called =
            draft.table.called().into_iter().filter(|person| draft.ticket.calls && person.0 != 0);
        let allowed_mentions =
            CreateAllowedMentions::new().users(called.map(|person| UserId::new(person.0)));
        Self { allowed_mentions, ..self }
    }

    /// Makes Discord drop a repeat of this post.
    pub fn once(self, nonce: String) -> Self {
        Self { nonce: Some(nonce), enforce_nonce: true, ..self }
    }
}
