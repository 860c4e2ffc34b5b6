//! Playing in other alphabets. `who_speaks_what` covers the text.

use crate::{fake_discord::*, terminal::Terminal, *};

/// A one-round game for Ann and Bob, begun by commands so that no label is needed.
fn begin(scene: &Harness, game: &str, options: &str) -> Message {
    let short = if game == "ghost" { "lives:1" } else { "mode:turns rounds:1" };
    scene.play(&format!("Ann /{game} start {short} {options}; Bob /{game} join; Ann /{game} begin"))
}

fn spell(scene: &Harness, letters: &str) -> Message {
    let players = ["Ann", "Bob"].into_iter().cycle();
    let moves =
        players.zip(letters.chars()).map(|(name, it)| format!("{name} /ghost play letter:{it}"));
    scene.play(&moves.collect::<Vec<_>>().join("; "))
}

fn keys(message: &Message) -> String {
    let labels = message.controls().into_iter().filter_map(|it| it["label"].as_str());
    labels.filter(|label| label.chars().count() == 1).collect()
}

#[test]
fn every_letter_has_a_key_in_its_own_order() {
    let scene = Harness::new();
    for (code, more, on_board, behind_more) in [
        ("es", "Más", "ABCDEFGHIJLMNOPQRSTUVXZ", "KÑWY"),
        ("pt", "Mais", "ABCÇDEFGHIJLMNOPQRSTUVX", "KWYZ"),
        ("de", "Mehr", "ABCDEFGHIKLMNOPRSTUÜVWZ", "ÄJÖQXY"),
    ] {
        scene.load(code);
        let board = begin(&scene, "ghost", &format!("language:{code}"));
        let rare = scene.play(&format!("Ann taps {more}"));
        assert_eq!([keys(&board), keys(&rare)], [on_board, behind_more]);
        scene.play("Ann /ghost leave");
    }
}

#[test]
fn a_game_keeps_its_own_letters_through_a_restart_and_links_to_its_wiktionary() {
    let mut scene = Harness::new();
    scene.load("es");
    begin(&scene, "ghost", "language:es");
    spell(&scene, "nÍ");
    assert_public(&scene.play("Ann taps Más; Ann taps Ñ"), "# NIÑ\n");
    scene.await_board_stored();
    scene.restart();
    scene.load("es");
    let result = scene.play("Bob /ghost play letter:o");
    assert_public(&result, "https://es.wiktionary.org/w/index.php?search=ni%C3%B1o");
    assert_public(&result, "🏆");
}

#[test]
fn superghost_offers_and_proves_the_whole_alphabet() {
    let scene = Harness::new();
    scene.load("de");
    begin(&scene, "ghost", "language:de variant:superghost");
    let board = spell(&scene, "öß");
    assert!(board.private_to.is_some(), "ß is two letters");
    let board = scene.play("Bob /ghost play letter:h side:start");
    let menus = board.controls().into_iter().filter_map(|it| it["options"].as_array());
    assert_eq!(menus.map(Vec::len).collect::<Vec<_>>(), [15, 14, 15, 14]);
    assert_public(&scene.play("Ann /ghost challenge"), "HÖREN enthält");
}

#[test]
fn word_wars_counts_letters_and_keeps_each_languages_vowels() {
    let scene = Harness::new();
    scene.load("de");
    begin(&scene, "wordwars", "language:de");
    let board = scene.play("Ann /wordwars play word:Größe");
    assert_public(&board, "6 Punkte · GRÖSSE");
    assert_public(&board, "A Ä B C D E F H I J K L M N O Ö P Q T U Ü V W X Y Z");
    assert_public(&scene.play("Bob /wordwars play word:öl"), "2 Punkte · ÖL");
}

#[test]
fn word_wars_reads_stand_ins_and_repeats_a_word_that_is_only_avoided() {
    let scene = Harness::new();
    scene.load("de");
    assert!(scene.play("Cat /word word:schoen language:de").text().contains("SCHÖN"));
    begin(&scene, "wordwars", "language:de");
    assert_public(&scene.play("Ann /wordwars play word:Oel"), "2 Punkte · ÖL");
    assert_public(&scene.play("Bob /wordwars play word:Fettsack"), "FETTSACK");
}

