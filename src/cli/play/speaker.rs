//! Plays a spoken word, through whichever player the system has.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use tempfile::TempPath;

use crate::{cli::console::Console, lexicon::Term, speech};

/// Each is given the file's path. PowerShell takes it from the environment, where it needs no quoting.
const PLAYERS: [&str; 5] = [
    "pw-play",
    "paplay",
    "aplay",
    "afplay",
    "powershell -NoProfile -Command (New-Object Media.SoundPlayer $env:CLIP).PlaySync() #",
];

/// The file lasts as long as what is returned, for someone who must open it themselves.
pub fn say(console: &mut Console, word: &Term) -> anyhow::Result<TempPath> {
    let mut file = tempfile::Builder::new().prefix("wordhaunt-").suffix(".wav").tempfile()?;
    file.write_all(&speech::say(word).wav())?;
    let path = file.into_temp_path();
    let plays = |player: &str| {
        let mut words = player.split(' ');
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).arg(&path).env("CLIP", &path);
        command.stdin(Stdio::null()).output().is_ok_and(|output| output.status.success())
    };
    match console.is_interactive() && PLAYERS.into_iter().any(plays) {
        true => console.say("Listen. Enter nothing to hear it again.")?,
        false => writeln!(console, "The word is spoken in {}", path.display())?,
    }
    Ok(path)
}
