//! The computer on a server's own dictionary, and on a list that is too large to solve.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{fake_discord::*, terminal::Terminal, *};

const TOO_LARGE: &str = "too large to solve";

/// About 7.5 million different substrings.
fn too_large_list() -> String {
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    let letter = |at| if at % 65 == 64 { '\n' } else { chance.random_range('a'..='z') };
    (0..4000 * 65).map(letter).collect()
}

#[test]
fn each_server_gets_the_computer_and_the_review_of_its_own_words() {
    let scene = Harness::new();
    scene.play("Mod /dictionary remove words:ghost; Mod /dictionary add words:glorp");
    let start = "/ghost start lives:1 computer:perfect";
    let elsewhere = User { guild: GUILD + 1, ..BOB.at(CHANNEL + 1) };
    for (user, letters) in [(ANN, "# GL"), (elsewhere, "# GH")] {
        scene.does(user, start);
        assert_public(&scene.does(user, "/ghost play letter:g"), letters);
    }

    scene.play("Ann /ghost stop; Ann /ghost start lives:1; Bob taps Join; Ann taps Begin");
    scene.play("Ann /ghost play letter:g; Bob /ghost play letter:h; Ann /ghost challenge");
    assert_private(&scene.play("Ann taps Review"), "That leads to GLORP");
}

#[test]
fn the_terminal_refuses_a_list_that_is_too_large() {
    let terminal = Terminal::new();
    terminal.write("large.txt", too_large_list());
    for command in ["solve ghost", "play ghost --players 1 --computer easy"] {
        let run = terminal.run(&format!("--words large.txt {command} --variant superghost"), "");
        assert_eq!((run.code, run.out.as_str()), (1, ""));
        assert_has(&run.err, TOO_LARGE);
    }
}

#[test]
fn a_list_that_is_too_large_seats_no_computer_and_strands_no_game() {
    let mut scene = Harness::new();
    let start = "Ann /ghost start lives:1 variant:superghost seconds:300";
    scene.play(&format!("{start} computer:perfect"));
    scene.await_board_stored();
    std::fs::write(scene.folder.path().join("words.txt"), too_large_list()).unwrap();
    scene.restart();

    let elsewhere = BOB.at(CHANNEL + 1);
    let refused = scene.does(elsewhere, "/ghost start lives:1 variant:superghost computer:easy");
    assert_private(&refused, TOO_LARGE);
    assert_public(&scene.play("Ann /ghost play letter:q"), "Computer \\(perfect\\) added");
    assert_public(&scene.play("Ann /ghost challenge"), "Computer \\(perfect\\) wins!");
    assert_private(&scene.play("Ann taps Review"), TOO_LARGE);
    assert_private(&scene.play(&format!("{start}; Ann picks easy")), TOO_LARGE);
}
