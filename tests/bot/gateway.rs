//! The gateway drops, falls silent, or closes for good.

use serde_json::json;

use crate::{fake_discord::*, *};

/// Checks that Bob has lost none of the 100 seconds, and can still move on the same board.
#[track_caller]
fn assert_clock_waited(scene: &Harness, before: &Message) {
    let after = scene.next_board(before);
    assert_eq!(after.id, before.id, "{}", after.text());
    assert!(after.deadline() >= before.deadline() + 100);
    assert_public(&scene.play("Bob picks i"), "# SI\n");
}

fn bob_on_turn() -> (Harness, Message) {
    let scene = Harness::new();
    scene.play(GHOST_FOR_TWO);
    let board = scene.play("Ann picks s");
    scene.await_board_stored();
    (scene, board)
}

#[test]
fn a_start_asks_for_the_gateway_once() {
    let scene = Harness::new();
    assert_eq!(scene.discord.change(|world| world.calls_to(Route::Gateway).len()), 1);
}

#[test]
fn a_gateway_in_trouble_at_the_start_is_waited_for() {
    let mut scene = Harness::new();
    scene.bot.kill();
    scene.discord.change(|world| world.gateway.down = true);
    scene.bot = Process::spawn(&mut scene.command());
    eventually("more tries than a wrong address gets", || {
        (scene.bot.log().matches("502").count() > 3).then_some(())
    });
    scene.discord.change(|world| world.gateway.down = false);
    scene.bot.wait_for_log("ready;");
}

#[test]
fn nobody_loses_on_time_during_an_outage() {
    let (scene, before) = bob_on_turn();
    scene.discord.change(|world| {
        world.gateway.down = true;
        world.gateway.close(4000);
    });
    scene.bot.wait_for_log("code 4000");
    scene.skip(100);
    scene.assert_quiet();
    scene.assert_quiet();
    scene.discord.change(|world| world.gateway.down = false);
    assert_clock_waited(&scene, &before);
    assert_eq!(scene.discord.change(|world| world.gateway.identifies), 1);
}

#[test]
fn a_slow_game_neither_reminds_nor_runs_while_only_the_gateway_is_down() {
    let scene = Harness::new();
    let before =
        scene.play("Ann /ghost start lives:1 seconds:86400; Bob taps Join; Ann taps Begin");
    scene.discord.change(|world| {
        world.gateway.down = true;
        world.gateway.close(4000);
    });
    eventually("an outage's worth of tries", || {
        (scene.bot.log().matches("in trouble").count() > 3).then_some(())
    });
    scene.skip(22 * 3600);
    scene.assert_quiet();
    scene.discord.change(|world| world.gateway.down = false);
    let after = scene.next_board(&before);
    assert!(after.id == before.id && scene.seconds_left(&after) > 86_000, "{}", after.text());
}

#[test]
fn nor_while_the_connection_is_dead_without_a_sound() {
    let (scene, before) = bob_on_turn();
    scene.discord.change(|world| world.gateway.fall_silent());
    scene.skip(100);
    assert_eq!(scene.next_board(&before).stamp(), before.stamp());
    assert_public(&scene.play("Bob picks i"), "# SI\n");
}

#[test]
fn nor_when_the_session_is_lost() {
    let (scene, before) = bob_on_turn();
    scene.discord.change(|world| world.gateway.send(json!({ "op": 9, "d": false })));
    scene.bot.wait_for_log("invalidated");
    scene.skip(100);
    assert_clock_waited(&scene, &before);
    let (identifies, registrations) = scene
        .discord
        .change(|world| (world.gateway.identifies, world.calls_to(Route::Commands).len()));
    assert_eq!((identifies, registrations), (2, 1));
}

#[test]
fn a_routine_reconnect_loses_no_move_and_resets_no_clock() {
    let (scene, _) = bob_on_turn();
    let tap = scene.prepare(BOB, "picks i");
    scene.discord.change(|world| {
        world.gateway.send(json!({ "op": 7 }));
        world.gateway.fall_silent();
    });
    scene.send(&tap);
    assert_public(&scene.answer_to(&tap), "# SI\n");
    scene.await_board_stored();
    scene.assert_quiet();
    assert_eq!(scene.discord.change(|world| world.gateway.resumes), 1);
}

#[test]
fn commands_retried_during_an_outage_count_once() {
    let scene = Harness::new();
    scene.play("Ann /spelling start mode:turns; Ann taps Begin");
    let tries = [(); 3].map(|()| scene.prepare(ANN, "/spelling answer misspelled:true"));
    scene.discord.change(|world| {
        world.gateway.down = true;
        world.gateway.close(4000);
    });
    tries.iter().for_each(|answer| scene.send(answer));
    scene.discord.change(|world| world.gateway.down = false);
    assert_eq!(
        tries
            .iter()
            .filter(|answer| scene.answer_to(answer).text().contains("did not count"))
            .count(),
        2
    );
    assert_public(&scene.board(), "Word 2 of 5");
}

#[test]
fn a_failing_api_at_the_start_is_waited_for() {
    let mut scene = Harness::new();
    scene.fail(Route::Gateway, 5, Fault::Refuse(503, 0));
    scene.restart();
    assert_public(&scene.play("Ann /ghost start lives:1"), "Ann (host)");
}

