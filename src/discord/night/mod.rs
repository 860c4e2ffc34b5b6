//! `/night`: its commands and buttons. The director runs what they begin.

mod director;
mod draw;

use std::sync::Arc;

pub use director::direct;

use super::{
    Bot,
    incoming::{ChannelKind, Incoming},
    markdown::mention,
    permissions, refusals,
    service::Answer,
};
use crate::{
    clock,
    games::AnyOptions,
    host::NightDeclined,
    night::{Action, Night, PEOPLE, Refusal},
    store::{Place, SavedNight},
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

pub async fn serve(bot: &Bot, incoming: &Incoming, place: Place, request: NightRequest) -> Answer {
    match carry_out(bot, incoming, place, request).await {
        Ok(answer) => answer,
        Err(NightDeclined::NoNight) => {
            Answer::say("There is no game night here. Start one with `/night start`.")
        }
        Err(NightDeclined::NotSaved) => Answer::say(refusals::NOT_SAVED),
        Err(NightDeclined::Refused(refusal)) => Answer::say(explain(refusal)),
        Err(NightDeclined::Busy(night)) => {
            let board = night.current().await.board.map(|board| board.message);
            Answer::say(format!(
                "This channel already has a game night: {}",
                refusals::link(place, board)
            ))
        }
    }
}

async fn carry_out(
    bot: &Bot,
    incoming: &Incoming,
    place: Place,
    request: NightRequest,
) -> Result<Answer, NightDeclined> {
    // Its players spend the night in its threads, so its commands work there too.
    let here =
        || bot.host.night_in(place.parent.unwrap_or(place.channel)).ok_or(NightDeclined::NoNight);
    match request {
        NightRequest::Start { .. } if incoming.channel_kind != ChannelKind::Text => {
            Ok(Answer::say(
                "Start a game night in a text channel, where I can open a thread for each table.",
            ))
        }
        NightRequest::Start { options, rounds } => {
            if let Some(complaint) =
                permissions::against_night(incoming, place, &bot.host.house(place.guild).settings)
            {
                return Ok(Answer::say(complaint));
            }
            let night = Night::open(
                GameId(rand::random()),
                options,
                rounds,
                incoming.person.clone(),
                clock::now(),
            );
            let lobby = draw::board(&night);
            Ok(Answer::Night(
                lobby,
                bot.host.open_night(SavedNight { place, night, board: None }).await?,
            ))
        }
        NightRequest::Standings => {
            Ok(Answer::Private(draw::standings(&here()?.current().await.night)))
        }
        NightRequest::Act(stamp, action) => {
            let hosted = match (here(), stamp) {
                (Ok(hosted), _) if stamp.is_none_or(|id| id == hosted.id) => hosted,
                (Err(declined), None) => return Err(declined),
                _ => return Err(NightDeclined::Refused(Refusal::Over)),
            };
            // Permissions may have changed since the lobby opened.
            if action == Action::Begin
                && let Some(complaint) = permissions::missing_for_night(incoming)
            {
                return Ok(Answer::say(complaint));
            }
            let act =
                |saved: &mut SavedNight| saved.night.act(clock::now(), &incoming.person, action);
            let night = bot.host.change_night(&hosted, act).await?.night;
            Ok(match action {
                _ if stamp.is_some() && night.round == 0 => Answer::Replace(draw::board(&night)),
                Action::Join if night.round == 0 => Answer::say("You're in."),
                Action::Join => Answer::say("You're in, from the next round."),
                Action::Leave if night.round == 0 => Answer::say("You have left the night."),
                Action::Leave => Answer::say(
                    "You will not be seated again. Your points stand, and so does any game you are in.",
                ),
                Action::Begin => Answer::say("Opening the tables."),
                Action::Stop(_) => Answer::say("The night is stopped."),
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
                saved.night.end(crate::night::Ending::Unreachable);
                Ok(())
            };
            // If this is not saved, the night ends when its next post is refused.
            let _ = bot.host.change_night(&night, end).await;
        });
    }
}
