//! Hands an interaction to the command that it belongs to.

use crate::{
    discord::{
        commands,
        handler::{Call, Command, CommandResult, Response, Source},
    },
    engine::{CustomId, UNKNOWN},
    text::Text,
};

pub async fn route(call: Call<'_>) -> CommandResult {
    match &call.interaction.source {
        Source::Command { name, subcommand, arguments } => {
            named(name)?.run(call, subcommand, arguments).await
        }
        Source::Autocomplete { name, option, typed } => {
            named(name)?.suggest(call, option, typed).await.map(Response::Suggestions)
        }
        Source::Tap { custom_id, .. } | Source::Form { custom_id, .. } => {
            let id = CustomId::parts(custom_id).ok_or(UNKNOWN)?;
            match commands::ALL.iter().find(|command| command.controls().contains(&id[0])) {
                Some(command) => command.on_control(call, &id).await,
                // Boxed as the commands are, so that it is freed before the answer is sent.
                None => Box::pin(commands::game::on_control(call, &id)).await,
            }
        }
    }
}

fn named(name: &str) -> Result<&'static dyn Command, Text> {
    commands::ALL.iter().copied().find(|command| command.name() == name).ok_or(UNKNOWN)
}
