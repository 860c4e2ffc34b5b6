//! Where people host the bot: behind proxies, in containers, and beside other programs.

use std::os::unix::fs::PermissionsExt;
use std::{
    process::Stdio,
    sync::{Arc, Mutex},
};

use serde_json::json;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader, copy_bidirectional},
    net::{TcpListener, TcpStream},
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, pki_types::PrivateKeyDer},
};

use crate::{fake_discord::*, terminal::Terminal, *};

/// A name that is reserved, and that only the test's proxy knows.
const HOST: &str = "discord.invalid";

/// A proxy that answers for [`HOST`] with a certificate of its own, and relays to the stand-in.
/// Returns its address, the certificate, and the tunnels that it has been asked for.
#[allow(deprecated, reason = "ring is the one TLS provider in the build")]
fn inspecting_proxy(discord: &Discord) -> (String, String, Arc<Mutex<Vec<String>>>) {
    let made = rcgen::generate_simple_self_signed([HOST.to_owned()]).unwrap();
    let (certificate, key) =
        (made.cert.pem(), PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into()));
    let config =
        ServerConfig::builder().with_no_client_auth().with_single_cert(vec![made.cert.into()], key);
    let (tls, asked) =
        (TlsAcceptor::from(Arc::new(config.unwrap())), Arc::<Mutex<Vec<String>>>::default());
    let listener = RUNTIME.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let (address, behind, log) =
        (listener.local_addr().unwrap(), discord.url.replace("http://", ""), Arc::clone(&asked));
    RUNTIME.spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let (tls, behind, log) = (tls.clone(), behind.clone(), Arc::clone(&log));
            tokio::spawn(async move {
                let (mut client, mut head) = (BufReader::new(client), String::new());
                while client.read_line(&mut head).await? > "\r\n".len() {}
                log.lock().unwrap().push(head);
                client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
                copy_bidirectional(
                    &mut tls.accept(client).await?,
                    &mut TcpStream::connect(behind).await?,
                )
                .await
            });
        }
    });
    (format!("http://{address}"), certificate, asked)
}

#[test]
fn rest_and_the_gateway_go_through_a_proxy_and_trust_its_certificate() {
    let mut scene = Harness::new();
    let (proxy, certificate, asked) = inspecting_proxy(&scene.discord);
    std::fs::write(scene.folder.path().join("proxy.pem"), certificate).unwrap();
    scene.discord.change(|world| world.gateway.url = format!("wss://{HOST}:8443/"));
    for (channel, variable) in (1..).zip(["HTTPS_PROXY", "all_proxy"]) {
        scene.bot.kill();
        let settings = [
            ("DISCORD_API_URL", &*format!("https://{HOST}")),
            (variable, &proxy),
            ("SSL_CERT_FILE", "proxy.pem"),
        ];
        scene.bot = Process::spawn(scene.command().envs(settings));
        scene.bot.wait_for_log("ready;");
        assert_public(&scene.does(ANN.at(channel), "/ghost start lives:1"), "Ann (host)");
        let tunnels = std::mem::take(&mut *asked.lock().unwrap()).concat();
        [443, 8443]
            .iter()
            .for_each(|port| assert_has(&tunnels, &format!("CONNECT {HOST}:{port} ")));
    }
}

#[test]
fn a_loopback_address_is_never_proxied() {
    let dead = "http://127.0.0.1:1";
    let scene =
        Harness::with(&[("HTTP_PROXY", dead), ("ALL_PROXY", dead), ("NO_PROXY", "example.org")]);
    assert_public(&scene.play("Ann /ghost start lives:1"), "Ann (host)");
}

#[test]
fn a_setting_in_literal_quotes_is_told_so() {
    let scene = Harness::new();
    for (name, value) in [
        ("DISCORD_TOKEN", "\"secret-bot-token\""),
        ("DATABASE_URL", "'sqlite://x.db'"),
        ("WORDS_FILE", "\"\""),
    ] {
        let log =
            String::from_utf8(scene.command().env(name, value).output().unwrap().stderr).unwrap();
        assert_has(&log, &format!("{name} is wrapped in quotes"));
        assert!(!log.contains("secret-") && !log.contains("Reset Token"));
    }
}

