//! Reads a PostgreSQL URL more strictly than the driver does, and chooses how safely to connect.
//!
//! No error repeats a value from the URL, since a slip can put the password into any of them.

use std::net::IpAddr;

use anyhow::{Context, bail, ensure};
use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

use super::StoreError;

/// Each with the other spellings that the driver takes.
const MODE: &[&str] = &["sslmode", "ssl-mode"];
const AUTHORITY: &[&str] = &["sslrootcert", "ssl-root-cert", "ssl-ca"];
const PARAMETERS: &[&[&str]] = &[
    MODE,
    AUTHORITY,
    &["sslcert", "ssl-cert"],
    &["sslkey", "ssl-key"],
    &["host"],
    &["hostaddr"],
    &["port"],
    &["dbname"],
    &["user"],
    &["password"],
    &["application_name"],
    &["options"],
    &["statement-cache-capacity"],
];

const MISWRITTEN: &str = "the URL is not like postgres://user:password@host/name?sslmode=require. \
                          In a password, write / as %2F, ? as %3F, # as %23 and & as %26";

pub fn options(url: &str) -> anyhow::Result<PgConnectOptions> {
    options_with(url, |name| std::env::var(name).ok())
}

/// `variable` gives libpq's environment variables, which stand in for parameters.
fn options_with(
    url: &str,
    variable: impl Fn(&str) -> Option<String>,
) -> anyhow::Result<PgConnectOptions> {
    let url = Url::parse(url).ok().context(MISWRITTEN)?;
    ensure!(url.fragment().is_none() && !url.path().contains(['@', '=']), MISWRITTEN);
    url.query_pairs().try_for_each(|(name, value)| check_parameter(&name, &value))?;
    let given = |names: &[&str], variable_name| {
        let in_url = url.query_pairs().filter(|(name, _)| names.contains(&&**name)).last();
        in_url.map(|(_, value)| value.into_owned()).or_else(|| variable(variable_name))
    };
    let asked = given(MODE, "PGSSLMODE").map(|mode| mode.parse().ok()).map(|mode| {
        mode.context("`sslmode` is disable, allow, prefer, require, verify-ca or verify-full")
    });
    let asked = asked.transpose()?;
    let options = PgConnectOptions::from_url(&url).map_err(StoreError::from)?;

    let is_socket = options.get_socket().is_some() || options.get_host().starts_with('/');
    let address = given(&["hostaddr"], "PGHOSTADDR").filter(|it| it.parse::<IpAddr>().is_ok());
    let has_authority = given(AUTHORITY, "PGSSLROOTCERT").is_some();
    let mode = match asked {
        None if is_socket => PgSslMode::Prefer,
        None if !is_loopback(address.as_deref().unwrap_or(options.get_host())) => {
            PgSslMode::VerifyFull
        }
        None | Some(PgSslMode::Require) if has_authority => PgSslMode::VerifyCa,
        mode => mode.unwrap_or(PgSslMode::Prefer),
    };
    // PgBouncer refuses `extra_float_digits`, and numbers travel in binary anyway.
    Ok(options.ssl_mode(mode).extra_float_digits(None).disable_statement_logging())
}

/// The driver would log an unknown parameter with its value, and connect without it.
fn check_parameter(name: &str, value: &str) -> anyhow::Result<()> {
    let is_setting = name.starts_with("options[") && name.ends_with(']');
    if is_setting || PARAMETERS.iter().any(|names| names.contains(&name)) {
        return Ok(());
    }
    let is_name = name.chars().all(|c| c.is_ascii_alphabetic() || matches!(c, '_' | '-'));
    ensure!(is_name && !value.is_empty() && !value.contains('@'), MISWRITTEN);
    let known: Vec<&str> = PARAMETERS.iter().map(|names| names[0]).collect();
    bail!("the URL has the unknown parameter `{name}`; it may have {}", known.join(", "))
}

fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|it| it.is_loopback())
}

/// Which database it is, without the password.
pub fn describe(options: &PgConnectOptions) -> String {
    let name = options.get_database().unwrap_or(options.get_username());
    let socket = options.get_socket().map(|folder| folder.display().to_string());
    let host = socket.as_deref().unwrap_or(options.get_host());
    format!("{name} on PostgreSQL at {host}:{}", options.get_port())
}

