//! One person's request to one channel's table.

use std::sync::Arc;

use serenity::model::channel::AutoArchiveDuration;

use super::{refusals, rules};
use crate::{
    basics::{Language, Person},
    clock,
    discord::{
        api::thread,
        boards::table,
        bot::Bot,
        handler::{APOLOGY, Call, CommandError, CommandResult, Interaction, Response, permissions},
        ui::message::modal,
    },
    engine::{Cost, GameId, RenderContext, Skill, Stamp, UNKNOWN},
    games::{AnyOptions, AnyView, GameKind},
    host::{HostError, Mailbox},
    room::{
        Activity, Input, Room, Via,
        table::{Action, Address, Refusal, Stage, Table},
    },
    store::StoreError,
    text::{Text, msg, tr},
};

pub enum TableRequest {
    Start {
        options: AnyOptions,
        alternative: Option<AnyOptions>,
        computer: Option<Skill>,
        opponent: Option<Person>,
        solo_seconds: Option<u32>,
    },
    Rematch(GameId),
    Act(Address, Action),
    Board(GameKind),
    Form(Stamp),
    More(Stamp),
    Hint(Stamp),
    Rules,
}

pub async fn serve(
    call @ Call { bot, interaction }: Call<'_>,
    request: TableRequest,
) -> CommandResult {
    let place = interaction.place;
    let commanded = match request {
        TableRequest::Act(Address::Game(kind), _) | TableRequest::Board(kind) => Some(kind),
        _ => None,
    };
    let language = match request {
        TableRequest::Start { .. } | TableRequest::Rematch(_) => call.language(),
        _ => call.game_language(),
    };
    let tapped_room = match request {
        TableRequest::Act(Address::Stamp(stamp), _)
        | TableRequest::Form(stamp)
        | TableRequest::More(stamp)
        | TableRequest::Hint(stamp) => Some(stamp.game),
        _ => None,
    };
    let (handler, blame) =
        (GameHandler { bot, interaction, language }, bot.host.rooms.table_in(place.channel));
    let error = match bot.guard(handler.serve(request), blame).await.ok_or(APOLOGY)? {
        Ok(response) => return Ok(response),
        Err(error) => error,
    };
    let Some(refusal) = refusals::explain(&error, commanded, place, language) else {
        return Ok(Response::Nothing);
    };
    Ok(call.refuse(tapped_room, refusal).await)
}

struct GameHandler<'a> {
    bot: &'a Arc<Bot>,
    interaction: &'a Interaction,
    /// That of its private answers.
    language: Language,
}

fn table_of(room: &Room) -> Result<Arc<Table>, HostError> {
    room.activity.table().cloned().ok_or(HostError::NoGame)
}

