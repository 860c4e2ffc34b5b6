//! Computer opponents and reviews, in a channel.

use insta::assert_snapshot;

use crate::{fake_discord::*, *};

#[test]
fn a_game_against_the_computer_survives_a_restart_and_is_reviewed() {
    let mut scene = Harness::new();
    scene.play("Ann /ghost start lives:1 computer:perfect; Ann picks g");
    scene.await_board_stored();
    let opening = scene.transcript();
    scene.restart();
    let result = scene.play("Ann picks o; Ann picks t");
    assert_public(&result, "GHOST is a word.");
    assert_public(&result, "Computer \\(perfect\\) wins!");
    assert_public(&result, "Unranked: a computer played");
    scene.restart();
    assert_snapshot!(format!("{opening}\n…\n{}", scene.play("Bob taps Review").text()));
}

#[test]
fn computers_take_seats_in_any_lobby_and_stay_for_the_rematch() {
    let scene = Harness::new();
    scene.play(
        "Ann /wordwars start mode:turns rounds:1; Ann picks easy; Bob taps Join; Bob picks hard",
    );
    assert_private(&scene.play("Cat picks easy"), "don't have a seat");
    let one_too_many = scene.prepare(ANN, "picks easy");
    assert!(!scene.play("Ann picks medium").body.to_string().contains("perfect"));
    scene.send(&one_too_many);
    assert_private(&scene.answer_to(&one_too_many), "it seats 5");
    let lobby = scene.play("Ann picks remove");
    assert_public(&lobby, "2. Computer \\(easy\\)\n3. Bob\n4. Computer 2 \\(hard\\)");
    assert!(!lobby.text().contains("medium"));

    scene.play("Ann taps Begin");
    assert_eq!(scene.play("Ann /wordwars play word:blorp").pinged, [BOB.id]);
    assert_public(&scene.play("Ann /wordwars leave; Bob /wordwars leave"), "closed with no result");
    assert_public(
        &scene.play("Ann taps Rematch"),
        "1. Computer \\(easy\\)\n2. Computer 2 \\(hard\\)\n3. Ann (host)",
    );
    assert_eq!(scene.play("Ann taps Begin").pinged, [0; 0], "she is alone, and has just tapped");

    scene.play("Ann /wordwars stop; Ann /spelling start mode:turns words:2 correct:cat sign misspelled:kat=kit sgin; Ann picks perfect");
    assert_public(
        &scene.play("Ann taps Begin; Ann taps Misspelled; Ann taps Misspelled"),
        "Computer \\(perfect\\) got 2 points.",
    );
}

#[test]
fn with_nobody_to_vote_the_list_decides() {
    let scene = Harness::new();
    let board = scene.play(
        "Ann /wordwars start mode:turns rounds:1 computer:easy; Ann /wordwars play word:blorp",
    );
    assert_public(&board, "BLORP is not in the word list.\nBLORP was rejected.");
}

#[test]
fn a_challenged_computer_names_its_word() {
    let scene = Harness::new();
    let result = scene.play(
        "Ann /ghost start lives:1 computer:perfect proof:player; Ann picks g; Ann taps Challenge",
    );
    assert_public(&result, "GHOST begins with those letters.");
}

#[test]
fn every_game_has_a_private_review() {
    let scene = Harness::new();
    let review = |script| {
        scene.play(script);
        let review = scene.play("Dee taps Review");
        assert_private(&review, "review");
        review.text()
    };
    let reviews = [
        review(
            "Ann /ghost start lives:2; Bob taps Join; Ann taps Begin; Ann picks j; Bob picks x; Ann picks x; Bob taps Challenge; Bob picks g; Ann taps Challenge",
        ),
        review(
            "Ann /ghost start lives:1; Bob taps Join; Cat taps Join; Ann taps Begin; Ann picks s; Bob picks x; Cat taps Challenge",
        ),
        review(
            "Ann /wordwars start mode:turns rounds:1; Bob taps Join; Ann taps Begin; Ann /wordwars play word:java; Bob taps Pass",
        ),
    ];
    assert_snapshot!(reviews.join("\n\n"));
    scene.play("Ann /spelling start mode:turns correct:lemon misspelled:lemmon=lemon");
    let (tap, said) = match scene.play("Ann taps Begin").text().contains("Lemmon") {
        true => ("Ann taps Spelled right", "LEMMON should be LEMON"),
        false => ("Ann taps Misspelled", "LEMON was spelled right"),
    };
    assert_has(&review(tap), said);
}

#[test]
fn a_round_has_one_lesson_and_its_moves_behind_a_button() {
    let scene = Harness::new();
    scene.play(GHOST_FOR_TWO);
    scene.play("Ann picks g; Bob picks h; Ann picks o; Bob picks s; Ann picks t");
    let lesson = scene.play("Ann taps Review").text();
    assert_snapshot!(format!("{lesson}\n\n{}", scene.play("Ann taps Move by move").text()));
}

#[test]
fn the_lesson_of_a_win_over_the_computer_is_the_winners() {
    let terminal = terminal::Terminal::new();
    terminal.write("words.txt", "bean\n");
    let game = "play ghost --words words.txt --players 1 --computer perfect --review";
    let run = terminal.run(game, "b a *");
    assert_has(&run.out, "Player 1 was right to start with the letter B.");
}

#[test]
fn a_hint_privately_names_a_letter_and_a_word() {
    let scene = Harness::new();
    let tip = "**Hint** is under **More**";
    assert_public(&scene.play("Ann /ghost start lives:1 computer:perfect"), tip);
    assert_private(&scene.play("Ann taps More; Ann taps Hint"), "Add **");
    assert!(!scene.play("Ann picks g").text().contains(tip));
    scene.play("Ann taps More");
    assert_private(&scene.play("Ann taps Hint"), "Add **O**, heading for **GHOST**. It is safe");
    scene.play("Ann picks o; Ann taps More");
    assert_private(&scene.play("Ann taps Hint"), "best chance is to bluff");
}

#[test]
fn a_game_in_progress_cannot_be_reviewed() {
    let scene = Harness::new();
    let (game, _) = scene.play("Ann /ghost start lives:1 computer:easy").stamp().unwrap();
    let mut forged = scene.prepare(ANN, "taps Challenge");
    forged.payload["data"]["custom_id"] = format!("1:{game:x}:1:review").into();
    scene.send(&forged);
    assert_private(&scene.answer_to(&forged), "Only a finished game");
}

#[test]
fn a_long_review_is_paged() {
    let scene = Harness::new();
    scene.play("Ann /ghost start lives:1; Bob taps Join; Ann taps Begin");
    (0..32).for_each(|_| drop(scene.play("Ann picks x; Bob picks x")));
    let first = scene.play("Ann taps Challenge; Ann taps Review; Ann taps Move by move");
    let second = scene.play("Ann taps Next");
    assert_eq!(first.id, second.id);
    assert_private(&second, "Ann challenged");
}
