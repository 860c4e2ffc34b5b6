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

/// Runs the bot with `saved` as the user's own settings, and types each of `answers` when asked.
/// Returns what was shown until `last_words`, and the settings afterwards.
fn first_run(saved: &str, answers: &[&str], last_words: &str) -> (String, String) {
    let (terminal, discord) = (Terminal::new(), Discord::start());
    let settings = terminal.0.path().join(".config/wordhaunt/.env");
    fs::create_dir_all(settings.parent().unwrap()).unwrap();
    fs::write(&settings, saved).unwrap();
    fs::set_permissions(&settings, fs::Permissions::from_mode(0o644)).unwrap();
    let mut script = script(&terminal, "; stty -a", "always");
    script.env("DISCORD_API_URL", &discord.url).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut running = script.spawn().unwrap();
    let await_shown = |part: &str, times| {
        eventually(part, || {
            let shown = fs::read_to_string(terminal.0.path().join("shown")).ok()?;
            (shown.matches(part).count() == times).then_some(shown)
        })
    };
    let mut keys = running.stdin.take().unwrap();
    for (times, answer) in (1..).zip(answers) {
        await_shown("will not be shown", times);
        // The echo goes off just after the question, and no person is quicker than this.
        std::thread::sleep(std::time::Duration::from_millis(300));
        writeln!(keys, "{answer}").unwrap();
    }
    let shown = await_shown(last_words, 1);
    let _ = keys.write_all(b"\x03");
    running.wait().unwrap();
    let now_saved = fs::read_to_string(&settings).unwrap();
    assert!(
        now_saved == saved
            || fs::metadata(&settings).unwrap().permissions().mode() & 0o777 == 0o600
    );
    (shown, now_saved)
}

#[test]
fn the_first_run_asks_for_a_token_until_one_works_and_then_serves() {
    let answers = ["", "secret-but-wrong", &format!("DISCORD_TOKEN={BOT_TOKEN}")];
    let (shown, saved) = first_run("DISCORD_TOKEN=\nLOG_LEVEL=info\n", &answers, "ready;");
    for part in ["developers/applications", "That did not work", "client_id=900"] {
        assert_has(&shown, part);
    }
    assert!(!shown.contains("secret-"), "{shown}");
    assert_eq!(saved, format!("DISCORD_TOKEN={BOT_TOKEN}\nLOG_LEVEL=info\n"));
}

#[test]
fn a_saved_token_is_asked_for_again_only_once_discord_refuses_it() {
    let (shown, saved) = first_run("DISCORD_TOKEN=since-reset\n", &[BOT_TOKEN], "ready;");
    assert_has(&shown, "no longer accepts");
    assert!(!first_run(&saved, &[], "ready;").0.contains("Paste"));
}

#[test]
fn ctrl_c_at_the_question_leaves_the_echo_on() {
    assert_has(&first_run("", &["\x03"], "echoke").0, " echo ");
}
