//! The engine, driven as a front end drives it, over a real database.

mod chatroom;
mod conformance;
mod refusals;
mod storage;
