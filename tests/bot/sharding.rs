//! Shards, standbys, and moving to PostgreSQL.

use std::process::Command;

use crate::{
    fake_discord::{
        database::{Database, Wire, new_postgres, relay},
        *,
    },
    *,
};

/// Someone in a server that shard 1 of 2 has. The usual server is shard 0's.
fn far(user: User) -> User {
    User { guild: 1 << 22, ..user.at(700) }
}

fn spawn(scene: &Harness, count: &str, ids: &str, logs: &str) -> Process {
    let process = Process::spawn(scene.command().env("SHARD_COUNT", count).env("SHARD_IDS", ids));
    process.wait_for_log(logs);
    process
}

/// A game on each shard of two, in which Bob is on turn after S.
fn begin_two_games(scene: &Harness) {
    for (user, action) in
        [(ANN, "/ghost start lives:1"), (BOB, "taps Join"), (ANN, "taps Begin"), (ANN, "picks s")]
    {
        scene.does(user, action);
        scene.does(far(user), action);
    }
}

/// Plays a letter, again if it is refused, as a person would. A doubled one would show.
#[track_caller]
fn play_until_saved(scene: &Harness, user: User, letter: &str, letters: &str) {
    let answer = eventually("the move to be saved", || {
        let act = scene.prepare(user, &format!("/ghost play letter:{letter}"));
        scene.send(&act);
        let answer = |world: &DiscordState| {
            Some(world.messages[&world.interactions[&act.id].original?].clone())
        };
        scene
            .discord
            .watch(std::time::Duration::from_secs(4), answer)
            .filter(|answer| !answer.text().contains("not saved"))
    });
    assert_public(&answer, &format!("# {letters}\n"));
}

