//! The quiz with typed answers, and what a party's players and moderators are shown afterwards.

use insta::assert_snapshot;

use crate::{fake_discord::*, terminal::Terminal, *};

const MOD_WITH_FILES: User = User { bot_permissions: LEAST_PERMISSIONS | ATTACH_FILES, ..MOD };
const TWO_WORDS: &str = "Mod /wordlist save name:two words:recieve=receive dont=don't";

/// The right spelling of the word on the board.
fn intended(board: &Message) -> &'static str {
    if board.position().starts_with("Rec") { "receive" } else { "don't" }
}

fn exported(message: &Message) -> &str {
    assert!(message.private_to.is_some());
    message.body["attachments"][0]["text"].as_str().unwrap()
}

#[test]
fn a_wrong_answer_shows_the_letters_that_differ() {
    let scene = Harness::new();
    scene.play("Mod /wordlist save name:one words:goverment=government");
    let transcript = (0..50).find_map(|_| {
        scene.discord.change(|world| world.transcript.clear());
        let board =
            scene.play("Ann /spelling start mode:turns list:one answer:type; Ann taps Begin");
        scene.play("Ann /spelling answer misspelled:true; Ann /spelling type word:<@1>");
        scene.play("Ann taps Spell it; Ann types Govermant; Ann taps Review");
        board.text().contains("Goverment").then(|| scene.transcript())
    });
    assert_snapshot!(transcript.unwrap());
}

#[test]
fn a_rude_answer_is_starred_out() {
    let scene = Harness::new();
    scene.play("Ann /spelling start mode:turns answer:type words:1; Ann taps Begin");
    for said in [scene.play("Ann /spelling type word:oh s-h-i-t"), scene.play("Ann taps Review")] {
        assert_has(&said.text(), r"\*\*\*\*\*\*\*\*\* →");
    }
}

#[test]
fn a_typed_quiz_needs_corrections_and_a_tapped_one_takes_no_typing() {
    let scene = Harness::new();
    let refused = scene.play("Ann /spelling start mode:turns answer:type misspelled:zzq");
    assert_private(&refused, "ZZQ needs its right spelling");
    let refused = scene.play("Ann /spelling start mode:party; Ann /spelling type word:cat");
    assert_private(&refused, "you only say whether");

    let terminal = Terminal::new();
    terminal.write("wrong.txt", "zzq\nqzz\n");
    let run = terminal.run("play spelling --answer type --misspelled wrong.txt", "");
    assert_has(&run.err, "needs misspellings with their corrections");
}

#[test]
fn a_perfect_computer_types_every_word_of_a_saved_list() {
    let scene = Harness::new();
    scene.play("Mod /wordlist save name:odd words:mariposa don't zorbieve it's");
    scene.play(
        "Ann /spelling start mode:turns list:odd answer:type; Ann picks perfect; Ann taps Begin",
    );
    let result = scene.play("Ann /spelling type word:x; Ann /spelling type word:x");
    assert_public(&result, "Computer \\(perfect\\) · 2 points");
}

#[test]
fn a_party_keeps_its_secrets_through_a_crash_and_only_moderators_export_them() {
    let mut scene = Harness::new();
    let formula = user(9, "=HYPERLINK(1)");
    scene.play(TWO_WORDS);
    let board = scene.play("Ann /spelling start list:two answer:type mode:party");
    assert_public(&board, "moderators can see your answers");
    let first = intended(&board);
    scene.play("Bob taps Spell it");
    let receipts = [
        scene.play("Bob types qqzz"),
        scene.does(formula, &format!("/spelling type word:{first}")),
    ];
    assert_private(&receipts[0], "Your answer is in: QQZZ. You'll see");
    assert_private(
        &receipts[1],
        &format!("Your answer is in: {}. You'll see", first.to_uppercase()),
    );
    assert_private(&scene.play("Cat /word word:receive"), "No looking up");
    assert_eq!(scene.board().body, board.body);

    scene.await_board_stored();
    scene.restart();
    assert_private(&scene.play("Bob /spelling type word:again"), "already answered");
    let board = scene.let_time_run_out(30);
    assert_public(&board, "1 of 2 got it.");
    let second = intended(&board);
    scene.play(&format!("Bob /spelling type word:{second}"));
    assert!(!scene.let_time_run_out(30).text().to_lowercase().contains("qqzz"));

    let own = scene.play("Bob taps Review");
    assert_private(&own, "qqzz");
    assert!(!own.has("Export") && !own.text().contains("How many"));
    assert!(!scene.does(formula, "taps Review").text().contains("qqzz"));
    assert!(!scene.play("Ann taps Review").text().contains("How many"));
    let without_files = scene.play("Mod taps Review");
    assert!(!without_files.has("Export") && without_files.text().contains("Attach Files"));
    let teachers = scene.does(MOD_WITH_FILES, "taps Review");
    assert_private(&teachers, "1 of 2 \\(1 gave no answer\\)");
    let rows = |file: &str| -> Vec<String> {
        let cells = file.lines().map(|row| row.replace('"', ""));
        let without_shown = |row: String| {
            row.split(',')
                .enumerate()
                .filter(|&(at, _)| at != 3)
                .map(|(_, it)| it)
                .collect::<Vec<_>>()
                .join(",")
        };
        cells.map(without_shown).collect()
    };
    assert_eq!(
        rows(exported(&scene.play("Mod taps Export"))),
        [
            "\u{feff}name,player,word,answer,result".to_owned(),
            format!("Bob,1,{first},qqzz,wrong"),
            format!("Bob,1,{second},{second},right"),
            format!("'=HYPERLINK(1),2,{first},{first},right"),
            format!("'=HYPERLINK(1),2,{second},,unanswered"),
        ]
    );
    let mut borrowed = scene.prepare(MOD, "taps Export");
    borrowed.payload["member"]["permissions"] = "0".into();
    scene.send(&borrowed);
    assert_private(&scene.answer_to(&borrowed), "Only this server's moderators");

    scene.play("Bob /privacy; Bob taps Delete my data; Bob taps Yes, delete my data");
    assert_eq!(scene.database().count("games WHERE snapshot LIKE '%qqzz%'"), 0);
    assert_eq!(
        rows(exported(&scene.play("Mod taps Export")))[1],
        format!("A former player,1,{first},,wrong")
    );
}

