//! `/privacy`: what is stored, and deleting it.

use serenity::{
    async_trait,
    builder::{CreateActionRow, CreateCommand},
    model::application::ButtonStyle,
};

use crate::{
    discord::{
        handler::{Call, Command, CommandResult, Response},
        options::{Arguments, UNKNOWN},
        ui::{custom_id::CustomId, message::Message},
    },
    host::Erasure,
};

pub struct Privacy;

#[async_trait]
impl Command for Privacy {
    fn name(&self) -> &'static str {
        "privacy"
    }

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        command.description("What this bot stores about you, and how to delete it")
    }

    async fn run(&self, _: Call<'_>, _: &str, _: &Arguments) -> CommandResult {
        Ok(Response::Private(privacy()))
    }

    fn controls(&self) -> &'static [&'static str] {
        &["privacy"]
    }

    async fn on_control(&self, call: Call<'_>, id: &[&str]) -> CommandResult {
        Ok(Response::Replace(match id {
            [_, "ask"] => confirm_deletion(),
            [_, "keep"] => Message::text("Nothing was deleted."),
            [_, "delete"] => {
                let erased = call.bot.host.erase(call.interaction.person.id, call.bot.shards).await;
                Message::text(match erased.map_err(|_| "My database is in trouble, so not all of your data was deleted. Try again soon.")? {
Erasure::Complete => "Your data has been deleted.",
Erasure::Pending => "Your records are erased. A last copy is in a part of my storage that I can't change just now. It will go as soon as I can, and you need do nothing more.",
})
            }
            _ => return Err(UNKNOWN.into()),
        }))
    }
}

fn privacy() -> Message {
    let body = "When you play, I store:\n\
        - your Discord id, and your display name at the time\n\
        - the game's server or conversation, moves and typed answers, until 30 days after it ends\n\
        - your results, ratings and records there, until you delete them\n\
        - your guesses at the daily puzzle, until you delete them\n\
                - whom you have invited, or been invited by, until about an hour after the invitation ends\n\n\
        Whoever hosts a spelling party can export its players' names and answers. \
        A server's data, with its word lists, is deleted 30 days after I am removed from it, and a conversation's a year after its last game. \
        For anything else, ask whoever runs this bot.";
    let delete = CustomId::new("privacy:ask").button("Delete my data", ButtonStyle::Danger);
    Message::text("I never read your messages, and you can delete all that I store about you.")
        .card("Privacy", body)
        .controls(vec![CreateActionRow::Buttons(vec![delete])])
}

fn confirm_deletion() -> Message {
    let buttons = vec![
        CustomId::new("privacy:delete").button("Yes, delete my data", ButtonStyle::Danger),
        CustomId::new("privacy:keep").button("Cancel", ButtonStyle::Secondary),
    ];
    Message::text(
        "Are you sure? This erases your results, ratings, records and typed answers in every server and conversation, and takes you out of \
         any game you are playing. It cannot be undone. Messages already in a channel, and files already exported, stay.",
    )
    .controls(vec![CreateActionRow::Buttons(buttons)])
}
