//! The solver's budgets, measured on the release binary as a whole process.
//!
//! The list is `$WORDHAUNT_SHARED/words/enable1.txt` if that variable is set, else the built-in one.
//! Peak memory comes from GNU time.

use std::{
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

const RUNS: usize = 11;

fn main() {
    let list = std::env::var_os("WORDHAUNT_SHARED")
        .map(|shared| Path::new(&shared).join("words/enable1.txt"));
    println!("On {}:", if list.is_some() { "ENABLE" } else { "the built-in list" });
    for game in ["ghost", "ghost --variant superghost", "wordwars"] {
        report(&format!("solve {game}"), list.as_deref());
    }
    println!("Loading each built-in list, after a run that loads none:");
    report("--version", None);
    for language in ["en", "de", "es", "fr", "pt"] {
        report(&format!("words stats --language {language}"), None);
    }
}

fn report(arguments: &str, list: Option<&Path>) {
    let mut runs: Vec<(Duration, u64)> = (0..RUNS).map(|_| run(arguments, list)).collect();
    runs.sort();
    let peak =
        runs.iter().map(|&(_, kibibytes)| kibibytes).max().unwrap_or_default() as f64 / 1024.0;
    let (fastest, median) = (runs[0].0, runs[RUNS / 2].0);
    println!("  {arguments}: median {median:.0?}, fastest {fastest:.0?}, peak {peak:.1} MiB");
}

fn run(arguments: &str, list: Option<&Path>) -> (Duration, u64) {
    let mut command = Command::new("/usr/bin/time");
    command.args(["-f", "%M", env!("CARGO_BIN_EXE_wordhaunt")]).args(arguments.split(' '));
    command.env("WORDS_FILE", list.unwrap_or(Path::new("")));
    let began = Instant::now();
    let output = command.output().expect("GNU time is not installed");
    let elapsed = began.elapsed();
    assert!(output.status.success(), "{output:?}");
    (elapsed, String::from_utf8_lossy(&output.stderr).trim().parse().unwrap())
}
