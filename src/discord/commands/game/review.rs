//! A finished game's review, in private pages, and its export.

use serenity::{builder::CreateActionRow, model::application::ButtonStyle};

use crate::{
    discord::{
        handler::{Call, CommandError},
        ui::{
            custom_id::CustomId, markdown::escape, message::Message, pagination::page_buttons,
            table_control::game_id,
        },
    },
    engine::{
        Solver, review,
        review::{Part, Section},
    },
    games::{AnyView, presenters},
    room::table::{Ending, GameId, Stage, Table},
    text::{msg, tr},
};

/// An embed holds 4,096 characters.
const PAGE_BYTES: usize = 3500;
const LINE_CHARACTERS: usize = 1500;
const EXPORT: &str = "export";

/// Does `work` on a finished game, away from the async thread.
async fn examine<T: Send + 'static>(
    call: Call<'_>,
    game: GameId,
    work: impl FnOnce(&Table, &AnyView, &Solver) -> T + Clone + Send + 'static,
) -> Result<T, CommandError> {
    let host = &call.bot.host;
    let snapshot = host.store.snapshot(game).await?.ok_or(msg!(review_too_old))?;
    let words =
        host.words(snapshot.place.guild, snapshot.table.language(), snapshot.dictionary).await?;
    let working = host.solvers.run(&words, move |solver| match snapshot.table.stage() {
        Stage::Over { view: Some(view), ending: Ending::Finished(_) } => {
            Some(work(&snapshot.table, &view, solver))
        }
        _ => None,
    });
    Ok(working.await.ok_or(msg!(review_unfinished))?)
}

pub async fn page(
    call: Call<'_>,
    game: GameId,
    part: Part,
    page: u32,
) -> Result<Message, CommandError> {
    let reader = call.interaction.person.id;
    let writing = examine(call, game, move |table, view, solver| {
        let language = table.language();
        let sections = review::write(table, view, solver, part, Some(reader), language);
        let title = tr!(language, review_card, game = presenters::title(table.options()));
        (table.kind(), language, title, sections, review::may_export(table, view, solver, reader))
    });
    let (kind, language, title, sections, may_export) = writing.await?;
    let mut pages = paginate(&sections);
    let page = (page as usize).min(pages.len() - 1);
    let control =
        |part, page| CustomId::new(format_args!("{}:{:x}:{page}", control_name(part), game.0));
    let mut buttons =
        page_buttons(page as u32, page + 1 < pages.len(), language, |page| control(part, page));
    if review::has_move_by_move(kind) {
        let (other, label) = match part {
            Part::Summary => (Part::MoveByMove, tr!(language, review_move_by_move_label)),
            Part::MoveByMove => (Part::Summary, tr!(language, back_label)),
        };
        buttons.push(CreateActionRow::Buttons(vec![
            control(other, 0).button(&label, ButtonStyle::Primary),
        ]));
    }
    if may_export {
        let export = CustomId::new(format_args!("{EXPORT}:{:x}", game.0));
        buttons.push(CreateActionRow::Buttons(vec![
            export.button(&tr!(language, review_export_label), ButtonStyle::Primary),
        ]));
    }
    Ok(Message::text(tr!(language, review_lead))
        .card(title, pages.swap_remove(page))
        .controls(buttons))
}

pub async fn export(call: Call<'_>, game: GameId) -> Result<Message, CommandError> {
    let reader = call.interaction.person.id;
    let writing = examine(call, game, move |table, view, solver| {
        (table.language(), review::export(table, view, solver, reader))
    });
    let (language, file) = writing.await?;
    let file = file.ok_or_else(|| msg!(export_only_host).fixed_in(language))?;
    Ok(Message::text(tr!(language, export_lead)).file("results.csv", file))
}

pub fn decode_export(id: &[&str]) -> Option<GameId> {
    let [EXPORT, game] = *id else { return None };
    game_id(game)
}

fn control_name(part: Part) -> &'static str {
    match part {
        Part::Summary => "review",
        Part::MoveByMove => "moves",
    }
}

/// Reads the id of a button that turns a review's pages.
pub fn decode(id: &[&str]) -> Option<(GameId, Part, u32)> {
    let [name, game, page] = *id else { return None };
    let part =
        [Part::Summary, Part::MoveByMove].into_iter().find(|&part| control_name(part) == name)?;
    Some((game_id(game)?, part, page.parse().ok()?))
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
