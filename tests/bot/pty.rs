//! GHOST and the first run on a real terminal, which util-linux's `script` provides.

use std::{
    fs,
    io::Write,
    os::unix::fs::PermissionsExt,
    process::{Command, Stdio},
};

use crate::{
    fake_discord::{BOT_TOKEN, Discord, eventually, wordhaunt},
    terminal::Terminal,
    *,
};

/// It keeps what the terminal has shown in the file `shown`.
fn script(terminal: &Terminal, arguments: &str, echo: &str) -> Command {
    let game = wordhaunt(terminal.0.path());
    let binary = game.get_args().last().unwrap().display();
    let mut script = Command::new("/usr/bin/script");
    script.args([
        "--quiet",
        "--return",
        "--flush",
        &format!("--echo={echo}"),
        "--command",
        &format!("'{binary}' {arguments}"),
        "shown",
    ]);
    script
        .env_clear()
        .current_dir(terminal.0.path())
        .envs(game.get_envs().filter_map(|(name, value)| Some((name, value?))));
    script.env("TERM", "xterm");
    script
}

/// What the terminal shows, with `input`'s lines separated by spaces.
fn on_a_pty(arguments: &str, input: &str, settings: &[(&str, &str)]) -> String {
    let terminal = Terminal::new();
    let mut script = script(&terminal, arguments, "never");
    script.envs(settings.iter().copied());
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

#[test]
fn the_first_run_asks_for_a_token_until_one_works_and_then_serves() {
    let (terminal, discord) = (Terminal::new(), Discord::start());
    let settings = terminal.0.path().join(".config/wordhaunt/.env");
    fs::create_dir_all(settings.parent().unwrap()).unwrap();
    fs::write(&settings, "DISCORD_TOKEN=\nLOG_LEVEL=info\n").unwrap();
    let mut script = script(&terminal, "", "always");
    script.env("DISCORD_API_URL", &discord.url).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut running = script.spawn().unwrap();
    let await_shown = |part: &str, times| {
        eventually(part, || {
            let shown = fs::read_to_string(terminal.0.path().join("shown")).ok()?;
            (shown.matches(part).count() == times).then_some(shown)
        })
    };
    let mut keys = running.stdin.take().unwrap();
    for (times, token) in [(1, "secret-but-wrong"), (2, &format!("DISCORD_TOKEN={BOT_TOKEN}"))] {
        await_shown("will not be shown", times);
        // The echo goes off just after the question, and no person is quicker than this.
        std::thread::sleep(std::time::Duration::from_millis(300));
        writeln!(keys, "{token}").unwrap();
    }
    let shown = await_shown("ready;", 1);
    keys.write_all(b"\x03").unwrap();
    running.wait().unwrap();

    for part in ["developers/applications", "That did not work", "client_id=900"] {
        assert_has(&shown, part);
    }
    assert!(!shown.contains("secret-"), "{shown}");
    let saved = fs::read_to_string(&settings).unwrap();
    assert_eq!(saved, format!("DISCORD_TOKEN={BOT_TOKEN}\nDISCORD_TOKEN=\nLOG_LEVEL=info\n"));
    assert_eq!(fs::metadata(&settings).unwrap().permissions().mode() & 0o777, 0o600);
}
