//! What people ask of the table in their channel.

use std::sync::Arc;

use crate::{
    discord::{
        boards,
        handler::{Call, CommandResult, Response},
        ui::message::modal,
    },
    engine::{Cost, Stamp, UNKNOWN, Verb},
    games::GameKind,
    host::{HostError, Mailbox},
    room::{
        Input, Via,
        table::{Action, Address, Refusal, Stage, Table},
    },
    text::{Text, msg},
};

fn mailbox(call: Call<'_>) -> Result<Arc<Mailbox>, HostError> {
    call.bot.host.rooms.table_in(call.interaction.place.channel).ok_or(HostError::NoGame)
}

pub fn table(call: Call<'_>) -> Result<Arc<Table>, HostError> {
    mailbox(call)?.room().activity.table().cloned().ok_or(HostError::NoGame)
}

pub async fn act(call: Call<'_>, address: Address, action: Action, via: Via) -> CommandResult {
    let receipt = if let Action::Move(it) = &action { it.receipt() } else { msg!(move_received) };
    let input = Input::Table { person: call.interaction.person.clone(), address, action };
    request(call, input, via, receipt).await
}

pub async fn repost(call: Call<'_>, kind: GameKind) -> CommandResult {
    request(call, Input::Repost(Address::Game(kind)), Via::Command, msg!(move_received)).await
}

/// `receipt` answers a change that the board does not show.
async fn request(call: Call<'_>, input: Input, via: Via, receipt: Text) -> CommandResult {
    let origin = call.interaction.origin(via);
    let accepted = call.bot.host.request(&mailbox(call)?, input, Some(origin)).await?;
    Ok(match accepted.board {
        Some(_) => Response::Board(accepted, via),
        None => Response::say(receipt.in_language(accepted.room.activity.language())),
    })
}

/// The table records the hint before it is given.
pub async fn hint(call: Call<'_>, stamp: Stamp) -> CommandResult {
    let (table, words) = (table(call)?, call.bot.host.words_for(&mailbox(call)?.room()).await?);
    act(call, Address::Stamp(stamp), Action::TakeHint, call.interaction.via()).await?;
    let hint = call.bot.host.solvers.run(Cost::Slow, &words, move |solver| match table.stage() {
        Stage::Playing { view, .. } => view.hint(solver, table.language()),
        _ => None,
    });
    Ok(Response::say(hint.await.ok_or(UNKNOWN)?))
}

/// Opens the turn's form, or shows what its board has no room for.
pub fn read_turn(Call { bot, interaction }: Call<'_>, stamp: Stamp, verb: Verb) -> CommandResult {
    let table = table(Call { bot, interaction })?;
    table.check(Address::Stamp(stamp))?;
    let Stage::Playing { view, .. } = table.stage() else { return Err(Refusal::NotBegun.into()) };
    let context = table.context(&bot.host.guild_config(interaction.place.guild).settings);
    if verb == Verb::More {
        return Ok(Response::Private(boards::table::more(&table, context, &view)));
    }
    table.seat_to_move(interaction.person.id)?;
    Ok(Response::Form(modal(view.form(context).ok_or(UNKNOWN)?, context.language)))
}
