//! What every game shares in a channel: lobby, refusals, pings, leaving, stopping and rematches.

use insta::assert_snapshot;
use serde_json::json;

use crate::{fake_discord::*, *};

const THREE: &str = "Ann /ghost start lives:5; Bob taps Join; Cat taps Join; Ann taps Begin";

#[test]
fn help_and_rules_are_private() {
    let scene = Harness::new();
    scene.play("Ann /help; Ann /ghost rules; Ann /wordwars rules; Ann /spelling rules");
    assert_snapshot!(scene.transcript());
}

#[test]
fn a_refusal_is_private_and_changes_nothing() {
    let scene = Harness::new();
    let refused = |action: &str, why: &str| {
        let public = || {
            scene.discord.change(|world| {
                world.public_in(CHANNEL).map(|message| message.body.clone()).collect::<Vec<_>>()
            })
        };
        let before = public();
        assert_private(&scene.play(action), why);
        assert_eq!(public(), before, "{action}");
    };
    refused("Ann /ghost play letter:a", "no game in this channel");
    refused("Ann /ghost start lives:9", "`lives` must be from 1 to 5");
    refused("Ann /ghost start until:never", "`until` takes first-out and last-standing");
    let lobby = scene.play("Ann /ghost start lives:1");
    refused(
        "Bob /wordwars start mode:turns rounds:1",
        &format!("https://discord.com/channels/{GUILD}/{CHANNEL}/{}", lobby.id),
    );
    refused("Ann taps Join", "already have a seat");
    refused("Ann taps Begin", "at least 2 players");
    refused("Bob taps Leave", "don't have a seat");
    refused("Ann /ghost challenge", "not begun");
    scene.play("Bob taps Join");
    refused("Cat taps Begin", "don't have a seat");
    scene.play("Ann taps Begin");
    refused("Cat /ghost join", "already begun");
    refused("Bob picks a", "not your turn");
    refused("Cat picks a", "don't have a seat");
    refused("Ann /wordwars pass", "The game in this channel is GHOST");
    refused("Ann /spelling leave", "The game in this channel is GHOST");
    refused("Ann /ghost challenge", "nothing to challenge");
    for typed in ["ab", "1", "@everyone", "👻", " "] {
        assert_private(&scene.does(ANN, &format!("/ghost play letter:{typed}")), "not one letter");
    }
    assert_public(&scene.play("Ann picks s"), "# S\n");
}

#[test]
fn stale_forged_and_double_tapped_controls_are_turned_away() {
    let scene = Harness::new();
    scene.play(GHOST_FOR_TWO);
    let [first, second, late, from_last_game] =
        [ANN, ANN, BOB, ANN].map(|user| scene.prepare(user, "picks s"));
    scene.send(&first);
    scene.send(&second);
    let private = [first, second].map(|tap| scene.answer_to(&tap).private_to.is_some());
    assert_ne!(private[0], private[1]);
    scene.send(&late);
    assert_private(&scene.answer_to(&late), "earlier turn");

    scene.play("Mod /ghost stop");
    scene.play(GHOST_FOR_TWO);
    scene.send(&from_last_game);
    assert_private(&scene.answer_to(&from_last_game), "That game is over");
    for custom_id in ["", "9:a:1:join", "1:0:0:ghost:nonsense", "1:é:1:join"] {
        let mut forged = scene.prepare(ANN, "picks s");
        forged.payload["data"]["custom_id"] = json!(custom_id);
        scene.send(&forged);
        assert_private(&scene.answer_to(&forged), "don't know that");
    }
}

#[test]
fn a_move_costs_three_calls_through_tokens_and_pings_one_player() {
    let scene = Harness::new();
    scene.play(THREE);
    for (action, next, calls) in [
        ("Ann picks s", BOB, [Route::Callback, Route::FollowUp, Route::DeleteFollowUp]),
        (
            "Bob /ghost play letter:i",
            CAT,
            [Route::Callback, Route::DeleteFollowUp, Route::DeleteOriginal],
        ),
    ] {
        let before = scene.discord.change(|world| world.calls.len());
        assert_eq!(scene.play(action).pinged, [next.id]);
        scene.assert_quiet();
        let routes: Vec<Route> = scene
            .discord
            .change(|world| world.calls[before..].iter().map(|call| call.route).collect());
        assert_eq!(routes, calls);
    }
    let before = scene.board();
    let again = scene.play("Dee /ghost board");
    assert_eq!((again.text(), again.pinged, again.id > before.id), (before.text(), vec![], true));
}

