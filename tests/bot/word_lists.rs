//! `wordhaunt words`, and operators' own lists.

use crate::{fake_discord::Harness, terminal::Terminal, *};

#[test]
fn the_built_in_list_can_be_counted_and_checked() {
    let terminal = Terminal::new();
    let words = include_str!("../../data/words.txt").lines().count();
    assert_eq!(terminal.run("words stats --json", "").out, format!("{{\"words\":{words}}}\n"));
    assert_eq!(terminal.run("words check Café wifi", "").code, 0);
    let run = terminal.run("words check ghost wierd \x1b[2J", "");
    let said = "GHOST is a word.\nWIERD is not a word.\n\"[2J\" is not a word: it holds something other than the letters A to Z.\n";
    assert_eq!((run.code, run.out.as_str()), (1, said));
}

#[test]
fn a_large_list_with_a_title_just_works() {
    let terminal = Terminal::new();
    let word = |number: usize| {
        (0..5)
            .map(|place| char::from(b'A' + (number / 26usize.pow(place) % 26) as u8))
            .collect::<String>()
    };
    let words: String = (0..279_496).map(|number| word(number) + "\r\n").collect();
    terminal
        .write("big.txt", format!("Big Words (2019). 279,496 words. Words only.\r\n\r\n{words}"));
    let run = terminal.run("--words big.txt words stats", "");
    assert_eq!((run.out.lines().next(), run.err.as_str()), (Some("279496 words"), ""));
}

#[test]
fn a_list_comes_by_flag_variable_or_pipe_in_any_encoding_with_a_mark() {
    let terminal = Terminal::new();
    let text = "\u{feff}café\r\nSIGN\r\ncafe\r\nit's\r\n";
    terminal.write("8.txt", text);
    terminal.write("le.txt", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    terminal.write("be.txt", text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    terminal.write(".env", "WORDS_FILE=8.txt");
    for flag in ["", " --words le.txt", " --words be.txt", " --words /dev/stdin"] {
        let run = terminal.run(&format!("words stats{flag}"), text);
        assert_eq!(
            (run.out.lines().next(), run.err.lines().count()),
            (Some("2 words"), 1),
            "{flag}"
        );
        assert_has(&run.err, "skipped line 4, “it's”");
    }
}

#[test]
fn a_bad_list_is_refused_with_its_name_and_the_cause() {
    let terminal = Terminal::new();
    terminal.write("empty.txt", "\n \n");
    terminal.write("latin.txt", b"caf\xe9\n");
    terminal.write("unmarked.txt", b"c\0a\0t\0\n\0");
    terminal.write("numbers.txt", "cat\n1\n2\n3\n");
    terminal.write("line.txt", "cat,dog,fox,owl\n");
    std::fs::File::create(terminal.0.path().join("huge.txt"))
        .unwrap()
        .set_len((128 << 20) + 1)
        .unwrap();
    for (file, cause) in [
        ("missing.txt", "No such file"),
        ("empty.txt", "it is empty"),
        ("latin.txt", "not valid text"),
        ("unmarked.txt", "not valid text"),
        ("numbers.txt", "line 3, “2”"),
        ("line.txt", "columns"),
        ("huge.txt", "128 MiB"),
    ] {
        for flag in ["--words", "--correct", "--misspelled"] {
            let run = terminal.run(&format!("play spelling {flag} {file}"), "");
            assert_eq!(run.code, 1);
            assert_has(&run.err, file);
            assert_has(&run.err, cause);
        }
    }
}

#[test]
fn the_stats_tell_how_each_list_was_read() {
    let terminal = Terminal::new();
    terminal.write("a.csv", "topic,word\nanimals,otter\n");
    terminal.write("b.txt", "planet: plannet, planit\n");
    let accounts = [
        "a.csv: read column 2: OTTER; skipped 1 title or heading, on line 1 (“topic,word”)",
        "b.txt: read column 2 onwards, with corrections from column 1: PLANNET for PLANET, \
         PLANIT for PLANET; skipped nothing",
    ];
    let stats = "words stats --words a.csv --misspelled b.txt";
    let run = terminal.run(stats, "");
    assert_eq!((run.out, run.err.as_str()), (format!("1 word\n{}\n", accounts.join("\n")), ""));
    let json = terminal.run(&format!("{stats} --json"), "").out;
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&json).unwrap(),
        serde_json::json!({ "words": 1, "lists": accounts })
    );
}

#[test]
fn the_log_and_the_doctor_tell_how_a_list_was_read() {
    let scene = Harness::new();
    assert_has(&scene.bot.log(), "words.txt: read column 1: ");
    let report = scene.command().arg("doctor").output().unwrap().stdout;
    assert_has(&String::from_utf8_lossy(&report), "words.txt: read column 1: ");
}

#[test]
fn a_refusal_shows_the_line_and_an_accepted_form() {
    let terminal = Terminal::new();
    terminal.write("a.txt", "# pets\ncat,dog,fox,\x1b[2J\n");
    assert_eq!(
        terminal.run("words stats --words a.txt", "").err,
        "error: cannot use the word list a.txt: nothing says which of its columns to use: 1 “cat”, \
         2 “dog”, 3 “fox”; put one entry on each line, or head the right column “word”; or give its \
         number to --column\n"
    );
    assert_has(&terminal.run("words stats --words a.txt --column 2", "").out, "read column 2: DOG");
}

#[test]
fn the_correct_list_has_its_misspellings_named_and_its_blocked_words_left_out() {
    let terminal = Terminal::new();
    terminal.write("a.txt", "walrus\nrecieve\nshit\n");
    let run = terminal.run("words stats --correct a.txt", "");
    assert_has(&run.out, "read column 1: WALRUS, RECIEVE;");
    assert_eq!(
        run.err,
        "warning: a.txt: skipped line 3, “S***”: it holds a word that is never shown\n\
         warning: a.txt: these look misspelled: recieve → receive\n"
    );
}

#[test]
fn a_word_in_both_quiz_lists_is_named() {
    let terminal = Terminal::new();
    terminal.write("a.txt", "cat\ndogg\n");
    terminal.write("b.txt", "kat\nDogg\n");
    let run = terminal.run("play spelling --correct a.txt --misspelled b.txt", "");
    assert_has(
        &run.err,
        "error: cannot use a.txt with b.txt: DOGG is listed both as correct and as misspelled\n",
    );
}

#[test]
fn the_built_in_quiz_lists_work_as_ones_own() {
    let data = concat!(env!("CARGO_MANIFEST_DIR"), "/data");
    let terminal = Terminal::new();
    for list in ["correct", "misspelled"] {
        terminal.write(list, std::fs::read(format!("{data}/{list}.txt")).unwrap());
    }
    let run = terminal.run("play spelling --correct correct --misspelled misspelled", "y");
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[test]
fn a_bad_dictionary_entry_is_explained_once() {
    let refusal = Harness::new().play("Mod /dictionary add words:ab3");
    assert_private(&refusal, "entry 1, “ab3”");
}
