//! Discord's REST API fails in every way it can, and channels vanish.

use std::time::Duration;

use serde_json::json;

use crate::{fake_discord::*, *};

const UNKNOWN_INTERACTION: Fault = Fault::Refuse(404, 10062);
const TAP: &str = "picks i";
const COMMAND: &str = "/ghost play letter:i";
const SERVER_ERROR: Fault = Fault::Refuse(503, 0);

/// Ann has played S, and it is Bob's turn.
fn under_way() -> Harness {
    let mut scene = Harness::new();
    scene.may_miss_answers = true;
    scene.play("Ann /ghost start lives:5; Bob taps Join; Ann taps Begin; Ann picks s");
    scene.await_board_stored();
    scene
}

/// Bob plays I, by `action`. Checks that exactly one board comes of it, with one ping.
#[track_caller]
fn assert_one_board_follows(scene: &Harness, action: &str) {
    let (before, pings) = (scene.board(), scene.transcript().matches("pinging").count());
    scene.send(&scene.prepare(BOB, action));
    assert_public(&scene.next_board(&before), "# SI\n");
    scene.await_board_stored();
    assert_eq!(scene.board().pinged, [ANN.id]);
    assert_eq!(scene.transcript().matches("pinging").count(), pings + 1);
    assert_eq!(scene.discord.change(|world| world.public_in(CHANNEL).count()), 1);
}

fn await_closing(scene: &Harness, games: i64) {
    let mut database = scene.database();
    eventually("the games to close", || {
        (database.count("games WHERE status = 'closed'") == games).then_some(())
    });
}

/// The old board may keep its controls, as the bot could not reach it.
#[track_caller]
fn assert_channel_is_free(scene: &Harness, user: User) {
    scene.send(&scene.prepare(user, "/wordwars start mode:turns rounds:1"));
    scene.discord.wait_until("a new lobby", |world| {
        world.public_in(user.channel).any(|said| said.text().contains("Word Wars"))
    });
}

#[test]
fn a_failed_callback_still_gives_one_board_and_one_ping() {
    for (times, fault) in [
        (1, SERVER_ERROR),
        (1, Fault::LoseAnswer),
        (1, UNKNOWN_INTERACTION),
        (4, SERVER_ERROR),
        (1, Fault::Hang),
        (1, Fault::NoContent),
    ] {
        for action in [TAP, COMMAND] {
            let scene = under_way();
            scene.fail(Route::Callback, times, fault);
            assert_one_board_follows(&scene, action);
        }
    }
}

#[test]
fn a_post_of_unknown_fate_is_repeated_with_its_nonce_and_ever_more_slowly() {
    let scene = under_way();
    scene.fail(Route::Callback, 1, UNKNOWN_INTERACTION);
    scene.fail(Route::Post, 1, Fault::LoseAnswer);
    scene.fail(Route::Post, 1, SERVER_ERROR);
    assert_one_board_follows(&scene, COMMAND);
    scene.discord.change(|world| {
        let posts = world.calls_to(Route::Post);
        assert_eq!(posts.iter().map(|post| post.status).collect::<Vec<_>>(), [502, 503, 200]);
        assert!(posts.iter().all(|post| post.body["nonce"] == posts[0].body["nonce"]));
        assert!(posts[2].at - posts[1].at >= Duration::from_millis(990));
    });
}

#[test]
fn a_rate_limit_is_waited_out() {
    for global in [false, true] {
        let scene = under_way();
        scene.fail(Route::Callback, 1, UNKNOWN_INTERACTION);
        scene.fail(Route::Post, 1, Fault::Limit { seconds: 1.5, global });
        assert_one_board_follows(&scene, COMMAND);
        scene.discord.change(|world| {
            let posts = world.calls_to(Route::Post);
            assert_eq!(posts.len(), 2);
            assert!(posts[1].at - posts[0].at >= Duration::from_millis(1500));
        });
    }
}