#[test]
fn a_board_that_chat_has_buried_comes_down_with_the_next_move() {
    let scene = Harness::new();
    let before = scene.play(THREE);
    scene.chat(CHANNEL);
    let after = scene.play("Ann picks s");
    assert_eq!(
        (after.id > before.id, &after.pinged[..], after.reply_to),
        (true, &[BOB.id][..], None)
    );
    assert_eq!(scene.discord.change(|world| world.visible_in(CHANNEL).count()), 1);
}

#[test]
fn a_board_says_how_long_a_turn_is_and_is_edited_when_little_is_left() {
    let scene = Harness::new();
    let board = scene.play(THREE);
    assert_public(&board, "60 seconds a turn.");
    let warned = scene.let_time_run_out(44);
    assert_public(&warned, " seconds left!");
    assert_eq!((warned.id, scene.transcript().matches("pinging").count()), (board.id, 1));
}

#[test]
fn the_next_seat_hosts_and_an_idle_or_empty_lobby_closes() {
    let scene = Harness::new();
    assert_public(
        &scene.play("Ann /ghost start lives:1; Bob taps Join; Cat taps Join; Ann taps Leave"),
        "1. Bob (host)\n2. Cat",
    );
    scene.skip(500);
    scene.play("Dee taps Join");
    scene.skip(500);
    scene.assert_quiet();
    assert_public(&scene.let_time_run_out(100), "10 idle minutes");
    assert_public(&scene.play("Ann /ghost start lives:1; Ann taps Leave"), "Everyone has left");
    assert_public(&scene.play("Ann /ghost start lives:1"), "Ann (host)");
}

#[test]
fn leaving_shifts_nobodys_turn() {
    let scene = Harness::new();
    scene.play("Ann /ghost start lives:1; Bob taps Join; Cat taps Join; Dee taps Join; Mod taps Join; Ann taps Begin");
    scene.play(
        "Ann picks s; Mod /ghost leave; Bob /ghost leave; Ann /ghost leave; Dee /ghost leave",
    );
    assert_snapshot!(scene.transcript());
}

#[test]
fn two_timeouts_in_a_row_cost_the_seat() {
    let scene = Harness::new();
    scene.play(THREE);
    scene.play("Ann picks s");
    assert_eq!(scene.let_time_run_out(60).pinged, [CAT.id]);
    scene.play("Cat picks s; Ann picks i");
    assert_public(&scene.let_time_run_out(60), "Bob ran out of time twice in a row and is out.");
    assert_eq!(scene.play("Cat picks s; Ann picks i").pinged, [CAT.id]);
}

#[test]
fn a_second_timeout_that_takes_the_last_life_is_told_once() {
    let scene = Harness::new();
    scene.play(
        "Ann /ghost start lives:2; Bob taps Join; Cat taps Join; Ann taps Begin; Ann picks s",
    );
    scene.let_time_run_out(60);
    scene.play("Cat picks s; Ann picks i");
    let board = scene.let_time_run_out(60);
    assert_eq!(board.text().matches("is out").count(), 1, "{}", board.text());
    assert_public(&board, "Bob · timed out");
}

#[test]
fn a_game_in_which_nobody_moves_has_no_result() {
    let scene = Harness::new();
    scene.play(GHOST_FOR_TWO);
    assert_public(&scene.let_time_run_out(60), "Nobody played");
    assert_public(&scene.play("Bob taps Rematch"), "Bob (host)");
    assert_eq!(scene.database().count("results"), 0);
}

