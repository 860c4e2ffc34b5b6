//! The daily post, the weekly night, Ping me and the front door.

use serde_json::json;

use crate::{
    fake_discord::*,
    puzzle::{scene, spell},
    *,
};

const DAILY: &str = "Mod /schedule daily hour:9 timezone:Tokyo";
const DAY: u64 = 86_400;

fn posts(world: &DiscordState) -> Vec<Message> {
    world.public_in(CHANNEL).filter(|it| it.has("Play") && it.has("Ping me")).cloned().collect()
}

/// Waits for the daily post of that number, from 1, to hold `part`.
#[track_caller]
fn post(scene: &Harness, number: usize, part: &str) -> Message {
    scene.discord.wait_for(part, |world| {
        posts(world).get(number - 1).filter(|it| it.text().contains(part)).cloned()
    })
}

#[track_caller]
fn call_in(scene: &Harness, channel: u64) -> Message {
    scene.discord.wait_for("a call", |world| {
        world.visible_in(channel).find(|it| it.text().contains("is gathering")).cloned()
    })
}

fn play(scene: &Harness, user: User, lengths: &[usize]) {
    lengths
        .iter()
        .fold(scene.does(user, "taps Play"), |board, &length| spell(scene, user, &board, length));
}

/// Lets the bot look at its schedules twice.
fn settle(scene: &Harness) {
    std::thread::sleep(std::time::Duration::from_millis(2200));
    scene.await_quiet();
}

