//! A bot under measurement, with a crowd of its own.

use std::{
    fs,
    path::PathBuf,
    process::{Child, Command},
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::{
    baseline::{self, Call},
    crowd::{Crowd, Load},
};

pub const SQLITE: &str = "sqlite://games.db";
const OTHER_BINARY: &str = "WORDHAUNT_BENCH_OTHER";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Wordhaunt,
    /// Another build of wordhaunt, such as an earlier release.
    Other,
    Baseline,
}

impl Kind {
    /// This build, and any that it is to be compared with.
    pub fn builds() -> Vec<Self> {
        let other = std::env::var_os(OTHER_BINARY).map(|_| Self::Other);
        [Self::Wordhaunt].into_iter().chain(other).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Wordhaunt => "this build",
            Self::Other => "the other build",
            Self::Baseline => "the baseline",
        }
    }

    fn binary(self) -> PathBuf {
        match self {
            Self::Wordhaunt => env!("CARGO_BIN_EXE_wordhaunt").into(),
            Self::Other => {
                fs::canonicalize(std::env::var_os(OTHER_BINARY).unwrap()).expect(OTHER_BINARY)
            }
            Self::Baseline => std::env::current_exe().unwrap(),
        }
    }
}

pub struct Subject {
    pub crowd: Crowd,
    pub time_to_ready: Duration,
    child: Child,
    _folder: TempDir,
}

impl Subject {
    pub async fn start(kind: Kind) -> Self {
        Self::start_with(kind, SQLITE).await
    }

    pub async fn start_with(kind: Kind, database: &str) -> Self {
        Self::launch(kind, database, &[]).await
    }

    /// A baseline that makes the calls that this bot makes, and is sent the same taps.
    pub async fn imitator(&self) -> Self {
        let calls = self.crowd.record_calls().await;
        let count = calls.iter().map(Vec::len).sum::<usize>() as f64 / calls.len() as f64;
        println!("A move makes {count:.2} calls");
        let imitator = Self::launch(Kind::Baseline, SQLITE, &calls).await;
        imitator.crowd.borrow_boards(&self.crowd);
        imitator
    }

    async fn launch(kind: Kind, database: &str, calls: &[Vec<Call>]) -> Self {
        let (crowd, folder) = (Crowd::listen(kind).await, TempDir::new().unwrap());
        fs::write(folder.path().join(".env"), "").unwrap();
        let calls = serde_json::to_vec(calls).unwrap();
        fs::write(folder.path().join(baseline::CALLS_FILE), calls).unwrap();
        let mut command = Command::new(kind.binary());
        command.env_clear().current_dir(folder.path()).envs([
            (baseline::FLAG, "1"),
            ("DISCORD_TOKEN", "token"),
            ("DISCORD_API_URL", &crowd.url),
            ("DATABASE_URL", database),
            ("LOG_LEVEL", "warn"),
        ]);
        let began = Instant::now();
        let child = command.spawn().unwrap();
        crowd.wait_until_ready().await;
        Self { crowd, time_to_ready: began.elapsed(), child, _folder: folder }
    }

    /// Returns the CPU per interaction in µs, and how long each waited for its first response.
    pub async fn slice(&self, interactions: u64, load: Load) -> (f64, Vec<Duration>) {
        let before = self.cpu_nanoseconds();
        let waits = self.crowd.play(interactions, load).await;
        // The last edits and bookkeeping belong to this slice too.
        tokio::time::sleep(Duration::from_millis(50)).await;
        (self.cpu_nanoseconds().saturating_sub(before) as f64 / 1000.0 / interactions as f64, waits)
    }

    /// Of all its threads, in user and kernel mode.
    pub fn cpu_nanoseconds(&self) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        let schedules = threads
            .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
        schedules.map(|schedule| schedule.split(' ').next().unwrap().parse::<u64>().unwrap()).sum()
    }

    pub fn resident_mib(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        status
            .split("VmRSS:")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .next()
            .unwrap()
            .parse::<f64>()
            .unwrap()
            / 1024.0
    }
}

impl Drop for Subject {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