#[test]
fn dotenv_is_read_here_and_in_the_configuration_folder_and_nowhere_else() {
    let terminal = Terminal::new();
    let (home, below) = (terminal.0.path(), terminal.0.path().join("below"));
    for folder in [&below, &home.join(".config/wordhaunt")] {
        std::fs::create_dir_all(folder).unwrap();
    }
    let level = || {
        let output = wordhaunt(home).current_dir(&below).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    terminal.write(".env", "DISCORD_TOKEN=x\nLOG_LEVEL=loud\n");
    assert_has(&level(), ".env is not read, since it is not in the current folder");
    terminal.write(".config/wordhaunt/.env", "DISCORD_TOKEN=x\nLOG_LEVEL=loud\nSHARD_COUNT=0\n");
    assert_has(&level(), "LOG_LEVEL must be");
    terminal.write("below/.env", "LOG_LEVEL=info\n");
    assert_has(&level(), "SHARD_COUNT must be");
    std::fs::set_permissions(below.join(".env"), PermissionsExt::from_mode(0o666)).unwrap();
    assert_has(&level(), "another user could have written");
}

#[test]
fn a_log_that_nobody_reads_stops_neither_play_nor_the_exit() {
    let mut scene = Harness::new();
    scene.bot.kill();
    let mut bot = scene.command().stderr(Stdio::piped()).spawn().unwrap();
    scene.discord.wait_until("the bot", |world| world.calls_to(Route::Commands).len() == 2);
    // Each is logged, and a pipe holds 64 KiB.
    scene.discord.change(|world| (0..3000).for_each(|_| world.gateway.send(json!("nonsense"))));
    let help = scene.prepare(ANN, "/help");
    scene.send(&help);
    let answered = scene
        .discord
        .watch(std::time::Duration::from_secs(10), |world| world.interactions[&help.id].answer);
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -TERM {}", bot.id())])
        .status()
        .unwrap();
    assert!(eventually("the exit", || bot.try_wait().unwrap()).success());
    assert!(answered.is_some());
}

#[test]
fn changing_the_scope_of_the_commands_clears_the_earlier_one() {
    let mut scene = Harness::new();
    for (guild, scope) in [("500", "guilds/500/"), ("501", "guilds/501/"), ("", "")] {
        scene.bot.kill();
        scene.bot = Process::spawn(scene.command().env("DISCORD_GUILD_ID", guild));
        scene.bot.wait_for_log("ready;");
        let mut scopes = scene.discord.change(|world| world.commands_by_path.clone());
        scopes.retain(|_, commands| *commands != json!([]));
        assert_eq!(
            Vec::from_iter(scopes.into_keys()),
            [format!("applications/900/{scope}commands")]
        );
    }
}

#[test]
fn the_portals_settings_that_break_a_set_up_are_named() {
    let mut scene = Harness::new();
    let mut check = |change: fn(&mut DiscordState), finding: &str, cause: &str| {
        scene.bot.kill();
        scene.discord.change(change);
        let report =
            String::from_utf8(scene.command().arg("doctor").output().unwrap().stdout).unwrap();
        assert_has(report.lines().find(|line| line.starts_with(finding)).expect(finding), cause);
        scene.bot = Process::spawn(&mut scene.command());
        scene.bot.wait_for_log(cause);
    };
    check(|world| world.is_private = true, "ok      invite link", "the bot is private");
    check(
        |world| world.requires_code_grant = true,
        "FAILED  invite link",
        "Requires OAuth2 Code Grant",
    );
    check(
        |world| world.endpoint_url = Some("https://example.org/".into()),
        "FAILED  interactions",
        "Interactions Endpoint URL",
    );
    assert_eq!(scene.bot.wait_for_exit().code(), Some(1));
}

#[test]
fn the_entry_point_of_an_activity_is_kept() {
    let mut scene = Harness::new();
    let launch = json!({ "name": "launch", "type": 4, "handler": 2 });
    scene.discord.change(|world| {
        world.commands_by_path.insert("applications/900/commands".into(), json!([launch]))
    });
    scene.restart();
    assert_eq!(
        scene.discord.change(|world| world.commands.as_array().unwrap().last().cloned()),
        Some(launch)
    );
    assert!(scene.command().arg("doctor").output().unwrap().status.success());
}

#[test]
fn a_failed_look_at_the_application_withdraws_no_command() {
    let mut scene = Harness::with_user_installs(&[]);
    scene.fail(Route::LookUp, 4, Fault::Refuse(503, 0));
    scene.restart();
    let bodies = scene.discord.change(|world| {
        Vec::from_iter(world.calls_to(Route::Commands).iter().map(|it| it.body.clone()))
    });
    assert!(bodies.len() == 2 && bodies[0] == bodies[1]);
}

#[test]
fn a_ban_or_a_long_rate_limit_is_reported_at_once() {
    for fault in [Fault::Html(429), Fault::Limit { seconds: 3600.0, global: true }] {
        let mut scene = Harness::new();
        scene.bot.kill();
        scene.fail(Route::Gateway, 100, fault);
        scene.bot = Process::spawn(&mut scene.command());
        scene.bot.wait_for_log("may have banned this address");
        let report = scene.command().arg("doctor").output().unwrap().stdout;
        assert_has(&String::from_utf8(report).unwrap(), "may have banned this address");
    }
}

#[test]
fn a_server_that_has_the_commands_but_not_the_bot_is_given_the_invite_link() {
    let scene = Harness::new();
    let stranger = User { guild: GUILD + 1, ..ANN.at(700) };
    scene.fail(Route::Channel, 2, Fault::Refuse(403, 50001));
    for user in [stranger, User { bot_permissions: 0, ..stranger }] {
        for start in ["/ghost start lives:1", "/night start game:ghost"] {
            assert_private(&scene.does(user, start), "scope=bot");
        }
    }
}
