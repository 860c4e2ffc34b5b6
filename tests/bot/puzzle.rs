//! The daily Word Wars puzzle, in a channel and in the terminal.

use serde_json::{Value, json};

use crate::{fake_discord::*, terminal::Terminal, *};

/// Each consonant with one or three As, so that any day's par is five words of four letters.
pub fn words() -> String {
    String::from_iter("bcdfghjklmnpqrstvwxyz".chars().map(|it| format!("{it}a\n{it}aaa\n")))
}

pub fn scene() -> Harness {
    prepare(Harness::new())
}

/// It is just after nine on a Saturday morning in Tokyo.
pub fn prepare(mut scene: Harness) -> Harness {
    const WEEK: u64 = 7 * 86_400;
    std::fs::write(scene.folder.path().join("words.txt"), words()).unwrap();
    scene.skip(WEEK + 2 * 86_400 + 60 - std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() % WEEK);
    scene.restart();
    scene
}

/// Plays the first consonant left on `board` with this many As.
pub fn spell(scene: &Harness, user: User, board: &Message, length: usize) -> Message {
    let word = format!("{}{}", &board.position()[..1], "a".repeat(length - 1));
    scene.does(user, "taps Play a word");
    scene.does(user, &format!("types {word}"))
}

#[test]
fn one_private_attempt_survives_a_restart_and_ends_after_five_words() {
    let mut scene = scene();
    assert!(scene.play("Ann /daily").has("GHOST"));
    let first = scene.play("Ann taps Word Wars");
    assert_private(&first, "You have 0, and par is 20.");
    assert_eq!(
        scene.does(User { guild: 501, ..BOB.at(700) }, "/daily game:wordwars").position(),
        first.position()
    );
    let letter = first.position()[..1].to_owned();
    for (word, why) in [
        ("eau", "at least one consonant"),
        (&format!("{letter}e"), "not in the word list"),
        ("12", "letter"),
    ] {
        assert_private(&scene.play(&format!("Ann taps Play a word; Ann types {word}")), why);
    }
    assert_private(&spell(&scene, ANN, &first, 2), "You have 2");
    assert_private(&spell(&scene, ANN, &first, 4), "not among the letters left");

    scene.restart();
    let mut board = scene.play("Ann /daily game:wordwars");
    assert!(!board.text().contains("way to make"));
    for _ in 0..4 {
        board = spell(&scene, ANN, &board, 4);
    }
    assert_private(&board, "You scored 18, and par is 20.");
    assert_private(&board, "One way to make par");
    assert!(!scene.play("Ann /daily game:wordwars").has("Play a word"));

    assert!(!scene.play("Bob /stats member:Ann").text().contains("1 puzzle"));
    assert_public(&scene.play("Ann /stats"), "1 puzzle · 0 at par");
    let shared = scene.play("Ann taps Share");
    assert_public(&shared, "Ann scored 18");
    assert!(!shared.text().contains("AAA"));
    assert_public(&scene.play("Bob /stats member:Ann"), "1 puzzle");
    assert_public(&scene.play("Bob /halloffame period:week"), "1\\. Ann · 18 points · 1 puzzle");
}

#[test]
fn a_puzzle_closes_with_its_day() {
    let scene = scene();
    spell(&scene, ANN, &scene.play("Ann /daily game:wordwars"), 2);
    scene.skip(86_400);
    assert_private(&scene.play("Ann taps I'm done"), "day is over");
    assert_private(&scene.play("Ann /daily game:wordwars"), "You have 0");
}

#[test]
fn the_terminal_plays_any_earlier_day_once_and_solves_for_par() {
    let terminal = Terminal::new();
    terminal.write("list.txt", "table\ntattoo\nbaobab\nlull\n");
    let solved =
        terminal.run("solve wordwars --alone --letters tbl --json --words list.txt", "").out;
    let solved: Value = serde_json::from_str(&solved).unwrap();
    assert_eq!(
        (&solved["par"], &solved["words"]),
        (&json!(16), &json!(["tattoo", "baobab", "lull"]))
    );

    terminal.write("list.txt", words());
    let play = |input| {
        terminal.run("play daily --game wordwars --date 2026-03-01 --words list.txt", input).out
    };
    let word = format!("{}aaa", &play("").split("left are: ").nth(1).unwrap()[..1]);
    let input = format!("eau {word} ???");
    assert_has(&play(&input), "You scored 4, and par is 20.");
    assert!(!play("").contains("Enter a word"));
    assert_has(
        &terminal.run("play daily --game wordwars --date 9999-01-01", "").err,
        "not out yet",
    );
}
