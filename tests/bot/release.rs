//! What every build must do on its own system. `scripts/check_release.sh` runs these on each.

use crate::{fake_discord::*, listening::with_voice, *};

/// On the built-in words, since an image cannot see the test's files.
fn start() -> Harness {
    Harness::with(&[("WORDS_FILE", "")])
}

#[test]
fn a_whole_game_goes_on_after_a_kill() {
    let mut scene = start();
    scene.play(GHOST_FOR_TWO);
    scene.play("Ann picks s; Bob picks i");
    scene.restart();
    assert_has(&scene.bot.log(), "resumed 1 game");
    let result = scene.play("Ann /ghost play letter:g; Bob /ghost play letter:n");
    assert_public(&result, &format!("SIGN is a word. <@{}> loses!", BOB.id));

    scene.restart();
    assert_has(&scene.play("Ann /halloffame").text(), "Ann");
    // This rewrites the database, for which SQLite needs somewhere to keep a copy.
    scene.play("Bob /privacy; Bob taps Delete my data");
    scene.send(&scene.prepare(BOB, "taps Yes, delete my data"));
    scene.discord.wait_until("the verdict", |world| {
        world
            .messages
            .values()
            .any(|message| message.text().contains("Your data has been deleted."))
    });
}

#[test]
fn a_word_is_spoken() {
    let scene = start();
    scene.does(with_voice(ANN), "/spelling start answer:listen");
    scene.discord.wait_until("a clip", |world| world.visible_in(CHANNEL).any(Message::is_clip));
}

#[test]
fn it_tells_its_health_and_stops_cleanly() {
    let mut scene = start();
    let address = scene.bot.metrics_address();
    let health = |scene: &Harness| {
        let output = scene.command().env("METRICS_ADDR", &address).arg("health").output().unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    assert_eq!(health(&scene), (Some(0), "ok\n".to_owned()));

    scene.discord.change(|world| {
        world.gateway.down = true;
        world.gateway.close(4000);
    });
    scene.bot.wait_for_log("code 4000");
    assert_eq!(health(&scene), (Some(1), "error: a shard is not connected\n".to_owned()));

    scene.bot.signal("TERM");
    assert!(scene.bot.wait_for_exit().success());
    assert_has(&health(&scene).1, "no bot answers");
}
