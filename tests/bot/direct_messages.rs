//! Games in a DM with the bot, and in other people's DMs, where it has only tokens.

use std::time::Duration;

use insta::assert_snapshot;

use crate::{fake_discord::*, *};

const CHAT: u64 = 800;
const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

/// Only Ann has the app, so only she has commands.
fn scene() -> Harness {
    Harness::with_user_installs(&[])
}

#[track_caller]
fn in_group(scene: &Harness, script: &str) -> Message {
    scene.play_in(Venue::GroupDm, CHAT, script)
}

#[track_caller]
fn in_dm(scene: &Harness, script: &str) -> Message {
    scene.play_in(Venue::Dm, CHAT, script)
}

#[track_caller]
fn with_bot(scene: &Harness, script: &str) -> Message {
    scene.play_in(Venue::BotDm, CHAT, script)
}

/// Bob is on turn after S, with an hour.
fn slow_game(scene: &Harness, lives: u8) -> Message {
    in_dm(scene, &format!("Ann /ghost start opponent:Bob seconds:3600 lives:{lives}"));
    in_dm(scene, "Bob taps Accept; Ann picks s")
}

fn live_boards(scene: &Harness) -> usize {
    scene.await_quiet();
    scene.discord.change(|world| world.public_in(CHAT).filter(|it| it.is_live_board()).count())
}

#[track_caller]
fn await_rows(scene: &Harness, rows: &str, count: i64) {
    let mut database = scene.database();
    eventually(rows, || (database.count(rows) == count).then_some(()));
}

#[track_caller]
fn run_out_unseen(scene: &Harness) {
    scene.skip(HOUR + 2);
    await_rows(scene, "games WHERE snapshot LIKE '%OutOfTime%'", 1);
    scene.assert_quiet();
}

#[test]
fn ghost_in_a_group_dm() {
    let scene = scene();
    in_group(&scene, "Ann /ghost start lives:1; Bob taps Join; Cat taps Join; Ann taps Begin");
    in_group(&scene, "Cat picks s; Ann picks s; Bob picks i; Cat picks g; Ann picks n");
    in_group(&scene, "Ann /halloffame; Bob taps Rematch");
    scene.assert_nothing_refused();
    assert_snapshot!(scene.transcript());
}

#[test]
fn word_wars_in_a_group_dm_by_forms_and_votes() {
    let scene = scene();
    in_group(
        &scene,
        "Ann /wordwars start mode:turns rounds:1; Bob taps Join; Cat taps Join; Ann taps Begin",
    );
    let board = in_group(&scene, "Ann taps Play a word; Ann types java");
    assert_eq!(board.pinged, [BOB.id]);
    assert_private(&in_group(&scene, "Bob taps Play a word; Bob types java"), "J");
    assert_public(&in_group(&scene, "Bob taps Play a word; Bob types blorp"), "BLORP");
    in_group(&scene, "Ann taps Accept; Cat taps Accept");
    assert_eq!(live_boards(&scene), 1);
    let result = in_group(&scene, "Cat taps Pass; Ann taps Pass");
    assert_public(&result, "Word Wars: result");
    assert_eq!(live_boards(&scene), 0);
    assert!(in_group(&scene, "Cat taps Review").private_to.is_some());
    scene.assert_nothing_refused();
}

