//! `/privacy`: what is stored, and deleting it.

use futures_util::FutureExt;

use crate::{
    basics::Language,
    discord::{
        handler::{Call, Command, CommandResult, Response},
        ui::message::Message,
    },
    engine::{CustomId, Row, Style, UNKNOWN},
    host::Erasure,
    text::{msg, tr},
};

pub fn command() -> Command {
    Command::new("privacy", msg!(privacy_description), |call| run(call).boxed())
        .controls(&["privacy"], |call| on_control(call).boxed())
}

async fn run(call: Call<'_>) -> CommandResult {
    Ok(Response::Private(privacy(call.language())))
}

async fn on_control(call: Call<'_>) -> CommandResult {
    Ok(Response::Replace(match call.control()[..] {
        [_, "ask"] => confirm_deletion(call.language()),
        [_, "keep"] => Message::text(tr!(call, privacy_kept)),
        [_, "delete"] => {
            let erased = call.bot.host.erase(call.interaction.person.id, call.bot.shards).await;
            Message::text(match erased.map_err(|_| msg!(privacy_failed))? {
                Erasure::Complete => tr!(call, privacy_deleted),
                Erasure::Pending => tr!(call, privacy_pending),
            })
        }
        _ => return Err(UNKNOWN.into()),
    }))
}

fn privacy(language: Language) -> Message {
    let delete =
        CustomId::new("privacy:ask").button(tr!(language, privacy_delete_label), Style::Danger);
    Message::text(tr!(language, privacy_lead))
        .card(tr!(language, privacy_card), tr!(language, privacy_page))
        .controls(vec![Row::Buttons(vec![delete])])
}

fn confirm_deletion(language: Language) -> Message {
    let buttons = vec![
        CustomId::new("privacy:delete").button(tr!(language, privacy_confirm_label), Style::Danger),
        CustomId::new("privacy:keep").button(tr!(language, privacy_cancel_label), Style::Secondary),
    ];
    Message::text(tr!(language, privacy_confirm)).controls(vec![Row::Buttons(buttons)])
}
