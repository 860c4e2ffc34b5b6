//! A bare serenity bot, on tokio's default runtime. It answers each interaction with a fixed embed,
//! or else is the floor: it syncs to disk and calls Discord as another bot does, and does no more.

use std::{
    fs::File,
    io::Write,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::{all::*, async_trait};
use tokio::sync::oneshot;

/// Set in the environment, it turns the benchmark's own binary into this bot.
pub const FLAG: &str = "BE_THE_BASELINE";
/// In its folder: for each interaction, the calls to make.
pub const CALLS_FILE: &str = "calls.json";
/// The bot's own pace, and about the size of its game.
const BETWEEN_SYNCS: Duration = Duration::from_millis(4);
const RECORD: [u8; 1024] = [b'x'; _];

#[derive(Clone, Serialize, Deserialize)]
pub enum Call {
    Answer(Value),
    FollowUp(Value),
    Edit(Value),
    Delete,
}

struct Handler {
    calls: Vec<Vec<Call>>,
    answered: AtomicUsize,
    log: mpsc::Sender<oneshot::Sender<()>>,
}

#[async_trait]
impl EventHandler for Handler {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let (id, token, http) = (interaction.id(), interaction.token(), &context.http);
        if self.calls.is_empty() {
            let embed = CreateEmbed::new().title("GHOST").description("The letters are S.");
            let message = CreateInteractionResponseMessage::new().embed(embed);
            let answer = CreateInteractionResponse::Message(message);
            return answer.execute(&context, (id, token)).await.unwrap();
        }
        let (save, saved) = oneshot::channel();
        self.log.send(save).unwrap();
        saved.await.unwrap();
        let (turn, message) = (self.answered.fetch_add(1, Ordering::Relaxed), MessageId::new(1));
        for call in &self.calls[turn % self.calls.len()] {
            match call {
                Call::Answer(body) => {
                    http.create_interaction_response(id, token, body, vec![]).await
                }
                Call::FollowUp(body) => {
                    http.create_followup_message(token, body, vec![]).await.map(drop)
                }
                Call::Edit(body) => {
                    http.edit_followup_message(token, message, body, vec![]).await.map(drop)
                }
                Call::Delete => http.delete_followup_message(token, message).await,
            }
            .unwrap();
        }
    }
}

/// Appends a record for each sender that it is given, and tells them once a group is synced.
fn start_log() -> mpsc::Sender<oneshot::Sender<()>> {
    let ((log, saves), mut file) =
        (mpsc::channel::<oneshot::Sender<()>>(), File::create("log").unwrap());
    std::thread::spawn(move || {
        while let Ok(first) = saves.recv() {
            let (began, group) =
                (Instant::now(), Vec::from_iter([first].into_iter().chain(saves.try_iter())));
            file.write_all(&RECORD.repeat(group.len())).unwrap();
            file.sync_all().unwrap();
            group.into_iter().for_each(|save| save.send(()).unwrap());
            std::thread::sleep(BETWEEN_SYNCS.saturating_sub(began.elapsed()));
        }
    });
    log
}

pub fn run() {
    // A call that fails must stop the benchmark, and not be counted as work.
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("{panic}");
        std::process::exit(1);
    }));
    std::thread::spawn(|| tokio::runtime::Runtime::new().unwrap().block_on(serve()))
        .join()
        .unwrap();
}

async fn serve() {
    let api = std::env::var("DISCORD_API_URL").unwrap();
    let calls = serde_json::from_slice(&std::fs::read(CALLS_FILE).unwrap()).unwrap();
    // With its rate limiter on, serenity would ignore the proxy and call the real Discord.
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let http =
        HttpBuilder::new("token").client(client).proxy(&api).ratelimiter_disabled(true).build();
    let mut bot = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
        .event_handler(Handler { calls, answered: AtomicUsize::new(0), log: start_log() })
        .await
        .unwrap();
    *bot.ws_url.lock().await = api.replace("http", "ws");
    bot.start().await.unwrap();
}
