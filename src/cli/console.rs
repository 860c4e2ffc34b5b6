//! Questions and answers on standard input and output, typed or piped.

use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Read, StdinLock, Stdout, Write},
};

/// The rest of a longer line is skipped; no answer comes near this.
const MAX_LINE_BYTES: u64 = 1024;

#[derive(Debug, thiserror::Error)]
#[error("the input ended before the game did")]
pub struct InputEnded;

pub struct Console {
    input: StdinLock<'static>,
    output: Stdout,
}

impl Console {
    pub fn new() -> Self {
        Self { input: io::stdin().lock(), output: io::stdout() }
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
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
        let mut line = Vec::new();
        if self.input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
            // What was cut off must not leave a valid answer behind.
            line.extend("…".as_bytes());
        }
        let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(&line);
        Ok(Some(text.trim().to_owned()))
    }
}
