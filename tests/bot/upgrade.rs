//! What the first release left in its database and its channels can be finished by today's bot.
//!
//! To make `tests/fixtures/upgrade` again, build commit 3786235 without `--release`, and run this
//! with `pg_dump` on the path and `WORDHAUNT_TEST_POSTGRES` set:
//!
//! ```sh
//! WORDHAUNT_TEST_BINARY=/path/to/old/wordhaunt cargo test --test bot -- --ignored upgrade::record
//! ```

use std::{fs, path::PathBuf, time::UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::{
    fake_discord::{
        database::{dump, new_postgres},
        *,
    },
    *,
};

const RESULT: u64 = 1;
const LOBBY: u64 = 2;
const GHOST: u64 = 3;
const PROOF: u64 = 4;
const COMPUTER: u64 = 5;
const WORD_WARS: u64 = 6;
const VOTE: u64 = 7;
const QUIZ: u64 = 8;
const PARTY: u64 = 9;
const NIGHT: u64 = 10;
const SETTINGS: u64 = 11;

const QUIZ_WORDS: &str = "words:1 correct:aaa bbb ccc misspelled:a=aaa b=bbb c=ccc";

/// What Discord held when the old bot stopped.
#[derive(Serialize, Deserialize)]
struct Channels {
    stopped_at: i64,
    /// The stand-in numbers messages and threads by its calls.
    calls: usize,
    last_interaction: u64,
    messages: Vec<Message>,
}

fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures/upgrade", name].iter().collect()
}

fn unix_seconds() -> i64 {
    UNIX_EPOCH.elapsed().unwrap().as_secs().cast_signed()
}

fn play_in(scene: &Harness, channel: u64, script: &str) -> Message {
    scene.play_in(Venue::Server, channel, script)
}

fn stop(scene: &mut Harness) {
    scene.bot.signal("TERM");
    assert!(scene.bot.wait_for_exit().success());
}

#[test]
#[ignore = "writes new fixtures"]
fn record() {
    assert!(std::env::var_os("WORDHAUNT_TEST_BINARY").is_some(), "name the released binary");
    let scene = leave_everything(Harness::new(), "sqlite.json");
    let _ = fs::remove_file(fixture("sqlite.db"));
    assert!(scene.command().arg("backup").arg(fixture("sqlite.db")).status().unwrap().success());

    let url = new_postgres();
    leave_everything(Harness::with(&[("DATABASE_URL", url.as_str())]), "postgres.json");
    dump(url.as_str(), &fixture("postgres.sql"));
}

fn leave_everything(mut scene: Harness, channels_file: &str) -> Harness {
    let two = |start: &str, then: &str| {
        format!("Ann /{start} seconds:3600; Bob taps Join; Ann taps Begin; {then}")
    };
    let scripts = [
        (SETTINGS, "Mod /dictionary add words:blorp; Mod /dictionary remove words:zest".to_owned()),
        (RESULT, two("ghost start lives:1", SIGN)),
        (GHOST, two("ghost start lives:1", "Ann picks b; Bob picks l; Ann picks o")),
        (
            PROOF,
            two(
                "ghost start lives:1 variant:superghost proof:player",
                "Ann picks i; Bob picks s in start; Ann taps Challenge",
            ),
        ),
        (
            COMPUTER,
            "Ann /ghost start lives:1 computer:perfect seconds:3600; Ann picks g".to_owned(),
        ),
        (WORD_WARS, two("wordwars start mode:turns rounds:1", "Ann /wordwars play word:java")),
        (VOTE, two("wordwars start mode:turns rounds:1", "Ann /wordwars play word:frood")),
        (QUIZ, two(&format!("spelling start mode:turns {QUIZ_WORDS}"), "Ann taps Misspelled")),
        (
            PARTY,
            format!("Ann /spelling start mode:party seconds:600 {QUIZ_WORDS}; Bob taps Misspelled"),
        ),
        (LOBBY, "Ann /ghost start lives:1; Bob taps Join".to_owned()),
        (NIGHT, "Ann /night start game:ghost rounds:2; Bob taps Join; Ann taps Begin".to_owned()),
    ];
    scripts.iter().for_each(|(channel, script)| drop(play_in(&scene, *channel, script)));
    let table = night_table(&scene);
    scene.does(on_turn(&scene, table), "picks x");
    play_in(
        &scene,
        SETTINGS,
        "Mod /settings; Mod picks wordwars; Mod picks wordwars.rounds; Mod picks 3",
    );
    scene.await_quiet();
    stop(&mut scene);
    // The stand-in has since learned rules of style that the old bot does not keep.
    scene.discord.change(|world| world.violations.retain(|it| !it.contains("has no plain text")));

    let channels = scene.discord.change(|world| Channels {
        stopped_at: unix_seconds(),
        calls: world.calls.len(),
        last_interaction: *world.interactions.keys().max().unwrap(),
        messages: world.messages.values().cloned().collect(),
    });
    fs::create_dir_all(fixture("")).unwrap();
    fs::write(fixture(channels_file), serde_json::to_string(&channels).unwrap() + "\n").unwrap();
    scene
}

/// Waits for a thread in which a game is on.
fn night_table(scene: &Harness) -> u64 {
    scene.discord.wait_for("the night's table", |world| {
        let latest = world.messages.values().rfind(|message| message.channel > SETTINGS)?;
        latest.is_live_board().then_some(latest.channel)
    })
}

