//! Playing a friend in a server: invitations, slow games, `/games`, rematches and the rating chart.

use insta::assert_snapshot;

use crate::{fake_discord::*, *};

const INVITE: &str = "Ann /ghost start lives:1 opponent:Bob";
const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
/// Bob opens, and Ann completes SIGN.
const SIGN_FROM_BOB: &str = "Bob picks s; Ann picks i; Bob picks g; Ann picks n";

/// Returns the invitation, which is in the thread that the receipt names.
#[track_caller]
fn invite_to_a_day_a_turn(scene: &Harness, opponent: &str) -> Message {
    let receipt =
        scene.play(&format!("Ann /ghost start lives:1 opponent:{opponent} seconds:86400"));
    assert_private(&receipt, "Your game is in <#");
    let thread = receipt.text().split(['#', '>']).nth(1).unwrap().parse().unwrap();
    scene.await_board(thread, "invites you")
}

fn in_thread(person: User, thread: u64) -> User {
    User { parent: Some(CHANNEL), ..person.at(thread) }
}

#[test]
fn an_invitation_a_rematch_and_the_series() {
    let scene = Harness::new();
    scene.play(&format!("{INVITE}; Cat taps Accept; Cat taps Decline; Ann taps Accept"));
    scene.play(&format!("Bob taps Accept; {SIGN}"));
    scene.play(&format!("Ann taps Rematch; Bob taps Accept; {SIGN_FROM_BOB}"));
    scene.play("Bob taps Rematch; Ann taps Decline");
    assert_snapshot!(scene.transcript());
}

#[test]
fn nobody_else_can_take_the_seat() {
    let mut scene = Harness::new();
    assert_eq!(scene.play("Ann /wordwars start mode:turns rounds:1 opponent:Bob").pinged, [BOB.id]);
    scene.await_board_stored();
    scene.restart();
    for action in ["Cat /wordwars join", "Ann /wordwars begin", "Cat /wordwars leave"] {
        assert_private(&scene.play(action), "only they can accept it");
    }
    assert!(scene.play("Cat /wordwars stop").private_to.is_some());
    assert_eq!(scene.play("Ann /wordwars board").pinged, [0; 0]);
    let board = scene.play("Bob /wordwars join");
    assert!(board.has("Pass") && board.pinged == [ANN.id], "{board:?}");
}

#[test]
fn bots_oneself_and_games_without_a_lobby_are_refused() {
    let scene = Harness::new();
    for (start, cause) in [
        ("/ghost start lives:1 opponent:Robot", "A bot can't be invited"),
        ("/ghost start lives:1 opponent:Ann", "can't invite yourself"),
        ("/wordwars start mode:turns rounds:1 opponent:Bob computer:easy", "not both"),
        ("/spelling start opponent:Bob mode:party", "takes no `opponent`"),
    ] {
        assert_private(&scene.does(ANN, start), cause);
    }
    assert_eq!(scene.play(INVITE).pinged, [BOB.id]);
}

#[test]
fn someone_who_cannot_see_the_channel_is_not_invited() {
    let scene = Harness::new();
    scene
        .discord
        .change(|world| world.permissions.extend([(BOB.id, Some(1 << 11)), (CAT.id, None)]));
    for guest in ["Bob", "Cat"] {
        assert_private(
            &scene.play(&format!("Ann /ghost start lives:1 opponent:{guest}")),
            "can't see this channel",
        );
    }
}

#[test]
fn deleting_ones_data_ends_neither_the_quiet_hour_nor_the_limit_on_threads() {
    let scene = Harness::new();
    (0..15).for_each(|_| drop(invite_to_a_day_a_turn(&scene, "Bob")));
    scene.play_in(
        Venue::Server,
        700,
        "Ann /privacy; Ann taps Delete my data; Ann taps Yes, delete my data",
    );
    for start in [INVITE, "Ann /night start game:ghost"] {
        assert_private(&scene.play(start), "Try again in a minute");
    }
    scene.skip(MINUTE);
    assert_public(&scene.play(INVITE), "without a ping");
}

