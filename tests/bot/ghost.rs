//! GHOST in a channel.

use insta::assert_snapshot;

use crate::{fake_discord::*, *};

#[test]
fn a_whole_game_by_tapping() {
    let scene = Harness::new();
    scene.play("Ann /ghost start lives:1; Bob taps Join; Cat taps Join; Ann taps Begin");
    scene.play("Ann picks s; Bob picks i; Cat picks g; Ann picks n");
    assert_snapshot!(scene.transcript());
}

#[test]
fn lives_challenges_and_a_timeout_by_command() {
    let scene = Harness::new();
    scene.play(
        "Ann /ghost start lives:2 seconds:30; Bob /ghost join; Ann /ghost begin
         Ann /ghost play letter:Á; Bob /ghost challenge
         Ann /ghost play letter: q; Bob /ghost challenge",
    );
    scene.let_time_run_out(30);
    assert_snapshot!(scene.transcript());
}

#[test]
fn the_classic_games_on_the_real_list() {
    let scene = Harness::with(&[("WORDS_FILE", "")]);
    let lobby =
        "Ann /ghost start lives:1; Bob taps Join; Cat taps Join; Dee taps Join; Ann taps Begin";
    scene.play(lobby);
    let result =
        scene.play("Ann picks g; Bob picks h; Cat picks o; Dee picks t; Ann taps Challenge");
    assert_public(&result, &format!("No word begins with those letters. <@{}> loses!", DEE.id));
    scene.play(lobby);
    let result =
        scene.play("Ann picks a; Bob picks a; Cat picks r; Dee picks g; Ann taps Challenge");
    assert_public(&result, &format!("AARGH begins with those letters. <@{}> loses!", ANN.id));
    assert_public(&result, "(<https://en.wiktionary.org/wiki/aargh>)");
    assert_eq!(result.pinged, [0; 0]);
}

#[test]
fn a_rare_word_passes_on_the_way_to_a_familiar_one_unless_the_server_says_otherwise() {
    let scene = Harness::with(&[("WORDS_FILE", "")]);
    let gues = "Ann picks g; Bob picks u; Ann picks e; Bob picks s";
    assert_public(&scene.play(GHOST_FOR_TWO), "A rare word doesn't count on the way");
    assert_public(&scene.play(gues), "# GUES\nGUES is a rare word, so it doesn't count.");
    assert_private(&scene.play("Cat /word word:gues"), "In GHOST it doesn't count");
    assert_public(&scene.play("Ann picks s"), "GUESS is a word.");

    scene.play("Mod /settings; Mod picks ghost; Mod picks ghost.rare_words; Mod picks lose");
    assert_public(&scene.play("Ann /ghost start"), "costs a life, however rare the word");
    scene.play("Bob taps Join; Ann taps Begin");
    assert_public(&scene.play(gues), "GUES is a word.");
}

#[test]
fn a_night_has_two_lives_unless_the_server_says_otherwise() {
    let scene = Harness::new();
    assert_public(
        &scene.play("Ann /night start game:ghost"),
        "2 lives each, and the last player left wins",
    );
    scene.play(
        "Ann /night stop; Mod /settings; Mod picks ghost; Mod picks ghost.lives; Mod picks 1",
    );
    assert_public(
        &scene.play("Ann /night start game:ghost"),
        "1 life each, and the last player left wins",
    );
}

#[test]
fn a_bluff_looks_like_any_other_letter() {
    let [honest, bluff] = ["z", "q"].map(|letter| {
        let scene = Harness::new();
        scene.play(GHOST_FOR_TWO);
        scene
            .readable(&scene.play(&format!("Ann picks {letter}")).text())
            .replace(&letter.to_uppercase(), "?")
    });
    assert_eq!(honest, bluff);
}

#[test]
fn a_blocked_word_is_masked_and_not_linked() {
    let scene = Harness::new();
    for ending in ["Ann taps Challenge", "Ann picks i; Bob picks t"] {
        scene.play(GHOST_FOR_TWO);
        let result = scene.play(&format!("Ann picks s; Bob picks h; {ending}"));
        assert_public(&result, r"S\*\*\* ");
    }
    assert!(!scene.transcript().to_lowercase().contains("shit"));
}

#[test]
fn superghost_grows_at_either_end() {
    let scene = Harness::new();
    scene.play(GHOST_FOR_TWO);
    assert_private(&scene.play("Ann /ghost play letter:s side:start"), "letters go at the end");
    scene.play("Mod /ghost stop; Ann /ghost start variant:superghost lives:2; Bob taps Join; Ann taps Begin");
    assert_public(&scene.play("Ann picks o; Bob picks h in start; Ann picks s in end"), "# HOS\n");
    assert_public(
        &scene.play("Bob taps Challenge"),
        "GHOST contains those letters. Bob loses a life, and has 1 left.",
    );
    let result = scene.play("Ann picks g; Bob /ghost play letter:i side:start; Ann picks n in end; Bob picks s in start");
    assert_public(&result, "SIGN is a word.");
}

#[test]
fn the_challenged_player_names_a_word() {
    let scene = Harness::new();
    scene.play("Ann /ghost start proof:player lives:3; Bob taps Join; Ann taps Begin; Ann /ghost prove word:sign");
    scene.play(
        "Ann picks s; Bob taps Challenge; Ann /ghost play letter:i; Ann taps Name your word; Ann types cat
         Ann /ghost prove word:signal
         Ann picks z; Bob taps Challenge; Ann /ghost prove word:zzzz; Bob taps Reject; Ann taps Give up
         Bob picks q; Ann taps Challenge; Bob /ghost prove word:qiqi; Ann taps Accept
         Bob picks j; Ann taps Challenge",
    );
    scene.let_time_run_out(60);
    assert_snapshot!(scene.transcript());
}
