//! `wordhaunt doctor`: checks an installation without changing anything.

use std::collections::BTreeSet;

use anyhow::{Context, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::{config::ServeConfig, registration::ENTRY_POINT, set_up};
use crate::{
    config,
    discord::handler::permissions,
    discord::{
        api::{
            access::Access,
            gateway,
            model::Application,
            rest::{Rest, Route},
        },
        commands::{self, Offered},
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
    ];
    let database = database().await;
    let rows = if database.is_ok() { Some(stored_rows().await) } else { None };
    findings.push(("database", database));
    findings.extend(rows.map(|rows| ("stored rows", rows)));
    match async { sign_in(&Access::from_environment()?).await }.await {
        Err(error) => findings.push(("token", Err(error))),
        Ok((rest, application)) => {
            let (id, offered) =
                (application.id, Offered::new(guild, application.has_user_installs()));
            findings.extend([
                ("token", check_token(id.get()).await),
                ("clock", set_up::check_clock()),
                ("interactions", set_up::check_endpoint(&application)),
                ("commands", registered_commands(&rest, guild).await),
                ("invite link", set_up::invite_link(&application)),
                ("user installs", Ok(set_up::describe_user_installs(offered, id.get()))),
            ])
        }
    }
    findings
}

fn describe(lexicon: &Lexicon) -> String {
    let [correct, misspelled] = lexicon.spelling.pools(None).map(|pool| pool.len());
    let list_summaries: String =
        lexicon.list_summaries.iter().map(|account| format!("\n        {account}")).collect();
    format!(
        "{}; for the quiz, {correct} correct and {misspelled} misspelled{list_summaries}",
        count(lexicon.dictionary.size(), "word")
    )
}

async fn database() -> anyhow::Result<String> {
    let location = config::database()?;
    store::admin::check_health(&location).await?;
    let fate = if location.is_missing_file() { "will be created" } else { "can be used" };
    Ok(format!("{location} {fate}"))
}

async fn stored_rows() -> anyhow::Result<String> {
    let Some(unreadable) = store::admin::unreadable_rows(&config::database()?).await? else {
        return Ok("none to check until the bot has started on this release".to_owned());
    };
    ensure!(
        unreadable.is_empty(),
        "the bot sets aside {}. Mend or delete each row:\n  {}",
        count(unreadable.len(), "unreadable row"),
        unreadable.join("\n  ")
    );
    Ok("all can be read".to_owned())
}

async fn check_token(application: u64) -> anyhow::Result<String> {
    if let Ok(location) = config::database() {
        set_up::check_owner(store::admin::owner(&location).await, application)?;
    }
    Ok(format!("accepted, for application {application}"))
}

/// The link that invites the bot whose token this is, if Discord accepts it.
pub async fn try_token(token: &str) -> anyhow::Result<String> {
    let (_, application) = sign_in(&Access::with_token(token)?).await?;
    check_token(application.id.get()).await?;
    // Serving says what else is wrong.
    Ok(permissions::invite_link(application.id.get()))
}

async fn sign_in(access: &Access) -> anyhow::Result<(Rest, Application)> {
    let rest = Rest::new(access)?;
    gateway::get_gateway(&rest).await?;
    let reply = rest.send_with_retry(Route::Application, &()).await;
    let application: Application = reply.context("cannot look up the application")?.json()?;
    rest.set_application(application.id.get());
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
    let ours = serde_json::to_value(commands::declarations(Offered::InOneServer))?;
    let mut registered: Vec<Value> = reply.json()?;
    registered.retain(|command| command["type"] != ENTRY_POINT);
    let [ours, registered] =
        [ours, registered.into()].map(serde_json::from_value::<BTreeSet<Shape>>);
    let (ours, registered) = (ours?, registered?);
    let differing = ours.symmetric_difference(&registered).map(|it| format!("/{}", it.name));
    let differing = BTreeSet::from_iter(differing);
    ensure!(
        differing.is_empty(),
        "missing or out of date: {}. `wordhaunt serve` registers them",
        crate::text::listed(differing)
    );
    Ok(format!("all {} are registered", ours.len()))
}
