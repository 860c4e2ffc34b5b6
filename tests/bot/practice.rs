//! `/practice`, and what a quiz leaves for it.

use crate::{fake_discord::*, listening::with_voice, terminal::Terminal, *};

const DAY: u64 = 24 * 60 * 60;
/// The word that is shown tells which is meant.
pub const PAIRS: &str = "words:recieve=receive, freind=friend";

/// Types the right word for the open question of [`PAIRS`].
pub fn answer_rightly(scene: &Harness, user: User, card: &Message) -> Message {
    scene.does(user, "taps Spell it");
    scene
        .does(user, if card.position().starts_with('R') { "types receive" } else { "types friend" })
}

fn a_miss_comes_back_until_it_is_learned(mut scene: Harness) {
    scene.play(&format!("Mod /wordlist save name:week {PAIRS}"));
    let card = scene.play("Ann /practice list:week");
    assert_private(&card, "moderators can see your answers");
    scene.play("Ann taps Spell it");
    let miss = scene.play(&format!("Ann types {}", card.position()));
    let missed = miss.position();
    assert_private(
        &miss,
        if missed == "friend" { "fr[ei]nd → fr[ie]nd" } else { "rec[ie]ve → rec[ei]ve" },
    );

    scene.restart();
    let other = scene.play("Ann taps Next");
    let again = answer_rightly(&scene, ANN, &other);
    assert_eq!(again.position(), card.position());
    assert!(!again.text().to_lowercase().contains(&missed));
    let summary = answer_rightly(&scene, ANN, &again);
    assert_private(
        &summary,
        &format!("1 of 2 right at once. You have put right: {missed}. You have learned 1 word."),
    );
    assert_private(&summary, "The next words are due <t:");

    scene.skip(DAY);
    assert!(!scene.play("Ann /practice").text().contains("moderators"));
    scene.play("Ann taps Spell it");
    assert_eq!(scene.play("Ann types zzz").position(), missed);
    assert_private(&scene.play_in(Venue::BotDm, 9, "Ann /practice"), "0 of 10 done");
    assert_eq!(scene.database().count("cards WHERE guild = 0"), 0);

    scene.play("Ann /privacy; Ann taps Delete my data; Ann taps Yes, delete my data");
    for table in ["cards", "learners", "sittings", "list_answers", "names"] {
        assert_eq!(scene.database().count(table), 0, "{table}");
    }
}

#[test]
fn a_miss_comes_back_on_sqlite() {
    a_miss_comes_back_until_it_is_learned(Harness::new());
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn a_miss_comes_back_on_postgres() {
    a_miss_comes_back_until_it_is_learned(Harness::with(&[(
        "DATABASE_URL",
        fake_discord::database::new_postgres().as_str(),
    )]));
}

#[test]
fn a_quizs_miss_is_asked_first_but_a_lists_only_in_its_server() {
    let scene = Harness::new();
    scene.play("Mod /wordlist save name:one words:zorbeive=zorbieve; Ann /spelling start list:one answer:type");
    scene.play("Bob /spelling type word:zzz; Ann taps Next word");
    let first = |user: User, action| {
        scene.does(user, action);
        scene.does(user, "taps Spell it");
        scene.does(user, "types zzz").position()
    };
    for elsewhere in [User { guild: GUILD + 1, ..BOB.at(700) }, BOB.within(Venue::BotDm, 9)] {
        assert_ne!(first(elsewhere, "/practice"), "zorbieve");
    }
    scene.database().execute("DELETE FROM cards WHERE guild = 0");
    assert_eq!(first(BOB, "taps Practise"), "zorbieve");
    assert_ne!(first(ANN, "/practice"), "zorbieve");
}

#[test]
fn words_learned_are_shown_to_their_learner_alone() {
    let scene = Harness::new();
    let card =
        scene.play(&format!("Mod /wordlist save name:week {PAIRS}; Ann /practice list:week"));
    answer_rightly(&scene, ANN, &card);
    scene.play("Bob /stats member:Ann; Ann /stats");
    let told = scene.discord.wait_for("the count", |world| {
        let told =
            Vec::from_iter(world.messages.values().filter(|it| it.text().contains("learned")));
        Some(Vec::from_iter(told.iter().map(|it| it.private_to))).filter(|it| !it.is_empty())
    });
    assert_eq!(told, [Some(ANN.id)]);
}

#[test]
fn listening_is_private_and_is_remembered_and_leaves_no_spelling_in_view() {
    let (scene, ann) = (Harness::new(), with_voice(ANN));
    let await_card = |after: u64| {
        scene.discord.wait_for("a card", |world| {
            world.seen_by(ANN.id, CHANNEL).find(|it| it.id > after && it.has("Spell it")).cloned()
        })
    };
    let clip = scene.does(ann, "/practice answer:listen");
    assert_eq!((clip.private_to, &clip.body["flags"]), (Some(ANN.id), &(1 << 13 | 1 << 6).into()));
    await_card(clip.id);
    scene.play("Ann taps Spell it");
    let miss = scene.play("Ann types zzz");
    scene.fail(Route::Callback, 1, Fault::Refuse(400, 50035));
    let file = scene.play("Ann taps Next");
    assert_private(&file, "Open this file");
    await_card(file.id);
    scene
        .discord
        .wait_until("the miss to shrink", |world| world.messages[&miss.id].text() == "-# ✓");
    assert!(scene.does(ann, "/practice").is_clip());
    assert_private(&scene.does(ann, "/practice language:de"), "Put this word right");
}

#[test]
fn a_control_of_an_earlier_question_changes_nothing() {
    let scene = Harness::new();
    scene.play("Ann /practice answer:tap");
    let late = scene.prepare(ANN, "taps Misspelled");
    scene.play("Ann taps Misspelled");
    scene.send(&late);
    assert_private(&scene.answer_to(&late), "no longer open");
    assert_eq!(scene.database().count("cards"), 1);
}

#[test]
fn the_terminal_remembers_a_quizs_miss_and_an_unfinished_sitting() {
    let terminal = Terminal::new();
    terminal.write("list.txt", "rhythm\n");
    terminal.run("play spelling --list list.txt --answer type", "rythm");
    assert_has(&terminal.run("play practice", "rithm").out, "r[i]thm → r[hy]thm");
    let run = terminal.run("play practice", "rhythm");
    assert_has(&run.out, "You have put right: rhythm.");
    assert_has(&run.out, "The next words are due on 20");
}
