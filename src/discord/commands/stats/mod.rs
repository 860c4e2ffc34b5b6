//! `/stats`: one player's record.

mod chart;

use serenity::{
    async_trait,
    builder::{CreateCommand, CreateCommandOption},
    model::{Permissions, application::CommandOptionType},
};

use self::chart::{Chart, Series};
use crate::{
    discord::{
        handler::{Call, Command, CommandResult, Response},
        options::Arguments,
        presenters,
        ui::{
            markdown::{self, escape},
            message::Message,
        },
    },
    games::GameKind,
    guild_settings::GuildSettings,
    store::{HeadToHead, PlayerStats},
    table::Person,
    text::count,
};

pub struct Stats;

#[async_trait]
impl Command for Stats {
    fn name(&self) -> &'static str {
        "stats"
    }

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        let member = CreateCommandOption::new(
            CommandOptionType::User,
            "member",
            "Whose record (default: yours)",
        );
        command.description("One player's record here").add_option(member)
    }

    async fn run(&self, call: Call<'_>, _: &str, arguments: &Arguments) -> CommandResult {
        let (host, place) = (&call.bot.host, call.interaction.place);
        let person = arguments.member("member").unwrap_or_else(|| call.interaction.person.clone());
        let games = host.store.player_stats(place.scope(), Default::default(), person.id).await?;
        let nights = host.store.nights_won(place.scope(), Default::default(), person.id).await?;
        let asker = &call.interaction.person;
        let rivalry = if asker.id == person.id {
            Vec::new()
        } else {
            host.store.head_to_head(place.scope(), Default::default(), asker.id, person.id).await?
        };
        let body = record(&person, &games, nights, &host.guild_config(place.guild).settings)
            + &head_to_head(asker, &person, &rivalry);
        let message =
            Message::text(format!("{}'s record here.", escape(&person.name))).card("Stats", body);
        let chart = if call.interaction.bot_may(Permissions::ATTACH_FILES) {
            draw_chart(games).await
        } else {
            None
        };
        Ok(Response::Public(match chart {
            Some(Chart { png, alt_text }) => message.picture("ratings.png", png, alt_text),
            None => message,
        }))
    }
}

async fn draw_chart(games: Vec<(GameKind, PlayerStats)>) -> Option<Chart> {
    let rated = games.into_iter().filter(|(_, stats)| !stats.history.is_empty());
    let series: Vec<Series> = rated
        .map(|(kind, stats)| Series { title: presenters::about(kind).title, games: stats.history })
        .collect();
    tokio::task::spawn_blocking(move || chart::draw(&series)).await.ok()?
}

fn record(
    person: &Person,
    player_stats: &[(GameKind, PlayerStats)],
    nights_won: i64,
    settings: &GuildSettings,
) -> String {
    let name = escape(&person.name);
    if player_stats.is_empty() {
        format!("{name} has not finished a game here yet.")
    } else {
        let games = player_stats.iter().map(|(kind, record)| {
            format!("\n\n**{}**\n{}", presenters::about(*kind).title, game_stats(record, settings))
        });
        let nights = if nights_won > 0 {
            format!("\n👑 {} won", count(nights_won, "game night"))
        } else {
            String::new()
        };
        format!("### {name}{nights}{}", games.collect::<String>())
    }
}

fn head_to_head(asker: &Person, rival: &Person, records: &[HeadToHead]) -> String {
    if records.is_empty() {
        return String::new();
    }
    let line = |HeadToHead { game, won, lost, tied }: &HeadToHead| {
        let tied = if *tied > 0 { format!(", {tied} tied") } else { String::new() };
        format!("\n{}: {won} won, {lost} lost{tied}", presenters::about(*game).title)
    };
    format!(
        "\n\n**{} against {}**{}",
        escape(&asker.name),
        escape(&rival.name),
        records.iter().map(line).collect::<String>()
    )
}

fn game_stats(stats: &PlayerStats, settings: &GuildSettings) -> String {
    let mut played = format!(
        "{} · {}",
        count(stats.games, "game"),
        count(stats.ranked_wins + stats.unranked_wins, "win")
    );
    if stats.unranked_wins > 0 {
        played += &format!(" ({} unranked)", stats.unranked_wins);
    }
    let mut lines = vec![played];
    if let Some(rating) = stats.rating {
        let (trend, recent) = stats.trend();
        let arrow = ["↘", "→", "↗"][(trend.signum() + 1) as usize];
        lines.push(format!(
            "Rating {rating} {arrow} {trend:+} over {}",
            count(recent, "recent game")
        ));
        lines.push(format!("Winning streak: {}", stats.streak));
    }
    lines.extend(
        stats
            .computer_beaten
            .map(|level| format!("Hardest computer beaten without hints: {level}")),
    );
    lines.extend(stats.best_score.map(|score| format!("Best score: {score}")));
    lines.extend(
        stats
            .longest_word
            .as_ref()
            .map(|word| format!("Longest word: {}", markdown::typed(word, settings))),
    );
    lines.join("\n")
}
