//! Plays all three games in many channels and DMs while killing the bot and making Discord fail, and checks
//! every acknowledged move and result against the store.
//! Now and then it stalls the gateway, freezes the bot or steps its clock across a deadline.
//! After each wave, every acknowledged interaction must be in the store exactly once, and every
//! channel's newest board must show its stored turn.
//! `SOAK_KILLS`, `SOAK_WAVES` (for each kill) and `SOAK_SEED` set the run.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::{
    assert_public,
    fake_discord::{database::Database, *},
};

const CHANNELS: std::ops::Range<u64> = 1..17;
const FIRST_DM: u64 = 13;
const DMS: [Venue; 4] = [Venue::BotDm, Venue::BotDm, Venue::Dm, Venue::GroupDm];

const WAVES_A_CLOCK_FAULT: u64 = 15;
/// These games are apart from the others, each in a channel that is used once.
const FIRST_TIMED_CHANNEL: u64 = 1000;
const STARTS: [&str; 5] = [
    "/ghost start lives:2 seconds:3600",
    "/ghost start lives:1 variant:superghost proof:player seconds:3600",
    "/wordwars start mode:turns rounds:1 seconds:3600",
    "/spelling start mode:turns words:2 seconds:3600",
    "/spelling start mode:party words:1 seconds:5",
];
const STARTS_ALONE: [&str; 3] = [
    "/ghost start lives:1 computer:easy seconds:3600",
    "/wordwars start mode:turns rounds:1 computer:easy seconds:3600",
    "/spelling start mode:turns words:2 seconds:3600",
];
const FAULTS: [(Route, Fault); 12] = [
    (Route::FollowUp, Fault::LoseAnswer),
    (Route::FollowUp, Fault::Refuse(500, 0)),
    (Route::Original, Fault::Refuse(503, 0)),
    (Route::Callback, Fault::Refuse(500, 0)),
    (Route::Callback, Fault::LoseAnswer),
    (Route::Callback, Fault::Refuse(404, 10062)),
    (Route::Callback, Fault::Limit { seconds: 0.05, global: false }),
    (Route::DeleteOriginal, Fault::Refuse(401, 50027)),
    (Route::Post, Fault::LoseAnswer),
    (Route::Post, Fault::Limit { seconds: 0.05, global: true }),
    (Route::Edit, Fault::Refuse(503, 0)),
    (Route::Edit, Fault::Refuse(404, 10008)),
];

#[derive(Debug, Default)]
struct Figures {
    kills: u64,
    faults: u64,
    sent: u64,
    acknowledged: u64,
    acknowledged_in_dms: u64,
    saved_unacknowledged: u64,
    old_boards_with_controls: usize,
    replies_to_deleted: usize,
    clock_faults: u64,
    moves_in_time: u64,
}

fn venue(channel: u64) -> Venue {
    channel.checked_sub(FIRST_DM).map_or(Venue::Server, |index| DMS[index as usize])
}

/// Each channel's latest game, as stored.
fn stored_games(database: &mut Database, known: &mut HashMap<u64, Value>) {
    // Not by when they closed, since the system's clock steps back.
    let ids: Vec<String> = known.values().map(|snapshot| stamp(snapshot).0.to_string()).collect();
    let recent = database.rows::<(String,)>(&format!(
        "SELECT snapshot FROM games WHERE rowid IN (
             SELECT rowid FROM games WHERE id IN ({})
             UNION SELECT * FROM (SELECT rowid FROM games ORDER BY rowid DESC LIMIT 32)
         ) ORDER BY rowid",
        ids.join(", ")
    ));
    for (json,) in &recent {
        let snapshot: Value = serde_json::from_str(json).unwrap();
        known.insert(snapshot["place"]["channel"].as_u64().unwrap(), snapshot);
    }
    known.retain(|channel, _| CHANNELS.contains(channel));
}

fn stamp(snapshot: &Value) -> (i64, u64) {
    (
        snapshot["activity"]["Table"]["id"].as_u64().unwrap().cast_signed(),
        snapshot["activity"]["Table"]["turn"].as_u64().unwrap(),
    )
}

