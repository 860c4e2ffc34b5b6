//! Each game's slash command, and the controls on its boards.

mod play;
mod review;
mod start;
pub mod taken;

use futures_util::FutureExt;

use super::{practice, wordlist};
use crate::{
    basics::Language,
    discord::{
        boards::table::lobby::REMOVE_COMPUTER,
        handler::{APOLOGY, Call, Command, CommandResult, Response},
        options::subcommand,
        ui::message::Message,
    },
    engine::{MoveCommand, TableControl, UNKNOWN, Verb, Verdict},
    games::{AnyMove, GameKind},
    room::{
        Via,
        table::{Action, Address, Pace},
    },
    text::{Text, msg, tr},
};

/// What every game has besides `start` and its own moves.
const TABLE_COMMANDS: [(&str, Text); 6] = [
    ("join", msg!(join_description)),
    ("leave", msg!(leave_description)),
    ("begin", msg!(begin_description)),
    ("board", msg!(board_description)),
    ("stop", msg!(stop_description)),
    ("rules", msg!(rules_description)),
];

pub fn command(kind: GameKind) -> Command {
    let about = kind.about();
    let options = [&[start::OPPONENT], about.options].concat();
    let start = subcommand("start", msg!(start_description, game = about.title), &options);
    let moves = about
        .moves
        .iter()
        .map(|&MoveCommand(name, help, options)| subcommand(name, help.into(), options));
    let shared = TABLE_COMMANDS.map(|(name, description)| subcommand(name, description, &[]));
    Command::new(kind.name(), about.summary, |call| contain(call, run(call)).boxed())
        .options([start].into_iter().chain(moves).chain(shared))
        .suggests(|call| wordlist::suggest(call).boxed())
}

pub async fn on_control(call: Call<'_>) -> CommandResult {
    match taken::decode(&call.control()) {
        Some((taken::START, kind, given)) => return start::start(call, kind, given).await,
        Some((_, kind, given)) => {
            return match start::start_with(call, kind, given).await? {
                // So that a second tap opens no second thread.
                Response::Private(message) => Ok(Response::Replace(message)),
                board => Ok(board),
            };
        }
        None => {}
    }
    match review::on_control(call).await {
        Some(answer) => answer,
        None => contain(call, tap(call)).await,
    }
}

/// A panic closes the channel's game.
// As with `Bot::guard`, an `async fn` would hold `work` twice.
fn contain(
    call: Call<'_>,
    work: impl Future<Output = CommandResult>,
) -> impl Future<Output = CommandResult> {
    let game = call.bot.host.rooms.table_in(call.interaction.place.channel);
    call.bot.guard(work, game).map(|outcome| outcome.ok_or(APOLOGY)?)
}

async fn run(call @ Call { interaction, .. }: Call<'_>) -> CommandResult {
    let kind = GameKind::named(&interaction.name).ok_or(UNKNOWN)?;
    let action = match interaction.subcommand.as_str() {
        "rules" => return Ok(rules(call, kind)),
        "start" => return start::start(call, kind, interaction.arguments.given.clone()).await,
        "board" => return play::repost(call, kind).await,
        "join" => Action::Join,
        "leave" => Action::Leave,
        "begin" => Action::Begin,
        "stop" => Action::Stop(interaction.authority()),
        name => as_move(call, |it| kind.commanded_move(name, &interaction.arguments, it))?,
    };
    play::act(call, Address::Game(kind), action, Via::Command).await
}

async fn tap(call: Call<'_>) -> CommandResult {
    let (id, value) = (call.control(), call.interaction.value());
    let (stamp, control) = TableControl::decode(&id).ok_or(UNKNOWN)?;
    let action = match control {
        TableControl::Own { game, name } => {
            let kind = GameKind::named(game).ok_or(UNKNOWN)?;
            as_move(call, |language| kind.tapped_move(name, value, language))?
        }
        TableControl::Shared(verb) => match verb {
            Verb::Review => return review::open(call, stamp.game).await,
            Verb::More | Verb::Form => return play::read_turn(call, stamp, verb),
            Verb::Hint => return play::hint(call, stamp).await,
            Verb::Rules => return Ok(rules(call, play::table(call)?.kind())),
            Verb::Rematch => return start::rematch(call, stamp.game).await,
            Verb::Pause => Action::Pace(Pace::Pause, call.interaction.authority()),
            Verb::Resume => Action::Pace(Pace::Resume, call.interaction.authority()),
            Verb::MoveOn => Action::Pace(Pace::MoveOn, call.interaction.authority()),
            Verb::Practise => return practice::after_quiz(call, stamp.game).await,
            Verb::Join => Action::Join,
            Verb::Leave => Action::Leave,
            Verb::Begin => Action::Begin,
            Verb::Accept => Action::Ballot(Verdict::Accept),
            Verb::Reject => Action::Ballot(Verdict::Reject),
            Verb::Computer if value == REMOVE_COMPUTER => Action::RemoveComputer,
            Verb::Computer => Action::AddComputer(value.parse().map_err(|_| UNKNOWN)?),
        },
    };
    play::act(call, Address::Stamp(stamp), action, call.interaction.via()).await
}

/// A move is read, or refused, in the game's language.
fn as_move(
    call: Call<'_>,
    read: impl FnOnce(Language) -> Result<AnyMove, Text>,
) -> Result<Action, Text> {
    let language = call.game_language();
    read(language).map(Action::Move).map_err(|problem| problem.fixed_in(language))
}

fn rules(call: Call<'_>, kind: GameKind) -> Response {
    let (about, language) = (kind.about(), call.game_language());
    let shared = tr!(language, shared_rules_page, command = kind.name());
    let body = format!("{}\n\n{shared}", about.rules.in_language(language));
    let lead = Message::text(about.summary.in_language(language) + ".");
    Response::Private(lead.card(tr!(language, rules_card, game = about.title), body))
}
