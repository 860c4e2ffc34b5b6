//! `wordhaunt doctor`: checks an installation without changing anything.

use std::collections::BTreeSet;

use anyhow::{Context, ensure};
use serde::Deserialize;
use serenity::model::id::ApplicationId;

use super::config::ServeConfig;
use crate::{
    config,
    discord::{
        api::{
            access::Access,
            gateway,
            rest::{Rest, Route},
        },
        commands,
        handler::permissions,
    },
    lexicon::Lexicon,
    store,
    text::count,
};

/// What was checked, and what was found or what is wrong.
pub type Finding = (&'static str, anyhow::Result<String>);

pub async fn examine(lexicon: anyhow::Result<Lexicon>) -> Vec<Finding> {
    let config = ServeConfig::from_environment();
    let guild = config.as_ref().ok().and_then(|config| config.guild);
    let mut findings = vec![
        ("settings", config.map(|_| "all valid".to_owned())),
        ("word lists", lexicon.map(|lexicon| describe(&lexicon))),
        ("database", database().await),
    ];
    match sign_in().await {
        Err(error) => findings.push(("token", Err(error))),
        Ok((rest, application)) => findings.extend([
            ("token", Ok(format!("accepted, for application {application}"))),
            ("commands", registered_commands(&rest, guild).await),
            ("invite link", Ok(permissions::invite_link(application))),
        ]),
    }
    findings
}

fn describe(lexicon: &Lexicon) -> String {
    let [correct, misspelled] = lexicon.spelling.pools(None).map(|pool| pool.len());
    format!(
        "{}; for the quiz, {correct} correct and {misspelled} misspelled",
        count(lexicon.dictionary.size(), "word")
    )
}

async fn database() -> anyhow::Result<String> {
    let location = config::database()?;
    store::admin::check_health(&location).await?;
    let fate = if location.is_missing_file() { "will be created" } else { "can be used" };
    Ok(format!("{location} {fate}"))
}

async fn sign_in() -> anyhow::Result<(Rest, u64)> {
    #[derive(Deserialize)]
    struct Application {
        id: ApplicationId,
    }
    let rest = Rest::new(&Access::from_environment()?)?;
    gateway::get_gateway(&rest).await?;
    let reply = rest
        .send_with_retry(Route::Application, &())
        .await
        .context("cannot look up the application")?;
    let application = reply.json::<Application>()?.id.get();
    rest.set_application(application);
    Ok((rest, application))
}

/// A command or an option, as far as a difference would break it.
#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    name: String,
    #[serde(default)]
    options: BTreeSet<Shape>,
}

async fn registered_commands(rest: &Rest, guild: Option<u64>) -> anyhow::Result<String> {
    let hint = if guild.is_some() { " (is the bot in DISCORD_GUILD_ID's server?)" } else { "" };
    let reply = rest.send_with_retry(Route::RegisteredCommands { guild }, &()).await;
    let reply = reply.with_context(|| format!("cannot list them{hint}"))?;
    let ours: BTreeSet<Shape> =
        serde_json::from_value(serde_json::to_value(commands::declarations())?)?;
    let registered: BTreeSet<Shape> = reply.json()?;
    let differing: BTreeSet<String> = ours
        .symmetric_difference(&registered)
        .map(|command| format!("/{}", command.name))
        .collect();
    ensure!(
        differing.is_empty(),
        "missing or out of date: {}. `wordhaunt serve` registers them",
        crate::text::listed(differing)
    );
    Ok(format!("all {} are registered", ours.len()))
}
