//! Draws a game night: its lobby, each round's seating, its breaks and its end.

use clap::ValueEnum;
use serenity::{builder::CreateActionRow, model::application::ButtonStyle};

use super::at_table::round_name;
use crate::{
    clock,
    discord::{
        options::choice_name,
        presenters,
        ui::{
            custom_id::CustomId,
            markdown::{countdown, escape, mention},
            message::{DrawnBoard, Message},
        },
    },
    game_night::{Edition, Entrant, Night, NightEnding, PEOPLE, Progress},
    games::AnyOptions,
    table::PersonId,
    text::{self, count},
    time::Timestamp,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum NightVerb {
    Join,
    Leave,
    Begin,
}

/// With `redacted`, it shows no name that anyone has written.
pub fn draw(night: &Night, redacted: bool) -> DrawnBoard {
    let name: Namer = if redacted { mentioned } else { written };
    let (message, to_ping) = match (night.ending, night.round, night.next_round_at) {
        (Some(ending), ..) => (end(night, ending, name), Vec::new()),
        (None, 0, None) => (lobby(night, name), Vec::new()),
        (None, 0, Some(_)) => (lobby(night, name), people(night.present())),
        (None, _, None) => (round(night, name), Vec::new()),
        (None, _, Some(until)) => (interval(night, until, name), to_call_back(night)),
    };
    DrawnBoard { message, to_ping, recap: None }
}

fn people<'a>(entrants: impl Iterator<Item = &'a Entrant>) -> Vec<PersonId> {
    entrants.filter_map(|entrant| entrant.occupant.person()).map(|person| person.id).collect()
}

/// Those who have just been made to sit out, if there is a round to come back for.
fn to_call_back(night: &Night) -> Vec<PersonId> {
    people(night.absentees().filter(|_| night.round < night.rounds))
}

/// A full night's take at most 1,440 of a message's 2,000 characters.
fn mentions(people: Vec<PersonId>) -> String {
    people.into_iter().map(mention).collect::<Vec<_>>().join(" ")
}

type Namer = fn(&Entrant) -> String;

fn written(entrant: &Entrant) -> String {
    escape(&entrant.occupant.name())
}

fn mentioned(entrant: &Entrant) -> String {
    entrant.occupant.person().map_or_else(|| entrant.occupant.name(), |person| mention(person.id))
}

fn title(night: &Night) -> String {
    let games = if night.other_games.is_empty() { game_name(&night.options) } else { "mixed" };
    format!("Game night: {games}")
}

fn game_name(options: &AnyOptions) -> &'static str {
    presenters::about(options.kind()).title
}

fn buttons(night: &Night) -> Vec<CreateActionRow> {
    let offered = [
        (night.round < night.rounds).then_some(NightVerb::Join),
        Some(NightVerb::Leave),
        night.deadline().map(|_| NightVerb::Begin),
    ];
    let buttons = offered.into_iter().flatten().map(|verb| {
        let (label, style) = match verb {
            NightVerb::Join => ("Join", ButtonStyle::Success),
            NightVerb::Leave => ("Leave", ButtonStyle::Secondary),
            NightVerb::Begin if night.round > 0 => ("Skip the break", ButtonStyle::Primary),
            NightVerb::Begin => ("Begin", ButtonStyle::Primary),
        };
        CustomId::new(format_args!("night:{:x}:{}", night.id.0, choice_name(&verb)))
            .button(label, style)
    });
    vec![CreateActionRow::Buttons(buttons.collect())]
}

fn lobby(night: &Night, name: Namer) -> Message {
    let mut lines = vec![
        format!(
            "{} at tables of up to five, each in its own thread.",
            count(night.rounds, "round")
        ),
        "You score a point for each opponent you beat, and half for each tie.".to_owned(),
    ];
    if night.edition != Edition::First {
        lines.push("A tie for the crown goes to opponents' points, then to a final.".to_owned());
    }
    let describe = |game| format!("**{}**: {}", game_name(game), presenters::describe(game));
    lines.extend(night.games().map(describe));
    lines.push(format!("\n**Players** ({} of up to {})", night.entrants.len(), PEOPLE.end()));
    let names: Vec<String> = night.entrants.iter().map(name).collect();
    lines.extend(names.chunks(10).map(|names| names.join(", ")));
    Message::text(invitation(night)).long_card(title(night), &lines).controls(buttons(night))
}

fn invitation(night: &Night) -> String {
    let (host, closes) = (mention(night.host), countdown(night.lobby_closes));
    if let Some(start) = night.starts_at {
        let date = format!("<t:{}:F>", clock::to_calendar(start).seconds());
        return format!(
            "Game night is on {date}, {}. Tap **Join** to sign up. {host} can begin it early.",
            countdown(start)
        );
    } else if night.next_round_at.is_none() {
        return format!(
            "Tap **Join** to play. {host} taps **Begin** when everyone is in. The lobby closes {closes}."
        );
    }
    let next = match night.first_round_at() {
        Some(at) => format!("Round 1 begins {}, or when {host} taps **Begin**.", countdown(at)),
        None => format!("It needs one more to tap **Join**. The lobby closes {closes}."),
    };
    format!("**It's time for game night!** {next}\n{}", mentions(people(night.present())))
}