#[test]
fn after_a_decline_a_withdrawal_or_no_answer_the_next_is_silent_for_an_hour() {
    for ending in ["Bob taps Decline", "Ann taps Decline", "Ann /ghost stop", "no answer"] {
        let mut scene = Harness::new();
        assert_eq!(scene.play(INVITE).pinged, [BOB.id]);
        let closed = match ending {
            "no answer" => scene.let_time_run_out(10 * MINUTE),
            action => scene.play(action),
        };
        assert!(!closed.is_live_board(), "{closed:?}");
        scene.skip(58 * MINUTE);
        scene.restart();
        let elsewhere = User { guild: GUILD + 1, ..ANN.at(700) };
        let again = scene.does(elsewhere, "/wordwars start mode:turns rounds:1 opponent:Bob");
        assert_public(&again, "without a ping");
        assert_eq!(again.pinged, [0; 0], "{ending}");
        scene.does(elsewhere, "/wordwars stop");
        assert_eq!(scene.does(CAT.at(701), "/ghost start lives:1 opponent:Bob").pinged, [BOB.id]);
        assert_eq!(scene.does(ANN.at(702), "/ghost start lives:1 opponent:Cat").pinged, [CAT.id]);
        scene.skip(61 * MINUTE);
        assert_eq!(scene.play(INVITE).pinged, [BOB.id], "{ending}");
    }
}

#[test]
fn a_pending_invitation_silences_others_until_it_is_accepted() {
    let scene = Harness::new();
    let first = invite_to_a_day_a_turn(&scene, "Bob");
    scene.skip(2 * HOUR);
    assert_eq!(scene.play(INVITE).pinged, [0; 0]);
    scene.play("Ann /ghost stop");
    scene.does(in_thread(BOB, first.channel), "taps Accept");
    assert_eq!(scene.play(INVITE).pinged, [BOB.id]);
}

#[test]
fn a_slow_invitation_gets_a_thread_and_leaves_the_channel_free() {
    let scene = Harness::new();
    let [bobs, cats] = ["Bob", "Cat"].map(|name| invite_to_a_day_a_turn(&scene, name));
    assert_eq!((&bobs.pinged[..], &cats.pinged[..]), (&[BOB.id][..], &[CAT.id][..]));
    let name =
        scene.discord.change(|world| world.calls_to(Route::NewThread)[0].body["name"].clone());
    assert_eq!(name, "GHOST: Ann and Bob");
    assert_public(&scene.play("Dee /ghost start lives:1"), "Join");
    scene.skip(23 * HOUR);
    assert_eq!(scene.does(in_thread(BOB, bobs.channel), "taps Accept").pinged, [ANN.id]);
    scene.skip(HOUR + 2);
    scene.await_board(cats.channel, "The invitation was not answered.");
}

#[test]
fn a_slow_invitation_stays_where_it_is_if_no_thread_can_be_had() {
    let scene = Harness::new();
    let start = "/ghost start lives:1 opponent:Bob seconds:3600";
    let no_threads = User { bot_permissions: LEAST_PERMISSIONS & !(1 << 35), ..ANN.at(700) };
    for host in [no_threads, in_thread(ANN, 701)] {
        assert_public(&scene.does(host, start), "invites you");
    }
    assert_public(
        &scene.does(ANN.at(702), "/ghost start lives:1 opponent:Bob seconds:3599"),
        "invites you",
    );
    assert!(scene.discord.change(|world| world.calls_to(Route::NewThread).is_empty()));
    scene.fail(Route::NewThread, 1, Fault::Refuse(403, 50013));
    let board = scene.does(CAT, start);
    assert_eq!((board.channel, &board.pinged[..]), (CHANNEL, &[BOB.id][..]));
}

#[test]
fn a_lobby_lasts_ten_minutes_or_a_turn() {
    for (seconds, minutes) in [(60, 10), (7200, 120)] {
        let scene = Harness::new();
        scene.play(&format!("Ann /ghost start lives:1 seconds:{seconds}"));
        scene.skip(minutes * MINUTE - 30);
        scene.assert_quiet();
        assert_public(&scene.let_time_run_out(30), "The lobby closed after");
    }
}

#[test]
fn each_slow_turn_has_one_reminder_even_across_a_restart() {
    let mut scene = Harness::new();
    let board = scene
        .play("Ann /ghost start lives:1 seconds:3600; Bob taps Join; Ann taps Begin; Ann picks s");
    scene.skip(53 * MINUTE);
    scene.assert_quiet();
    let reminder = scene.let_time_run_out(MINUTE);
    assert_public(&reminder, "⏰ 5 minutes left!");
    assert_eq!(reminder.pinged, [BOB.id]);
    assert!(reminder.keeps_deadline_of(&board));
    scene.await_board_stored();
    // A reminder is given again if the bot was last known to be up before it.
    let (mut database, reminded) = (scene.database(), reminder.deadline() - 6 * 60 + 1);
    let noted = format!("heard WHERE heard_at > {reminded}000");
    eventually("the bot to note that it is up", || (database.count(&noted) > 0).then_some(()));
    scene.bot.kill();
    scene.skip(MINUTE);
    scene.restart();
    let renewed = scene.next_board(&reminder);
    assert_eq!(renewed.id, reminder.id);
    scene.await_board_stored();
    scene.skip(4 * MINUTE);
    scene.assert_quiet();

    assert!(!scene.play("Bob picks i").text().contains("⏰"));
    assert_eq!(scene.let_time_run_out(54 * MINUTE).pinged, [ANN.id]);
    assert_public(&scene.let_time_run_out(6 * MINUTE), "Time ran out.");
}

