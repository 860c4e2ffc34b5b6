//! One person's request to one channel's table.

use super::{
    Bot,
    incoming::Incoming,
    permissions, presenters, refusals,
    request::UNKNOWN,
    service::{Answer, database_trouble},
};
use crate::{
    clock,
    games::{AnyOptions, GameKind},
    host::{Accepted, Cause, Declined},
    solver::Skill,
    store::Place,
    table::{Action, Address, GameId, Input, Stage, Stamp, Table},
};

pub enum TableRequest {
    Start { options: AnyOptions, computer: Option<Skill> },
    Rematch(GameId),
    Act(Address, Action),
    Board(GameKind),
    Form(Stamp),
}

pub async fn serve(bot: &Bot, incoming: &Incoming, place: Place, request: TableRequest) -> Answer {
    let commanded = match request {
        TableRequest::Act(Address::Game(kind), _) | TableRequest::Board(kind) => Some(kind),
        _ => None,
    };
    match (Visit { bot, incoming, place }).serve(request).await {
        Ok(answer) => answer,
        Err(declined) => {
            refusals::explain(&declined, commanded, place).map_or(Answer::Nothing, Answer::say)
        }
    }
}

struct Visit<'a> {
    bot: &'a Bot,
    incoming: &'a Incoming,
    place: Place,
}

impl Visit<'_> {
    async fn serve(&self, request: TableRequest) -> Result<Answer, Declined> {
        let (host, channel) = (&self.bot.host, self.place.channel);
        match request {
            TableRequest::Start { options, computer } => {
                self.open(self.new_table(options, computer)?).await
            }
            TableRequest::Rematch(last) => self.rematch(last).await,
            TableRequest::Act(address, action) => self.act(address, action).await,
            TableRequest::Board(kind) => {
                Ok(Answer::Board(host.redraft(channel, Address::Game(kind)).await?))
            }
            TableRequest::Form(stamp) => {
                let table = host.live_table(channel).await?;
                table.check(Address::Stamp(stamp))?;
                table.seat_to_move(self.incoming.person.id)?;
                Ok(presenters::form(&table).map_or_else(|| Answer::say(UNKNOWN), Answer::Form))
            }
        }
    }

    async fn act(&self, address: Address, action: Action) -> Result<Answer, Declined> {
        let receipt = match &action {
            Action::Move(action) => presenters::receipt(action),
            _ => "",
        };
        let input = Input::Act { person: self.incoming.person.clone(), address, action };
        let cause = Cause { id: self.incoming.id, made_by: self.incoming.made_by };
        Ok(match self.bot.host.submit(self.place.channel, input, cause).await? {
            Accepted::Show(draft) => Answer::Board(draft),
            Accepted::Sealed => Answer::say(receipt),
        })
    }

    /// Against a computer, the game begins at once.
    fn new_table(&self, options: AnyOptions, computer: Option<Skill>) -> Result<Table, Declined> {
        let (id, seed, person) =
            (GameId(rand::random()), rand::random(), self.incoming.person.clone());
        let lexicon = &self.bot.host.house(self.place.guild).edition.lexicon;
        Ok(match computer {
            Some(_) => Table::begun(id, seed, options, &[person], computer, clock::now(), lexicon)?,
            None => Table::open(id, seed, options, person, clock::now(), lexicon)?,
        })
    }

    async fn open(&self, table: Table) -> Result<Answer, Declined> {
        let settings = &self.bot.host.house(self.place.guild).settings;
        if let Some(complaint) = permissions::against_game(self.incoming, self.place, settings) {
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
            Err(error) => return Ok(database_trouble(&error)),
        };
        let mut table = self.new_table(last.options().clone(), None)?;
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
