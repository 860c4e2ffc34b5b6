//! A game's rules, as a private page.

use crate::{basics::Language, discord::ui::message::Message, games::GameKind, text::tr};

pub fn page(kind: GameKind, language: Language) -> Message {
    let about = kind.about();
    let shared = tr!(language, shared_rules_page, command = kind.name());
    let body = format!("{}\n\n{shared}", about.rules.in_language(language));
    Message::text(about.summary.in_language(language) + ".")
        .card(tr!(language, rules_card, game = about.title), body)
}
