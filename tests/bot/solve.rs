//! `wordhaunt solve`, and the computer and reviews in the terminal.

use insta::assert_snapshot;

use crate::{terminal::Terminal, *};

fn with_a_tiny_list() -> Terminal {
    let terminal = Terminal::new();
    terminal.write("words.txt", "cat\ncats\nghost\nsign\nshit\nwhy\n");
    terminal.write(".env", "WORDS_FILE=words.txt");
    terminal
}

#[test]
fn positions_are_solved_in_words_and_in_json() {
    let terminal = with_a_tiny_list();
    let positions = [
        "ghost",
        "ghost G",
        "ghost sign",
        "ghost x",
        "ghost sh",
        "ghost why",
        "ghost c --min-length 3",
        "ghost hos --variant superghost",
        "wordwars",
        "wordwars --letters G,H,S,T,N",
        "wordwars --letters z",
    ];
    let answers = positions.map(|position| {
        let [text, json] =
            ["", " --json"].map(|flag| terminal.run(&format!("solve {position}{flag}"), "").out);
        format!("$ solve {position}\n{text}{json}")
    });
    assert_snapshot!(answers.concat());
    assert_has(&terminal.run("solve ghost a1", "").err, "other than the letters");
}

#[test]
fn under_skip_a_short_word_keeps_no_letters_alive() {
    let solve =
        |flag| with_a_tiny_list().run(&format!("solve ghost wh --rare-words {flag}"), "").out;
    assert_has(&solve("skip"), "No word of 4 or more letters begins with WH");
    assert_has(&solve("lose"), "WHY, ending on WHY");
}

#[test]
fn rare_words_lose_in_the_terminal_unless_they_are_skipped() {
    let terminal = with_a_tiny_list();
    terminal.write("words.txt", "gues\nguess\n");
    for (flag, status, ending) in [("", "word", "GUES"), (" --rare-words skip", "loss", "GUESS")] {
        let solved = terminal.run(&format!("solve ghost gues --json{flag}"), "").out;
        assert_has(&solved, &format!("\"status\":\"{status}\""));
        let played = terminal.run(&format!("play ghost --players 2{flag}"), "g u e s s").out;
        assert_has(&played, &format!("{ending} is a word."));
    }
}

#[test]
fn the_computer_plays_ghost_and_the_game_is_reviewed() {
    assert_snapshot!(with_a_tiny_list().run("play ghost --computer perfect --review", "g o t").out);
}

#[test]
fn the_computer_plays_word_wars_and_enters_no_hall_of_fame() {
    let terminal = with_a_tiny_list();
    assert_snapshot!(
        terminal.run("play wordwars --computer perfect --review", "1 Ann why cats ???").out
    );
    assert_eq!(terminal.run("halloffame --json", "").out, "{\"winners\":[]}\n");
}

#[test]
fn the_computer_needs_a_seat() {
    assert_has(
        &with_a_tiny_list().run("play wordwars --players 5 --computer easy", "").err,
        "2 to 5 players",
    );
}