fn next_act(scene: &Harness, channel: u64, stored: Option<&Value>, chance: &mut ChaCha8Rng) -> Act {
    let venue = venue(channel);
    let (people, starts): (&[User], &[&str]) = match venue {
        Venue::BotDm if channel == FIRST_DM => (&[ANN], &STARTS_ALONE),
        Venue::BotDm => (&[BOB], &STARTS_ALONE),
        Venue::Dm => (&[ANN, BOB], &STARTS),
        _ => (&[ANN, BOB, CAT], &STARTS),
    };
    let anyone = people.choose(chance).unwrap().within(venue, channel);
    let board = scene
        .discord
        .change(|world| world.public_in(channel).rfind(|board| board.stamp().is_some()).cloned());
    // Without the bot, a board may have to wait for an interaction.
    let buried =
        stored.filter(|&stored| board.as_ref().and_then(Message::stamp) != Some(stamp(stored)));
    if let Some(table) = buried.map(|stored| &stored["activity"]["Table"])
        && table["phase"].get("Over").is_none()
    {
        let game = table["options"].as_object().unwrap().keys().next().unwrap();
        return scene.prepare(anyone, &format!("/{game} board"));
    }
    let Some(board) = board.filter(|board| board.is_live_board() && buried.is_none()) else {
        return scene.prepare(anyone, starts.choose(chance).unwrap());
    };
    let content = board.body["content"].as_str().unwrap();
    // Each restart gives a party a few seconds, so left alone it might never end.
    if content.starts_with("Anyone") && chance.random_bool(0.2) {
        let stopper = if venue == Venue::Server { MOD.at(channel) } else { anyone };
        return scene.prepare(stopper, "/spelling stop");
    }
    let named = [ANN, BOB, CAT].into_iter().find(|user| content.contains(&user.id.to_string()));
    let named = named.map_or(anyone, |user| user.within(venue, channel));
    let letter = format!("picks {}", ["s", "i", "g", "n", "c", "a", "t"].choose(chance).unwrap());
    let word = ["java", "logic", "fill", "zest", "blorp", "aa", "???"].choose(chance).unwrap();
    let word = format!("/wordwars play word:{word}");
    let actions = [
        ("Join", anyone, "taps Join"),
        ("Begin", named, "taps Begin"),
        ("Challenge", named, "taps Challenge"),
        ("Challenge", named, &letter),
        ("Challenge", named, &letter),
        ("Give up", named, "taps Give up"),
        ("Give up", named, "/ghost prove word:signal"),
        ("Pass", named, &word),
        ("Accept", named, "taps Accept"),
        ("Reject", named, "taps Reject"),
        ("Misspelled", named, "taps Misspelled"),
    ];
    let open: Vec<_> = actions.into_iter().filter(|(label, ..)| board.has(label)).collect();
    let &(_, user, action) = open.choose(chance).unwrap();
    scene.prepare(user, action)
}

/// Whether the player was told that the act counted.
fn acknowledged(world: &DiscordState, act: &Act) -> bool {
    let interaction = &world.interactions[&act.id];
    match world.answer(act.id) {
        Some(said) if said.private_to.is_some() => said.text().starts_with("Your answer is in"),
        said => said.is_some() && !interaction.is_only_acknowledged,
    }
}

/// Waits until every channel shows the turn that is stored, on its newest board. Without the bot,
/// a board may have to wait for the next interaction.
fn await_boards(scene: &Harness, database: &mut Database, games: &mut HashMap<u64, Value>) {
    eventually("every channel to catch up", || {
        std::thread::sleep(Duration::from_millis(20));
        stored_games(database, games);
        let shown = |world: &DiscordState, (&channel, snapshot): (&u64, &Value)| {
            let is_over = snapshot["activity"]["Table"]["phase"].get("Over").is_some();
            let newest_first = world.public_in(channel).rev().filter_map(Message::stamp);
            // One result may come in below another.
            newest_first.take(if is_over { 5 } else { 1 }).any(|shown| shown == stamp(snapshot))
        };
        scene
            .discord
            .change(|world| {
                games.iter().all(|game| !venue(*game.0).has_bot() || shown(world, game))
            })
            .then_some(())
    });
}