#[test]
fn a_post_shows_who_has_played_and_the_next_sums_it_up() {
    three_days(scene());
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn the_same_on_postgres() {
    three_days(puzzle::prepare(Harness::with(&[(
        "DATABASE_URL",
        fake_discord::database::new_postgres().as_str(),
    )])));
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn a_standby_that_takes_over_in_the_middle_of_a_post_makes_no_second() {
    let mut scene = puzzle::prepare(Harness::with(&[(
        "DATABASE_URL",
        fake_discord::database::new_postgres().as_str(),
    )]));
    let standby = Process::spawn(&mut scene.command());
    standby.wait_for_log("waiting as a standby");
    scene.play("Ann /help; Ann taps Ping me");
    scene.fail(Route::Post, 1, Fault::LoseAnswer);
    scene.play(DAILY);
    post(&scene, 1, "Nobody");
    scene.bot.kill();
    standby.wait_for_log("ready;");
    scene.skip(11);
    play(&scene, BOB, &[4]);
    post(&scene, 1, "Bob");
    assert_eq!(scene.discord.change(|world| posts(world).len()), 1);
    scene.play("Bob /ghost start");
    assert_eq!(call_in(&scene, CHANNEL).pinged, [ANN.id]);
    assert_public(&scene.play("Ann /stats member:Bob"), "1 puzzle");
}

fn three_days(scene: Harness) {
    assert_private(&scene.play("Ann /help; Ann taps Ping me"), "pings are on");
    assert_private(&scene.play(DAILY), "09:00 Asia/Tokyo");
    assert_eq!(post(&scene, 1, "Nobody has played yet").pinged, [ANN.id]);
    play(&scene, ANN, &[4, 4, 4, 4, 4]);
    play(&scene, BOB, &[2]);
    spell(&scene, CAT, &scene.play("Cat /daily game:wordwars"), 4);
    let first = post(&scene, 1, "1\\. Ann · **20**/20 ⭐\n2\\. Bob · **2**/20");
    assert!(!first.text().contains("AAA") && !first.text().contains("Cat"));
    assert_public(&scene.play("Dee /ghost start computer:easy"), "your turn");

    scene.skip(DAY);
    let sunday = post(&scene, 2, "👑 The crown goes to Ann, with 20");
    assert_public(&sunday, "AAA** by Ann");
    assert_public(&sunday, "streak: 1 day");
    assert!(!sunday.text().contains("champion"));
    play(&scene, BOB, &[4, 4, 4, 4, 4]);

    scene.play("Ann taps Ping me");
    scene.skip(DAY);
    let monday =
        post(&scene, 3, "champion: Bob\n1\\. Bob · 22 points · 2 puzzles\n2\\. Ann · 20 points");
    assert_public(&monday, "streak: 2 days");
    assert_eq!(monday.pinged, [0; 0]);

    scene.play("Bob /privacy; Bob taps Delete my data; Bob taps Yes, delete my data");
    assert!(!post(&scene, 3, "champion: Ann").text().contains("Bob"));
    for table in ["puzzle_attempts", "puzzle_entries", "names"] {
        assert_eq!(scene.database().count(&format!("{table} WHERE player = {}", BOB.id)), 0);
    }
}

#[test]
fn one_attempt_is_listed_in_each_server_where_its_player_asked() {
    let scene = scene();
    let elsewhere = |user: User<'static>| User { guild: 501, ..user.at(700) };
    scene.play(DAILY);
    scene.does(elsewhere(MOD), "/schedule daily hour:0 timezone:utc");
    post(&scene, 1, "Nobody");
    scene.await_board(700, "Nobody");
    play(&scene, ANN, &[4]);
    post(&scene, 1, "Ann · **4**");
    assert!(!scene.board_in(700).text().contains("Ann"));
    assert_private(&scene.does(elsewhere(ANN), "taps Play"), "You have 4");
    scene.await_board(700, "Ann · **4**");
}

#[test]
fn kills_and_outages_make_one_post_and_break_no_streak() {
    let mut scene = scene();
    scene.fail(Route::Post, 1, Fault::LoseAnswer);
    scene.play(DAILY);
    post(&scene, 1, "Nobody");
    scene.restart();
    scene.skip(11);
    play(&scene, ANN, &[4]);
    post(&scene, 1, "Ann");
    scene.skip(DAY);
    post(&scene, 2, "streak: 1 day");
    settle(&scene);

    scene.bot.kill();
    scene.skip(10 * DAY);
    scene.restart();
    post(&scene, 3, "streak: 1 day");
    scene.play(DAILY);
    settle(&scene);
    assert_eq!(scene.discord.change(|world| posts(world).len()), 3);

    scene.skip(DAY);
    assert!(!post(&scene, 4, "Nobody played").text().contains("streak"));
}

#[test]
fn a_change_of_hour_repeats_no_day_and_loses_none() {
    let scene = scene();
    scene.play(DAILY);
    post(&scene, 1, "Nobody");
    play(&scene, ANN, &[4]);
    scene.play("Mod /schedule daily hour:20 timezone:Tokyo");
    assert_private(&scene.play("Ann taps Play"), "You have 4");
    settle(&scene);
    scene.skip(DAY);
    settle(&scene);
    assert_eq!(scene.discord.change(|world| posts(world).len()), 1);
    scene.play(DAILY);
    assert_public(&post(&scene, 2, "The crown goes to Ann"), "streak: 1 day");
}

#[test]
fn it_stops_after_an_idle_week_and_with_its_channel() {
    let scene = scene();
    scene.play(DAILY);
    for day in 1..=7 {
        post(&scene, day, "Nobody");
        scene.skip(DAY);
    }
    scene.await_board(CHANNEL, "resume it with `/schedule daily`");
    settle(&scene);
    assert_private(&scene.play("Mod /schedule show"), "Nothing is scheduled");

    scene.play(DAILY);
    post(&scene, 8, "Nobody");
    scene.discord.change(|world| {
        world.gateway.dispatch("CHANNEL_DELETE", json!({ "id": CHANNEL.to_string() }))
    });
    settle(&scene);
    assert_private(&scene.does(MOD.at(700), "/schedule show"), "Nothing is scheduled");
}

#[test]
fn only_a_manager_schedules_and_only_in_a_known_zone() {
    let scene = scene();
    assert_private(&scene.play("Ann /schedule daily hour:9 timezone:UTC"), "Manage Server");
    assert_private(&scene.play("Mod /schedule daily hour:24 timezone:UTC"), "0 to 23");
    assert_private(
        &scene.play("Mod /schedule daily hour:9 timezone:Atlantis"),
        "time zone Atlantis",
    );
    assert_eq!(
        scene.suggestions(MOD, "/schedule daily hour:9 timezone:new y"),
        ["America/New_York"]
    );
    assert_eq!(scene.suggestions(MOD, "/schedule daily hour:9 timezone:").len(), 25);
}

#[test]
fn everyone_who_asked_is_pinged_once_however_many() {
    let scene = scene();
    scene.play("Mod /help; Mod taps Post this for everyone");
    let guests =
        Vec::from_iter((0..130).map(|number| user(1_000_000_000_000_000_000 + number, "Guest")));
    guests.iter().for_each(|&guest| drop(scene.does(guest, "taps Ping me")));
    let ids = Vec::from_iter(guests.iter().map(|guest| guest.id));
    scene.play(DAILY);
    let pinged = |world: &DiscordState| {
        let users =
            world.calls.iter().filter_map(|call| call.body["allowed_mentions"]["users"].as_array());
        Vec::from_iter(users.flatten().map(|id| id.as_str().unwrap().parse::<u64>().unwrap()))
    };
    scene.discord.wait_until("every ping", |world| pinged(world).len() >= ids.len());
    settle(&scene);
    assert_eq!(scene.discord.change(|world| pinged(world)), ids);
    scene.assert_nothing_refused();
}

#[test]
fn a_weekly_night_opens_once_calls_those_who_asked_and_needs_no_host() {
    let mut scene = scene();
    scene.play("Cat /help; Cat taps Ping me");
    assert_private(
        &scene.play(
            "Mod /schedule night day:sunday hour:9 timezone:Asia/Tokyo game:wordwars rounds:2",
        ),
        "15 minutes later",
    );
    settle(&scene);
    assert_eq!(scene.discord.change(|world| world.public_in(CHANNEL).count()), 0);
    scene.skip(DAY);
    assert_eq!(call_in(&scene, CHANNEL).pinged, [CAT.id]);
    settle(&scene);
    scene.restart();
    scene.play("Dee taps Join; Dee taps Leave; Ann taps Join; Bob taps Join");
    scene.skip(15 * 60);
    scene.await_board(CHANNEL, "It's time");
    scene.await_quiet();
    scene.skip(121);
    scene.await_board(CHANNEL, "Round 1 of 2: Word Wars");
    assert_eq!(scene.transcript().matches("is gathering").count(), 1);
    assert_private(
        &scene.play("Mod /schedule show; Mod taps Cancel the weekly night"),
        "Nothing is scheduled",
    );
}

#[test]
fn an_open_lobby_calls_those_who_asked_at_most_every_four_hours() {
    let scene = scene();
    scene.play("Ann /help; Ann taps Ping me; Bob /help; Bob taps Ping me");
    scene.does(CAT.at(701), "/ghost start computer:easy");
    scene.does(CAT.at(702), "/ghost start opponent:Dee");
    scene.play("Ann /ghost start");
    assert_eq!(call_in(&scene, CHANNEL).pinged, [BOB.id]);
    scene.does(CAT.at(703), "/wordwars start");
    assert_eq!(call_in(&scene, 703).pinged, [ANN.id]);
    scene.does(CAT.at(704), "/ghost start");
    settle(&scene);
    assert_eq!(scene.transcript().matches("is gathering").count(), 2);
    scene.skip(4 * 3600 + 1);
    scene.does(CAT.at(705), "/night start");
    assert_eq!(call_in(&scene, 705).pinged.len(), 2);
}

#[test]
fn a_posted_help_starts_games_for_ever_and_never_changes() {
    let mut scene = scene();
    assert!(!scene.play("Ann /help").has("Post this for everyone"));
    scene.play("Mod /help; Mod taps Post this for everyone");
    let door = scene.board();
    scene.skip(400 * DAY);
    scene.restart();
    assert_public(&scene.play("Bob taps GHOST"), "Bob (host)");
    assert_private(&scene.play("Cat taps Word Wars"), "is gathering players");
    assert_private(&scene.play("Dee taps Play the computer"), "Your game is in <#");
    assert!(scene.play("Dee taps Daily puzzle").has("Word Wars"));
    assert_private(&scene.play("Cat taps All commands"), "/privacy");
    assert_eq!(scene.discord.change(|world| world.messages[&door.id].body.clone()), door.body);
}
