//! Runs the stand-in on a loopback port, and lets a test wait for things to happen in it.

use std::{
    sync::{Arc, Condvar, LazyLock, Mutex},
    time::Duration,
};

use axum::{
    Router,
    extract::{Path, State},
    http::{HeaderMap, StatusCode},
    routing::get,
    serve::ListenerExt,
};
use tokio::{net::TcpListener, runtime::Runtime};

use super::{DiscordState, gateway, rest, validate};

pub const BOT_TOKEN: &str = "secret-bot-token";
/// Only a failing test waits this long.
pub(super) const WAIT_TIMEOUT: Duration = Duration::from_secs(30);

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

#[derive(Clone)]
pub struct Discord {
    pub url: String,
    world: Arc<(Mutex<DiscordState>, Condvar)>,
}

async fn download(
    State(discord): State<Discord>,
    Path(id): Path<usize>,
    headers: HeaderMap,
) -> Result<Vec<u8>, StatusCode> {
    let file = discord.change(|world| world.uploads.get_mut(id).and_then(Option::take));
    file.filter(|_| !headers.contains_key("authorization")).ok_or(StatusCode::NOT_FOUND)
}

impl Discord {
    pub fn start() -> Self {
        validate::prepare();
        let listener = RUNTIME.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        let discord = Self { url: format!("http://{address}"), world: Arc::default() };
        discord.change(|world| world.gateway.url = format!("ws://{address}/"));
        let routes = Router::new()
            .route("/", get(gateway::accept))
            .route("/uploads/{id}", get(download))
            .fallback(rest::handle)
            .with_state(discord.clone());
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
        RUNTIME.spawn(axum::serve(listener, routes).into_future());
        discord
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut DiscordState) -> T) -> T {
        let (world, changed) = &*self.world;
        let outcome = change(&mut world.lock().unwrap_or_else(|poisoned| poisoned.into_inner()));
        changed.notify_all();
        outcome
    }

    /// Waits until `find` finds something, for at most `limit`.
    pub fn watch<T>(
        &self,
        limit: Duration,
        mut find: impl FnMut(&DiscordState) -> Option<T>,
    ) -> Option<T> {
        let (world, changed) = &*self.world;
        let mut found = None;
        drop(changed.wait_timeout_while(world.lock().unwrap(), limit, |world| {
            found = find(world);
            found.is_none()
        }));
        found
    }

    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, find: impl FnMut(&DiscordState) -> Option<T>) -> T {
        self.watch(WAIT_TIMEOUT, find).unwrap_or_else(|| panic!("gave up waiting for {what}"))
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, holds: impl Fn(&DiscordState) -> bool) {
        self.wait_for(what, |world| holds(world).then_some(()));
    }
}
