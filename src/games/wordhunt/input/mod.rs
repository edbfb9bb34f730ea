//! Reads a board from text or from a picture.

pub mod given;
pub mod paste;
pub mod screenshot;
