//! The hall of fame, a player's record, and deleting data.

use insta::assert_snapshot;
use serde_json::json;

use crate::{fake_discord::*, *};

fn ann_beats_bob(scene: &Harness) -> Message {
    scene.play(GHOST_FOR_TWO);
    scene.play(SIGN)
}

#[test]
fn results_feed_the_hall_of_fame_and_stats() {
    let scene = Harness::new();
    ann_beats_bob(&scene);
    ann_beats_bob(&scene);
    for judge in ["both", "players"] {
        scene.play(&format!(
            "Bob /wordwars start mode:turns rounds:1 judge:{judge} ending:first-pass; Ann taps Join; Bob taps Begin"
        ));
        scene.play("Bob /wordwars play word:bbbbbbbbbb; Ann taps Accept; Ann /wordwars play word:zzz; Bob taps Accept");
        scene.play(if judge == "both" {
            "Bob /wordwars play word:logic; Ann taps Pass"
        } else {
            "Bob taps Pass"
        });
    }
    scene.discord.change(|world| world.transcript.clear());
    scene.play(
        "Cat /halloffame; Cat /halloffame game:ghost period:week; Cat /halloffame game:wordwars",
    );
    scene.play("Ann /stats; Ann /stats member:Bob; Cat /stats");
    scene.does(User { guild: 501, ..ANN.at(700) }, "/halloffame");
    scene.skip(40 * 24 * 3600);
    scene.play("Cat /halloffame period:month");
    assert_snapshot!(scene.transcript());
}

#[test]
fn farming_is_dull() {
    let scene = Harness::new();
    scene.play(GHOST_FOR_TWO);
    assert_public(
        &scene.play("Ann picks s; Bob /ghost leave"),
        "Unranked: fewer than two people moved",
    );
    // The count starts again at midnight, which a rare run crosses.
    let ranked = || ann_beats_bob(&scene).text().contains("A ranked game");
    let day = || std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400;
    let (began, outcomes) = (day(), [(); 6].map(|()| ranked()));
    assert!(outcomes == [true, true, true, true, true, false] || day() != began, "{outcomes:?}");

    scene.play("Ann /ghost start lives:1; Cat taps Join; Ann taps Begin");
    assert_public(&scene.play(&SIGN.replace("Bob", "Cat")), "A ranked game");
    scene.skip(24 * 3600);
    assert!(ranked());
}

#[test]
fn neither_spare_accounts_nor_deleting_ones_data_beats_the_daily_limit() {
    let scene = Harness::new();
    scene.step_system_clock(-(std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64 % 86_400));
    (0..5).for_each(|_| assert_public(&ann_beats_bob(&scene), "A ranked game"));
    scene.play("Ann /ghost start lives:1; Bob taps Join; Cat taps Join; Ann taps Begin");
    assert_public(
        &scene.play("Ann picks s; Bob picks x; Cat taps Challenge"),
        "two of you have had",
    );
    scene.play_in(
        Venue::Server,
        700,
        "Bob /privacy; Bob taps Delete my data; Bob taps Yes, delete my data",
    );
    assert_public(&ann_beats_bob(&scene), "two of you have had");
    scene.play("Cat /ghost start lives:1; Dee taps Join; Cat taps Begin");
    assert_public(&scene.play("Cat picks x; Dee taps Challenge"), "A ranked game");
}

#[test]
fn a_game_in_which_everyone_passed_is_not_ranked() {
    let scene = Harness::new();
    scene.play("Ann /wordwars start mode:turns rounds:1; Bob taps Join; Ann taps Begin");
    assert_public(&scene.play("Ann taps Pass; Bob taps Pass"), "nobody scored");
    assert_eq!(scene.database().count("ratings"), 0);
}

#[test]
fn the_hall_of_fame_is_paged() {
    let scene = Harness::new();
    let names: Vec<String> = (1..=12).map(|number| format!("Player{number}")).collect();
    for (id, name) in (10..).zip(&names) {
        scene.play("Ann /ghost start lives:1");
        scene.does(user(id, name), "taps Join");
        scene.play("Ann taps Begin; Ann picks x");
        scene.does(user(id, name), "taps Challenge");
    }
    let first = scene.play("Bob /halloffame game:ghost");
    assert_public(&first, "10\\. Player10");
    let second = scene.play("Bob taps Next");
    assert_public(&second, "13\\. Ann");
    assert_eq!((second.id, second.has("Next")), (first.id, false));
    assert_eq!(scene.play("Bob taps Previous").text(), first.text());
}

