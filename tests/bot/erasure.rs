//! "Your data has been deleted" is said only when it is true, and becomes true without fail.

use crate::{
    fake_discord::{database::new_postgres, *},
    *,
};

const ZED: User = user(77, "Zedekiah");

/// Returns what he is told in the end.
fn zed_deletes_his_data(scene: &Harness, meanwhile: impl FnOnce()) -> String {
    scene.does(ZED.at(9), "/privacy");
    let question = scene.does(ZED.at(9), "taps Delete my data");
    scene.send(&scene.prepare(ZED.at(9), "taps Yes, delete my data"));
    meanwhile();
    scene.discord.wait_for("the verdict", |world| {
        Some(world.messages[&question.id].text()).filter(|said| *said != question.text())
    })
}

#[test]
fn a_reader_of_the_database_delays_the_last_copy_and_holds_up_no_move() {
    let scene = Harness::new();
    scene.does(ZED.at(700), "/ghost start lives:1");
    scene.play(GHOST_FOR_TWO);
    let mut reader = scene.database();
    reader.execute("BEGIN; SELECT * FROM games");
    let verdict =
        zed_deletes_his_data(&scene, || assert_public(&scene.play(SIGN), "SIGN is a word."));
    assert_has(&verdict, "It will go as soon as I can");
    drop(reader);
    let holds_name = |file| {
        let bytes = std::fs::read(scene.folder.path().join(file)).unwrap_or_default();
        bytes.windows(ZED.name.len()).any(|window| window == ZED.name.as_bytes())
    };
    eventually("the name to go", || {
        (!holds_name("games.db") && !holds_name("games.db-wal")).then_some(())
    });
}

#[test]
fn a_result_that_was_held_up_is_posted_without_the_name() {
    let scene = Harness::new();
    scene.play("Ann /ghost start lives:1");
    scene.does(ZED, "taps Join");
    scene.play("Ann taps Begin; Ann picks s");
    scene.chat(CHANNEL);
    scene.fail(Route::Post, 1, Fault::Hang);
    scene.skip(62);
    scene.discord.wait_until("the post", |world| !world.calls_to(Route::Post).is_empty());
    let verdict = zed_deletes_his_data(&scene, || {});
    // The post that names him takes five seconds to time out.
    let (post, said) = scene.discord.change(|world| {
        (
            world.calls_to(Route::Post)[0].at,
            world.calls.iter().find(|it| it.body["content"] == verdict).unwrap().at,
        )
    });
    assert!((said - post).as_secs_f32() > 4.0, "{verdict}");
    let result = scene.await_board(CHANNEL, "A former player").text();
    assert!(!result.contains(ZED.name) && !result.contains(&ZED.id.to_string()), "{result}");
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn a_shard_that_was_away_finishes_the_erasure_when_it_is_back() {
    let url = new_postgres();
    let scene =
        Harness::with(&[("DATABASE_URL", url.as_str()), ("SHARD_COUNT", "2"), ("SHARD_IDS", "0")]);
    let other_shard = || {
        let process = Process::spawn(scene.command().env("SHARD_IDS", "1"));
        process.wait_for_log("is ready");
        process
    };
    let far = |user: User<'static>, channel| User { guild: 1 << 22, ..user.at(channel) };
    let first_run = other_shard();
    scene.does(far(ZED, 700), "/ghost start lives:1");
    scene.does(far(ANN, 701), "/spelling start mode:party seconds:600");
    scene.does(far(ZED, 701), "taps Misspelled");
    drop(first_run);
    assert_has(&zed_deletes_his_data(&scene, || {}), "It will go as soon as I can");
    let (_second_run, mut database) = (other_shard(), scene.database());
    let traces = ["games WHERE snapshot LIKE '%Zedekiah%'", "erasures"];
    eventually("the erasure", || traces.iter().all(|rows| database.count(rows) == 0).then_some(()));
}