#[test]
fn an_expired_token_falls_back_to_the_channel() {
    let scene = under_way();
    scene.fail(Route::DeleteOriginal, 1, Fault::Refuse(401, 50027));
    scene.play("Bob /ghost play letter:i");
    assert_eq!(scene.discord.change(|world| world.calls_to(Route::Delete).len()), 1);

    // A token known to be too old is not even tried.
    scene.play(
        "Mod /ghost stop; Ann /ghost start lives:1 seconds:86400; Bob taps Join; Ann taps Begin",
    );
    let tried = scene.discord.change(|world| world.calls_to(Route::DeleteOriginal).len());
    scene.skip(15 * 60);
    scene.play("Ann /ghost play letter:s");
    assert_eq!(scene.discord.change(|world| world.calls_to(Route::DeleteOriginal).len()), tried);
}

#[test]
fn a_lobby_stands_when_its_callback_is_answered_with_no_content() {
    let scene = Harness::new();
    scene.fail(Route::Callback, 2, Fault::NoContent);
    let lobby = scene.play("Ann /ghost start lives:1");
    assert_eq!(scene.play("Bob taps Join").id, lobby.id);
    assert_eq!(scene.play("Ann taps Begin").id, lobby.id);
    assert!(scene.discord.change(|world| world.deleted.is_empty()));
}

#[test]
fn a_clock_cannot_run_out_before_its_board_is_shown() {
    let scene = under_way();
    let before = scene.board();
    scene.fail(Route::Callback, 1, UNKNOWN_INTERACTION);
    scene.fail(Route::Post, usize::MAX, SERVER_ERROR);
    scene.send(&scene.prepare(BOB, COMMAND));
    for tries in 1..=3 {
        scene
            .discord
            .wait_until("a failed post", |world| world.calls_to(Route::Post).len() >= tries);
        scene.skip(86_400);
    }
    scene.discord.change(|world| world.faults.clear());
    scene.skip(30);
    let board = scene.next_board(&before);
    assert_public(&board, "# SI\n");
    assert!(scene.seconds_left(&board) > 25);
}

#[test]
fn nobody_loses_on_time_while_only_the_api_is_down() {
    let scene = under_way();
    for route in [Route::Original, Route::Edit, Route::Post] {
        scene.fail(route, usize::MAX, SERVER_ERROR);
    }
    for _ in 0..3 {
        scene.skip(700);
        scene.discord.change(|world| world.calls.last_mut().unwrap().status = 0);
        scene.discord.wait_until("a failure", |world| world.calls.last().unwrap().status == 503);
    }
    scene.discord.change(|world| world.faults.clear());
    assert_public(&scene.play("Bob picks i"), "# SI\n");
}

#[test]
fn a_deleted_board_is_posted_again_without_a_ping() {
    let mut scene = under_way();
    for _ in 0..2 {
        let deleted = scene.board();
        scene.discord.change(|world| world.messages.remove(&deleted.id));
        scene.restart();
        let board = scene.discord.wait_for("the board", |world| {
            world.public_in(CHANNEL).find(|new| new.id > deleted.id).cloned()
        });
        assert_public(&board, "# S\n");
        assert_eq!(board.pinged, [0; 0]);
        scene.await_board_stored();
    }
}

#[test]
fn a_locked_channel_keeps_its_game_and_gets_its_reminder_late() {
    for (status, code) in [(403, 50013), (403, 50001), (400, 160_005)] {
        let scene = Harness::new();
        let before =
            scene.play("Ann /ghost start lives:1 seconds:86400; Bob taps Join; Ann taps Begin");
        scene.fail(Route::Post, 2, Fault::Refuse(status, code));
        for (tries, hours) in [(1, 22), (2, 100)] {
            scene.skip(hours * 3600);
            scene
                .discord
                .wait_until("a refusal", |world| world.calls_to(Route::Post).len() == tries);
        }
        scene.skip(600);
        let reminder = scene.next_board(&before);
        assert_eq!((reminder.stamp(), &reminder.pinged[..]), (before.stamp(), &[ANN.id][..]));
        assert!(scene.seconds_left(&reminder) > 7000);
    }
}

