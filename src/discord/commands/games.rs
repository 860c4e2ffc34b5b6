//! `/games`: one person's live games, wherever they are.

use std::sync::Arc;

use futures_util::FutureExt;

use crate::{
    basics::{Language, PersonId, Timestamp},
    clock,
    discord::{
        handler::{Call, Command, CommandResult, Response},
        ui::{countdown, message::Message},
    },
    room::{Room, table::Table},
    text::{
        List,
        markdown::{escape, link, mention},
        msg, tr,
    },
};

const RIVALS_NAMED: usize = 2;
/// What one card holds, with room for its headings.
const LIST_LENGTH: usize = 3800;

pub fn command() -> Command {
    Command::new("games", msg!(games_description), |call| run(call).boxed())
}

async fn run(call: Call<'_>) -> CommandResult {
    let (host, person) = (&call.bot.host, call.interaction.person.id);
    // This process's own rooms may be ahead of the store.
    let latest =
        |room: Room| host.rooms.get(room.id()).map_or_else(|| Arc::new(room), |it| it.room());
    let rooms = Vec::from_iter(host.store.rooms_of(person).await?.into_iter().map(latest));
    let tables = rooms.iter().filter_map(|room| Some((&**room, &**room.activity.table()?)));
    let mut games = Vec::from_iter(tables.filter(|(_, table)| table.involves(person)));
    let now = clock::now();
    games.sort_by_key(|(room, table)| {
        (
            !table.waits_for(person),
            table.deadline().map_or(Timestamp(i64::MAX), |at| room.real_time(at, now)),
        )
    });
    Ok(Response::Private(list(&games, person, call.language())))
}

fn list(games: &[(&Room, &Table)], person: PersonId, language: Language) -> Message {
    if games.is_empty() {
        return Message::text(tr!(language, games_none));
    }
    let waiting = games.iter().filter(|(_, table)| table.waits_for(person)).count();
    let mut body = String::new();
    for (index, (room, table)) in games.iter().enumerate() {
        let line = line(room, table, person, language);
        if body.len() + line.len() > LIST_LENGTH {
            body += &format!("\n{}", tr!(language, and_more, count = games.len() - index));
            break;
        } else if index == waiting {
            body += &format!("\n\n**{}**", tr!(language, games_waiting_for_others));
        } else if index == 0 {
            body += &format!("**{}**", tr!(language, games_waiting_for_you));
        }
        body += &line;
    }
    Message::text(tr!(language, games_lead, count = games.len(), waiting))
        .card(tr!(language, games_card), body.trim())
}

fn line(room: &Room, table: &Table, person: PersonId, language: Language) -> String {
    let others = table.players().filter(|(_, player)| player.person_id() != Some(person));
    let mut rivals: Vec<String> =
        others.map(|(_, player)| escape(&player.occupant.name_in(language))).collect();
    let guest = table.open_invitation().map(|invitation| invitation.to);
    rivals.extend(guest.filter(|&guest| guest != person).map(mention));
    if rivals.len() > RIVALS_NAMED + 1 {
        let unnamed = rivals.split_off(RIVALS_NAMED).len();
        rivals.push(tr!(language, other_people, count = unnamed));
    }
    let clock = match table.deadline() {
        None => tr!(language, games_no_clock),
        Some(_) if room.is_paused() => tr!(language, games_paused),
        Some(at) if table.open_invitation().is_some() => {
            tr!(language, games_invitation_ends, when = countdown(room, at))
        }
        Some(at) if table.is_lobby() => {
            tr!(language, games_lobby_closes, when = countdown(room, at))
        }
        Some(at) => tr!(language, games_time_runs_out, when = countdown(room, at)),
    };
    let title = table.options().title().in_language(language);
    let game = format!("[{title}]({})", link(room.place, room.board()));
    let entry = match rivals.is_empty() {
        true => tr!(language, games_entry, game, clock),
        false => tr!(language, games_entry_with_rivals, game, rivals = List(rivals), clock),
    };
    format!("\n- {entry}")
}