#[test]
fn secret_words_tick_the_board_long_after_its_token_has_died() {
    let mut scene = scene();
    let words = "bcdfghjklmnpqrstvwxyz".chars().map(|first| format!("{first}aa\n"));
    std::fs::write(scene.folder.path().join("words.txt"), String::from_iter(words)).unwrap();
    scene.restart();
    in_group(&scene, "Ann /wordwars start mode:together seconds:3600");
    let first = in_group(&scene, "Bob taps Join; Cat taps Join; Ann taps Begin");
    assert_eq!(first.pinged, [ANN.id, BOB.id, CAT.id]);
    let letters = first.position();
    let word = format!("{}AA", letters.chars().find(|&it| !" AEIOU".contains(it)).unwrap());

    scene.skip(20 * MINUTE);
    assert_private(&in_group(&scene, &format!("Bob taps Play a word; Bob types {word}")), "is in");
    let ticked = scene.await_board(CHAT, "✅ Bob");
    assert!(ticked.keeps_deadline_of(&first));
    assert_eq!(live_boards(&scene), 1);
    assert!(!ticked.text().contains(&word));
    scene.skip(20 * MINUTE);
    in_group(&scene, "Cat taps Pass");
    scene.await_board(CHAT, "✅ Cat");
    assert_eq!(scene.transcript().matches("pinging").count(), 1);
    assert_public(&in_group(&scene, "Ann taps Pass"), &format!("**{word}** was the longest word"));
    assert_eq!(live_boards(&scene), 1);
    scene.assert_nothing_refused();
}

#[test]
fn a_typed_quiz_in_a_group_dm() {
    let scene = scene();
    let lists = "correct:apple misspelled:lemmon=lemon mellon=melon peech=peach";
    in_group(&scene, &format!("Ann /spelling start answer:type words:1 {lists}"));
    let mut board = in_group(&scene, "Bob taps Join; Ann taps Begin");
    for name in ["Ann", "Bob"] {
        let spellings = [("Lemmon", "lemon"), ("Mellon", "melon"), ("Peech", "peach")];
        let asked = |wrong| board.position() == wrong;
        let right = spellings.iter().find(|(wrong, _)| asked(*wrong)).map_or("apple", |it| it.1);
        board = in_group(&scene, &format!("{name} taps Spell it; {name} types {right}"));
        assert_public(&board, "✅ Correct!");
    }
    assert!(board.has("Rematch"));
    assert_eq!(live_boards(&scene), 0);
    scene.assert_nothing_refused();
}

#[test]
fn a_party_in_a_group_dm_moves_on_by_its_guests_tokens() {
    let scene = scene();
    let mut board = in_group(&scene, "Ann /spelling start mode:party words:7 seconds:600");
    for word in 1..=7 {
        for answer in ["Bob taps Misspelled", "Cat taps Spelled right"] {
            assert_private(&in_group(&scene, answer), "Your answer is in");
        }
        scene.skip(602);
        let next = if word == 7 { "Rematch".to_owned() } else { format!("Word {} of 7", word + 1) };
        board = scene.discord.wait_for(&next, |world| {
            world.public_in(CHAT).rfind(|it| it.text().contains(&next) || it.has(&next)).cloned()
        });
        assert_public(&board, "1 of 2 got it.");
    }
    assert!(board.has("Rematch"));
    scene.assert_nothing_refused();
}

#[test]
fn a_game_pauses_before_its_follow_ups_run_out_and_goes_on_at_a_tap() {
    let scene = scene();
    in_group(&scene, "Ann /spelling start words:1 seconds:20");
    for guest in 10..22 {
        scene.does(user(guest, "Guest").within(Venue::GroupDm, CHAT), "taps Join");
    }
    let first = in_group(&scene, "Ann taps Begin; Ann taps Misspelled");
    let mut board = first.clone();
    let after_a_timeout = |board: &Message| {
        scene.skip(22);
        scene.discord.watch(Duration::from_secs(2), |world| {
            world.public_in(CHAT).next_back().filter(|next| next.id > board.id).cloned()
        })
    };
    while let Some(next) = after_a_timeout(&board) {
        board = next;
    }
    let turn = |board: &Message| board.stamp().unwrap().1;
    assert!(board.is_live_board() && turn(&board) >= turn(&first) + 3);
    scene.skip(HOUR);
    in_group(&scene, "Ann taps Misspelled");
    assert_eq!(turn(&scene.next_board(&board)), turn(&board) + 1);
    scene.assert_nothing_refused();
}

