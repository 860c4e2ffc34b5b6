//! `/help`, the front door. Its buttons hold no state, so a pinned one works for ever.

use std::collections::BTreeMap;

use futures_util::FutureExt;

use super::{daily, game::taken, practice};
use crate::{
    basics::Language,
    discord::{
        boards::send,
        handler::{Call, Command, CommandResult, Response, permissions},
        schedules::pings,
        ui::message::Message,
    },
    engine::{COMPUTER, CustomId, Row, Skill, Style, UNKNOWN},
    games::GameKind,
    room::table::Authority,
    text::{Text, msg, tr},
};

pub fn command() -> Command {
    Command::new("help", msg!(help_description), |call| run(call).boxed())
        .controls(&["help", pings::PING_ME], |call| on_control(call).boxed())
}

fn may_post(Call { interaction, .. }: Call<'_>) -> bool {
    let is_moderator =
        interaction.authority() == Authority::Moderator || interaction.managed_guild().is_ok();
    is_moderator && interaction.guild().is_ok()
}

async fn run(call: Call<'_>) -> CommandResult {
    let post = CustomId::new("help:post").button(tr!(call, help_post_label), Style::Secondary);
    let post = may_post(call).then(|| Row::Buttons(vec![post]));
    Ok(Response::Private(front_door(call, call.language()).controls(Vec::from_iter(post))))
}

async fn on_control(call: Call<'_>) -> CommandResult {
    match call.control()[..] {
        [pings::PING_ME] => toggle_pings(call).await,
        [_, "more"] => Ok(Response::Private(commands(call))),
        [_, "post"] if may_post(call) => post(call).await,
        _ => Err(UNKNOWN.into()),
    }
}

fn front_door(call: Call<'_>, language: Language) -> Message {
    let start = |kind, given: BTreeMap<_, _>, label| {
        taken::control(taken::START, kind, &given).button(label, Style::Primary)
    };
    let games = GameKind::ALL
        .iter()
        .map(|&kind| start(kind, BTreeMap::new(), kind.about().title.in_language(language)));
    let computer = [(COMPUTER.name.to_owned(), Skill::Easy.to_string())];
    let alone = vec![
        daily::button(language),
        practice::button(language),
        start(GameKind::Ghost, computer.into(), tr!(language, help_computer_label)),
    ];
    let more = CustomId::new("help:more").button(tr!(language, help_more_label), Style::Secondary);
    let others =
        call.interaction.place.guild.map(|_| pings::button(language)).into_iter().chain([more]);
    let summaries = GameKind::ALL.iter().map(|kind| {
        let [title, summary] =
            [kind.about().title, kind.about().summary].map(|it| it.in_language(language));
        format!("**{title}** · {summary}.")
    });
    Message::text(tr!(language, help_lead))
        .card("wordhaunt", Vec::from_iter(summaries).join("\n"))
        .controls([games.collect(), alone, others.collect()].map(Row::Buttons).into())
}

fn commands(call @ Call { bot, .. }: Call<'_>) -> Message {
    let elsewhere = bot.has_user_installs.get().map(|&has_them| match has_them {
        true => tr!(
            call,
            help_add_to_account,
            link = permissions::user_install_link(bot.rest.application())
        ),
        false => tr!(call, help_allow_user_installs),
    });
    let body = format!("{}\n\n{}", tr!(call, help_page), elsewhere.unwrap_or_default());
    Message::text(tr!(call, help_channels)).card(tr!(call, help_more_label), body.trim_end())
}

/// A message of its own, since an answer would be headed by a private one that nobody else can see.
async fn post(call @ Call { bot, interaction }: Call<'_>) -> CommandResult {
    if let Some(problem) = permissions::why_game_cannot_start(call).await {
        return Err(Text::Fixed(problem).into());
    }
    let door = front_door(call, call.server_language());
    send::post(bot, interaction.place, &door, interaction.responder.id)
        .await
        .map_err(|_| msg!(help_not_posted))?;
    Ok(Response::Replace(Message::text(tr!(call, help_posted))))
}

async fn toggle_pings(call @ Call { bot, interaction }: Call<'_>) -> CommandResult {
    let guild = interaction.guild()?;
    Ok(Response::say(match bot.host.store.toggle_pings(guild, interaction.person.id).await? {
        true if pings::are_allowed(bot, guild) => tr!(call, ping_me_on),
        true => tr!(call, ping_me_not_allowed),
        false => tr!(call, ping_me_off),
    }))
}
