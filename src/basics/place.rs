//! Where a game is played.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// `None` in a direct message.
    pub guild: Option<u64>,
    pub channel: u64,
    /// The channel that holds it, if it is a thread.
    pub parent: Option<u64>,
    /// In other people's direct messages, the bot can answer but never post unasked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub answers_only: bool,
}

/// What results and ratings belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Guild(u64),
    /// A direct message, by its channel.
    Conversation(u64),
}

impl Place {
    pub fn scope(self) -> Scope {
        self.guild.map_or(Scope::Conversation(self.channel), Scope::Guild)
    }

    pub fn thread(self, thread: u64) -> Self {
        Self { channel: thread, parent: Some(self.channel), ..self }
    }

    /// Whether one person is alone here with the bot.
    pub fn is_chat_with_bot(self) -> bool {
        self.guild.is_none() && !self.answers_only
    }
}