#[test]
fn a_short_clock_runs_out_by_a_follow_up() {
    let scene = scene();
    in_dm(&scene, "Ann /ghost start lives:1 opponent:Bob; Bob taps Accept; Ann picks s");
    scene.skip(62);
    scene.await_board(CHAT, "Time ran out.");
    assert_eq!(live_boards(&scene), 0);
    scene.assert_nothing_refused();
}

#[test]
fn with_no_token_left_the_next_tap_or_command_shows_that_time_ran_out() {
    for (action, restarts) in [
        ("Bob picks i", false),
        ("Ann taps Challenge", true),
        ("Ann /ghost board", false),
        ("Ann /games", true),
        ("Ann /wordwars start mode:turns rounds:1", false),
    ] {
        let mut scene = scene();
        assert_public(&slow_game(&scene, 1), "If time runs out and nothing happens, tap any");
        run_out_unseen(&scene);
        assert_eq!(scene.database().count("results"), 1);
        if restarts {
            scene.restart();
        }
        in_dm(&scene, action);
        scene.discord.wait_until(action, |world| {
            world.public_in(CHAT).any(|it| it.text().contains("Time ran out."))
        });
        await_rows(&scene, "games WHERE status = 'closed'", 1);
        scene.assert_nothing_refused();
    }
}

#[test]
fn a_late_result_keeps_the_next_games_board_that_it_replies_to() {
    let scene = scene();
    slow_game(&scene, 1);
    run_out_unseen(&scene);
    scene.fail(Route::FollowUp, 1, Fault::LoseAnswer);
    in_dm(&scene, "Ann /wordwars start mode:turns rounds:1");
    scene.discord.wait_until("the result", |world| {
        world.public_in(CHAT).any(|it| it.text().contains("Time ran out."))
    });
    in_dm(&scene, "Ann /wordwars board");
    scene.await_quiet();
    assert_eq!(scene.discord.change(|world| world.orphans().len()), 0);
}

#[test]
fn a_turn_that_nobody_has_seen_has_no_clock_and_takes_no_move() {
    let scene = scene();
    slow_game(&scene, 3);
    run_out_unseen(&scene);
    scene.skip(10 * DAY);
    assert_private(&scene.play("Ann /games"), "the clock is paused");
    in_dm(&scene, "Ann /ghost play letter:c");
    let board = scene.await_board(CHAT, "Time ran out.");
    assert!(board.is_live_board() && !board.text().contains("# C"), "{}", board.text());
    assert_eq!(board.pinged.len(), 1);
    assert!(scene.seconds_left(&board) > 3500);
    scene.assert_nothing_refused();
}

#[test]
fn after_a_restart_the_clock_waits_until_a_board_can_be_shown() {
    let mut scene = scene();
    let before = slow_game(&scene, 1);
    scene.await_stored(&before);
    scene.restart();
    scene.skip(5 * DAY);
    scene.assert_quiet();
    assert_private(&in_dm(&scene, "Ann picks i"), "not your turn");
    let renewed = scene.next_board(&before);
    assert_eq!((renewed.stamp(), live_boards(&scene)), (before.stamp(), 1));
    assert!(scene.seconds_left(&renewed) > 3500);

    scene.restart();
    scene.skip(5 * DAY);
    assert_public(&in_dm(&scene, "Bob picks i"), "# SI\n");
    assert_eq!(live_boards(&scene), 1);
    scene.assert_nothing_refused();
}

#[test]
fn there_is_no_reminder_in_other_peoples_dms() {
    let scene = scene();
    slow_game(&scene, 1);
    scene.skip(50 * MINUTE);
    in_dm(&scene, "Ann /games");
    scene.skip(6 * MINUTE);
    scene.assert_quiet();
    assert!(!scene.transcript().contains("⏰"));
}

