//! Game night.

use insta::assert_snapshot;
use serde_json::json;

use crate::{fake_discord::*, *};

const NAMES: [&str; 20] = [
    "Ann", "Bob", "Cat", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou", "Max",
    "Ned", "Oz", "Pam", "Quin", "Roy", "Sal", "Tom",
];

fn guests(count: usize) -> Vec<User<'static>> {
    (1..).zip(&NAMES[..count]).map(|(id, name)| user(id, name)).collect()
}

/// A server whose GHOST ends with the first word lost.
fn short_games() -> Harness {
    let scene = Harness::new();
    scene.play("Mod /settings; Mod picks ghost; Mod picks ghost.lives; Mod picks 1");
    scene.play("Mod /settings; Mod picks ghost; Mod picks ghost.until; Mod picks first-out");
    scene
}

fn begin(scene: &Harness, people: &[User], options: &str) {
    scene.does(people[0], &format!("/night start {options}"));
    people[1..].iter().for_each(|&guest| drop(scene.does(guest, "taps Join")));
    scene.does(people[0], "taps Begin");
}

/// Waits for a round's message, and for its first board at each table. Returns their threads.
fn tables_of(scene: &Harness, round: &str) -> Vec<u64> {
    scene.discord.wait_for(round, |world| {
        let is_of_round = |said: &&Message| said.text().starts_with(&format!("**{round}"));
        let seating = world.public_in(CHANNEL).rfind(is_of_round)?.text();
        let threads: Vec<u64> = seating
            .split("<#")
            .skip(1)
            .map(|rest| rest.split('>').next().unwrap().parse().unwrap())
            .collect();
        let is_open = |&thread: &u64| world.public_in(thread).any(|said| is_of_round(&said));
        (!threads.is_empty() && threads.iter().all(is_open)).then_some(threads)
    })
}

fn in_thread(person: User, thread: u64) -> User {
    User { parent: Some(CHANNEL), ..person.at(thread) }
}

/// Whoever is on turn in the thread does each deed.
fn play_table(scene: &Harness, people: &[User], thread: u64, actions: &[&str]) {
    for action in actions {
        let board = scene.board_in(thread).text();
        let is_on_turn = |guest: &&User| board.contains(&format!("<@{}>, your turn", guest.id));
        scene.does(in_thread(*people.iter().find(is_on_turn).unwrap(), thread), action);
    }
}

/// The opener loses.
const BLUFF: [&str; 2] = ["picks x", "taps Challenge"];

fn said_in(scene: &Harness, channel: u64, words: &str) -> Message {
    scene.discord.wait_for(words, |world| {
        world.public_in(channel).find(|said| said.text().contains(words)).cloned()
    })
}

fn announced(scene: &Harness, words: &str) -> Message {
    said_in(scene, CHANNEL, words)
}

fn threads_opened(scene: &Harness) -> usize {
    scene.discord.change(|world| world.calls_to(Route::NewThread).len())
}

#[test]
fn twelve_people_play_two_rounds_and_a_final() {
    let (scene, people) = (short_games(), guests(12));
    begin(&scene, &people, "game:ghost rounds:2");
    let mut seen = Vec::new();
    for round in ["Round 1 of 2", "Round 2 of 2"] {
        let threads = tables_of(&scene, round);
        assert!(threads.iter().all(|&thread| scene.board_in(thread).pinged.len() == 4));
        play_table(&scene, &people, threads[0], &BLUFF);
        assert!(!scene.board_in(threads[0]).has("Rematch"));
        seen.push(announced(&scene, "1 of 3 tables finished").text());
        threads[1..].iter().for_each(|&thread| play_table(&scene, &people, thread, &BLUFF));
        seen.push(announced(&scene, &format!("{round} is over")).text());
        assert_private(&scene.play("Bob taps Skip the break"), "Only the host");
        scene.play("Ann taps Skip the break");
    }
    let [last] = tables_of(&scene, "The final")[..] else { panic!() };
    seen.push(scene.board().text());
    play_table(&scene, &people, last, &BLUFF);
    seen.push(announced(&scene, "The night is over").text());
    let seen: Vec<String> = seen.iter().map(|text| scene.readable(text)).collect();
    assert_snapshot!(seen.join("\n\n---\n\n"));

    assert_eq!(threads_opened(&scene), 3);
    // Bob's two refusals reply to boards, which are therefore shrunk.
    scene.await_quiet();
    let left: Vec<String> =
        scene.discord.change(|world| world.visible_in(CHANNEL).map(Message::text).collect());
    assert_eq!(left[..left.len() - 1], ["-# The game goes on below."; 2]);
    assert_eq!(scene.board().pinged.len(), 12);
    assert_public(&scene.board_in(last), "That was the last round.");
    assert_private(&scene.play("Cat /night standings"), "final standings");
    assert_public(&scene.play("Bob taps Play again"), "2 rounds at tables");
    assert_private(&scene.play("Cat taps Play again"), "You're in.");
    assert_public(&scene.play("Ann /halloffame"), "Game nights won");
}

