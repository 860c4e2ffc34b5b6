//! Each game's slash command, and the controls on its boards.

mod refusals;
mod requests;
mod review;
mod rules;

use clap::ValueEnum;
use serenity::{async_trait, builder::CreateCommand};

use self::requests::TableRequest;
use super::wordlist;
use crate::{
    basics::Language,
    discord::{
        boards::table::{invitation, lobby::REMOVE_COMPUTER},
        handler::{Call, Command, CommandError, CommandResult, Response},
        options::{Arguments, COMPUTER, LIST, UNKNOWN, UserError, subcommand},
        ui::table_control::{TableControl, Verb},
    },
    engine::{Skill, Verdict, review::Part},
    games::{AnyMove, GameKind, presenters},
    room::table::{Action, Address},
    text::{Text, msg},
};

/// Nobody is kept waiting by someone who plays alone.
const SOLO_SECONDS: u32 = 600;

/// What every game has besides `start` and its own moves.
const TABLE_COMMANDS: [(&str, Text); 6] = [
    ("join", msg!(join_description)),
    ("leave", msg!(leave_description)),
    ("begin", msg!(begin_description)),
    ("board", msg!(board_description)),
    ("stop", msg!(stop_description)),
    ("rules", msg!(rules_description)),
];

#[async_trait]
impl Command for GameKind {
    fn name(&self) -> &'static str {
        GameKind::name(*self)
    }

    fn description(&self) -> Text {
        presenters::about(*self).summary
    }

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        let about = presenters::about(*self);
        let options =
            presenters::defaultable_options(*self).iter().map(|(_, option)| option.declare());
        let start = subcommand("start", msg!(start_description, game = about.title))
            .set_sub_options(
                [invitation::option()]
                    .into_iter()
                    .chain(options)
                    .chain(presenters::other_options(*self)),
            );
        let shared = TABLE_COMMANDS.map(|(name, description)| subcommand(name, description));
        let subcommands = [start].into_iter().chain(presenters::move_commands(*self)).chain(shared);
        command.set_options(subcommands.collect())
    }

    async fn run(&self, call: Call<'_>, subcommand: &str, arguments: &Arguments) -> CommandResult {
        let kind = *self;
        let act = |action| TableRequest::Act(Address::Game(kind), action);
        let request = match subcommand {
            "rules" => return Ok(Response::Private(rules::page(kind, call.game_language()))),
            "start" => {
                call.load_language(arguments).await?;
                let settings = &call.bot.host.guild_config(call.interaction.place.guild).settings;
                let arguments = &mut arguments.clone().or_defaults(kind, settings);
                if let Some(name) = arguments.text(LIST) {
                    arguments.list = Some(wordlist::load(call, name).await?);
                }
                let relaxed = presenters::about(kind).relaxed_alone
                    && presenters::clock(kind).read(arguments)?.is_none();
                TableRequest::Start {
                    options: presenters::read_options(kind, arguments)?,
                    alternative: presenters::alternative_options(kind, arguments)?,
                    computer: COMPUTER.read(arguments)?,
                    opponent: invitation::opponent(call, arguments)?,
                    solo_seconds: relaxed.then_some(SOLO_SECONDS),
                }
            }
            "board" => TableRequest::Board(kind),
            "join" => act(Action::Join),
            "leave" => act(Action::Leave),
            "begin" => act(Action::Begin),
            "stop" => act(Action::Stop(call.interaction.authority())),
            _ => act(as_move(call, |language| {
                presenters::commanded_move(kind, subcommand, arguments, language)
            })?),
        };
        requests::serve(call, request).await
    }

    async fn suggest(
        &self,
        call: Call<'_>,
        option: &str,
        typed: &str,
    ) -> Result<Vec<String>, CommandError> {
        if option == LIST { wordlist::names_holding(call, typed).await } else { Ok(Vec::new()) }
    }
}

/// A move is read, or refused, in the game's language.
fn as_move(
    call: Call<'_>,
    read: impl FnOnce(Language) -> Result<AnyMove, UserError>,
) -> Result<Action, UserError> {
    let language = call.game_language();
    read(language).map(Action::Move).map_err(|problem| problem.fixed_in(language))
}

/// Takes the controls that no command has claimed, since a board's begin with its game's id.
pub async fn on_control(call: Call<'_>, id: &[&str]) -> CommandResult {
    if let Some((game, part, page)) = review::decode(id) {
        return Ok(Response::Replace(review::page(call, game, part, page).await?));
    }
    if let Some(game) = review::decode_export(id) {
        return Ok(Response::Private(review::export(call, game).await?));
    }
    let ((stamp, control), value) =
        (TableControl::decode(id).ok_or(UNKNOWN)?, call.interaction.value());
    let act = |action| TableRequest::Act(Address::Stamp(stamp), action);
    let request = match control {
        TableControl::Own(kind, name) => {
            act(as_move(call, |language| presenters::tapped_move(kind, name, value, language))?)
        }
        TableControl::Shared(verb) => match verb {
            Verb::Review => {
                return Ok(Response::Private(
                    review::page(call, stamp.game, Part::Summary, 0).await?,
                ));
            }
            Verb::More => TableRequest::More(stamp),
            Verb::Hint => TableRequest::Hint(stamp),
            Verb::Rules => TableRequest::Rules,
            Verb::Form => TableRequest::Form(stamp),
            Verb::Rematch => TableRequest::Rematch(stamp.game),
            Verb::Join => act(Action::Join),
            Verb::Leave => act(Action::Leave),
            Verb::Begin => act(Action::Begin),
            Verb::BeginAlternative => act(Action::BeginAlternative),
            Verb::Accept => act(Action::Ballot(Verdict::Accept)),
            Verb::Reject => act(Action::Ballot(Verdict::Reject)),
            Verb::Computer if value == REMOVE_COMPUTER => act(Action::RemoveComputer),
            Verb::Computer => {
                act(Action::AddComputer(Skill::from_str(value, false).map_err(|_| UNKNOWN)?))
            }
        },
    };
    requests::serve(call, request).await
}