#[test]
fn failed_follow_ups_never_close_a_game() {
    for (status, code) in [(401, 50027), (404, 10015), (400, 40094), (403, 50013), (503, 0)] {
        let scene = scene();
        slow_game(&scene, 1);
        scene.fail(Route::FollowUp, usize::MAX, Fault::Refuse(status, code));
        assert_public(&in_dm(&scene, "Bob picks i"), "# SI\n");
        scene.skip(30 * MINUTE);
        scene.discord.change(|world| world.faults.clear());
        assert_eq!(in_dm(&scene, "Ann picks g").pinged, [BOB.id], "{code}");
        assert_eq!(live_boards(&scene), 1);
    }
}

#[test]
fn an_abandoned_game_goes_once_no_board_could_be_shown_for_thirty_days() {
    let mut scene = scene();
    slow_game(&scene, 1);
    scene.restart();
    scene.skip(29 * DAY);
    scene.assert_quiet();
    scene.restart();
    assert_private(&scene.play("Bob /games"), "1 live game");
    scene.skip(DAY + MINUTE);
    await_rows(&scene, "games WHERE status = 'open'", 0);
    assert_eq!(scene.database().count("results"), 0);
    assert_private(&in_dm(&scene, "Bob picks i"), "over");
    assert_public(&in_dm(&scene, "Ann /ghost start lives:1"), "Join");
    scene.assert_nothing_refused();
}

#[test]
fn results_belong_to_the_conversation_and_go_a_year_after_its_last_game() {
    let mut scene = scene();
    let play = |scene: &Harness| in_dm(scene, &format!("{GHOST_FOR_TWO}; {SIGN}"));
    play(&scene);
    assert_public(&in_dm(&scene, "Ann /stats member:Bob"), "1 game");
    assert_public(&scene.play("Ann /stats"), "has not finished a game");
    assert_public(&scene.play_in(Venue::Dm, CHAT + 1, "Ann /stats"), "has not finished a game");
    // A server may have the same id as a channel.
    let namesake = User { guild: CHAT, ..ANN };
    assert_public(&scene.does(namesake, "/stats"), "has not finished a game");

    scene.skip(300 * DAY);
    play(&scene);
    scene.skip(364 * DAY);
    scene.restart();
    await_rows(&scene, "games", 0);
    assert_public(&in_dm(&scene, "Ann /stats"), "2 games");
    scene.skip(2 * DAY);
    scene.restart();
    await_rows(&scene, "conversations", 0);
    for table in ["seats", "results", "placings", "ratings", "tallies", "names"] {
        assert_eq!(scene.database().count(table), 0, "{table}");
    }
}

#[test]
fn deleting_my_data_reaches_conversations() {
    let mut scene = scene();
    in_dm(&scene, &format!("Ann /ghost start lives:1 opponent:Bob; Bob taps Accept; {SIGN}"));
    in_dm(&scene, "Bob taps Rematch; Ann taps Accept; Bob picks s");
    scene.play_in(Venue::Dm, CHAT + 1, "Ann /ghost start lives:1 opponent:Bob");
    scene.play_in(Venue::BotDm, CHAT + 2, "Bob /privacy; Bob taps Delete my data");
    scene.play_in(Venue::BotDm, CHAT + 2, "Bob taps Yes, delete my data");
    scene.discord.wait_until("the verdict", |world| {
        world.messages.values().any(|it| it.text().contains("has been deleted"))
    });
    assert_public(&in_dm(&scene, "Ann /stats member:Bob"), "has not finished a game");
    scene.bot.kill();
    for file in ["games.db", "games.db-wal"] {
        let bytes = std::fs::read(scene.folder.path().join(file)).unwrap();
        for trace in [BOB.id.to_string().as_bytes(), &BOB.id.to_be_bytes(), b"\"Bob\""] {
            assert!(!bytes.windows(trace.len()).any(|it| it == trace), "{file} holds {trace:?}");
        }
    }
}

