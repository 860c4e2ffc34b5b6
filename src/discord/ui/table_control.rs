//! The controls on a table's board, each stamped with the game and turn that it was made for.

use clap::ValueEnum;

use super::custom_id::CustomId;
use crate::{
    discord::options::choice_name,
    games::GameKind,
    room::table::{GameId, Stamp},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableControl<'a> {
    Shared(Verb),
    /// Something that only this game's presenter understands.
    Own(GameKind, &'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Verb {
    Join,
    Leave,
    Begin,
    BeginAlternative,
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
}

impl<'a> TableControl<'a> {
    pub fn id(self, Stamp { game: GameId(game), turn }: Stamp) -> CustomId {
        match self {
            Self::Shared(verb) => {
                CustomId::new(format_args!("{game:x}:{turn}:{}", choice_name(&verb)))
            }
            Self::Own(kind, name) => {
                CustomId::new(format_args!("{game:x}:{turn}:{}:{name}", kind.name()))
            }
        }
    }

    pub fn decode(parts: &[&'a str]) -> Option<(Stamp, Self)> {
        let [game, turn, ref rest @ ..] = *parts else { return None };
        let control = match *rest {
            [verb] => Self::Shared(Verb::from_str(verb, false).ok()?),
            [kind, name] => Self::Own(GameKind::named(kind)?, name),
            _ => return None,
        };
        Some((Stamp { game: game_id(game)?, turn: turn.parse().ok()? }, control))
    }
}

/// Reads an id as controls write it, in hexadecimal.
pub fn game_id(part: &str) -> Option<GameId> {
    u64::from_str_radix(part, 16).ok().map(GameId)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select};

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn an_id_decodes_to_its_control(
            (game, turn) in any::<(u64, u32)>(),
            verb in select(Verb::value_variants()),
            kind in select(GameKind::ALL),
            name in "[a-z-]{1,20}",
        ) {
            let stamp = Stamp { game: GameId(game), turn };
            for control in [TableControl::Shared(verb), TableControl::Own(kind, &name)] {
                let id = control.id(stamp).to_string();
                prop_assert!(id.len() <= 100);
                prop_assert_eq!(TableControl::decode(&CustomId::parts(&id).unwrap()), Some((stamp, control)));
            }
        }
    }
}
