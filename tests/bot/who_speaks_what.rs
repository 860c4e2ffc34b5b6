//! A game speaks its own language, and other replies the person's or else the server's.

use fluent_syntax::ast::PatternElement;
use serde_json::Value;

use crate::{fake_discord::*, translations::messages, *};

/// The longest run of a message's own words.
#[track_caller]
fn words(code: &str, key: &str) -> String {
    let pattern = messages(code).remove(key).expect("there is no such translation");
    let runs = pattern.elements.into_iter().filter_map(|element| match element {
        PatternElement::TextElement { value } => Some(value),
        PatternElement::Placeable { .. } => None,
    });
    runs.max_by_key(String::len).unwrap()
}

fn taps(scene: &Harness, user: User, code: &str, label: &str) -> Message {
    scene.does(user, &format!("taps {}", words(code, label)))
}

#[test]
fn a_reply_is_in_the_persons_language_or_else_the_servers() {
    let scene = Harness::new();
    let assert_speaks = |locale: &str, code: &str| {
        scene.set_locale(ANN, locale);
        assert_private(&scene.play("Ann /help"), &words(code, "help-lead"));
        assert_private(&scene.play("Ann /night join"), &words(code, "night-none-here"));
    };
    for (locale, code) in [("es-419", "es"), ("es-ES", "es"), ("pt-BR", "pt"), ("ja", "en")] {
        assert_speaks(locale, code);
    }
    assert_private(&scene.play("Mod /settings; Mod picks language; Mod picks de"), "Deutsch");
    for (locale, code) in [("ja", "de"), ("en-GB", "en"), ("fr", "fr")] {
        assert_speaks(locale, code);
    }
}

#[test]
fn a_game_speaks_its_own_language_to_everyone() {
    let scene = Harness::new();
    scene.load("fr");
    scene.set_locale(BOB, "de");
    assert_public(
        &scene.play("Ann /ghost start lives:1 language:fr"),
        &words("fr", "lobby-closes"),
    );
    assert_private(&taps(&scene, BOB, "fr", "rules-label"), &words("fr", "ghost-rules-page"));
    assert_private(&scene.play("Bob /ghost rules"), &words("fr", "ghost-rules-page"));
    assert_private(
        &scene.does(BOB.at(CHANNEL + 1), "/ghost rules"),
        &words("de", "ghost-rules-page"),
    );
    assert_private(&scene.play("Bob /wordwars start"), &words("de", "lobby-is-open"));
    taps(&scene, BOB, "fr", "join-label");
    assert_public(&taps(&scene, ANN, "fr", "begin-label"), &words("fr", "ghost-no-letters"));
    assert_private(&scene.play("Bob picks a"), &words("fr", "not-your-turn"));
    assert_private(&scene.play("Ann /ghost play letter:ab"), &words("fr", "ghost-not-one-letter"));
    assert_private(&taps(&scene, BOB, "fr", "more-label"), &words("fr", "more-letters"));
    scene.play("Ann picks x; Bob picks x; Ann /ghost challenge");
    assert_private(&taps(&scene, BOB, "fr", "review-label"), &words("fr", "review-lead"));
}

#[test]
fn games_and_nights_take_the_servers_language_unless_they_name_one() {
    let scene = Harness::new();
    scene.play("Mod /settings; Mod picks language; Mod picks es");
    let starts = [
        ("ghost start", "es"),
        ("wordwars start", "es"),
        ("spelling start mode:turns", "es"),
        ("ghost start language:en", "en"),
        ("night start game:ghost", "es"),
        ("night start game:mixed language:pt", "pt"),
    ];
    for (channel, (start, code)) in (CHANNEL..).zip(starts) {
        scene.load(code);
        let lobby = scene.does(ANN.at(channel), &format!("/{start}"));
        assert!(lobby.has(&words(code, "leave-label")), "{start}: {}", lobby.text());
    }
}

#[test]
fn a_night_gives_its_language_to_its_answers_and_tables() {
    let scene = Harness::new();
    scene.load("de");
    scene.play("Ann /night start game:ghost language:de");
    assert_private(&scene.play("Ann /night join"), &words("de", "night-already-in"));
    assert_private(&scene.play("Bob /night join"), &words("de", "night-joined"));
    scene.play("Ann /night begin");
    let seating = scene.await_board(CHANNEL, "<#").text();
    let thread = seating.split("<#").nth(1).unwrap().split('>').next().unwrap().parse().unwrap();
    scene.await_board(thread, &words("de", "ghost-no-letters"));
    let name =
        scene.discord.change(|world| world.calls_to(Route::NewThread)[0].body["name"].clone());
    assert_has(name.as_str().unwrap(), &words("de", "night-table-thread"));
}

#[test]
fn a_quiz_in_another_language_says_when_its_words_are_english() {
    let (scene, note) = (Harness::new(), words("es", "spelling-english-words"));
    scene.load("es");
    assert_public(&scene.play("Ann /spelling start language:es"), &note);
    let own = "/spelling start language:es correct:gato misspelled:perrro";
    assert!(!scene.does(ANN.at(CHANNEL + 1), own).text().contains(&note));
}

#[test]
fn descriptions_are_localised_and_names_are_not() {
    let commands = Harness::new().discord.change(|world| world.commands.clone());
    let named = |list: &Value, name: &str| {
        list.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone()
    };
    let ghost = named(&commands, "ghost");
    let until = named(&named(&ghost["options"], "start")["options"], "until");
    for (locale, code) in
        [("es-ES", "es"), ("es-419", "es"), ("fr", "fr"), ("pt-BR", "pt"), ("de", "de")]
    {
        assert_eq!(ghost["description_localizations"][locale], words(code, "ghost-description"));
        assert_eq!(
            until["description_localizations"][locale],
            words(code, "ghost-until-description")
        );
        let choice = until["choices"][0]["name_localizations"][locale].as_str().unwrap();
        assert_has(choice, &words(code, "ghost-first-out-choice"));
        assert!([&ghost, &until].iter().all(|it| it["name_localizations"][locale].is_null()));
    }
    assert_eq!(until["choices"][0]["value"], "first-out");
}
