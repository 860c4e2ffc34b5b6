//! The release binary under load, beside a bare serenity bot that does nothing. Linux only.
//!
//! `cargo bench --bench load -- speed` runs one of the parts named in `main`.

mod baseline;
mod crowd;
mod script;
mod subject;

use std::{
    process::Command,
    time::{Duration, Instant},
};

use crowd::Flood;
use script::Manner;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use subject::{Kind, SQLITE, Subject};

const RATE: u64 = 1000;
const SLICES: usize = 20;
const MOVES_A_SLICE: u64 = 2000;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    if std::env::var_os(baseline::FLAG).is_some() {
        return baseline::run();
    }
    rlimit::increase_nofile_limit(16_384).unwrap();
    let named: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    if wanted("start") {
        start().await;
    }
    if wanted("speed") {
        speed().await;
    }
    if wanted("taps") {
        taps().await;
    }
    if wanted("latency") {
        latency("SQLite", SQLITE).await;
    }
    if wanted("postgres") {
        postgres().await;
    }
    if wanted("flood") {
        flood().await;
    }
    if wanted("overload") {
        overload().await;
    }
    if wanted("scale") {
        scale().await;
    }
    if wanted("growth") {
        growth().await;
    }
    if wanted("lists") {
        lists();
    }
}

fn percentile<T: Copy + PartialOrd>(values: &mut [T], percent: usize) -> T {
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    values[(values.len() * percent / 100).min(values.len() - 1)]
}

async fn start() {
    let (mut times, mut memory) = (Vec::new(), Vec::new());
    for _ in 0..11 {
        let bot = Subject::start(Kind::Wordhaunt).await;
        times.push(bot.time_to_ready);
        tokio::time::sleep(Duration::from_millis(200)).await;
        memory.push(bot.resident_mib());
    }
    println!("Start to ready, empty database: {:.0?}", percentile(&mut times, 50));
    println!("Memory when idle and ready: {:.1} MiB", percentile(&mut memory, 50));
}

/// Plays slices on the two in turn, so that both meet the same noise. Returns each one's median
/// CPU per interaction in µs, and the median ratio of the first to the second.
async fn alternate(first: &Subject, second: &Subject) -> [f64; 3] {
    let mut slices = Vec::new();
    for _ in 0..=SLICES {
        let (one, _) = first.slice(MOVES_A_SLICE, RATE).await;
        let (other, _) = second.slice(MOVES_A_SLICE, RATE).await;
        slices.push([one, other, one / other]);
    }
    // The first slice only warms up.
    let column = |column: usize| slices[1..].iter().map(|slice| slice[column]).collect::<Vec<_>>();
    [0, 1, 2].map(|number| percentile(&mut column(number), 50))
}

async fn speed() {
    let (bot, baseline) =
        (Subject::start(Kind::Wordhaunt).await, Subject::start(Kind::Baseline).await);
    let [ours, theirs, ratio] = alternate(&bot, &baseline).await;
    println!("CPU per move: {ours:.0} µs, against {theirs:.0} µs for the baseline: {ratio:.2}x");
}

async fn taps() {
    let tapping = Subject::start_with(Kind::Wordhaunt, Manner::Taps, SQLITE).await;
    let [taps, commands, ratio] = alternate(&tapping, &Subject::start(Kind::Wordhaunt).await).await;
    println!("CPU per tap: {taps:.0} µs, against {commands:.0} µs for a command: {ratio:.2}x");
}

fn describe(mut waits: Vec<Duration>) -> String {
    let [median, p99, slowest] = [50, 99, 100].map(|percent| percentile(&mut waits, percent));
    format!("median {median:.1?}, p99 {p99:.1?}, slowest {slowest:.1?}")
}

/// In one unbroken run, since a pause would let SQLite empty its log unobserved.
async fn latency(name: &str, database: &str) {
    let bot = Subject::start_with(Kind::Wordhaunt, Manner::Commands, database).await;
    bot.slice(MOVES_A_SLICE, RATE).await;
    let (cpu, waits) = bot.slice(60 * RATE, RATE).await;
    println!(
        "First response at {RATE} a second on {name}: {}; {cpu:.0} µs a move",
        describe(waits)
    );
}

