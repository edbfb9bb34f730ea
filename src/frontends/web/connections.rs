//! Takes connections, within limits on their number and their slowness. axum's own loop has none.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::system;

const MOST_CONNECTIONS: usize = 2048;
/// An idle connection is closed after this too.
const TIME_FOR_HEADERS: Duration = Duration::from_secs(10);
const HEADER_BYTES: usize = 16 * 1024;
/// It ends a client that never reads its answers. The page asks again on a new connection.
const CONNECTION_LIFE: Duration = Duration::from_mins(10);
const FULL: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";

pub async fn accept(mut listener: TcpListener, routes: Router) {
    // Discord's requests may take half of the files, and the database needs some.
    let room = Arc::new(Semaphore::new(MOST_CONNECTIONS.min(system::open_files() * 2 / 5)));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIME_FOR_HEADERS).max_buf_size(HEADER_BYTES);
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        let Ok(permit) = Arc::clone(&room).try_acquire_owned() else {
            // The standard socket writes at once, without waiting to be called writable.
            drop(stream.into_std().map(|stream| std::io::Write::write(&mut &stream, FULL)));
            continue;
        };
        // Without it a verdict could wait for the acknowledgement of the one before.
        drop(stream.set_nodelay(true));
        let service = TowerToHyperService::new(routes.clone());
        let connection = http.serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            drop(timeout(CONNECTION_LIFE, connection).await);
            drop(permit);
        });
    }
}
