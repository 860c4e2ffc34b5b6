//! Buttons that start a game, and what `start` says in a channel that has one already.

use std::collections::BTreeMap;

use url::form_urlencoded;

use crate::{
    basics::{Language, Place},
    discord::{
        handler::{Call, Response, permissions},
        ui::message::Message,
    },
    engine::{CustomId, Style, TableControl, Verb, button_rows},
    games::GameKind,
    text::{markdown::link, tr},
};

/// The first word of a control that does what `start` does.
pub const START: &str = "start";
/// The same for one that starts a game though there is a lobby to join.
const OWN_GAME: &str = "own";
/// Discord takes no longer id for a control.
const ID_LENGTH: usize = 100;

/// Whoever starts a game beside an ordinary lobby has most likely missed it. Not so someone who
/// names more options than a button can hold.
pub fn offer_lobby(
    call @ Call { bot, interaction }: Call<'_>,
    kind: GameKind,
    given: &BTreeMap<String, String>,
) -> Option<Response> {
    let room = bot.host.rooms.table_in(interaction.place.channel)?.room();
    let (table, own) = (room.activity.table()?, control(OWN_GAME, kind, given));
    let is_ordinary = table.is_lobby() && !table.is_slow() && table.invitation().is_none();
    let may_join =
        !table.involves(interaction.person.id) && table.players().count() < table.capacity();
    let may_have_own = permissions::may_open_thread(interaction);
    if !is_ordinary
        || own.0.len() > ID_LENGTH
        || !(may_join || may_have_own)
        || room.has_taken(interaction.responder.id)
    {
        return None;
    }
    let join = TableControl::Shared(Verb::Join)
        .id(table.stamp())
        .button(tr!(call, join_label), Style::Success);
    let own = own.button(tr!(call, own_game_label), Style::Secondary);
    let text = tr!(
        call,
        lobby_is_open,
        game = table.options().title(),
        link = link(room.place, room.board())
    );
    let buttons = may_join.then_some(join).into_iter().chain(may_have_own.then_some(own));
    Some(Response::Private(Message::text(text).controls(button_rows(buttons))))
}

pub fn control(first_word: &str, kind: GameKind, given: &BTreeMap<String, String>) -> CustomId {
    let options = form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish();
    CustomId::new(format_args!("{first_word}:{}:{options}", kind.name()))
}

/// Reads what [`control`] wrote.
pub fn decode<'a>(parts: &[&'a str]) -> Option<(&'a str, GameKind, BTreeMap<String, String>)> {
    let [first_word @ (START | OWN_GAME), game, options] = *parts else { return None };
    Some((
        first_word,
        GameKind::named(game)?,
        form_urlencoded::parse(options.as_bytes()).into_owned().collect(),
    ))
}

pub fn point_to_thread(thread: Place, language: Language) -> Response {
    Response::say(tr!(language, game_in_thread, thread = format!("<#{}>", thread.channel)))
}
