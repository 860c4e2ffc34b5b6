//! Routes a request to the code that carries it out, and says how it is to be answered.

use std::sync::Arc;

use serenity::{builder::CreateModal, model::Permissions};

use super::parse::{ManagerRequest, Request};
use crate::{
    clock,
    discord::{
        Bot,
        commands::{
            daily, dictionary,
            game::{self, review},
            hall_of_fame, help, night, settings,
        },
        handler::request::{Interaction, Source},
        ui::{custom_id::PrivacyStep, message::Message},
    },
    host::{HostedNight, PendingBoard},
    store::StoreError,
};

pub enum Response {
    Board(PendingBoard),
    /// The lobby of a night that has just been opened.
    Night(Message, Arc<HostedNight>),
    Private(Message),
    Public(Message),
    /// Takes the place of the message that was tapped.
    Replace(Message),
    Form(CreateModal),
    /// The request has been answered before.
    Nothing,
}

impl Response {
    pub fn say(text: impl Into<String>) -> Self {
        Self::Private(Message::text(text))
    }
}

pub async fn serve(bot: &Bot, interaction: &Interaction, request: Request) -> Response {
    route(bot, interaction, request).await.unwrap_or_else(|error| database_trouble(&error))
}

pub fn database_trouble(error: &StoreError) -> Response {
    tracing::warn!("a request could not be answered: {error}");
    Response::say("I can't reach my database right now. Try again in a moment.")
}

async fn route(
    bot: &Bot,
    interaction: &Interaction,
    request: Request,
) -> Result<Response, StoreError> {
    let store = &bot.host.store;
    // A command shows a first page as `first` says, and a tap turns it.
    let page = |message, first: fn(Message) -> Response| match interaction.source {
        Source::Tap { .. } => Response::Replace(message),
        _ => first(message),
    };
    Ok(match (request, interaction.place) {
        (Request::Help, _) => Response::Private(help::help()),
        (Request::Rules(kind), _) => Response::Private(help::rules(kind)),
        (Request::Privacy(step), _) => privacy(bot, interaction, step).await,
        (Request::Daily(request), _) => daily::serve(bot, &interaction.person, request).await?,
        (Request::Review { game, page: None }, _) => {
            Response::Private(review::page(bot, game, 0).await?)
        }
        (Request::Review { game, page: Some(page) }, _) => {
            Response::Replace(review::page(bot, game, page).await?)
        }
        (_, None) => Response::say("I play in servers only."),
        (Request::Table(request), Some(place)) => {
            game::serve(bot, interaction, place, request).await
        }
        (Request::Night(request), Some(place)) => {
            night::serve(bot, interaction, place, request).await
        }
        (Request::Word(word), Some(place)) => {
            dictionary::look_up(bot, place, interaction.person.id, &word).await
        }
        (Request::HallOfFame(query), Some(place)) => page(
            hall_of_fame::hall(query, &store.hall_of_fame(place.guild, query, clock::now()).await?),
            Response::Public,
        ),
        (Request::Stats(person), Some(place)) => {
            let (player_stats, nights) = (
                store.player_stats(place.guild, person.id).await?,
                store.nights_won(place.guild, person.id).await?,
            );
            Response::Public(hall_of_fame::stats(
                &person,
                &player_stats,
                nights,
                &bot.host.guild_config(place.guild).settings,
            ))
        }
        // A server can hand a command to anyone, so Discord's own check is not enough.
        (Request::Manager(_), _) if !interaction.may(Permissions::MANAGE_GUILD) => {
            Response::say("Only a member with Manage Server can do that.")
        }
        (Request::Manager(request), Some(place)) => match request {
            ManagerRequest::Edit(edit, words) => {
                dictionary::edit(bot, place.guild, edit, &words).await?
            }
            ManagerRequest::List { page: number } => page(
                dictionary::list(&bot.host.guild_config(place.guild), number),
                Response::Private,
            ),
            ManagerRequest::GuildSettings => {
                Response::Private(settings::overview(&bot.host.guild_config(place.guild).settings))
            }
            ManagerRequest::Choose { topic, values } => {
                settings::choose(bot, place.guild, &topic, &values).await?
            }
        },
    })
}

async fn privacy(bot: &Bot, interaction: &Interaction, step: Option<PrivacyStep>) -> Response {
    match step {
        None => Response::Private(help::privacy()),
        Some(PrivacyStep::Ask) => Response::Replace(help::confirm_deletion()),
        Some(PrivacyStep::Keep) => Response::Replace(Message::text("Nothing was deleted.")),
        Some(PrivacyStep::Delete) => match bot.host.erase(interaction.person.id).await {
            Ok(()) => Response::Replace(Message::text("Your data has been deleted.")),
            Err(_) => Response::say(
                "My database is in trouble, so not all of your data was deleted. Try again soon.",
            ),
        },
    }
}
