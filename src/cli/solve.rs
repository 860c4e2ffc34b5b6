//! `wordhaunt solve`: who wins with best play.

use anyhow::Context;
use serde_json::json;

use super::{
    console::Console,
    flags::{HasOptions, OptionFlags},
    lists::ListPaths,
};
use crate::{
    basics::Language,
    engine::{OptionSpec, Solver},
    games::{
        ghost::{
            self, Options, RareWords, Variant,
            solver::{GhostSolution, Status},
        },
        wordwars::solver::WordWarsSolution,
    },
    lexicon::{Dictionary, LetterSet, NotAWord, Word},
    text,
};

const WORDWARS_ASSUMES: &str = "This assumes that nobody passes while a word remains. It leaves out words without consonants, which do score when taking turns.";

#[derive(clap::Subcommand)]
pub enum SolveCommand {
    /// Solve two-player GHOST from a position
    Ghost {
        /// The letters so far [default: none]
        fragment: Option<String>,
        #[command(flatten)]
        options: OptionFlags<SolveCommand>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Solve a two-player round of Word Wars in which nobody passes while a word remains
    Wordwars {
        /// The consonants left [default: all]
        #[arg(long, value_name = "CONSONANTS")]
        letters: Option<String>,
        /// Give par for one player with five words instead, as in the daily puzzle
        #[arg(long)]
        alone: bool,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

impl HasOptions for SolveCommand {
    fn options() -> &'static [OptionSpec] {
        &[ghost::VARIANT, ghost::MIN_LENGTH, ghost::RARE_WORDS]
    }
}

impl SolveCommand {
    pub fn run(self, console: &mut Console, lists: &ListPaths) -> anyhow::Result<()> {
        let language = lists.language;
        let answer = match self {
            Self::Ghost { fragment, options, json } => {
                let fragment = any_letters(&fragment.unwrap_or_default(), language)
                    .context("cannot use the fragment")?;
                let options @ Options { variant, rare_words, min_length, .. } =
                    Options::read(&options.arguments(language))?;
                let dictionary = match (variant, rare_words) {
                    // The round ends at the first word, which puts three words in four out of reach.
                    (Variant::Classic, RareWords::Lose) => lists.dictionary_by(|file| {
                        Dictionary::from_file_cut_short(
                            file,
                            fragment.len().max(min_length as usize),
                        )
                    }),
                    _ => lists.dictionary(),
                };
                let solver = &Solver::new(dictionary?);
                let solution = solver.solve_ghost(&fragment, &options)?;
                if json {
                    ghost_json(solver, &solution)
                } else {
                    ghost_text(solver, &solution, &fragment, &options)
                }
            }
            Self::Wordwars { letters, alone, json } => {
                let letters = letters
                    .map(|typed| any_letters(&typed.replace([' ', ','], ""), language))
                    .transpose();
                let letters = letters
                    .context("cannot use --letters")?
                    .map_or(LetterSet::alphabet(language), |letters| letters.letter_set());
                let solver = &Solver::new(lists.dictionary()?);
                if alone {
                    return Ok(console.say(par(&solver.par_words(letters), json))?);
                }
                let WordWarsSolution { margin, word } = solver.solve_wordwars(letters);
                if json {
                    let word = word.map(|word| lower_masked(solver, &word));
                    json!({ "margin": margin, "word": word }).to_string()
                } else {
                    let word = word.map(|word| solver.shown(&word));
                    format!("{}\n{WORDWARS_ASSUMES}", wordwars_text(margin, word))
                }
            }
        };
        Ok(console.say(answer)?)
    }
}

fn any_letters(typed: &str, language: Language) -> Result<Word, NotAWord> {
    match Word::parse(typed, language) {
        Err(NotAWord::Empty) => Ok(Word::default()),
        parsed => parsed,
    }
}

/// Programs get a word's letters, without its accents.
fn lower_masked(solver: &Solver, word: &Word) -> String {
    if solver.volunteers(word) { word.lower() } else { word.starred().to_lowercase() }
}

fn ghost_json(solver: &Solver, solution: &GhostSolution) -> String {
    let moves = || solution.winning_moves.iter();
    json!({
        "status": solution.status,
        "winning_moves": moves().map(|winning| winning.fragment.lower()).collect::<Vec<_>>(),
        "endings": moves().map(|winning| lower_masked(solver, &winning.example)).collect::<Vec<_>>(),
        "word": solution.example.as_ref().map(|word| lower_masked(solver, word)),
    })
    .to_string()
}

fn ghost_text(
    solver: &Solver,
    solution: &GhostSolution,
    fragment: &Word,
    options: &Options,
) -> String {
    let variant = options.variant;
    let mover = if fragment.is_empty() {
        "The first player".to_owned()
    } else {
        format!("At {fragment}, the player to move")
    };
    match solution.status {
        Status::Word => {
            format!("{} is a word, so whoever completed it has lost.", fragment.spelled())
        }
        Status::Dead if options.shortest_proof() > fragment.len().max(1) => format!(
            "No word of {} or more letters {} {fragment}, so a challenge wins.",
            options.min_length,
            variant.verb()
        ),
        Status::Dead => format!("No word {} {fragment}, so a challenge wins.", variant.verb()),
        Status::Loss => {
            let ending = solution
                .example
                .as_ref()
                .map(|word| format!(" It ends on {}.", solver.shown(word)));
            format!("{mover} loses with best play.{}", ending.unwrap_or_default())
        }
        Status::Win => {
            let moves = solution.winning_moves.iter();
            let moves = moves.map(|winning| {
                format!(
                    "\n  {}, ending on {}",
                    winning.fragment.masked_fragment(),
                    solver.shown(&winning.example)
                )
            });
            format!("{mover} wins with best play, by making:{}", moves.collect::<String>())
        }
    }
}

fn par(words: &[Word], json: bool) -> String {
    let par: usize = words.iter().map(Word::len).sum();
    match words {
        _ if json => json!({ "par": par, "words": Vec::from_iter(words.iter().map(Word::lower)) })
            .to_string(),
        [] => "No familiar word uses only those consonants, so par is 0.".to_owned(),
        _ => format!("Par is {par}: {}.", text::listed(words.iter().map(Word::spelled))),
    }
}

fn wordwars_text(margin: i32, word: Option<String>) -> String {
    let Some(word) = word else {
        return "No word uses only those consonants, so the margin is 0.".to_owned();
    };
    let points = text::count(margin.abs(), "point");
    let outcome = match margin.signum() {
        1 => format!("wins by {points}"),
        0 => "ties".to_owned(),
        _ => format!("loses by {points}"),
    };
    format!("The player to move {outcome} with best play, starting with {word}.")
}
