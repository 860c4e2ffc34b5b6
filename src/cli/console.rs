//! Questions and answers on standard input and output, typed or piped.

use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Read, Stdin, Stdout, Write},
};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};

pub const LETTERS: Style = AnsiColor::Cyan.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const QUIET: Style = Style::new().dimmed();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The rest of a longer line is skipped; no answer comes near this.
const MAX_LINE_BYTES: u64 = 1024;

#[derive(Debug, thiserror::Error)]
#[error("the input ended before the game did")]
pub struct InputEnded;

pub struct Console {
    input: Stdin,
    /// Drops styles when it is no terminal, or `NO_COLOR` is set.
    output: AutoStream<Stdout>,
}

impl Console {
    pub fn new() -> Self {
        Self { input: io::stdin(), output: anstream::stdout() }
    }

    /// Whether a person is at both ends. Piped play keeps to the classic dialogues.
    pub fn is_interactive(&self) -> bool {
        self.input.is_terminal() && self.output.is_terminal()
    }

    /// Says something that only a person at a real terminal is told.
    pub fn aside(&mut self, line: impl Display) -> io::Result<()> {
        if self.is_interactive() { self.say(paint(QUIET, line)) } else { Ok(()) }
    }

    /// Asks a person at a real terminal, and takes anything but yes for no.
    pub fn wants_to_play_again(&mut self) -> io::Result<bool> {
        if !self.is_interactive() {
            return Ok(false);
        }
        self.say("Play again? y/n")?;
        Ok(self
            .read_line()?
            .is_some_and(|answer| ["y", "yes"].contains(&answer.to_lowercase().as_str())))
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    pub fn clear(&mut self) -> io::Result<()> {
        write!(self.output, "\x1b[2J\x1b[H")
    }

    /// For `writeln!`.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) -> io::Result<()> {
        self.output.write_fmt(text)
    }

    /// Asks on a line of its own. Fails with [`InputEnded`] if no answer can come.
    pub fn ask(&mut self, question: impl Display) -> anyhow::Result<String> {
        self.say(question)?;
        Ok(self.read_line()?.ok_or(InputEnded)?)
    }

    /// Like [`Console::ask`], with the answer typed after the question.
    pub fn prompt(&mut self, question: impl Display) -> anyhow::Result<String> {
        write!(self.output, "{question} ")?;
        self.output.flush()?;
        let answer = self.read_line()?;
        // Only a typist's Enter ends the line on the screen.
        if answer.is_none() || !self.input.is_terminal() {
            self.say("")?;
        }
        Ok(answer.ok_or(InputEnded)?)
    }

    /// Repeats `ask` until the answer is yes or no.
    pub fn confirm(
        &mut self,
        ask: impl Fn(&mut Self) -> anyhow::Result<String>,
    ) -> anyhow::Result<bool> {
        loop {
            match ask(self)?.to_lowercase().as_str() {
                "y" | "yes" => return Ok(true),
                "n" | "no" => return Ok(false),
                _ => self.say(r#"Please enter "n" or "y"."#)?,
            }
        }
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let (mut line, mut input) = (Vec::new(), self.input.lock());
        if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            // What was cut off must not leave a valid answer behind.
            line.extend("…".as_bytes());
        }
        let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(&line);
        Ok(Some(text.trim().to_owned()))
    }
}
