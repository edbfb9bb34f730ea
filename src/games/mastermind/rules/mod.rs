//! Codes, words, their answers, and the searches that find a secret. Nothing here knows of a chat.

pub mod book_search;
pub mod fate;
pub mod par;
pub mod pegs;
pub mod solver;
#[cfg(test)]
mod tests;
pub mod tree;
pub mod words;
