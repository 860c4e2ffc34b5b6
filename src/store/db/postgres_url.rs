//! Reads a `postgres://` URL as libpq would, or refuses it. No message quotes any of it.
//!
//! sqlx ignores the parameters that it lacks, and verifies less than libpq does under the same settings.

use std::{env, net::IpAddr};

use anyhow::{Context, anyhow, bail, ensure};
use directories::BaseDirs;
use percent_encoding::percent_decode_str;
use sqlx::postgres::PgConnectOptions;
use url::Url;

const MALFORMED: &str = "the postgres:// URL is not valid. It is postgres://USER:PASSWORD@HOST/DATABASE, and in a password, \
    write / as %2F, # as %23, ? as %3F, & as %26 and @ as %40";
const MODE: [&str; 2] = ["sslmode", "ssl-mode"];
const ROOTS: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];
/// Those that sqlx follows, and those that do no harm where it does not.
const OTHER_PARAMETERS: &str = "host hostaddr port dbname user password application_name options sslcert ssl-cert sslkey \
    ssl-key statement-cache-capacity connect_timeout client_encoding keepalives keepalives_idle keepalives_interval keepalives_count";

/// Returns it with the `sslmode` and `sslrootcert` under which sqlx does what it says.
pub fn parse(setting: &str) -> anyhow::Result<Url> {
    let mut url: Url = setting.parse().ok().context(MALFORMED)?;
    let pairs = Vec::from_iter(url.query_pairs().into_owned());
    // A password that ends the host early leaves its rest, and the `@`, in a later part.
    let is_astray = |(name, value): &(String, String)| {
        name.contains('@') || value.contains('@') && !["user", "password"].contains(&name.as_str())
    };
    let shown = [url.host_str().unwrap_or_default(), url.path()].concat();
    let decoded = |part| percent_decode_str(part).decode_utf8_lossy();
    let is_malformed = decoded(&shown).contains(['@', '=', ';'])
        || decoded(url.username()).contains(':')
        || url.fragment().is_some();
    ensure!(!is_malformed && !pairs.iter().any(is_astray), MALFORMED);

    let given = |names: &[&str], variable: &str| {
        let in_url = pairs.iter().rfind(|(name, _)| names.contains(&name.as_str()));
        let value = in_url.map(|(_, value)| value.clone()).or_else(|| env::var(variable).ok());
        value.filter(|value| !value.is_empty())
    };
    for (name, variable) in
        [("channel_binding", "PGCHANNELBINDING"), ("gssencmode", "PGGSSENCMODE")]
    {
        ensure!(
            given(&[name], variable).is_none_or(|value| value == "prefer" || value == "disable"),
            "wordhaunt cannot require {name}. Take it out, and use sslmode=verify-full"
        );
    }
    let mut kept = pairs.clone();
    kept.retain(|(name, _)| {
        ![&MODE[..], &ROOTS, &["channel_binding", "gssencmode"]].concat().contains(&name.as_str())
    });
    ensure!(
        kept.iter().all(|(name, _)| OTHER_PARAMETERS.split(' ').any(|it| it == name)
            || name.starts_with("options[")),
        "the postgres:// URL has a parameter that wordhaunt would not follow. It takes: sslmode sslrootcert {OTHER_PARAMETERS}"
    );
    url.query_pairs_mut().clear().extend_pairs(kept);

    let roots = given(&ROOTS, "PGSSLROOTCERT").or_else(|| {
        let usual = BaseDirs::new()?.home_dir().join(".postgresql/root.crt");
        usual.exists().then(|| usual.display().to_string())
    });
    let options: PgConnectOptions = url.as_str().parse().ok().context(MALFORMED)?;
    let is_local = (options.get_socket().is_some() || is_this_machine(options.get_host()))
        && given(&["hostaddr"], "PGHOSTADDR").is_none_or(|address| is_this_machine(&address));
    let wants_system = roots.as_deref() == Some("system");
    let mode = match given(&MODE, "PGSSLMODE").map(|mode| mode.to_lowercase()).as_deref() {
        Some("verify-full") => "verify-full",
        Some(_) if wants_system => bail!("sslrootcert=system goes only with sslmode=verify-full"),
        None if is_local && !wants_system => "prefer",
        Some("disable") => "disable",
        Some("prefer") => "prefer",
        Some("require") if roots.is_none() => "require",
        // sqlx trusts the public authorities too, whose certificates prove nothing without the name.
        None | Some("require" | "verify-ca") => "verify-full",
        Some(_) => bail!("sslmode must be disable, prefer, require, verify-ca or verify-full"),
    };
    url.query_pairs_mut().append_pair("sslmode", mode);
    let roots =
        roots.filter(|_| !wants_system).or_else(system_roots).filter(|_| mode == "verify-full");
    if let Some(roots) = roots {
        std::fs::metadata(&roots)
            .context("cannot read the file that sslrootcert or SSL_CERT_FILE names")?;
        url.query_pairs_mut().append_pair("sslrootcert", &roots);
    }
    Ok(url)
}