/// Tables are seated by standing, so one list gives both the standings and the seats.
fn round(night: &Night, name: Namer) -> Message {
    let standing = night.by_standing();
    let mut lines = Vec::new();
    for table in &night.tables {
        let ended = if table.progress == Progress::Scored { " · ✅ finished" } else { "" };
        lines.push(format!(
            "\n{}{ended}",
            table.thread.map(|thread| format!("<#{thread}>")).unwrap_or_default()
        ));
        let seated = standing
            .iter()
            .filter(|index| table.entrants.contains(index))
            .map(|&index| &night.entrants[index]);
        if night.round == 1 {
            lines.push(seated.map(name).collect::<Vec<_>>().join(", "));
        } else {
            lines.extend(seated.map(|entrant| line(night, entrant, name)));
        }
    }
    let seated: Vec<usize> = night.tables.iter().flat_map(|table| table.entrants.clone()).collect();
    let others = standing
        .iter()
        .filter(|index| !seated.contains(index))
        .take(PEOPLE.end().saturating_sub(seated.len()));
    let others: Vec<String> =
        others.map(|&index| line(night, &night.entrants[index], name)).collect();
    if !others.is_empty() {
        lines.push("\n**Not in this round**".to_owned());
        lines.extend(others);
    }

    let (playing, tables) = (night.unscored_tables().count(), night.tables.len());
    let waiting = match tables - playing {
        0 => String::new(),
        finished => format!("{finished} of {tables} tables finished."),
    };
    let way_in = if night.round < night.rounds {
        "-# Not seated? Tap **Join** for the next round."
    } else {
        ""
    };
    Message::text(format!(
        "**{}: {}.** Tap your table to play.",
        round_name(night.round, night.rounds),
        game_name(night.game_of(night.round))
    ))
    .line(&waiting)
    .line(way_in)
    .long_card(title(night), &lines)
    .controls(buttons(night))
}

/// The break after a round.
fn interval(night: &Night, until: Timestamp, name: Namer) -> Message {
    let (game, begins) = (game_name(night.game_of(night.round + 1)), countdown(until));
    let next = if night.round >= night.rounds {
        let finalists = people(night.finalists().into_iter().map(|index| &night.entrants[index]));
        let finalists = mentions(finalists);
        format!("The lead is tied, so a final of {game} begins {begins} for {finalists}")
    } else if night.has_enough_people() {
        format!("Round {} is {game}, and begins {begins}.", night.round + 1)
    } else {
        format!("The night ends {begins}, unless more people tap **Join**.")
    };
    let absent = match mentions(to_call_back(night)) {
        nobody if nobody.is_empty() => nobody,
        absent => format!("{absent}: you made no move, so you sit out until you tap **Join**."),
    };
    Message::text(format!("**{} is over.** {next}", round_name(night.round, night.rounds)))
        .line(&absent)
        .long_card(format!("{}, standings", title(night)), &standing_lines(night, name))
        .controls(buttons(night))
}

/// What parted the best two, if their points did not.
fn tie_break(night: &Night) -> String {
    let [first, second, ..] = night.by_standing()[..] else { return String::new() };
    let (first, second) = (&night.entrants[first], &night.entrants[second]);
    let (more, fewer) = (first.opponents_half_points, second.opponents_half_points);
    match night.rank(second) {
        _ if first.half_points > second.half_points => String::new(),
        Some(1) if night.is_final() => " The final did not part them.".to_owned(),
        Some(1) => String::new(),
        _ if night.is_final() => " The final broke the tie.".to_owned(),
        _ if more > fewer => {
            format!(" Opponents' points broke the tie, {} to {}.", points(more), points(fewer))
        }
        _ => " No other leader stayed for a final.".to_owned(),
    }
}

fn end(night: &Night, ending: NightEnding, name: Namer) -> Message {
    let crowned: Vec<String> = (night.crowned()).map(mentioned).take(*PEOPLE.end()).collect();
    let early =
        if night.round < night.rounds { ", since too few are left for another round" } else { "" };
    let closing = match (ending, text::winners(&crowned)) {
        (NightEnding::Finished, Some(won)) => &format!(
            "👑 The night is over{early}. {won}{} Saved to the hall of fame.",
            tie_break(night)
        ),
        (NightEnding::Finished, None) => {
            &format!("The night is over{early}. Nobody scored, so nobody is crowned.")
        }
        (NightEnding::Stopped, _) => "The game night was stopped, and nobody is crowned.",
        (NightEnding::LobbyExpired, _) => "The game night's lobby closed after 10 idle minutes.",
        (NightEnding::Deserted, _) => "Everyone has left the game night.",
        (NightEnding::Unreachable, _) => {
            "Discord would not let me open its threads or post its rounds, so the game night has ended."
        }
    };
    match night.round {
        0 => Message::text(closing),
        _ => Message::text(closing)
            .long_card(format!("{}, final standings", title(night)), &standing_lines(night, name)),
    }
}

pub fn standings(night: &Night) -> Message {
    let playing = night.unscored_tables().count();
    let progress = match night.round {
        0 => "The night has not begun yet.".to_owned(),
        round if playing == 0 => format!("{} is over.", round_name(round, night.rounds)),
        round => format!(
            "{}, with {} still playing.",
            round_name(round, night.rounds),
            count(playing, "table")
        ),
    };
    Message::text(progress)
        .long_card(format!("{}, standings", title(night)), &standing_lines(night, written))
}

fn standing_lines(night: &Night, name: Namer) -> Vec<String> {
    night
        .by_standing()
        .into_iter()
        .take(*PEOPLE.end())
        .map(|index| line(night, &night.entrants[index], name))
        .collect()
}

fn line(night: &Night, entrant: &Entrant, name: Namer) -> String {
    let rank = night.rank(entrant).map(|rank| format!("{rank}\\. ")).unwrap_or_default();
    format!("{rank}{} · {}", name(entrant), count(points(entrant.half_points), "point"))
}

fn points(halves: u32) -> f64 {
    f64::from(halves) / 2.0
}