#[test]
fn a_thousand_people_and_twenty_words_are_reviewed_and_exported() {
    let scene = Harness::new();
    let words = String::from_iter(('a'..='t').map(|last| format!(" zorbieve{last}")));
    scene.play(&format!(
        "Mod /wordlist save name:week words:{words}; Ann /spelling start answer:type list:week"
    ));
    for _ in 0..20 {
        scene.play("Ann /spelling type word:zzz");
        scene.await_quiet();
        scene.let_time_run_out(30);
    }
    scene.await_board_stored();
    // Twenty thousand interactions would take minutes, so the stored player is copied instead.
    let mut database = scene.database();
    let (stored,) = database.rows::<(String,)>("SELECT snapshot FROM games").remove(0);
    let mut snapshot: serde_json::Value = serde_json::from_str(&stored).unwrap();
    let table = &mut snapshot["activity"]["Table"];
    let player = table["players"][0].to_string();
    for seat in 1..1000 {
        let copy = player.replace(&ANN.id.to_string(), &format!("{seat}"));
        table["players"].as_array_mut().unwrap().push(serde_json::from_str(&copy).unwrap());
        let tallies = &mut table["phase"]["Over"]["game"]["spelling"]["tallies"];
        tallies[format!("{seat}")] = tallies["0"].clone();
    }
    let stored = snapshot.to_string();
    assert!(stored.len() < 500_000, "{} bytes", stored.len());
    database.execute(&format!("UPDATE games SET snapshot = '{}'", stored.replace('\'', "''")));

    let shows = |what: &str, action: &str| {
        let act = scene.prepare(MOD_WITH_FILES, action);
        scene.send(&act);
        scene.discord.wait_for(what, |world| {
            world.seen_by(MOD.id, CHANNEL).find(|message| message.text().contains(what)).cloned()
        })
    };
    shows("1000 of 1000", "taps Review");
    assert_eq!(exported(&shows("a row for each", "taps Export")).lines().count(), 20_001);
}

#[test]
fn the_terminal_takes_typed_answers_on_a_file_of_words() {
    let terminal = Terminal::new();
    terminal.write("week.txt", "Words for week 3\r\n\r\n1. It’s\r\n");
    let run = terminal.run("play spelling --list week.txt --answer type --review", "1 its");
    assert_has(&run.err, "week.txt: 1 word; read column 1: IT'S; skipped 1 title");
    assert_has(&run.err, "\nwarning: No misspelling could be made");
    for said in
        ["The word is: It's", "Please type letters", "It[ ]s → It[']s", "the list has run out"]
    {
        assert_has(&run.out, said);
    }
    assert_has(
        &terminal.run("play spelling --list week.txt --answer type", "IT'S").out,
        "Your total is 1 ",
    );
    assert_has(
        &terminal.run("play spelling --list absent.txt", "").err,
        "cannot use the word list absent.txt",
    );
}

#[test]
fn help_and_quit_are_commands_unless_they_are_the_word_asked() {
    let terminal = Terminal::new();
    let play = |word, input| {
        terminal.write("week.txt", word);
        terminal.run("play spelling --list week.txt --answer type", input).out
    };
    let stopped = play("lemon", "Help QUIT lemon");
    assert_eq!(stopped.matches("or quit to stop").count(), 2, "{stopped}");
    assert!(!stopped.contains("orrect!") && stopped.contains("Your total is 0 "), "{stopped}");
    assert_has(&play("quit", "help quit"), "Your total is 1 ");
    assert_has(&play("help", "help"), "Your total is 1 ");
}
