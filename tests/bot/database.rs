//! The database: whose it is, who may use it, and what happens when it fails.

use std::{fs, process::Command};

use crate::{
    fake_discord::{
        database::{Database, Wire, new_postgres, relay},
        *,
    },
    *,
};

fn run(command: &mut Command) -> (bool, String) {
    let mut process = Process::spawn(command.stdout(std::process::Stdio::null()));
    (process.wait_for_exit().success(), process.log())
}

/// Ann's S is refused while `outage` lasts, and taken afterwards.
fn survives<T>(scene: &Harness, outage: impl FnOnce() -> T, recovery: impl FnOnce(T)) {
    scene.play(GHOST_FOR_TWO);
    scene.await_board_stored();
    let outage = outage();
    assert_private(&scene.play("Ann /ghost play letter:x"), "not saved");
    assert_private(&scene.does(ANN.at(700), "/ghost start"), "not saved");

    // Nobody can move, so nobody loses on time.
    scene.skip(100);
    scene.assert_quiet();
    recovery(outage);
    assert_public(&scene.play(SIGN), "SIGN is a word.");
    assert_public(&scene.does(ANN.at(700), "/ghost start"), "Ann (host)");
}

#[test]
fn a_locked_database_refuses_moves_until_it_is_free() {
    let scene = Harness::new();
    let lock = || {
        let mut database = scene.database();
        database.execute("BEGIN IMMEDIATE");
        database
    };
    survives(&scene, lock, drop);
}