#[test]
fn ratings_and_records_are_kept_by_language() {
    let scene = Harness::new();
    scene.load("es");
    begin(&scene, "ghost", "language:es");
    spell(&scene, "niño");
    assert_public(&scene.play("Cat /halloffame game:ghost"), "Nobody is here yet");
    let hall = scene.play("Cat /halloffame game:ghost language:es");
    assert_public(&hall, "(Español)\n**By rating**\n1\\. Ann · **1138** · 1 win");
    begin(&scene, "ghost", "language:en");
    spell(&scene, "sign");
    let stats = scene.play("Ann /stats");
    assert_public(&stats, "**GHOST**\n1 game · 1 win\nRating 1138");
    assert_public(&stats, "**GHOST (Español)**\n1 game · 1 win\nRating 1138");
}

#[test]
fn a_servers_changes_hold_in_one_language_alone() {
    let mut scene = Harness::new();
    scene.load("es");
    scene.play("Mod /dictionary add words:ñoqui blorp language:es; Mod /dictionary remove words:niño language:es");
    scene.play("Mod /dictionary add words:zorb");
    scene.restart();
    scene.load("es");
    assert_private(
        &scene.play("Ann /word word:blorp language:es"),
        "BLORP (Español) is a word here",
    );
    assert_private(&scene.play("Ann /word word:niño language:es"), "has removed it");
    assert_private(&scene.play("Ann /word word:blorp"), "BLORP is not a word here");
    assert_private(&scene.play("Ann /word word:zorb language:es"), "is not a word here");
    let listed = scene.play("Mod /dictionary list");
    assert_private(&listed, "**Added**\nZORB\n\n**Added (Español)**\nBLORP");
    assert_private(&listed, "**Removed (Español)**\nNIÑO");
}

#[test]
fn family_mode_masks_each_languages_own_words() {
    let scene = Harness::new();
    for (code, word, shown) in [
        ("es", "coño", "C\\*\\*\\*"),
        ("es", "leche", "LECHE"),
        ("fr", "bite", "B\\*\\*\\*"),
        ("en", "bite", "BITE"),
    ] {
        assert_private(&scene.play(&format!("Ann /word word:{word} language:{code}")), shown);
    }
}

#[test]
fn a_saved_list_keeps_its_accents_and_brings_its_language() {
    let scene = Harness::new();
    scene.load("es");
    assert_private(&scene.play("Mod /wordlist save name:a words:año Straße"), "año, Straße");
    let saved = scene.play("Mod /wordlist save name:b words:negro ñu nube oso language:es");
    assert_private(&saved, "negro, nube, ñu, oso");
    scene.play("Mod /wordlist save name:c words:canción language:es");
    for (typed, mark) in [("cancion", "❌"), ("Canción", "✅")] {
        scene.play("Ann /spelling start mode:turns list:c answer:type; Ann /spelling begin");
        let result = scene.play(&format!("Ann /spelling type word:{typed}"));
        assert_public(&result, mark);
        assert!(result.has("Revancha"), "{}", result.text());
    }
}

#[test]
fn each_language_has_a_daily_puzzle_and_tries_of_its_own() {
    let terminal = Terminal::new();
    terminal.write("es.txt", "sueñ\nsuero\nsuecia\nsuelos\n");
    let spanish = terminal.run("play daily --words es.txt --language es", "ñ r");
    assert_has(&spanish.out, "Ñ completes");
    assert_has(&spanish.out, "Your streak: 1 day.");
    terminal.write("en.txt", "bean\nbeast\nbeaver\nbeaker\n");
    assert_has(&terminal.run("play daily --words en.txt", "s").out, "You have 3 tries left.");
}

#[test]
fn the_terminal_plays_checks_and_solves_in_any_language() {
    let terminal = Terminal::new();
    let run = terminal.run("play ghost --language pt --players 2", "a ç õ e s");
    assert!(run.out.ends_with("AÇÕES is a word. Player 1 loses!\n"), "{}", run.out);
    let refused = terminal.run("play ghost --language es --players 2", "7").out;
    assert!(refused.contains("one letter from A to Z or Ñ, or * to challenge."), "{refused}");
    let checked = terminal.run("words check Straße cœur --language de", "").out;
    assert_eq!(checked, "STRASSE is a word.\nCOEUR is not a word.\n");
}

