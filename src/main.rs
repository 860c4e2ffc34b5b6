//! wordhaunt: turn-based word games for Discord and the terminal. This file only wires things up.

mod basics;
mod cli;
mod clock;
mod coach;
mod config;
mod discord;
mod engine;
mod games;
mod host;
mod lexicon;
mod ranking;
mod room;
mod schedule;
mod speech;
mod store;
#[cfg(test)]
mod testing;
mod text;

use std::{
    io::{self, IsTerminal},
    path::Path,
    process::ExitCode,
};

use clap::Parser;

use crate::{basics::error_chain, cli::Cli};

/// A move makes hundreds of small allocations, on which glibc's allocator spends a fifth of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The solver's tables and their scratch space would otherwise linger for seconds, and pile up.
const RETURN_AT_ONCE_FROM_KIB: std::ffi::c_long = 1024;

fn main() -> ExitCode {
    mimalloc::option_set(
        mimalloc::sys::mi_option_arena_purge_immediate_size,
        RETURN_AT_ONCE_FROM_KIB,
    );
    // Every file that the program makes holds people's data.
    #[cfg(unix)]
    rustix::process::umask(rustix::fs::Mode::RWXG | rustix::fs::Mode::RWXO);
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            eprint!("{}", without_secrets(error.to_string()));
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    let status = cli::run(cli).unwrap_or_else(|error| {
        let reader_left = error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
        if !reader_left {
            eprintln!("error: {}", without_secrets(error_chain(error.as_ref())));
        }
        ExitCode::FAILURE
    });
    // A window that a double click has opened would close before the error could be read.
    let may_be_double_click = cfg!(windows) && std::env::args_os().len() == 1;
    if status != ExitCode::SUCCESS && may_be_double_click && io::stdin().is_terminal() {
        eprintln!("Press Enter to close.");
        let _ = io::stdin().read_line(&mut String::new());
    }
    status
}

/// An error may quote a URL or a token that was given in another argument's place.
fn without_secrets(message: String) -> String {
    std::env::args_os().skip(1).fold(message, |message, argument| {
        let argument = argument.to_string_lossy();
        let is_secret = argument.contains('@')
            || argument.contains("password=")
            || config::looks_like_token(&argument);
        match argument.split_once("://") {
            Some((_, address)) if address.contains(['@', '=']) => message.replace(address, "…"),
            _ if is_secret && !Path::new(&*argument).exists() => message.replace(&*argument, "…"),
            _ => message,
        }
    })
}