#[test]
fn a_stopped_abandoned_or_deleted_table_never_holds_up_the_night() {
    let (scene, people) = (short_games(), guests(17));
    begin(&scene, &people, "game:ghost rounds:2");
    let [played, stopped, deleted, abandoned] = tables_of(&scene, "Round 1")[..] else { panic!() };
    scene.does(User { permissions: MOD.permissions, ..user(99, "Mod").at(stopped) }, "/ghost stop");
    scene.discord.change(|world| {
        world.gateway.dispatch("THREAD_DELETE", json!({ "id": deleted.to_string() }))
    });
    play_table(&scene, &people, played, &BLUFF);
    for _ in 0..3 {
        let before = scene.board_in(abandoned);
        scene.skip(62);
        scene.next_board(&before);
    }
    announced(&scene, "Round 1 of 2 is over");
    scene.skip(31);
    tables_of(&scene, "Round 2");
    let standings = scene.does(in_thread(ANN, played), "/night standings");
    assert_private(&standings, "Round 2 of 2, with 3 tables still playing.");
    assert_private(&standings, "1\\. Eve · 2.5 points\nAnn · 0 points");
}

#[test]
fn people_come_and_go_and_the_night_survives_restarts() {
    let (mut scene, people) = (short_games(), guests(4));
    scene.play("Ann /night start game:ghost rounds:2; Bob taps Join");
    scene.restart();
    scene.play("Cat /night join; Ann taps Begin");
    let thread = tables_of(&scene, "Round 1")[0];
    assert_private(&scene.play("Dee taps Join"), "from the next round");
    assert_private(&scene.play("Dee /night standings"), "\nDee · 0 points");
    assert_private(&scene.play("Ann /night leave"), "Your points stand");
    scene.restart();
    said_in(&scene, thread, "Ann left the game");
    play_table(&scene, &people, thread, &BLUFF);
    announced(&scene, "Round 1 of 2 is over");
    scene.restart();
    scene.play("Bob /night begin");

    assert_eq!(tables_of(&scene, "Round 2"), [thread]);
    assert_eq!(scene.board_in(thread).pinged, [CAT.id, BOB.id, DEE.id]);
    assert_private(&scene.play("Ann /night join"), "too late");
    play_table(&scene, &people, thread, &["picks s", "picks x", "taps Challenge"]);
    assert_public(&announced(&scene, "The night is over"), &format!("<@{}> wins!", CAT.id));
    scene.restart();
    assert_public(&scene.play("Cat /stats"), "👑 1 game night won");
}

#[test]
fn a_night_a_week_ahead_waits_quietly_pings_once_and_needs_no_host() {
    let mut scene = Harness::new();
    assert_private(&scene.play("Ann /night start game:ghost starts_in:10081"), "1 to 10080");
    assert_public(&scene.play("Ann /night start game:ghost starts_in:10080"), ":F>");
    scene.play("Bob taps Join; Cat taps Join");
    scene.skip(6 * 86_400);
    scene.assert_quiet();
    let own_game = ["/ghost start lives:1", "taps Join", "taps Begin", "/ghost leave"];
    for (person, action) in [ANN, BOB].into_iter().cycle().zip(own_game) {
        scene.does(in_thread(person, 77), action);
    }
    assert!(scene.board_in(77).has("Rematch"));
    scene.play("Cat /privacy; Cat taps Delete my data; Cat taps Yes, delete my data");
    announced(&scene, "(2 of up to 60)");

    scene.bot.kill();
    scene.skip(86_400);
    scene.restart();
    assert_eq!(announced(&scene, "It's time").pinged, [ANN.id, BOB.id]);
    scene.await_board_stored();
    scene.restart();
    scene.await_quiet();
    scene.skip(121);
    tables_of(&scene, "Round 1");
    assert_eq!(scene.transcript().matches("pinging Ann, Bob:\n  | **It's time").count(), 1);
}