#[test]
fn a_dm_with_the_bot_has_every_game_for_one() {
    let scene = Harness::new();
    for game in ["ghost", "wordwars"] {
        assert!(with_bot(&scene, &format!("Ann /{game} start computer:easy")).is_live_board());
        assert_private(&with_bot(&scene, "Ann /spelling start"), "discord.com/channels/@me/800/");
        assert_public(&with_bot(&scene, &format!("Ann /{game} stop")), "stopped");
    }
    assert_private(
        &with_bot(&scene, "Ann /ghost start lives:1 opponent:Bob"),
        "Nobody else can see",
    );
    assert_private(&with_bot(&scene, "Ann /spelling start list:one"), "only in a server");
    assert_public(&with_bot(&scene, "Ann /spelling start words:1"), "Nobody else can join");
    assert!(with_bot(&scene, "Ann taps Begin; Ann taps Misspelled").has("Rematch"));
    assert_public(&with_bot(&scene, "Ann /stats"), "1 game");
    assert_private(&with_bot(&scene, "Ann /word word:sign"), "SIGN");
    assert_private(&with_bot(&scene, "Ann /games"), "no live games");
    assert_private(&with_bot(&scene, "Ann /help"), "I host word games");
    scene.assert_nothing_refused();
}

#[test]
fn in_a_dm_with_the_bot_reminders_and_timeouts_go_by_the_channel() {
    let scene = Harness::new();
    with_bot(&scene, "Ann /spelling start words:2 seconds:3600; Ann taps Begin");
    with_bot(&scene, "Ann taps Misspelled");
    scene.skip(55 * MINUTE);
    assert_eq!(scene.await_board(CHAT, "⏰").pinged, [ANN.id]);
    scene.skip(6 * MINUTE);
    scene.await_board(CHAT, "No answer");
    scene.assert_nothing_refused();
}

#[test]
fn someone_whom_the_bot_cannot_message_plays_on_by_tapping() {
    for code in [50007, 50278] {
        let scene = scene();
        scene.fail(Route::Post, usize::MAX, Fault::Refuse(403, code));
        with_bot(&scene, "Ann /spelling start words:3 seconds:1800; Ann taps Begin");
        with_bot(&scene, "Ann taps Misspelled");
        scene.skip(31 * MINUTE);
        scene.discord.wait_until("the refusal", |world| !world.calls_to(Route::Post).is_empty());
        scene.skip(DAY);
        scene.await_quiet();
        with_bot(&scene, "Ann taps Misspelled");
        assert!(scene.await_board(CHAT, "No answer").is_live_board());
        assert!(with_bot(&scene, "Ann taps Misspelled").has("Rematch"));
    }
}

#[test]
fn dms_are_shard_zeros_whatever_their_channel() {
    let mut scene = Harness::with_user_installs(&[("SHARD_COUNT", "2")]);
    let play = |scene: &Harness, script| scene.play_in(Venue::Dm, 1 << 22, script);
    play(&scene, "Ann /ghost start lives:1 opponent:Bob; Bob taps Accept; Ann picks s");
    scene.restart();
    assert_public(&play(&scene, "Bob picks i"), "# SI\n");
}

#[test]
#[ignore = "needs WORDHAUNT_TEST_POSTGRES"]
fn a_conversation_on_postgres_from_its_invitation_to_its_deletion() {
    let url = fake_discord::database::new_postgres();
    let mut scene =
        Harness::with_user_installs(&[("DATABASE_URL", url.as_str()), ("SHARD_COUNT", "2")]);
    assert_eq!(in_dm(&scene, "Ann /ghost start lives:1 opponent:Bob").pinged, [BOB.id]);
    assert_private(&scene.play("Bob /games"), "1 waiting for you");
    scene.restart();
    in_dm(&scene, &format!("Bob taps Accept; {SIGN}"));
    assert_eq!(in_dm(&scene, "Bob taps Rematch").pinged, [ANN.id]);
    assert_eq!(in_dm(&scene, "Ann taps Decline; Bob taps Rematch").pinged, [0; 0]);
    assert_public(&in_dm(&scene, "Ann taps Decline; Ann /halloffame"), "1\\. Ann");
    scene.skip(366 * DAY);
    scene.restart();
    for table in ["conversations", "games", "results", "ratings"] {
        await_rows(&scene, table, 0);
    }
}

