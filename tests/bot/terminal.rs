//! The three games in the terminal.

use insta::assert_snapshot;
use tempfile::TempDir;

use crate::{fake_discord::wordhaunt, *};

pub struct Terminal(pub TempDir);

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Terminal {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(file), contents).unwrap();
    }

    /// `input` has its lines separated by spaces.
    pub fn run(&self, arguments: &str, input: &str) -> Run {
        let mut command = assert_cmd::Command::from_std(wordhaunt(self.0.path()));
        let output = command
            .args(arguments.split(' '))
            .write_stdin(input.replace(' ', "\n"))
            .output()
            .unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code().unwrap(), out, err }
    }
}

#[test]
fn the_three_classic_ghost_games() {
    for (input, last_line) in [
        ("3 S I G N", "SIGN is a word. Player 1 loses!"),
        ("4 g h o t *", "No word begins with those letters. Player 4 loses!"),
        ("4\r A\r A\r R\r G\r *\r", "AARGH begins with those letters. Player 1 loses!"),
    ] {
        let run = Terminal::new().run("play ghost", input);
        assert_eq!((run.code, run.out.lines().last(), run.err.as_str()), (0, Some(last_line), ""));
    }
}

#[test]
fn ghost_explains_bad_input_and_counts_lives() {
    let run = Terminal::new()
        .run("play ghost --lives 2 --min-length 3", "one 1 21 2 * ab <c  c a t q q * x x *");
    assert_snapshot!(run.out);
}

#[test]
fn a_sixty_fifth_letter_is_refused() {
    let run = Terminal::new().run("play ghost --players 2", &format!("{}*", "x ".repeat(65)));
    assert_has(&run.out, "No word has more than 64 letters.");
    assert!(run.out.ends_with("No word begins with those letters. Player 2 loses!\n"));
}

#[test]
fn superghost_with_proof_by_the_player() {
    let run = Terminal::new().run(
        "play ghost --variant superghost --proof player --names Ann,Bob",
        "o <h s * cat xhosx n *",
    );
    assert_snapshot!(run.out);
}

#[test]
fn input_that_ends_mid_game_is_a_failure() {
    for (game, input) in
        [("play ghost", ""), ("play ghost", "2 s"), ("play wordwars", "1 A B java")]
    {
        let run = Terminal::new().run(game, input);
        assert_eq!(
            (run.code, run.err.as_str()),
            (1, "error: the input ended before the game did\n")
        );
    }
}

#[test]
fn a_flag_past_its_limit_is_refused() {
    for flags in [
        "ghost --lives 6",
        "ghost --players 1",
        "ghost --min-length 2",
        "wordwars --rounds 11",
        "spelling --words-per-turn 0",
    ] {
        let run = Terminal::new().run(&format!("play {flags}"), "");
        assert_ne!(run.code, 0);
        assert_has(&run.err, flags.split(' ').nth(1).unwrap());
    }
}

#[test]
fn the_classic_word_wars_game_enters_the_hall_of_fame() {
    let terminal = Terminal::new();
    assert_eq!(terminal.run("halloffame --json", "").out, "{\"winners\":[]}\n");
    assert_snapshot!(
        terminal.run("play wordwars", "1 Andile Sam java y logic y concatenation ???").out
    );
    terminal.run("play wordwars --judge dictionary", "1 \x1b[2JAl SAM aa ghost ???");
    assert_eq!(terminal.run("halloffame", "").out, "wordwars\n  1. Sam: 2 wins, best score 5\n");
    let json = r#"{"winners":[{"best_score":5,"game":"wordwars","name":"Sam","wins":2}]}"#;
    assert_eq!(terminal.run("halloffame --json", "").out.trim(), json);
}

#[test]
fn word_wars_over_two_rounds_with_lost_votes_ends_in_a_tie() {
    let flags = "play wordwars --judge both --ending all-pass --rounds 2";
    let run = Terminal::new()
        .run(flags, "1 Ann  ann Bob zzx n zzy what n zzq no fill ??? fill ??? java ???");
    assert_snapshot!(run.out);
}

#[test]
fn word_wars_says_so_when_the_winner_was_not_saved() {
    let terminal = Terminal::new();
    terminal.write(".env", "DATABASE_URL=sqlite://.env");
    let run = terminal.run("play wordwars", "1 A B java y ???");
    assert_has(&run.out, "could not be saved to the hall of fame");
    assert!(run.code == 0 && !run.out.contains("HAS BEEN SAVED"));
    assert!(!terminal.run("play wordwars", "x").out.contains("player 1"));
}

#[test]
fn the_computers_listed_word_cannot_be_voted_down() {
    let terminal = Terminal::new();
    terminal.write(".env", "WORDS_FILE=words.txt");
    terminal.write("words.txt", "why\ncats\n");
    let run = terminal.run("play wordwars --computer easy", "1 Ann why ???");
    assert_has(&run.out, "plays CATS.\nComputer (easy) scores 4.");
    assert_has(&run.out, "WINNER OF THE GAME IS: COMPUTER");
}

#[test]
fn word_wars_is_played_together_against_the_computer_only() {
    let terminal = Terminal::new();
    for flags in ["", " --players 2 --computer easy"] {
        let run = terminal.run(&format!("play wordwars --mode together{flags}"), "");
        assert_has(&run.err, "one person against --computer");
    }
    let input = format!("1 Ann eau {}", "??? ".repeat(20));
    let run = terminal.run("play wordwars --mode together --computer hard --review", &input);
    let (before, after) = run.out.split_once("Ann passes.\n").unwrap();
    assert_has(before, "A word needs at least one consonant.");
    assert!(!before.contains("plays") && after.starts_with("Computer (hard) plays "));
    assert_has(after, "Round 1, turn 1");
}

#[test]
fn the_quiz_scores_each_turn_from_zero_until_the_lists_run_out() {
    let terminal = Terminal::new();
    terminal.write("right.txt", "Week 3 words\r\nTOKEN\r\napple\r\n");
    terminal.write("wrong.csv", "wrong,right\nlemmon,lemon\npeech\n");
    let quiz =
        "play spelling --seed 1 --words-per-turn 3 --correct right.txt --misspelled wrong.csv";
    assert_snapshot!(terminal.run(quiz, "y maybe y n fdf Y y").out);
}

#[test]
fn a_seed_repeats_a_quiz_and_the_end_of_input_shows_the_total() {
    let [first, again, other] =
        [1, 1, 2].map(|seed| Terminal::new().run(&format!("play spelling --seed {seed}"), "y n y"));
    assert_eq!((first.code, &first.out), (0, &again.out));
    assert_ne!(first.out, other.out);
    assert_has(first.out.lines().last().unwrap(), "Your total is ");
}

#[test]
fn a_word_is_defined_in_text_and_json() {
    let terminal = Terminal::new();
    assert_has(&terminal.run("words define Ghosts", "").out, "GHOSTS\n  plural of GHOST: ");
    let json: serde_json::Value =
        serde_json::from_str(&terminal.run("words define café --json", "").out).unwrap();
    assert_eq!(json["word"], "cafe");
    assert_has(json["definitions"][0].as_str().unwrap(), "restaurant");
    assert_eq!(
        terminal.run("words define shit --json", "").out,
        "{\"definitions\":[],\"word\":\"s***\"}\n"
    );
    for not_a_word in ["wierd", "a1"] {
        let run = terminal.run(&format!("words define {not_a_word}"), "");
        assert_eq!(run.code, 1);
        assert_has(&run.err, "is not a word");
    }
}
