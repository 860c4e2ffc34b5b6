//! A server's own dictionary and settings.

use insta::assert_snapshot;

use crate::{fake_discord::*, *};

/// `count` different words that no list has.
fn made_up(from: usize, count: usize) -> String {
    let word = |n: usize| {
        (0..3)
            .map(|place| char::from(b'a' + (n / 26usize.pow(place) % 26) as u8))
            .collect::<String>()
    };
    (from..from + count).map(|n| format!("q{} ", word(n))).collect()
}

#[test]
fn managers_change_the_dictionary_and_anyone_looks_words_up() {
    let scene = Harness::new();
    scene.play(
        "Ann /dictionary add words:blorp; Mod /dictionary add words:blorp, d0g; Mod /dictionary add words: ,
         Mod /dictionary add words:Blorp,café sign; Mod /dictionary remove words:sign shit zzz; Mod /dictionary list
         Ann /word word:blorp; Ann /word word:sign; Ann /word word:cafe; Ann /word word:cat; Ann /word word:aargh
         Ann /word word:zzz; Ann /word word:a b; Mod /dictionary reset words:sign blorp cat; Ann /word word:sign",
    );
    assert_snapshot!(scene.transcript());
}

#[test]
fn a_server_has_five_thousand_changes_at_most() {
    let scene = Harness::new();
    for thousand in 0..5 {
        assert_private(
            &scene.does(MOD, &format!("/dictionary add words:{}", made_up(thousand * 1000, 999))),
            "Added",
        );
    }
    assert_private(
        &scene.does(MOD, &format!("/dictionary add words:{}", made_up(6000, 6))),
        "5001 changes",
    );
    assert_private(&scene.play("Mod /dictionary list"), "4995 changes");
    assert!(scene.play("Mod taps Next").has("Previous"));
}

#[test]
fn changes_reach_every_game_but_no_other_server() {
    let scene = Harness::new();
    scene.play(
        "Ann /ghost start lives:1; Bob taps Join; Mod /dictionary remove words:sign signal ghost",
    );
    scene.play("Mod /dictionary add words:gzzzz zzzz; Ann taps Begin");
    assert_public(
        &scene.play("Ann picks s; Bob picks i; Ann taps Challenge"),
        "No word begins with those letters.",
    );
    let result = scene
        .play("Ann /ghost start lives:1 computer:perfect; Ann picks g; Ann picks z; Ann picks z");
    assert_public(&result, "GZZZZ is a word.");
    assert_private(&scene.play("Ann taps Review; Ann taps Move by move"), "GZZZ, a winning move");
    assert_public(
        &scene.play(
            "Ann /wordwars start mode:turns rounds:1 computer:easy; Ann /wordwars play word:zzzz",
        ),
        "Ann played **ZZZZ**",
    );
    assert_private(
        &scene.does(User { guild: 501, ..ANN.at(700) }, "/word word:sign"),
        "is a word here",
    );
}

#[test]
fn a_game_keeps_the_dictionary_it_began_with_across_restarts() {
    let mut scene = Harness::new();
    scene.play("Mod /dictionary add words:blorp");
    scene.play(GHOST_FOR_TWO);
    scene.play("Mod /dictionary reset words:blorp; Mod /dictionary add words:zzzz; Ann picks b");
    scene.await_board_stored();
    scene.restart();
    assert_private(&scene.play("Bob /word word:blorp"), "while you are playing");
    assert_private(&scene.play("Cat /word word:blorp"), "is not a word here");
    assert_public(&scene.play("Bob taps Challenge"), "BLORP begins with those letters.");
    assert_private(&scene.play("Bob taps Review"), "That leads to BLORP");
}