#[test]
fn nobody_can_dodge_a_loss_by_stopping() {
    let scene = Harness::new();
    assert_public(
        &scene.play("Ann /ghost start lives:1; Bob taps Join; Ann /ghost stop"),
        "stopped",
    );
    scene.play("Ann /ghost start lives:1; Bob taps Join; Cat taps Join; Mod taps Join; Ann taps Begin; Ann picks s");
    assert_private(&scene.play("Dee /ghost stop"), "Manage Messages");
    assert_public(&scene.play("Mod /ghost stop"), "Votes to stop: 1 of the 3 needed");
    assert_private(&scene.play("Mod /ghost stop"), "already voted");
    assert_private(&scene.play("Mod /ghost leave; Mod /ghost stop"), "You have left");
    assert_public(&scene.play("Ann /ghost stop"), "Votes to stop: 1 of the 2 needed");
    assert_public(&scene.play("Bob /ghost stop"), "stopped, with no result");
    assert_public(
        &scene.play("Ann /spelling start mode:turns; Ann taps Begin; Ann /spelling stop"),
        "stopped",
    );
    assert_eq!(scene.database().count("results"), 0);
}

#[test]
fn those_who_are_losing_cannot_outvote_a_winner() {
    let scene = Harness::new();
    scene.play(
        "Ann /ghost start lives:1; Bob taps Join; Cat taps Join; Ann taps Begin; Ann picks s; Bob picks i",
    );
    assert_public(
        &scene.play("Ann /ghost stop; Bob /ghost stop"),
        "Votes to stop: 2 of the 3 needed",
    );
    assert_public(&scene.play("Cat /ghost stop"), "stopped, with no result");
}

#[test]
fn a_moderator_who_has_answered_in_a_party_can_stop_it() {
    let scene = Harness::new();
    scene.play("Ann /spelling start mode:party; Bob taps Misspelled; Mod taps Misspelled");
    assert_public(&scene.play("Mod /spelling stop"), "stopped, with no result");
}

#[test]
fn a_rematch_keeps_the_options_and_rotates_the_order() {
    let scene = Harness::new();
    scene.play(
        "Ann /ghost start lives:1 min_length:3; Bob taps Join; Cat taps Join; Ann taps Begin",
    );
    scene.play("Ann picks c; Bob picks a; Cat picks t");
    let lobby = scene.play("Ann taps Rematch; Dee taps Join; Bob taps Rematch");
    assert_public(&lobby, "1. Bob\n2. Ann (host)\n3. Dee");
    assert_public(&lobby, "a word of 3 or more letters");
    assert_eq!(scene.play("Cat taps Join").pinged, [BOB.id], "it begins when all are back");
}

#[test]
fn twenty_players_with_hostile_names_fit_and_stay_text() {
    let scene = Harness::new();
    let names: Vec<String> =
        (0..21).map(|n| format!("{:*<32}", format!("@everyone <@{n}> `_"))).collect();
    let users: Vec<User> = (10..).zip(&names).map(|(id, name)| user(id, name)).collect();
    scene.does(users[0], "/ghost start lives:5 until:first-out");
    for &user in &users[1..20] {
        scene.does(user, "taps Join");
    }
    assert_private(&scene.does(users[20], "taps Join"), "it seats 20");
    let board = scene.does(users[0], "taps Begin");
    assert_public(&board, "@\u{200b}everyone \\<@\u{200b}7\\> \\`\\_\\*");
    for (turn, &user) in users[..20].iter().enumerate() {
        assert_eq!(scene.does(user, "picks x").pinged, [users[(turn + 1) % 20].id]);
    }
    for _ in 0..4 {
        scene.does(users[0], "taps Challenge");
        users[..20].iter().for_each(|&user| drop(scene.does(user, "picks x")));
    }
    let result = scene.does(users[0], "taps Challenge");
    assert_public(&result, "20\\. ");
    assert_eq!(result.pinged, [0; 0]);
}

