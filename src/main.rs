//! wordhaunt: turn-based word games for Discord and the terminal. This file only wires things up.

mod cli;
mod clock;
mod config;
mod daily;
mod discord;
mod game_night;
mod games;
mod guild_settings;
mod host;
mod language;
mod lexicon;
mod place;
mod printable;
mod ranking;
mod shards;
mod solver;
mod store;
mod table;
#[cfg(test)]
mod testing;
mod text;
mod time;

use std::{io, process::ExitCode};

use clap::Parser;

use crate::{cli::Cli, printable::error_chain};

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
