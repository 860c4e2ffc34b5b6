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

fn begin(scene: &Harness, people: &[User], options: &str) {
    scene.does(people[0], &format!("/night start {options}"));
    people[1..].iter().for_each(|&guest| drop(scene.does(guest, "taps Join")));
    scene.does(people[0], "taps Begin");
}

/// Waits for a round's message, and for a board at each of its tables. Returns their threads.
fn tables_of(scene: &Harness, round: u32) -> Vec<u64> {
    scene.discord.wait_for("the round's tables", |world| {
        let seating = world
            .public_in(CHANNEL)
            .find(|said| said.text().contains(&format!("**Round {round} of")))?
            .text();
        let threads: Vec<u64> = seating
            .split("<#")
            .skip(1)
            .map(|rest| rest.split('>').next().unwrap().parse().unwrap())
            .collect();
        threads.iter().all(|&thread| world.public_in(thread).next().is_some()).then_some(threads)
    })
}

/// Whoever is on turn in the thread does each deed.
fn play_table(scene: &Harness, people: &[User], thread: u64, actions: &[&str]) {
    for action in actions {
        let board = scene.board_in(thread).text();
        let on_turn =
            people.iter().find(|guest| board.contains(&format!("<@{}>", guest.id))).unwrap();
        scene.does(User { parent: Some(CHANNEL), ..on_turn.at(thread) }, action);
    }
}

/// The opener loses.
const BLUFF: [&str; 2] = ["picks x", "taps Challenge"];

fn ending(scene: &Harness, words: &str) -> Message {
    scene.discord.wait_for(words, |world| {
        world.public_in(CHANNEL).find(|said| said.text().contains(words)).cloned()
    })
}

#[test]
fn twenty_people_play_three_rounds() {
    let (scene, people) = (Harness::new(), guests(20));
    begin(&scene, &people, "game:ghost rounds:3");
    let mut seen = Vec::new();
    for round in 1..=3 {
        let threads = tables_of(&scene, round);
        seen.push(scene.board().text());
        for (table, &thread) in threads.iter().enumerate() {
            let sign = ["picks s", "picks i", "picks g", "picks n"];
            play_table(&scene, &people, thread, if table % 2 == 0 { &BLUFF } else { &sign });
        }
    }
    seen.push(ending(&scene, "The night is over").text());
    seen.push(scene.play("Ann /halloffame").text());
    assert_snapshot!(scene.readable(&seen.join("\n\n---\n\n")));

    scene.discord.wait_until("only the end and the hall of fame to stay", |world| {
        world.public_in(CHANNEL).count() == 2
    });
    scene.discord.change(|world| {
        assert!(world.public_in(CHANNEL).all(|said| said.pinged.is_empty()));
    });
    assert_public(&scene.play("Bob /night start game:wordwars"), "Word Wars");
}

#[test]
fn a_stopped_abandoned_or_deleted_table_never_holds_up_the_night() {
    let (scene, people) = (Harness::new(), guests(20));
    begin(&scene, &people, "game:ghost rounds:2");
    let [stopped, deleted, played, _abandoned] = tables_of(&scene, 1)[..] else { panic!() };
    scene.does(User { parent: Some(CHANNEL), ..user(99, "Mod").at(stopped) }, "/night standings");
    scene.does(User { permissions: MOD.permissions, ..user(99, "Mod").at(stopped) }, "/ghost stop");
    scene.discord.change(|world| {
        world.gateway.dispatch("THREAD_DELETE", json!({ "id": deleted.to_string() }))
    });
    play_table(&scene, &people, played, &BLUFF);
    scene.skip(62);
    tables_of(&scene, 2);
    let standings = scene.play("Ann /night standings");
    assert_private(&standings, "Round 2 of 2, with 4 tables still playing.");
    assert_private(&standings, "1\\. Oz · 2.5 points\n5\\. Ann · 0 points");
}

