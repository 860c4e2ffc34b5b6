//! The database: whose it is, who may use it, and what happens when it fails.

use std::{fs, os::unix::fs::PermissionsExt, process::Command, time::Duration};

use crate::{
    fake_discord::{
        database::{Database, Wire, far_away, new_postgres, relay},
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
    assert_private(&scene.does(ANN.at(700), "/ghost start lives:1"), "not saved");

    // Nobody can move, so nobody loses on time.
    scene.skip(100);
    scene.assert_quiet();
    recovery(outage);
    assert_public(&scene.play(SIGN), "SIGN is a word.");
    assert_public(&scene.does(ANN.at(700), "/ghost start lives:1"), "Ann (host)");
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
    assert_has(&run(scene.command().args(["restore", "copy.db"])).1, "already serving");
    scene.play("Ann picks x");
    // The copy knows nothing of the ping that now replies to its board.
    scene.may_orphan = true;
    // The kill leaves a log, which must not be played over the copy.
    scene.bot.kill();
    fs::write(scene.folder.path().join("empty.db"), "").unwrap();
    fs::write(scene.folder.path().join("one-byte.db"), "\n").unwrap();
    for (file, cause) in [
        ("words.txt", "not a wordhaunt"),
        ("empty.db", "is empty"),
        ("one-byte.db", "is empty"),
        ("games.db", "itself"),
        ("lost.db", "no file"),
    ] {
        assert_has(&run(scene.command().args(["restore", file])).1, cause);
    }
    let said =
        String::from_utf8(scene.command().args(["restore", "copy.db"]).output().unwrap().stdout)
            .unwrap();
    let replaced =
        said.split("held is in the folder ").nth(1).unwrap().split(". Delete").next().unwrap();
    let revision = |url: &str| {
        Database::connect(url).rows::<(i64,)>("SELECT snapshot ->> 'revision' FROM games")
    };
    assert!(revision(&format!("sqlite://{replaced}/games.db")) > revision(&scene.database_url));
    scene.restart();
    assert_public(&scene.play("Ann /ghost play letter:g; Bob picks n"), "SIGN is a word.");
}

#[test]
fn only_the_owner_can_read_the_files() {
    let mut scene = Harness::new();
    assert!(run(scene.command().args(["backup", "copy.db"])).0);
    let [copy, files @ ..] = ["copy.db", "games.db", "games.db-wal", "games.db-shm"]
        .map(|it| scene.folder.path().join(it));
    let mode = |file| fs::metadata(file).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(&copy), files.each_ref().map(mode)), (0o600, [0o600; 3]));
    scene.bot.kill();
    files
        .iter()
        .for_each(|file| fs::set_permissions(file, PermissionsExt::from_mode(0o664)).unwrap());
    scene.restart();
    assert_eq!(files.each_ref().map(mode), [0o600; 3]);
}

#[test]
fn another_bots_token_is_refused_until_it_adopts_the_database() {
    let mut scene = Harness::new();
    scene.play(&format!("{GHOST_FOR_TWO}; Ann picks s"));
    scene.await_board_stored();
    scene.bot.kill();
    let calls = scene.discord.change(|world| {
        (world.gateway.other_application, world.gateway.removed) = (Some(901), true);
        world.calls.len()
    });
    assert_has(&run(&mut scene.command()).1, "the database holds the games of application 900");
    scene.discord.change(|world| {
        assert!(world.calls[calls..].iter().all(|call| call.route == Route::Gateway));
        (world.gateway.other_application, world.gateway.removed) = (None, false);
    });
    assert_eq!(scene.database().count("servers WHERE removed_at IS NULL"), 1);
    scene.restart();
    assert_public(&scene.play("Bob picks i; Ann picks g; Bob picks n"), "SIGN is a word.");

    scene.bot.kill();
    scene.database().execute("UPDATE facts SET value = 899 WHERE name = 'application'");
    assert_has(
        &String::from_utf8(scene.command().arg("doctor").output().unwrap().stdout).unwrap(),
        "--adopt",
    );
    scene.bot = Process::spawn(scene.command().args(["serve", "--adopt"]));
    eventually("the adoption", || {
        (scene.database().count("facts WHERE value = 900") == 1).then_some(())
    });
    scene.restart();
}

