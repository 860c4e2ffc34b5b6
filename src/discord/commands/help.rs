//! `/help`.

use serenity::{async_trait, builder::CreateCommand};

use crate::{
    discord::{
        bot::Bot,
        handler::{
            Call, Command, CommandResult, Response,
            permissions::{HOW_TO_ALLOW_USER_INSTALLS, user_install_link},
        },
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

    async fn run(&self, call: Call<'_>, _: &str, _: &Arguments) -> CommandResult {
        Ok(Response::Private(help(call.bot)))
    }
}

fn help(bot: &Bot) -> Message {
    let elsewhere = match bot.has_user_installs.get() {
        None => String::new(),
        Some(true) => format!(
            "To play in any direct message or group chat, [add me to your account]({}).",
            user_install_link(bot.rest.application())
        ),
        Some(false) => format!(
            "For games in any direct message, whoever runs this bot can {HOW_TO_ALLOW_USER_INSTALLS}."
        ),
    };
    let games = GameKind::ALL.iter().map(|&kind| {
        let (about, name) = (presenters::about(kind), kind.name());
        format!("**{}** · `/{name} start`\n{}.\n\n", about.title, about.summary)
    });
    let body = format!(
        "Each channel or thread can hold one game.\n\n{}\
         Each game also has `rules`, `join`, `leave`, `begin`, `board` and `stop`.\n\
         Alone? Try `/ghost start computer:easy`, or the `/daily` puzzle.\n\
         A friend? Try `/ghost start opponent:`, with `seconds:86400` for a day a turn. `/games` lists your games.\n\
         A crowd? Try `/night start`. `/word` looks a word up, and `/halloffame` and `/stats` show who wins.\n\
         Managers have `/settings`, `/dictionary` and `/wordlist`. I never read your chat; `/privacy` says what I store.\n\n{elsewhere}",
        games.collect::<String>()
    );
    Message::text("I host word games. To play at once, try `/ghost start computer:easy`.")
        .card("wordhaunt", body)
}
