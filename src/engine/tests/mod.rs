//! The engine, driven as a front end drives it, over a real database.

mod chatroom;
mod community;
mod conformance;
mod copying;
mod crowds;
mod daily;
mod daily_code;
mod databases;
mod example_game;
mod layers;
mod leaderboard;
mod limits;
mod mastermind;
mod matches;
mod morning_post;
mod pages;
mod phone;
mod practice;
mod refusals;
mod rounds;
mod settings;
mod solving;
mod storage;
mod stored;
mod tables;
mod tictactoe;