#[test]
fn a_manager_adds_a_voted_in_word_with_one_tap() {
    let scene = Harness::new();
    scene.play("Ann /wordwars start mode:turns rounds:1; Bob taps Join; Ann taps Begin; Ann /wordwars play word:blorp; Bob taps Accept");
    assert_private(&scene.play("Ann taps Add to dictionary: BLORP"), "Manage Server");
    assert!(scene.play("Bob taps Pass").has("Add to dictionary: BLORP"));
    assert_private(&scene.play("Mod taps Add to dictionary: BLORP"), "Added BLORP");
    assert_private(&scene.play("Ann /word word:blorp"), "this server has added it");
}

#[test]
fn defaults_are_set_by_menu_and_give_way_to_options() {
    let mut scene = Harness::new();
    assert_private(&scene.play("Ann /settings"), "Manage Server");
    scene.play(
        "Mod /settings; Mod picks ghost; Mod picks ghost.lives; Mod picks 3; Mod picks ghost; Mod picks ghost.seconds; Mod picks 300",
    );
    scene.play(
        "Mod picks wordwars; Mod picks wordwars.judge; Mod taps Back; Mod picks ghost; Mod picks ghost.variant; Mod picks superghost",
    );
    scene.restart();
    let settings = scene.play("Mod picks ghost; Mod picks ghost.variant; Mod picks standard");
    assert_snapshot!(settings.text());
    assert_public(
        &scene.play("Ann /ghost start seconds:30"),
        "3 lives each, and the last player left wins · finishing a word of 4 or more letters costs a life · 30 seconds",
    );

    let mut demoted = scene.prepare(MOD, "picks off in Family");
    demoted.payload["member"]["permissions"] = "0".into();
    scene.send(&demoted);
    assert_private(&scene.answer_to(&demoted), "Manage Server");
}

#[test]
fn games_start_only_in_the_chosen_channels_and_their_threads() {
    let scene = Harness::new();
    assert_private(
        &scene.play("Mod /settings; Mod chooses 700 701"),
        "<#700>, <#701>, and their threads",
    );
    for start in ["Ann /ghost start lives:1", "Ann /night start game:ghost"] {
        assert_private(&scene.play(start), "only in <#700> and <#701>");
    }
    assert_public(
        &scene.does(User { parent: Some(700), ..ANN.at(800) }, "/ghost start lives:1"),
        "Ann (host)",
    );
    assert_public(
        &scene.play("Mod taps Allow any channel; Ann /ghost start lives:1"),
        "Ann (host)",
    );
}

#[test]
fn turn_pings_can_be_turned_off() {
    let scene = Harness::new();
    scene.play("Mod /settings; Mod picks off in Turn pings");
    assert_eq!(scene.play(GHOST_FOR_TWO).pinged, [0; 0]);
}

#[test]
fn family_mode_masks_what_players_type_but_it_still_counts() {
    let scene = Harness::new();
    let play_it_everywhere = || {
        scene.discord.change(|world| world.transcript.clear());
        scene.play("Ann /ghost start lives:1 min_length:6; Bob taps Join; Ann taps Begin");
        let board = scene.play("Ann picks s; Bob picks h; Ann picks i; Bob picks t").text();
        scene.play(
            "Ann taps Challenge; Ann /wordwars start mode:turns rounds:1 judge:players; Bob taps Join; Ann taps Begin",
        );
        let vote = scene.play("Ann /wordwars play word:shit").text();
        assert_public(&scene.play("Bob taps Accept; Bob taps Pass"), "Ann · 4 points");
        let stats = scene.play("Ann /stats").text();
        [board, vote, stats].map(|text| text.contains("SHIT"))
    };
    assert_eq!(play_it_everywhere(), [false; 3]);
    assert!(!scene.transcript().contains("SHIT"));

    scene.play("Mod /settings; Mod picks off in Family mode");
    assert_eq!(play_it_everywhere(), [true; 3]);
    scene.play(GHOST_FOR_TWO);
    assert_public(&scene.play("Ann picks s; Bob picks h; Ann taps Challenge"), r"S\*\*\* begins");
}
