//! `/wordlist`, and quizzes on a saved list.

use std::collections::BTreeSet;

use insta::assert_snapshot;
use serde_json::json;

use crate::{
    fake_discord::{database, *},
    *,
};

/// As many different words as asked for, each of ten letters.
fn words(count: usize) -> String {
    let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
    (0..count).map(|n| format!("zorbieve{}{} ", letter(n / 26), letter(n))).collect()
}

#[test]
fn a_list_is_saved_shown_replaced_and_deleted() {
    let scene = Harness::new();
    scene.play(
        "Ann /wordlist show
         Mod /wordlist show
         Mod /wordlist save name:Week  *3* words:Necessary, don’t, well-known, ice cream, it's, recieve=receive, form=from, beleive
         Mod /wordlist save name:bad words:cat d0g receive=recieve
         Mod /wordlist save name:bad words:cat shit
         Mod /wordlist save name:week *3* words:1. lemon 2. melon
         Mod /wordlist show
         Mod /wordlist show name:WEEK *3*
         Ann /spelling start mode:turns list:week *3* correct:cat
         Ann /wordlist delete name:week *3*
         Mod /wordlist delete name:Week *3*
         Ann /spelling start mode:turns list:week *3*",
    );
    assert_snapshot!(scene.transcript());
}

#[test]
fn a_list_keeps_its_capitals() {
    let scene = Harness::new();
    scene.play("Mod /wordlist save name:dates words:Wednesday, February, McZorb");
    let shown = scene.play("Mod /wordlist show name:dates");
    assert_private(&shown, "fine if they are names: McZorb\n");
    assert_private(&shown, "as I read them: February, McZorb, Wednesday");
    assert!(!shown.text().contains("check them"));
}

#[test]
fn capitals_count_only_where_the_list_says_so() {
    let scene = Harness::new();
    scene.play("Mod /wordlist save name:loose words:McCoy\nMod /wordlist save name:strict capitals:true words:McCoy");
    for (list, typed, mark) in [
        ("loose", "mccoy", "Correct"),
        ("strict", "Mccoy", "Mc[c]oy → Mc[C]oy"),
        ("strict", "McCoy", "Correct"),
    ] {
        scene.play(&format!("Ann /spelling start mode:turns answer:type list:{list}"));
        let board = scene.play("Ann taps Begin");
        assert_eq!(board.text().contains("Capitals count"), list == "strict");
        assert_public(&scene.play(&format!("Ann /spelling type word:{typed}")), mark);
    }
}

#[test]
fn a_list_comes_as_a_file_or_through_a_form() {
    let scene = Harness::new();
    let save = |options: &str, file: &[u8]| {
        scene.uploads(MOD, &format!("/wordlist save name:a {options}file:"), file)
    };
    let table = b"animal,walrus\r\nfood,ice cream\r\ntool,compass\r\n";
    assert_private(&save("", table), "2 “walrus, ice cream, compass”");
    assert_private(&save("column:2 ", table), "as I read them: compass, ice cream, walrus");
    assert_private(&save("", b"Week 3 words\notter\n"), "as titles: “Week 3 words”");
    assert_private(&save("", b"otter\nshit\nseal\n"), "line 2, “S");
    assert_private(&save("", b"PK\x03\x04\0"), "save it as CSV");
    assert_private(&save("", &[b'a'; (256 << 10) + 1]), "limit of 256 KiB");
    assert!(scene.discord.change(|world| world.uploads.last().unwrap().is_some()));

    let act = scene.prepare(MOD, "/wordlist save name:week: 4 language:es");
    scene.send(&act);
    scene.discord.wait_until("the form", |world| world.interactions[&act.id].modal.is_some());
    let saved = scene.does(MOD, "types el perro\nla cancion");
    assert_private(&saved, r"Saved **week\: 4**: 2 words");
    assert_private(&saved, "la cancion → la canción");
}

