//! The tokens of recent interactions, which reach messages without a channel's permissions or the
//! bot's rate limit. They are never stored.

use std::time::Duration;

use dashmap::DashMap;

use super::api::rest::MessageRef;
use crate::{basics::Timestamp, clock, room::MessageId};

/// Discord gives 15 minutes.
const LIFE: Duration = Duration::from_secs(14 * 60);
/// Discord gives a person's app five, and a private answer may take one.
const FOLLOW_UPS: u8 = 4;
const KEPT_A_CHANNEL: usize = 8;

/// Has no `Debug`, so that it cannot be logged by accident.
#[derive(Clone)]
pub struct Token {
    pub secret: String,
    /// The public message that it answered with or was tapped on. Its follow-ups reply to that.
    pub original: Option<MessageId>,
    follow_ups: Vec<MessageId>,
    follow_ups_left: u8,
    expires: Timestamp,
}

/// By channel, oldest first.
#[derive(Default)]
pub struct Tokens(DashMap<u64, Vec<Token>>);

impl Token {
    /// How it reaches `message`, which must be one of its own.
    pub fn route(&self, message: MessageId) -> MessageRef<'_> {
        match self.original == Some(message) {
            true => MessageRef::Original { token: &self.secret },
            false => MessageRef::FollowUp { token: &self.secret, message },
        }
    }
}

impl Tokens {
    pub fn add(&self, channel: u64, secret: &str, original: Option<MessageId>) {
        let mut tokens = self.0.entry(channel).or_default();
        tokens.retain(|older| older.original != original || !older.follow_ups.is_empty());
        if tokens.len() >= KEPT_A_CHANNEL {
            tokens.remove(0);
        }
        let (secret, expires) = (secret.to_owned(), clock::now() + LIFE);
        let (follow_ups, follow_ups_left) = (Vec::new(), FOLLOW_UPS);
        tokens.push(Token { secret, original, follow_ups, follow_ups_left, expires });
    }

    /// For a token that has answered with no board, and can only follow up.
    pub fn add_spare(&self, channel: u64, secret: &str) {
        if self.find(channel, |token| token.secret == secret, |_| {}).is_none() {
            self.add(channel, secret, None);
        }
    }

    /// For a token that is wanted only to reach its one follow-up.
    pub fn add_with_follow_up(&self, owner: u64, secret: &str, message: MessageId) {
        self.add(owner, secret, None);
        self.find(owner, |token| token.secret == secret, |token| token.follow_ups.push(message));
    }

    /// Changes the newest live token that is `wanted`, and returns it.
    fn find(
        &self,
        channel: u64,
        wanted: impl Fn(&Token) -> bool,
        change: impl FnOnce(&mut Token),
    ) -> Option<Token> {
        let (mut tokens, now) = (self.0.get_mut(&channel)?, clock::now());
        let token = tokens.iter_mut().rfind(|token| now < token.expires && wanted(token))?;
        change(token);
        Some(token.clone())
    }

    pub fn reaching(&self, channel: u64, message: MessageId) -> Option<Token> {
        let reaches = |it: &Token| it.original == Some(message) || it.follow_ups.contains(&message);
        self.find(channel, reaches, |_| {})
    }

    /// Uses up a follow-up of a token whose original is `wanted`.
    pub fn take_follow_up(
        &self,
        channel: u64,
        wanted: impl Fn(Option<MessageId>) -> bool,
    ) -> Option<Token> {
        let is_usable = |token: &Token| token.follow_ups_left > 0 && wanted(token.original);
        self.find(channel, is_usable, |token| token.follow_ups_left -= 1)
    }

    pub fn note_follow_up(&self, channel: u64, sent_by: &Token, message: MessageId) {
        let mut tokens = self.0.entry(channel).or_default();
        // A newer token may have taken its place while the follow-up was on its way.
        match tokens.iter_mut().find(|token| token.secret == sent_by.secret) {
            Some(token) => token.follow_ups.push(message),
            None => tokens.insert(0, Token { follow_ups: vec![message], ..sent_by.clone() }),
        }
    }

    /// Lets go of a message that has been deleted, so that nothing comes to reply to it.
    pub fn forget(&self, channel: u64, message: MessageId) {
        let Some(mut tokens) = self.0.get_mut(&channel) else { return };
        for token in tokens.iter_mut() {
            token.follow_ups.retain(|&other| other != message);
            if token.original == Some(message) {
                token.follow_ups_left = 0;
            }
        }
        tokens.retain(|token| token.original != Some(message) || !token.follow_ups.is_empty());
    }

    pub fn sweep(&self) {
        let now = clock::now();
        self.0.retain(|_, tokens| tokens.last().is_some_and(|newest| now < newest.expires));
    }
}
