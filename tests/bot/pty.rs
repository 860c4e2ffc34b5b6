//! GHOST on a real terminal, which util-linux's `script` provides.

use std::process::Command;

use crate::{fake_discord::wordhaunt, terminal::Terminal, *};

/// What the terminal shows, with `input`'s lines separated by spaces.
fn on_a_pty(arguments: &str, input: &str, settings: &[(&str, &str)]) -> String {
    let terminal = Terminal::new();
    let game = wordhaunt(terminal.0.path());
    let binary = game.get_args().last().unwrap().display();
    let mut script = Command::new("/usr/bin/script");
    script.args([
        "--quiet",
        "--return",
        "--echo=never",
        "--command",
        &format!("'{binary}' {arguments}"),
        "/dev/null",
    ]);
    script
        .env_clear()
        .current_dir(terminal.0.path())
        .envs(game.get_envs().filter_map(|(name, value)| Some((name, value?))));
    script.env("TERM", "xterm").envs(settings.iter().copied());
    let output =
        assert_cmd::Command::from_std(script).write_stdin(input.replace(' ', "\n") + "\n").unwrap();
    String::from_utf8(output.stdout).unwrap().replace('\r', "")
}

#[test]
fn a_person_gets_the_goal_help_definitions_and_another_game() {
    let shown = on_a_pty(
        "play ghost --names Ann,Bob --lives 2",
        "help s i g n s i g n y quit",
        &[("NO_COLOR", "1")],
    );
    assert!(!shown.contains('\x1b'), "{shown}");
    for part in [
        "Enter help for the rules, or quit.",
        "You may bluff",
        "SIGN is a word. Bob loses a life, and has 1 left.\n  noun: ",
        "SIGN is a word. Bob loses!",
        "Ann wins!\nPlay again? y/n\n",
    ] {
        assert_has(&shown, part);
    }
    assert!(shown.ends_with("Bob, it's your turn. Enter the first letter.\n"), "{shown}");
}

#[test]
fn the_letters_are_in_colour() {
    assert_has(&on_a_pty("play ghost --players 2", "s quit", &[]), "\x1b[36mS\x1b[0m");
}
