//! Parses a command, tap or form into what the person wants.

use clap::ValueEnum;
use serenity::model::Permissions;

use crate::{
    discord::{
        commands::{
            self, daily::DailyRequest, dictionary, game::TableRequest, night::NightRequest,
        },
        handler::request::{Interaction, Source},
        options::{Arguments, UserError},
        presenters,
        ui::custom_id::{Control, DailyStep, NightVerb, PrivacyStep, Verb},
    },
    game_night,
    games::{GameKind, Verdict},
    guild_settings::GuildSettings,
    lexicon::{Edit, Letter, Word},
    ranking::Period,
    solver::Skill,
    store::HallQuery,
    table::{Action, Address, Authority, GameId, Person, Stamp},
};

pub const UNKNOWN: &str = "I don't know that command or control. Try `/help`.";

/// The value that stands beside the levels in the computer menu.
pub const REMOVE_COMPUTER: &str = "remove";

pub enum Request {
    Table(TableRequest),
    Night(NightRequest),
    Daily(DailyRequest),
    Manager(ManagerRequest),
    Rules(GameKind),
    Help,
    /// Without a page, from the result's button.
    Review {
        game: GameId,
        page: Option<u32>,
    },
    Word(Word),
    HallOfFame(HallQuery),
    Stats(Person),
    Privacy(Option<PrivacyStep>),
}

/// For members with Manage Server.
pub enum ManagerRequest {
    Edit(Edit, Vec<Word>),
    List { page: u32 },
    GuildSettings,
    Choose { topic: String, values: Vec<String> },
}

pub fn parse(interaction: &Interaction, settings: &GuildSettings) -> Result<Request, UserError> {
    match &interaction.source {
        Source::Command { name, subcommand, arguments } => {
            Typed { interaction, settings, arguments }
                .command(name, subcommand.as_deref().unwrap_or_default())
        }
        Source::Tap { custom_id, values, .. } | Source::Form { custom_id, values } => {
            control(Control::decode(custom_id).ok_or(UNKNOWN)?, values)
        }
    }
}

/// A slash command's options, and what else decides its meaning.
struct Typed<'a> {
    interaction: &'a Interaction,
    settings: &'a GuildSettings,
    arguments: &'a Arguments,
}

impl Typed<'_> {
    fn command(&self, name: &str, subcommand: &str) -> Result<Request, UserError> {
        let arguments = self.arguments;
        let text = |name| arguments.text(name).unwrap_or_default();
        Ok(match (name, subcommand) {
            ("help", _) => Request::Help,
            ("daily", _) => Request::Daily(DailyRequest::Show),
            ("privacy", _) => Request::Privacy(None),
            ("word", _) => {
                Request::Word(Word::parse(text("word")).map_err(presenters::not_a_word)?)
            }
            ("stats", _) => Request::Stats(
                arguments.member("member").unwrap_or_else(|| self.interaction.person.clone()),
            ),
            ("halloffame", _) => {
                let period = commands::PERIOD.read(arguments)?.unwrap_or(Period::All);
                Request::HallOfFame(HallQuery { game: self.chosen_game()?, period, page: 0 })
            }
            ("settings", _) => Request::Manager(ManagerRequest::GuildSettings),
            ("dictionary", "list") => Request::Manager(ManagerRequest::List { page: 0 }),
            ("dictionary", edit) => {
                let edit = Edit::from_str(edit, false).map_err(|_| UNKNOWN)?;
                Request::Manager(ManagerRequest::Edit(
                    edit,
                    dictionary::parse_words(text("words"))?,
                ))
            }
            ("night", _) => Request::Night(self.night(subcommand)?),
            (game, "rules") => Request::Rules(GameKind::named(game).ok_or(UNKNOWN)?),
            (game, _) => {
                Request::Table(self.table(GameKind::named(game).ok_or(UNKNOWN)?, subcommand)?)
            }
        })
    }

    fn table(&self, kind: GameKind, subcommand: &str) -> Result<TableRequest, UserError> {
        let act = |action| TableRequest::Act(Address::Game(kind), action);
        Ok(match subcommand {
            "start" => TableRequest::Start {
                options: presenters::read_options(
                    kind,
                    &self.arguments.clone().or_defaults(kind, self.settings),
                )?,
                computer: commands::COMPUTER.read(self.arguments)?,
            },
            "board" => TableRequest::Board(kind),
            "join" => act(Action::Join),
            "leave" => act(Action::Leave),
            "begin" => act(Action::Begin),
            "stop" => act(Action::Stop(self.authority())),
            _ => act(Action::Move(presenters::commanded_move(kind, subcommand, self.arguments)?)),
        })
    }

    fn night(&self, subcommand: &str) -> Result<NightRequest, UserError> {
        Ok(match subcommand {
            "start" => {
                let kind = self.chosen_game()?.ok_or(UNKNOWN)?;
                // A night's tables seat their players, which a party does not.
                let defaults =
                    Arguments::default().or_defaults(kind, self.settings).without_default("mode");
                let too_slow = defaults.text("seconds").and_then(|seconds| seconds.parse().ok())
                    > Some(game_night::LONGEST_TURN_SECONDS);
                let defaults =
                    if too_slow { defaults.without_default("seconds") } else { defaults };
                let rounds = commands::NIGHT_ROUNDS
                    .read(self.arguments)?
                    .unwrap_or(game_night::DEFAULT_ROUNDS);
                NightRequest::Start { options: presenters::read_options(kind, &defaults)?, rounds }
            }
            "standings" => NightRequest::Standings,
            "stop" => NightRequest::Act(None, game_night::Action::Stop(self.authority())),
            verb => NightRequest::Act(
                None,
                night_action(NightVerb::from_str(verb, false).map_err(|_| UNKNOWN)?),
            ),
        })
    }

    fn chosen_game(&self) -> Result<Option<GameKind>, UserError> {
        let named =
            |name| GameKind::named(name).ok_or_else(|| "I don't know that game.".to_owned());
        self.arguments.text("game").map(named).transpose()
    }

    fn authority(&self) -> Authority {
        if self.interaction.may(Permissions::MANAGE_MESSAGES) {
            Authority::Moderator
        } else {
            Authority::Member
        }
    }
}

