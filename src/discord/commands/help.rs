//! The bot's fixed texts: help, rules and privacy.

use serenity::{builder::CreateActionRow, model::application::ButtonStyle};

use crate::{
    discord::{
        presenters,
        ui::{
            custom_id::{Control, PrivacyStep},
            message::Message,
        },
    },
    games::GameKind,
};

pub fn help() -> Message {
    let games = GameKind::ALL.iter().map(|&kind| {
        let (about, name) = (presenters::about(kind), kind.name());
        format!("**{}** · `/{name} start`\n{}.\n\n", about.title, about.summary)
    });
    let body = format!(
        "I host word games, one in each channel or thread.\n\n{}\
         Each game also has `rules`, `join`, `leave`, `begin`, `board` and `stop`.\n\
         Alone? Try `/ghost start computer:easy`, or the `/daily` puzzle.\n\
         A crowd? Try `/night start`. `/word` looks a word up, and `/halloffame` and `/stats` show who wins.\n\
         Managers have `/settings` and `/dictionary`. I never read your chat; `/privacy` says what I store.",
        games.collect::<String>()
    );
    Message::default().card("wordhaunt", body)
}

pub fn rules(kind: GameKind) -> Message {
    let (about, name) = (presenters::about(kind), kind.name());
    let body = format!(
        "{}\n\nIf you leave, or run out of time twice in a row, you are placed last. \
         `/{name} stop` ends a game with no result once more than half of its players ask. \
         `/{name} board` brings the board back if chat has buried it.",
        about.rules
    );
    Message::default().card(format!("{}: rules", about.title), body)
}

pub fn privacy() -> Message {
    let body = "I never read your messages. When you play, I store:\n\
        - your Discord id, and your display name at the time\n\
        - the game's server, channel and moves, until 30 days after it ends\n\
        - your results, ratings and records in that server, until you delete them\n\
        - your guesses at the daily puzzle, until you delete them\n\n\
        A server's data is deleted 30 days after I am removed from it. \
        For anything else, ask whoever runs this bot.";
    let delete = Control::Privacy(PrivacyStep::Ask).button("Delete my data", ButtonStyle::Danger);
    Message::default().card("Privacy", body).controls(vec![CreateActionRow::Buttons(vec![delete])])
}

pub fn confirm_deletion() -> Message {
    let buttons = vec![
        Control::Privacy(PrivacyStep::Delete).button("Yes, delete my data", ButtonStyle::Danger),
        Control::Privacy(PrivacyStep::Keep).button("Cancel", ButtonStyle::Secondary),
    ];
    Message::text(
        "Are you sure? This erases your results, ratings and records in every server, and takes you out of \
         any game you are playing. It cannot be undone. Messages already in a channel stay there.",
    )
    .controls(vec![CreateActionRow::Buttons(buttons)])
}
