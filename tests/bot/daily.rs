//! The daily puzzle, in a channel and in the terminal.

use serde_json::Value;

use crate::{fake_discord::*, terminal::Terminal, *};

/// The one winning letter by `wordhaunt solve`, then the others.
fn letters_for(position: &str) -> (char, Vec<char>) {
    let solved: Value = serde_json::from_str(
        &Terminal::new().run(&format!("solve ghost {position} --json"), "").out,
    )
    .unwrap();
    let [winning] = &solved["winning_moves"].as_array().unwrap()[..] else { panic!("{solved}") };
    let answer = winning.as_str().unwrap().chars().last().unwrap();
    (answer, ('a'..='z').filter(|&letter| letter != answer).collect())
}

fn position(puzzle: &Message) -> String {
    puzzle.text().split("\n# ").nth(1).unwrap().lines().next().unwrap().to_owned()
}

/// Unoptimised, the first puzzle may take long enough to be deferred.
fn scene_at_dawn() -> Harness {
    let scene = Harness::with(&[("WORDS_FILE", "")]);
    scene.skip(86_400 - std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() % 86_400);
    scene
}

fn guess(scene: &Harness, name: &str, letter: char) -> Message {
    let before = scene.play(&format!("{name} /daily game:ghost"));
    scene.play(&format!("{name} picks {letter}"));
    scene.discord.wait_for("the guess", |world| {
        Some(world.messages[&before.id].clone()).filter(|now| now.body != before.body)
    })
}

#[test]
fn three_private_tries_survive_a_restart_and_make_a_streak() {
    let mut scene = scene_at_dawn();
    let puzzle = scene.play("Ann /daily game:ghost");
    assert_private(&puzzle, "3 tries left");
    assert_eq!(
        scene.does(User { guild: 501, ..BOB.at(700) }, "/daily game:ghost").text(),
        puzzle.text()
    );
    let (answer, wrong) = letters_for(&position(&puzzle));
    assert_private(&guess(&scene, "Ann", wrong[0]), "2 tries left");
    assert_private(&scene.play(&format!("Ann picks {}", wrong[0])), "2 tries left");

    scene.restart();
    let solved = guess(&scene, "Ann", answer);
    assert_private(&solved, &format!("The winning letter is {}", answer.to_ascii_uppercase()));
    assert_private(&solved, "Your streak\\: 1 day");
    let shared = scene.play("Ann taps Share");
    assert_public(&shared, "Ann got 🟥🟩 2/3 · streak 1 day");
    let capitals =
        shared.text().replace("GHOST", "").matches(char::is_uppercase).collect::<String>();
    assert_eq!(capitals, "DAT", "only Daily, Ann and Try");

    wrong[..3].iter().for_each(|&letter| drop(guess(&scene, "Bob", letter)));
    assert_public(&scene.play("Bob taps Share"), "Bob got 🟥🟥🟥 X/3 · streak 0 days");

    scene.play("Cat /daily game:ghost");
    scene.skip(86_400);
    let next = scene.play("Ann /daily game:ghost");
    assert_ne!(position(&next), position(&puzzle));
    assert_private(&guess(&scene, "Ann", letters_for(&position(&next)).0), "Your streak\\: 2 days");
}

#[test]
fn yesterdays_puzzle_keeps_a_streak_alive_and_an_older_one_is_closed() {
    let scene = scene_at_dawn();
    let solve =
        |puzzle: Message| scene.play(&format!("Ann picks {}", letters_for(&position(&puzzle)).0));
    solve(scene.play("Ann /daily game:ghost"));
    assert_private(&scene.play("Bob /daily game:ghost"), "The next puzzle comes <t:");
    scene.skip(2 * 86_400);
    assert_private(&scene.play("Bob picks a"), "day is over");
    assert_private(&solve(scene.play("Ann /daily game:ghost")), "Your streak\\: 1 day");
    assert_private(&solve(scene.play("Ann taps Yesterday")), "Your streak\\: 3 days");
    assert!(!scene.play("Ann taps Today").has("Yesterday"));
}

#[test]
fn the_terminal_keeps_its_tries_too() {
    let terminal = Terminal::new();
    let first = terminal.run("play daily", "");
    let (answer, wrong) =
        letters_for(first.out.split("The letters are ").nth(1).unwrap().split('.').next().unwrap());
    assert_eq!(terminal.run("play daily", &format!("12 {}", wrong[0])).code, 1);
    let run = terminal.run("play daily", &answer.to_string());
    assert_has(&run.out, "2 tries left");
    assert!(run.code == 0 && run.out.ends_with("Your streak: 1 day.\n"), "{}", run.out);
}

#[test]
fn a_list_with_no_puzzle_says_so() {
    let scene = Harness::new();
    std::fs::write(scene.folder.path().join("tiny.txt"), "ghost\n").unwrap();
    let output = scene.command().args(["play", "daily", "--words", "tiny.txt"]).output().unwrap();
    assert_has(&String::from_utf8_lossy(&output.stderr), "no position that makes a puzzle");
}
