//! A class: private lists, progress over weeks, and a party's pace.

use crate::{
    fake_discord::*,
    listening::with_voice,
    practice::{PAIRS, answer_rightly},
    *,
};

#[test]
fn a_private_list_is_a_test_that_pupils_can_neither_read_nor_compare() {
    let scene = Harness::new();
    scene.play("Mod /wordlist save name:test private:true words:recieve=receive");
    assert_private(
        &scene.play("Mod /wordlist save name:Test words:freind=friend"),
        "It is private",
    );
    assert!(scene.suggestions(ANN, "/spelling start list:").is_empty());
    assert_eq!(scene.suggestions(MOD, "/spelling start list:"), ["Test"]);
    for command in ["/spelling start list:test", "/practice list:test"] {
        assert_private(&scene.does(ANN, command), "no list called");
    }
    assert_private(&scene.play("Mod /spelling start list:test mode:turns"), "only as a party");

    scene.play("Mod /spelling start list:test answer:type");
    scene.play("Ann /spelling type word:friend; Bob /spelling type word:frend");
    assert_private(&scene.play("Ann /spelling stop"), "Only whoever started");
    let result = scene.play("Mod taps Next word");
    assert_public(&result, "Answers: 2.");
    assert!(
        !["Ann", "Bob", "<@", "point"].iter().any(|it| result.text().contains(it)),
        "{}",
        result.text()
    );
    let own = scene.play("Bob taps Review");
    assert_private(&own, "0 of 1 right");
    assert!(!own.text().contains("Ann"));
    assert_private(&scene.play("Mod taps Review"), "Ann · 1 of 1 right\nBob · 0 of 1 right");
    assert!(!result.has("Rematch"));
    scene.play("Mod /practice list:test; Mod taps Spell it; Mod types zzz");
    for table in ["placings", "tallies", "cards"] {
        assert_eq!(scene.database().count(table), 0, "{table}");
    }
}

#[test]
fn a_list_that_is_made_private_leaves_its_pupils_practice() {
    let scene = Harness::new();
    scene.play(&format!("Mod /wordlist save name:week {PAIRS}; Ann /practice list:week; Ann taps Spell it; Ann types zzz"));
    scene.play(&format!("Mod /wordlist save name:week private:true {PAIRS}"));
    assert_private(&scene.play("Ann taps Next"), "no longer open");
    assert_eq!(scene.database().count("cards"), 0);
}

#[test]
fn a_rematch_of_a_list_that_has_become_private_is_refused() {
    let scene = Harness::new();
    scene.play(
        "Mod /wordlist save name:a words:cat; Ann /spelling start list:a; Ann taps Next word",
    );
    scene.play("Mod /wordlist save name:a private:true words:cat");
    assert_private(&scene.play("Ann taps Rematch"), "no list called");
}

#[test]
fn a_word_that_is_corrected_is_no_longer_taught_and_a_skipped_one_is_a_miss() {
    let scene = Harness::new();
    scene.play("Mod /wordlist save name:a capitals:true words:neccessary, Otter; Mod /spelling start list:a answer:type");
    scene.play("Ann /spelling type word:zzz; Mod taps Next word; Mod taps Next word");
    assert_eq!(scene.database().count("list_answers WHERE wrong_answers = 1"), 2);
    scene.play("Mod /wordlist save name:a capitals:true words:necessary, Otter");
    assert_eq!(scene.database().count("cards"), 1);
    assert_private(
        &scene.play("Ann /practice; Ann taps Spell it; Ann types otter"),
        "[o]tter → [O]tter",
    );
}

fn progress_comes_from_quizzes_and_practice(scene: &Harness) {
    scene.play("Mod /wordlist save name:Week words:freind=friend");
    assert_private(&scene.play("Mod /wordlist progress name:week"), "no answers yet");
    scene.play("Ann /spelling start list:week answer:type");
    scene.play("Ann /spelling type word:friend; Bob /spelling type word:frend; Ann taps Next word");
    scene.skip(7 * 24 * 60 * 60);
    answer_rightly(scene, BOB, &scene.play("Bob /practice list:week"));
    scene.play("Bob /practice; Bob taps Spell it; Bob types zzz");

    assert_private(&scene.play("Ann /wordlist progress"), "Manage Messages");
    let report = scene.does(with_voice(MOD), "/wordlist progress name:week");
    assert_private(&report, "friend · missed 1 of 3");
    assert_private(&report, "Ann · 100% → –\nBob · 0% → *100%*");
    let file = report.body["attachments"][0]["text"].as_str().unwrap().replace('"', "");
    let rows = Vec::from_iter(file.lines().skip(1).map(|row| row.split_once(",Week,").unwrap().1));
    assert_eq!(rows, ["practice,friend,1,0", "quiz,friend,1,0", "quiz,friend,0,1"]);
    let stranger = User { guild: GUILD + 1, ..MOD.at(700) };
    assert_private(&scene.does(stranger, "/wordlist progress"), "no answers yet");
    scene.play("Mod /wordlist delete name:week");
    assert_eq!(scene.database().count("list_answers"), 0);
}

#[test]
fn progress_on_sqlite() {
    progress_comes_from_quizzes_and_practice(&Harness::new());
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn progress_on_postgres() {
    progress_comes_from_quizzes_and_practice(&Harness::with(&[(
        "DATABASE_URL",
        fake_discord::database::new_postgres().as_str(),
    )]));
}

#[test]
fn whoever_runs_a_party_pauses_it_for_half_an_hour_at_most() {
    let scene = Harness::new();
    scene.play("Ann /spelling start seconds:60");
    assert_private(&scene.play("Bob taps Pause"), "Only whoever started");
    assert_private(&scene.play("Bob taps Next word"), "Only whoever started");
    let paused = scene.play("Ann taps Pause");
    scene.skip(600);
    assert_private(&scene.play("Bob taps Misspelled"), "Your answer is in");
    let resumed = scene.play("Mod taps Resume");
    assert_eq!(resumed.stamp(), paused.stamp());
    assert!((50..=61).contains(&scene.seconds_left(&resumed)));

    scene.play("Ann taps Pause");
    assert!(scene.let_time_run_out(30 * 60).has("Pause"));
    for _ in 0..3 {
        scene.play("Ann taps Next word");
    }
    assert_public(&scene.board(), "Word 4 of 10");
}
