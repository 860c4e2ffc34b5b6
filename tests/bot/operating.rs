//! Metrics, overload, the doctor and the other things that an operator relies on.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use crate::{stand_in::*, terminal::Terminal, *};

fn get(scene: &Scene, path: &str) -> String {
    let log = scene.bot.log();
    let address = log.split("metrics are at http://").nth(1).unwrap().split('/').next().unwrap();
    let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn health_and_metrics_follow_the_bot() {
    let scene = Scene::with(&[("METRICS_ADDR", "127.0.0.1:0")]);
    scene.fail(Route::Original, 1, Fault::Refuse(401, 50027));
    scene.play(GHOST_FOR_TWO);
    scene.play("Ann picks s; Bob picks i; Bob picks x");
    assert_has(&get(&scene, "/healthz"), "200 OK");
    let metrics = get(&scene, "/metrics");
    for line in [
        "wordhaunt_live_games 1\n",
        "wordhaunt_moves_total 2\n",
        "wordhaunt_response_seconds_count 6\n",
        "wordhaunt_save_seconds_bucket",
        "wordhaunt_discord_errors_total{status=\"401\",code=\"50027\"} 1\n",
        "wordhaunt_shard_connected{shard=\"0\"} 1\n",
    ] {
        assert_has(&metrics, line);
    }
    scene.discord.change(|world| {
        world.gateway.down = true;
        world.gateway.close(4000);
    });
    scene.bot.wait_for_log("code 4000");
    assert_has(&get(&scene, "/healthz"), "503");
    assert_has(&get(&scene, "/metrics"), "wordhaunt_shard_connected{shard=\"0\"} 0\n");
}

#[test]
fn a_flooded_channel_is_told_that_the_bot_is_busy_and_others_are_served() {
    let mut scene = Scene::new();
    scene.may_miss_answers = true;
    // Answers that hang keep their places in the channel's queue.
    scene.fail(Route::Callback, 300, Fault::Hang);
    (0..300).for_each(|_| scene.send(&scene.prepare(ANN, "/ghost challenge")));
    scene.discord.wait_until("the flood", |world| world.calls_to(Route::Callback).len() == 300);
    assert_whispers(&scene.play("Bob /ghost start"), "too busy");
    assert_shows(&scene.does(BOB.at(700), "/ghost start"), "Bob (host)");
}

#[test]
fn the_doctor_reports_every_check_and_changes_nothing() {
    let scene = Scene::new();
    let doctor = |settings: &[(&str, &str)]| {
        let output = scene.command().arg("doctor").envs(settings.iter().copied()).output().unwrap();
        (output.status.success(), String::from_utf8(output.stdout).unwrap())
    };
    let (healthy, report) = doctor(&[]);
    assert!(healthy && !report.contains("secret-"), "{report}");
    assert_has(&report, "word lists: 15 words");
    assert_has(&report, "invite link: https://discord.com/oauth2/authorize?client_id=900");

    scene.discord.change(|world| world.commands[0]["options"].as_array_mut().unwrap().pop());
    let (healthy, report) =
        doctor(&[("WORDS_FILE", "missing.txt"), ("DATABASE_URL", "sqlite://words.txt")]);
    assert!(!healthy);
    for failure in [
        "FAILED  word lists",
        "FAILED  database",
        "FAILED  commands: missing or out of date: /ghost.",
    ] {
        assert_has(&report, failure);
    }
    assert_has(
        &doctor(&[("DISCORD_TOKEN", "wrong")]).1,
        "FAILED  token: Discord refused the token",
    );
    assert_eq!(scene.discord.change(|world| world.calls_to(Route::Commands).len()), 1);
}

#[test]
fn there_is_a_version_and_there_are_completions() {
    assert_eq!(
        Terminal::new().run("--version", "").out.trim(),
        concat!("wordhaunt ", env!("CARGO_PKG_VERSION"))
    );
    for shell in ["bash", "zsh", "fish"] {
        assert_has(&Terminal::new().run(&format!("completions {shell}"), "").out, "min-length");
    }
}
