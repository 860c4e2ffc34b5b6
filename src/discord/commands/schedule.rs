//! `/schedule`: a server's daily post and weekly night.

use std::time::Duration;

use futures_util::FutureExt;
use serenity::model::Permissions;

use super::night;
use crate::{
    clock,
    discord::{
        handler::{Call, Command, CommandError, CommandResult, Response, permissions},
        options::{declare, subcommand},
        ui::message::Message,
    },
    engine::{CustomId, LANGUAGE, OptionSpec, Style, UNKNOWN, Values, button_rows, choices},
    schedule::{self, Daily, Kind, Plan, Recurrence, Schedule},
    text::{
        Text, keys,
        markdown::{escape, span},
        msg, tr,
    },
};

choices!(Weekday {
    Monday = "monday" monday_choice,
    Tuesday = "tuesday" tuesday_choice,
    Wednesday = "wednesday" wednesday_choice,
    Thursday = "thursday" thursday_choice,
    Friday = "friday" friday_choice,
    Saturday = "saturday" saturday_choice,
    Sunday = "sunday" sunday_choice,
});

const DAY: OptionSpec =
    OptionSpec::choice("day", keys::schedule_day_description, Weekday::CHOICES).required();
const HOUR: OptionSpec =
    OptionSpec::number("hour", keys::schedule_hour_description, 0..=23).required();
const ZONE: OptionSpec =
    OptionSpec::new("timezone", keys::schedule_timezone_description, Values::Suggested).required();
/// A lobby that waited for Begin would close before most had seen their ping.
const TIME_TO_SIGN_UP: Duration = Duration::from_secs(15 * 60);

pub fn command() -> Command {
    let weekly =
        [DAY, HOUR, ZONE].map(|option| declare(&option)).into_iter().chain(night::start_options());
    Command::new("schedule", msg!(schedule_description), |call| run(call).boxed())
        .options([
            subcommand("daily", msg!(schedule_daily_description), &[HOUR, ZONE, LANGUAGE]),
            subcommand("night", msg!(schedule_night_description), &[]).set_sub_options(weekly),
            subcommand("show", msg!(schedule_show_description), &[]),
        ])
        .in_servers_for(Permissions::MANAGE_GUILD)
        .suggests(|call| {
            async move { Ok(Response::Suggestions(schedule::zones_like(call.interaction.value()))) }
                .boxed()
        })
        .controls(&["schedule"], |call| cancel(call).boxed())
}

async fn run(call @ Call { bot, interaction }: Call<'_>) -> CommandResult {
    let (guild, arguments) = (interaction.managed_guild()?, &interaction.arguments);
    let (plan, weekday) = match interaction.subcommand.as_str() {
        "daily" => match permissions::why_game_cannot_start(call).await {
            Some(problem) => return Err(Text::Fixed(problem).into()),
            None => (Plan::Daily(Daily::default()), None),
        },
        "night" => {
            night::check_channel(call).await?;
            let mut plan = night::read_plan(call)?;
            plan.wait.get_or_insert(TIME_TO_SIGN_UP);
            (Plan::Night(Box::new(plan)), Some(arguments.get::<Weekday>(&DAY)? as u8))
        }
        _ => return Ok(Response::Private(show(call, guild).await?)),
    };
    let typed: String = arguments.get(&ZONE)?;
    let zone = schedule::zone_named(&typed).ok_or_else(|| {
        msg!(schedule_unknown_zone, zone = escape(&typed.chars().take(50).collect::<String>()))
    })?;
    let when = Recurrence { zone, hour: arguments.get(&HOUR)?, weekday };
    let mut schedule = Schedule::new(
        interaction.responder.id,
        interaction.place,
        call.chosen_language()?,
        when,
        plan,
        clock::calendar_now(),
    );
    if let Some(old) = bot.host.store.schedule(guild, schedule.kind()).await? {
        schedule.follow_on_from(old);
    }
    bot.host.store.set_schedule(guild, &schedule).await?;
    Ok(Response::Private(show(call, guild).await?))
}

async fn cancel(call: Call<'_>) -> CommandResult {
    let guild = call.interaction.managed_guild()?;
    let [_, id] = call.control()[..] else { return Err(UNKNOWN.into()) };
    call.bot.host.store.cancel_schedule(guild, id.parse().map_err(|_| UNKNOWN)?).await?;
    Ok(Response::Replace(show(call, guild).await?))
}

async fn show(call: Call<'_>, guild: u64) -> Result<Message, CommandError> {
    let (mut lines, mut buttons) = (Vec::new(), Vec::new());
    for kind in [Kind::Daily, Kind::Night] {
        let Some(schedule) = call.bot.host.store.schedule(guild, kind).await? else { continue };
        let (today, Schedule { id, place, when, plan, .. }) =
            (schedule.today(clock::calendar_now()), schedule);
        let (channel, time) = (
            format!("<#{}>", place.channel),
            format!("{:02}:00 {}", when.hour, escape(&when.zone)),
        );
        let next = format!("<t:{}:F>", when.next_after(today).seconds());
        let (line, label) = match plan {
            Plan::Daily(_) => (
                tr!(call, schedule_daily, channel, time, next),
                tr!(call, schedule_cancel_daily_label),
            ),
            Plan::Night(plan) => {
                let wait = span(plan.wait.unwrap_or_default().as_secs() as u32, call.language());
                (
                    tr!(call, schedule_night, channel, time, next, wait),
                    tr!(call, schedule_cancel_night_label),
                )
            }
        };
        lines.push(line);
        buttons.push(CustomId::new(format_args!("schedule:{id}")).button(label, Style::Danger));
    }
    lines.extend(lines.is_empty().then(|| tr!(call, schedule_none)));
    Ok(Message::text(lines.join("\n\n")).controls(button_rows(buttons)))
}