fn is_this_machine(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost")
        || host.starts_with('/')
        || address.is_ok_and(|it| it.is_loopback())
}

fn system_roots() -> Option<String> {
    Some(openssl_probe::probe().cert_file?.display().to_string())
}

/// Adds the cure to a failure of TLS.
pub fn explain(error: sqlx::Error) -> anyhow::Error {
    let cause = error.to_string();
    if cause.contains("does not support TLS") {
        anyhow!("it has no TLS. On a network that you trust, add ?sslmode=disable to its URL")
    } else if cause.contains("certificate") {
        anyhow!(
            "{cause}. Its certificate must name its host, and come from a public authority or the one in \
             ?sslrootcert=FILE. To encrypt without checking who answers, use ?sslmode=require with no root certificate"
        )
    } else {
        error.into()
    }
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn only_this_machine_is_trusted_unasked() {
        for (address, mode) in [
            ("db.example/games", "verify-full"),
            ("10.0.0.5/games", "verify-full"),
            ("localhost/games?host=db.example", "verify-full"),
            ("localhost/games?hostaddr=10.0.0.5", "verify-full"),
            ("localhost/games?sslrootcert=system", "verify-full"),
            ("localhost/games", "prefer"),
            ("127.0.0.2/games", "prefer"),
            ("[::1]/games?connect_timeout=3", "prefer"),
            ("%2Frun%2Fpostgresql/games", "prefer"),
            ("db.example/games?sslmode=disable", "disable"),
            ("db.example/games?ssl-mode=require&channel_binding=prefer", "require"),
            ("db.example/games?sslmode=require&sslrootcert=Cargo.toml", "verify-full"),
            ("db.example/games?sslmode=verify-ca", "verify-full"),
        ] {
            let url = parse(&format!("postgres://me:a%2Fb@{address}")).unwrap();
            let modes =
                Vec::from_iter(url.query_pairs().filter(|(name, _)| name.ends_with("mode")));
            assert_eq!(modes, [("sslmode".into(), mode.into())], "{address}");
        }
    }

    #[test]
    fn what_cannot_be_followed_is_refused_unquoted() {
        for address in [
            "me:1/secret@db/games",
            "me:/secret@db/games",
            "me:a/secret@db/games",
            "me:a@secret/b@db/games",
            "me:1#secret@db/games",
            "me:1?secret@db/games",
            "me:1?host=secret@db/games",
            "me@db/games&password=secret",
            "db;password=secret",
            "me%3Asecret@db/games",
            "db/games%3Fpassword%3Dsecret",
            "db/games?password=a&secret",
            "db/games?sslmode=secret",
            "db/games?sslmode=allow",
            "db/games?sslmode=require&channel_binding=require",
            "db/games?sslmode=require&sslrootcert=system",
            "db/games?sslcrl=secret",
            "db/games?sslrootcert=secret",
        ] {
            let refusal =
                format!("{:#}", parse(&format!("postgres://{address}")).expect_err(address));
            assert!(!refusal.contains("secret"), "{refusal}");
        }
    }
}
