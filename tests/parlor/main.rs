//! Tests of the real binary. They are one crate, so that it is linked against only once.
#![expect(clippy::unwrap_used, reason = "in a test's helpers too, a panic is the failure")]

mod cli;
mod discord;
mod mastermind;
mod sandbox;
mod tictactoe;
mod transcripts;
