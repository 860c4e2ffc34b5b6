//! `/help`.

use serenity::async_trait;

use crate::{
    basics::Language,
    discord::{
        bot::Bot,
        handler::{Call, Command, CommandResult, Response, permissions::user_install_link},
        ui::message::Message,
    },
    engine::Arguments,
    games::GameKind,
    text::{Text, msg, tr},
};

pub struct Help;

#[async_trait]
impl Command for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn description(&self) -> Text {
        msg!(help_description)
    }

    async fn run(&self, call: Call<'_>, _: &str, _: &Arguments) -> CommandResult {
        Ok(Response::Private(help(call.bot, call.language())))
    }
}

fn help(bot: &Bot, language: Language) -> Message {
    let elsewhere = match bot.has_user_installs.get() {
        None => String::new(),
        Some(true) => {
            tr!(language, help_add_to_account, link = user_install_link(bot.rest.application()))
        }
        Some(false) => tr!(language, help_allow_user_installs),
    };
    let games = GameKind::ALL.iter().map(|&kind| {
        let about = kind.about();
        let [title, summary] = [about.title, about.summary].map(|it| it.in_language(language));
        format!("**{title}** · `/{} start`\n{summary}.", kind.name())
    });
    let paragraphs = [tr!(language, help_channels)]
        .into_iter()
        .chain(games)
        .chain([tr!(language, help_page), elsewhere]);
    Message::text(tr!(language, help_lead))
        .card("wordhaunt", Vec::from_iter(paragraphs).join("\n\n"))
}
