//! Advice that a person could follow, for any number of players: a hint, and a round's lesson.

use super::{
    graph::{Edge, Position},
    round_graph::RoundGraph,
    solution::Continuation,
    win_table::{Turns, WinTable},
};
use crate::{
    engine::{Computer, Seat, Skill, Solver, Unsolved, Usage, Vocabulary},
    games::ghost::{Ghost, LossCause, Move, Options, Round, Side, View, spelled_by},
    lexicon::{Letter, Word},
};

/// What the player on turn should do. It holds no word that the bot avoids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Add(Suggestion),
    /// The letters are a bluff.
    Challenge,
    /// No letter is safe and a challenge would fail. It holds a believable bluff, if there is one.
    Cornered(Option<Letter>),
    Prove(Word),
    GiveUp,
}

/// A safe move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub letter: Letter,
    pub side: Side,
    /// Its example is the word on which the round ends if the others play the commonest words.
    pub leads_to: Continuation,
    /// Whether someone else loses the round, whichever familiar words the others aim at.
    pub is_way_out: bool,
}

/// The last thing that the loser of a round could have done, in familiar words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// They could have named this word when challenged.
    Prove(Word),
    /// They faced these letters, which were a bluff.
    Challenge(Word),
    MissedWayOut {
        faced: Word,
        way_out: Suggestion,
    },
    /// They took this way out, and lost to a word that is not familiar.
    TookWayOut(Suggestion),
    NoWayOut,
}

/// What someone who won a round can learn from it, in familiar words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WinnersLesson {
    /// They took this way out, and missed none before or after.
    KeyMove(Suggestion),
    Risk {
        made: Word,
        surer: Suggestion,
    },
    NoSureWin,
}

impl Solver {
    pub fn hint_ghost(&self, view: &View) -> Result<Hint, Unsolved> {
        let proof = view.options.proof_of(&view.letters, &self.dictionary);
        if view.challenger.is_some() {
            return Ok(proof.filter(|word| !word.is_avoided()).map_or(Hint::GiveUp, Hint::Prove));
        }
        if proof.is_none() && !view.letters.is_empty() {
            return Ok(Hint::Challenge);
        }
        let best = self.suggestions(&view.letters, &view.options, view.playing)?.into_iter().next();
        Ok(best.map(Hint::Add).unwrap_or_else(|| {
            let rng = &mut rand::SeedableRng::seed_from_u64(0);
            match Ghost::choose_move(self, view, Seat(0), Skill::Perfect, rng) {
                Move::Add(letter, _) => Hint::Cornered(Some(letter)),
                _ => Hint::Cornered(None),
            }
        }))
    }

    pub fn ghost_lesson(&self, round: &Round, options: &Options) -> Result<Lesson, Unsolved> {
        self.shared_graph(options.variant)?;
        self.find_lesson(round, options)
    }

    /// For a `seat` that did not lose: the last way out that it missed, or else the first that it took.
    pub fn ghost_winners_lesson(
        &self,
        round: &Round,
        options: &Options,
        seat: Seat,
    ) -> Result<WinnersLesson, Unsolved> {
        self.shared_graph(options.variant)?;
        let mut lesson = WinnersLesson::NoSureWin;
        for (turn, play) in round.plays.iter().enumerate().rev().filter(|it| it.1.seat == seat) {
            let faced = spelled_by(&round.plays[..turn]);
            let made = play.side.add(play.letter, &faced);
            let ways_out = self.ways_out(&faced, options, round.players)?;
            if let Some(taken) = ways_out.iter().find(|it| it.leads_to.fragment == made) {
                lesson = WinnersLesson::KeyMove(taken.clone());
            } else if let Some(surer) = ways_out.into_iter().next() {
                return Ok(WinnersLesson::Risk { made, surer });
            }
        }
        Ok(lesson)
    }

    pub fn is_familiar(&self, word: &Word) -> bool {
        self.usage(word).is_some_and(|usage| self.vocabulary(Skill::Hard).has(usage))
    }

