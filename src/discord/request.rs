//! Parses a command, tap or form into what the person wants.

use clap::ValueEnum;
use serenity::model::Permissions;

use super::{
    arguments::{Arguments, Complaint},
    commands,
    control::{Control, DailyStep, PrivacyStep, Verb},
    daily::DailyRequest,
    incoming::{Incoming, Source},
    presenters,
};
use crate::{
    games::{AnyOptions, GameKind, Verdict},
    lexicon::Letter,
    solver::Skill,
    store::{HallQuery, Period},
    table::{Action, Address, Authority, GameId, Person, Stamp},
};

pub const UNKNOWN: &str = "I don't know that command or control. Try `/help`.";

/// The value that stands beside the levels in the computer menu.
pub const REMOVE_COMPUTER: &str = "remove";

pub enum Request {
    Table(TableRequest),
    Rules(GameKind),
    Help,
    Review { game: GameId, page: Option<u32> },
    Daily(DailyRequest),
    HallOfFame(HallQuery),
    Stats(Person),
    Privacy(Option<PrivacyStep>),
}

/// A request that concerns the channel's table.
pub enum TableRequest {
    Start { options: AnyOptions, computer: Option<Skill> },
    Rematch(GameId),
    Act(Address, Action),
    Board(GameKind),
    Form(Stamp),
}

pub fn parse(incoming: &Incoming) -> Result<Request, Complaint> {
    match &incoming.source {
        Source::Command { name, subcommand, arguments } => {
            match (GameKind::named(name), subcommand) {
                (Some(kind), Some(subcommand)) => {
                    game_command(kind, subcommand, arguments, incoming)
                }
                _ => other_command(name, arguments, incoming),
            }
        }
        Source::Tap { custom_id, value, .. } | Source::Form { custom_id, value } => control(
            Control::decode(custom_id).ok_or(UNKNOWN)?,
            value.as_deref().unwrap_or_default(),
        ),
    }
}

fn game_command(
    kind: GameKind,
    name: &str,
    arguments: &Arguments,
    incoming: &Incoming,
) -> Result<Request, Complaint> {
    let act = |action| TableRequest::Act(Address::Game(kind), action);
    let moderates = incoming
        .member_permissions
        .intersects(Permissions::MANAGE_MESSAGES | Permissions::ADMINISTRATOR);
    Ok(Request::Table(match name {
        "rules" => return Ok(Request::Rules(kind)),
        "start" => TableRequest::Start {
            options: presenters::read_options(kind, arguments)?,
            computer: commands::COMPUTER.read(arguments)?,
        },
        "board" => TableRequest::Board(kind),
        "join" => act(Action::Join),
        "leave" => act(Action::Leave),
        "begin" => act(Action::Begin),
        "stop" => {
            act(Action::Stop(if moderates { Authority::Moderator } else { Authority::Member }))
        }
        _ => act(Action::Move(presenters::commanded_move(kind, name, arguments)?)),
    }))
}

fn other_command(
    name: &str,
    arguments: &Arguments,
    incoming: &Incoming,
) -> Result<Request, Complaint> {
    Ok(match name {
        "help" => Request::Help,
        "daily" => Request::Daily(DailyRequest::Show),
        "privacy" => Request::Privacy(None),
        "stats" => {
            Request::Stats(arguments.member("member").unwrap_or_else(|| incoming.person.clone()))
        }
        "halloffame" => Request::HallOfFame(HallQuery {
            game: arguments
                .text("game")
                .map(|name| GameKind::named(name).ok_or("I don't know that game."))
                .transpose()?,
            period: commands::PERIOD.read(arguments)?.unwrap_or(Period::All),
            page: 0,
        }),
        _ => return Err(UNKNOWN.to_owned()),
    })
}

fn control(control: Control, value: &str) -> Result<Request, Complaint> {
    let act = |stamp, action| TableRequest::Act(Address::Stamp(stamp), action);
    Ok(Request::Table(match control {
        Control::HallPage(query) => return Ok(Request::HallOfFame(query)),
        Control::ReviewPage(game, page) => return Ok(Request::Review { game, page: Some(page) }),
        Control::Daily(day, DailyStep::Share) => {
            return Ok(Request::Daily(DailyRequest::Share(day)));
        }
        Control::Daily(day, _) => {
            return Ok(Request::Daily(DailyRequest::Guess(
                day,
                Letter::parse(value).ok_or(UNKNOWN)?,
            )));
        }
        Control::Privacy(step) => return Ok(Request::Privacy(Some(step))),
        Control::Game(stamp, kind, name) => {
            act(stamp, Action::Move(presenters::tapped_move(kind, &name, value)?))
        }
        Control::Table(stamp, verb) => match verb {
            Verb::Join => act(stamp, Action::Join),
            Verb::Leave => act(stamp, Action::Leave),
            Verb::Begin => act(stamp, Action::Begin),
            Verb::Accept => act(stamp, Action::Ballot(Verdict::Accept)),
            Verb::Reject => act(stamp, Action::Ballot(Verdict::Reject)),
            Verb::Computer if value == REMOVE_COMPUTER => act(stamp, Action::RemoveComputer),
            Verb::Computer => {
                act(stamp, Action::AddComputer(Skill::from_str(value, false).map_err(|_| UNKNOWN)?))
            }
            Verb::Review => return Ok(Request::Review { game: stamp.game, page: None }),
            Verb::Form => TableRequest::Form(stamp),
            Verb::Rematch => TableRequest::Rematch(stamp.game),
        },
    }))
}
