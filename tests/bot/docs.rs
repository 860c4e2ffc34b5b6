//! The docs keep up with the product.

use serde_json::Value;

use crate::fake_discord::Harness;

#[test]
fn every_registered_command_and_option_is_in_the_reference() {
    let reference = include_str!("../../docs/commands.md");
    let options = |of: &Value| of["options"].as_array().cloned().unwrap_or_default();
    let name = |of: &Value| of["name"].as_str().unwrap().to_owned();
    let check = |command: String, options: Vec<Value>| {
        let entry = reference.split("\n| `/").find(|row| {
            row.split(" | ")
                .next()
                .unwrap()
                .replace('/', "")
                .split("`, `")
                .any(|named| named.trim_matches('`') == command)
        });
        let entry = entry.unwrap_or_else(|| panic!("/{command} has no row"));
        for option in options {
            assert!(
                entry.split("\n## ").next().unwrap().contains(&format!("`{}`", name(&option))),
                "/{command} {}",
                name(&option)
            );
        }
    };
    for command in Harness::new().discord.change(|world| world.commands.as_array().unwrap().clone())
    {
        match options(&command) {
            subcommands if subcommands.first().is_some_and(|first| first["type"] == 1) => {
                subcommands.iter().for_each(|sub| {
                    check(format!("{} {}", name(&command), name(sub)), options(sub))
                });
            }
            own => check(name(&command), own),
        }
    }
}
