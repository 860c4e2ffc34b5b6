//! What a server chooses with `/settings`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Language, Place};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GuildSettings {
    /// By game and then option, as `start` would be given them.
    pub defaults: BTreeMap<String, BTreeMap<String, String>>,
    /// Where games may start. Empty for anywhere.
    pub channels: Vec<u64>,
    pub pings: bool,
    pub family_mode: bool,
    /// For games that name none, and for people whose own the bot lacks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
}

impl Default for GuildSettings {
    fn default() -> Self {
        Self {
            defaults: BTreeMap::new(),
            channels: Vec::new(),
            pings: true,
            family_mode: true,
            language: None,
        }
    }
}

impl GuildSettings {
    pub fn allows_games_in(&self, place: Place) -> bool {
        self.channels.is_empty()
            || self
                .channels
                .iter()
                .any(|&allowed| allowed == place.channel || Some(allowed) == place.parent)
    }
}