#[test]
fn deleting_my_data_erases_me_and_nobody_else() {
    let mut scene = Harness::new();
    let zed = user(77, "Zedekiah");
    for script in ["picks i", "/ghost board"] {
        scene.play("Ann /ghost start lives:1; Bob taps Join");
        scene.does(zed, "taps Join");
        scene.play("Ann taps Begin; Ann picks s; Bob picks x");
        scene.does(zed, script);
        if script == "picks i" {
            scene.play("Ann taps Challenge");
        }
    }
    let anns_record = scene.does(ANN.at(700), "/stats").text();

    assert_private(&scene.does(zed, "/privacy"), "your Discord id");
    scene.does(zed, "taps Delete my data");
    assert_private(&scene.does(zed, "taps Cancel"), "Nothing was deleted");
    assert_public(&scene.does(zed.at(700), "/stats"), "1 game");
    let live = scene.board();
    scene.does(zed, "/privacy");
    scene.does(zed, "taps Delete my data");
    assert_private(&scene.does(zed, "taps Yes, delete my data"), "has been deleted");

    assert_public(&scene.next_board(&live), "A former player left the game.");
    assert_public(&scene.does(zed.at(700), "/stats"), "has not finished a game");
    assert_eq!(scene.does(ANN.at(700), "/stats").text(), anns_record);
    scene.bot.kill();
    for file in ["games.db", "games.db-wal"] {
        let bytes = std::fs::read(scene.folder.path().join(file)).unwrap();
        for trace in [zed.name.as_bytes(), zed.id.to_string().as_bytes(), &zed.id.to_be_bytes()] {
            assert!(
                !bytes.windows(trace.len()).any(|window| window == trace),
                "{file} holds {trace:?}"
            );
        }
    }
}

#[test]
fn deleting_my_data_mid_game_does_not_dodge_a_ranked_loss() {
    let scene = Harness::new();
    scene.play(GHOST_FOR_TWO);
    let live = scene.play("Ann picks s; Bob picks i");
    scene.play("Bob /privacy; Bob taps Delete my data; Bob taps Yes, delete my data");
    assert_public(&scene.next_board(&live), "Ann · ❤️ · rating 1138");
}

#[test]
fn a_servers_data_goes_thirty_days_after_the_bot_does() {
    let mut scene = Harness::new();
    ann_beats_bob(&scene);
    scene.discord.change(|world| {
        world.gateway.removed = true;
        world.gateway.dispatch("GUILD_DELETE", json!({ "id": GUILD.to_string() }));
    });
    let mut database = scene.database();
    eventually("the removal", || {
        (database.count("servers WHERE removed_at IS NOT NULL") == 1).then_some(())
    });
    scene.skip(29 * 24 * 3600);
    scene.restart();
    scene.assert_quiet();
    assert_eq!(database.count("results"), 1);
    scene.skip(2 * 24 * 3600);
    scene.restart();
    eventually("the sweep", || (database.count("servers") == 0).then_some(()));
    for table in ["games", "seats", "results", "placings", "ratings", "tallies"] {
        assert_eq!(database.count(table), 0, "{table}");
    }
}

#[test]
fn equal_records_share_a_rank_across_pages() {
    let scene = Harness::new();
    for id in 10..22 {
        scene.play("Ann /ghost start lives:1");
        scene.does(user(id, "Rival"), "taps Join");
        scene.play("Ann taps Begin; Ann picks x");
        scene.does(user(id, "Rival"), "taps Challenge");
    }
    assert_eq!(scene.play("Bob /halloffame").text().matches("\n1\\. Rival").count(), 10);
    assert_public(
        &scene.play("Bob taps Next"),
        "\n1\\. Rival · 1 win\n1\\. Rival · 1 win\n13\\. Ann",
    );
}

#[test]
fn a_renamed_member_has_the_new_name_on_every_board() {
    let scene = Harness::new();
    ann_beats_bob(&scene);
    let zoe = User { name: "Zoe", ..ANN };
    for action in ["/spelling start mode:turns words:1", "taps Begin", "taps Misspelled"] {
        scene.does(zoe, action);
    }
    assert_public(&scene.play("Bob /halloffame game:ghost period:week"), "1\\. Zoe");
}