#[test]
fn nobody_loses_on_time_in_a_locked_thread() {
    let scene = under_way();
    for route in [Route::Original, Route::Edit] {
        scene.fail(route, usize::MAX, Fault::Refuse(400, 160_005));
    }
    scene.skip(62);
    scene.discord.wait_until("the refusal", |world| world.calls.last().unwrap().status == 400);
    scene.await_quiet();
    scene.discord.change(|world| world.faults.clear());
    assert_public(&scene.play("Bob picks i"), "# SI\n");
}

#[test]
fn a_post_to_a_deleted_channel_closes_the_game() {
    let scene = under_way();
    scene.fail(Route::Post, 1, Fault::Refuse(404, 10003));
    scene.skip(62);
    await_closing(&scene, 1);
    assert_eq!(scene.database().count("results"), 0);
    assert_channel_is_free(&scene, CAT);
}

#[test]
fn a_private_thread_is_played_in_only_once_the_bot_is_a_member() {
    let scene = Harness::new();
    let [ann, bob] = [ANN, BOB].map(|user| User { parent: Some(1), ..user });
    scene.discord.change(|world| world.private_threads.insert(CHANNEL, false));
    assert_private(&scene.does(ann, "/ghost start lives:1"), "Mention <@900> here to let me in");
    scene.discord.change(|world| world.private_threads.insert(CHANNEL, true));
    for (user, action) in
        [(ann, "/ghost start lives:2"), (bob, "taps Join"), (ann, "taps Begin"), (ann, "picks s")]
    {
        scene.does(user, action);
    }
    assert_public(&scene.let_time_run_out(60), "Bob loses a life");
}

#[test]
fn a_board_that_automod_blocks_is_shown_without_what_people_wrote() {
    let scene = Harness::new();
    let before =
        scene.play("Ann /wordwars start mode:turns rounds:1; Bob taps Join; Ann taps Begin");
    scene.fail(Route::Callback, 1, Fault::Refuse(400, 200_000));
    scene.fail(Route::Post, 1, Fault::Refuse(400, 200_000));
    assert_private(&scene.play("Ann /wordwars play word:blorp"), "That counted");
    let vote = scene.next_board(&before);
    assert_public(&vote, &format!("# B\\*\\*\\*\\*\nPlayed by <@{}>", ANN.id));
    assert_eq!(vote.pinged, [BOB.id]);
}

#[test]
fn a_board_that_cannot_be_edited_is_replaced() {
    for fault in [Fault::Refuse(400, 50083), Fault::Limit { seconds: 900.0, global: false }] {
        let mut scene = under_way();
        let before = scene.board();
        scene.fail(Route::Edit, 1, fault);
        scene.restart();
        let board = scene.discord.wait_for("a new board", |world| {
            world.public_in(CHANNEL).find(|new| new.id > before.id).cloned()
        });
        assert_public(&board, "# S\n");
    }
}

#[test]
fn a_server_that_is_down_at_the_start_keeps_its_games() {
    let mut scene = under_way();
    let before = scene.board();
    scene.fail(Route::Edit, usize::MAX, SERVER_ERROR);
    scene.restart();
    for tries in 1..=3 {
        scene.discord.wait_until("another try", |world| world.calls_to(Route::Edit).len() >= tries);
        scene.skip(700);
    }
    scene.discord.change(|world| world.faults.clear());
    scene.skip(30);
    assert_public(&scene.next_board(&before), "# S\n");
}

#[test]
fn a_result_that_cannot_be_shown_is_kept_and_posted_in_the_end() {
    let scene = Harness::new();
    scene.play(GHOST_FOR_TWO);
    scene.play("Ann picks s; Bob picks i");
    scene.await_board_stored();
    scene.fail(Route::Post, 1, Fault::Refuse(403, 50013));
    scene.skip(62);
    scene.discord.wait_until("the refusal", |world| !world.calls_to(Route::Post).is_empty());
    assert_public(&scene.does(BOB.at(700), "/stats"), "1 game · 1 win");
    scene.skip(600);
    scene.await_board(CHANNEL, "Time ran out.");
    await_closing(&scene, 1);
}

