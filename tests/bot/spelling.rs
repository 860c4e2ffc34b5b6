//! The spelling quiz in a channel.

use insta::assert_snapshot;

use crate::{fake_discord::*, *};

const LISTS: &str = "correct:apple, berry, CHERRY misspelled:lemmon=lemon mellon=melon peech=peach";
const MISSPELLED: [&str; 3] = ["Lemmon", "Mellon", "Peech"];

/// The right tap, then the wrong one.
fn taps(board: &Message) -> [&'static str; 2] {
    let mut taps = ["taps Spelled right", "taps Misspelled"];
    taps.rotate_left(usize::from(MISSPELLED.contains(&board.position().as_str())));
    taps
}

#[test]
fn a_turn_of_one_word() {
    // The two lists hold one word, so the game is the same whichever spelling is asked.
    let scene = Harness::new();
    let transcript = (0..50).find_map(|_| {
        scene.discord.change(|world| world.transcript.clear());
        let board = scene.play(
            "Ann /spelling start mode:turns correct:lemon misspelled:lemmon=lemon; Ann taps Begin",
        );
        scene.play("Ann /spelling answer misspelled:true");
        (board.position() == "Lemmon").then(|| scene.transcript())
    });
    assert_snapshot!(transcript.unwrap());
}

#[test]
fn turns_are_equal_and_only_a_change_of_player_pings() {
    let scene = Harness::new();
    let mut board = scene
        .play(&format!("Ann /spelling start mode:turns {LISTS}; Bob taps Join; Ann taps Begin"));
    assert_public(&board, "The lists are short, so everyone gets 3 words.");
    assert_private(&scene.play("Bob taps Misspelled"), "not your turn");
    let (mut words, mut pings) = (Vec::new(), Vec::new());
    for (user, tap) in [(ANN, 1), (ANN, 0), (ANN, 0), (BOB, 0), (BOB, 1)] {
        words.push(board.position());
        pings.push(board.pinged.clone());
        board = scene.does(user, taps(&board)[tap]);
        assert_public(&board, ["✅ Correct!", "❌ Incorrect!"][tap]);
    }
    words.push(board.position());
    words.sort();
    assert_eq!(words, ["Apple", "Berry", "Cherry", "Lemmon", "Mellon", "Peech"]);
    assert_eq!(pings, [vec![ANN.id], vec![], vec![], vec![BOB.id], vec![]]);
    let result = scene.let_time_run_out(20);
    assert_public(&result, "⌛ No answer.");
    assert_public(&result, "1\\. Ann · 2 points\n2\\. Bob · 0 points");
}

#[test]
fn nothing_but_the_word_differs_between_right_and_wrong_questions() {
    let scene = Harness::new();
    let mut forms = std::collections::HashSet::new();
    for _ in 0..12 {
        let board = scene.play(&format!("Ann /spelling start mode:turns {LISTS}; Ann taps Begin"));
        let game = format!("{:x}", board.stamp().unwrap().0);
        forms.insert(
            board
                .body
                .to_string()
                .replace(&board.position(), "")
                .replace(&game, "")
                .replace(&board.deadline().to_string(), ""),
        );
        scene.play("Ann /spelling stop");
    }
    assert_eq!(forms.len(), 1, "{forms:#?}");
}

#[test]
fn bad_lists_are_refused_with_their_cause() {
    let scene = Harness::new();
    assert_private(
        &scene.play("Ann /spelling start mode:turns correct:cat form misspelled:Form=from"),
        "FORM is listed both",
    );
    assert_private(
        &scene.play("Ann /spelling start mode:turns correct:cat, d0g"),
        "in `correct`: entry 2, “d0g”",
    );
    let begun = scene
        .play("Ann /spelling start mode:turns correct:cat misspelled:kat=cat; Bob taps Join; Ann taps Begin");
    assert_private(&begun, "only 1 word, which is too few for 2 players");
}

#[test]
fn a_party_takes_two_hundred_secret_answers() {
    let scene = Harness::new();
    let board = scene.play(&format!("Ann /spelling start mode:party seconds:120 {LISTS}"));
    let names: Vec<String> = (0..200).map(|number| format!("{number:*<32}")).collect();
    let answers: Vec<Act> = (0..200)
        .map(|n| {
            scene.prepare(user(100 + n as u64, &names[n]), taps(&board)[usize::from(n >= 150)])
        })
        .collect();
    for answer in &answers {
        scene.send(answer);
        std::thread::sleep(std::time::Duration::from_millis(9));
    }
    scene.discord.wait_until("every receipt", |world| {
        world
            .messages
            .values()
            .filter(|message| message.text().starts_with("Your answer is in"))
            .count()
            == 200
    });
    assert_private(&scene.does(user(100, &names[0]), taps(&board)[1]), "already answered");
    assert_eq!(scene.board().body, board.body);

    let next = scene.let_time_run_out(120);
    assert_public(&next, "150 of 200 got it.");
    assert_public(&next, "and 180 more");
    assert_public(&scene.let_time_run_out(120), "Nobody answered.");
    let result = scene.let_time_run_out(120);
    assert_public(&result, "Two words went unanswered");
    assert_public(&result, "and 131 others win!");
    assert_eq!(scene.database().count("placings"), 200);
    assert!(
        scene
            .discord
            .change(|world| world.messages.values().all(|message| message.pinged.is_empty()))
    );
}

#[test]
fn a_moderator_who_only_watches_can_stop_their_party() {
    let scene = Harness::new();
    assert_public(
        &scene.play("Mod /spelling start mode:party; Ann taps Misspelled; Mod /spelling stop"),
        "stopped",
    );
}

#[test]
fn no_points_win_nothing() {
    let scene = Harness::new();
    let board =
        scene.play(&format!("Ann /spelling start mode:turns words:1 {LISTS}; Ann taps Begin"));
    assert_public(&scene.does(ANN, taps(&board)[1]), "Nobody wins.");
}

#[test]
fn a_party_that_nobody_joins_has_no_result() {
    let scene = Harness::new();
    scene.play("Ann /spelling start mode:party level:easy");
    scene.let_time_run_out(20);
    assert_public(&scene.let_time_run_out(20), "closed with no result");
}
