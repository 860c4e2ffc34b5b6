//! A damaged row costs only itself, and old rows do not pile up.

use crate::{fake_discord::*, *};

fn doctor(scene: &Harness) -> String {
    String::from_utf8(scene.command().arg("doctor").output().unwrap().stdout).unwrap()
}

#[test]
fn each_damaged_row_is_named_and_set_aside() {
    let mut scene = Harness::new();
    scene.play("Mod /dictionary add words:blorp zzzz; Mod /settings; Mod picks off in Turn pings");
    let night = scene.does(ANN.at(1), "/night start game:ghost");
    scene.await_stored(&night);
    let game = scene.play(GHOST_FOR_TWO).stamp().unwrap().0;
    scene.await_board_stored();
    assert_has(&doctor(&scene), "ok      stored rows");
    scene.bot.kill();
    scene.database().execute(
        r#"UPDATE games SET snapshot = CAST(x'ff' AS TEXT) || snapshot WHERE snapshot LIKE '%"Night"%';
           UPDATE houses SET settings = CAST(x'ff' AS TEXT);
           UPDATE word_changes SET word = word || CAST(x'ff' AS TEXT) WHERE word = 'zzzz';
           UPDATE games SET snapshot = replace(snapshot, '"lives":1', '"lives":4294967295')"#,
    );
    let rows = [
        &format!("games, id {game}"),
        "houses, guild 500",
        r#"word_changes, guild 500, word "zzzz\xff""#,
    ];
    let before_start = doctor(&scene);
    scene.restart();
    for report in [before_start, doctor(&scene)] {
        assert_has(&report, "FAILED  stored rows: the bot sets aside 4 unreadable rows");
        rows.iter().for_each(|row| assert_has(&report, row));
    }
    assert_private(&scene.play("Cat /word word:blorp"), "this server has added it");
    eventually("four warnings", || {
        (scene.bot.log().matches("set aside").count() == 4).then_some(())
    });
    assert_public(&scene.does(ANN.at(1), "/night start game:ghost"), "Join");
    let mut database = scene.database();
    assert_eq!(database.count("games WHERE status = 'unreadable'"), 2);
    scene.skip(31 * 24 * 3600);
    scene.restart();
    eventually("the sweep", || {
        (database.count("games WHERE status = 'unreadable'") == 0).then_some(())
    });
}

#[test]
fn text_in_place_of_a_number_stops_neither_the_start_nor_the_sweep() {
    let mut scene = Harness::new();
    scene.play("Ann /spelling start mode:party; Bob taps Misspelled");
    scene.await_board_stored();
    scene.bot.kill();
    let mut database = scene.database();
    database.execute("UPDATE heard SET heard_at = 'x'; UPDATE games SET dictionary = 'x'; UPDATE servers SET removed_at = 'x'");
    scene.restart();
    assert_private(&scene.play("Bob taps Misspelled"), "already answered");
    eventually("the sweep", || {
        (database.count("servers WHERE removed_at IS NULL") == 1).then_some(())
    });
}

#[test]
fn changes_to_a_dictionary_are_kept_only_while_a_game_needs_them() {
    let mut scene = Harness::new();
    scene.play(&format!("Mod /dictionary add words:blorp; {GHOST_FOR_TWO}; Ann picks b"));
    scene.play("Mod /dictionary add words:zzzz yyyy; Mod /dictionary reset words:blorp zzzz");
    scene.await_board_stored();
    scene.bot.kill();
    let mut database = scene.database();
    scene.restart();
    let kept = [("blorp".to_owned(),), ("yyyy".to_owned(),)];
    eventually("the sweep", || {
        (database.rows::<(String,)>("SELECT word FROM word_changes ORDER BY word") == kept)
            .then_some(())
    });
    assert_public(&scene.play("Bob taps Challenge"), "BLORP begins with those letters.");
}

#[test]
fn the_sweep_outlasts_a_database_that_fails_at_the_start() {
    let mut scene = Harness::new();
    scene.play(&format!("{GHOST_FOR_TWO}; {SIGN}"));
    let mut database = scene.database();
    eventually("the game to close", || {
        (database.count("games WHERE status = 'closed'") == 1).then_some(())
    });
    scene.bot.kill();
    scene.skip(31 * 24 * 3600);
    database.execute("ALTER TABLE servers RENAME TO away");
    scene.restart();
    scene.bot.wait_for_log("housekeeping is behind");
    database.execute("ALTER TABLE away RENAME TO servers");
    eventually("the sweep", || (database.count("games") == 0).then_some(()));
}
