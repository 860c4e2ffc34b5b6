//! The storage budgets, measured on the release binary through the stand-in for Discord.

#[allow(dead_code, unused_imports)]
#[path = "../tests/fake_discord/mod.rs"]
mod fake_discord;

use std::time::{Duration, Instant};

use fake_discord::*;

const RESULTS: u64 = 1_000_000;
const PLAYERS: u64 = 50_000;
const LIVE_GAMES: u64 = 10_000;

fn main() {
    let mut scene = Harness::with(&[("WORDS_FILE", ""), ("LOG_LEVEL", "info")]);
    scene.play(
        "Ann /ghost start lives:1; Bob taps Join; Ann taps Begin; Ann picks x; Bob taps Challenge",
    );
    scene.play("Ann /ghost start lives:1; Bob taps Join; Ann taps Begin; Ann picks s");
    scene.await_board_stored();
    scene.bot.kill();
    store_a_million_results(&scene);
    scene.restart();

    println!(
        "With {RESULTS} results of {PLAYERS} players in one server, from interaction to answer:"
    );
    for command in [
        "/halloffame",
        "/halloffame game:ghost",
        "/halloffame game:wordwars period:month",
        "/stats",
    ] {
        let times = (0..100).map(|_| {
            let user = User { bot_permissions: LEAST_PERMISSIONS | ATTACH_FILES, ..ANN.at(700) };
            let (time, answer) = time_of(&scene, user, command, " wins");
            assert_eq!(answer.body["attachments"][0].is_object(), command == "/stats");
            time
        });
        report(command, times.collect());
    }

    let question = scene.play_in(Venue::Server, 700, "Cat /privacy; Cat taps Delete my data");
    let began = Instant::now();
    scene.send(&scene.prepare(CAT.at(700), "taps Yes, delete my data"));
    scene.discord.watch(Duration::from_secs(120), |world| {
        (world.messages[&question.id].text() != question.text()).then_some(())
    });
    report("Deleting a person's data, which rewrites the file", vec![began.elapsed()]);

    scene.bot.kill();
    scene.copy_live_game(LIVE_GAMES - 1);
    let starts = (0..5).map(|_| {
        let began = Instant::now();
        scene.restart();
        assert!(scene.bot.log().contains(&format!("resumed {LIVE_GAMES} games")));
        began.elapsed()
    });
    report("Start to ready with 10,000 live games", starts.collect());

    scene.bot.kill();
    scene.database().execute("DELETE FROM games WHERE id BETWEEN 1001 AND 1000000");
    scene.copy_live_game(10 * LIVE_GAMES - 1);
    scene.restart();
    let times = (0..100).map(|_| time_of(&scene, ANN.at(700), "/games", "1 live game").0);
    report("/games with 100,000 live games", times.collect());
}

fn time_of(scene: &Harness, user: User, command: &str, part: &str) -> (Duration, Message) {
    let act = scene.prepare(user, command);
    scene.send(&act);
    let answer = scene.answer_to(&act);
    assert!(answer.text().contains(part));
    let time = scene.discord.change(|world| {
        let interaction = &world.interactions[&act.id];
        interaction.answer.unwrap().1 - interaction.sent
    });
    (time, answer)
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    println!(
        "  {what}: median {:.1?}, slowest {:.1?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

/// All in one server and in this week, the worst case. Ann played in one game in ten.
fn store_a_million_results(scene: &Harness) {
    let ann = ANN.id;
    scene.database().execute(&format!(
        "PRAGMA cache_size = -500000;
         CREATE TEMP TABLE periods AS SELECT DISTINCT period FROM tallies;
         DELETE FROM results; DELETE FROM placings; DELETE FROM tallies;
         WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {RESULTS})
         INSERT INTO results
         SELECT {GUILD}, n, CASE n % 3 WHEN 0 THEN 'ghost' WHEN 1 THEN 'wordwars' ELSE 'spelling' END, n, n % 7 > 0, 2 FROM numbers;
         INSERT INTO placings
         SELECT guild, game_id, {ann} + CASE WHEN game_id % 10 = 0 AND won THEN 0 ELSE 1 + (game_id * 2 + won) % {PLAYERS} END,
                'Player', game, finished_at, ranked, 1, 2 - won, won, 9, 9, 'ghost', 1000 + game_id % 997, 1
         FROM results, (SELECT 0 AS won UNION ALL SELECT 1);
         CREATE TEMP TABLE totals AS
         SELECT game, ranked, player, COUNT(*) AS games, SUM(won) AS wins, MAX(rating) * ranked AS rating FROM placings GROUP BY 1, 2, 3;
         INSERT INTO totals SELECT 'all', ranked, player, SUM(games), SUM(wins), 0 FROM totals GROUP BY 2, 3;
         INSERT INTO tallies SELECT {GUILD}, period, game, ranked, player, 'Player', games, wins, 0, rating, 9, 'ghost' FROM periods, totals;"
    ));
}
