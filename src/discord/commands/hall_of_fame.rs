//! `/halloffame`: a server's best players, in pages.

use futures_util::FutureExt;

use crate::{
    basics::{Day, Scope},
    clock,
    discord::{
        handler::{Call, Command, CommandError, CommandResult, Response},
        options::{self, declare},
        schedules::daily_post,
        ui::{message::Message, page_buttons},
    },
    engine::{CustomId, OptionSpec, UNKNOWN},
    games::GameKind,
    ranking::Period,
    store::{HallQuery, HallRow, PAGE_LENGTH},
    text::{keys, labelled, markdown::escape, msg, tr},
};

const GAME: OptionSpec = options::game(keys::hall_game_description);
const PERIOD: OptionSpec =
    OptionSpec::choice("period", keys::hall_period_description, Period::CHOICES).default("all");
const LANGUAGE: OptionSpec = OptionSpec::language(keys::hall_language_description);

pub fn command() -> Command {
    Command::new("halloffame", msg!(hall_description), |call| run(call).boxed())
        .options([
            options::declare_game(&GAME, GameKind::ALL),
            declare(&PERIOD),
            declare(&LANGUAGE),
        ])
        .controls(&["hall"], |call| on_control(call).boxed())
}

async fn run(call: Call<'_>) -> CommandResult {
    let arguments = &call.interaction.arguments;
    let period = arguments.get(&PERIOD)?;
    let (game, language) = (options::chosen_game(arguments, &GAME)?, call.chosen_language()?);
    Ok(Response::Public(look_up(call, HallQuery { game, language, period, page: 0 }).await?))
}

async fn on_control(call: Call<'_>) -> CommandResult {
    Ok(Response::Replace(look_up(call, decode(&call.control()).ok_or(UNKNOWN)?).await?))
}

fn control(HallQuery { game, language, period, page }: HallQuery) -> CustomId {
    CustomId::new(format_args!("hall:{}:{}:{page}", game.map_or("all", GameKind::name), period))
        .in_language(language)
}

fn decode(id: &[&str]) -> Option<HallQuery> {
    let [_, game, period, page, ref rest @ ..] = *id else { return None };
    Some(HallQuery {
        game: if game == "all" { None } else { Some(GameKind::named(game)?) },
        language: CustomId::language(rest)?,
        period: period.parse().ok()?,
        page: page.parse().ok()?,
    })
}

async fn look_up(call: Call<'_>, query: HallQuery) -> Result<Message, CommandError> {
    let (scope, language) = (call.interaction.place.scope(), call.language());
    let page = call.bot.host.store.hall_of_fame(scope, query, clock::calendar_now()).await?;
    let list = |heading: String, rows: &[HallRow]| {
        let lines = rows.iter().map(|row| {
            let mut parts = vec![escape(&row.name)];
            parts.extend(row.rating.map(|rating| format!("**{rating}**")));
            parts.push(tr!(language, wins, count = row.wins));
            parts.extend(row.best_score.map(|score| tr!(language, hall_best_score, score)));
            format!("\n{}\\. {}", row.rank, parts.join(" · "))
        });
        (!rows.is_empty()).then(|| format!("**{heading}**{}", lines.collect::<String>()))
    };
    let ranked_heading = query.game.map_or(msg!(hall_by_wins), |_| msg!(hall_by_rating));
    let today = Day::of(clock::calendar_now());
    // A server's day may run ahead of UTC's.
    let puzzles = match query.game {
        None => {
            call.bot
                .host
                .store
                .puzzle_table(scope, query.language, query.period.first_day(today)..=today.next())
                .await?
        }
        Some(_) => Vec::new(),
    };
    let puzzles = puzzles.get(query.page as usize * PAGE_LENGTH..).unwrap_or_default();
    let puzzle_rows =
        daily_post::rows(&puzzles[..puzzles.len().min(PAGE_LENGTH)], PAGE_LENGTH, language, |it| {
            daily_post::total(it, language)
        });
    let lists = [
        list(ranked_heading.in_language(language), &page.ranked),
        list(tr!(language, hall_unranked), &page.unranked),
        list(tr!(language, hall_nights), &page.nights),
        (!puzzles.is_empty())
            .then(|| format!("**{}**\n{}", tr!(language, puzzle_heading), puzzle_rows.join("\n"))),
    ];
    let lists = Vec::from_iter(lists.into_iter().flatten());
    let body = if lists.is_empty() { tr!(language, hall_empty) } else { lists.join("\n\n") };

    let period = match query.period {
        Period::Week => tr!(language, hall_this_week),
        Period::Month => tr!(language, hall_this_month),
        Period::All => tr!(language, hall_all_time),
    };
    let place = if matches!(scope, Scope::Guild(_)) { "server" } else { "conversation" };
    let (lead, title) = match query.game.map(|kind| kind.about().title) {
        Some(game) => {
            (tr!(language, hall_lead, place, game, period), tr!(language, hall_card, game, period))
        }
        None => (
            tr!(language, hall_lead_all_games, place, period),
            tr!(language, hall_all_games_card, period),
        ),
    };
    let controls =
        page_buttons(query.page, page.has_next || puzzles.len() > PAGE_LENGTH, language, |page| {
            control(HallQuery { page, ..query })
        });
    Ok(Message::text(labelled(lead, query.language, language))
        .card(labelled(title, query.language, language), body)
        .controls(controls))
}