#[test]
fn by_default_the_bot_takes_the_shards_that_discord_recommends_and_loses_no_game() {
    let mut scene = Harness::new();
    begin_two_games(&scene);
    scene.discord.change(|world| world.recommended_shards = 2);
    scene.restart();
    assert_has(&scene.bot.log(), "shards 0-1 of 2; resumed 2 games");
    scene.bot.wait_for_log("shard 1 of 2 is ready");
    play_until_saved(&scene, BOB, "i", "SI");
    play_until_saved(&scene, far(BOB), "i", "SI");
    let asked: Vec<_> = scene
        .discord
        .change(|world| world.calls_to(Route::Gateway).iter().map(|call| call.at).collect());
    assert!(asked[asked.len() - 1] - asked[asked.len() - 2] >= std::time::Duration::from_secs(5));
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn two_shards_and_a_standby_lose_and_double_nothing() {
    let url = new_postgres();
    let mut scene =
        Harness::with(&[("DATABASE_URL", url.as_str()), ("SHARD_COUNT", "2"), ("SHARD_IDS", "0")]);
    scene.may_miss_answers = true;
    let _other_shard = spawn(&scene, "2", "1", "is ready");
    let standby = spawn(&scene, "2", "0", "waiting as a standby");
    begin_two_games(&scene);
    assert_eq!(scene.discord.change(|world| world.gateway.identifies), 1);

    scene.bot.kill();
    standby.wait_for_log("ready;");
    assert_has(&standby.log(), "shard 0 of 2; resumed 1 game");
    play_until_saved(&scene, BOB, "i", "SI");
    play_until_saved(&scene, far(BOB), "i", "SI");

    // A real restart would disturb other tests, so only a run by itself makes one.
    let _next_standby = spawn(&scene, "2", "0", "waiting as a standby");
    match std::env::var("WORDHAUNT_TEST_RESTART_POSTGRES") {
        Ok(restart) => {
            assert!(Command::new("sh").args(["-c", &restart]).status().unwrap().success())
        }
        Err(_) => scene.database().end_other_connections(),
    }
    for at in [|user| user, far] {
        play_until_saved(&scene, at(ANN), "g", "SIG");
        play_until_saved(&scene, at(BOB), "n", "SIGN");
    }
    assert_eq!(scene.database().count("results"), 2);
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn a_process_that_has_lost_its_lock_can_no_longer_write() {
    let direct = new_postgres();
    let (relayed, wire) = relay(&direct);
    let mut scene = Harness::with(&[("DATABASE_URL", relayed.as_str())]);
    scene.play(GHOST_FOR_TWO);
    scene.await_board_stored();
    let mut standby = Process::spawn(scene.command().env("DATABASE_URL", direct.as_str()));
    standby.wait_for_log("waiting as a standby");
    *wire.lock().unwrap() = Wire::Cut;
    standby.wait_for_log("ready;");
    scene.play("Ann picks s");

    // Even with the locks free again, what it remembers is out of date.
    standby.kill();
    *wire.lock().unwrap() = Wire::Sound;
    assert!(!scene.bot.wait_for_exit().success());
    assert_has(&scene.bot.log(), "another process has taken over");
    scene.restart();
    play_until_saved(&scene, BOB, "i", "SI");
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn a_frozen_process_is_replaced() {
    let url = new_postgres();
    let mut scene = Harness::with(&[("DATABASE_URL", url.as_str())]);
    let standby = spawn(&scene, "", "", "waiting as a standby");
    scene.bot.signal("STOP");
    standby.wait_for_log("ready;");
    scene.bot.signal("CONT");
    assert!(!scene.bot.wait_for_exit().success());
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn a_standby_does_not_take_over_a_database_that_a_newer_release_has_upgraded() {
    let url = new_postgres();
    let mut scene = Harness::with(&[("DATABASE_URL", url.as_str())]);
    let mut standby = spawn(&scene, "", "", "waiting as a standby");
    scene
        .database()
        .execute("INSERT INTO _sqlx_migrations VALUES (999, 'later', now(), true, '', 0)");
    scene.bot.kill();
    assert!(!standby.wait_for_exit().success());
    assert_has(&standby.log(), "newer release");
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn a_process_with_another_count_waits_for_the_old_ones() {
    let url = new_postgres();
    let mut scene = Harness::with(&[("DATABASE_URL", url.as_str())]);
    begin_two_games(&scene);
    let half = spawn(&scene, "2", "1", "waiting as a standby");
    scene.bot.signal("TERM");
    assert!(scene.bot.wait_for_exit().success());
    half.wait_for_log("is ready");
    play_until_saved(&scene, far(BOB), "i", "SI");
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn deleting_my_data_reaches_the_other_shards() {
    let url = new_postgres();
    let scene =
        Harness::with(&[("DATABASE_URL", url.as_str()), ("SHARD_COUNT", "2"), ("SHARD_IDS", "0")]);
    let _other_shard = spawn(&scene, "2", "1", "is ready");
    begin_two_games(&scene);
    let elsewhere = scene.board_in(700);
    scene.play("Bob /privacy; Bob taps Delete my data; Bob taps Yes, delete my data");
    assert_public(&scene.next_board(&elsewhere), "A former player left");
}

#[test]
fn bad_shard_settings_are_refused_with_their_cause() {
    let scene = Harness::new();
    for (count, ids, cause) in [
        ("0", "", "SHARD_COUNT must be"),
        ("two", "", "SHARD_COUNT must be"),
        ("", "0", "SHARD_IDS needs SHARD_COUNT"),
        ("4", "3-1", "rising range"),
        ("4", "0,1", "rising range"),
        ("4", "0-4", "the shards are 0 to 3"),
    ] {
        assert!(!spawn(&scene, count, ids, cause).wait_for_exit().success());
    }
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn migrate_moves_everything_once_and_only_from_a_stopped_bot() {
    let url = new_postgres();
    let mut scene = Harness::new();
    scene.play(&format!(
        "Mod /dictionary add words:blorp; {GHOST_FOR_TWO}; {SIGN}; {GHOST_FOR_TWO}; Ann picks b"
    ));
    scene.await_board_stored();
    let migrate = |scene: &Harness| {
        let output = scene.command().args(["migrate", "--to", url.as_str()]).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert_has(&migrate(&scene), "already serving");
    let stats = scene.does(ANN.at(700), "/stats").text();
    scene.bot.kill();
    let too_early = Process::spawn(scene.command().env("DATABASE_URL", url.as_str()));
    too_early.wait_for_log("ready;");
    assert_has(&migrate(&scene), "a bot is serving from the PostgreSQL database");
    drop(too_early);
    scene.database().execute(
        "WITH RECURSIVE days(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM days WHERE n < 1200)
         INSERT INTO daily SELECT 5, 'en', n, 'a', 1 FROM days",
    );
    assert_has(&migrate(&scene), "Copied");
    assert_has(&migrate(&scene), "already in use");
    for (table,) in scene.database().rows::<(String,)>(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'leases'",
    ) {
        assert_eq!(
            Database::connect(url.as_str()).count(&table),
            scene.database().count(&table),
            "{table}"
        );
    }

    let moved = Process::spawn(scene.command().env("DATABASE_URL", url.as_str()));
    moved.wait_for_log("ready;");
    assert_eq!(scene.does(ANN.at(700), "/stats").text(), stats);
    assert_public(&scene.play("Bob taps Challenge"), "BLORP begins with those letters.");
}