/// Bob moves in time in three games, by tap or by command, while a fault crosses his deadline.
fn cross_a_deadline(scene: &Harness, figures: &mut Figures) {
    scene.discord.change(|world| world.faults.retain(|fault| fault.1 == 0));
    let first = FIRST_TIMED_CHANNEL + 3 * figures.clock_faults;
    let moves: Vec<(Message, Act)> = (first..)
        .zip(["picks i", "/ghost play letter:i", "picks i"])
        .map(|(channel, action)| {
            for (user, action) in
                [(ANN, "/ghost start lives:1"), (BOB, "taps Join"), (ANN, "taps Begin")]
            {
                scene.does(user.at(channel), action);
            }
            (scene.does(ANN.at(channel), "picks s"), scene.prepare(BOB.at(channel), action))
        })
        .collect();
    let send = || moves.iter().for_each(|(_, act)| scene.send(act));
    match figures.clock_faults % 4 {
        0 => scene.stall(61, send),
        1 => scene.freeze(61, || {
            scene.discord.change(|world| world.gateway.close(4000));
            send();
        }),
        kind => {
            scene.step_system_clock(if kind == 2 { 120 } else { -20 });
            std::thread::sleep(Duration::from_millis(600));
            send();
        }
    }
    for (before, _) in &moves {
        let board = scene.discord.wait_for("the next turn", |world| {
            world.public_in(before.channel).find(|board| board.stamp() > before.stamp()).cloned()
        });
        assert_public(&board, "# SI\n");
        scene.does(MOD.at(before.channel), "/ghost stop");
        figures.moves_in_time += 1;
    }
    figures.clock_faults += 1;
}