#[test]
fn a_server_without_the_bot_has_the_private_commands_and_an_invite_link() {
    let scene = scene();
    let visitor = User { guild: GUILD + 1, ..ANN.within(Venue::ServerWithoutBot, CHAT) };
    for start in [
        "/ghost start lives:1",
        "/wordwars start mode:turns rounds:1 computer:easy",
        "/spelling start mode:party",
        "/ghost start lives:1 opponent:Bob seconds:86400",
    ] {
        assert_private(&scene.does(visitor, start), "authorize?client_id=900&scope=bot");
    }
    for command in
        ["/help", "/games", "/privacy", "/word word:sign", "/daily game:ghost", "/ghost rules"]
    {
        assert!(scene.does(visitor, command).private_to.is_some(), "{command}");
    }
    assert_eq!(scene.database().count("games"), 0);
    // Having the app takes nothing away in a server that has the bot.
    assert_public(&scene.play("Ann /ghost start lives:1"), "Join");
}

#[test]
fn commands_are_offered_where_they_work() {
    let offered = |scene: &Harness, venue| {
        let commands = scene.discord.change(|world| world.commands_for(ANN.within(venue, CHAT)));
        let mut names: Vec<_> = commands.iter().map(|it| it["name"].as_str().unwrap()).collect();
        names.sort_unstable();
        names.join(" ")
    };
    let anywhere =
        "daily games ghost halloffame help practice privacy spelling stats word wordwars";
    let mut scene = scene();
    for venue in [Venue::BotDm, Venue::Dm, Venue::GroupDm, Venue::ServerWithoutBot] {
        assert_eq!(offered(&scene, venue), anywhere, "{venue:?}");
    }
    scene.discord.change(|world| world.user_installs = false);
    scene.restart();
    assert_eq!(offered(&scene, Venue::BotDm), anywhere);
    assert_eq!(offered(&scene, Venue::Dm), "");
    scene.assert_nothing_refused();
}

#[test]
fn help_the_log_and_the_doctor_give_the_link_or_say_how_to_get_one() {
    let link = "authorize?client_id=900&integration_type=1&scope=applications.commands";
    let advice = "turn on User Install";
    for (scene, given, withheld) in [(scene(), link, advice), (Harness::new(), advice, link)] {
        let doctor = scene.command().arg("doctor").output().unwrap();
        assert!(doctor.status.success(), "{doctor:?}");
        let report = String::from_utf8(doctor.stdout).unwrap();
        for text in [scene.play("Bob /help; Bob taps All commands").text(), scene.bot.log(), report]
        {
            assert_has(&text, given);
            assert!(!text.contains(withheld), "{text}");
        }
    }
}

#[test]
fn with_one_server_set_nobody_is_told_to_turn_on_what_is_on() {
    let scene = Harness::with_user_installs(&[("DISCORD_GUILD_ID", "500")]);
    assert_has(&scene.bot.log(), "while DISCORD_GUILD_ID is set");
    let help = scene.play("Bob /help; Bob taps All commands").text();
    assert!(!help.contains("turn on User Install") && !help.contains("integration_type"), "{help}");
}

#[test]
fn a_direct_message_offers_no_button_that_needs_a_server_or_a_second_person() {
    let scene = Harness::with_user_installs(&[]);
    assert!(!scene.play_in(Venue::BotDm, 700, "Ann /ghost start lives:1").has("Join"));
    let script = "Ann /wordwars start mode:turns rounds:1; Bob taps Join; Ann taps Begin; Ann /wordwars play word:blaeu; Bob taps Accept";
    for (venue, channel) in [(Venue::Server, 701), (Venue::Dm, 702)] {
        let board =
            scene.play_in(venue, channel, &script.replace("start", "start mode:turns rounds:1"));
        assert_eq!(board.body.to_string().contains("to dictionary"), venue == Venue::Server);
    }
}
