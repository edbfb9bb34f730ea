//! Finds a board in a picture, and reads it.
