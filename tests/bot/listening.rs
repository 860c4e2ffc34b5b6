//! `answer:listen`, in which a word is spoken and never shown.

use crate::{fake_discord::*, terminal::Terminal, *};

const VOICE: u64 = 1 << 13;

pub fn with_voice(user: User) -> User {
    User { bot_permissions: LEAST_PERMISSIONS | SEND_VOICE_MESSAGES | ATTACH_FILES, ..user }
}

/// The channel's only clip, once it is newer than message `after`.
fn clip_after(scene: &Harness, after: u64) -> Message {
    scene.discord.wait_for("one new clip", |world| {
        let clips = Vec::from_iter(world.visible_in(CHANNEL).filter(|it| it.is_clip()));
        matches!(clips[..], [only] if only.id > after).then(|| clips[0].clone())
    })
}

#[test]
fn each_word_is_a_voice_message_below_a_board_that_never_shows_it() {
    let mut scene = Harness::new();
    scene.play("Mod /wordlist save name:two words:mnemonic, walrus");
    let board = scene.does(with_voice(ANN), "/spelling start list:two answer:listen");
    let clip = clip_after(&scene, board.id);
    assert_eq!(clip.body["flags"], VOICE);
    scene.play("Ann taps Spell it");
    let sent = scene.discord.change(|world| format!("{:?}", world.calls)).to_lowercase();
    let since_start = sent.rsplit_once("as i read them").unwrap().1.split_once("call {").unwrap().1;
    assert!(!since_start.contains("mnemonic") && !since_start.contains("walrus"));

    scene.await_board_stored();
    scene.restart();
    scene.play("Ann /spelling type word:walrus");
    let moved = scene.play("Ann /spelling board");
    let clip = clip_after(&scene, moved.id.max(clip.id));
    assert_public(&scene.play("Ann taps Next word"), "The last word was **");
    clip_after(&scene, clip.id);
    scene.play("Ann /spelling type word:walrus");
    assert_public(&scene.play("Ann taps Next word"), "Ann · 1 point");
    scene
        .discord
        .wait_until("the clip to go", |world| !world.visible_in(CHANNEL).any(Message::is_clip));
}

#[test]
fn a_refused_voice_message_becomes_a_file_and_a_lost_one_stops_the_clock() {
    let scene = Harness::new();
    assert_private(&scene.play("Ann /spelling start answer:listen"), "Send Voice Messages");
    let spanish = scene.does(with_voice(ANN), "/spelling start answer:listen language:es");
    assert_private(&spanish, "only for English");

    scene.fail(Route::Post, 1, Fault::Refuse(403, 50173));
    let board = scene.does(with_voice(ANN), "/spelling start answer:listen");
    let file = clip_after(&scene, board.id);
    assert!(file.body["flags"].is_null());
    assert_public(&file, "Open this file");

    scene.fail(Route::Post, usize::MAX, Fault::Refuse(503, 0));
    let board = scene.play("Ann taps Next word");
    scene.skip(120);
    scene.await_quiet();
    assert_eq!(scene.board().stamp(), board.stamp());
    scene.discord.change(|world| world.faults.clear());
    scene.skip(300);
    clip_after(&scene, file.id);
}

#[test]
fn in_turns_the_next_player_is_pinged_and_hears_their_word() {
    let scene = Harness::new();
    scene.does(with_voice(ANN), "/spelling start answer:listen mode:turns words:1");
    scene.play("Bob taps Join; Ann taps Begin; Ann taps Spell it");
    scene.play("Ann types zzz");
    let board = scene.discord.wait_for("Bob's turn", |world| {
        world.public_in(CHANNEL).find(|it| it.pinged == [BOB.id]).cloned()
    });
    clip_after(&scene, board.id);
}

#[test]
fn a_terminal_names_the_clip_and_takes_a_homophone_back() {
    let terminal = Terminal::new();
    terminal.write("list.txt", "they're\n");
    let run = terminal.run("play spelling --list list.txt --answer listen", "there they're");
    assert_has(&run.out, ".wav\nSpell it: \nThat word fits too");
    assert_has(&run.out, "Your total is 1 points");
    assert!(!run.out.to_lowercase().contains("they're"));
}
