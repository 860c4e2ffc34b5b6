//! A database of each released format opens whole.
//!
//! `tests/fixtures/format-N.db` and `.sql` never change once released. For a new format, run
//! `cargo test --test bot -- --ignored formats::record`, with `pg_dump` on the path and
//! `WORDHAUNT_TEST_POSTGRES` set, and keep the files it writes under the new number. Then raise the
//! stand-in's first interaction id past those that they remember.

use std::{path::PathBuf, time::UNIX_EPOCH};

use crate::{
    fake_discord::{
        database::{dump, new_postgres},
        *,
    },
    *,
};

fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures", name].iter().collect()
}

/// Plays a script of [`Harness::play`] in another channel.
fn play_in(scene: &Harness, channel: u64, script: &str) -> Message {
    scene.play_in(Venue::Server, channel, script)
}

#[test]
#[ignore = "writes a new fixture"]
fn record() {
    let scene = play_everything(Harness::with_user_installs(&[]));
    assert!(scene.command().arg("backup").arg(fixture("new.db")).status().unwrap().success());
    dump(&play_everything(on_postgres()).database_url, &fixture("new.sql"));
}

fn on_postgres() -> Harness {
    Harness::with_user_installs(&[("DATABASE_URL", new_postgres().as_str())])
}

fn play_everything(scene: Harness) -> Harness {
    let three =
        |start| format!("Ann /{start} seconds:86400; Bob taps Join; Cat taps Join; Ann taps Begin");
    play_in(&scene, 1, &format!("{GHOST_FOR_TWO}; {SIGN}; Ann taps Rematch"));
    play_in(&scene, 2, &three("ghost start lives:2 variant:superghost proof:player"));
    play_in(
        &scene,
        2,
        "Ann /ghost play letter:x; Bob taps Challenge; Ann taps Give up; Bob /ghost play letter:i; Cat /ghost play letter:s side:start; Ann taps Challenge",
    );
    play_in(&scene, 3, &three("wordwars start mode:turns rounds:2"));
    play_in(
        &scene,
        3,
        "Ann /wordwars play word:java; Bob taps Pass; Cat /wordwars play word:blorp; Ann taps Accept",
    );
    play_in(
        &scene,
        4,
        &three(
            "spelling start mode:turns words:1 correct:aaa bbb ccc misspelled:a=aaa b=bbb c=ccc",
        ),
    );
    play_in(&scene, 4, "Ann taps Misspelled; Cat /spelling leave");
    play_in(&scene, 5, "Ann /spelling start mode:party seconds:86400; Bob taps Misspelled");
    play_in(&scene, 7, "Ann /ghost start lives:1 computer:perfect seconds:86400; Ann picks g");
    play_in(
        &scene,
        8,
        "Mod /dictionary add words:blorp; Mod /settings; Mod picks ghost; Mod picks ghost.lives; Mod picks 3",
    );
    play_in(
        &scene,
        10,
        "Ann /ghost start opponent:Bob lives:1; Bob taps Accept; Ann picks x; Bob taps Challenge; Bob taps Rematch",
    );
    play_in(&scene, 11, &format!("{}; Ann /wordwars pass", three("wordwars start mode:together")));
    play_in(&scene, 12, "Mod /wordlist save name:one words:goverment=government");
    play_in(
        &scene,
        12,
        &format!(
            "{}; Ann /spelling type word:govermant",
            three("spelling start mode:turns words:1 answer:type")
        ),
    );
    scene.play_in(Venue::Dm, 13, &format!("{GHOST_FOR_TWO}; {SIGN}; {GHOST_FOR_TWO}; Ann picks s"));
    play_in(&scene, 9, "Ann /night start game:wordwars rounds:2; Bob taps Join; Ann taps Begin");
    scene.discord.wait_until("the night's table", |world| {
        world.messages.values().any(|said| said.channel > 1000)
    });
    scene.await_quiet();
    play_in(
        &scene,
        14,
        "Mod /dictionary add words:blorñ language:es; Mod /wordlist save name:dos words:año language:es",
    );
    play_in(
        &scene,
        14,
        "Ann /ghost start lives:1 language:es seconds:86400; Bob /ghost join; Ann /ghost begin; Ann /ghost play letter:ñ",
    );
    play_in(
        &scene,
        15,
        "Ann /wordwars start mode:turns rounds:1 language:de seconds:86400; Bob /wordwars join; Ann /wordwars begin; Ann /wordwars play word:über",
    );
    let mut terminal = assert_cmd::Command::from_std(scene.command());
    terminal.args(["play", "wordwars"]).write_stdin("1\nSam\nKim\njava\ny\n???\n").unwrap();
    scene
}

/// A bot that has taken up a released format's SQLite file.
pub fn opened(format: u32) -> Harness {
    opened_by(Harness::with_user_installs(&[]), format)
}

