//! The one HTTP client, for REST and the gateway. It trusts the system's certificates, or those in
//! `SSL_CERT_FILE`, besides its own.

use std::time::Duration;

use anyhow::Context;
use reqwest::{Client, NoProxy, Proxy};

use crate::config::variable;

const TIMEOUT: Duration = Duration::from_secs(5);
const USER_AGENT: &str =
    concat!("DiscordBot (https://crates.io/crates/wordhaunt, ", env!("CARGO_PKG_VERSION"), ")");
const LOOPBACK: &str = "localhost,127.0.0.0/8,::1";

pub fn client() -> anyhow::Result<Client> {
    // reqwest would read these variables itself, but would then proxy loopback addresses too.
    let mut builder = Client::builder().no_proxy();
    let direct = NoProxy::from_string(&format!(
        "{LOOPBACK},{}",
        in_either_case("NO_PROXY")?.unwrap_or_default()
    ));
    let kinds = [
        ("HTTPS_PROXY", Proxy::https as fn(String) -> _),
        ("HTTP_PROXY", Proxy::http),
        ("ALL_PROXY", Proxy::all),
    ];
    for (name, kind) in kinds {
        if let Some(address) = in_either_case(name)? {
            // The error's own message may quote the proxy's password.
            let proxy = kind(address)
                .ok()
                .with_context(|| format!("{name} must be an address such as http://proxy:3128"))?;
            builder = builder.proxy(proxy.no_proxy(direct.clone()));
        }
    }
    let builder = builder
        .user_agent(USER_AGENT)
        .timeout(TIMEOUT)
        // Retrying is ours to do, and being ready to would copy every request.
        .retry(reqwest::retry::never().max_retries_per_request(0))
        .redirect(reqwest::redirect::Policy::none());
    builder.build().context("cannot set up TLS; check SSL_CERT_FILE")
}

fn in_either_case(name: &str) -> anyhow::Result<Option<String>> {
    Ok(variable(name)?.or(variable(&name.to_lowercase())?))
}