#[test]
fn a_deleted_channel_or_thread_or_a_removal_closes_its_games() {
    let scene = Harness::new();
    let thread = |id, parent| User { parent: Some(parent), ..ANN.at(id) };
    let users =
        [thread(11, 2), ANN.at(1), thread(12, 1), ANN.at(2), User { guild: 501, ..ANN.at(3) }];
    users.iter().for_each(|&user| drop(scene.does(user, "/ghost start lives:1")));
    for (event, id, closed) in [
        ("CHANNEL_DELETE", CATEGORY, 0),
        ("THREAD_DELETE", 11, 1),
        ("CHANNEL_DELETE", 1, 3),
        ("GUILD_DELETE", GUILD, 4),
    ] {
        scene
            .discord
            .change(|world| world.gateway.dispatch(event, json!({ "id": id.to_string() })));
        await_closing(&scene, closed);
        assert_private(&scene.does(users[4], "/ghost start"), "is gathering players");
    }
    scene.assert_quiet();
    assert_channel_is_free(&scene, users[3]);
}

#[test]
fn a_server_outage_pauses_its_games() {
    let scene = under_way();
    let before = scene.board();
    scene.discord.change(|world| {
        world
            .gateway
            .dispatch("GUILD_DELETE", json!({ "id": GUILD.to_string(), "unavailable": true }))
    });
    scene.skip(3600);
    scene.assert_quiet();
    scene
        .discord
        .change(|world| world.gateway.dispatch("GUILD_CREATE", json!({ "id": GUILD.to_string() })));
    let after = scene.next_board(&before);
    assert_eq!(after.id, before.id);
    assert!(after.deadline() >= before.deadline() + 3600);
}

#[test]
fn a_refusal_that_is_not_discords_passes() {
    for fault in
        [Fault::Refuse(403, 40333), Fault::Refuse(403, 0), Fault::Html(403), Fault::Html(200)]
    {
        let scene = under_way();
        scene.fail(Route::Post, 1, fault);
        let board = scene.let_time_run_out(60);
        assert_public(&board, "Time ran out. Bob loses a life");
        assert!(board.is_live_board());
    }
}

#[test]
fn a_board_whose_nonce_belongs_to_a_deleted_message_is_posted_whole() {
    let scene = under_way();
    let before = scene.board();
    scene.fail(Route::Post, 1, Fault::LoseAnswer);
    scene.fail(Route::Post, usize::MAX, SERVER_ERROR);
    scene.skip(62);
    let lost = scene.discord.wait_for("the post", |world| {
        world.public_in(CHANNEL).find(|new| new.id > before.id).map(|new| new.id)
    });
    scene.discord.change(|world| {
        world.messages.remove(&lost);
        world.faults.clear();
    });
    assert_public(&scene.next_board(&before), "Bob loses a life");
}

#[test]
fn a_refused_pick_resets_its_menu() {
    let scene = Harness::new();
    let lobby = scene.play("Ann /ghost start lives:1");
    let pick = scene.prepare(BOB, "picks easy");
    scene.send(&pick);
    assert_private(&scene.answer_to(&pick), "don't have a seat");
    assert!(scene.discord.change(|world| world.interactions[&pick.id].is_only_acknowledged));
    assert_eq!(scene.board().body, lobby.body);
}

#[test]
fn an_invalid_request_is_logged_with_its_fields() {
    let mut scene = Harness::new();
    scene.may_miss_answers = true;
    scene.fail(Route::Callback, 1, Fault::Invalid);
    scene.send(&scene.prepare(ANN, "/help"));
    scene.bot.wait_for_log("embeds.0.title BASE_TYPE_MAX_LENGTH");
}