#[test]
fn nothing_acknowledged_is_lost_and_nothing_counts_twice() {
    let setting =
        |name, default| std::env::var(name).map_or(default, |value: String| value.parse().unwrap());
    let mut chance = ChaCha8Rng::seed_from_u64(setting("SOAK_SEED", 1));
    let mut scene = Harness::with_user_installs(&[]);
    scene.discord.change(|world| world.installed_by.extend([BOB.id, CAT.id]));
    (scene.may_miss_answers, scene.may_orphan) = (true, true);
    let (mut games, mut figures, mut results_shown) =
        (HashMap::new(), Figures::default(), HashSet::new());

    let waves_a_kill = setting("SOAK_WAVES", 4);
    for wave in 1..=setting("SOAK_KILLS", 15) * waves_a_kill {
        let (route, fault) = *FAULTS.choose(&mut chance).unwrap();
        scene.fail(route, 1, fault);
        let acts: Vec<Act> = CHANNELS
            .map(|channel| next_act(&scene, channel, games.get(&channel), &mut chance))
            .collect();
        let calls_before = scene.discord.change(|world| world.calls.len());
        acts.iter().for_each(|act| scene.send(act));
        scene.send(acts.choose(&mut chance).unwrap());

        if wave % waves_a_kill == 0 {
            // Counted in calls rather than time, so that the kill lands amid the work on any machine.
            let calls = calls_before + chance.random_range(0..acts.len());
            scene
                .discord
                .watch(Duration::from_secs(3), |world| (world.calls.len() >= calls).then_some(()));
            std::thread::sleep(Duration::from_micros(chance.random_range(0..1000)));
            scene.restart();
            figures.kills += 1;
        } else {
            scene.discord.wait_until("every callback", |world| {
                let tried = |act: &Act| {
                    world.calls[calls_before..]
                        .iter()
                        .any(|call| call.status == 404 && call.path.contains(&act.id.to_string()))
                };
                acts.iter().all(|act| world.interactions[&act.id].answer.is_some() || tried(act))
            });
        }

        // Closed again before the next kill, so that each restart has to recover the log itself.
        await_boards(&scene, &mut scene.database(), &mut games);
        for (channel, act) in CHANNELS.zip(&acts) {
            if act.payload["data"]["options"][0]["name"] == "board" {
                continue;
            }
            let causes = games.get(&channel).and_then(|game| game["requests"].as_array());
            let saved = causes.into_iter().flatten().filter(|&cause| *cause == act.id).count();
            let acknowledged = scene.discord.change(|world| acknowledged(world, act));
            assert!(
                saved <= 1 && (saved == 1 || !acknowledged),
                "act {} was saved {saved} times",
                act.id
            );
            figures.sent += 1;
            figures.acknowledged += u64::from(acknowledged);
            figures.acknowledged_in_dms += u64::from(acknowledged && channel >= FIRST_DM);
            figures.saved_unacknowledged += u64::from(saved == 1 && !acknowledged);
        }
        scene.discord.change(|world| {
            let results = world
                .messages
                .values()
                .rev()
                .take(100)
                .filter(|said| said.text().contains("hall of fame"));
            results_shown.extend(results.map(|result| result.stamp().unwrap().0));
            world.transcript.clear();
            // A long run stands for many days of restarts.
            world.gateway.identifies = 0;
        });
        if wave % WAVES_A_CLOCK_FAULT == 0 {
            cross_a_deadline(&scene, &mut figures);
            await_boards(&scene, &mut scene.database(), &mut games);
        }
    }

    // One command brings any DM up to date.
    scene.discord.change(|world| world.faults.retain(|fault| fault.1 == 0));
    for (&channel, game) in games.iter().filter(|(channel, _)| !venue(**channel).has_bot()) {
        let table = &game["activity"]["Table"];
        if table["phase"].get("Over").is_none() {
            let name = table["options"].as_object().unwrap().keys().next().unwrap();
            scene.does(ANN.within(venue(channel), channel), &format!("/{name} board"));
            assert!(scene.board_in(channel).stamp() >= Some(stamp(game)));
        }
    }

    scene.await_quiet();
    scene.bot.kill();
    scene.discord.change(|world| {
        let old_boards = |channel| {
            world.public_in(channel).rev().skip(1).filter(|it| it.is_live_board()).count()
        };
        figures.old_boards_with_controls =
            CHANNELS.filter(|&it| venue(it).has_bot()).map(old_boards).sum();
        figures.replies_to_deleted =
            world.orphans().iter().filter(|it| it.private_to.is_none()).count();
    });
    figures.faults =
        scene.discord.change(|world| world.faults.iter().filter(|fault| fault.1 == 0).count())
            as u64;
    let mut database = scene.database();
    let recorded: HashSet<i64> = database
        .rows::<(i64,)>("SELECT game_id FROM results")
        .into_iter()
        .map(|row| row.0)
        .collect();
    let saved = figures.acknowledged + figures.saved_unacknowledged;
    // Random players are often refused, and a kill swallows some acts: about half count.
    assert!(saved * 3 > figures.sent, "play stalled: {figures:?}");
    assert!(figures.acknowledged_in_dms * 10 > figures.acknowledged, "DMs stalled: {figures:?}");
    assert_eq!(database.count("games WHERE snapshot LIKE '%OutOfTime%'"), 0);
    assert_eq!(figures.replies_to_deleted, 0, "{figures:?}");
    assert!(results_shown.is_subset(&recorded));
    // The colon keeps out a quiz that holds this word, since LIKE ignores case.
    assert_eq!(
        recorded.len() as i64,
        database.count(r#"games WHERE snapshot LIKE '%"Finished":%'"#)
    );
    let tallied = database
        .rows::<(i64,)>("SELECT SUM(games) FROM tallies WHERE period = 'all' AND game = 'all'");
    assert_eq!(tallied[0].0, database.count("placings"));
    assert_eq!(database.count("(SELECT DISTINCT game FROM results)"), 3);
    assert_eq!(database.rows::<(String,)>("PRAGMA integrity_check")[0].0, "ok");
    println!("{figures:?}, results: {}", recorded.len());
}
