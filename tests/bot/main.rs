//! Tests of the real binary: in the terminal, and against a stand-in for Discord.

#[path = "../fake_discord/mod.rs"]
mod fake_discord;
#[path = "../../build/fluent.rs"]
mod fluent;

mod class;
mod clocks;
mod computer;
mod crashes;
mod daily;
mod damage;
mod database;
mod defaults;
mod direct_messages;
mod discord_faults;
mod docs;
mod erasure;
mod formats;
mod gateway;
mod ghost;
mod hall_of_fame;
mod hosting;
mod invitations;
mod languages;
mod layers;
mod listening;
mod neighbours;
mod night;
mod operations;
mod party;
mod practice;
#[cfg(target_os = "linux")]
mod pty;
mod puzzle;
mod release;
mod saved_lists;
mod schedule;
mod settings;
mod sharding;
mod soak;
mod solve;
mod spelling;
mod start_up;
mod table;
mod terminal;
mod translations;
mod typed_spelling;
mod upgrade;
mod who_speaks_what;
mod word_lists;
mod wordwars;
mod wordwars_together;

use fake_discord::Message;

/// A GHOST game in which Ann is to open and Bob is next.
const GHOST_FOR_TWO: &str = "Ann /ghost start lives:1; Bob taps Join; Ann taps Begin";
/// Bob completes SIGN, and Ann wins.
const SIGN: &str = "Ann picks s; Bob picks i; Ann picks g; Bob picks n";

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
fn assert_public(message: &Message, part: &str) {
    assert_has(&message.text(), part);
    assert_eq!(message.private_to, None, "it is private: {}", message.text());
}

#[track_caller]
fn assert_private(message: &Message, part: &str) {
    assert_has(&message.text(), part);
    assert!(message.private_to.is_some(), "it is public: {}", message.text());
}
