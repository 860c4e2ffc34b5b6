//! Metrics, overload, the doctor and the other things that an operator relies on.

use crate::{
    fake_discord::{
        database::{Database, Wire, new_postgres, relay},
        *,
    },
    terminal::Terminal,
    *,
};

#[test]
fn health_and_metrics_follow_the_bot() {
    let scene = Harness::new();
    scene.fail(Route::DeleteFollowUp, 1, Fault::Refuse(401, 50027));
    scene.play(GHOST_FOR_TWO);
    scene.play("Ann picks s; Bob picks i; Bob picks x");
    assert_has(&scene.bot.get("/healthz"), "200 OK");
    let metrics = scene.bot.get("/metrics");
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
    assert_has(&scene.bot.get("/healthz"), "503");
    assert_has(&scene.bot.get("/metrics"), "wordhaunt_shard_connected{shard=\"0\"} 0\n");
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn a_failing_database_shows_in_the_log_the_metrics_and_a_standbys_health() {
    let (url, wire) = relay(&new_postgres());
    let scene = Harness::with(&[("DATABASE_URL", url.as_str()), ("METRICS_ADDR", "127.0.0.1:0")]);
    let standby = Process::spawn(&mut scene.command());
    standby.wait_for_log("waiting as a standby");
    assert_has(&standby.get("/healthz"), "200 OK");
    assert_has(&scene.bot.get("/metrics"), "wordhaunt_database_failing 0\n");

    *wire.lock().unwrap() = Wire::Cut;
    for process in [&scene.bot, &standby] {
        process.wait_for_log("cannot write to the PostgreSQL database");
        assert_has(&process.get("/metrics"), "wordhaunt_database_failing 1\n");
    }
    assert_has(&standby.get("/healthz"), "503");
    drop(standby);
    *wire.lock().unwrap() = Wire::Sound;
    scene.bot.wait_for_log("is back");
    assert_has(&scene.bot.get("/metrics"), "wordhaunt_database_failing 0\n");
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn a_database_that_answers_but_takes_no_writes_is_failing_until_it_does() {
    let url = new_postgres();
    let scene = Harness::with(&[("DATABASE_URL", url.as_str()), ("METRICS_ADDR", "127.0.0.1:0")]);
    let mut database = scene.database();
    let mut set_read_only = |on: bool| {
        let name = &url.path()[1..];
        database
            .execute(&format!("ALTER DATABASE {name} SET default_transaction_read_only = {on}"));
        database.end_other_connections();
    };
    set_read_only(true);
    assert_private(&scene.play("Ann /ghost start lives:1"), "not saved");
    // Long enough for the locks to be renewed.
    scene.assert_quiet();
    assert_has(&scene.bot.get("/metrics"), "wordhaunt_database_failing 1\n");
    assert!(!scene.bot.log().contains("is back"));
    set_read_only(false);
    scene.bot.wait_for_log("is back");
}

#[test]
fn a_flooded_channel_is_told_that_the_bot_is_busy_and_others_are_served() {
    let mut scene = Harness::new();
    scene.may_miss_answers = true;
    // Answers that hang keep their places in the channel's queue.
    scene.fail(Route::Callback, 300, Fault::Hang);
    (0..300).for_each(|_| scene.send(&scene.prepare(ANN, "/ghost challenge")));
    scene.discord.wait_until("the flood", |world| world.calls_to(Route::Callback).len() == 300);
    assert_private(&scene.play("Bob /ghost start lives:1"), "too busy");
    assert_public(&scene.does(BOB.at(700), "/ghost start lives:1"), "Bob (host)");
}

fn doctor(scene: &Harness, settings: &[(&str, &str)]) -> (bool, String) {
    let output = scene.command().arg("doctor").envs(settings.iter().copied()).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn the_doctor_fails_what_the_bot_could_not_serve_with() {
    let scene = Harness::new();
    assert!(scene.command().args(["backup", "damaged.db"]).output().unwrap().status.success());
    let damaged = scene.folder.path().join("damaged.db");
    let mut bytes = std::fs::read(&damaged).unwrap();
    let mut copy = Database::connect(&format!("sqlite://{}", damaged.display()));
    let [(page,)] =
        copy.rows::<(i64,)>("SELECT rootpage FROM sqlite_master WHERE name = 'games'")[..]
    else {
        panic!()
    };
    drop(copy);
    bytes[(page as usize - 1) * 4096..][..4096].fill(0xff);
    std::fs::write(damaged, bytes).unwrap();
    for (name, value, cause) in [
        ("LOG_LEVEL", "verbose", "FAILED  settings: LOG_LEVEL must be"),
        ("SHARD_COUNT", "many", "FAILED  settings: SHARD_COUNT must be"),
        ("DATABASE_URL", "sqlite://damaged.db", "it is damaged"),
        ("DATABASE_URL", "sqlite://words.txt/games.db", "cannot create files in"),
        ("DATABASE_URL", "sqlite://.", "it is a folder"),
        ("DATABASE_URL", "sqlite://~/games.db", "cannot use ~"),
        ("DATABASE_URL", "postgres://bot:a#b@127.0.0.1:1/games", "# as %23"),
    ] {
        let (healthy, report) = doctor(&scene, &[(name, value)]);
        assert!(!healthy);
        assert_has(&report, cause);
        assert_has(&report, "ok      token");
    }
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn the_doctor_checks_what_a_postgres_user_may_do() {
    let mut url = new_postgres();
    let scene = Harness::with(&[("DATABASE_URL", url.as_str())]);
    let (role, mut owner) = (url.path()[1..].to_owned(), scene.database());
    owner.execute(&format!(
        "CREATE ROLE {role} LOGIN PASSWORD 'test'; REVOKE CREATE ON SCHEMA public FROM PUBLIC"
    ));
    url.set_username(&role).and(url.set_password(Some("test"))).unwrap();
    for (grant, finding) in [
        ("SELECT ON ALL TABLES IN SCHEMA", "permission denied for schema public"),
        ("CREATE ON SCHEMA", "this user may not change the table"),
        ("ALL ON ALL TABLES IN SCHEMA", "can be used"),
    ] {
        owner.execute(&format!("GRANT {grant} public TO {role}"));
        assert_has(&doctor(&scene, &[("DATABASE_URL", url.as_str())]).1, finding);
    }
    owner.execute("CREATE TABLE of_an_extension ()");
    assert!(doctor(&scene, &[("DATABASE_URL", url.as_str())]).0);
}

#[test]
fn the_doctor_reports_every_check_and_changes_nothing() {
    let scene = Harness::new();
    let doctor = |settings: &[(&str, &str)]| doctor(&scene, settings);
    let (healthy, report) = doctor(&[]);
    assert!(healthy && !report.contains("secret-"), "{report}");
    assert_has(&report, "word lists: 15 words");
    assert_has(&report, "invite link: https://discord.com/oauth2/authorize?client_id=900");

    scene.discord.change(|world| {
        world.commands_by_path.values_mut().next().unwrap()[0]["options"]
            .as_array_mut()
            .unwrap()
            .pop()
    });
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