#[test]
fn a_refused_player_has_their_time_back_once_the_database_is() {
    let scene = Harness::new();
    scene.play(&format!("{GHOST_FOR_TWO}; Ann picks s"));
    scene.await_board_stored();
    let mut database = scene.database();
    database.execute("BEGIN IMMEDIATE");
    assert_private(&scene.play("Bob picks i"), "not saved");
    scene.skip(55);
    drop(database);
    assert_public(&scene.let_time_run_out(5), "# S\n");
    assert_public(&scene.let_time_run_out(60), "Time ran out.");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_refuses_moves_until_there_is_room() {
    let scene = Harness::new();
    let limit_files_to = |size: &str| {
        let limit = Command::new("prlimit")
            .args([format!("--pid={}", scene.bot.id()), format!("--fsize={size}:")])
            .status();
        assert!(limit.unwrap().success());
    };
    survives(&scene, || limit_files_to("1"), |()| limit_files_to("unlimited"));
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn postgres_being_down_refuses_moves_until_it_is_back() {
    let (url, wire) = relay(&new_postgres());
    let scene = Harness::with(&[("DATABASE_URL", url.as_str())]);
    survives(
        &scene,
        || *wire.lock().unwrap() = Wire::Cut,
        |()| *wire.lock().unwrap() = Wire::Sound,
    );
    assert_public(&scene.play("Ann /halloffame game:ghost"), "1\\. Ann");
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn a_commit_of_unknown_fate_is_looked_up_before_anything_is_said() {
    let (url, wire) = relay(&new_postgres());
    let scene = Harness::with(&[("DATABASE_URL", url.as_str())]);
    scene.play(GHOST_FOR_TWO);
    scene.play("Ann picks s; Bob picks i; Ann picks g");
    scene.await_board_stored();
    *wire.lock().unwrap() = Wire::CutBeforeCommit;
    assert_private(&scene.play("Bob /ghost play letter:n"), "not saved");
    assert_eq!(scene.database().count("results"), 0);
    *wire.lock().unwrap() = Wire::CutAfterCommit;
    let before = scene.board();
    scene.play("Bob /ghost play letter:n");
    scene.discord.wait_until("the result", |world| {
        world.public_in(CHANNEL).any(|new| new.id > before.id && new.text().contains("rating 1"))
    });
    assert_eq!(scene.database().count("results"), 1);
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn any_other_write_of_unknown_fate_is_made_good() {
    let (url, wire) = relay(&new_postgres());
    let scene = Harness::with(&[("DATABASE_URL", url.as_str())]);
    let mut database = scene.database();
    for (count, cut, letter) in [(1, Wire::CutBeforeCommit, "x"), (2, Wire::CutAfterCommit, "z")] {
        let through_cut = |user, action: &str| {
            *wire.lock().unwrap() = cut;
            scene.does(user, action)
        };
        assert_private(&through_cut(MOD, &format!("/dictionary add words:blorp{letter}")), "Added");
        assert_eq!(database.count("word_changes WHERE until IS NULL"), count as i64);
    }
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn a_slow_answer_is_deferred_and_its_board_is_a_new_message() {
    let url = new_postgres();
    let scene = Harness::with(&[("DATABASE_URL", url.as_str())]);
    scene.play(GHOST_FOR_TWO);
    for (user, action, deferral, next) in
        [(ANN, "/ghost play letter:s", 5, BOB), (BOB, "picks i", 6, ANN)]
    {
        scene.await_board_stored();
        let (before, mut database, act) =
            (scene.board(), scene.database(), scene.prepare(user, action));
        database.execute("BEGIN; LOCK TABLE games");
        scene.send(&act);
        assert_eq!(
            scene.discord.wait_for("the deferral", |world| world.interactions[&act.id].answer).0,
            deferral
        );
        drop(database);
        assert_eq!(scene.next_board(&before).pinged, [next.id]);
    }
    assert_has(&scene.transcript(), "only Ann sees: Thinking…");
}

#[test]
fn a_second_bot_is_refused_but_terminal_games_and_backups_are_not() {
    let mut scene = Harness::new();
    scene.play(GHOST_FOR_TWO);
    scene.play("Ann picks s; Bob picks i");
    scene.await_board_stored();
    let (served, log) = run(scene.command().arg("serve"));
    assert!(!served);
    assert_has(&log, "already serving");

    let mut game = assert_cmd::Command::from_std(scene.command());
    let output = game.args(["play", "wordwars"]).write_stdin("1\nA\nB\njava\ny\n???\n").unwrap();
    assert_has(&String::from_utf8_lossy(&output.stdout), "SAVED TO THE HALL OF FAME");

    assert!(run(scene.command().args(["backup", "copy.db"])).0);
    assert_has(&run(scene.command().args(["backup", "copy.db"])).1, "already exists");
    scene.bot.kill();
    let folder = scene.folder.path();
    for file in ["games.db", "games.db-wal", "games.db-shm"] {
        fs::remove_file(folder.join(file)).unwrap();
    }
    fs::rename(folder.join("copy.db"), folder.join("games.db")).unwrap();
    scene.restart();
    assert_public(&scene.play("Ann picks g; Bob picks n"), "SIGN is a word.");
}

#[test]
fn a_foreign_or_newer_database_is_refused_untouched() {
    let mut scene = Harness::new();
    scene.bot.signal("TERM");
    scene.bot.wait_for_exit();
    let folder = scene.folder.path();
    scene
        .database()
        .execute("INSERT INTO _sqlx_migrations VALUES (999, 'later', '2030-01-01', 1, x'00', 0)");
    fs::write(folder.join("notes.txt"), "These are somebody's notes, and no database.\n").unwrap();
    Database::connect(&format!("sqlite://{}/other.db?mode=rwc", folder.display()))
        .execute("CREATE TABLE games (x)");

    for (file, cause) in [
        ("games.db", "newer release"),
        ("notes.txt", "not a wordhaunt"),
        ("other.db", "not a wordhaunt"),
    ] {
        let before = fs::read(folder.join(file)).unwrap();
        for command in [&["serve"][..], &["halloffame"], &["backup", "copy.db"]] {
            let (succeeded, log) =
                run(scene.command().args(command).env("DATABASE_URL", format!("sqlite://{file}")));
            assert!(!succeeded);
            assert_has(&log, file);
            assert_has(&log, cause);
        }
        assert!(fs::read(folder.join(file)).unwrap() == before, "{file} changed");
    }
}

#[test]
fn with_no_setting_the_database_is_in_the_data_directory() {
    let scene = Harness::with(&[("DATABASE_URL", "")]);
    let log = scene.bot.log();
    let path = log.split("using the database ").nth(1).unwrap().split(" and ").next().unwrap();
    assert!(path.starts_with(scene.folder.path().to_str().unwrap()), "{path}");
    assert_eq!(
        Database::connect(&format!("sqlite://{path}")).rows::<(String,)>("PRAGMA journal_mode")[0]
            .0,
        "wal"
    );
}
