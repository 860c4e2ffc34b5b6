//! The release binary under load, beside a bare serenity bot that does nothing. Linux only.
//!
//! `cargo bench --bench load -- speed` runs one part: `start`, `speed`, `scale`, `growth` or `lists`.

mod baseline;
mod crowd;
mod subject;

use std::{
    process::Command,
    time::{Duration, Instant},
};

use subject::{Kind, Subject};

const RATE: u64 = 1000;
const SLICES: usize = 10;
const MOVES_A_SLICE: u64 = 2000;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    if std::env::var_os(baseline::FLAG).is_some() {
        return baseline::run();
    }
    let named: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    if wanted("start") {
        start().await;
    }
    if wanted("speed") {
        speed().await;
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
/// CPU per interaction in µs, the median ratio of the first to the second, and the first's waits.
async fn alternate(first: &Subject, second: &Subject) -> ([f64; 3], Vec<Duration>) {
    let (mut slices, mut waits) = (Vec::new(), Vec::new());
    // The first slice only warms up.
    for slice in 0..=SLICES {
        let ((one, waited), (other, _)) =
            (first.slice(MOVES_A_SLICE, RATE).await, second.slice(MOVES_A_SLICE, RATE).await);
        if slice > 0 {
            slices.push([one, other, one / other]);
            waits.extend(waited);
        }
    }
    (
        [0, 1, 2].map(|column| {
            percentile(&mut slices.iter().map(|slice| slice[column]).collect::<Vec<_>>(), 50)
        }),
        waits,
    )
}

async fn speed() {
    let (bot, baseline) =
        (Subject::start(Kind::Wordhaunt).await, Subject::start(Kind::Baseline).await);
    let ([ours, theirs, ratio], mut waits) = alternate(&bot, &baseline).await;
    println!("CPU per move: {ours:.0} µs, against {theirs:.0} µs for the baseline: {ratio:.2}x");
    let (median, p99) = (percentile(&mut waits, 50), percentile(&mut waits, 99));
    println!(
        "Interaction to first response at {RATE} a second: median {median:.1?}, p99 {p99:.1?}"
    );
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
    let ([many, few, ratio], _) = alternate(&large, &small).await;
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
