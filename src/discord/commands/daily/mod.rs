//! `/daily`: the two daily puzzles, played in private.

mod ghost;
mod wordwars;

use futures_util::FutureExt;

use crate::{
    basics::Language,
    discord::{
        handler::{Call, Command, CommandError, CommandResult, Response},
        options::{self, declare},
        ui::message::Message,
    },
    engine::{Button, CustomId, LANGUAGE, OptionSpec, Style, UNKNOWN, button_rows},
    games::GameKind,
    text::{keys, msg, tr},
};

const GAME: OptionSpec = options::game(keys::daily_game_description);
const PUZZLES: [GameKind; 2] = [GameKind::WordWars, GameKind::Ghost];

pub fn command() -> Command {
    Command::new("daily", msg!(daily_description), |call| run(call).boxed())
        .options([options::declare_game(&GAME, &PUZZLES), declare(&LANGUAGE)])
        .controls(&["dailies", "daily", "puzzle"], |call| on_control(call).boxed())
}

/// It does what `/daily` does.
pub fn button(language: Language) -> Button {
    CustomId::new("dailies").button(tr!(language, help_daily_label), Style::Success)
}

async fn run(call: Call<'_>) -> CommandResult {
    let arguments = &call.interaction.arguments;
    Ok(Response::Private(
        show(call, options::chosen_game(arguments, &GAME)?, arguments.find(&LANGUAGE)?).await?,
    ))
}

async fn on_control(call: Call<'_>) -> CommandResult {
    match call.control()[..] {
        ["dailies"] => run(call).await,
        ["dailies", game, ref rest @ ..] => {
            let (game, language) =
                GameKind::named(game).zip(CustomId::language(rest)).ok_or(UNKNOWN)?;
            Ok(Response::Replace(show(call, Some(game), Some(language)).await?))
        }
        ["daily", ..] => ghost::on_control(call).await,
        _ => wordwars::on_control(call).await,
    }
}

async fn show(
    call: Call<'_>,
    game: Option<GameKind>,
    language: Option<Language>,
) -> Result<Message, CommandError> {
    let today = wordwars::Today::here(call, language).await?;
    let language = today.language;
    let button = |kind: GameKind| {
        let id = CustomId::new(format_args!("dailies:{}", kind.name())).in_language(language);
        id.button(kind.about().title.in_language(language), Style::Primary)
    };
    match game {
        Some(GameKind::Ghost) => Ok(ghost::show(call, language).await?),
        Some(_) => today.show().await,
        None => Ok(Message::text(tr!(language, daily_choose_page))
            .controls(button_rows(PUZZLES.map(button)))),
    }
}
