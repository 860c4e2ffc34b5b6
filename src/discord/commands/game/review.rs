//! A finished game's review, in private pages.

use serenity::{builder::CreateActionRow, model::application::ButtonStyle};

use crate::{
    discord::{
        bot::Bot,
        presenters,
        ui::{
            custom_id::CustomId, markdown::escape, message::Message, pagination::page_buttons,
            table_control::game_id,
        },
    },
    store::StoreError,
    table::{Ending, GameId, Stage},
    text::review::{self, Part, Section},
};

/// An embed holds 4,096 characters.
const PAGE_BYTES: usize = 3500;
const LINE_CHARACTERS: usize = 1500;

pub async fn page(bot: &Bot, game: GameId, part: Part, page: u32) -> Result<Message, StoreError> {
    let Some(snapshot) = bot.host.store.snapshot(game).await? else {
        return Ok(Message::text("That game is too old to review."));
    };
    let kind = snapshot.table.kind();
    let title = format!("{}: review", presenters::title(snapshot.table.options()));
    let words = bot.host.words(snapshot.place.guild, snapshot.dictionary).await?;
    let writing = bot.host.solvers.run(&words, move |solver| match snapshot.table.stage() {
        Stage::Over { view: Some(view), ending: Ending::Finished(_) } => {
            Some(review::write(&snapshot.table, &view, solver, part))
        }
        _ => None,
    });
    let Some(sections) = writing.await else {
        return Ok(Message::text("Only a finished game can be reviewed."));
    };
    let mut pages = paginate(&sections);
    let page = (page as usize).min(pages.len() - 1);
    let control =
        |part, page| CustomId::new(format_args!("{}:{:x}:{page}", control_name(part), game.0));
    let mut buttons = page_buttons(page as u32, page + 1 < pages.len(), |page| control(part, page));
    if review::has_move_by_move(kind) {
        let (other, label) = match part {
            Part::Summary => (Part::MoveByMove, "Move by move"),
            Part::MoveByMove => (Part::Summary, "Back"),
        };
        buttons.push(CreateActionRow::Buttons(vec![
            control(other, 0).button(label, ButtonStyle::Primary),
        ]));
    }
    Ok(Message::text("Here is how the game went.")
        .card(title, pages.swap_remove(page))
        .controls(buttons))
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