impl GameHandler<'_> {
    fn mailbox(&self) -> Result<Arc<Mailbox>, HostError> {
        self.bot.host.rooms.table_in(self.interaction.place.channel).ok_or(HostError::NoGame)
    }

    async fn serve(&self, request: TableRequest) -> Result<Response, HostError> {
        match request {
            TableRequest::Start { options, alternative, computer, opponent, solo_seconds } => {
                let mut table = self.new_table(options, computer).await?;
                table.offer_alternative(alternative);
                table.set_solo_clock(solo_seconds, clock::now());
                if let Some(opponent) = &opponent {
                    table.invite(opponent.id)?;
                }
                self.open(table, opponent).await
            }
            TableRequest::Rematch(last) => self.rematch(last).await,
            TableRequest::Act(address, action) => {
                self.act(address, action, self.interaction.via()).await
            }
            TableRequest::Board(kind) => {
                self.request(Input::Repost(Address::Game(kind)), Via::Command, msg!(move_received))
                    .await
            }
            TableRequest::Form(stamp) => self.read_turn(stamp, |table, view, context| {
                table.seat_to_move(self.interaction.person.id)?;
                Ok(view.form(context).map_or_else(
                    || Response::say(UNKNOWN.in_language(context)),
                    |form| Response::Form(modal(form, context.language)),
                ))
            }),
            TableRequest::More(stamp) => self.read_turn(stamp, |table, view, context| {
                Ok(Response::Private(table::more(table, context, view)))
            }),
            TableRequest::Hint(stamp) => self.hint(stamp).await,
            TableRequest::Rules => Ok(Response::Private(rules::page(
                self.mailbox()?.room().activity.options().kind(),
                self.language,
            ))),
        }
    }

    /// The table records the hint before it is given.
    async fn hint(&self, stamp: Stamp) -> Result<Response, HostError> {
        let host = &self.bot.host;
        let room = self.mailbox()?.room();
        let (table, words) = (table_of(&room)?, host.words_for(&room).await?);
        self.act(Address::Stamp(stamp), Action::TakeHint, self.interaction.via()).await?;
        let hint = host.solvers.run(Cost::Slow, &words, move |solver| match table.stage() {
            Stage::Playing { view, .. } => view.hint(solver, table.language()),
            _ => None,
        });
        Ok(Response::say(hint.await.unwrap_or_else(|| UNKNOWN.in_language(self.language))))
    }

    /// Answers from the game as it stands, if it is still at the turn of `stamp`.
    fn read_turn(
        &self,
        stamp: Stamp,
        answer: impl FnOnce(&Table, &AnyView, RenderContext) -> Result<Response, HostError>,
    ) -> Result<Response, HostError> {
        let table = table_of(&self.mailbox()?.room())?;
        table.check(Address::Stamp(stamp))?;
        let Stage::Playing { view, .. } = table.stage() else {
            return Err(Refusal::NotBegun.into());
        };
        answer(
            &table,
            &view,
            table.context(&self.bot.host.guild_config(self.interaction.place.guild).settings),
        )
    }

    async fn act(&self, address: Address, action: Action, via: Via) -> Result<Response, HostError> {
        let receipt = match &action {
            Action::Move(action) => action.receipt(),
            _ => msg!(move_received),
        };
        self.request(
            Input::Table { person: self.interaction.person.clone(), address, action },
            via,
            receipt,
        )
        .await
    }

    /// `receipt` answers a change that the board does not show.
    async fn request(&self, input: Input, via: Via, receipt: Text) -> Result<Response, HostError> {
        let accepted = self
            .bot
            .host
            .request(&self.mailbox()?, input, Some(self.interaction.origin(via)))
            .await?;
        Ok(match accepted.board {
            Some(_) => Response::Board(accepted, via),
            None => Response::say(receipt.in_language(self.language)),
        })
    }

    /// Against a computer, the game begins at once.
    async fn new_table(
        &self,
        options: AnyOptions,
        computer: Option<Skill>,
    ) -> Result<Table, HostError> {
        let (id, seed, person) =
            (GameId(rand::random()), rand::random(), self.interaction.person.clone());
        let lexicon =
            &self.bot.host.words_at(self.interaction.place, &options, None).await?.lexicon;
        Ok(match computer {
            Some(_) => Table::begun(id, seed, options, &[person], computer, clock::now(), lexicon)?,
            None => Table::open(id, seed, options, person, clock::now(), lexicon)?,
        })
    }

    /// A slow game against an `opponent` gets a thread, so that the channel stays free.
    async fn open(
        &self,
        mut table: Table,
        opponent: Option<Person>,
    ) -> Result<Response, HostError> {
        let (bot, interaction) = (self.bot, self.interaction);
        if let Some(problem) = permissions::why_game_cannot_start(Call { bot, interaction }).await {
            return Ok(Response::say(problem));
        }
        if !table.asked().is_empty() {
            match bot.host.store.may_ping(&table, clock::calendar_now()).await {
                Ok(true) => table.ping_those_asked(),
                Ok(false) => {}
                Err(error) => return Ok(self.apologise(error)),
            }
        }
        let thread = match opponent.filter(|_| table.is_slow()) {
            Some(opponent) => self.open_thread(&table, &opponent).await,
            None => None,
        };
        let (place, language) =
            (thread.map_or(interaction.place, |it| interaction.place.thread(it)), table.language());
        let accepted = bot
            .host
            .open(place, Activity::Table(Arc::new(table)), interaction.responder.id)
            .await?;
        let Some(thread) = thread else { return Ok(Response::Board(accepted, Via::Command)) };
        bot.host.show_unasked(accepted);
        Ok(Response::say(tr!(language, invitation_in_thread, thread = format!("<#{thread}>"))))
    }

    async fn open_thread(&self, table: &Table, opponent: &Person) -> Option<u64> {
        if !permissions::may_open_thread(self.interaction) {
            return None;
        }
        let (game, host, guest) =
            (table.options().title(), &self.interaction.person.name, &opponent.name);
        let name = tr!(table.language(), invitation_thread, game, host, guest);
        let opened = thread::open(
            &self.bot.rest,
            self.interaction.place.channel,
            &name,
            AutoArchiveDuration::OneWeek,
        )
        .await;
        opened.inspect_err(|error| tracing::warn!("a slow game stays in its channel: {error}")).ok()
    }

    fn apologise(&self, error: StoreError) -> Response {
        Response::say(CommandError::from(error).0.in_language(self.language))
    }

    async fn rematch(&self, last: GameId) -> Result<Response, HostError> {
        let last = match self.bot.host.room(last).await {
            Ok(Some(room)) => table_of(&room)?,
            Ok(None) => {
                return Ok(Response::say(tr!(self.language, rematch_too_old)));
            }
            Err(error) => return Ok(self.apologise(error)),
        };
        let mut table = self.new_table(last.options().clone(), None).await?;
        table.follow_on_from(&last);
        let opened = self.open(table, None).await;
        // The second person to tap Rematch wants a seat in the lobby that the first has opened.
        if let Err(HostError::Busy(room)) = &opened
            && let Some(table) = room.activity.table()
            && table.rematch_of() == Some(last.id())
        {
            return self.act(Address::Stamp(table.stamp()), Action::Join, Via::Command).await;
        }
        opened
    }
}
