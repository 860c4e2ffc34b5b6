//! Routes a request to the code that carries it out, and says how it is to be answered.

use std::sync::Arc;

use serenity::{builder::CreateModal, model::Permissions};

use super::{
    Bot,
    control::PrivacyStep,
    daily, dictionary, fame, house_rules,
    incoming::{Incoming, Source},
    message::Message,
    night, pages,
    request::{ManagerRequest, Request},
    review, visit,
};
use crate::{
    clock,
    host::{Draft, HostedNight},
    store::StoreError,
};

pub enum Answer {
    Board(Draft),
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

impl Answer {
    pub fn say(text: impl Into<String>) -> Self {
        Self::Private(Message::text(text))
    }
}

pub async fn serve(bot: &Bot, incoming: &Incoming, request: Request) -> Answer {
    route(bot, incoming, request).await.unwrap_or_else(|error| database_trouble(&error))
}

pub fn database_trouble(error: &StoreError) -> Answer {
    tracing::warn!("a request could not be answered: {error}");
    Answer::say("I can't reach my database right now. Try again in a moment.")
}

async fn route(bot: &Bot, incoming: &Incoming, request: Request) -> Result<Answer, StoreError> {
    let store = &bot.host.store;
    // A command shows a first page as `first` says, and a tap turns it.
    let page = |message, first: fn(Message) -> Answer| match incoming.source {
        Source::Tap { .. } => Answer::Replace(message),
        _ => first(message),
    };
    Ok(match (request, incoming.place) {
        (Request::Help, _) => Answer::Private(pages::help()),
        (Request::Rules(kind), _) => Answer::Private(pages::rules(kind)),
        (Request::Privacy(step), _) => privacy(bot, incoming, step).await,
        (Request::Daily(request), _) => daily::serve(bot, &incoming.person, request).await?,
        (Request::Review { game, page: None }, _) => {
            Answer::Private(review::page(bot, game, 0).await?)
        }
        (Request::Review { game, page: Some(page) }, _) => {
            Answer::Replace(review::page(bot, game, page).await?)
        }
        (_, None) => Answer::say("I play in servers only."),
        (Request::Table(request), Some(place)) => visit::serve(bot, incoming, place, request).await,
        (Request::Night(request), Some(place)) => night::serve(bot, incoming, place, request).await,
        (Request::Word(word), Some(place)) => {
            dictionary::look_up(bot, place, incoming.person.id, &word).await
        }
        (Request::HallOfFame(query), Some(place)) => page(
            fame::hall(query, &store.hall_of_fame(place.guild, query, clock::now()).await?),
            Answer::Public,
        ),
        (Request::Stats(person), Some(place)) => {
            let (careers, nights) = (
                store.careers(place.guild, person.id).await?,
                store.nights_won(place.guild, person.id).await?,
            );
            Answer::Public(fame::stats(
                &person,
                &careers,
                nights,
                &bot.host.house(place.guild).settings,
            ))
        }
        // A server can hand a command to anyone, so Discord's own check is not enough.
        (Request::Manager(_), _) if !incoming.may(Permissions::MANAGE_GUILD) => {
            Answer::say("Only a member with Manage Server can do that.")
        }
        (Request::Manager(request), Some(place)) => match request {
            ManagerRequest::Edit(edit, words) => {
                dictionary::edit(bot, place.guild, edit, &words).await?
            }
            ManagerRequest::List { page: number } => {
                page(dictionary::list(&bot.host.house(place.guild), number), Answer::Private)
            }
            ManagerRequest::Settings => {
                Answer::Private(house_rules::overview(&bot.host.house(place.guild).settings))
            }
            ManagerRequest::Choose { topic, values } => {
                house_rules::choose(bot, place.guild, &topic, &values).await?
            }
        },
    })
}

async fn privacy(bot: &Bot, incoming: &Incoming, step: Option<PrivacyStep>) -> Answer {
    match step {
        None => Answer::Private(pages::privacy()),
        Some(PrivacyStep::Ask) => Answer::Replace(pages::confirm_deletion()),
        Some(PrivacyStep::Keep) => Answer::Replace(Message::text("Nothing was deleted.")),
        Some(PrivacyStep::Delete) => match bot.host.erase(incoming.person.id).await {
            Ok(()) => Answer::Replace(Message::text("Your data has been deleted.")),
            Err(_) => Answer::say(
                "My database is in trouble, so not all of your data was deleted. Try again soon.",
            ),
        },
    }
}