fn opened_by(mut scene: Harness, format: u32) -> Harness {
    scene.bot.signal("TERM");
    scene.bot.wait_for_exit();
    if scene.database_url.starts_with("postgres") {
        scene.database().load(&fixture(&format!("format-{format}.sql")));
    } else {
        let file = scene.folder.path().join("games.db");
        std::fs::copy(fixture(&format!("format-{format}.db")), file).unwrap();
    }
    // This stand-in has none of the old messages, so each board is found deleted and posted again.
    scene.discord.change(|world| world.skip_ids(1000));
    // A conversation goes when it is old, and a fixture only grows older.
    let [(recorded,)]: [(i64,); 1] =
        scene.database().rows("SELECT MAX(finished_at) / 1000 FROM results")[..]
            .try_into()
            .unwrap();
    scene
        .step_system_clock(recorded + 3600 - UNIX_EPOCH.elapsed().unwrap().as_secs().cast_signed());
    scene.restart();
    scene
}

const FORMATS: [fn(&Harness); 3] =
    [play_on_from_format_1, play_on_from_format_2, play_on_from_format_3];

#[test]
fn every_format_opens_whole_on_sqlite() {
    (1..).zip(FORMATS).for_each(|(format, play_on)| play_on(&opened(format)));
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn every_format_opens_whole_on_postgres() {
    (1..).zip(FORMATS).for_each(|(format, play_on)| play_on(&opened_by(on_postgres(), format)));
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn a_new_release_stands_by_and_upgrades_only_when_the_old_one_has_gone() {
    let mut scene = on_postgres();
    scene.bot.kill();
    scene.database().load(&fixture("format-3.sql"));
    // Every release holds this lock, on its count of shards, while it serves.
    let mut old_release = scene.database();
    old_release
        .execute(&format!("SELECT CAST(pg_advisory_lock_shared({}, 1) AS TEXT)", 0x7768_0002));
    scene.bot = Process::spawn(&mut scene.command());
    scene.bot.wait_for_log("waiting as a standby");
    assert_has(&scene.bot.get("/healthz"), "200 OK");
    assert_eq!(scene.database().count("nights"), 1);
    drop(old_release);
    scene.bot.wait_for_log("ready;");
    assert_eq!(scene.database().count("games WHERE format <> 4"), 0);
}

fn play_on_from_format_1(scene: &Harness) {
    play_on(scene);
    assert_public(&play_in(scene, 6, "Cat /halloffame game:ghost"), "1\\. Ann · **1138** · 1 win");
}

fn play_on_from_format_3(scene: &Harness) {
    play_on_from_format_2(scene);
    scene.await_board(14, "# Ñ");
    assert_private(&play_in(scene, 14, "Cat /word word:blorñ language:es"), "has added it");
    assert_private(&play_in(scene, 14, "Mod /wordlist show name:dos"), "año");
    assert_public(&play_in(scene, 14, "Bob /ghost play letter:u"), "# ÑU\n");
    scene.await_board(15, "ÜBER");
    play_in(scene, 15, "Cat /word word:a language:de");
    assert_public(&play_in(scene, 15, "Bob /wordwars play word:öl"), "2 Punkte · ÖL");
}

fn play_on_from_format_2(scene: &Harness) {
    play_on(scene);
    assert_public(&play_in(scene, 6, "Cat /halloffame game:ghost"), "1\\. Bob · **1078** · 1 win");
    scene.discord.wait_until("the newer boards", |world| {
        (10..=12).all(|channel| world.public_in(channel).count() == 1)
    });
    assert_public(&play_in(scene, 10, "Ann taps Accept"), "Series: Bob **1** · Ann **0**");
    assert_private(&play_in(scene, 11, "Ann /wordwars pass"), "already in");
    assert_private(&play_in(scene, 12, "Mod /wordlist show name:one"), "government");
    assert_public(&play_in(scene, 12, "Bob /spelling type word:a"), "Cat");
    assert_public(&scene.play_in(Venue::Dm, 13, "Ann /ghost board; Bob picks i"), "# SI\n");
    assert_public(&scene.play_in(Venue::Dm, 13, "Ann /stats"), "1 game · 1 win");
}

/// Takes up what every fixture holds.
fn play_on(scene: &Harness) {
    scene.discord.wait_until("every board", |world| {
        (1..=5).all(|channel| world.public_in(channel).count() == 1)
    });

    assert_public(&play_in(scene, 1, "Bob taps Join"), &format!("<@{}>, your turn", BOB.id));
    assert_public(&play_in(scene, 2, "Cat /ghost prove word:sign"), "Ann · 👻 out");
    assert_public(&play_in(scene, 3, "Bob taps Accept"), "4 points · JAVA");
    assert_public(&play_in(scene, 4, "Bob taps Misspelled"), "3\\. Cat · 0 points · left");
    assert_private(&play_in(scene, 5, "Bob taps Misspelled"), "already answered");

    scene.discord.wait_until("the other boards", |world| {
        [7, 9].iter().all(|&channel| world.public_in(channel).count() == 1)
    });
    assert_public(&play_in(scene, 7, "Ann picks o"), "# GHOS\n");
    assert_private(&play_in(scene, 8, "Ann /word word:blorp"), "this server has added it");
    assert_public(&play_in(scene, 8, "Ann /ghost start"), "3 lives");
    assert_private(
        &play_in(scene, 9, "Bob /night standings"),
        "Round 1 of 2, with 1 table still playing",
    );
    let winners = scene.command().arg("halloffame").output().unwrap().stdout;
    assert_has(&String::from_utf8_lossy(&winners), "Sam: 1 win, best score 4");
}
