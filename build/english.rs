//! Builds the English list's trie, so that the program starts without reading the list.

use std::{collections::HashMap, fs, io};

use crate::{builder::Builder, tier::Tier};

pub const FILES: [&str; 4] =
    ["data/words.txt", "data/tiers.txt", "data/blocked.txt", "data/avoided.txt"];

/// Its nodes, and how many words it has.
pub fn trie() -> io::Result<(Vec<u8>, usize)> {
    let [words, tiers, blocked, avoided] = FILES.map(fs::read_to_string);
    let (words, tiers, avoided) = (words?, tiers?, blocked? + &avoided?);
    let sizes: HashMap<&str, &str> = tiers.lines().filter_map(|it| it.split_once('\t')).collect();
    let (mut builder, mut previous) = (Builder::with_capacity(words.len()), "");
    for word in words.lines() {
        let shared = word.bytes().zip(previous.bytes()).take_while(|(a, b)| a == b).count();
        let tier = sizes.get(word).and_then(|size| Tier::of_size(size)).unwrap_or(Tier::RARE);
        let is_spellable = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
        if !is_spellable || builder.add(shared, ranks(&word[shared..]), tier).is_err() {
            let fault = format!("{}: {word:?} is out of order, or is not a to z", FILES[0]);
            return Err(io::Error::other(fault));
        }
        previous = word;
    }
    let (nodes, size) = builder.finish(avoided.lines().map(ranks));
    Ok((nodes.into_flattened(), size))
}

fn ranks(letters: &str) -> impl Iterator<Item = u8> {
    letters.bytes().map(|letter| letter - b'a')
}
