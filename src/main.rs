//! wordhaunt: turn-based word games for Discord and the terminal. This file only wires things up.

mod basics;
mod cli;
mod clock;
mod config;
mod discord;
mod engine;
mod games;
mod host;
mod lexicon;
mod ranking;
mod room;
mod store;
#[cfg(test)]
mod testing;
mod text;

use std::{io, process::ExitCode};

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
    cli::run(Cli::parse()).unwrap_or_else(|error| {
        let reader_left = error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
        if !reader_left {
            eprintln!("error: {}", error_chain(error.as_ref()));
        }
        ExitCode::FAILURE
    })
}
