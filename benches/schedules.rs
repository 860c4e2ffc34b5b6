//! Ten thousand daily posts that fall due at once, while a game is played beside them.

#[allow(dead_code, unused_imports)]
#[path = "../tests/fake_discord/mod.rs"]
mod fake_discord;

use std::time::{Duration, Instant};

use fake_discord::*;

const SERVERS: usize = 10_000;
const FIRST_CHANNEL: u64 = 2_000_000;

fn main() {
    let mut scene = Harness::with(&[("WORDS_FILE", "")]);
    scene.does(MOD.at(777), "/schedule daily hour:9 timezone:UTC");
    scene.await_board(777, "Nobody has played");
    scene.play("Mod /help");
    let quiet = play_while(&scene, |games| games < 20);
    scene.bot.kill();
    scene.database().execute(&format!(
        r#"WITH RECURSIVE numbers(n) AS (SELECT {FIRST_CHANNEL} UNION ALL SELECT n + 1 FROM numbers LIMIT {SERVERS})
           INSERT INTO schedules SELECT n, kind, n, n, 0, 0,
               json_set(schedule, '$.id', n * 4096, '$.place.guild', n, '$.place.channel', n, '$.day', (schedule ->> 'day') - 1)
           FROM numbers, schedules;
           UPDATE schedules SET id = schedule ->> 'id';"#
    ));
    scene.restart();

    let began = Instant::now();
    let posts = || {
        scene.discord.change(|world| {
            world.messages.values().filter(|it| it.channel >= FIRST_CHANNEL).count()
        })
    };
    let busy = play_while(&scene, |_| posts() < SERVERS);
    println!("{SERVERS} posts took {:.0?}", began.elapsed());
    std::thread::sleep(Duration::from_secs(3));
    assert_eq!(posts(), SERVERS);
    let times = scene.discord.change(|world| {
        Vec::from_iter(
            world.calls.iter().filter(|call| call.path.contains("channels/")).map(|call| call.at),
        )
    });
    let in_a_second =
        |(index, &at)| times[index..].partition_point(|&later| later < at + Duration::from_secs(1));
    println!(
        "Most channel requests in any second: {}",
        times.iter().enumerate().map(in_a_second).max().unwrap()
    );
    for (when, [moves, channel_posts]) in [("Before", quiet), ("During", busy)] {
        println!(
            "{when}: a move {}; a post that shares their rate limit {}",
            summary(moves),
            summary(channel_posts)
        );
    }
}

/// Returns how long each move took to be answered, and each post by the channel's own route.
fn play_while(scene: &Harness, goes_on: impl Fn(usize) -> bool) -> [Vec<Duration>; 2] {
    let (mut moves, mut posts) = (Vec::new(), Vec::new());
    while goes_on(posts.len()) {
        scene.play("Ann /ghost start lives:1; Bob taps Join; Ann taps Begin");
        for (user, action) in [(ANN, "picks s"), (BOB, "picks x"), (ANN, "taps Challenge")] {
            moves.push(time_of(scene, user, action));
        }
        scene.play("Mod /help");
        posts.push(time_of(scene, MOD, "taps Post this for everyone"));
        std::thread::sleep(Duration::from_secs(1));
    }
    [moves, posts]
}

fn time_of(scene: &Harness, user: User, action: &str) -> Duration {
    let act = scene.prepare(user, action);
    scene.send(&act);
    scene.answer_to(&act);
    std::thread::sleep(Duration::from_millis(100));
    scene.discord.change(|world| {
        let interaction = &world.interactions[&act.id];
        interaction.answer.unwrap().1 - interaction.sent
    })
}

fn summary(mut times: Vec<Duration>) -> String {
    times.sort();
    format!(
        "{:.0?} (p99 {:.0?}, of {})",
        times[times.len() / 2],
        times[times.len() * 99 / 100],
        times.len()
    )
}
