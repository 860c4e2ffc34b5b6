//! A test's own connection to the bot's database, and a PostgreSQL that can be made to fail.

use rcgen::{CertifiedKey, KeyPair};
use std::time::Duration;
use std::{
    path::Path,
    process::Command,
    sync::{Arc, Mutex},
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, pki_types::PrivateKeyDer},
};

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, FromRow, any::AnyRow};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
};
use url::Url;

use super::server::RUNTIME;

pub struct Database(Option<AnyConnection>);

impl Database {
    pub fn connect(url: &str) -> Self {
        sqlx::any::install_default_drivers();
        Self(Some(RUNTIME.block_on(AnyConnection::connect(url)).unwrap()))
    }

    pub fn execute(&mut self, sql: &str) {
        RUNTIME.block_on(self.0.as_mut().unwrap().execute(AssertSqlSafe(sql))).unwrap();
    }

    pub fn rows<T: for<'r> FromRow<'r, AnyRow> + Send + Unpin>(&mut self, sql: &str) -> Vec<T> {
        RUNTIME
            .block_on(sqlx::query_as(AssertSqlSafe(sql)).fetch_all(self.0.as_mut().unwrap()))
            .unwrap()
    }

    /// On PostgreSQL, puts a [`dump`] in place of all that is there.
    pub fn load(&mut self, dump: &Path) {
        self.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
        self.execute(&std::fs::read_to_string(dump).unwrap());
    }

    /// On PostgreSQL.
    pub fn end_other_connections(&mut self) {
        self.execute(
            "SELECT CAST(pg_terminate_backend(pid) AS TEXT) FROM pg_stat_activity
             WHERE datname = current_database() AND pid <> pg_backend_pid()",
        );
    }

    pub fn count(&mut self, rows: &str) -> i64 {
        self.rows::<(i64,)>(&format!("SELECT COUNT(*) FROM {rows}"))[0].0
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let _ = RUNTIME.block_on(self.0.take().unwrap().close());
    }
}

/// A new, empty database on the server that `WORDHAUNT_TEST_POSTGRES` names.
pub fn new_postgres() -> Url {
    let mut url: Url = std::env::var("WORDHAUNT_TEST_POSTGRES")
        .expect("WORDHAUNT_TEST_POSTGRES is not set")
        .parse()
        .unwrap();
    let name = format!("test_{:x}", rand::random::<u64>());
    Database::connect(url.as_str()).execute(&format!("CREATE DATABASE {name}"));
    url.set_path(&name);
    url
}

/// Writes a PostgreSQL database to a file, with the `pg_dump` that is on the path.
pub fn dump(url: &str, file: &Path) {
    let dump = Command::new("pg_dump").args(["--inserts", "--no-owner", url]).output();
    let dump = String::from_utf8(dump.unwrap().stdout).unwrap();
    // Backslash commands are for psql, and the settings vary with the server's version.
    let is_noise = |line: &str| ["--", "\\", "SET "].iter().any(|start| line.starts_with(start));
    let lines: Vec<&str> = dump.lines().filter(|it| !it.is_empty() && !is_noise(it)).collect();
    assert!(!lines.is_empty(), "pg_dump failed");
    std::fs::write(file, lines.join("\n") + "\n").unwrap();
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Wire {
    #[default]
    Sound,
    Cut,
    /// Cut once, just before or just after the next commit reaches the server.
    CutBeforeCommit,
    CutAfterCommit,
}

/// Relays to PostgreSQL. Returns the URL to use instead, and the state of the wire.
pub fn relay(server: &Url) -> (Url, Arc<Mutex<Wire>>) {
    let listener = RUNTIME.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let (mut url, wire) = (server.clone(), Arc::<Mutex<Wire>>::default());
    url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
    url.set_query(Some("sslmode=disable"));
    let (port, shared) = (server.port().unwrap_or(5432), Arc::clone(&wire));
    RUNTIME.spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            tokio::spawn(carry(client, port, Arc::clone(&shared)));
        }
    });
    (url, wire)
}

async fn carry(mut client: TcpStream, port: u16, wire: Arc<Mutex<Wire>>) -> std::io::Result<()> {
    let mut server = TcpStream::connect(("127.0.0.1", port)).await?;
    let (mut asked, mut answered) = (vec![0; 1 << 16], vec![0; 1 << 16]);
    loop {
        tokio::select! {
            length = server.read(&mut answered) => match length? {
                0 => return Ok(()),
                length => client.write_all(&answered[..length]).await?,
            },
            length = client.read(&mut asked) => {
                let request = &asked[..length?];
                let state = *wire.lock().unwrap();
                let commits = request.windows(6).any(|window| window == b"COMMIT");
                if request.is_empty() || state == Wire::Cut {
                    return Ok(());
                }
                if state != Wire::CutBeforeCommit || !commits {
                    server.write_all(request).await?;
                }
                if state != Wire::Sound && commits {
                    *wire.lock().unwrap() = Wire::Sound;
                    return Ok(());
                }
            }
        }
    }
}

/// Relays to PostgreSQL from behind `certificate`, and holds up each request for `round_trip`.
/// Returns a URL whose host is `db.example`, though it leads to the loopback address.
#[allow(deprecated, reason = "ring is the one TLS provider in the build")]
pub fn far_away(server: &Url, certificate: &CertifiedKey<KeyPair>, round_trip: Duration) -> Url {
    let key = PrivateKeyDer::Pkcs8(certificate.signing_key.serialize_der().into());
    let config = ServerConfig::builder().with_no_client_auth();
    let tls = TlsAcceptor::from(Arc::new(
        config.with_single_cert(vec![certificate.cert.der().clone()], key).unwrap(),
    ));
    let listener = RUNTIME.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let (mut url, port) = (server.clone(), server.port().unwrap_or(5432));
    url.set_host(Some("db.example")).unwrap();
    url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
    url.set_query(Some("hostaddr=127.0.0.1"));
    let carry = async move |mut client: TcpStream| -> std::io::Result<()> {
        // The request for TLS. With the two handshakes, it takes three round trips.
        client.read_exact(&mut [0; 8]).await?;
        tokio::time::sleep(round_trip * 3).await;
        client.write_all(b"S").await?;
        let (mut client, mut to_client) = tokio::io::split(tls.accept(client).await?);
        let (mut server, mut to_server) =
            TcpStream::connect(("127.0.0.1", port)).await?.into_split();
        tokio::spawn(async move { tokio::io::copy(&mut server, &mut to_client).await });
        let mut request = vec![0; 1 << 16];
        while let length @ 1.. = client.read(&mut request).await? {
            tokio::time::sleep(round_trip).await;
            to_server.write_all(&request[..length]).await?;
        }
        Ok(())
    };
    RUNTIME.spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let carry = carry.clone();
            tokio::spawn(async move { carry(client).await });
        }
    });
    url
}
