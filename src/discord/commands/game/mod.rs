//! Each game's slash command, and the controls on its boards.

mod refusals;
mod requests;
mod review;
mod rules;

use serenity::{async_trait, builder::CreateCommand};

use self::requests::TableRequest;
use super::wordlist;
use crate::{
    basics::{Language, Person},
    discord::{
        boards::table::lobby::REMOVE_COMPUTER,
        handler::{Call, Command, CommandError, CommandResult, Response},
        options::subcommand,
    },
    engine::{
        Arguments, COMPUTER, LIST, MoveCommand, OptionSpec, TableControl, UNKNOWN, Values, Verb,
        Verdict, review::Part,
    },
    games::{AnyMove, GameKind},
    room::table::{Action, Address},
    text::{Text, keys, msg},
};

const OPPONENT: OptionSpec =
    OptionSpec::new("opponent", keys::opponent_description, Values::Person);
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
        self.about().summary
    }

    fn declare(&self, command: CreateCommand) -> CreateCommand {
        let about = self.about();
        let start = subcommand(
            "start",
            msg!(start_description, game = about.title),
            &[&[OPPONENT], about.options].concat(),
        );
        let moves = about
            .moves
            .iter()
            .map(|&MoveCommand(name, help, options)| subcommand(name, help.into(), options));
        let shared = TABLE_COMMANDS.map(|(name, description)| subcommand(name, description, &[]));
        let subcommands = [start].into_iter().chain(moves).chain(shared);
        command.set_options(subcommands.collect())
    }

    async fn run(&self, call: Call<'_>, subcommand: &str, arguments: &Arguments) -> CommandResult {
        let kind = *self;
        let act = |action| TableRequest::Act(Address::Game(kind), action);
        let request = match subcommand {
            "rules" => return Ok(Response::Private(rules::page(kind, call.game_language()))),
            "start" => {
                call.load_language(arguments).await?;
                let arguments =
                    &mut Arguments { given: arguments.given.clone(), ..call.defaults(kind) };
                if let Some(name) = arguments.text(&LIST) {
                    arguments.list = Some(wordlist::load(call, name).await?);
                }
                let relaxed =
                    kind.about().relaxed_alone && arguments.text(&kind.about().clock).is_none();
                TableRequest::Start {
                    options: kind.read_options(arguments)?,
                    alternative: kind.alternative_options(arguments)?,
                    computer: arguments.find(&COMPUTER)?,
                    opponent: opponent(call, arguments)?,
                    solo_seconds: relaxed.then_some(SOLO_SECONDS),
                }
            }
            "board" => TableRequest::Board(kind),
            "join" => act(Action::Join),
            "leave" => act(Action::Leave),
            "begin" => act(Action::Begin),
            "stop" => act(Action::Stop(call.interaction.authority())),
            _ => {
                act(as_move(call, |language| kind.commanded_move(subcommand, arguments, language))?)
            }
        };
        requests::serve(call, request).await
    }

    async fn suggest(
        &self,
        call: Call<'_>,
        option: &str,
        typed: &str,
    ) -> Result<Vec<String>, CommandError> {
        if option == LIST.name {
            wordlist::names_holding(call, typed).await
        } else {
            Ok(Vec::new())
        }
    }
}

fn opponent(
    call @ Call { interaction, .. }: Call<'_>,
    arguments: &Arguments,
) -> Result<Option<Person>, Text> {
    let named = arguments.text(&OPPONENT).and_then(|id| interaction.member(id, call.language()));
    let Some(opponent) = named else { return Ok(None) };
    Err(if opponent.id == interaction.person.id {
        msg!(invite_yourself)
    } else if interaction.is_bot(opponent.id) {
        msg!(invite_bot)
    } else if arguments.text(&COMPUTER).is_some() {
        msg!(invite_and_computer)
    } else if interaction.place.is_chat_with_bot() {
        msg!(invite_in_bot_chat)
    } else {
        return Ok(Some(opponent));
    })
}

/// A move is read, or refused, in the game's language.
fn as_move(
    call: Call<'_>,
    read: impl FnOnce(Language) -> Result<AnyMove, Text>,
) -> Result<Action, Text> {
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
        TableControl::Own { game, name } => {
            let kind = GameKind::named(game).ok_or(UNKNOWN)?;
            act(as_move(call, |language| kind.tapped_move(name, value, language))?)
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
            Verb::Computer => act(Action::AddComputer(value.parse().map_err(|_| UNKNOWN)?)),
        },
    };
    requests::serve(call, request).await
}
