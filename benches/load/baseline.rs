//! A bare serenity bot, on tokio's default runtime, that answers each interaction with a fixed embed.

use serenity::{all::*, async_trait};

/// Set in the environment, it turns the benchmark's own binary into this bot.
pub const FLAG: &str = "BE_THE_BASELINE";

struct Handler;

#[async_trait]
impl EventHandler for Handler {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let embed = CreateEmbed::new().title("GHOST").description("The letters are S.");
        let answer = CreateInteractionResponse::Message(
            CreateInteractionResponseMessage::new().embed(embed),
        );
        answer.execute(&context, (interaction.id(), interaction.token())).await.unwrap();
    }
}

pub fn run() {
    std::thread::spawn(|| tokio::runtime::Runtime::new().unwrap().block_on(serve()))
        .join()
        .unwrap();
}

async fn serve() {
    let api = std::env::var("DISCORD_API_URL").unwrap();
    // With its rate limiter on, serenity would ignore the proxy and call the real Discord.
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let http =
        HttpBuilder::new("token").client(client).proxy(&api).ratelimiter_disabled(true).build();
    let mut bot = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
        .event_handler(Handler)
        .await
        .unwrap();
    *bot.ws_url.lock().await = api.replace("http", "ws");
    bot.start().await.unwrap();
}