#[test]
fn a_clock_of_under_an_hour_has_no_reminder() {
    let scene = Harness::new();
    scene.play("Ann /ghost start lives:1 seconds:3599; Bob taps Join; Ann taps Begin");
    scene.skip(58 * MINUTE);
    scene.assert_quiet();
}

#[test]
fn games_lists_those_waiting_for_you_first_with_deadlines_and_links() {
    let scene = Harness::with_user_installs(&[]);
    assert_private(&scene.play("Bob /games"), "no live games");
    let anns_turn = scene.play(GHOST_FOR_TWO);
    let invitation = invite_to_a_day_a_turn(&scene, "Bob");
    let in_dm = scene.play_in(
        Venue::Dm,
        800,
        "Ann /wordwars start mode:turns rounds:1 opponent:Bob; Bob taps Accept; Ann taps Pass",
    );
    scene.does(CAT.at(700), "/ghost start lives:1");
    scene.await_stored(&in_dm);

    let link = |guild: &str, board: &Message| {
        format!("(https://discord.com/channels/{guild}/{}/{}) with Ann", board.channel, board.id)
    };
    let list = scene.play("Bob /games");
    let times = list
        .text()
        .split("<t:")
        .skip(1)
        .map(|rest| rest[..10].parse().unwrap())
        .collect::<Vec<i64>>();
    let expected = format!(
        "You have 3 live games, with 2 waiting for you.\nYour games\n**Waiting for you**\n\
         - [Word Wars]{}: time runs out <t:{}:R>\n- [GHOST]{}: the invitation ends <t:{}:R>\n\n\
         **Waiting for others**\n- [GHOST]{}: time runs out <t:{}:R>",
        link("@me", &in_dm),
        times[0],
        link("500", &invitation),
        times[1],
        link("500", &anns_turn),
        times[2],
    );
    assert_private(&list, &expected);
    // A clock starts when its board has arrived, a moment after it was drawn.
    for (time, board) in times.iter().zip([in_dm, invitation, anns_turn]) {
        assert!(time.abs_diff(board.deadline()) <= 1);
    }
    assert_private(&scene.play("Ann /games"), &format!("with <@{}>: the invitation", BOB.id));
    assert_private(&scene.play("Dee /games"), "no live games");
}

#[test]
fn games_fits_in_a_message_however_many_there_are() {
    let scene = Harness::new();
    let name = "*".repeat(32);
    for channel in 0..40 {
        scene.does(
            user(50 + channel, &name).at(u64::MAX / 2 - channel),
            "/ghost start lives:1 opponent:Bob",
        );
    }
    let list = scene.play("Bob /games");
    assert_private(&list, "You have 40 live games, with 40 waiting for you.");
    assert!(list.text().ends_with(" more"));
}

#[test]
fn a_rematch_pings_the_other_players_once_for_each_result() {
    let mut scene = Harness::new();
    scene.play("Ann /ghost start lives:1; Bob taps Join; Cat taps Join; Ann taps Begin");
    scene.play("Ann picks s; Bob picks i; Cat picks g; Ann picks n");
    assert_eq!(scene.play("Bob taps Rematch").pinged, [CAT.id, ANN.id]);
    scene.play("Cat taps Join");
    assert_eq!(scene.play("Bob /ghost board").pinged, [0; 0]);
    scene.play("Bob /ghost stop");
    scene.restart();
    for name in ["Bob", "Cat"] {
        assert_eq!(scene.play(&format!("{name} taps Rematch")).pinged, [0; 0]);
        scene.play(&format!("{name} /ghost stop"));
    }
}

#[test]
fn stats_has_a_chart_from_three_ranked_games_where_files_are_allowed() {
    let scene = Harness::new();
    let with_files = User { bot_permissions: LEAST_PERMISSIONS | ATTACH_FILES, ..ANN.at(700) };
    let chart = |user| scene.does(user, "/stats").body["attachments"][0].clone();
    for _ in 0..3 {
        assert!(chart(with_files).is_null());
        scene.play(&format!("{GHOST_FOR_TWO}; {SIGN}"));
    }
    assert!(chart(ANN.at(700)).is_null());
    let picture = chart(with_files);
    assert!(picture["width"].as_u64() >= Some(400), "{picture}");
    assert_has(picture["description"].as_str().unwrap(), "GHOST");
    assert_public(&scene.does(with_files, "/stats"), "3 games");
}
