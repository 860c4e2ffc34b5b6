//! The game and turn that a control was made for, and what a tap on it means.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::CustomId;

/// Random, so that a control or timer from one game never fits another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub game: GameId,
    pub turn: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableControl<'a> {
    Shared(Verb),
    /// Something that only this game understands.
    Own {
        game: &'a str,
        name: &'a str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "kebab-case")]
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
    /// Privately shows what the board has no room for.
    More,
    Rules,
    Hint,
    Pause,
    Resume,
    MoveOn,
    Practise,
}

impl GameId {
    /// Reads an id as controls write it, in hexadecimal.
    pub fn decode(part: &str) -> Option<Self> {
        u64::from_str_radix(part, 16).ok().map(Self)
    }
}

impl<'a> TableControl<'a> {
    pub fn id(self, Stamp { game: GameId(id), turn }: Stamp) -> CustomId {
        match self {
            Self::Shared(verb) => CustomId::new(format_args!("{id:x}:{turn}:{verb}")),
            Self::Own { game, name } => CustomId::new(format_args!("{id:x}:{turn}:{game}:{name}")),
        }
    }

    pub fn decode(parts: &[&'a str]) -> Option<(Stamp, Self)> {
        let [id, turn, ref rest @ ..] = *parts else { return None };
        let control = match *rest {
            [verb] => Self::Shared(verb.parse().ok()?),
            [game, name] => Self::Own { game, name },
            _ => return None,
        };
        Some((Stamp { game: GameId::decode(id)?, turn: turn.parse().ok()? }, control))
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select};
    use strum::VariantArray;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn an_id_decodes_to_its_control(
            (game, turn) in any::<(u64, u32)>(),
            verb in select(Verb::VARIANTS),
            name in "[a-z-]{1,20}",
        ) {
            let stamp = Stamp { game: GameId(game), turn };
            for control in [TableControl::Shared(verb), TableControl::Own { game: "wordwars", name: &name }] {
                let CustomId(id) = control.id(stamp);
                prop_assert!(id.len() <= 100);
                prop_assert_eq!(TableControl::decode(&CustomId::parts(&id).unwrap()), Some((stamp, control)));
            }
        }
    }
}
