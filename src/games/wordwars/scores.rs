//! The players, their points and their words, as Word Wars' boards list them.

use std::cmp::Reverse;

use super::{Turn, View};
use crate::{
    engine::{RenderContext, Seat, pointer},
    text::{sentences, tr},
};

/// For each player. Words of vowels alone can be voted in without end.
const WORDS_SHOWN: usize = 6;
/// What a result's card can spare beside the standings of twenty.
const LAST_TURN_CHARACTERS: usize = 1200;

pub fn in_turns(view: &View, context: RenderContext) -> Vec<String> {
    let lines = context.players().map(|(seat, player)| {
        let mut parts = vec![context.name(seat), tr!(context, points, count = view.scores[seat.0])];
        parts.extend(view.passed.contains(&seat).then(|| tr!(context, wordwars_has_passed)));
        parts.extend(player.departure(context.language));
        parts.extend(words_of(view, seat, context));
        format!("{} {}", pointer(seat, view.awaited.first().copied()), parts.join(" · "))
    });
    lines.collect()
}

/// A player's latest words this round.
fn words_of(view: &View, seat: Seat, context: RenderContext) -> Option<String> {
    let own = view.turns.iter().filter(|turn| (turn.seat, turn.round) == (seat, view.round));
    let mut words: Vec<String> =
        own.filter_map(|turn| turn.word.as_ref()).map(|word| context.typed(word)).collect();
    if words.len() > WORDS_SHOWN {
        words.splice(..words.len() - WORDS_SHOWN, ["…".to_owned()]);
    }
    (!words.is_empty()).then(|| words.join(", "))
}

/// One line each, leader first, serves as the reveal, the scores and the list of who has answered.
pub fn together(view: &View, context: RenderContext) -> Vec<String> {
    let shown = view.simultaneous_turns().next_back().unwrap_or_default();
    let mut players: Vec<_> = context.players().collect();
    players.sort_by_key(|(seat, player)| (player.has_left(), Reverse(view.scores[seat.0])));
    let lines = players.into_iter().map(|(seat, player)| {
        let (name, score) = (context.name(seat), view.scores[seat.0]);
        if let Some(how) = player.departure(context.language) {
            return format!("▫️ **{score}** {name} · {how}");
        }
        let mark = if view.awaited.contains(&seat) { "⏳" } else { "✅" };
        match shown.iter().find(|turn| turn.seat == seat) {
            Some(turn) => format!("{mark} **{score}** {name} · {}", played(turn, context)),
            None => format!("{mark} {name}"),
        }
    });
    let heading = (!shown.is_empty()).then(|| tr!(context, wordwars_scores_heading));
    [sentences([heading, Some(tr!(context, wordwars_answered_key))])]
        .into_iter()
        .chain(lines)
        .collect()
}

/// The words that ended a game played together, which no live board has shown.
pub fn last_turn(view: &View, context: RenderContext) -> Option<String> {
    let turns = view.simultaneous_turns().next_back()?.iter().filter(|turn| turn.word.is_some());
    let lines =
        turns.map(|turn| format!("{} · {}", context.name(turn.seat), played(turn, context)));
    match lines.collect::<Vec<_>>().join("\n") {
        lines if lines.is_empty() => None,
        lines if lines.chars().count() > LAST_TURN_CHARACTERS => {
            Some(tr!(context, wordwars_last_turn_in_review))
        }
        lines => Some(format!("**{}**\n{lines}", tr!(context, wordwars_last_turn))),
    }
}

fn played(turn: &Turn, context: RenderContext) -> String {
    let scored = |word| format!("{} +{}", context.typed(word), turn.points());
    turn.word.as_ref().map_or_else(|| tr!(context, wordwars_no_word), scored)
}
