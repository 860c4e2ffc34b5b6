//! Draws a game night: its lobby, each round's seating, its breaks and its end.

use crate::{
    basics::{Language, PersonId},
    clock,
    discord::ui::{countdown, message::Message},
    engine::{CustomId, Row, Style},
    games::AnyOptions,
    room::{
        Failure, Room,
        night::{Entrant, Night, NightEnding, PEOPLE, Progress},
    },
    text::{
        self, Text,
        markdown::{countdown_to_date, escape, mention},
        msg, sentences, tr,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum NightVerb {
    Join,
    Leave,
    Begin,
    /// Opens another night like one that is over.
    Again,
}

pub fn draw(room: &Room, night: &Night) -> Message {
    let name: Namer = if room.is_redacted { mentioned } else { written };
    match (night.ending, night.round, night.next_round_at) {
        (Some(ending), ..) => end(night, ending, name),
        (None, 0, _) => lobby(room, night, name),
        (None, _, None) => round(room, night, name),
        (None, _, Some(until)) => interval(night, countdown(room, until), name),
    }
}

/// Selects a message's variant.
pub fn stage(round: u32, rounds: u32) -> &'static str {
    if round > rounds { "final" } else { "round" }
}

fn people<'a>(entrants: impl Iterator<Item = &'a Entrant>) -> Vec<PersonId> {
    entrants.filter_map(|entrant| entrant.occupant.person()).map(|person| person.id).collect()
}

/// A full night's take at most 1,440 of a message's 2,000 characters.
fn mentions(people: Vec<PersonId>) -> String {
    people.into_iter().map(mention).collect::<Vec<_>>().join(" ")
}

type Namer = fn(&Entrant, Language) -> String;

fn written(entrant: &Entrant, language: Language) -> String {
    escape(&entrant.occupant.name_in(language))
}

fn mentioned(entrant: &Entrant, language: Language) -> String {
    let person = entrant.occupant.person();
    person.map_or_else(|| entrant.occupant.name_in(language), |person| mention(person.id))
}

fn title(night: &Night) -> String {
    match night.other_games.is_empty() {
        true => tr!(night.language(), night_card, game = game_name(&night.options)),
        false => tr!(night.language(), night_mixed_card),
    }
}

fn game_name(options: &AnyOptions) -> Text {
    options.kind().about().title
}

fn buttons(night: &Night) -> Vec<Row> {
    let offered = [
        (night.round < night.rounds).then_some(NightVerb::Join),
        Some(NightVerb::Leave),
        (night.round == 0 || night.next_round_at.is_some()).then_some(NightVerb::Begin),
    ];
    let offered =
        if night.ending.is_some() { [Some(NightVerb::Again), None, None] } else { offered };
    let buttons = offered.into_iter().flatten().map(|verb| {
        let (label, style) = match verb {
            NightVerb::Join => (msg!(join_label), Style::Success),
            NightVerb::Leave => (msg!(leave_label), Style::Secondary),
            NightVerb::Begin if night.round > 0 => (msg!(night_skip_break_label), Style::Primary),
            NightVerb::Again => (msg!(night_again_label), Style::Primary),
            NightVerb::Begin => (msg!(begin_label), Style::Primary),
        };
        CustomId::new(format_args!("night:{:x}:{verb}", night.id.0))
            .button(label.in_language(night.language()), style)
            .disabled(verb == NightVerb::Join && night.present().count() >= *PEOPLE.end())
    });
    vec![Row::Buttons(buttons.collect())]
}

fn lobby(room: &Room, night: &Night, name: Namer) -> Message {
    let language = night.language();
    let mut lines =
        vec![tr!(language, night_format, count = night.rounds), tr!(language, night_scoring)];
    lines.extend(night.games().map(|game| {
        let title = game_name(game).in_language(language);
        format!("**{title}**: {}", game.describe(language))
    }));
    let names: Vec<String> = night.entrants.iter().map(|entrant| name(entrant, language)).collect();
    let players = tr!(language, lobby_players, count = names.len(), most = *PEOPLE.end());
    lines.push(format!("\n{players}"));
    lines.extend(names.chunks(10).map(|names| names.join(", ")));
    Message::text(invitation(room, night)).long_card(title(night), &lines).controls(buttons(night))
}

