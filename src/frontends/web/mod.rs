//! The web front end: one page, on which a private link shows a game to its player.

mod api;
mod connections;
mod files;
mod labels;
mod settings;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::SizeAbove;
use tower_http::timeout::TimeoutLayer;

pub use self::settings::{PublicUrl, WebConfig};
use crate::chat::Clock;
use crate::engine::Engine;

/// It answers with [`Engine::fingerprint`].
pub const FINGERPRINT_PATH: &str = "fingerprint";

const BODY_BYTES: usize = 16 * 1024;
/// From a request's headers to its answer, the arrival of its body included.
const TIME_FOR_A_REQUEST: Duration = Duration::from_secs(10);
/// Smaller answers, such as verdicts, fit one packet as they are.
const COMPRESS_FROM_BYTES: u16 = 1000;

const HEADERS: [(header::HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
];

pub async fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    let listener = TcpListener::bind(address).await;
    listener.with_context(|| format!("cannot serve the page on {address}"))
}

/// Serves in the background until `stop` is cancelled. What is being stored is among `tasks`.
pub fn serve(
    listener: TcpListener,
    engine: &Arc<Engine>,
    clock: Clock,
    tasks: &TaskTracker,
    stop: &CancellationToken,
) {
    let routes = api::routes(Arc::clone(engine), clock, tasks.clone())
        .merge(files::routes())
        .route(&format!("/{FINGERPRINT_PATH}"), get(engine.fingerprint()))
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, TIME_FOR_A_REQUEST))
        .layer(CompressionLayer::new().compress_when(SizeAbove::new(COMPRESS_FROM_BYTES)))
        .layer(map_response(async |mut response: Response| {
            let headers = HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
            response.headers_mut().extend(headers);
            response
        }));
    tokio::spawn(stop.clone().run_until_cancelled_owned(connections::accept(listener, routes)));
}
