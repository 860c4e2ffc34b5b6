//! The word lists that flags and the environment name, and the account of how each was read.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use clap::Args;

use crate::{
    basics::Language,
    config::variable,
    lexicon::{
        Counted, Dictionary, Lexicon, Line, List, ListKind, PracticeList, Reader, SpellingLists,
        likely_misspellings, quote,
    },
    text::{self, msg, word_lists},
};

const MAX_MEBIBYTES: u64 = 128;
/// Each is given its misspelling before the first is asked.
const WORDS_TO_PRACTISE: usize = 10_000;
const ENTRIES_SHOWN: usize = 3;
const MISSPELLINGS_NAMED: usize = 20;

#[derive(Args)]
#[command(next_help_heading = "Word lists")]
pub struct ListPaths {
    /// The language to play in, and whose alphabet the --words file is in
    #[arg(long, default_value = "en", global = true, value_parser = super::flags::language())]
    pub language: Language,
    /// Play with this word list, one word a line [env: WORDS_FILE]
    #[arg(long = "words", value_name = "FILE", global = true)]
    words_file: Option<PathBuf>,
    /// The quiz's correctly spelled words [env: CORRECT_WORDS_FILE]
    #[arg(long, value_name = "FILE", global = true)]
    correct: Option<PathBuf>,
    /// The quiz's misspellings, each with its correction after a tab or comma if you like
    /// [env: MISSPELLED_WORDS_FILE]
    #[arg(long, value_name = "FILE", global = true)]
    misspelled: Option<PathBuf>,
    /// The number or heading of the column to read, in any list that is a table
    #[arg(long, value_name = "COLUMN", global = true)]
    column: Option<String>,
}

/// A list of one's own to be asked, in place of every other.
#[derive(Args)]
pub struct ListFlags {
    /// Ask only the words in this file, which are spelled right
    #[arg(long, value_name = "FILE")]
    list: Option<PathBuf>,
    /// Mark an answer wrong if it lacks the capitals that the file gives it
    #[arg(long, requires = "list")]
    pub capitals: bool,
}

impl ListPaths {
    pub fn dictionary(&self) -> anyhow::Result<Dictionary> {
        self.dictionary_by(Dictionary::from_file)
    }

    /// `build` is used only if a file is named.
    pub fn dictionary_by(
        &self,
        build: impl FnOnce(&List) -> Dictionary,
    ) -> anyhow::Result<Dictionary> {
        let path = chosen(&self.words_file, "WORDS_FILE")?;
        let list = path.map(|path| self.read_and_tell(&path, ListKind::Words, self.language));
        Ok(list
            .transpose()?
            .map_or_else(|| Dictionary::built_in(self.language), |(list, _)| build(&list)))
    }

    pub fn lexicon(&self) -> anyhow::Result<Lexicon> {
        let paths = [
            chosen(&self.words_file, "WORDS_FILE")?,
            chosen(&self.correct, "CORRECT_WORDS_FILE")?,
            chosen(&self.misspelled, "MISSPELLED_WORDS_FILE")?,
        ];
        let read = |at: usize, kind, language| {
            paths[at].as_ref().map(|path| self.read_and_tell(path, kind, language)).transpose()
        };
        let lists = [
            read(0, ListKind::Words, self.language)?,
            read(1, ListKind::Quiz, Language::ENGLISH)?,
            read(2, ListKind::Misspellings, Language::ENGLISH)?,
        ];
        let [words, correct, misspelled] = lists.each_ref().map(|it| Some(&it.as_ref()?.0));
        let dictionary =
            words.map_or_else(|| Dictionary::built_in(self.language), Dictionary::from_file);
        let [_, one, other] = paths.map(Option::unwrap_or_default);
        let spelling =
            SpellingLists::new(correct.map(List::spellings), misspelled.map(List::spellings))
                .map_err(|word| anyhow::Error::from(msg!(cause_in_both, word = word.masked())))
                .with_context(|| {
                    format!("cannot use {} with {}", one.display(), other.display())
                })?;
        let list_summaries = lists.into_iter().flatten().map(|(_, summary)| summary).collect();
        Ok(Lexicon { dictionary, spelling, list_summaries })
    }

    pub fn practice_list(
        &self,
        flags: &ListFlags,
        lexicon: &Lexicon,
    ) -> anyhow::Result<Option<PracticeList>> {
        let Some(path) = &flags.list else { return Ok(None) };
        let file = self.read(path, ListKind::Quiz, self.language)?;
        let list = PracticeList::new(file.spellings(), WORDS_TO_PRACTISE)
            .map_err(|error| anyhow::Error::from(word_lists::practice_error(error)))
            .with_context(|| refusal(path))?;
        let words = text::count(list.words().len(), "word");
        eprintln!(
            "{}: {words}; {}",
            path.display(),
            account(&file, &skipped_entries(&file).collect::<Vec<_>>())
        );
        for warning in word_lists::warnings(&list, &lexicon.dictionary, Language::ENGLISH) {
            eprintln!("warning: {warning}");
        }
        Ok(Some(list.testing_capitals(flags.capitals)))
    }