#[test]
fn a_pasted_misspelling_is_never_taught() {
    let refusal = Harness::new().play("Ann /spelling start correct:walrus, Recieve");
    assert_private(&refusal, "Recieve → Receive");
}

fn lists_keep_to_their_limits_and_their_server(scene: &Harness) {
    let save = |name: &str, words: &str| {
        scene.does(MOD, &format!("/wordlist save name:{name} words:{words}"))
    };
    assert_private(&save("long", &words(501)), "more than 500 words");
    let saved = save("long", &words(500));
    assert_private(&saved, "500 words");
    assert_has(saved.body["attachments"][0]["text"].as_str().unwrap(), "zorbievetf");
    for number in 1..50 {
        assert_private(&save(&format!("{number:*<40}"), "cat"), "Saved");
    }
    assert_private(&save("extra", "cat"), "may have 50 lists");
    assert_private(&save("LONG", "cat"), "Replaced");
    assert_private(&scene.play("Mod /wordlist show"), "50 lists");

    assert_eq!(scene.suggestions(ANN, "/spelling start list:").len(), 25);
    assert_eq!(scene.suggestions(ANN, "/spelling start mode:party list:oN"), ["LONG"]);
    assert_eq!(scene.suggestions(MOD, "/wordlist delete name:lo"), ["LONG"]);
    let stranger = User { guild: GUILD + 1, ..ANN.at(700) };
    assert!(scene.suggestions(stranger, "/spelling start list:").is_empty());
    assert_private(&scene.does(stranger, "/spelling start mode:turns list:long"), "no list called");
    assert_private(&scene.play("Mod /wordlist delete name:long"), "Deleted");
}

#[test]
fn lists_keep_to_their_limits_on_sqlite() {
    lists_keep_to_their_limits_and_their_server(&Harness::new());
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn lists_keep_to_their_limits_on_postgres() {
    let scene = Harness::with(&[("DATABASE_URL", database::new_postgres().as_str())]);
    lists_keep_to_their_limits_and_their_server(&scene);
}

#[test]
fn an_autocomplete_that_fails_is_answered_with_no_choices() {
    let scene = Harness::new();
    scene.database().execute("DROP TABLE word_lists");
    assert!(scene.suggestions(ANN, "/spelling start list:").is_empty());
}

#[test]
fn twenty_words_are_all_asked_in_one_game_and_none_is_shown_early() {
    let scene = Harness::new();
    scene.play(&format!("Mod /wordlist save name:week words:{}", words(20)));
    let lobby = scene.play("Ann /spelling start mode:turns list:week");
    assert!(!lobby.body.to_string().to_lowercase().contains("zorb"));
    let (mut board, mut asked) = (scene.play("Ann taps Begin"), BTreeSet::new());
    for _ in 0..20 {
        let text = board.text().to_lowercase();
        let ending = |word: &str| word[4..10].chars().skip(4).collect::<String>();
        asked.insert(ending(&board.position().to_lowercase()));
        assert!(text.match_indices("zorb").all(|(at, _)| asked.contains(&ending(&text[at..]))));
        board = scene.play("Ann taps Misspelled");
    }
    assert_eq!(asked.len(), 20);
    assert_public(&board, "Unranked");
}

#[test]
fn a_servers_lists_go_a_month_after_the_bot_does() {
    let mut scene = Harness::new();
    scene.play("Mod /wordlist save name:week words:lemon");
    let mut database = scene.database();
    scene.discord.change(|world| {
        world.gateway.removed = true;
        world.gateway.dispatch("GUILD_DELETE", json!({ "id": GUILD.to_string() }));
    });
    eventually("the removal", || {
        (database.count("servers WHERE removed_at > 0") == 1).then_some(())
    });
    assert_eq!(database.count("word_lists"), 1);
    scene.skip(31 * 24 * 60 * 60);
    scene.restart();
    eventually("the list to go", || (database.count("word_lists") == 0).then_some(()));
}
