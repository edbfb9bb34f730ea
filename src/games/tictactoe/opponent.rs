//! The bot's three levels.

use std::path::Path;

use crate::chat::Refusal;

#[derive(Debug, Default)]
pub struct Opponents;

impl Opponents {
    /// The nets in a folder, in place of the embedded ones.
    pub fn load(_folder: &Path) -> Result<Self, Refusal> {
        Ok(Self)
    }
}
