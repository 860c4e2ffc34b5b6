//! How the built-in words are written, with the accents and hyphens that play ignores.

use std::sync::OnceLock;

use super::{alphabet::Alphabet, blocks::Blocks};
use crate::basics::Language;

/// Every way to write `word`, in lower case and the commonest first. One that is not built in has
/// its letters alone.
pub(super) fn spellings(word: &str, language: Language) -> Vec<String> {
    let lines = decode(&blocks(language).around(word));
    let folded = |line: &str| {
        Alphabet::of(language).fold(line.split(' ').next().unwrap_or(line)).replace(['-', '\''], "")
    };
    let found = lines.binary_search_by(|line| folded(line).as_str().cmp(word));
    found.map_or(word, |at| &lines[at]).split(' ').map(str::to_owned).collect()
}

fn blocks(language: Language) -> &'static Blocks {
    static ALL: [OnceLock<Blocks>; Language::COUNT] = [const { OnceLock::new() }; _];
    ALL[language.index()].get_or_init(|| Blocks::new(language.folder().spellings))
}

/// Each line begins by saying how many characters it shares with the one before.
fn decode(block: &str) -> Vec<String> {
    let mut spellings = Vec::<String>::new();
    for line in block.lines() {
        let shared = usize::from(line.as_bytes()[0] - b'0');
        let before = spellings.last().map_or("", String::as_str);
        spellings.push(before.chars().take(shared).chain(line[1..].chars()).collect());
    }
    spellings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{lexicon::Word, testing::word};

    #[test]
    fn a_finished_word_has_its_accents_and_letters_in_play_have_none() {
        let words =
            "es:cancion fr:peutetre fr:fenetre pt:coraçao de:cafe de:strasse es:casa es:cancio";
        let spelled = Vec::from_iter(words.split(' ').map(|it| word(it).spelled())).join(" ");
        assert_eq!(spelled, "CANCIÓN PEUT-ÊTRE FENÊTRE CORAÇÃO CAFÉ STRASSE CASA CANCIO");
        assert_eq!(word("es:cancion").masked_fragment(), "CANCION");
    }

    #[test]
    fn the_spellings_at_both_ends_of_a_block_are_found() {
        for language in Language::all().filter(|it| !it.is_english()) {
            for block in blocks(language).texts().step_by(20) {
                let lines = decode(&block);
                for line in [&lines[0], lines.last().unwrap()] {
                    let word = Word::parse(line.split(' ').next().unwrap(), language).unwrap();
                    assert_eq!(spellings(&word.lower(), language).join(" "), *line);
                }
            }
        }
    }
}
