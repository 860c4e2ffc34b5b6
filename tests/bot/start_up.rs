//! Starting the bot: settings, registration, and what it says when it cannot start.

use std::{net::TcpListener, sync::Arc};

use serde_json::json;

use tempfile::TempDir;
use tokio_rustls::rustls::{ServerConfig, ServerConnection, pki_types::PrivateKeyDer};

use crate::{fake_discord::*, *};

/// The log of a `wordhaunt` that must fail.
#[track_caller]
fn failure(settings: &[(&str, &str)]) -> String {
    let folder = TempDir::new().unwrap();
    let mut process = Process::spawn(wordhaunt(folder.path()).envs(settings.iter().copied()));
    assert_eq!(process.wait_for_exit().code(), Some(1));
    assert!(!process.log().contains("secret-") && !process.log().contains("panicked"));
    process.log()
}

#[test]
fn commands_are_registered_once() {
    for (guild, path) in
        [("", "applications/900/commands"), ("500", "applications/900/guilds/500/commands")]
    {
        let scene = Harness::with(&[("DISCORD_GUILD_ID", guild)]);
        assert_has(
            &scene.bot.log(),
            &format!(
                "client_id=900&scope=bot%20applications.commands&permissions={}",
                LEAST_PERMISSIONS | ATTACH_FILES | SEND_VOICE_MESSAGES
            ),
        );
        scene.discord.change(|world| {
            assert_eq!(world.gateway.intents, Some(1));
            assert_eq!(
                world.calls_to(Route::Commands).iter().map(|call| &call.path).collect::<Vec<_>>(),
                [path]
            );
            let contexts = |name| {
                let mut commands = world.commands.as_array().unwrap().iter();
                commands.find(|command| command["name"] == name).unwrap()["contexts"].clone()
            };
            assert_eq!(contexts("settings"), json!([0]));
            assert_eq!(contexts("ghost") == json!([0]), !guild.is_empty());
        });
    }
}

#[test]
fn a_missing_or_refused_token_is_explained() {
    let discord = Discord::start();
    for token in ["", "secret-wrong", "secret- with spaces"] {
        let log = failure(&[("DISCORD_TOKEN", token), ("DISCORD_API_URL", &discord.url)]);
        assert_has(&log, "https://discord.com/developers/applications");
        assert_has(&log, "wordhaunt play");
    }
}

#[test]
fn a_bad_setting_is_named() {
    for (name, value) in [
        ("DISCORD_API_URL", "localhost:1"),
        ("DISCORD_GUILD_ID", "0"),
        ("DATABASE_URL", "mysql://x"),
        ("DATABASE_URL", "sqlite://$HOME/x.db"),
        ("DATABASE_URL", "sqlite://x.dbDISCORD_TOKEN=secret-a"),
        ("WORDS_FILE", &format!("secret-{0}.{0}.{0}", "x".repeat(20))),
        ("LOG_LEVEL", "loud"),
    ] {
        assert_has(&failure(&[("DISCORD_TOKEN", BOT_TOKEN), (name, value)]), name);
    }
    let log = failure(&[
        ("DISCORD_TOKEN", BOT_TOKEN),
        ("DATABASE_URL", "postgres://me:secret-word@127.0.0.1:1/games"),
    ]);
    assert_has(&log, "cannot use the PostgreSQL database 127.0.0.1:1/games");
}

#[test]
fn a_dotenv_file_is_read_as_people_save_it() {
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("own.txt"), "cat\ndog").unwrap();
    let run_with = |dotenv: &[u8], arguments: [&str; 2]| {
        std::fs::write(folder.path().join(".env"), dotenv).unwrap();
        let output = wordhaunt(folder.path()).args(arguments).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let utf16: Vec<u8> =
        "\u{feff}WORDS_FILE=own.txt\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for dotenv in [
        &b"WORDS_FILE=\r\nWORDS_FILE=own.txt"[..],
        b"WORDS_FILE=''\nWORDS_FILE= # yours\nOWN=own\nWORDS_FILE=${OWN}.txt",
        b"# caf\xe9\rWORDS_FILE=own.txt\r",
        &utf16,
    ] {
        assert_eq!(run_with(dotenv, ["words", "stats"]).lines().next(), Some("2 words"));
    }
    for broken in
        ["DISCORD_TOKEN=Bot secret", r"WORDS_FILE=C:\lists\secret.txt", "a secret", "A='secret"]
    {
        let dotenv = format!("# Settings\n\nLOG_LEVEL=\n{broken}\nSHARD_IDS=0\n");
        let complaint = run_with(dotenv.as_bytes(), ["words", "stats"]);
        assert!(complaint.contains("line 4 of") && !complaint.contains("secret"), "{complaint}");
        assert_has(&run_with(dotenv.as_bytes(), ["completions", "bash"]), "min-length");
    }
}

