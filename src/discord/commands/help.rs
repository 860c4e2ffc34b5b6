//! `/help`.

use serenity::{async_trait, builder::CreateCommand};

use crate::{
    discord::{
        handler::{Call, Command, CommandResult, Response},
        options::Arguments,
        presenters,
        ui::message::Message,
    },
    games::GameKind,
};

pub struct Help;

#[async_trait]
impl Command for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        command.description("What this bot plays, and how to start")
    }

    async fn run(&self, _: Call<'_>, _: &str, _: &Arguments) -> CommandResult {
        Ok(Response::Private(help()))
    }
}

fn help() -> Message {
    let games = GameKind::ALL.iter().map(|&kind| {
        let (about, name) = (presenters::about(kind), kind.name());
        format!("**{}** · `/{name} start`\n{}.\n\n", about.title, about.summary)
    });
    let body = format!(
        "Each channel or thread can hold one game.\n\n{}\
         Each game also has `rules`, `join`, `leave`, `begin`, `board` and `stop`.\n\
         Alone? Try `/ghost start computer:easy`, or the `/daily` puzzle.\n\
         A crowd? Try `/night start`. `/word` looks a word up, and `/halloffame` and `/stats` show who wins.\n\
         Managers have `/settings`, `/dictionary` and `/wordlist`. I never read your chat; `/privacy` says what I store.",
        games.collect::<String>()
    );
    Message::text("I host word games. To play at once, try `/ghost start computer:easy`.")
        .card("wordhaunt", body)
}
