//! Draws a game night: its lobby, each round's seating, and its end.

use clap::ValueEnum;
use serenity::{builder::CreateActionRow, model::application::ButtonStyle};

use crate::{
    discord::{
        options::choice_name,
        presenters,
        ui::{
            custom_id::CustomId,
            markdown::{countdown, escape, mention},
            message::{DrawnBoard, Message},
        },
    },
    game_night::{Entrant, Night, NightEnding, PEOPLE, Progress},
    text::{self, count},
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
    let message = match night.ending {
        Some(ending) => end(night, ending, name),
        None if night.round == 0 => lobby(night, name),
        None => round(night, name),
    };
    DrawnBoard { message, to_ping: Vec::new(), recap: None }
}

pub fn thread_name(night: &Night, table: usize) -> String {
    format!(
        "Round {}, table {}: {}",
        night.round,
        table + 1,
        presenters::about(night.options.kind()).title
    )
}

type Namer = fn(&Entrant) -> String;

fn written(entrant: &Entrant) -> String {
    escape(&entrant.occupant.name())
}

fn mentioned(entrant: &Entrant) -> String {
    entrant.occupant.person().map_or_else(|| entrant.occupant.name(), |person| mention(person.id))
}

fn title(night: &Night) -> String {
    format!("Game night: {}", presenters::about(night.options.kind()).title)
}

fn buttons(night: &Night, offered: &[NightVerb]) -> Vec<CreateActionRow> {
    let buttons = offered.iter().map(|&verb| {
        let (label, style) = match verb {
            NightVerb::Join => ("Join", ButtonStyle::Success),
            NightVerb::Leave => ("Leave", ButtonStyle::Secondary),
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
        format!("Each game: {}\n", presenters::describe(&night.options)),
        format!("**Players** ({} of up to {})", night.entrants.len(), PEOPLE.end()),
    ];
    let names: Vec<String> = night.entrants.iter().map(name).collect();
    lines.extend(names.chunks(10).map(|names| names.join(", ")));
    let closes = countdown(night.lobby_closes);
    Message::text(format!(
        "Tap **Join** to play. {} taps **Begin** when everyone is in. The lobby closes {closes}.",
        mention(night.host)
    ))
    .long_card(title(night), &lines)
    .controls(buttons(night, &[NightVerb::Join, NightVerb::Leave, NightVerb::Begin]))
}

/// Tables are seated by standing, so one list gives both the standings and the seats.
fn round(night: &Night, name: Namer) -> Message {
    let standing = night.by_standing();
    let mut lines = Vec::new();
    for table in &night.tables {
        let ended = if table.progress == Progress::Scored { " · finished" } else { "" };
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

    let intro = if night.round == 1 { "" } else { " These are the standings so far." };
    let outro = if night.round < night.rounds {
        " The next round starts here when all have finished."
    } else {
        ""
    };
    let message = Message::text(format!(
        "**Round {} of {}.**{intro} Tap your table to play.{outro}",
        night.round, night.rounds
    ));
    let controls = if night.round < night.rounds {
        buttons(night, &[NightVerb::Join, NightVerb::Leave])
    } else {
        Vec::new()
    };
    message.long_card(title(night), &lines).controls(controls)
}

fn end(night: &Night, ending: NightEnding, name: Namer) -> Message {
    let crowned: Vec<String> = (night.crowned()).map(mentioned).take(*PEOPLE.end()).collect();
    let early =
        if night.round < night.rounds { ", since too few are left for another round" } else { "" };
    let closing = match (ending, text::winners(&crowned)) {
        (NightEnding::Finished, Some(won)) => {
            &format!("👑 The night is over{early}. {won} Saved to the hall of fame.")
        }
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
    let playing = night.tables.iter().filter(|table| table.progress != Progress::Scored).count();
    let progress = match night.round {
        0 => "The night has not begun yet.".to_owned(),
        round => format!(
            "Round {round} of {}, with {} still playing.",
            night.rounds,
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
    let points = count(f64::from(entrant.half_points) / 2.0, "point");
    format!("{}\\. {} · {points}", night.rank(entrant), name(entrant))
}
