//! The application that the bot belongs to, as the Developer Portal has set it up.

use std::collections::HashMap;

use serde::{Deserialize, de::IgnoredAny};
use serenity::model::id::ApplicationId;

/// The key of installs to a server, wherever Discord lists the kinds of install.
pub const GUILD_INSTALL: &str = "0";
pub const USER_INSTALL: &str = "1";

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub interactions_endpoint_url: Option<String>,
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

impl Application {
    pub fn has_user_installs(&self) -> bool {
        self.integration_types_config.as_ref().is_some_and(|kinds| kinds.contains_key(USER_INSTALL))
    }
}
