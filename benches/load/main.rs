//! The release binary under load, beside a bare serenity bot that does nothing. Linux only.
//!
//! `cargo bench --bench load -- speed` runs one of the parts named in `main`.
//! `WORDHAUNT_BENCH_OTHER` names another build to measure beside this one.

mod baseline;
mod crowd;
mod script;
mod subject;

use std::{
    process::Command,
    time::{Duration, Instant},
};

use crowd::{FULL_SPEED, Flood, Load};
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use subject::{Kind, SQLITE, Subject};

const RATE: u64 = 1000;
const PACED: Load = Load::PerSecond(RATE);
const IN_FLIGHT: Load = Load::InFlight(16);
const SLICES: usize = 20;
const MOVES_A_SLICE: u64 = 2000;
/// Every channel begins its first game before any finishes one.
const MOVES_TO_SEE_EVERY_BOARD: u64 = 6000;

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
        for kind in Kind::builds() {
            start(kind).await;
        }
    }
    if wanted("speed") {
        speed().await;
    }
    if wanted("latency") {
        for kind in Kind::builds() {
            latency(kind, "SQLite", SQLITE).await;
        }
    }
    if wanted("postgres") {
        postgres().await;
    }
    if wanted("flood") {
        flood().await;
    }
    if wanted("overload") {
        for kind in Kind::builds() {
            overload(kind).await;
        }
    }
    if wanted("party") {
        for kind in Kind::builds() {
            party(kind).await;
        }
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

async fn start(kind: Kind) {
    let (mut times, mut memory) = (Vec::new(), Vec::new());
    for _ in 0..11 {
        let bot = Subject::start(kind).await;
        times.push(bot.time_to_ready);
        tokio::time::sleep(Duration::from_millis(200)).await;
        memory.push(bot.resident_mib());
    }
    println!("Start to ready, empty database, {}: {:.0?}", kind.name(), percentile(&mut times, 50));
    println!("  memory when idle and ready: {:.1} MiB", percentile(&mut memory, 50));
}

/// Plays slices on each in turn, so that all meet the same noise. Returns each one's CPU per
/// interaction in µs, slice by slice.
async fn alternate(subjects: &[Subject], load: Load) -> Vec<Vec<f64>> {
    let mut slices = vec![Vec::new(); subjects.len()];
    for round in 0..=SLICES {
        for (subject, slices) in subjects.iter().zip(&mut slices) {
            let (cpu, _) = subject.slice(MOVES_A_SLICE, load).await;
            // The first round only warms up.
            slices.extend((round > 0).then_some(cpu));
        }
    }
    slices
}

/// Each one's median, and the median of the ratios of slices from the same round.
fn compare(first: &[f64], second: &[f64]) -> String {
    let mut ratios: Vec<f64> = first.iter().zip(second).map(|(one, other)| one / other).collect();
    let [low, median, high] = [10, 50, 90].map(|percent| percentile(&mut ratios, percent));
    let [first, second] = [first, second].map(|slices| percentile(&mut slices.to_vec(), 50));
    format!("{first:.0} µs against {second:.0} µs, {median:.2}x ({low:.2} to {high:.2})")
}

/// Against a bare bot, and against the floor: one that makes the same calls and nothing else.
async fn speed() {
    let mut subjects = vec![Subject::start(Kind::Baseline).await];
    for kind in Kind::builds() {
        let bot = Subject::start(kind).await;
        bot.crowd.play(MOVES_TO_SEE_EVERY_BOARD, IN_FLIGHT).await;
        let floor = bot.imitator().await;
        floor.crowd.play(MOVES_TO_SEE_EVERY_BOARD, IN_FLIGHT).await;
        subjects.extend([bot, floor]);
    }
    for (name, load) in [("at 1,000 a second", PACED), ("with 16 in flight", IN_FLIGHT)] {
        let slices = alternate(&subjects, load).await;
        for (kind, pair) in Kind::builds().into_iter().zip(slices[1..].chunks(2)) {
            println!("CPU per move {name}, {}", kind.name());
            println!("  against the baseline: {}", compare(&pair[0], &slices[0]));
            println!("  against the floor: {}", compare(&pair[0], &pair[1]));
            println!("  the floor against the baseline: {}", compare(&pair[1], &slices[0]));
        }
    }
}

fn describe(mut waits: Vec<Duration>) -> String {
    let [median, p99, slowest] = [50, 99, 100].map(|percent| percentile(&mut waits, percent));
    format!("median {median:.1?}, p99 {p99:.1?}, slowest {slowest:.1?}")
}

/// In one unbroken run, since a pause would let SQLite empty its log unobserved.
async fn latency(kind: Kind, name: &str, database: &str) {
    let bot = Subject::start_with(kind, database).await;
    bot.slice(MOVES_A_SLICE, PACED).await;
    let (cpu, waits) = bot.slice(60 * RATE, PACED).await;
    println!(
        "First response at {RATE} a second on {name}, {}: {}; {cpu:.0} µs a move",
        kind.name(),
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
    latency(Kind::Wordhaunt, "PostgreSQL", url.as_str()).await;
    admin.execute(AssertSqlSafe(format!("DROP DATABASE {name} WITH (FORCE)"))).await.unwrap();
}

async fn flood() {
    const SECONDS: u64 = 15;
    const FLOOD_RATE: u64 = 2000;
    const OTHERS_RATE: u64 = 200;
    let bot = Subject::start(Kind::Wordhaunt).await;
    let others = || bot.crowd.play(SECONDS * OTHERS_RATE, Load::PerSecond(OTHERS_RATE));
    let before = describe(others().await);
    let (during, flood) = tokio::join!(
        others(),
        bot.crowd.flood(script::join_and_leave, 1, SECONDS * FLOOD_RATE, FLOOD_RATE)
    );
    println!("Other channels, at {OTHERS_RATE} a second: {before}");
    println!("  while one has {FLOOD_RATE} a second: {}", describe(during));
    println!(
        "  of its {}, {} were served and {} told busy",
        flood.sent, flood.served, flood.told_busy
    );
}

/// Floods a build at a fixed rate, and at four times its own capacity.
async fn overload(kind: Kind) {
    const SECONDS: u64 = 10;
    const MOVES: u64 = 20_000;
    const FIXED_RATE: u64 = 12_000;
    let capacity = {
        let (bot, began) = (Subject::start(kind).await, Instant::now());
        bot.crowd.play(MOVES, FULL_SPEED).await;
        (MOVES as f64 / began.elapsed().as_secs_f64()) as u64
    };
    println!("Capacity of {}: {capacity} moves a second", kind.name());
    for rate in [FIXED_RATE, 4 * capacity] {
        let bot = Subject::start(kind).await;
        let Flood { sent, served, told_busy } =
            bot.crowd.flood(script::join_and_leave, 1000, SECONDS * rate, rate).await;
        let [served, busy, lost] = [served, told_busy, sent - served - told_busy]
            .map(|count| (100 * count) as f64 / sent as f64);
        println!(
            "  at {rate} a second: {served:.1}% served, {busy:.1}% told busy, {lost:.1}% not answered in time"
        );
        println!("    memory then: {:.0} MiB", bot.resident_mib());
        bot.crowd.wait_until_quiet().await;
        println!("    afterwards: {}", describe(bot.crowd.play(MOVES_A_SLICE, PACED).await));
    }
}

/// Every answer saves the whole room, which grows with each.
async fn party(kind: Kind) {
    const PEOPLE: u64 = 1000;
    for rate in [50, 1000] {
        let bot = Subject::start(kind).await;
        let before = bot.cpu_nanoseconds();
        let Flood { served, .. } = bot.crowd.flood(script::party, 1, PEOPLE, rate).await;
        let cpu = (bot.cpu_nanoseconds() - before) / 1000 / PEOPLE;
        println!(
            "A party of {PEOPLE} at {rate} a second, {}: {served} served in time, {cpu} µs each",
            kind.name()
        );
    }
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
    let slices = alternate(&[large, small], PACED).await;
    println!(
        "CPU per move at {GAMES} live games, against 1000: {}",
        compare(&slices[0], &slices[1])
    );
}

async fn growth() {
    let bot = Subject::start(Kind::Wordhaunt).await;
    bot.crowd.play(50_000, FULL_SPEED).await;
    let (before, began) = (bot.resident_mib(), Instant::now());
    bot.crowd.play(1_000_000, FULL_SPEED).await;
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
