//! Every language's messages are complete and within Discord's limits, and all are used.

use std::{collections::BTreeSet, fs, path::Path};

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use crate::fluent::{self, Messages};

/// By a key's ending. A choice and a title each have more written beside them.
const LIMITS: [(&str, usize); 10] = [
    ("-description", 100),
    ("-choice", 80),
    ("-label", 80),
    ("-option", 100),
    ("-placeholder", 100),
    ("-form", 45),
    ("-thread", 100),
    ("-card", 100),
    ("-page", 3000),
    ("", 400),
];
const ARGUMENT_LENGTH: usize = 12;

pub fn messages(code: &str) -> Messages {
    fluent::read(&Path::new("locales").join(code)).unwrap()
}

fn languages() -> Vec<(String, Messages)> {
    let folders = fs::read_dir("data/languages").unwrap().map(|entry| entry.unwrap().file_name());
    folders
        .map(|name| name.into_string().unwrap())
        .map(|code| (code.clone(), messages(&code)))
        .collect()
}

fn references(pattern: &Pattern<String>) -> Vec<&str> {
    let keys =
        fluent::expressions(pattern).into_iter().filter_map(|(expression, _)| match expression {
            InlineExpression::MessageReference { id, .. } => Some(id.name.as_str()),
            _ => None,
        });
    keys.collect()
}

/// Its arguments, but for a `$count` that is never shown.
fn needed(pattern: &Pattern<String>) -> BTreeSet<&str> {
    let names = fluent::expressions(pattern).into_iter().filter_map(|found| match found {
        (InlineExpression::VariableReference { id }, selects)
            if !(selects && id.name == "count") =>
        {
            Some(id.name.as_str())
        }
        _ => None,
    });
    names.collect()
}

fn longest(pattern: &Pattern<String>, messages: &Messages) -> usize {
    let length = |element: &PatternElement<String>| match element {
        PatternElement::TextElement { value } => value.chars().count(),
        PatternElement::Placeable { expression } => match expression {
            Expression::Select { variants, .. } => {
                variants.iter().map(|it| longest(&it.value, messages)).max().unwrap()
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                messages.get(&id.name).map_or(0, |pattern| longest(pattern, messages))
            }
            Expression::Inline(InlineExpression::StringLiteral { value }) => value.chars().count(),
            Expression::Inline(_) => ARGUMENT_LENGTH,
        },
    };
    pattern.elements.iter().map(length).sum()
}

/// The keys that the files under `folder` name.
fn named_in(folder: &Path) -> Vec<String> {
    let mut keys = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            keys.extend(named_in(&path));
            continue;
        }
        let source = fs::read_to_string(path).unwrap();
        for (call, place) in [("msg!(", 0), ("tr!(", 1)] {
            let named = source
                .split(call)
                .skip(1)
                .filter_map(|rest| rest.split(',').nth(place)?.split(')').next());
            keys.extend(named.map(|key| key.trim().replace('_', "-")));
        }
        let named = source.split("keys::").skip(1).filter_map(|rest| rest.split([',', ')']).next());
        keys.extend(named.map(|key| key.trim().replace('_', "-")));
        // Choices and menus list their keys bare.
        let words = source.split(|it: char| !it.is_alphanumeric() && it != '_');
        let is_key = |word: &&str| {
            ["_choice", "_option", "_placeholder"].iter().any(|it| word.ends_with(it))
        };
        keys.extend(words.filter(is_key).map(|key| key.replace('_', "-")));
    }
    keys
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(40)].join("\n")
    );
}

#[test]
fn every_english_message_is_used() {
    let (english, named) = (messages("en"), named_in("src".as_ref()));
    let used: BTreeSet<&str> =
        english.values().flat_map(references).chain(named.iter().map(String::as_str)).collect();
    assert_none(&Vec::from_iter(
        english.keys().filter(|key| !used.contains(key.as_str())).cloned(),
    ));
}

#[test]
fn every_language_has_the_english_keys_and_arguments() {
    let (english, mut faults) = (messages("en"), Vec::new());
    for (code, own) in languages() {
        let missing = english.keys().filter(|key| !own.contains_key(*key));
        faults.extend(missing.map(|key| format!("{code}: {key} is missing")));
        for (key, pattern) in &own {
            let Some(original) = english.get(key) else {
                faults.push(format!("{code}: {key} is unused"));
                continue;
            };
            let (arguments, given) = (fluent::arguments(pattern), fluent::arguments(original));
            if !arguments.is_subset(&given) || !arguments.is_superset(&needed(original)) {
                faults.push(format!("{code}: {key} has {arguments:?} for {given:?}"));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn every_reference_can_be_followed() {
    let mut faults = Vec::new();
    for (code, own) in languages() {
        let commands =
            fs::read_to_string(format!("locales/{code}/commands.ftl")).unwrap_or_default();
        let is_of_commands = |key: &str| commands.contains(&format!("\n{key} ="));
        for (key, pattern) in &own {
            let is_broken = |other: &&str| {
                is_of_commands(key) != is_of_commands(other)
                    || own.get(*other).is_none_or(|other| {
                        !fluent::arguments(other).is_subset(&fluent::arguments(pattern))
                    })
            };
            let broken = references(pattern).into_iter().filter(is_broken);
            faults.extend(broken.map(|other| format!("{code}: {key} cannot use {other}")));
        }
    }
    assert_none(&faults);
}

#[test]
fn every_message_is_within_discords_limits() {
    let mut faults = Vec::new();
    for (code, own) in languages() {
        for (key, pattern) in &own {
            let (_, limit) = LIMITS.into_iter().find(|(ending, _)| key.ends_with(ending)).unwrap();
            let length = longest(pattern, &own);
            if length > limit {
                faults.push(format!("{code}: {key} has {length} characters, of {limit} allowed"));
            }
        }
    }
    assert_none(&faults);
}