#[test]
fn a_word_is_accepted_as_people_type_it_and_shown_as_it_is_written() {
    let terminal = Terminal::new();
    for (code, typed, shown) in [
        ("de", "schoen e-mail", ["SCHÖN", "E-MAIL"]),
        ("fr", "arc-en-ciel arcenciel", ["ARC-EN-CIEL"; 2]),
        ("fr", "aujourd'hui ognon", ["AUJOURD'HUI", "OGNON"]),
        ("pt", "coracao guardachuva", ["CORAÇÃO", "GUARDA-CHUVA"]),
        ("es", "cancion hablarlo", ["CANCIÓN", "HABLARLO"]),
    ] {
        let checked = terminal.run(&format!("words check {typed} --language {code}"), "").out;
        assert_eq!(checked, shown.map(|word| format!("{word} is a word.\n")).concat());
    }
    let defined = terminal.run("words define fenêtre --language fr --json", "").out;
    assert_has(&defined, "\"word\":\"fenetre\"");
    assert_has(&defined, "Ouverture");
}

#[test]
fn solve_masks_an_obscenity_that_is_borrowed_from_english() {
    let solved = Terminal::new().run("solve wordwars --language de --letters BK", "").out;
    assert_has(&solved, "starting with B******.");
}

#[test]
fn solve_masks_a_doubtful_word_unless_it_is_the_operators() {
    let terminal = Terminal::new();
    let solve = |flags: &str| {
        terminal.run(&format!("solve ghost patatit --language es --json{flags}"), "").out
    };
    assert_has(&solve(""), "\"word\":\"p*******\"");
    terminal.write("list.txt", "patatita\n");
    assert_has(&solve(" --words list.txt"), "\"word\":\"patatita\"");
}

#[test]
fn a_challenge_masks_a_proof_that_the_bot_would_not_volunteer() {
    let scene = Harness::new();
    scene.load("de");
    begin(&scene, "ghost", "language:de proof:dictionary");
    spell(&scene, "abgefu");
    scene.play("Ann /ghost play letter:c");
    let result = scene.play("Bob /ghost challenge").text();
    assert!(result.contains(r"A\*\*\*") && !result.to_lowercase().contains("fuck"), "{result}");
}

#[test]
fn a_list_is_read_in_the_alphabet_that_is_named() {
    let terminal = Terminal::new();
    terminal.write("list.txt", "AÑO\nniño\ncanción\naorta\nanzuelo\n");
    let english = terminal.run("words check ano --words list.txt", "");
    assert_eq!(english.out, "ANO is a word.\n");
    assert_has(
        &english.err,
        "off 3 words, the first on line 1 (“AÑO”), so if the list is not English, name its language with --language",
    );
    let spanish = terminal
        .run("words check añorta año aorta anzuelo cancion --words list.txt --language es", "");
    assert!(spanish.out.starts_with("AÑORTA is not a word.\nAÑO is a word.\n"));
    assert_eq!((spanish.out.matches("is a word").count(), spanish.err.as_str()), (4, ""));
}

#[test]
fn a_lists_headings_and_pairs_are_read_in_its_language() {
    let terminal = Terminal::new();
    for (code, list, read) in [
        ("es", "Tema,Palabra\nanimales,ñu\nanimales,león\n", "2 words; read column 2: ÑU, LEÓN;"),
        (
            "es",
            "Palabra,Inglés\nmúsica,music\nfamilia,family\n",
            "2 words; read column 1: MÚSICA, FAMILIA;",
        ),
        ("es", "bien,mal\nburro,vurro\nrecibir,resibir\n", "VURRO for BURRO, RESIBIR for RECIBIR;"),
        ("es", "vurro=burro\nresibir=recibir\n", "VURRO for BURRO, RESIBIR for RECIBIR;"),
        ("de", "falsch,richtig\nStrase,Straße\n", "STRASE for STRASSE;"),
        ("fr", "language=langage\nconnection=connexion\n", "2 words"),
    ] {
        terminal.write("list.txt", list);
        assert_has(
            &terminal.run(&format!("play spelling --list list.txt --language {code}"), "").err,
            read,
        );
    }
}

#[test]
fn a_short_blocked_word_on_the_way_to_others_stays_readable() {
    let scene = Harness::new();
    scene.load("fr");
    begin(&scene, "ghost", "language:fr");
    assert_public(&spell(&scene, "con"), "# CON\n");
}
