//! `/healthz` and Prometheus `/metrics`.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use anyhow::{Context, ensure};
use axum::{Router, http::StatusCode, routing::get};
use metrics_exporter_prometheus::PrometheusBuilder;

use super::config::ServeConfig;
use crate::discord::bot::Bot;

const BUCKETS_IN_SECONDS: [f64; 11] =
    [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0];
/// Folds samples into their buckets, so that they do not pile up between scrapes.
const UPKEEP_EVERY: Duration = Duration::from_secs(5);
const HEALTH_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Clone, Default)]
pub(super) enum ProcessState {
    #[default]
    Starting,
    Standby,
    /// Waiting for its shards, and unable to take them if they came free.
    CutOff,
    Serving(Arc<Bot>),
}

#[derive(Clone, Default)]
pub struct Status(Arc<Mutex<ProcessState>>);

impl Status {
    pub(super) fn set(&self, state: ProcessState) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = state;
    }

    fn state(&self) -> ProcessState {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn health(&self) -> (StatusCode, &'static str) {
        match self.state() {
            ProcessState::Starting => (StatusCode::SERVICE_UNAVAILABLE, "starting\n"),
            ProcessState::Standby => (StatusCode::OK, "standby\n"),
            ProcessState::CutOff => {
                (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be used\n")
            }
            ProcessState::Serving(bot)
                if bot.shard_health.iter().all(|health| health.is_connected()) =>
            {
                (StatusCode::OK, "ok\n")
            }
            ProcessState::Serving(_) => {
                (StatusCode::SERVICE_UNAVAILABLE, "a shard is not connected\n")
            }
        }
    }

    fn update_gauges(&self) {
        let state = self.state();
        metrics::gauge!("wordhaunt_standby")
            .set(u8::from(matches!(state, ProcessState::Standby | ProcessState::CutOff)));
        metrics::gauge!("wordhaunt_database_failing").set(u8::from(match &state {
            ProcessState::Serving(bot) => bot.host.store.is_failing(),
            waiting => matches!(waiting, ProcessState::CutOff),
        }));
        let ProcessState::Serving(bot) = state else { return };
        metrics::gauge!("wordhaunt_live_games").set(bot.host.rooms.count() as f64);
        metrics::gauge!("wordhaunt_tasks_under_way").set(bot.host.tasks.len() as f64);
        for (shard, health) in bot.shards.ids().zip(&bot.shard_health) {
            metrics::gauge!("wordhaunt_shard_connected", "shard" => shard.to_string())
                .set(u8::from(health.is_connected()));
        }
    }
}

pub async fn listen(address: SocketAddr, status: Status) -> anyhow::Result<()> {
    let listener = tokio::net::TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on METRICS_ADDR, {address}"))?;
    tracing::info!("metrics are at http://{}/metrics", listener.local_addr()?);
    let recorder = PrometheusBuilder::new().set_buckets(&BUCKETS_IN_SECONDS)?.install_recorder()?;
    for counter in
        ["wordhaunt_moves_total", "wordhaunt_turned_away_total", "wordhaunt_database_errors_total"]
    {
        metrics::counter!(counter).increment(0);
    }

    let (health, scraped) = (status.clone(), recorder.clone());
    let routes = Router::new().route("/healthz", get(async move || health.health())).route(
        "/metrics",
        get(async move || {
            status.update_gauges();
            scraped.render()
        }),
    );
    tokio::spawn(axum::serve(listener, routes).into_future());
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP_EVERY).await;
            recorder.run_upkeep();
        }
    });
    Ok(())
}

/// Asks another process for `/healthz`, since a container image has no other program that could.
pub async fn check_health() -> anyhow::Result<String> {
    let address = ServeConfig::from_environment()?.metrics.context("METRICS_ADDR is not set")?;
    let client = reqwest::Client::builder().no_proxy().timeout(HEALTH_TIMEOUT).build()?;
    let response = client.get(format!("http://{address}/healthz")).send().await;
    let response = response.with_context(|| format!("no bot answers at {address}"))?;
    let (status, state) = (response.status(), response.text().await?.trim().to_owned());
    ensure!(status.is_success(), "{state}");
    Ok(state)
}
