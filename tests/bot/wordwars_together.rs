//! Word Wars with every seat playing at once, in a channel.

use std::time::Duration;

use crate::{fake_discord::*, *};

const THREE: &str =
    "Ann /wordwars start mode:together rounds:1; Bob taps Join; Cat taps Join; Ann taps Begin";

/// The list has each consonant followed by 1, 2, 3 or 63 As, so it has words whatever is drawn.
pub fn scene() -> Harness {
    let mut scene = Harness::new();
    let words = "bcdfghjklmnpqrstvwxyz"
        .chars()
        .flat_map(|first| [1, 2, 3, 63].map(|length| format!("{first}{}\n", "a".repeat(length))));
    std::fs::write(scene.folder.path().join("words.txt"), String::from_iter(words) + "eau")
        .unwrap();
    scene.restart();
    scene
}

/// The consonants that a board's plain text offers.
fn consonants(board: &Message) -> Vec<char> {
    board.position().chars().filter(|&letter| !" AEIOU".contains(letter)).collect()
}

#[track_caller]
fn await_board(scene: &Harness, part: &str) -> Message {
    scene.discord.wait_for(part, |world| {
        world.public_in(CHANNEL).next_back().filter(|board| board.text().contains(part)).cloned()
    })
}

#[track_caller]
fn assert_never_public(scene: &Harness, word: &str) {
    std::thread::sleep(Duration::from_millis(100));
    let calls = scene.discord.change(|world| world.calls.clone());
    for call in calls.iter().filter(|call| call.body.to_string().contains(word)) {
        assert_eq!(call.body["data"]["flags"], 64, "{call:?}");
    }
}

#[test]
fn words_stay_secret_through_a_restart_until_all_have_answered() {
    let mut scene = scene();
    let first = scene.play(THREE);
    assert_eq!((&first.pinged[..], consonants(&first).len()), (&[ANN.id, BOB.id, CAT.id][..], 18));
    let [x, y, ..] = consonants(&first)[..] else { unreachable!() };
    assert_private(&scene.play("Ann /wordwars play word:eau"), "needs at least one consonant");
    assert_private(&scene.play(&format!("Ann /wordwars play word:{x}e")), "not in the word list");
    assert_private(&scene.play(&format!("Ann /wordwars play word:{x}aa")), "AA** is in.");
    let edited = await_board(&scene, "✅ Ann\n⏳ Bob");
    assert_public(&edited, "sends a word in secret");
    assert!(edited.id == first.id && edited.keeps_deadline_of(&first));
    assert_private(&scene.play("Ann taps Pass"), "already in");
    assert_private(&scene.play("Dee taps Pass"), "don't have a seat");

    scene.await_board_stored();
    scene.restart();
    assert_private(&scene.play("Ann taps Play a word"), "already in");
    assert_private(&scene.play(&format!("Bob taps Play a word; Bob types {y}aaa")), "is in");
    assert_never_public(&scene, &format!("{x}AA"));
    assert_never_public(&scene, &format!("{y}AAA"));

    let second = scene.play("Cat taps Pass");
    assert_public(&second, &format!("**{y}AAA** was the longest word, and used up {y}."));
    assert_public(
        &second,
        &format!("⏳ **4** Bob · {y}AAA +4\n⏳ **3** Ann · {x}AA +3\n⏳ **0** Cat · no word"),
    );
    assert_eq!(second.pinged, first.pinged);
    assert_private(&scene.play(&format!("Cat /wordwars play word:{x}aa")), "already been played");
    assert_private(
        &scene.play(&format!("Cat /wordwars play word:{y}a")),
        "not among the letters left",
    );

    let result = scene.play("Ann taps Pass; Bob taps Pass; Cat taps Pass");
    assert_public(&result, &format!("<@{}> wins!", BOB.id));
    assert_public(&result, "A ranked game");
    assert_private(&scene.play("Ann taps Review"), "**Round 1, turn 2**\nAnn passed and missed");
}

#[test]
fn a_lobby_with_no_mode_takes_the_one_that_suits_its_size() {
    let scene = scene();
    assert_public(&scene.play("Ann /wordwars start; Bob taps Join"), "2 rounds, taking turns");
    assert_public(&scene.play("Cat taps Join"), "3 rounds, taking turns");
    let four = scene.play("Dee taps Join");
    assert_public(&four, "3 rounds, all playing at once · listed words only");
    assert_public(&four, "45 seconds a turn");
    assert_eq!(scene.play("Dee taps Begin").pinged, [ANN.id, BOB.id, CAT.id, DEE.id]);
    assert_public(
        &scene.play("Mod /wordwars stop; Bob taps Rematch; Ann taps Join"),
        "2 rounds, taking turns",
    );
}

