//! `/halloffame`: a server's best players, in pages.

use clap::ValueEnum;
use serenity::{async_trait, builder::CreateCommand};

use crate::{
    clock,
    discord::{
        handler::{Call, Command, CommandError, CommandResult, Response},
        options::{Arguments, Choice, DefaultableOption, UNKNOWN, choice_name},
        presenters,
        ui::{custom_id::CustomId, markdown::escape, message::Message, pagination::page_buttons},
    },
    games::GameKind,
    place::Scope,
    ranking::Period,
    store::{HallPage, HallQuery, HallRow},
    text::count,
};

const PERIOD: Choice<Period> = Choice::new("period", "Which results to count (default: all)");

pub struct HallOfFame;

#[async_trait]
impl Command for HallOfFame {
    fn name(&self) -> &'static str {
        "halloffame"
    }

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        command.description("The best players here").set_options(vec![
            presenters::game_option("Which game (default: all)"),
            PERIOD.declare(),
        ])
    }

    async fn run(&self, call: Call<'_>, _: &str, arguments: &Arguments) -> CommandResult {
        let period = PERIOD.read(arguments)?.unwrap_or(Period::All);
        Ok(Response::Public(
            look_up(
                call,
                HallQuery {
                    language: Default::default(),
                    game: presenters::chosen_game(arguments)?,
                    period,
                    page: 0,
                },
            )
            .await?,
        ))
    }

    fn controls(&self) -> &'static [&'static str] {
        &["hall"]
    }

    async fn on_control(&self, call: Call<'_>, id: &[&str]) -> CommandResult {
        Ok(Response::Replace(look_up(call, decode(id).ok_or(UNKNOWN)?).await?))
    }
}

fn control(HallQuery { game, period, page, .. }: HallQuery) -> CustomId {
    CustomId::new(format_args!(
        "hall:{}:{}:{page}",
        game.map_or("all", GameKind::name),
        choice_name(&period)
    ))
}

fn decode(id: &[&str]) -> Option<HallQuery> {
    let [_, game, period, page] = *id else { return None };
    Some(HallQuery {
        language: Default::default(),
        game: if game == "all" { None } else { Some(GameKind::named(game)?) },
        period: Period::from_str(period, false).ok()?,
        page: page.parse().ok()?,
    })
}

async fn look_up(call: Call<'_>, query: HallQuery) -> Result<Message, CommandError> {
    let scope = call.interaction.place.scope();
    Ok(hall(
        scope,
        query,
        &call.bot.host.store.hall_of_fame(scope, query, clock::calendar_now()).await?,
    ))
}

fn hall(scope: Scope, query: HallQuery, page: &HallPage) -> Message {
    let list = |heading: &str, rows: &[HallRow]| {
        let lines = rows.iter().map(|row| {
            let mut parts = vec![escape(&row.name)];
            parts.extend(row.rating.map(|rating| format!("**{rating}**")));
            parts.push(count(row.wins, "win"));
            parts.extend(row.best_score.map(|score| format!("best score {score}")));
            format!("\n{}\\. {}", row.rank, parts.join(" · "))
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
    let whose = if matches!(scope, Scope::Guild(_)) { "server" } else { "conversation" };
    let lead = format!("This {whose}'s best players at {game}, {period}.");
    let controls =
        page_buttons(query.page, page.has_next, |page| control(HallQuery { page, ..query }));
    Message::text(lead).card(format!("Hall of fame: {game}, {period}"), body).controls(controls)
}
