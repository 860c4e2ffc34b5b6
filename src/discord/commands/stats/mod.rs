//! `/stats`: one player's record.

mod chart;

use futures_util::FutureExt;
use serenity::model::Permissions;

use self::chart::{Chart, Series};
use crate::{
    basics::{GuildSettings, Language, Person},
    discord::{
        handler::{Call, Command, CommandResult, Response},
        options::declare,
        ui::message::Message,
    },
    engine::{OptionSpec, Values},
    games::GameKind,
    store::{HeadToHead, PlayerStats, RecordOf},
    text::{
        self, keys,
        markdown::{self, escape},
        msg, tr,
    },
};

const MEMBER: OptionSpec =
    OptionSpec::new("member", keys::stats_member_description, Values::Person);

pub fn command() -> Command {
    Command::new("stats", msg!(stats_description), |call| run(call).boxed())
        .options([declare(&MEMBER)])
}

async fn run(call: Call<'_>) -> CommandResult {
    let arguments = &call.interaction.arguments;
    let (host, place, language) = (&call.bot.host, call.interaction.place, call.language());
    let person = arguments
        .text(&MEMBER)
        .and_then(|id| call.interaction.member(id, language))
        .unwrap_or_else(|| call.interaction.person.clone());
    let asker = &call.interaction.person;
    let title = |kind: GameKind, played_in| {
        text::labelled(kind.about().title.in_language(language), played_in, language)
    };
    let (mut games, mut rivalry, mut nights) = (Vec::new(), Vec::new(), 0);
    let mut charts = Vec::new();
    for played_in in Language::all() {
        let who = RecordOf { scope: place.scope(), language: played_in, player: person.id };
        let own = host.store.player_stats(who).await?;
        if own.is_empty() {
            continue;
        }
        charts.push(series(&own, language));
        games.extend(own.into_iter().map(|(kind, stats)| (title(kind, played_in), stats)));
        nights += host.store.nights_won(who).await?;
        if asker.id != person.id {
            let met =
                host.store.head_to_head(RecordOf { player: asker.id, ..who }, person.id).await?;
            rivalry.extend(met.into_iter().map(|record| (title(record.game, played_in), record)));
        }
    }
    // Others see only the puzzles that a player has listed here.
    let (count, at_par) =
        host.store.puzzle_record(person.id, (asker.id != person.id).then(|| place.scope())).await?;
    let settings = &host.guild_config(place.guild).settings;
    let mut sections = Vec::from_iter(
        games.into_iter().map(|(title, stats)| (title, game_stats(&stats, settings, language))),
    );
    sections.extend((count > 0).then(|| {
        (
            tr!(language, puzzle_heading),
            format!(
                "{} · {}",
                tr!(language, puzzle_count, count),
                tr!(language, stats_at_par, count = at_par)
            ),
        )
    }));
    let body = record(&person, &sections, nights, language)
        + &head_to_head(asker, &person, &rivalry, language);
    let message = Message::text(tr!(language, stats_lead, name = escape(&person.name)))
        .card(tr!(language, stats_card), body);
    let chart = if call.interaction.bot_may(Permissions::ATTACH_FILES) {
        draw_chart(charts, language).await
    } else {
        None
    };
    let message = match chart {
        Some(Chart { png, alt_text }) => message.file("ratings.png", png, Some(alt_text)),
        None => message,
    };
    // Nobody else sees a person's practice.
    let learned =
        if asker.id == person.id { host.store.words_learned(person.id).await? } else { 0 };
    Ok(match learned {
        0 => Response::Public(message),
        count => Response::Both(message, Message::text(tr!(language, practice_learned, count))),
    })
}

fn series(games: &[(GameKind, PlayerStats)], language: Language) -> Vec<Series> {
    let rated = games.iter().filter(|(_, stats)| !stats.history.is_empty());
    let title = |kind: GameKind| kind.about().title.in_language(language);
    rated.map(|(kind, it)| Series { title: title(*kind), games: it.history.clone() }).collect()
}

/// Of the language with the most ranked games, since a legend has room for no more.
async fn draw_chart(by_language: Vec<Vec<Series>>, language: Language) -> Option<Chart> {
    let games = |series: &Vec<Series>| series.iter().map(|line| line.games.len()).sum::<usize>();
    let series = by_language.into_iter().max_by_key(games)?;
    tokio::task::spawn_blocking(move || chart::draw(&series, language)).await.ok()?
}

fn record(
    person: &Person,
    sections: &[(String, String)],
    nights_won: i64,
    language: Language,
) -> String {
    let name = escape(&person.name);
    if sections.is_empty() {
        return tr!(language, stats_none, name);
    }
    let games = sections.iter().map(|(title, lines)| format!("\n\n**{title}**\n{lines}"));
    let nights = (nights_won > 0)
        .then(|| format!("\n👑 {}", tr!(language, stats_nights, count = nights_won)));
    format!("### {name}{}{}", nights.unwrap_or_default(), games.collect::<String>())
}

fn head_to_head(
    asker: &Person,
    rival: &Person,
    records: &[(String, HeadToHead)],
    language: Language,
) -> String {
    if records.is_empty() {
        return String::new();
    }
    let line = |(game, HeadToHead { won, lost, tied, .. }): &(String, HeadToHead)| {
        format!("\n{}", tr!(language, stats_head_to_head, game, won, lost, tied))
    };
    let (name, rival) = (escape(&asker.name), escape(&rival.name));
    let heading = tr!(language, stats_rivalry, name, rival);
    format!("\n\n**{heading}**{}", records.iter().map(line).collect::<String>())
}

fn game_stats(stats: &PlayerStats, settings: &GuildSettings, language: Language) -> String {
    let count = stats.ranked_wins + stats.unranked_wins;
    let wins = match stats.unranked_wins {
        0 => tr!(language, wins, count),
        unranked => tr!(language, stats_wins_with_unranked, count, unranked),
    };
    let mut lines = vec![format!("{} · {wins}", tr!(language, stats_games, count = stats.games))];
    if let Some(rating) = stats.rating {
        let (trend, count) = stats.trend();
        let arrow = ["↘", "→", "↗"][(trend.signum() + 1) as usize];
        let trend = format!("{arrow} {trend:+}");
        lines.push(tr!(language, stats_rating, rating, trend, count));
        lines.push(tr!(language, stats_streak, count = stats.streak));
    }
    let beaten = stats.computer_beaten.map(|skill| skill.name_in(language));
    lines.extend(beaten.map(|level| tr!(language, stats_computer_beaten, level)));
    lines.extend(stats.best_score.map(|score| tr!(language, stats_best_score, score)));
    let longest = stats.longest_word.as_ref().map(|word| markdown::typed(word, settings));
    lines.extend(longest.map(|word| tr!(language, stats_longest_word, word)));
    lines.join("\n")
}
