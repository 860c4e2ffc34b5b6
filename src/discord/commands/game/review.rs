//! A finished game's review, in private pages, and its export.

use crate::{
    discord::{
        handler::{Call, CommandError},
        ui::{message::Message, pagination::page_buttons},
    },
    engine::{
        Cost, CustomId, GameId, Row, Solver, Style,
        review::{Part, Section},
    },
    games::AnyView,
    room::table::{Ending, Stage, Table},
    text::{markdown::escape, msg, spreadsheet, tr},
};

/// An embed holds 4,096 characters.
const PAGE_BYTES: usize = 3500;
const LINE_CHARACTERS: usize = 1500;
const EXPORT: &str = "export";

/// Does `work` on a finished game, away from the async thread.
async fn examine<T: Send + 'static>(
    call: Call<'_>,
    game: GameId,
    work: impl FnOnce(&Table, &AnyView, &Solver) -> T + Send + 'static,
) -> Result<T, CommandError> {
    let host = &call.bot.host;
    let room = host.room(game).await?.ok_or(msg!(review_too_old))?;
    let table = room.activity.table().cloned().ok_or(msg!(review_unfinished))?;
    let words = host.words(room.place.guild, table.language(), room.dictionary).await?;
    let working = host.solvers.run(Cost::Slow, &words, move |solver| match table.stage() {
        Stage::Over { view: Some(view), ending: Ending::Finished(_) } => {
            Some(work(&table, &view, solver))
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
        let sections = view.review(&table.reviewer(solver, Some(reader)), part);
        let title = tr!(language, review_card, game = table.options().title());
        (
            table.kind(),
            language,
            title,
            sections,
            view.may_export(&table.reviewer(solver, Some(reader))),
        )
    });
    let (kind, language, title, sections, may_export) = writing.await?;
    let mut pages = paginate(&sections);
    let page = (page as usize).min(pages.len() - 1);
    let control =
        |part, page| CustomId::new(format_args!("{}:{:x}:{page}", control_name(part), game.0));
    let mut buttons =
        page_buttons(page as u32, page + 1 < pages.len(), language, |page| control(part, page));
    if kind.has_move_by_move() {
        let (other, label) = match part {
            Part::Summary => (Part::MoveByMove, tr!(language, review_move_by_move_label)),
            Part::MoveByMove => (Part::Summary, tr!(language, back_label)),
        };
        buttons.push(Row::Buttons(vec![control(other, 0).button(label, Style::Primary)]));
    }
    if may_export {
        let export = CustomId::new(format_args!("{EXPORT}:{:x}", game.0));
        buttons.push(Row::Buttons(vec![
            export.button(tr!(language, review_export_label), Style::Primary),
        ]));
    }
    Ok(Message::text(tr!(language, review_lead))
        .card(title, pages.swap_remove(page))
        .controls(buttons))
}

pub async fn export(call: Call<'_>, game: GameId) -> Result<Message, CommandError> {
    let reader = call.interaction.person.id;
    let writing = examine(call, game, move |table, view, solver| {
        let reviewer = &table.reviewer(solver, Some(reader));
        (table.language(), view.may_export(reviewer).then(|| view.export(reviewer)))
    });
    let (language, rows) = writing.await?;
    let rows = rows.ok_or_else(|| msg!(export_only_host).fixed_in(language))?;
    let file = spreadsheet::csv(&rows).expect("rows of one length can be written to memory");
    Ok(Message::text(tr!(language, export_lead)).file("results.csv", file))
}

pub fn decode_export(id: &[&str]) -> Option<GameId> {
    let [EXPORT, game] = *id else { return None };
    GameId::decode(game)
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
    Some((GameId::decode(game)?, part, page.parse().ok()?))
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