#[test]
fn frames_that_make_no_sense_are_ignored() {
    let (scene, _) = bob_on_turn();
    scene.discord.change(|world| {
        world.gateway.send(json!("nonsense"));
        world.gateway.send(json!({ "op": 99 }));
        world.gateway.dispatch("INTERACTION_CREATE", json!({ "type": "secret-token", "id": "0" }));
        world.gateway.dispatch("CHANNEL_DELETE", json!({ "id": "0" }));
        world.gateway.dispatch("SOMETHING_NEW", json!(null));
    });
    assert_public(&scene.play("Bob picks i"), "# SI\n");
}

#[test]
fn a_tap_counts_whatever_else_discord_has_added_to_its_message() {
    let (scene, _) = bob_on_turn();
    let mut tap = scene.prepare(BOB, "picks i");
    tap.payload["message"]["components"] = json!([{ "type": 1, "components": [{ "type": 99 }] }]);
    scene.send(&tap);
    assert_public(&scene.answer_to(&tap), "# SI\n");
    scene.await_board_stored();
}

#[test]
fn a_form_is_read_whether_its_field_comes_in_a_row_or_under_a_label() {
    let scene = Harness::new();
    scene.play("Ann /wordwars start mode:turns rounds:1; Bob taps Join; Ann taps Begin; Ann taps Play a word");
    let mut form = scene.prepare(ANN, "types java");
    let field = form.payload["data"]["components"][0]["component"].take();
    form.payload["data"]["components"] = json!([{ "type": 1, "components": [field] }]);
    scene.send(&form);
    assert_public(&scene.answer_to(&form), "Ann played **JAVA**");
}

#[test]
fn a_fatal_close_exits_with_its_cause() {
    let mut scene = Harness::new();
    let causes = [
        "refused the token",
        "invalid shard",
        "sharding is required",
        "API version",
        "invalid intents",
        "disallowed intents",
    ];
    for (code, cause) in [4004, 4010, 4011, 4012, 4013, 4014].into_iter().zip(causes) {
        scene.discord.change(|world| world.gateway.close(code));
        assert!(!scene.bot.wait_for_exit().success());
        assert_has(&scene.bot.log(), &format!("code {code}"));
        assert_has(&scene.bot.log(), cause);
        scene.restart();
    }
    assert_eq!(scene.discord.change(|world| world.gateway.identifies), 7);
}

#[test]
fn a_crash_loop_stops_short_of_the_daily_identify_limit() {
    let mut scene = Harness::new();
    scene.bot.kill();
    scene.discord.change(|world| world.gateway.identifies = 985);
    let mut bot = Process::spawn(&mut scene.command());
    bot.wait_for_log("daily identify limit");
    bot.signal("TERM");
    assert!(bot.wait_for_exit().success());
    assert_eq!(scene.discord.change(|world| world.gateway.identifies), 985);
}

#[test]
fn an_interaction_with_no_channel_id_or_an_odd_form_value_is_answered() {
    let scene = Harness::new();
    scene.play("Ann /wordwars start mode:turns rounds:1; Bob taps Join; Ann taps Begin; Ann taps Play a word");
    let mut odd = scene.prepare(ANN, "types java");
    odd.payload["data"]["components"][0]["component"]["value"] = json!(true);
    scene.send(&odd);
    assert_private(&scene.answer_to(&odd), "not a word");
    let mut form = scene.prepare(ANN, "types java");
    form.payload.as_object_mut().unwrap().remove("channel_id");
    scene.send(&form);
    assert_public(&scene.answer_to(&form), "Ann played **JAVA**");
}

#[test]
fn three_refused_resumes_lead_to_an_identify_even_through_cloudflare() {
    let (scene, _) = bob_on_turn();
    for status in [403, 200] {
        scene.fail(Route::Gateway, 2, Fault::Html(status));
    }
    scene.discord.change(|world| {
        world.gateway.refuse_resumes = Some(4003);
        world.gateway.close(4000);
    });
    scene.discord.wait_until("an identify", |world| world.gateway.identifies == 2);
    assert_eq!(scene.discord.change(|world| world.gateway.resumes), 3);
    assert_public(&scene.play("Bob picks i"), "# SI\n");
}

#[test]
fn a_slow_ready_is_waited_for() {
    let mut scene = Harness::new();
    scene.bot.kill();
    scene.discord.change(|world| world.gateway.slow = true);
    let bot = Process::spawn(&mut scene.command());
    // Longer than a hello or a resume is given.
    std::thread::sleep(std::time::Duration::from_secs(33));
    scene.discord.change(|world| world.gateway.get_ready(&json!(0)));
    bot.wait_for_log("ready;");
    assert!(!bot.log().contains("trying again"));
}

#[test]
fn the_bot_says_who_it_is_and_says_goodbye() {
    let scene = Harness::new();
    assert_has(
        &scene.discord.change(|world| world.gateway.user_agent.clone()).unwrap(),
        "DiscordBot (https://crates.io/crates/wordhaunt, ",
    );
    scene.bot.signal("TERM");
    scene.discord.wait_until("the close", |world| world.gateway.closes == [1000]);
}