#[test]
fn what_is_named_holds_at_any_size() {
    let scene = scene();
    let lobby =
        scene.play("Ann /wordwars start seconds:20; Bob taps Join; Cat taps Join; Dee taps Join");
    assert_public(&lobby, "20 seconds a turn");
    scene.play("Mod /wordwars stop; Mod /settings; Mod picks wordwars; Mod picks wordwars.mode; Mod picks turns");
    let lobby = scene.play("Ann /wordwars start; Bob taps Join; Cat taps Join; Dee taps Join");
    assert_public(&lobby, "4 of up to 5");
    assert_public(&lobby, "4 rounds, taking turns");
}

#[test]
fn a_leaver_takes_their_word_and_is_not_waited_for() {
    let scene = scene();
    let first = scene.play(&THREE.replace("Cat taps Join", "Cat taps Join; Dee taps Join"));
    let [x, y, ..] = consonants(&first)[..] else { unreachable!() };
    scene.play(&format!("Ann /wordwars play word:{x}aaa; Ann /wordwars leave"));
    scene.play(&format!("Bob /wordwars play word:{y}a; Cat taps Pass"));
    let second = scene.play("Dee /wordwars leave");
    assert_public(&second, &format!("used up {y}."));
    assert_eq!(second.pinged, [BOB.id, CAT.id]);
    assert_never_public(&scene, &format!("{x}AAA"));
}

#[test]
fn deleting_ones_data_takes_back_a_word_and_ends_the_wait() {
    let scene = scene();
    let first = scene.play(&THREE.replace("Cat taps Join", "Cat taps Join; Dee taps Join"));
    let [x, y, ..] = consonants(&first)[..] else { unreachable!() };
    scene.play(&format!("Ann /wordwars play word:{x}aaa; Bob /wordwars play word:{y}a"));
    scene.play("Cat taps Pass");
    for name in ["Ann", "Dee"] {
        scene.play(&format!(
            "{name} /privacy; {name} taps Delete my data; {name} taps Yes, delete my data"
        ));
    }
    let second = await_board(&scene, &format!("used up {y}."));
    assert!(!second.text().contains("Ann") && !second.text().contains("Dee"));
    assert_never_public(&scene, &format!("{x}AAA"));
}

#[test]
fn one_clock_can_cost_two_their_seats() {
    let scene = scene();
    let mut board = scene.play(&THREE.replace("Cat taps Join", "Cat taps Join; Dee taps Join"));
    for points in [2, 4] {
        scene.play(&format!("Ann /wordwars play word:{}a; Bob taps Pass", consonants(&board)[0]));
        await_board(&scene, &format!("✅{} Bob", if points == 2 { "" } else { " **0**" }));
        scene.skip(47);
        board = await_board(&scene, &format!("⏳ **{points}** Ann"));
    }
    assert_public(&board, "Cat and Dee ran out of time twice in a row and are out.");
    assert_public(&board, "Cat · timed out");
    assert_eq!(board.pinged, [ANN.id, BOB.id]);
}

#[test]
fn a_first_board_calls_no_computer_and_says_no_letter_was_used() {
    let scene = scene();
    let board = scene.play("Ann /wordwars start mode:together computer:hard");
    assert_public(&board, &format!("<@{}>, your turn", ANN.id));
    assert_public(&board, "\nWord Wars begins without");
    assert_public(&board, "Gone: ");
}

#[test]
fn twenty_long_names_and_words_fit_the_board_and_the_result() {
    let scene = scene();
    let name = "*".repeat(32);
    let people: Vec<User> = (11..=30).map(|id| user(id, &name)).collect();
    scene.does(people[0], "/wordwars start rounds:1");
    people[1..].iter().for_each(|&person| drop(scene.does(person, "taps Join")));
    assert_private(&scene.play("Ann taps Join"), "it seats 20");
    let mut board = scene.does(people[0], "taps Begin");
    let word = format!("{}{}", consonants(&board)[0], "A".repeat(63));
    for &person in &people {
        board = scene.does(person, &format!("/wordwars play word:{word}"));
    }
    assert_eq!(
        (board.text().matches(&format!("{word} +12")).count(), board.pinged.len()),
        (20, 20)
    );
    for &person in &people {
        board = scene.does(person, "taps Pass");
    }
    assert_public(&board, "A ranked game");
    assert!(!scene.does(people[0], "taps Review").text().contains("64"));
}

#[test]
fn the_result_shows_the_words_that_ended_the_game() {
    let scene = scene();
    let mut board = scene.play("Ann /wordwars start mode:together rounds:1 computer:easy");
    let mut word = String::new();
    while board.is_live_board() {
        word = format!("{}{}", consonants(&board)[0], "A".repeat(63));
        board = scene.play(&format!("Ann /wordwars play word:{word}"));
    }
    assert_public(&board, "too few good words");
    assert_public(&board, &format!("**Last turn**\nAnn · {word} +12"));
}

#[test]
fn a_game_night_plays_together() {
    let scene = scene();
    scene.play("Ann /night start game:wordwars; Bob taps Join; Ann taps Begin");
    scene.discord.wait_until("a table", |world| {
        world.messages.values().any(|it| it.channel != CHANNEL && it.text().contains("in secret"))
    });
}
