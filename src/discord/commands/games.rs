//! `/games`: one person's live games, wherever they are.

use serenity::{async_trait, builder::CreateCommand};

use crate::{
    clock,
    discord::{
        handler::{Call, Command, CommandResult, Response},
        options::Arguments,
        presenters,
        ui::{
            markdown::{countdown, escape, link, mention},
            message::Message,
        },
    },
    store::Snapshot,
    table::PersonId,
    text::{self, count},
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

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        command.description("Your live games, and which are waiting for you")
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
        Ok(Response::Private(list(&games, person)))
    }
}

fn list(games: &[(Snapshot, Option<u64>)], person: PersonId) -> Message {
    if games.is_empty() {
        return Message::text(
            "You have no live games. Invite a friend with `/ghost start opponent:`.",
        );
    }
    let waiting = games.iter().filter(|(game, _)| game.table.waits_for(person)).count();
    let mut body = String::new();
    for (index, (game, board)) in games.iter().enumerate() {
        let line = line(game, *board, person);
        if body.len() + line.len() > LIST_LENGTH {
            body += &format!("\nand {} more", games.len() - index);
            break;
        } else if index == waiting {
            body += "\n\n**Waiting for others**";
        } else if index == 0 {
            body += "**Waiting for you**";
        }
        body += &line;
    }
    let waiting = if waiting == 0 { "none".to_owned() } else { waiting.to_string() };
    Message::text(format!(
        "You have {}, with {waiting} waiting for you.",
        count(games.len(), "live game")
    ))
    .card("Your games", body.trim())
}

fn line(Snapshot { table, place, .. }: &Snapshot, board: Option<u64>, person: PersonId) -> String {
    let others = table.players().filter(|(_, player)| player.person_id() != Some(person));
    let mut rivals: Vec<String> =
        others.map(|(_, player)| escape(&player.occupant.name())).collect();
    let guest = table.open_invitation().map(|invitation| invitation.to);
    rivals.extend(guest.filter(|&guest| guest != person).map(mention));
    if rivals.len() > RIVALS_NAMED + 1 {
        let unnamed = rivals.split_off(RIVALS_NAMED).len();
        rivals.push(format!("{unnamed} others"));
    }
    let with =
        if rivals.is_empty() { String::new() } else { format!(" with {}", text::listed(rivals)) };
    let clock = match table.deadline() {
        None => "no clock".to_owned(),
        // Its board could not be shown, so its time has not begun.
        Some(at) if at < clock::now() => "the clock is paused".to_owned(),
        Some(at) if table.open_invitation().is_some() => {
            format!("the invitation ends {}", countdown(at))
        }
        Some(at) if table.is_lobby() => format!("the lobby closes {}", countdown(at)),
        Some(at) => format!("time runs out {}", countdown(at)),
    };
    format!("\n- [{}]({}){with}: {clock}", presenters::title(table.options()), link(*place, board))
}