    /// With a line on how it was read.
    fn read_and_tell(
        &self,
        path: &Path,
        kind: ListKind,
        language: Language,
    ) -> anyhow::Result<(List, String)> {
        let list = self.read(path, kind, language)?;
        let doubt =
            if kind == ListKind::Words { other_language(&list) } else { misspellings(&list) };
        let warnings = Vec::from_iter(skipped_entries(&list).chain(doubt));
        warnings.iter().for_each(|warning| eprintln!("warning: {}: {warning}", path.display()));
        let account = format!("{}: {}", path.display(), account(&list, &warnings));
        tracing::info!("{account}");
        Ok((list, account))
    }

    fn read(&self, path: &Path, kind: ListKind, language: Language) -> anyhow::Result<List> {
        let read = || {
            let (file, most) = (File::open(path)?, MAX_MEBIBYTES << 20);
            let size = file.metadata()?.len();
            let mut bytes = Vec::with_capacity(size.min(most) as usize + 1);
            // A pipe has no size to ask for, so the read is bounded too.
            let fits = size <= most && file.take(most + 1).read_to_end(&mut bytes)? as u64 <= most;
            ensure!(fits, "it is larger than the limit of {MAX_MEBIBYTES} MiB");
            let list = Reader { kind, language, column: self.column.as_deref() }.file(&bytes);
            Ok(list.map_err(|error| word_lists::list_error(&error, kind, Some("--column")))?)
        };
        read().with_context(|| refusal(path))
    }
}

fn refusal(path: &Path) -> String {
    format!("cannot use the word list {}", path.display())
}

fn chosen(flag: &Option<PathBuf>, variable_name: &str) -> anyhow::Result<Option<PathBuf>> {
    Ok(if flag.is_some() { flag.clone() } else { variable(variable_name)?.map(PathBuf::from) })
}

/// Which columns were read, the first entries, and what was skipped.
fn account(list: &List, warnings: &[String]) -> String {
    let columns = match (&list.columns.wrong[..], list.columns.right) {
        ([], right) => format!("column {}", right.unwrap_or_default() + 1),
        ([first, others @ ..], right) => {
            let onwards = if others.is_empty() { "" } else { " onwards" };
            let corrections = right.map(|it| format!(", with corrections from column {}", it + 1));
            format!("column {}{onwards}{}", first + 1, corrections.unwrap_or_default())
        }
    };
    let shown = |entry: &str| {
        let sides = entry.split_terminator('\t').map(|side| quote(side).to_uppercase());
        sides.collect::<Vec<_>>().join(" for ")
    };
    let first = list.entries().take(ENTRIES_SHOWN).map(shown).collect::<Vec<_>>().join(", ");
    let more = if list.len() > ENTRIES_SHOWN { ", …" } else { "" };
    let skipped = [
        describe(&list.titles, "title or heading", "titles or headings"),
        describe(&list.comments, "comment", "comments"),
    ];
    let notes = skipped.into_iter().flatten().map(|skipped| format!("skipped {skipped}"));
    let notes = notes.chain(warnings.iter().cloned()).collect::<Vec<_>>().join("; ");
    let notes = if notes.is_empty() { "skipped nothing" } else { &notes };
    format!("read {columns}: {first}{more}; {notes}")
}

fn describe(lines: &Counted<Line>, one: &str, many: &str) -> Option<String> {
    let Line { number, text, .. } = lines.first.first()?;
    Some(match lines.count {
        1 => format!("1 {one}, on line {number} (“{text}”)"),
        count => format!("{count} {many}, the first on line {number} (“{text}”)"),
    })
}

fn skipped_entries(list: &List) -> impl Iterator<Item = String> {
    let more = list.faults.count - list.faults.first.len();
    let named =
        list.faults.first.iter().map(|it| word_lists::fault(it).in_language(Language::ENGLISH));
    named.chain((more > 0).then(|| format!("{more} more"))).map(|it| format!("skipped {it}"))
}

fn misspellings(list: &List) -> Option<String> {
    let dictionary = Dictionary::built_in(list.language);
    let slips = likely_misspellings(list.correct(), &dictionary).take(MISSPELLINGS_NAMED);
    let slips = slips.reduce(|all, next| format!("{all}, {next}"))?;
    Some(format!("these look misspelled: {slips}"))
}

/// English has a café here and there, but not in one word of twenty.
fn other_language(list: &List) -> Option<String> {
    let are_many = list.folded.count >= 3 && list.folded.count * 20 >= list.len();
    let folded = describe(&list.folded, "word", "words")
        .filter(|_| are_many && list.language.is_english())?;
    Some(format!(
        "took accents or other marks off {folded}, so if the list is not English, name its language with --language"
    ))
}
