//! One game at a table whose players all share the keyboard.

use std::ops::RangeInclusive;

use anyhow::{Context, anyhow};

use crate::{
    basics::{Language, Person, PersonId, Timestamp, printable},
    cli::console::Console,
    engine::{
        GameId, Seat, Skill, Solver, Verdict,
        review::{Part, Reviewer, Section},
    },
    games::{AnyEvent, AnyMove, AnyOptions, AnyRefusal, AnyView},
    lexicon::{Lexicon, Word},
    room::table::{Action, Address, Input, News, Refusal, Stage, Table},
};

const MAX_NAME_LENGTH: usize = 32;

/// No clock runs here, so any moment will do.
const NOW: Timestamp = Timestamp(0);

pub struct LocalGame<'a> {
    table: Table,
    people: Vec<Person>,
    /// Where in the table's news the last move's begins.
    latest_news: usize,
    solver: Solver,
    lexicon: &'a Lexicon,
}

impl<'a> LocalGame<'a> {
    /// Seats `names` in order, then any computer, and begins.
    pub fn begin(
        options: AnyOptions,
        names: Vec<String>,
        computer: Option<Skill>,
        seed: u64,
        lexicon: &'a Lexicon,
    ) -> anyhow::Result<Self> {
        let people: Vec<Person> =
            (0..).zip(names).map(|(id, name)| Person { id: PersonId(id), name }).collect();
        let table = Table::begun(GameId(0), seed, options, &people, computer, NOW, lexicon)
            .map_err(unexpected)?;
        let solver = Solver::new(lexicon.dictionary.clone());
        table.check_computers(&solver).context("the computer cannot play")?;
        Ok(Self { table, people, latest_news: 0, solver, lexicon })
    }

    /// Has `play` play games until it returns false or nobody wants another. The opener rotates.
    pub fn series(
        options: AnyOptions,
        mut names: Vec<String>,
        computer: Option<Skill>,
        console: &mut Console,
        lexicon: &'a Lexicon,
        play: impl Fn(Self, &mut Console) -> anyhow::Result<bool>,
    ) -> anyhow::Result<()> {
        let begin = |names| Self::begin(options.clone(), names, computer, rand::random(), lexicon);
        while play(begin(names.clone())?, console)? && console.wants_to_play_again()? {
            names.rotate_left(1);
        }
        Ok(())
    }

    /// The table as `action` would leave it.
    pub fn after(&self, seat: Seat, action: Action) -> Result<Table, Refusal> {
        let address = Address::Game(self.table.kind());
        let input = Input::Act { person: self.people[seat.0].clone(), address, action };
        self.table.handle(NOW, input, self.lexicon)
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.table = self.after(seat, action)?;
        self.latest_news = 0;
        Ok(())
    }

    /// Makes a move, and returns the rules' refusal if there is one.
    pub fn play(&mut self, seat: Seat, action: AnyMove) -> anyhow::Result<Option<AnyRefusal>> {
        match self.act(seat, Action::Move(action)) {
            Ok(()) => Ok(None),
            Err(Refusal::Game(refusal)) => Ok(Some(refusal)),
            Err(refusal) => Err(unexpected(refusal)),
        }
    }

    /// The move that the computer has made, if it was on turn.
    pub fn play_computer(&mut self) -> anyhow::Result<Option<AnyMove>> {
        self.latest_news = self.table.news().len();
        self.table
            .play_computer(NOW, &self.solver, rand::random(), self.lexicon)
            .map(|played| played.map_err(|refusal| unexpected(Refusal::Game(refusal))))
            .transpose()
    }

    pub fn review(&self, console: &mut Console) -> std::io::Result<()> {
        let Some(view) = self.table.view() else { return Ok(()) };
        let longer = self.table.kind().has_move_by_move().then_some(Part::MoveByMove);
        let parts = [Part::Summary].into_iter().chain(longer);
        let reviewer =
            Reviewer { language: Language::ENGLISH, ..self.table.reviewer(&self.solver, None) };
        for Section { title, lines } in parts.flat_map(|part| view.review(&reviewer, part)) {
            writeln!(console, "\n{title}\n  {}", lines.join("\n  "))?;
        }
        Ok(())
    }

    /// Asks the table about the word that is up for a vote, if one is. One answer speaks for all.
    pub fn hold_vote(&mut self, console: &mut Console) -> anyhow::Result<()> {
        let Stage::Playing { vote: Some(vote), .. } = self.table.stage() else { return Ok(()) };
        let verdict = self.ask_verdict(&vote.word, console)?;
        while let Stage::Playing { vote: Some(_), .. } = self.table.stage() {
            self.act(self.table.awaited()[0], Action::Ballot(verdict)).map_err(unexpected)?;
        }
        Ok(())
    }

    fn ask_verdict(&self, word: &Word, console: &mut Console) -> anyhow::Result<Verdict> {
        let not = if self.lexicon.dictionary.contains(word) { "" } else { "not " };
        writeln!(console, "{word} is {not}in the word list.")?;
        let everyone = if self.table.players().count() == 2 { "both" } else { "all" };
        let question = format!("Enter (y) yes if {everyone} players agree on the word");
        let agreed = console.confirm(|console| console.ask(&question))?;
        Ok(if agreed { Verdict::Accept } else { Verdict::Reject })
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// `None` once the game is over.
    pub fn view(&self) -> Option<AnyView> {
        self.table.view().filter(|_| !self.table.is_over())
    }

    /// What the last move led to.
    pub fn events(&self) -> impl Iterator<Item = &AnyEvent> {
        self.table.news()[self.latest_news..].iter().filter_map(|news| match news {
            News::Game(event) => Some(event),
            _ => None,
        })
    }

    pub fn name(&self, seat: Seat) -> String {
        self.table.player(seat).occupant.name()
    }

    pub fn winners(&self) -> Vec<Seat> {
        let placings = self.table.placings().unwrap_or_default();
        placings.iter().filter(|placing| placing.won).map(|placing| placing.seat).collect()
    }
}

fn unexpected(refusal: Refusal) -> anyhow::Error {
    anyhow!("the table refused a step that the terminal should never take: {refusal:?}")
}

/// Checks that `people` and any computer fit a game for `players`.
pub fn check_seats(
    people: usize,
    computer: Option<Skill>,
    players: RangeInclusive<usize>,
) -> anyhow::Result<()> {
    let (fewest, most) = (players.start(), players.end());
    let fits = players.contains(&(people + usize::from(computer.is_some())));
    anyhow::ensure!(
        fits,
        "this game takes {fewest} to {most} players, counting --computer; see --players"
    );
    Ok(())
}

/// A name that can be shown and tells its player from those `taken`, or what is wrong with it.
pub fn usable_name(typed: &str, taken: &[String]) -> Result<String, String> {
    let name = printable(typed).trim().to_owned();
    if name.is_empty() || name.chars().count() > MAX_NAME_LENGTH {
        Err(format!("A name has 1 to {MAX_NAME_LENGTH} characters."))
    } else if taken.iter().any(|other| other.to_lowercase() == name.to_lowercase()) {
        Err(format!("The name {name} is taken."))
    } else {
        Ok(name)
    }
}
