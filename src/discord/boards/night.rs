//! Draws a game night: its lobby, each round's seating, and its end.

use serenity::{builder::CreateActionRow, model::application::ButtonStyle};

use crate::{
    discord::{
        presenters,
        ui::{
            custom_id::{Control, NightVerb},
            markdown::{countdown, escape, mention},
            message::Message,
        },
    },
    game_night::{Entrant, Night, NightEnding, PEOPLE, Progress},
    text::{self, count},
};

/// Each stage is a message of its own. A lobby that closes keeps its message.
pub fn stage(night: &Night) -> u32 {
    night.round + u32::from(night.round > 0 && night.ending.is_some())
}

pub fn board(night: &Night) -> Message {
    match night.ending {
        Some(ending) => end(night, ending),
        None if night.round == 0 => lobby(night),
        None => round(night),
    }
}

/// The one small line that an earlier stage's message becomes.
pub fn collapsed(stage: u32) -> Message {
    Message::text(if stage == 0 {
        "-# Game night lobby".to_owned()
    } else {
        format!("-# Game night, round {stage}")
    })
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
        Control::Night(night.id, verb).button(label, style)
    });
    vec![CreateActionRow::Buttons(buttons.collect())]
}

fn lobby(night: &Night) -> Message {
    let mut lines = vec![
        format!(
            "{} at tables of up to five, each in its own thread.",
            count(night.rounds, "round")
        ),
        "You score a point for each opponent you beat, and half for each tie.".to_owned(),
        format!("Each game: {}\n", presenters::describe(&night.options)),
        format!("**Players** ({} of up to {})", night.entrants.len(), PEOPLE.end()),
    ];
    let names: Vec<String> =
        night.entrants.iter().map(|entrant| escape(&entrant.occupant.name())).collect();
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
fn round(night: &Night) -> Message {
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
            lines.push(
                seated
                    .map(|entrant| escape(&entrant.occupant.name()))
                    .collect::<Vec<_>>()
                    .join(", "),
            );
        } else {
            lines.extend(seated.map(|entrant| line(night, entrant)));
        }
    }
    let seated: Vec<usize> = night.tables.iter().flat_map(|table| table.entrants.clone()).collect();
    let others = standing
        .iter()
        .filter(|index| !seated.contains(index))
        .take(PEOPLE.end().saturating_sub(seated.len()));
    let others: Vec<String> = others.map(|&index| line(night, &night.entrants[index])).collect();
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

fn end(night: &Night, ending: NightEnding) -> Message {
    let crowned: Vec<String> = (night.crowned())
        .map(|entrant| {
            entrant
                .occupant
                .person()
                .map_or_else(|| entrant.occupant.name(), |person| mention(person.id))
        })
        .take(*PEOPLE.end())
        .collect();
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
            .long_card(format!("{}, final standings", title(night)), &standing_lines(night)),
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
        .long_card(format!("{}, standings", title(night)), &standing_lines(night))
}

fn standing_lines(night: &Night) -> Vec<String> {
    night
        .by_standing()
        .into_iter()
        .take(*PEOPLE.end())
        .map(|index| line(night, &night.entrants[index]))
        .collect()
}

fn line(night: &Night, entrant: &Entrant) -> String {
    let points = count(f64::from(entrant.half_points) / 2.0, "point");
    format!("{}\\. {} · {points}", night.rank(entrant), escape(&entrant.occupant.name()))
}
