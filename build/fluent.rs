//! Reads a folder of Fluent files. The tests of the translations use it too.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

/// By key.
pub type Messages = BTreeMap<String, Pattern<String>>;

/// None if the folder is missing.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();
    files
}

pub fn read(folder: &Path) -> io::Result<Messages> {
    let mut messages = Messages::new();
    for file in files(folder) {
        let fault = |fault: String| io::Error::other(format!("{}: {fault}", file.display()));
        let source = fs::read_to_string(&file)?;
        let resource = parser::parse(source.clone()).map_err(|(_, errors)| {
            let before = source.bytes().take(errors[0].pos.start);
            let line = before.filter(|&byte| byte == b'\n').count() + 1;
            fault(format!("line {line}: {}", errors[0]))
        })?;
        for entry in resource.body {
            if let Entry::Message(message) = entry
                && let Some(pattern) = message.value
                && messages.insert(message.id.name.clone(), pattern).is_some()
            {
                return Err(fault(format!("{} is defined twice", message.id.name)));
            }
        }
    }
    Ok(messages)
}

/// What stands between its braces in any variant, with whether it only selects one.
pub fn expressions(pattern: &Pattern<String>) -> Vec<(&InlineExpression<String>, bool)> {
    let found = pattern.elements.iter().flat_map(|element| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression: Expression::Inline(shown) } => vec![(shown, false)],
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let inner = variants.iter().flat_map(|variant| expressions(&variant.value));
            inner.chain([(selector, true)]).collect()
        }
    });
    found.collect()
}

pub fn arguments(pattern: &Pattern<String>) -> BTreeSet<&str> {
    let names = expressions(pattern).into_iter().filter_map(|(expression, _)| match expression {
        InlineExpression::VariableReference { id } => Some(id.name.as_str()),
        _ => None,
    });
    names.collect()
}
