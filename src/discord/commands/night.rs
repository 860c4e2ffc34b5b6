//! `/night`: its commands and buttons. The director runs what they begin.

use std::sync::Arc;

use super::game::refusals;
use crate::{
    clock,
    discord::{
        Bot,
        boards::night as draw,
        handler::{
            permissions,
            request::{ChannelKind, Interaction},
        },
        interactions::router::Response,
        ui::markdown::mention,
    },
    game_night::{Action, Night, PEOPLE, Refusal},
    games::AnyOptions,
    host::NightError,
    place::Place,
    store::SavedNight,
    table::GameId,
};

pub enum NightRequest {
    Start {
        options: AnyOptions,
        rounds: u32,
    },
    /// A button names its night; a command means whichever is here.
    Act(Option<GameId>, Action),
    Standings,
}

pub async fn serve(
    bot: &Bot,
    interaction: &Interaction,
    place: Place,
    request: NightRequest,
) -> Response {
    match carry_out(bot, interaction, place, request).await {
        Ok(answer) => answer,
        Err(NightError::NoNight) => {
            Response::say("There is no game night here. Start one with `/night start`.")
        }
        Err(NightError::NotSaved) => Response::say(refusals::NOT_SAVED),
        Err(NightError::Refused(refusal)) => Response::say(explain(refusal)),
        Err(NightError::Busy(night)) => {
            let board = night.current().await.board.map(|board| board.message);
            Response::say(format!(
                "This channel already has a game night: {}",
                refusals::link(place, board)
            ))
        }
    }
}

async fn carry_out(
    bot: &Bot,
    interaction: &Interaction,
    place: Place,
    request: NightRequest,
) -> Result<Response, NightError> {
    // Its players spend the night in its threads, so its commands work there too.
    let here =
        || bot.host.night_in(place.parent.unwrap_or(place.channel)).ok_or(NightError::NoNight);
    match request {
        NightRequest::Start { .. } if interaction.channel_kind != ChannelKind::Text => {
            Ok(Response::say(
                "Start a game night in a text channel, where I can open a thread for each table.",
            ))
        }
        NightRequest::Start { options, rounds } => {
            if let Some(complaint) = permissions::against_night(
                interaction,
                place,
                &bot.host.guild_config(place.guild).settings,
            ) {
                return Ok(Response::say(complaint));
            }
            let night = Night::open(
                GameId(rand::random()),
                options,
                rounds,
                interaction.person.clone(),
                clock::now(),
            );
            let lobby = draw::board(&night);
            Ok(Response::Night(
                lobby,
                bot.host.open_night(SavedNight { place, night, board: None }).await?,
            ))
        }
        NightRequest::Standings => {
            Ok(Response::Private(draw::standings(&here()?.current().await.night)))
        }
        NightRequest::Act(stamp, action) => {
            let hosted = match (here(), stamp) {
                (Ok(hosted), _) if stamp.is_none_or(|id| id == hosted.id) => hosted,
                (Err(declined), None) => return Err(declined),
                _ => return Err(NightError::Refused(Refusal::Over)),
            };
            // Permissions may have changed since the lobby opened.
            if action == Action::Begin
                && let Some(complaint) = permissions::missing_for_night(interaction)
            {
                return Ok(Response::say(complaint));
            }
            let act =
                |saved: &mut SavedNight| saved.night.act(clock::now(), &interaction.person, action);
            let night = bot.host.change_night(&hosted, act).await?.night;
            Ok(match action {
                _ if stamp.is_some() && night.round == 0 => Response::Replace(draw::board(&night)),
                Action::Join if night.round == 0 => Response::say("You're in."),
                Action::Join => Response::say("You're in, from the next round."),
                Action::Leave if night.round == 0 => Response::say("You have left the night."),
                Action::Leave => Response::say(
                    "You will not be seated again. Your points stand, and so does any game you are in.",
                ),
                Action::Begin => Response::say("Opening the tables."),
                Action::Stop(_) => Response::say("The night is stopped."),
            })
        }
    }
}

fn explain(refusal: Refusal) -> String {
    let text = match refusal {
        Refusal::Over => "That game night is over.",
        Refusal::AlreadyIn => "You are already in.",
        Refusal::NotIn => "You are not in this game night.",
        Refusal::Full => &format!("This game night is full: it takes {}.", PEOPLE.end()),
        Refusal::LastRound => "The last round has begun, so it is too late to join.",
        Refusal::AlreadyBegun => "This game night has already begun.",
        Refusal::NotHost(host) => &format!(
            "Only the host, {}, can begin or stop the night. A member with Manage Messages can stop it too.",
            mention(host)
        ),
        Refusal::TooFew => {
            &format!("It takes at least {} people. Ask a friend to tap **Join**.", PEOPLE.start())
        }
    };
    text.to_owned()
}

/// Ends the nights whose channels are gone.
pub fn abandon(bot: &Arc<Bot>, affected: impl Fn(Place) -> bool) {
    for night in bot.host.nights_where(affected) {
        let bot = Arc::clone(bot);
        bot.tasks.clone().spawn(async move {
            let end = |saved: &mut SavedNight| {
                saved.night.end(crate::game_night::NightEnding::Unreachable);
                Ok(())
            };
            // If this is not saved, the night ends when its next post is refused.
            let _ = bot.host.change_night(&night, end).await;
        });
    }
}
