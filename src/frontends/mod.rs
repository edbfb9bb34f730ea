//! Thin front ends over the engine, so that whatever works in one works in the other.

pub mod discord;
pub mod terminal;
pub mod web;