#[test]
fn people_come_and_go_between_rounds_and_the_night_survives_restarts() {
    let (mut scene, people) = (Harness::new(), guests(4));
    scene.play("Ann /night start game:ghost rounds:2; Bob taps Join");
    scene.restart();
    scene.play("Cat /night join; Ann taps Begin");
    let first = tables_of(&scene, 1)[0];
    assert_private(&scene.play("Dee taps Join"), "from the next round");
    assert_private(&scene.play("Ann /night leave"), "Your points stand");
    scene.restart();
    play_table(&scene, &people, first, &BLUFF);
    scene.restart();

    let second = tables_of(&scene, 2)[0];
    assert_has(&scene.board_in(second).text(), "▶️ Bob · ❤️\n▫️ Cat · ❤️ · next\n▫️ Dee");
    assert_private(&scene.play("Ann /night join"), "too late");
    play_table(&scene, &people, second, &BLUFF);
    assert_public(&ending(&scene, "The night is over"), &format!("<@{}> wins!", CAT.id));
    scene.restart();
    assert_public(&scene.play("Cat /stats"), "👑 1 game night won");
}

#[test]
fn the_host_or_a_moderator_stops_the_night_and_its_tables() {
    let (scene, people) = (Harness::new(), guests(2));
    assert_private(&scene.play("Ann /night stop"), "no game night here");
    begin(&scene, &people, "game:spelling");
    let thread = tables_of(&scene, 1)[0];
    assert_private(&scene.play("Cat /night start game:ghost"), "already has a game night");
    assert_private(&scene.play("Bob /night stop"), "Only the host");
    let table = scene.board_in(thread);
    scene.play("Mod /night stop");
    assert_public(&scene.next_board(&table), "stopped, with no result");
    ending(&scene, "nobody is crowned");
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

    scene.fail(Route::NewThread, 1, Fault::Limit { seconds: 0.5, global: false });
    scene.fail(Route::NewThread, usize::MAX, Fault::Refuse(403, 50013));
    scene.play("Ann taps Begin");
    ending(&scene, "would not let me open its threads");
    assert_eq!(scene.discord.change(|world| world.calls_to(Route::NewThread).len()), 2);
}

#[test]
fn an_idle_night_closes_its_lobby() {
    let scene = Harness::new();
    scene.play("Ann /night start game:ghost");
    scene.skip(601);
    ending(&scene, "10 idle minutes");
    assert_public(&scene.play("Bob /night start game:ghost"), "Bob");
}

#[test]
fn sixty_people_with_hostile_names_fit() {
    let scene = Harness::new();
    let names: Vec<String> = (0..61).map(|n| format!("{n:*<32}")).collect();
    let people: Vec<User> = (100..).zip(&names).map(|(id, name)| user(id, name)).collect();
    scene.does(people[0], "/night start game:ghost rounds:2");
    people[1..60].iter().for_each(|&guest| drop(scene.does(guest, "taps Join")));
    assert_private(&scene.does(people[60], "taps Join"), "it takes 60");
    scene.does(people[0], "taps Begin");
    for round in 1..=2 {
        let threads = tables_of(&scene, round);
        assert_eq!(threads.len(), 12);
        threads.iter().for_each(|&thread| play_table(&scene, &people, thread, &BLUFF));
    }
    assert_eq!(ending(&scene, "The night is over").text().matches(" point").count(), 60);
}

#[test]
fn a_night_whose_board_is_rejected_goes_on_without_names() {
    let (scene, people) = (Harness::new(), guests(2));
    scene.fail(Route::Post, 1, Fault::Refuse(400, 200_000));
    begin(&scene, &people, "game:ghost rounds:1");
    let thread = tables_of(&scene, 1)[0];
    assert_public(&scene.board(), &format!("<@{}>, <@{}>", ANN.id, BOB.id));
    play_table(&scene, &people, thread, &BLUFF);
    ending(&scene, "The night is over");
}