    fn find_lesson(&self, round: &Round, options: &Options) -> Result<Lesson, Unsolved> {
        if let LossCause::Unproved { would_do } = &round.cause
            && self.is_familiar(would_do)
        {
            return Ok(Lesson::Prove(would_do.clone()));
        }
        let had_last_turn =
            matches!(round.cause, LossCause::OutOfTime | LossCause::WrongChallenge { .. });
        let is_losers = |&turn: &usize| {
            round.plays.get(turn).map_or(had_last_turn, |play| play.seat == round.loser)
        };
        for turn in (0..=round.plays.len()).rev().filter(is_losers) {
            let faced = spelled_by(&round.plays[..turn]);
            let made = round.plays.get(turn).map(|play| play.side.add(play.letter, &faced));
            if turn > 0 && options.proof_of(&faced, &self.dictionary).is_none() {
                // A challenge of a bluff fails only if the table accepts an unlisted word.
                if made.is_none() && round.challenger.is_some() {
                    continue;
                }
                return Ok(Lesson::Challenge(faced));
            }
            let ways_out = self.ways_out(&faced, options, round.players)?;
            if let Some(made) = made
                && let Some(taken) = ways_out.iter().find(|it| it.leads_to.fragment == made)
            {
                return Ok(Lesson::TookWayOut(taken.clone()));
            }
            if let Some(way_out) = ways_out.into_iter().next() {
                return Ok(Lesson::MissedWayOut { faced, way_out });
            }
        }
        Ok(Lesson::NoWayOut)
    }

    /// Best first.
    fn ways_out(
        &self,
        letters: &Word,
        options: &Options,
        players: usize,
    ) -> Result<Vec<Suggestion>, Unsolved> {
        let suggestions = self.suggestions(letters, options, players)?.into_iter();
        Ok(suggestions.filter(|it| it.is_way_out).collect())
    }

    /// Every safe move that needs no doubtful or avoided word, best first.
    fn suggestions(
        &self,
        letters: &Word,
        options: &Options,
        players: usize,
    ) -> Result<Vec<Suggestion>, Unsolved> {
        let (ahead, turns) =
            (self.look_ahead(options.into(), letters), Turns::facing(letters, players));
        let [near, far] =
            [&ahead.near, &ahead.far].map(|graph| RoundGraph { graph, options: options.into() });
        let Some(from) = near.find(letters) else { return Ok(Vec::new()) };
        let familiar = self.vocabulary(Skill::Hard);
        let table = |vocabulary| self.win_table(&ahead, far.options, vocabulary, turns);
        let (in_familiar_words, in_all_words) = (table(familiar), table(Vocabulary::VOLUNTEERED));

        let judge = |step: Edge| {
            let fragment = from.after(step).letters;
            let foreseen = far.find(&fragment);
            let wins =
                |table: &WinTable| foreseen.as_ref().is_some_and(|it| table.wins_at(it.node));
            let is_known = near.is_known(step.to, familiar);
            let (is_way_out, is_certain) =
                (is_known && wins(&in_familiar_words), wins(&in_all_words));
            let ending =
                foreseen.and_then(|it| likely_ending(far, it, familiar, &in_familiar_words, turns));
            let example = ending
                .filter(|word| self.dictionary.contains(word))
                .or_else(|| options.proof_of(&fragment, &self.dictionary))?;
            let usage = self.usage(&example)?;
            let rank = (
                !is_known,
                !is_way_out,
                turns.moves_at(example.len() - 1),
                usage > Usage::Everyday,
                !is_certain,
                usage,
                example.len(),
            );
            let leads_to = Continuation { fragment, example };
            Some((rank, Suggestion { letter: step.letter, side: step.side, leads_to, is_way_out }))
        };
        let steps = near.playable_steps(&from, Vocabulary::VOLUNTEERED);
        let mut ranked: Vec<_> = steps.into_iter().filter_map(judge).collect();
        ranked.sort_by_key(|&(rank, _)| rank);
        Ok(ranked.into_iter().map(|(_, suggestion)| suggestion).collect())
    }
}

/// The word of `vocabulary` that someone is left to complete, if the player keeps any win and
/// everyone otherwise aims at the commonest words.
fn likely_ending(
    rules: RoundGraph,
    mut position: Position,
    vocabulary: Vocabulary,
    table: &WinTable,
    turns: Turns,
) -> Option<Word> {
    loop {
        let is_own_turn = turns.moves_at(position.letters.len());
        let rank =
            |step: &Edge| (is_own_turn && !table.wins_at(step.to), rules.proof_grade(step.to));
        match rules.playable_steps(&position, vocabulary).into_iter().min_by_key(rank) {
            Some(step) => position = position.after(step),
            None => break,
        }
    }
    let completed = |step: Edge| Some((rules.graph.word(step.to)?, position.after(step).letters));
    let (grade, word) = rules.steps(&position).into_iter().filter_map(completed).min()?;
    vocabulary.has(grade.usage()).then_some(word)
}