#[test]
fn a_thread_is_a_channel_of_its_own_with_its_own_permissions() {
    let scene = Harness::new();
    let in_thread = User { parent: Some(CHANNEL), ..ANN.at(601) };
    let lacking = |user: User, bits: u64| {
        scene.does(
            User { bot_permissions: LEAST_PERMISSIONS & !bits, ..user },
            "/ghost start lives:1",
        )
    };
    assert_private(
        &lacking(ANN, 1 << 11 | 1 << 14),
        "without **Send Messages** and **Embed Links**.",
    );
    assert_private(&lacking(in_thread, 1 << 38), "without **Send Messages in Threads**.");
    assert_public(&lacking(ANN, 1 << 38), "Ann (host)");
    assert_public(&lacking(in_thread, 1 << 11), "Ann (host)");
}

#[test]
fn two_starts_at_once_make_one_game() {
    let scene = Harness::new();
    for channel in 700..720 {
        let starts = [ANN, BOB].map(|user| scene.prepare(user.at(channel), "/ghost start lives:1"));
        starts.iter().for_each(|start| scene.send(start));
        assert_eq!(starts.iter().filter(|start| scene.answer_to(start).is_live_board()).count(), 1);
    }
    assert_eq!(scene.database().count("games"), 20);
}

#[test]
fn a_move_that_meets_its_deadline_counts_once_or_not_at_all() {
    let mut scene = Harness::new();
    scene.may_orphan = true;
    for delay in [0, 120, 240, 360] {
        scene.play("Ann /ghost start lives:5; Bob taps Join; Ann taps Begin; Ann picks s");
        scene.await_board_stored();
        let (before, tap) = (scene.board(), scene.prepare(BOB, "picks i"));
        // The gateway may be probed only once a second, which would always favour the move.
        std::thread::sleep(std::time::Duration::from_secs(1));
        scene.skip(60);
        std::thread::sleep(std::time::Duration::from_millis(delay));
        let refusals = || scene.transcript().matches("only Bob sees").count();
        let earlier = refusals();
        scene.send(&tap);
        // A tap on a board that has been replaced is first answered by taking away its controls.
        scene.answer_to(&tap);
        scene.await_quiet();
        let counted = refusals() == earlier;
        let board = scene.next_board(&before).text();
        assert_eq!(
            (board.contains("# SI\n"), board.contains("Time ran out")),
            (counted, !counted),
            "{board}"
        );
        scene.play("Mod /ghost stop");
    }
}

#[test]
fn an_old_games_timer_never_touches_a_new_game() {
    let scene = Harness::new();
    scene.play(
        "Ann /ghost start lives:1 seconds:30; Bob taps Join; Ann taps Begin; Mod /ghost stop",
    );
    scene.play("Ann /ghost start lives:1 seconds:300; Bob taps Join; Ann taps Begin");
    scene.skip(40);
    scene.assert_quiet();
}

#[test]
fn every_released_control_id_is_understood() {
    let scene = Harness::new();
    let ids = "abc:7:join abc:7:leave abc:7:begin abc:7:accept abc:7:reject abc:7:form abc:7:rematch abc:7:review \
        abc:7:computer=easy abc:7:ghost:challenge abc:7:ghost:a-m=a abc:7:ghost:start-n-z=z abc:7:ghost:prove=sign \
        abc:7:ghost:concede abc:7:wordwars:play=java abc:7:wordwars:pass abc:7:spelling:right abc:7:spelling:misspelled \
        hall:wordwars:week:2 hall:all:all:0 privacy:ask privacy:keep privacy:delete review:abc:1 night:abc:join \
        night:abc:leave night:abc:begin add:blorp dictionary:3 setting:ghost.lives=2 setting:back daily:20812:a daily:20812:share";
    for id in ids.split_whitespace() {
        let (id, value) = id.split_once('=').unwrap_or((id, ""));
        scene.play("Mod /privacy");
        let mut tap = scene.prepare(MOD, "taps Delete my data");
        tap.payload["data"] = json!({ "custom_id": format!("1:{id}"), "values": [value] });
        scene.send(&tap);
        assert!(!scene.answer_to(&tap).text().contains("don't know that"), "{id}");
    }
}