#[test]
fn an_absentee_sits_out_and_is_told_how_to_come_back() {
    let (scene, people) = (Harness::new(), guests(2));
    begin(&scene, &people, "rounds:2 seconds:10");
    let thread = tables_of(&scene, "Round 1")[0];
    scene.skip(12);
    said_in(&scene, thread, &format!("<@{}>, your turn", BOB.id));
    play_table(&scene, &people, thread, &["picks s"]);
    scene.skip(12);
    let result = said_in(&scene, thread, &format!("<@{}> wins!", BOB.id));
    assert_public(&result, "`/night join`");
    let standings = announced(&scene, "you sit out until you tap **Join**");
    assert_public(&standings, "unless more people tap **Join**");
    assert_eq!(standings.pinged, [ANN.id]);
    scene.play("Ann taps Join");
    scene.skip(31);
    tables_of(&scene, "Round 2");
}

#[test]
fn an_absentee_is_out_once_and_is_not_said_to_have_left() {
    let (scene, people) = (Harness::new(), guests(2));
    begin(&scene, &people, "game:ghost seconds:10");
    let thread = tables_of(&scene, "Round 1")[0];
    assert_public(&scene.board_in(thread), "**Round 1 of 5 of the night:**");
    scene.skip(12);
    said_in(&scene, thread, &format!("<@{}>, your turn", BOB.id));
    play_table(&scene, &people, thread, &["picks s"]);
    scene.skip(12);
    let result = said_in(&scene, thread, "wins!");
    assert_eq!(result.text().matches("is out").count(), 1, "{}", result.text());
    assert_public(&result, "· timed out");
}

#[test]
fn a_missed_first_clock_in_the_quiz_costs_one_word_and_a_second_the_seat() {
    let (scene, people) = (Harness::new(), guests(3));
    begin(&scene, &people, "game:spelling seconds:10");
    let thread = tables_of(&scene, "Round 1")[0];
    scene.skip(12);
    assert_public(&said_in(&scene, thread, "Word 2 of 5"), &format!("<@{}>, your turn", ANN.id));
    scene.skip(12);
    said_in(&scene, thread, &format!("<@{}>, your turn", BOB.id));
}

#[test]
fn in_secret_turns_only_the_absent_sit_out() {
    let (scene, people) = (wordwars_together::scene(), guests(3));
    scene.play("Mod /settings; Mod picks wordwars; Mod picks wordwars.rounds; Mod picks 1");
    begin(&scene, &people, "game:wordwars seconds:20");
    let thread = tables_of(&scene, "Round 1")[0];
    assert_eq!(scene.board_in(thread).pinged, [ANN.id, BOB.id, CAT.id]);
    let letter =
        scene.board_in(thread).position().chars().find(|&it| !" AEIOU".contains(it)).unwrap();
    for action in [&format!("/wordwars play word:{letter}a"), "/wordwars pass"] {
        [BOB, CAT]
            .into_iter()
            .for_each(|person| drop(scene.does(in_thread(person, thread), action)));
        let before = scene.board_in(thread);
        scene.skip(25);
        scene.next_board(&before);
    }
    said_in(&scene, thread, &format!("<@{}> and <@{}> win!", BOB.id, CAT.id));
    let standings = announced(&scene, "1\\. Cat · 1.5 points\nAnn · 0 points");
    assert_eq!(standings.pinged, [ANN.id]);
}

#[test]
fn data_can_be_deleted_at_a_table_and_in_a_break() {
    let (scene, people) = (short_games(), guests(4));
    let delete = |person| {
        for action in ["/privacy", "taps Delete my data", "taps Yes, delete my data"] {
            scene.does(person, action);
        }
        assert_eq!(
            scene.database().count(&format!("games WHERE snapshot LIKE '%{}%'", person.id)),
            0
        );
    };
    begin(&scene, &people, "game:ghost rounds:2");
    let thread = tables_of(&scene, "Round 1")[0];
    delete(ANN);
    said_in(&scene, thread, "A former player left the game");
    play_table(&scene, &people, thread, &BLUFF);
    announced(&scene, "Round 1 of 2 is over");
    delete(BOB);
    scene.play("Cat /night begin");
    tables_of(&scene, "Round 2");
    play_table(&scene, &people, thread, &BLUFF);
    assert_public(&announced(&scene, "The night is over"), &format!("<@{}> wins!", DEE.id));
}

#[test]
fn someone_who_is_out_sees_how_long_is_left() {
    let (scene, people) = (short_games(), guests(3));
    scene.play("Mod /settings; Mod picks ghost; Mod picks ghost.until; Mod picks last-standing");
    begin(&scene, &people, "game:ghost");
    let thread = tables_of(&scene, "Round 1")[0];
    play_table(&scene, &people, thread, &BLUFF);
    assert_public(&scene.board_in(thread), "the game ends in about 1 minute.");
}

