//! Debian's PgBouncer before the test database, as a pooler and as a server with a certificate.
#![cfg(unix)]

use std::fs::Permissions;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tokio::net::TcpStream;
use url::Url;

use super::HOST;
use super::bot::{POST, UPDATE, assert_says, free_address};
use super::payloads::{command, press};
use super::postgres::{bot_on, check, database_in};
use crate::sandbox::Sandbox;

struct Pooler {
    url: Url,
    process: Child,
}

impl Pooler {
    /// Every setting but its address, its login and `settings` is the default.
    async fn start(folder: &Sandbox, database: &Url, settings: &str) -> Self {
        let address = free_address();
        let (host, port) = (database.host_str().unwrap(), database.port().unwrap_or(5432));
        let login = format!("{:?} {:?}\n", database.username(), database.password().unwrap_or(""));
        folder.write("users.txt", login);
        let config = format!(
            "[databases]\n* = host={host} port={port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
             listen_port = {}\nunix_socket_dir =\nauth_type = trust\nauth_file = users.txt\n{settings}",
            address.port()
        );
        folder.write("pgbouncer.ini", config);

        let mut command = Command::new("/usr/sbin/pgbouncer");
        command.arg("pgbouncer.ini").current_dir(folder.path("")).stderr(Stdio::null());
        // It refuses to run as root.
        if folder.path("").metadata().unwrap().uid() == 0 {
            const NOBODY: u32 = 65534;
            let files = folder.path("").read_dir().unwrap().map(|entry| entry.unwrap().path());
            for path in files.chain([folder.path("")]) {
                std::fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
            }
            command.uid(NOBODY);
        }
        let mut url = database.clone();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(address.port())).unwrap();
        let mut pooler = Self { url, process: command.spawn().expect("PgBouncer is installed") };
        while TcpStream::connect(address).await.is_err() {
            assert_eq!(pooler.process.try_wait().unwrap(), None, "PgBouncer did not start");
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        pooler
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL and PgBouncer"]
async fn a_game_outlives_a_restart_behind_a_pooler_with_its_defaults() {
    let folder = Sandbox::new();
    let pooler = Pooler::start(&folder, &database_in("UTF8").await, "").await;
    let mut bot = bot_on(&pooler.url).await;
    let board = bot.ask(command(HOST, "tictactoe play", &[("level", "hard")]), POST).await;
    bot.kill();
    bot.launch().await;
    assert_says(&bot.ask(press(HOST, &board, "1"), UPDATE).await, " X ");
}

/// `server` is made as docs/operations.md says. OpenSSL 3.2 needs an option to make version 1.
const MAKE_CERTIFICATES: &str = "
    new() { name=$1; shift; openssl req -newkey rsa:2048 -nodes -subj /CN=$name -keyout $name.key \"$@\"; }
    new ca -x509 -out ca.pem
    new other -x509 -out other.pem
    new server -x509 -CA ca.pem -CAkey ca.key -out server.pem \
        -addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:localhost
    new old -x509v1 -CA ca.pem -CAkey ca.key -out old.pem ||
        new old | openssl x509 -req -CA ca.pem -CAkey ca.key -out old.pem";

#[tokio::test]
#[ignore = "needs TEST_DATABASE_URL, PgBouncer and OpenSSL"]
async fn a_certificate_is_checked_as_asked_and_a_fault_names_the_way_out() {
    let (folder, database) = (Sandbox::new(), database_in("UTF8").await);
    let mut openssl = Command::new("sh");
    let made = openssl.args(["-ec", MAKE_CERTIFICATES]).current_dir(folder.path("")).output();
    assert!(made.as_ref().unwrap().status.success(), "{made:?}");

    for (certificate, host, mode, authority, advice) in [
        (Some("server"), "localhost", "verify-full", Some("ca"), None),
        (Some("server"), "127.0.0.1", "require", Some("ca"), None),
        (Some("server"), "localhost", "require", None, None),
        (Some("server"), "localhost", "require", Some("other"), Some("sslrootcert=")),
        (Some("server"), "localhost", "verify-full", None, Some("sslrootcert=")),
        (Some("server"), "127.0.0.1", "verify-full", Some("ca"), Some("sslmode=verify-ca")),
        (Some("ca"), "localhost", "verify-full", Some("ca"), Some("CA:FALSE")),
        (Some("old"), "localhost", "verify-full", Some("ca"), Some("version 3")),
        (Some("old"), "localhost", "require", None, Some("version 3")),
        (None, "localhost", "verify-full", None, Some("sslmode=disable")),
    ] {
        let settings = certificate.map(|name| {
            format!(
                "client_tls_sslmode = require\n\
                 client_tls_cert_file = {name}.pem\nclient_tls_key_file = {name}.key"
            )
        });
        let pooler = Pooler::start(&folder, &database, &settings.unwrap_or_default()).await;
        let mut url = pooler.url.clone();
        url.set_host(Some(host)).unwrap();
        url.query_pairs_mut().append_pair("sslmode", mode);
        if let Some(name) = authority {
            let file = folder.path(&format!("{name}.pem"));
            url.query_pairs_mut().append_pair("sslrootcert", file.to_str().unwrap());
        }
        let checked = check(&url).await;
        assert_eq!(checked.status == 0, advice.is_none(), "{url}: {}", checked.err);
        assert!(checked.err.contains(advice.unwrap_or_default()), "{url}: {}", checked.err);
    }
}
