//! One person's request to one channel's table.

use std::sync::Arc;

use serenity::model::channel::AutoArchiveDuration;

use super::{refusals, rules};
use crate::{
    basics::{Language, Person},
    clock,
    discord::{
        api::{snowflake, thread},
        boards::table,
        bot::Bot,
        handler::{Call, CommandError, CommandResult, Interaction, Response, permissions},
        quarantine,
        ui::message::modal,
    },
    engine::{Cost, GameId, RenderContext, Skill, Stamp, UNKNOWN},
    games::{AnyOptions, AnyView, GameKind},
    host::{Accepted, DeliveryOutcome, HostError, RequestId},
    room::table::{Action, Address, Input, Refusal, Stage, Table},
    store::StoreError,
    text::{msg, tr},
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
    let (handler, game_before) =
        (GameHandler { bot, interaction, language }, bot.host.game_in(place.channel));
    let blame = || game_before.or_else(|| bot.host.game_in(place.channel));
    let outcome =
        quarantine::guard(bot, handler.serve(request), blame).await.ok_or(quarantine::APOLOGY)?;
    Ok(outcome.unwrap_or_else(|error| {
        refusals::explain(&error, commanded, place, language)
            .map_or(Response::Nothing, Response::say)
    }))
}

struct GameHandler<'a> {
    bot: &'a Arc<Bot>,
    interaction: &'a Interaction,
    /// That of its private answers.
    language: Language,
}

impl GameHandler<'_> {
    async fn serve(&self, request: TableRequest) -> Result<Response, HostError> {
        let (host, channel) = (&self.bot.host, self.interaction.place.channel);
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
            TableRequest::Act(address, action) => self.act(address, action).await,
            TableRequest::Board(kind) => {
                Ok(Response::Board(host.repost(channel, Address::Game(kind)).await?))
            }
            TableRequest::Form(stamp) => {
                self.read_turn(stamp, |table, view, context| {
                    table.seat_to_move(self.interaction.person.id)?;
                    Ok(view.form(context).map_or_else(
                        || Response::say(UNKNOWN.in_language(context)),
                        |form| Response::Form(modal(form, context.language)),
                    ))
                })
                .await
            }
            TableRequest::More(stamp) => {
                self.read_turn(stamp, |table, view, context| {
                    Ok(Response::Private(table::more(table, context, view)))
                })
                .await
            }
            TableRequest::Hint(stamp) => self.hint(stamp).await,
            TableRequest::Rules => Ok(Response::Private(rules::page(
                host.live_table(channel).await?.kind(),
                self.language,
            ))),
        }
    }

    /// The table records the hint before it is given.
    async fn hint(&self, stamp: Stamp) -> Result<Response, HostError> {
        let host = &self.bot.host;
        let (table, words) = host.live_table_with_words(self.interaction.place.channel).await?;
        self.act(Address::Stamp(stamp), Action::TakeHint).await?;
        let hint = host.solvers.run(Cost::Slow, &words, move |solver| match table.stage() {
            Stage::Playing { view, .. } => view.hint(solver, table.language()),
            _ => None,
        });
        Ok(Response::say(hint.await.unwrap_or_else(|| UNKNOWN.in_language(self.language))))
    }

    /// Answers from the game as it stands, if it is still at the turn of `stamp`.
    async fn read_turn(
        &self,
        stamp: Stamp,
        answer: impl FnOnce(&Table, &AnyView, RenderContext) -> Result<Response, HostError>,
    ) -> Result<Response, HostError> {
        let table = self.bot.host.live_table(self.interaction.place.channel).await?;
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

    async fn act(&self, address: Address, action: Action) -> Result<Response, HostError> {
        let receipt = match &action {
            Action::Move(action) => action.receipt(),
            _ => msg!(move_received),
        };
        let input = Input::Act { person: self.interaction.person.clone(), address, action };
        let id = self.interaction.responder.id;
        let request = RequestId {
            id,
            sent_at: snowflake::created_at(id),
            latest_sent_at: self.interaction.latest_sent_at,
        };
        Ok(match self.bot.host.submit(self.interaction.place.channel, input, request).await? {
            Accepted::Show(board) => Response::Board(*board),
            Accepted::Secret => Response::say(receipt.in_language(self.language)),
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
        if let Some(problem) = permissions::why_game_cannot_start(Call { bot, interaction }) {
            return Ok(Response::say(problem));
        }
        if !table.asked().is_empty() {
            match bot.host.store.may_ping(&table, clock::calendar_now()).await {
                Ok(true) => table.ping_those_asked(),
                Ok(false) => {}
                Err(error) => return Ok(self.apologise(error)),
            }
        }
        if let Some(opponent) = opponent
            && table.is_slow()
            && let Some(thread) = self.open_thread(&table, &opponent).await
        {
            let language = table.language();
            let board = bot
                .host
                .open(self.interaction.place.thread(thread), table, interaction.responder.id)
                .await?;
            // The scheduler posts it, since an answer would land in the channel.
            bot.host.finish_delivery(&board, DeliveryOutcome::Missed).await;
            return Ok(Response::say(tr!(
                language,
                invitation_in_thread,
                thread = format!("<#{thread}>")
            )));
        }
        Ok(Response::Board(
            bot.host.open(self.interaction.place, table, interaction.responder.id).await?,
        ))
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
        let last = match self.bot.host.store.snapshot(last).await {
            Ok(Some(snapshot)) => snapshot.table,
            Ok(None) => {
                return Ok(Response::say(tr!(self.language, rematch_too_old)));
            }
            Err(error) => return Ok(self.apologise(error)),
        };
        let mut table = self.new_table(last.options().clone(), None).await?;
        table.follow_on_from(&last);
        let opened = self.open(table, None).await;
        // The second person to tap Rematch wants a seat in the lobby that the first has opened.
        if let Err(HostError::Busy { table, .. }) = &opened
            && table.rematch_of() == Some(last.id())
        {
            return self.act(Address::Stamp(table.stamp()), Action::Join).await;
        }
        opened
    }
}