#[test]
fn settings_come_from_a_dotenv_file_whose_lines_stay_secret() {
    let folder = TempDir::new().unwrap();
    for (file, said) in [
        ("DISCORD_TOKEN=x\r\nDISCORD_GUILD_ID=x\r\n", "DISCORD_GUILD_ID"),
        ("DISCORD_TOKEN=secret-a b\n", ".env"),
    ] {
        std::fs::write(folder.path().join(".env"), file).unwrap();
        let log = String::from_utf8(wordhaunt(folder.path()).output().unwrap().stderr).unwrap();
        assert!(log.contains(said) && !log.contains("secret-"), "{log}");
    }
}

#[test]
fn each_slip_with_the_token_is_named() {
    for (name, file, cause) in [
        (".env", "DISCORD_TOKEN=secret-a\r\n\r\nDISCORD_TOKEN=secret-b", "on lines 1 and 3"),
        (".env.txt", "DISCORD_TOKEN=secret-a", "rename it to .env"),
        (".env", "\"DISCORD_TOKEN=secret-a\" \r\n", "the quotes round the whole line"),
        (
            ".env",
            "DISCORD_TOKEN=\nTOKEN=secret-a",
            "sets TOKEN, but the name must be DISCORD_TOKEN",
        ),
        (".env", "discord_token=secret-a", "sets discord_token"),
        (".env", include_str!("../../.env.example"), "leaves it blank"),
        (".env", "# DISCORD_TOKEN=secret-a", "makes it a comment"),
        (".env", "DISCORD_TOKEN=secret-\0a", "is not text"),
        (".env", "DISCORD_TOKEN=$UNSET", "a $ variable that is not set"),
    ] {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join(name), file).unwrap();
        let log = String::from_utf8(wordhaunt(folder.path()).output().unwrap().stderr).unwrap();
        assert!(log.contains(cause) && !log.contains("secret-"), "{log}");
    }
}

#[test]
fn an_api_that_does_not_answer_is_never_replaced_by_another() {
    assert_has(&failure(&[("DISCORD_TOKEN", BOT_TOKEN)]), "cannot reach Discord's API");
}

/// Returns the port of a loopback server that offers a self-signed certificate.
#[allow(deprecated, reason = "ring is the one TLS provider in the build")]
fn self_signed_server() -> u16 {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
    let config =
        ServerConfig::builder().with_no_client_auth().with_single_cert(vec![made.cert.into()], key);
    let (config, listener) = (Arc::new(config.unwrap()), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = listener.local_addr().unwrap().port();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let _ = ServerConnection::new(Arc::clone(&config)).unwrap().complete_io(&mut stream);
        }
    });
    port
}

#[test]
fn rest_and_gateway_each_reach_a_certificate_error() {
    let port = self_signed_server();
    let log = failure(&[
        ("DISCORD_TOKEN", BOT_TOKEN),
        ("DISCORD_API_URL", &format!("https://127.0.0.1:{port}")),
    ]);
    assert!(log.contains("API") && log.contains("invalid peer certificate"), "{log}");

    let discord = Discord::start();
    discord.change(|world| world.gateway.url = format!("wss://127.0.0.1:{port}"));
    let log = failure(&[("DISCORD_TOKEN", BOT_TOKEN), ("DISCORD_API_URL", &discord.url)]);
    assert!(log.contains("gateway") && log.contains("invalid peer certificate"), "{log}");
}
