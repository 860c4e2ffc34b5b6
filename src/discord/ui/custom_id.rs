//! The ids of buttons, menus and forms. Each holds all it needs, so it outlives a restart.
//! Messages keep their ids for ever: a released one must always decode.

use std::fmt;

use clap::ValueEnum;
use serenity::{
    builder::{
        CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
        CreateSelectMenuOption,
    },
    model::application::ButtonStyle,
};

use crate::{
    discord::options::choice_name,
    games::GameKind,
    lexicon::Word,
    ranking::Period,
    store::HallQuery,
    table::{GameId, Stamp},
    time::Day,
};

const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Table(Stamp, Verb),
    /// Something that only this game's presenter understands.
    Game(Stamp, GameKind, String),
    HallPage(HallQuery),
    ReviewPage(GameId, u32),
    Daily(Day, DailyStep),
    Privacy(PrivacyStep),
    Night(GameId, NightVerb),
    AddWord(Word),
    DictionaryPage(u32),
    /// One of the menus or buttons of `/settings`.
    Setting(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Verb {
    Join,
    Leave,
    Begin,
    Accept,
    Reject,
    /// Opens the form in which the player on turn types a word.
    Form,
    Rematch,
    Review,
    /// A menu of levels, and of removing the last computer.
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum DailyStep {
    /// The menus for the two halves of the alphabet.
    GuessEarly,
    GuessLate,
    Share,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum PrivacyStep {
    Ask,
    Delete,
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum NightVerb {
    Join,
    Leave,
    Begin,
}

impl Control {
    pub fn button(&self, label: &str, style: ButtonStyle) -> CreateButton {
        CreateButton::new(self.to_string()).label(label).style(style)
    }

    pub fn menu(
        &self,
        placeholder: &str,
        options: impl IntoIterator<Item = CreateSelectMenuOption>,
    ) -> CreateActionRow {
        let kind = CreateSelectMenuKind::String { options: options.into_iter().collect() };
        CreateActionRow::SelectMenu(
            CreateSelectMenu::new(self.to_string(), kind).placeholder(placeholder),
        )
    }

    pub fn decode(custom_id: &str) -> Option<Self> {
        let stamp = |game, turn: &str| {
            Some(Stamp {
                game: GameId(u64::from_str_radix(game, 16).ok()?),
                turn: turn.parse().ok()?,
            })
        };
        Some(match *custom_id.split(':').collect::<Vec<_>>() {
            [VERSION, "privacy", step] => Self::Privacy(PrivacyStep::from_str(step, false).ok()?),
            [VERSION, "add", word] => Self::AddWord(Word::parse(word).ok()?),
            [VERSION, "dictionary", page] => Self::DictionaryPage(page.parse().ok()?),
            [VERSION, "setting", topic] => Self::Setting(topic.to_owned()),
            [VERSION, "night", id, verb] => {
                Self::Night(stamp(id, "0")?.game, NightVerb::from_str(verb, false).ok()?)
            }
            [VERSION, "daily", day, step] => Self::Daily(
                Day(day.parse::<i32>().ok()?.into()),
                DailyStep::from_str(step, false).ok()?,
            ),
            [VERSION, "review", game, page] => {
                stamp(game, page).map(|at| Self::ReviewPage(at.game, at.turn))?
            }
            [VERSION, "hall", game, period, page] => Self::HallPage(HallQuery {
                game: if game == "all" { None } else { Some(GameKind::named(game)?) },
                period: Period::from_str(period, false).ok()?,
                page: page.parse().ok()?,
            }),
            [VERSION, game, turn, verb] => {
                Self::Table(stamp(game, turn)?, Verb::from_str(verb, false).ok()?)
            }
            [VERSION, game, turn, kind, name] => {
                Self::Game(stamp(game, turn)?, GameKind::named(kind)?, name.to_owned())
            }
            _ => return None,
        })
    }
}

/// Previous and Next, where there is such a page.
pub fn page_buttons(
    page: u32,
    has_next: bool,
    turn_to: impl Fn(u32) -> Control,
) -> Vec<CreateActionRow> {
    let pages =
        [(page.checked_sub(1), "Previous"), (page.checked_add(1).filter(|_| has_next), "Next")];
    let buttons = pages
        .into_iter()
        .filter_map(|(page, label)| Some(turn_to(page?).button(label, ButtonStyle::Secondary)));
    match buttons.collect::<Vec<_>>() {
        buttons if buttons.is_empty() => Vec::new(),
        buttons => vec![CreateActionRow::Buttons(buttons)],
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}:")?;
        match self {
            Self::Table(stamp, verb) => {
                write!(f, "{:x}:{}:{}", stamp.game.0, stamp.turn, choice_name(verb))
            }
            Self::Game(stamp, kind, name) => {
                write!(f, "{:x}:{}:{}:{name}", stamp.game.0, stamp.turn, kind.name())
            }
            Self::HallPage(HallQuery { game, period, page }) => {
                write!(
                    f,
                    "hall:{}:{}:{page}",
                    game.map_or("all", GameKind::name),
                    choice_name(period)
                )
            }
            Self::ReviewPage(game, page) => write!(f, "review:{:x}:{page}", game.0),
            Self::Daily(day, step) => write!(f, "daily:{}:{}", day.0, choice_name(step)),
            Self::Night(id, verb) => write!(f, "night:{:x}:{}", id.0, choice_name(verb)),
            Self::AddWord(word) => write!(f, "add:{}", word.as_str()),
            Self::DictionaryPage(page) => write!(f, "dictionary:{page}"),
            Self::Setting(topic) => write!(f, "setting:{topic}"),
            Self::Privacy(step) => write!(f, "privacy:{}", choice_name(step)),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select};

    use super::*;
    use crate::testing::{seeded, word};

    fn control() -> impl Strategy<Value = Control> {
        let stamp =
            || any::<(u64, u32)>().prop_map(|(game, turn)| Stamp { game: GameId(game), turn });
        let hall = (
            prop::option::of(select(GameKind::ALL)),
            select(Period::value_variants()),
            any::<u32>(),
        );
        prop_oneof![
            (stamp(), select(Verb::value_variants()))
                .prop_map(|(stamp, verb)| Control::Table(stamp, verb)),
            (stamp(), select(GameKind::ALL), "[a-z-]{1,20}")
                .prop_map(|(stamp, kind, name)| Control::Game(stamp, kind, name)),
            hall.prop_map(|(game, period, page)| Control::HallPage(HallQuery {
                game,
                period,
                page
            })),
            stamp().prop_map(|at| Control::ReviewPage(at.game, at.turn)),
            (any::<i32>(), select(DailyStep::value_variants()))
                .prop_map(|(day, step)| Control::Daily(Day(day.into()), step)),
            (stamp(), select(NightVerb::value_variants()))
                .prop_map(|(at, verb)| Control::Night(at.game, verb)),
            "[a-z]{1,64}".prop_map(|letters| Control::AddWord(word(&letters))),
            any::<u32>().prop_map(Control::DictionaryPage),
            "[a-z._]{1,30}".prop_map(Control::Setting),
            select(PrivacyStep::value_variants()).prop_map(Control::Privacy),
        ]
    }

    #[test]
    fn released_ids_keep_their_form() {
        let stamp = Stamp { game: GameId(0xabc), turn: 7 };
        let verbs =
            Verb::value_variants().iter().map(|&verb| Control::Table(stamp, verb).to_string());
        assert_eq!(
            verbs.collect::<Vec<_>>().join(" "),
            "1:abc:7:join 1:abc:7:leave 1:abc:7:begin 1:abc:7:accept 1:abc:7:reject 1:abc:7:form 1:abc:7:rematch \
             1:abc:7:review 1:abc:7:computer"
        );
        for id in [
            "1:abc:7:ghost:challenge",
            "1:hall:wordwars:week:2",
            "1:privacy:delete",
            "1:review:abc:1",
            "1:night:abc:begin",
            "1:add:blorp",
            "1:dictionary:3",
            "1:setting:ghost.lives",
            "1:daily:20812:guess-late",
        ] {
            assert_eq!(Control::decode(id).unwrap().to_string(), id);
        }
        assert_eq!(Control::decode("2:abc:7:join"), None);
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn an_id_decodes_to_its_control(control in control()) {
            let id = control.to_string();
            prop_assert!(id.len() <= 100);
            prop_assert_eq!(Control::decode(&id), Some(control));
        }

        #[test]
        fn a_damaged_id_is_refused_or_still_a_whole_control(control in control(), at in 0..60usize, junk in ".{0,4}") {
            let mut id = control.to_string();
            id.replace_range(at.min(id.len() - 1)..=at.min(id.len() - 1), &junk);
            if let Some(decoded) = Control::decode(&id) {
                prop_assert_eq!(Control::decode(&decoded.to_string()), Some(decoded));
            }
        }
    }
}
