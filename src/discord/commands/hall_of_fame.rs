//! Draws the hall of fame, a player's record, and what a result did to them.

use crate::{
    discord::{
        presenters,
        ui::{
            custom_id::{Control, page_buttons},
            markdown::{self, escape},
            message::Message,
        },
    },
    games::{GameKind, Seat},
    guild_settings::GuildSettings,
    ranking::{Period, RANKED_GAMES_A_DAY, RankingOutcome, Unranked},
    store::{HallPage, HallQuery, HallRow, PAGE_LENGTH, PlayerStats},
    table::Person,
    text::count,
};

pub fn ranking_note(ranking: &RankingOutcome) -> String {
    let why = match ranking {
        RankingOutcome::Ranked(_) => {
            return "Saved to the hall of fame as a ranked game.".to_owned();
        }
        RankingOutcome::Unranked(Unranked::CasualOptions) => {
            "parties, pasted lists and `judge:players` move no ratings"
        }
        RankingOutcome::Unranked(Unranked::Computer) => "a computer played",
        RankingOutcome::Unranked(Unranked::TooFewMoved) => "fewer than two people moved",
        RankingOutcome::Unranked(Unranked::DailyLimit) => {
            &format!("these players have had their {RANKED_GAMES_A_DAY} ranked games of it today")
        }
    };
    format!("Saved to the hall of fame, unranked: {why}.")
}

pub fn rating_move(ranking: &RankingOutcome, seat: Seat) -> Option<String> {
    let RankingOutcome::Ranked(moves) = ranking else { return None };
    let moved = moves.iter().find(|moved| moved.seat == seat)?;
    Some(format!("rating {} ({:+})", moved.after, moved.after - moved.before))
}

pub fn hall(query: HallQuery, page: &HallPage) -> Message {
    let first_place = query.page as usize * PAGE_LENGTH + 1;
    let list = |heading: &str, rows: &[HallRow]| {
        let lines = (first_place..).zip(rows).map(|(place, row)| {
            let mut parts = vec![escape(&row.name)];
            parts.extend(row.rating.map(|rating| format!("**{rating}**")));
            parts.push(count(row.wins, "win"));
            parts.extend(row.best_score.map(|score| format!("best score {score}")));
            format!("\n{place}\\. {}", parts.join(" · "))
        });
        (!rows.is_empty()).then(|| format!("**{heading}**{}", lines.collect::<String>()))
    };
    let ranked_heading = if query.game.is_some() { "By rating" } else { "By ranked wins" };
    let lists: Vec<String> = [
        list(ranked_heading, &page.ranked),
        list("Unranked wins", &page.unranked),
        list("Game nights won", &page.nights),
    ]
    .into_iter()
    .flatten()
    .collect();
    let body = if lists.is_empty() {
        "Nobody is here yet. See `/help` to start a game.".to_owned()
    } else {
        lists.join("\n\n")
    };

    let game = query.game.map_or("all games", |kind| presenters::about(kind).title);
    let period = match query.period {
        Period::Week => "this week",
        Period::Month => "this month",
        Period::All => "all time",
    };
    let controls = page_buttons(query.page, page.has_next, |page| {
        Control::HallPage(HallQuery { page, ..query })
    });
    Message::default().card(format!("Hall of fame: {game}, {period}"), body).controls(controls)
}

pub fn stats(
    person: &Person,
    player_stats: &[(GameKind, PlayerStats)],
    nights_won: i64,
    settings: &GuildSettings,
) -> Message {
    let name = escape(&person.name);
    let body = if player_stats.is_empty() {
        format!("{name} has not finished a game in this server yet.")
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
    };
    Message::default().card("Stats", body)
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
        let trend: i64 = stats.trend.iter().sum();
        let arrow = ["↘", "→", "↗"][(trend.signum() + 1) as usize];
        lines.push(format!(
            "Rating {rating} {arrow} {trend:+} over {}",
            count(stats.trend.len(), "recent game")
        ));
        lines.push(format!("Winning streak: {}", stats.streak));
    }
    lines.extend(stats.best_score.map(|score| format!("Best score: {score}")));
    lines.extend(
        stats
            .longest_word
            .as_ref()
            .map(|word| format!("Longest word: {}", markdown::typed(word, settings))),
    );
    lines.join("\n")
}
