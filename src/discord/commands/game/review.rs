//! A finished game's review, in private pages, and its export.

use std::sync::Arc;

use serenity::model::Permissions;

use crate::{
    discord::{
        handler::{Call, CommandError, CommandResult, Response},
        ui::{message::Message, page_buttons},
    },
    engine::{
        Cost, CustomId, GameId, Row, Style,
        review::{Part, Reviewer, Section},
    },
    games::AnyView,
    room::table::{Ending, Stage, Table},
    text::{markdown::escape, msg, spreadsheet, tr},
};

/// An embed holds 4,096 characters.
const PAGE_BYTES: usize = 3500;
const LINE_CHARACTERS: usize = 1500;

pub async fn open(call: Call<'_>, game: GameId) -> CommandResult {
    Ok(Response::Private(page(call, game, Part::Summary, 0).await?))
}

/// `None` unless the control is one of a review's.
pub async fn on_control(call: Call<'_>) -> Option<CommandResult> {
    let (part, game, number) = match call.control()[..] {
        ["export", game] => return Some(export(call, GameId::decode(game)?).await),
        ["review", game, number] => (Part::Summary, game, number),
        ["moves", game, number] => (Part::MoveByMove, game, number),
        _ => return None,
    };
    Some(page(call, GameId::decode(game)?, part, number.parse().ok()?).await.map(Response::Replace))
}

/// Does `work` on a finished game, away from the async thread.
async fn examine<T: Send + 'static>(
    call: Call<'_>,
    game: GameId,
    work: impl FnOnce(&AnyView, &Reviewer) -> T + Send + 'static,
) -> Result<(Arc<Table>, T), CommandError> {
    let (host, reader) = (&call.bot.host, call.interaction.person.id);
    let room = host.room(game).await?.ok_or(msg!(review_too_old))?;
    let table = room.activity.table().cloned().ok_or(msg!(review_unfinished))?;
    let words = host.words(room.place.guild, table.language(), room.dictionary).await?;
    let is_moderator =
        call.interaction.moderated_guild().is_ok_and(|it| room.place.guild == Some(it));
    let working = host.solvers.run(Cost::Slow, &words, move |solver| match table.stage() {
        Stage::Over { view: Some(view), ending: Ending::Finished(_) } => Some((
            Arc::clone(&table),
            work(&view, &Reviewer { is_moderator, ..table.reviewer(solver, Some(reader)) }),
        )),
        _ => None,
    });
    Ok(working.await.ok_or(msg!(review_unfinished))?)
}

async fn page(
    call: Call<'_>,
    game: GameId,
    part: Part,
    page: u32,
) -> Result<Message, CommandError> {
    let write = move |view: &AnyView, reviewer: &Reviewer| {
        (view.review(reviewer, part), view.may_export(reviewer))
    };
    let (table, (sections, may_export)) = examine(call, game, write).await?;
    let (kind, language) = (table.kind(), table.language());
    let title = tr!(language, review_card, game = table.options().title());
    let mut pages = paginate(&sections);
    let page = (page as usize).min(pages.len() - 1);
    let name = |part| if part == Part::Summary { "review" } else { "moves" };
    let control = |part, page| CustomId::new(format_args!("{}:{:x}:{page}", name(part), game.0));
    let mut buttons =
        page_buttons(page as u32, page + 1 < pages.len(), language, |page| control(part, page));
    if kind.has_move_by_move() {
        let (other, label) = match part {
            Part::Summary => (Part::MoveByMove, tr!(language, review_move_by_move_label)),
            Part::MoveByMove => (Part::Summary, tr!(language, back_label)),
        };
        buttons.push(Row::Buttons(vec![control(other, 0).button(label, Style::Primary)]));
    }
    if may_export && call.interaction.bot_may(Permissions::ATTACH_FILES) {
        let export = CustomId::new(format_args!("export:{:x}", game.0));
        buttons.push(Row::Buttons(vec![
            export.button(tr!(language, review_export_label), Style::Primary),
        ]));
    }
    let lacks_files = may_export && !call.interaction.bot_may(Permissions::ATTACH_FILES);
    Ok(Message::text(tr!(language, review_lead))
        .note(lacks_files.then(|| tr!(language, export_needs_files)))
        .card(title, pages.swap_remove(page))
        .controls(buttons))
}

async fn export(call: Call<'_>, game: GameId) -> CommandResult {
    let write = |view: &AnyView, it: &Reviewer| view.may_export(it).then(|| view.export(it));
    let (table, rows) = examine(call, game, write).await?;
    let language = table.language();
    let rows = rows.ok_or_else(|| msg!(export_only_moderators).fixed_in(language))?;
    let file = spreadsheet::csv(&rows);
    Ok(Response::Private(Message::text(tr!(language, export_lead)).file("results.csv", file, None)))
}

fn paginate(sections: &[Section]) -> Vec<String> {
    let lines = sections.iter().flat_map(|Section { title, lines }| {
        let shortened = lines
            .iter()
            .map(|line| escape(&line.chars().take(LINE_CHARACTERS).collect::<String>()));
        [format!("\n**{}**", escape(title))].into_iter().chain(shortened)
    });
    let (mut pages, mut page) = (Vec::new(), String::new());
    for line in lines {
        if page.len() + line.len() > PAGE_BYTES {
            pages.push(std::mem::take(&mut page));
        }
        page.extend([&line, "\n"]);
    }
    pages.into_iter().chain([page]).map(|page| page.trim().to_owned()).collect()
}