/// Adds the way out to a fault of TLS. The driver gives those only as text.
pub fn advise(error: StoreError) -> anyhow::Error {
    const MAKE_ONE: &str = "Give the server a version 3 certificate with `basicConstraints = \
        CA:FALSE` and its host name in `subjectAltName`; docs/operations.md has the command";
    const ADVICE: [(&str, &str); 5] = [
        ("UnsupportedCertVersion", MAKE_ONE),
        ("CaUsedAsEndEntity", MAKE_ONE),
        (
            "UnknownIssuer",
            "Name the authority that signed the server's certificate: `?sslrootcert=/path/ca.pem`",
        ),
        (
            "not valid for name",
            "Use a host name that is in the certificate's `subjectAltName`, or check only its \
             authority: `?sslmode=verify-ca`",
        ),
        (
            "does not support TLS",
            "Turn TLS on there or, on a network that you trust, end the URL with `?sslmode=disable`",
        ),
    ];
    let cause = error.to_string();
    match ADVICE.iter().find(|(fault, _)| cause.contains(fault)) {
        Some((_, advice)) => anyhow::anyhow!("{cause}. {advice}"),
        None => error.into(),
    }
}

#[cfg(test)]
mod tests {
    use PgSslMode::{Disable, Prefer, Require, VerifyCa, VerifyFull};

    use super::*;

    #[test]
    fn a_certificate_is_verified_unless_the_server_is_local_or_less_is_asked_for() {
        for (url, variable, mode) in [
            ("db.example/parlor", None, VerifyFull),
            ("192.0.2.1/parlor", None, VerifyFull),
            ("localhost.example/parlor", None, VerifyFull),
            ("localhost/parlor?host=db.example", None, VerifyFull),
            ("localhost/parlor?hostaddr=192.0.2.1", None, VerifyFull),
            ("localhost/parlor", Some(("PGHOSTADDR", "192.0.2.1")), VerifyFull),
            ("db.example/parlor?sslrootcert=ca.pem", None, VerifyFull),
            ("localhost/parlor", None, Prefer),
            ("127.0.0.2/parlor", None, Prefer),
            ("[::1]/parlor", None, Prefer),
            ("%2Frun%2Fpostgresql/parlor", None, Prefer),
            ("/parlor?host=/run/postgresql", Some(("PGSSLROOTCERT", "ca.pem")), Prefer),
            ("localhost/parlor?sslrootcert=ca.pem", None, VerifyCa),
            ("db.example/parlor?sslmode=disable", Some(("PGSSLMODE", "require")), Disable),
            ("db.example/parlor", Some(("PGSSLMODE", "require")), Require),
            ("db.example/parlor?sslmode=require&ssl-ca=ca.pem", None, VerifyCa),
            ("db.example/parlor?sslmode=require", Some(("PGSSLROOTCERT", "ca.pem")), VerifyCa),
        ] {
            let variable = |name: &str| variable.filter(|it| it.0 == name).map(|it| it.1.into());
            let options = options_with(&format!("postgres://{url}"), variable).unwrap();
            assert_eq!(format!("{:?}", options.get_ssl_mode()), format!("{mode:?}"), "{url}");
        }
    }

    #[test]
    fn a_slip_is_refused_and_the_password_is_not_repeated() {
        for url in [
            "me:SECRET@db/parlor?ssl=true",
            "me:SECRET@db/parlor?sslMode=verify-full",
            "me:SECRET@db/parlor?sslmode=verify",
            "me@db/parlor?Password=SECRET",
            "me@db/parlor?password=a&SECRET",
            "me@db/parlor?sslmode=require?password=SECRET",
            "me@db/parlor&password=SECRET",
            "me:a/SECRET@db/parlor",
            "me:1/SECRET@db/parlor",
            "me:1?SECRET=a@db/parlor",
            "me:1#SECRET@db/parlor",
        ] {
            let error = options_with(&format!("postgres://{url}"), |_| None).unwrap_err();
            assert!(!format!("{error:#}").contains("SECRET"), "{error:#}");
        }
    }

    #[test]
    fn a_database_is_described_without_its_password() {
        let options = options_with("postgres://me:SECRET@db:6432/games", |_| None).unwrap();
        assert_eq!(describe(&options), "games on PostgreSQL at db:6432");
    }
}