fn on_turn(scene: &Harness, table: u64) -> User<'static> {
    let board = scene.board_in(table).text();
    let is_on_turn = |player: &User| board.contains(&format!("<@{}>, your turn", player.id));
    User { parent: Some(NIGHT), ..PEOPLE.into_iter().find(is_on_turn).unwrap().at(table) }
}

#[test]
fn everything_left_on_sqlite_is_finished() {
    let mut scene = Harness::new();
    stop(&mut scene);
    fs::copy(fixture("sqlite.db"), scene.folder.path().join("games.db")).unwrap();
    finish_everything(scene, "sqlite.json");
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn everything_left_on_postgres_is_finished() {
    let mut scene = Harness::with(&[("DATABASE_URL", new_postgres().as_str())]);
    stop(&mut scene);
    scene.database().load(&fixture("postgres.sql"));
    finish_everything(scene, "postgres.json");
}

/// Puts the old messages back, and the clock to a minute after the old bot stopped.
fn restore(scene: &Harness, channels_file: &str) {
    let old: Channels = serde_json::from_slice(&fs::read(fixture(channels_file)).unwrap()).unwrap();
    scene.step_system_clock(old.stopped_at + 60 - unix_seconds());
    // The bot would take an id that the database remembers for a repeat.
    while scene.prepare(ANN, "/help").id < old.last_interaction {}
    scene.discord.change(|world| {
        world.skip_ids(old.calls);
        world.messages.extend(old.messages.into_iter().map(|message| (message.id, message)));
    });
}

fn finish_everything(mut scene: Harness, channels_file: &str) {
    restore(&scene, channels_file);
    tap_old_messages(&mut scene);
    finish_games(&scene);
    finish_night(&scene);
    // Time passes for every game, so the party comes last.
    scene.skip(602);
    scene.await_board(PARTY, " of 2 got it");

    let ask = |script| play_in(&scene, SETTINGS, script);
    assert_private(&ask("Ann /word word:blorp"), "this server has added it");
    assert_private(&ask("Ann /word word:zest"), "this server has removed it");
    assert_public(&ask("Ann /halloffame game:wordwars"), "Ann · **1248** · 2 wins");
    assert_public(&ask("Ann /wordwars start"), "3 rounds");
    // One from the old bot, seven tables, the party and the night's two.
    assert_eq!(scene.database().count("results WHERE game <> 'night'"), 11);
    assert!(!scene.bot.log().contains("ERROR"));
    scene.assert_nothing_refused();
}

/// Starts the new bot, and taps each message as the old one left it.
fn tap_old_messages(scene: &mut Harness) {
    let taps = [
        (BOB.at(RESULT), "taps Review", "SIGN"),
        (ANN.at(RESULT), "taps Rematch", "GHOST rematch"),
        (CAT.at(LOBBY), "taps Join", "1. Ann (host)\n2. Bob\n3. Cat"),
        (ANN.at(LOBBY), "taps Begin", "your turn"),
        (BOB.at(GHOST), "picks r", "# BLOR\n"),
        (BOB.at(PROOF), "taps Name your word", "# SI\n"),
        (ANN.at(COMPUTER), "picks o", "# GHO"),
        (BOB.at(WORD_WARS), "taps Pass", "Ann · 4 points"),
        (BOB.at(VOTE), "taps Accept", "FROOD was voted in"),
        (BOB.at(QUIZ), "taps Misspelled", "Spelling quiz: result"),
        (BOB.at(PARTY), "taps Misspelled", "already answered"),
        (CAT.at(PARTY), "taps Misspelled", "Your answer is in"),
        (MOD.at(SETTINGS), "picks off in Turn pings", "**Turn pings** are off"),
        (CAT.at(NIGHT), "taps Join", "next round"),
        (on_turn(scene, night_table(scene)), "taps Challenge", "The game night goes on"),
    ];
    // The new bot redraws the boards, so the taps are made ready before it starts.
    let taps = taps.map(|(user, action, answer)| (scene.prepare(user, action), answer));
    scene.restart();
    scene.await_quiet();
    for (tap, answer) in taps {
        scene.send(&tap);
        assert_has(&scene.answer_to(&tap).text(), answer);
    }
}

fn finish_games(scene: &Harness) {
    scene.await_board(COMPUTER, "# GHOS\n");
    for (channel, script, result) in [
        (GHOST, "Ann picks p", "BLORP is a word. @Ann loses!"),
        (PROOF, "Bob types sign", "@Bob wins!"),
        (COMPUTER, "Ann picks t", "GHOST is a word. @Ann loses!"),
        (VOTE, "Bob taps Pass", "Ann · 5 points"),
        (LOBBY, "Ann picks x; Bob taps Challenge", "@Ann loses!"),
    ] {
        let board = play_in(scene, channel, script);
        assert_has(&scene.readable(&board.text()), result);
        assert!(board.has("Rematch"), "{}", board.text());
    }
}

fn finish_night(scene: &Harness) {
    scene.await_board(NIGHT, "Round 2");
    scene.does(ANN.at(NIGHT), "/night begin");
    assert_public(&scene.await_board(NIGHT, "Round 2 of 2"), " · 1 point");
    let table = night_table(scene);
    for action in ["picks x", "taps Challenge"] {
        scene.does(on_turn(scene, table), action);
    }
    assert_public(&scene.await_board(NIGHT, "The night is over"), "Cat");
}
