//! `/games`: one person's live games, wherever they are.

use serenity::async_trait;

use crate::{
    basics::{Language, PersonId},
    clock,
    discord::{
        handler::{Call, Command, CommandResult, Response},
        ui::{countdown, message::Message},
    },
    engine::Arguments,
    store::Snapshot,
    text::{
        List, Text,
        markdown::{escape, link, mention},
        msg, tr,
    },
};

const RIVALS_NAMED: usize = 2;
/// What one card holds, with room for its headings.
const LIST_LENGTH: usize = 3800;

pub struct Games;

#[async_trait]
impl Command for Games {
    fn name(&self) -> &'static str {
        "games"
    }

    fn description(&self) -> Text {
        msg!(games_description)
    }

    async fn run(&self, call: Call<'_>, _: &str, _: &Arguments) -> CommandResult {
        let (host, person) = (&call.bot.host, call.interaction.person.id);
        let mut games = host.store.games_of(person).await?;
        for (game, _) in &mut games {
            if let Some(table) = host.hosted_table(game.table.id()).await {
                game.table = table;
            }
        }
        games.sort_by_key(|(Snapshot { table, .. }, _)| {
            (!table.waits_for(person), table.deadline().is_none(), table.deadline())
        });
        Ok(Response::Private(list(&games, person, call.language())))
    }
}

fn list(games: &[(Snapshot, Option<u64>)], person: PersonId, language: Language) -> Message {
    if games.is_empty() {
        return Message::text(tr!(language, games_none));
    }
    let waiting = games.iter().filter(|(game, _)| game.table.waits_for(person)).count();
    let mut body = String::new();
    for (index, (game, board)) in games.iter().enumerate() {
        let line = line(game, *board, person, language);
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

fn line(
    Snapshot { table, place, .. }: &Snapshot,
    board: Option<u64>,
    person: PersonId,
    language: Language,
) -> String {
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
        // Its board could not be shown, so its time has not begun.
        Some(at) if at < clock::now() => tr!(language, games_paused),
        Some(at) if table.open_invitation().is_some() => {
            tr!(language, games_invitation_ends, when = countdown(at))
        }
        Some(at) if table.is_lobby() => tr!(language, games_lobby_closes, when = countdown(at)),
        Some(at) => tr!(language, games_time_runs_out, when = countdown(at)),
    };
    let title = table.options().title().in_language(language);
    let game = format!("[{title}]({})", link(*place, board));
    let entry = match rivals.is_empty() {
        true => tr!(language, games_entry, game, clock),
        false => tr!(language, games_entry_with_rivals, game, rivals = List(rivals), clock),
    };
    format!("\n- {entry}")
}
