//! Parlor is a Discord bot for Word Hunt, tic-tac-toe and Mastermind.
//!
//! It is a program, and this library is only its entry point. `docs/architecture.md` is the map.

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod chat;
mod cli;
mod config;
mod discord;
mod engine;
mod games;
mod logging;
mod monitor;
mod net;
mod store;
mod system;
mod terminal;
mod text_file;
mod words;

pub use cli::main;