fn invitation(room: &Room, night: &Night) -> String {
    let (host, closes, language) =
        (mention(night.host), countdown(room, night.lobby_closes), night.language());
    let hour = night.starts_at.map(clock::to_calendar).unwrap_or_default();
    let date = format!("<t:{}:F>", hour.seconds());
    let due = |next| format!("**{}** {next}", tr!(language, night_is_due));
    let call = match (night.stage(), night.first_round_at()) {
        (0, _) if night.starts_at.is_some() => {
            let early = (night.host.0 != 0).then(|| tr!(language, night_may_begin_early, host));
            return sentences([
                Some(tr!(language, night_scheduled, date, when = countdown_to_date(hour))),
                early,
            ]);
        }
        (0, _) => return tr!(language, night_call, when = closes),
        _ if night.is_overdue => tr!(language, night_overdue, date, when = closes),
        (_, Some(at)) => due(tr!(language, night_first_round, when = countdown(room, at))),
        (_, None) => due(tr!(language, night_needs_one_more, when = closes)),
    };
    format!("{call}\n{}", mentions(people(night.present())))
}

/// Tables are seated by standing, so one list gives both the standings and the seats.
fn round(room: &Room, night: &Night, name: Namer) -> Message {
    let (standing, language) = (night.by_standing(), night.language());
    let mut lines = Vec::new();
    for table in &night.tables {
        let ended = match table.progress {
            Progress::Scored => format!(" · ✅ {}", tr!(language, night_table_finished)),
            _ => String::new(),
        };
        let thread = table.thread.map(|thread| format!("<#{thread}>")).unwrap_or_default();
        lines.push(format!("\n{thread}{ended}"));
        let seated = standing.iter().filter(|index| table.entrants.contains(index));
        let seated = seated.map(|&index| &night.entrants[index]);
        if night.round == 1 {
            lines
                .push(seated.map(|entrant| name(entrant, language)).collect::<Vec<_>>().join(", "));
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
        lines.push(format!("\n**{}**", tr!(language, night_not_in_round)));
        lines.extend(others);
    }

    let (playing, tables) = (night.unscored_tables().count(), night.tables.len());
    let waiting = match tables - playing {
        _ if night.table_without_thread().is_some() => match room.thread_failure() {
            Some(Failure::Denied | Failure::Rejected) => {
                format!("⏳ {}", tr!(language, night_threads_refused))
            }
            _ => format!("⏳ {}", tr!(language, night_threads_delayed)),
        },
        0 => String::new(),
        count => tr!(language, night_tables_finished, count, tables),
    };
    let (round, rounds, game) = (night.round, night.rounds, game_name(night.game_of(night.round)));
    let heading = tr!(language, night_round, stage = stage(round, rounds), round, rounds, game);
    let ready = night.table_without_thread().is_none().then(|| tr!(language, night_tap_table));
    Message::text(sentences([Some(format!("**{heading}**")), ready]))
        .line(&waiting)
        .note((round < rounds).then(|| tr!(language, night_way_in)))
        .long_card(title(night), &lines)
        .controls(buttons(night))
}

/// The break after a round.
fn interval(night: &Night, when: String, name: Namer) -> Message {
    let (game, language) = (game_name(night.game_of(night.round + 1)), night.language());
    let next = if night.round >= night.rounds {
        let finalists = people(night.finalists().into_iter().map(|index| &night.entrants[index]));
        tr!(language, night_final_next, game, when, names = mentions(finalists))
    } else if night.has_enough_people() {
        tr!(language, night_round_next, round = night.round + 1, game, when)
    } else {
        tr!(language, night_needs_people, when)
    };
    let absent = night.to_ping();
    let absent = match absent.len() {
        0 => String::new(),
        count => tr!(language, night_sit_out, names = mentions(absent), count),
    };
    let title = tr!(language, night_standings_card, title = title(night));
    Message::text(format!("**{}** {next}", round_over(night)))
        .line(&absent)
        .long_card(title, &standing_lines(night, name))
        .controls(buttons(night))
}

fn round_over(night @ &Night { round, rounds, .. }: &Night) -> String {
    tr!(night.language(), night_round_over, stage = stage(round, rounds), round, rounds)
}

/// What parted the best two, if their points did not.
fn tie_break(night: &Night) -> Option<String> {
    let [first, second, ..] = night.by_standing()[..] else { return None };
    let (first, second, language) =
        (&night.entrants[first], &night.entrants[second], night.language());
    let (more, fewer) = (first.opponents_half_points, second.opponents_half_points);
    Some(match night.rank(second) {
        _ if first.half_points > second.half_points => return None,
        Some(1) if night.is_final() => tr!(language, night_final_tied),
        Some(1) => return None,
        _ if night.is_final() => tr!(language, night_final_decided),
        _ if more > fewer => {
            let (more, fewer) = (points(more, language), points(fewer, language));
            tr!(language, night_opponents_decided, more, fewer)
        }
        _ => tr!(language, night_no_final),
    })
}

fn end(night: &Night, ending: NightEnding, name: Namer) -> Message {
    let language = night.language();
    let crowned: Vec<String> =
        night.crowned().map(|entrant| mentioned(entrant, language)).take(*PEOPLE.end()).collect();
    let over = match night.round < night.rounds {
        _ if ending == NightEnding::Conceded => tr!(language, night_conceded),
        true => tr!(language, night_over_early),
        false => tr!(language, night_over),
    };
    let closing = match (ending, text::winners(&crowned, language)) {
        (NightEnding::Finished | NightEnding::Conceded, Some(won)) => {
            sentences([Some(format!("👑 {over} {won}")), tie_break(night)])
        }
        (NightEnding::Finished, None) => format!("{over} {}", tr!(language, night_nobody_scored)),
        (NightEnding::Stopped | NightEnding::Conceded, _) => tr!(language, night_stopped),
        (NightEnding::LobbyExpired, _) => tr!(language, night_lobby_expired),
        (NightEnding::Deserted, _) => tr!(language, night_deserted),
        (NightEnding::Unreachable, _) => tr!(language, night_unreachable),
    };
    if night.round == 0 {
        return Message::text(closing);
    }
    let title = tr!(language, night_final_standings_card, title = title(night));
    let is_stopped = matches!(ending, NightEnding::Stopped | NightEnding::Conceded);
    let thanks = night
        .crowned()
        .next()
        .map(|_| tr!(language, night_thanks, names = mentions(people(night.present()))));
    Message::text(closing)
        .note(thanks)
        .note(is_stopped.then(|| tr!(language, night_games_played_out)))
        .long_card(title, &standing_lines(night, name))
        .controls(buttons(night))
}

pub fn standings(night @ &Night { round, rounds, .. }: &Night) -> Message {
    if let Some(ending) = night.ending {
        return end(night, ending, written);
    }
    let language = night.language();
    let progress = match night.unscored_tables().count() {
        _ if round == 0 => tr!(language, night_not_begun),
        0 => round_over(night),
        count => {
            let stage = stage(round, rounds);
            tr!(language, night_still_playing, stage, round, rounds, count)
        }
    };
    let title = tr!(language, night_standings_card, title = title(night));
    Message::text(progress).long_card(title, &standing_lines(night, written))
}

fn standing_lines(night: &Night, name: Namer) -> Vec<String> {
    let shown = night.by_standing().into_iter().take(*PEOPLE.end());
    shown.map(|index| line(night, &night.entrants[index], name)).collect()
}

fn line(night: &Night, entrant: &Entrant, name: Namer) -> String {
    let rank = night.rank(entrant).map(|rank| format!("{rank}\\. ")).unwrap_or_default();
    let (halves, language) = (entrant.half_points, night.language());
    let count = f64::from(halves) / 2.0;
    let points = tr!(language, night_points, count, points = points(halves, language));
    format!("{rank}{} · {points}", name(entrant, language))
}

fn points(halves: u32, language: Language) -> String {
    let whole = halves / 2;
    if halves.is_multiple_of(2) { whole.to_string() } else { tr!(language, and_a_half, whole) }
}