#[test]
fn a_clock_that_is_years_ahead_deletes_nothing() {
    const YEARS: i64 = 2 * 365 * 24 * 3600;
    let mut scene = Harness::with_user_installs(&[]);
    scene.play_in(Venue::Dm, 700, &format!("{GHOST_FOR_TWO}; {SIGN}"));
    scene.step_system_clock(YEARS);
    scene.restart();
    assert_has(&scene.bot.log(), "minutes from Discord's");
    scene.assert_quiet();
    assert_eq!(
        ["games", "results", "ratings"].map(|table| scene.database().count(table)),
        [1, 1, 2]
    );
}

#[test]
fn a_slip_in_the_path_starts_no_empty_database() {
    let scene = Harness::new();
    let whole = scene.folder.path().join("games.db").display().to_string();
    for (path, cause) in [
        ("games.db?mode=ro", "no ?options"),
        ("game%73.db", "If you mean games.db"),
        (&whole[1..], &format!("sqlite://{whole}")),
        ("me:secret-word@db/games", "must begin with postgres://"),
    ] {
        let (_, log) = run(scene.command().env("DATABASE_URL", format!("sqlite://{path}")));
        assert_has(&log, cause);
        assert!(!scene.folder.path().join(path).exists() && !log.contains("secret-"));
    }
}

#[test]
fn a_secret_in_the_wrong_argument_is_not_repeated() {
    let (scene, url) = (Harness::new(), "postgres://me:secret-word@db/games");
    let token = format!("secret-{0}.{0}.{0}", "x".repeat(20));
    for arguments in [
        &["migrate", url][..],
        &["restore", url],
        &["backup", url],
        &["serve", &token],
        &["migrate", "host=db password=secret-word"],
    ] {
        let (succeeded, log) = run(scene.command().args(arguments));
        assert!(!succeeded && log.contains("error") && !log.contains("secret-"), "{log}");
    }
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn another_machines_postgres_must_prove_who_it_is() {
    let (scene, server) = (Harness::new(), new_postgres());
    let [own, other] = ["db.example", "db.example"]
        .map(|name| rcgen::generate_simple_self_signed([name.to_owned()]).unwrap());
    fs::write(scene.folder.path().join("own.pem"), own.cert.pem()).unwrap();
    fs::write(scene.folder.path().join("other.pem"), other.cert.pem()).unwrap();
    let (url, mut plain) = (far_away(&server, &own, Duration::ZERO), server.clone());
    plain.set_host(Some("db.example")).unwrap();
    plain.set_query(url.query());
    for (url, more, refusal) in [
        (&plain, "", Some("sslmode=disable")),
        (&plain, "&sslmode=disable", None),
        (&url, "", Some("sslmode=require")),
        (&url, "&sslmode=require", None),
        (&url, "&sslrootcert=own.pem", None),
        (&url, "&sslmode=verify-ca&sslrootcert=own.pem", None),
        (&url, "&sslmode=require&sslrootcert=other.pem", Some("certificate")),
        (&url, "&sslmode=verify-ca&sslrootcert=other.pem", Some("certificate")),
    ] {
        let (opened, log) =
            run(scene.command().arg("halloffame").env("DATABASE_URL", format!("{url}{more}")));
        assert_eq!(opened, refusal.is_none(), "{more}: {log}");
        assert_has(&log, refusal.unwrap_or_default());
    }
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn a_postgres_150_ms_away_serves_a_whole_game() {
    let (server, certificate) = (new_postgres(), rcgen::generate_simple_self_signed([]).unwrap());
    let mut scene = Harness::with(&[("DATABASE_URL", server.as_str())]);
    scene.bot.kill();
    let url = far_away(&server, &certificate, Duration::from_millis(150));
    scene.bot =
        Process::spawn(scene.command().env("DATABASE_URL", format!("{url}&sslmode=require")));
    scene.bot.wait_for_log("ready;");
    scene.play(&format!("{GHOST_FOR_TWO}; {SIGN}"));
    scene.await_board(CHANNEL, "rating 1");
    assert!(!scene.bot.log().contains("ERROR"));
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
