//! The page's files, as they are written in `page/`.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

macro_rules! files {
    ($($kind:literal: $($name:literal),+;)+) => {
        &[$($(($name, $kind, include_str!(concat!("page/", $name)))),+),+]
    };
}

/// Each one's name, type and text.
const FILES: &[(&str, &str, &str)] = files! {
    "text/html; charset=utf-8": "index.html";
    "text/css; charset=utf-8": "page.css";
    "image/svg+xml": "icon.svg";
    "text/javascript; charset=utf-8": "main.js", "api.js", "dom.js", "board.js", "swipe.js",
        "sound.js", "turn.js", "sender.js", "review.js", "drill.js";
};

pub fn routes() -> Router {
    FILES.iter().fold(Router::new(), |routes, &(name, kind, text)| {
        let path = format!("/{}", name.trim_end_matches("index.html"));
        routes.route(&path, get(([(CONTENT_TYPE, kind)], text)))
    })
}
