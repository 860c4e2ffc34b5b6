//! Hands an interaction to the command that it belongs to.

use crate::discord::{
    commands,
    handler::{Call, CommandResult, Source},
    options::UNKNOWN,
    ui::custom_id::CustomId,
};

pub async fn route(call: Call<'_>) -> CommandResult {
    match &call.interaction.source {
        Source::Command { name, subcommand, arguments } => {
            let command = commands::ALL.iter().find(|command| command.name() == name);
            command.ok_or(UNKNOWN)?.run(call, subcommand, arguments).await
        }
        Source::Tap { custom_id, .. } | Source::Form { custom_id, .. } => {
            let id = CustomId::parts(custom_id).ok_or(UNKNOWN)?;
            match commands::ALL.iter().find(|command| command.controls().contains(&id[0])) {
                Some(command) => command.on_control(call, &id).await,
                None => commands::game::on_control(call, &id).await,
            }
        }
    }
}
