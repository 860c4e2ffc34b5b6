//! The real binary as a child process, kept away from the real Discord and the user's own data.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::server::WAIT_TIMEOUT;

/// A command with nothing of this machine's environment, at home in `folder`.
pub fn wordhaunt(folder: &Path) -> Command {
    // The shell lets a test limit file sizes without the kernel killing the bot for it.
    let mut command = Command::new("/bin/sh");
    command.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#]);
    command.arg(
        std::env::var_os("WORDHAUNT_TEST_BINARY").unwrap_or(env!("CARGO_BIN_EXE_wordhaunt").into()),
    );
    command
        .env_clear()
        .current_dir(folder)
        .env("HOME", folder)
        .env("DISCORD_API_URL", "http://127.0.0.1:1");
    command
}

pub struct Process {
    child: Child,
    log: Arc<Mutex<String>>,
    reader: Option<JoinHandle<()>>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let (lines, log) =
            (BufReader::new(child.stderr.take().unwrap()).lines(), Arc::<Mutex<String>>::default());
        let written = Arc::clone(&log);
        let reader = thread::spawn(move || {
            lines.map_while(Result::ok).for_each(|line| *written.lock().unwrap() += &(line + "\n"))
        });
        Self { child, log, reader: Some(reader) }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn has_exited(&self) -> bool {
        self.reader.is_none()
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    #[track_caller]
    pub fn wait_for_log(&self, text: &str) {
        eventually(text, || self.log().contains(text).then_some(()));
    }

    pub fn metrics_address(&self) -> String {
        let log = self.log.lock().unwrap();
        log.split("metrics are at http://").nth(1).unwrap().split('/').next().unwrap().to_owned()
    }

    /// Asks its metrics port for `path`, and returns the whole response.
    pub fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(self.metrics_address()).unwrap();
        let mut response = String::new();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    /// Whether it is answering anyone, or sending or saving anything.
    pub fn is_busy(&self) -> bool {
        let is_busy = |line: &str| {
            line.strip_prefix("wordhaunt_tasks_under_way ").is_some_and(|count| count != "0")
        };
        !self.has_exited() && self.get("/metrics").lines().any(is_busy)
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{name} {}", self.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let status = eventually("the process to exit", || self.child.try_wait().unwrap());
        if let Some(reader) = self.reader.take() {
            reader.join().unwrap();
        }
        status
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        self.wait_for_exit();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if thread::panicking() {
            eprintln!("The process logged:\n{}", self.log());
        }
    }
}

/// Polls for something outside the stand-in.
#[track_caller]
pub fn eventually<T>(what: &str, mut find: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(began.elapsed() < WAIT_TIMEOUT, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(2));
    }
}