async fn postgres() {
    let Ok(server) = std::env::var("WORDHAUNT_TEST_POSTGRES") else {
        return println!("PostgreSQL: not measured, since WORDHAUNT_TEST_POSTGRES is not set");
    };
    let mut admin = PgConnection::connect(&server).await.unwrap();
    let (mut url, name) =
        (url::Url::parse(&server).unwrap(), format!("bench_{}", std::process::id()));
    admin.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
    url.set_path(&name);
    latency("PostgreSQL", url.as_str()).await;
    admin.execute(AssertSqlSafe(format!("DROP DATABASE {name} WITH (FORCE)"))).await.unwrap();
}

async fn flood() {
    const SECONDS: u64 = 15;
    const FLOOD_RATE: u64 = 2000;
    const OTHERS_RATE: u64 = 200;
    let bot = Subject::start(Kind::Wordhaunt).await;
    let others = || bot.crowd.play(SECONDS * OTHERS_RATE, Some(OTHERS_RATE));
    let before = describe(others().await);
    let (during, flood) =
        tokio::join!(others(), bot.crowd.flood(1, SECONDS * FLOOD_RATE, FLOOD_RATE));
    println!("Other channels, at {OTHERS_RATE} a second: {before}");
    println!("  while one has {FLOOD_RATE} a second: {}", describe(during));
    println!(
        "  of its {}, {} were served and {} told busy",
        flood.sent, flood.served, flood.told_busy
    );
}

async fn overload() {
    const SECONDS: u64 = 10;
    const RATE: u64 = 12_000;
    let bot = Subject::start(Kind::Wordhaunt).await;
    let Flood { sent, served, told_busy } = bot.crowd.flood(1000, SECONDS * RATE, RATE).await;
    println!(
        "At {RATE} a second in 1000 channels: of {sent}, {served} were served and {told_busy} told busy"
    );
    println!("  memory then: {:.0} MiB", bot.resident_mib());
    println!("  and afterwards: {}", describe(bot.crowd.play(MOVES_A_SLICE, Some(1000)).await));
}

async fn scale() {
    const GAMES: u64 = 100_000;
    let (large, small) =
        (Subject::start(Kind::Wordhaunt).await, Subject::start(Kind::Wordhaunt).await);
    let idle = large.resident_mib();
    large.crowd.fill(GAMES).await;
    small.crowd.fill(1000).await;
    println!(
        "Memory per live game, at {GAMES}: {:.2} KiB",
        (large.resident_mib() - idle) * 1024.0 / GAMES as f64
    );
    let [many, few, ratio] = alternate(&large, &small).await;
    println!(
        "CPU per move at {GAMES} live games: {many:.0} µs, against {few:.0} µs at 1000: {ratio:.2}x"
    );
}

async fn growth() {
    let bot = Subject::start(Kind::Wordhaunt).await;
    bot.crowd.play(50_000, None).await;
    let (before, began) = (bot.resident_mib(), Instant::now());
    bot.crowd.play(1_000_000, None).await;
    let (growth, rate) = (bot.resident_mib() - before, 1e6 / began.elapsed().as_secs_f64());
    println!(
        "Growth over a million interactions: {growth:.1} MiB from {before:.1} MiB, at {rate:.0} a second"
    );
}

/// The larger list is the built-in one under each of ten first letters, so its trie is ten times as big.
fn lists() {
    let folder = tempfile::TempDir::new().unwrap();
    let [once, tenfold] = [1, 10].map(|copies| {
        let words = include_str!("../../data/words.txt");
        let list: String = ('a'..='z')
            .take(copies)
            .flat_map(|first| words.lines().map(move |word| format!("{first}{word}\n")))
            .collect();
        let path = folder.path().join("words.txt");
        std::fs::write(&path, list).unwrap();
        let load = |_| {
            let (began, mut command) = (Instant::now(), Command::new("/usr/bin/time"));
            let output = command
                .args(["-f", "%M", env!("CARGO_BIN_EXE_wordhaunt"), "words", "stats", "--words"])
                .arg(&path)
                .output()
                .unwrap();
            (
                began.elapsed().as_secs_f64() * 1000.0,
                String::from_utf8_lossy(&output.stderr).trim().parse::<f64>().unwrap() / 1024.0,
            )
        };
        percentile(&mut (0..7).map(load).collect::<Vec<_>>(), 50)
    });
    println!(
        "Loading ten times the list: {:.0} ms and {:.0} MiB, against {:.0} ms and {:.0} MiB: {:.1}x and {:.1}x",
        tenfold.0,
        tenfold.1,
        once.0,
        once.1,
        tenfold.0 / once.0,
        tenfold.1 / once.1
    );
}
