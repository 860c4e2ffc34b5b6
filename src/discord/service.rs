//! Carries out a request, and says how it is to be answered.

use serenity::builder::CreateModal;

use super::{
    Bot,
    control::PrivacyStep,
    daily, fame,
    incoming::{Incoming, Source},
    message::Message,
    pages, permissions, presenters, refusals,
    request::{Request, TableRequest},
    review,
};
use crate::{
    clock,
    games::AnyOptions,
    host::{Accepted, Declined, Draft},
    store::{Place, StoreError},
    table::{Action, Address, GameId, Input, Stage, Table},
};

pub enum Answer {
    Board(Draft),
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
    let store = &bot.host.store;
    match (request, incoming.place) {
        (Request::Help, _) => Answer::Private(pages::help()),
        (Request::Rules(kind), _) => Answer::Private(pages::rules(kind)),
        (Request::Privacy(step), _) => privacy(bot, incoming, step).await,
        (Request::Daily(request), _) => daily::serve(bot, &incoming.person, request)
            .await
            .unwrap_or_else(|error| unreadable(&error)),
        (Request::Review { game, page }, _) => {
            match review::page(bot, game, page.unwrap_or(0)).await {
                Ok(message) if page.is_some() => Answer::Replace(message),
                Ok(message) => Answer::Private(message),
                Err(error) => unreadable(&error),
            }
        }
        (_, None) => Answer::say("I play in servers only."),
        (Request::HallOfFame(query), Some(place)) => {
            match store.hall_of_fame(place.guild, query, clock::now()).await {
                Ok(page) if matches!(incoming.source, Source::Tap { .. }) => {
                    Answer::Replace(fame::hall(query, &page))
                }
                Ok(page) => Answer::Public(fame::hall(query, &page)),
                Err(error) => unreadable(&error),
            }
        }
        (Request::Stats(person), Some(place)) => {
            match store.careers(place.guild, person.id).await {
                Ok(careers) => Answer::Public(fame::stats(&person, &careers)),
                Err(error) => unreadable(&error),
            }
        }
        (Request::Table(request), Some(place)) => {
            let address = match request {
                TableRequest::Act(address, _) => Some(address),
                TableRequest::Board(kind) => Some(Address::Game(kind)),
                TableRequest::Form(stamp) => Some(Address::Stamp(stamp)),
                TableRequest::Start { .. } | TableRequest::Rematch(_) => None,
            };
            match (Visit { bot, incoming, place }).serve(request).await {
                Ok(answer) => answer,
                Err(declined) => refusals::explain(&declined, address, place)
                    .map_or(Answer::Nothing, Answer::say),
            }
        }
    }
}

fn unreadable(error: &StoreError) -> Answer {
    tracing::warn!("a request could not be answered: {error}");
    Answer::say("I can't reach my database right now. Try again in a moment.")
}

async fn privacy(bot: &Bot, incoming: &Incoming, step: Option<PrivacyStep>) -> Answer {
    match step {
        None => Answer::Private(pages::privacy()),
        Some(PrivacyStep::Ask) => Answer::Replace(pages::confirm_deletion()),
        Some(PrivacyStep::Keep) => Answer::Replace(Message::text("Nothing was deleted.")),
        Some(PrivacyStep::Delete) => match bot.host.erase(incoming.person.id).await {
            Ok(()) => Answer::Replace(Message::text("Your data has been deleted.")),
            Err(_) => Answer::say(
                "My database is in trouble, so not all of your data was deleted. Try again in a moment.",
            ),
        },
    }
}

/// One person's request to one channel's table.
struct Visit<'a> {
    bot: &'a Bot,
    incoming: &'a Incoming,
    place: Place,
}

impl Visit<'_> {
    async fn serve(&self, request: TableRequest) -> Result<Answer, Declined> {
        let host = &self.bot.host;
        match request {
            TableRequest::Start { options, computer } => {
                let mut table = self.new_table(options)?;
                for action in computer
                    .into_iter()
                    .flat_map(|skill| [Action::AddComputer(skill), Action::Begin])
                {
                    let input = self.input(Address::Stamp(table.stamp()), action);
                    table = table
                        .handle(clock::now(), input, &host.lexicon)
                        .map_err(Declined::Refused)?;
                }
                self.open(table).await
            }
            TableRequest::Rematch(last) => self.rematch(last).await,
            TableRequest::Act(address, action) => self.act(address, action).await,
            TableRequest::Board(kind) => {
                Ok(Answer::Board(host.redraft(self.place.channel, Address::Game(kind)).await?))
            }
            TableRequest::Form(stamp) => {
                let table = host.table(self.place.channel, Address::Stamp(stamp)).await?;
                table.seat_to_move(self.incoming.person.id).map_err(Declined::Refused)?;
                Ok(presenters::form(&table)
                    .map_or_else(|| Answer::say(super::request::UNKNOWN), Answer::Form))
            }
        }
    }

    async fn act(&self, address: Address, action: Action) -> Result<Answer, Declined> {
        let receipt = match &action {
            Action::Move(action) => presenters::receipt(action),
            _ => "",
        };
        let input = self.input(address, action);
        Ok(match self.bot.host.submit(self.place.channel, input, self.incoming.id).await? {
            Accepted::Show(draft) => Answer::Board(draft),
            Accepted::Sealed => Answer::say(receipt),
        })
    }

    fn input(&self, address: Address, action: Action) -> Input {
        Input::Act { person: self.incoming.person.clone(), address, action }
    }

    fn new_table(&self, options: AnyOptions) -> Result<Table, Declined> {
        let (id, person) = (GameId(rand::random()), self.incoming.person.clone());
        Table::open(id, rand::random(), options, person, clock::now(), &self.bot.host.lexicon)
            .map_err(Declined::Refused)
    }

    async fn open(&self, table: Table) -> Result<Answer, Declined> {
        if let Some(complaint) = permissions::complaint(self.incoming) {
            return Ok(Answer::say(complaint));
        }
        Ok(Answer::Board(self.bot.host.open(self.place, table, self.incoming.id).await?))
    }

    async fn rematch(&self, last: GameId) -> Result<Answer, Declined> {
        let last = match self.bot.host.store.snapshot(last).await {
            Ok(Some(snapshot)) => snapshot.table,
            Ok(None) => {
                return Ok(Answer::say(
                    "That game is too old for a rematch. See `/help` to start a new one.",
                ));
            }
            Err(error) => return Ok(unreadable(&error)),
        };
        let mut table = self.new_table(last.options().clone())?;
        table.follow_on_from(&last);
        let opened = self.open(table).await;
        // The second person to tap Rematch wants a seat in the lobby that the first has opened.
        if let Err(Declined::Busy { table, .. }) = &opened
            && matches!(table.stage(), Stage::Lobby(lobby) if lobby.rematch_of == Some(last.id()))
        {
            return self.act(Address::Stamp(table.stamp()), Action::Join).await;
        }
        opened
    }
}