#[test]
fn a_mixed_night_rotates_and_replaces_a_thread_that_is_taken_or_gone() {
    let (scene, people) = (short_games(), guests(2));
    begin(&scene, &people, "game:mixed rounds:3 seconds:30");
    let first = tables_of(&scene, "Round 1")[0];
    play_table(&scene, &people, first, &BLUFF);
    announced(&scene, "Round 2 is Word Wars");
    scene.does(in_thread(CAT, first), "/ghost start lives:1");
    scene.play("Ann taps Skip the break");
    let second = tables_of(&scene, "Round 2")[0];
    assert_public(&scene.board_in(second), "Word Wars");

    scene.does(User { permissions: MOD.permissions, ..in_thread(CAT, second) }, "/wordwars stop");
    announced(&scene, "Round 3 is Spelling quiz");
    scene.discord.change(|world| world.deleted_channels.push(second));
    scene.play("Ann taps Skip the break");
    let third = tables_of(&scene, "Round 3")[0];
    assert_public(&scene.board_in(third), "Spelling quiz");
    assert_eq!(threads_opened(&scene), 3);
}

#[test]
fn a_night_pings_nobody_where_pings_are_off() {
    let scene = short_games();
    scene.play("Mod /settings; Mod picks off in Turn pings");
    scene.play("Ann /night start game:ghost starts_in:1; Bob taps Join");
    scene.skip(61);
    announced(&scene, "It's time");
    scene.play("Ann taps Begin");
    tables_of(&scene, "Round 1");
    scene.discord.change(|world| {
        assert!(
            world.messages.values().chain(world.deleted.values()).all(|it| it.pinged.is_empty())
        );
    });
}

#[test]
fn a_night_of_the_first_release_is_played_to_its_end() {
    let scene = formats::opened(1);
    let (channel, thread) = (9, 1_000_069);
    for (round, order) in
        [("Round 1", [ANN, BOB]), ("Round 2", [BOB, ANN]), ("The final", [ANN, BOB])]
    {
        scene.await_board(thread, "your turn");
        assert_has(&scene.board_in(channel).text(), round);
        for (person, action) in [
            (order[0], "/wordwars play word:cat"),
            (order[1], "/wordwars play word:why"),
            (order[0], "taps Pass"),
            (order[1], "taps Pass"),
        ] {
            scene.does(User { parent: Some(channel), ..person.at(thread) }, action);
        }
        scene.await_board(channel, " is over");
        scene.skip(31);
    }
    let both = format!("<@{}> and <@{}> win! The final did not part them.", ANN.id, BOB.id);
    assert_public(&said_in(&scene, channel, "The night is over"), &both);
}

#[test]
fn the_host_or_a_moderator_stops_the_night_and_its_tables() {
    let (scene, people) = (Harness::new(), guests(2));
    assert_private(&scene.play("Ann /night stop"), "no game night here");
    begin(&scene, &people, "game:spelling");
    let thread = tables_of(&scene, "Round 1")[0];
    assert_private(&scene.play("Cat /night start game:ghost"), "already has a game night");
    assert_private(&scene.play("Bob /night stop"), "Only the host");
    let table = scene.board_in(thread);
    scene.play("Mod /night stop");
    assert_public(&scene.next_board(&table), "stopped, with no result");
    announced(&scene, "nobody is crowned");
}

#[test]
fn a_host_who_is_losing_gains_nothing_by_stopping_the_night() {
    let (scene, people) = (short_games(), guests(2));
    begin(&scene, &people, "game:ghost");
    play_table(&scene, &people, tables_of(&scene, "Round 1")[0], &BLUFF);
    announced(&scene, "Round 1 of 5 is over");
    scene.play("Ann taps Skip the break");
    let thread = tables_of(&scene, "Round 2")[0];
    play_table(&scene, &people, thread, &["picks s", "picks x"]);
    scene.play("Ann /night stop");
    assert_has(&scene.readable(&announced(&scene, "stopped early").text()), "@Bob wins");
    play_table(&scene, &people, thread, &["taps Challenge"]);
    assert_eq!(scene.database().count("results WHERE ranked = 1"), 2);
}

#[test]
fn no_player_can_stop_the_last_round_once_anyone_has_scored() {
    let (scene, people) = (short_games(), guests(2));
    begin(&scene, &people, "rounds:2");
    play_table(
        &scene,
        &people,
        tables_of(&scene, "Round 1")[0],
        &["picks s", "picks x", "taps Challenge"],
    );
    announced(&scene, "Round 1 of 2 is over");
    scene.play("Ann taps Skip the break");
    tables_of(&scene, "Round 2");
    assert_private(&scene.play("Ann /night stop"), "played to its end");
    scene.play("Mod /night stop");
    announced(&scene, "nobody is crowned");
}

