//! The real binary, run against a Discord of our own.

mod bot;
mod database;
mod faults;
mod gateway;
mod morning_post;
mod odd_payloads;
mod operating;
mod page;
mod payloads;
mod pgbouncer;
mod playing;
mod postgres;
mod redraws;
mod restoring;
mod setup;
mod stand_in;

const HOST: &str = "1";
const GUEST: &str = "2";
