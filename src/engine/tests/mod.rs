//! The engine, driven as a front end drives it, over a real database.

mod chatroom;
mod community;
mod conformance;
mod databases;
mod limits;
mod refusals;
mod rounds;
mod solving;
mod storage;