#[test]
fn a_night_with_no_moves_crowns_nobody() {
    let (scene, people) = (short_games(), guests(2));
    begin(&scene, &people, "game:ghost rounds:1");
    scene.does(in_thread(BOB, tables_of(&scene, "Round 1")[0]), "/ghost leave");
    announced(&scene, "nobody is crowned");
}

#[test]
fn a_night_needs_a_text_channel_and_thread_permissions() {
    let scene = Harness::new();
    assert_private(
        &scene.does(User { parent: Some(1), ..ANN }, "/night start game:ghost"),
        "in a text channel",
    );
    let lacking = User { bot_permissions: LEAST_PERMISSIONS & !(1 << 35 | 1 << 38), ..ANN };
    let complaint = "without **Create Public Threads** and **Send Messages in Threads**";
    assert_private(&scene.does(lacking, "/night start game:ghost"), complaint);
    assert_private(&scene.play("Ann /night start game:ghost; Ann taps Begin"), "at least 2");
    scene.play("Bob taps Join");
    assert_private(&scene.does(lacking, "taps Begin"), complaint);
}

#[test]
fn a_night_says_what_it_waits_for_while_its_threads_are_held_up() {
    let (scene, people) = (Harness::new(), guests(2));
    scene.fail(Route::NewThread, 1, Fault::Limit { seconds: 1.0, global: false });
    scene.fail(Route::NewThread, 1, Fault::Refuse(403, 50013));
    begin(&scene, &people, "game:ghost");
    announced(&scene, "once I have **Create Public Threads**");
    assert_has(&scene.transcript(), "Waiting for Discord to let me open the tables' threads.");
    scene.skip(10);
    tables_of(&scene, "Round 1");
    assert!(!scene.board().text().contains("threads"));
}

#[test]
fn a_night_that_an_outage_made_hours_late_asks_before_it_begins() {
    let mut scene = Harness::new();
    scene.play("Ann /night start game:ghost starts_in:60; Bob taps Join");
    scene.bot.kill();
    scene.skip(9 * 3600);
    scene.restart();
    assert_eq!(scene.await_board(CHANNEL, "Is it still on?").pinged, [ANN.id, BOB.id]);
    scene.skip(3600);
    scene.assert_quiet();
    scene.play("Bob taps Begin");
    tables_of(&scene, "Round 1");
}

#[test]
fn an_idle_night_closes_its_lobby() {
    let scene = Harness::new();
    scene.play("Ann /night start game:ghost");
    scene.skip(601);
    announced(&scene, "10 idle minutes");
    assert_public(&scene.play("Bob /night start game:ghost"), "Bob");
}

#[test]
fn sixty_people_with_hostile_names_fit() {
    let scene = short_games();
    let names: Vec<String> = (0..61).map(|n| format!("{n:*<32}")).collect();
    let people: Vec<User> = (100..).zip(&names).map(|(id, name)| user(id, name)).collect();
    scene.does(people[0], "/night start game:ghost rounds:2 starts_in:60");
    people[1..60].iter().for_each(|&guest| drop(scene.does(guest, "taps Join")));
    assert_private(&scene.does(people[60], "taps Join"), "it takes 60");
    scene.skip(3601);
    assert_eq!(announced(&scene, "It's time").pinged.len(), 60);
    for round in ["Round 1 of 2", "Round 2 of 2", "The final"] {
        scene.does(people[0], "/night begin");
        let threads = tables_of(&scene, round);
        threads.iter().for_each(|&thread| play_table(&scene, &people, thread, &BLUFF));
        let over = format!("{} is over", round.replace("final", "night"));
        assert_eq!(announced(&scene, &over).text().matches(" point").count(), 60);
    }
    assert_eq!(threads_opened(&scene), 12);
}

#[test]
fn a_night_whose_board_is_rejected_goes_on_without_names() {
    let (scene, people) = (short_games(), guests(2));
    scene.fail(Route::Post, 1, Fault::Refuse(400, 200_000));
    begin(&scene, &people, "game:ghost rounds:1");
    let thread = tables_of(&scene, "Round 1")[0];
    assert_public(&scene.board(), &format!("<@{}>, <@{}>", ANN.id, BOB.id));
    play_table(&scene, &people, thread, &BLUFF);
    announced(&scene, "The night is over");
}
