//! Opens a WebSocket through the HTTP client, so that it has the same proxy and certificates.

use anyhow::{bail, ensure};
use reqwest::{Client, StatusCode, Upgraded, header};
use serenity::constants::GATEWAY_VERSION;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        handshake::{client::generate_key, derive_accept_key},
        protocol::{Role, WebSocketConfig},
    },
};
use url::Url;

/// This much is zeroed before every read, and kept for every shard.
const READ_BUFFER: usize = 16 * 1024;

pub type Socket = WebSocketStream<Upgraded>;

pub async fn connect(client: &Client, url: &str) -> anyhow::Result<Socket> {
    let Some(rest) = url.strip_prefix("ws") else {
        bail!("its address does not begin with wss://")
    };
    let mut url = Url::parse(&format!("http{rest}"))?;
    url.set_query(Some(&format!("v={GATEWAY_VERSION}&encoding=json")));
    let key = generate_key();
    let request = client
        .get(url)
        .header(header::CONNECTION, "Upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_VERSION, "13")
        .header(header::SEC_WEBSOCKET_KEY, &key);
    let response = request.send().await?.error_for_status().map_err(reqwest::Error::without_url)?;
    ensure!(response.status() == StatusCode::SWITCHING_PROTOCOLS, "HTTP {}", response.status());
    let accept = response.headers().get(header::SEC_WEBSOCKET_ACCEPT);
    ensure!(
        accept.is_some_and(|accept| *accept == derive_accept_key(key.as_bytes())),
        "its handshake is wrong"
    );
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
    Ok(WebSocketStream::from_raw_socket(response.upgrade().await?, Role::Client, Some(config))
        .await)
}

/// Whether the gateway was reached, and is in trouble that will pass.
pub fn is_transient(error: &anyhow::Error) -> bool {
    let status = error.downcast_ref().and_then(reqwest::Error::status);
    status.is_some_and(|status| {
        status.is_server_error()
            || [StatusCode::FORBIDDEN, StatusCode::TOO_MANY_REQUESTS].contains(&status)
    })
}
