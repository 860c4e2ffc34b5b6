//! Makes a graph from a dictionary, adding its fragments in order of length.

use std::mem;

use bit_vec::BitVec;

use super::{Graph, fragments::Fragments, words::Words};
use crate::{
    engine::{MAX_FRAGMENTS, Unsolved, Usage},
    games::ghost::Variant,
    lexicon::{Cursor, CursorId, Dictionary, LetterSet},
};

pub struct Builder<'a> {
    dictionary: &'a Dictionary,
    fragments: Fragments,
    words: Words,
}

impl<'a> Builder<'a> {
    pub fn new(dictionary: &'a Dictionary) -> Self {
        let fragments = Fragments::new(dictionary.alphabet());
        Self { dictionary, fragments, words: Words::default() }
    }

    /// `beginning` is the fragment's place in the dictionary, if any word begins with it.
    fn add(&mut self, beginning: Option<Cursor>, next_letters: LetterSet) -> Result<(), Unsolved> {
        self.words.push(beginning.and_then(Usage::at), beginning.is_some_and(Cursor::is_familiar));
        self.fragments.add_children(next_letters)
    }

    /// `wanted` names the letters to follow from a beginning of some length.
    pub fn add_beginnings(
        &mut self,
        wanted: impl Fn(Cursor, u8) -> LetterSet,
    ) -> Result<(), Unsolved> {
        let dictionary = self.dictionary;
        let (mut layer, mut longer) = (vec![dictionary.root_id()], Vec::new());
        let mut length = 0;
        while !layer.is_empty() {
            for cursor in layer.drain(..).map(|id| dictionary.at(id)) {
                let next_letters = cursor.next_letters().shared_with(wanted(cursor, length));
                self.add(Some(cursor), next_letters)?;
                let children =
                    cursor.child_ids().filter(|&(letter, _)| next_letters.contains(letter));
                longer.extend(children.map(|(_, child)| child));
            }
            mem::swap(&mut layer, &mut longer);
            length += 1;
        }
        Ok(())
    }

    /// Finds the substrings of each length from the places in the dictionary where those one
    /// letter shorter end.
    pub fn add_substrings(&mut self) -> Result<(), Unsolved> {
        let dictionary = self.dictionary;
        let (mut ends, mut longer_ends) = (every_place(dictionary)?, Vec::new());
        // How many of `ends` each substring has, and its place as the beginning of a word.
        let (mut layer, mut longer) =
            (vec![(ends.len() as u32, Some(dictionary.root_id()))], Vec::new());
        let mut ends_by_letter = vec![Vec::new(); LetterSet::CAPACITY];
        while !layer.is_empty() {
            let mut cursors = ends.drain(..).map(|end| dictionary.at(end));
            for (count, beginning) in layer.drain(..) {
                let beginning = beginning.map(|id| dictionary.at(id));
                let mut next_letters = LetterSet::default();
                for (letter, child) in
                    cursors.by_ref().take(count as usize).flat_map(Cursor::child_ids)
                {
                    next_letters = next_letters.with(letter);
                    ends_by_letter[letter.index()].push(child);
                }
                self.add(beginning, next_letters)?;
                for letter in next_letters.iter() {
                    let ends = &mut ends_by_letter[letter.index()];
                    let beginning = beginning.and_then(|cursor| cursor.child_id(letter));
                    longer.push((ends.len() as u32, beginning));
                    longer_ends.append(ends);
                }
            }
            drop(cursors);
            mem::swap(&mut ends, &mut longer_ends);
            mem::swap(&mut layer, &mut longer);
        }
        Ok(())
    }

    pub fn finish(self, variant: Variant) -> Graph {
        let Self { dictionary, mut fragments, words } = self;
        fragments.shrink_to_fit();
        let (language, (kept_alive, long_proofs)) = (dictionary.language(), Default::default());
        let blocked = BitVec::from_elem(fragments.up_to(u32::MAX).len(), false);
        let mut graph =
            Graph { language, variant, fragments, words, kept_alive, long_proofs, blocked };
        for word in Dictionary::blocked_words(graph.language) {
            if let Some(node) = graph.node(word.letters()).filter(|_| word.is_blocked_fragment()) {
                graph.blocked.set(node.index(), true);
            }
        }
        graph
    }
}

fn every_place(dictionary: &Dictionary) -> Result<Vec<CursorId>, Unsolved> {
    let (mut places, mut pending) = (Vec::new(), vec![dictionary.root_id()]);
    while let Some(place) = pending.pop() {
        pending.extend(dictionary.at(place).child_ids().map(|(_, child)| child));
        places.push(place);
        if places.len() > MAX_FRAGMENTS {
            return Err(Unsolved);
        }
    }
    Ok(places)
}
