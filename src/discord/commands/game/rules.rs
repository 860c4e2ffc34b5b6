//! A game's rules, as a private page.

use crate::{
    discord::{presenters, ui::message::Message},
    games::GameKind,
};

pub fn page(kind: GameKind) -> Message {
    let (about, name) = (presenters::about(kind), kind.name());
    let body = format!(
        "{}\n\nIf you leave, or run out of time twice in a row when taking turns, you are placed last. \
         `/{name} stop` ends a game with no result once more than half of its players ask. \
         `/{name} board` brings the board back if chat has buried it.",
        about.rules
    );
    Message::text(format!("{}.", about.summary)).card(format!("{}: rules", about.title), body)
}