fn control(control: Control, values: &[String]) -> Result<Request, UserError> {
    let value = values.first().map_or("", String::as_str);
    Ok(match control {
        Control::Table(stamp, verb) => table_control(stamp, verb, value)?,
        Control::Game(stamp, kind, name) => {
            let action = Action::Move(presenters::tapped_move(kind, &name, value)?);
            Request::Table(TableRequest::Act(Address::Stamp(stamp), action))
        }
        Control::Night(id, verb) => Request::Night(NightRequest::Act(Some(id), night_action(verb))),
        Control::HallPage(query) => Request::HallOfFame(query),
        Control::ReviewPage(game, page) => Request::Review { game, page: Some(page) },
        Control::Daily(day, DailyStep::Share) => Request::Daily(DailyRequest::Share(day)),
        Control::Daily(day, _) => {
            Request::Daily(DailyRequest::Guess(day, Letter::parse(value).ok_or(UNKNOWN)?))
        }
        Control::Privacy(step) => Request::Privacy(Some(step)),
        Control::AddWord(word) => Request::Manager(ManagerRequest::Edit(Edit::Add, vec![word])),
        Control::DictionaryPage(page) => Request::Manager(ManagerRequest::List { page }),
        Control::Setting(topic) => {
            Request::Manager(ManagerRequest::Choose { topic, values: values.to_vec() })
        }
    })
}

fn table_control(stamp: Stamp, verb: Verb, value: &str) -> Result<Request, UserError> {
    let action = match verb {
        Verb::Review => return Ok(Request::Review { game: stamp.game, page: None }),
        Verb::Form => return Ok(Request::Table(TableRequest::Form(stamp))),
        Verb::Rematch => return Ok(Request::Table(TableRequest::Rematch(stamp.game))),
        Verb::Join => Action::Join,
        Verb::Leave => Action::Leave,
        Verb::Begin => Action::Begin,
        Verb::Accept => Action::Ballot(Verdict::Accept),
        Verb::Reject => Action::Ballot(Verdict::Reject),
        Verb::Computer if value == REMOVE_COMPUTER => Action::RemoveComputer,
        Verb::Computer => Action::AddComputer(Skill::from_str(value, false).map_err(|_| UNKNOWN)?),
    };
    Ok(Request::Table(TableRequest::Act(Address::Stamp(stamp), action)))
}

fn night_action(verb: NightVerb) -> game_night::Action {
    match verb {
        NightVerb::Join => game_night::Action::Join,
        NightVerb::Leave => game_night::Action::Leave,
        NightVerb::Begin => game_night::Action::Begin,
    }
}
