//! `/help`.

use futures_util::FutureExt;

use crate::{
    discord::{
        handler::{Call, Command, CommandResult, Response, permissions::user_install_link},
        ui::message::Message,
    },
    games::GameKind,
    text::{msg, tr},
};

pub fn command() -> Command {
    Command::new("help", msg!(help_description), |call| run(call).boxed())
}

async fn run(call: Call<'_>) -> CommandResult {
    let (bot, language) = (call.bot, call.language());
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
    let body = Vec::from_iter(paragraphs).join("\n\n");
    Ok(Response::Private(Message::text(tr!(language, help_lead)).card("wordhaunt", body)))
}
