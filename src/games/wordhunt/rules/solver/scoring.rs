//! The two sets of rules that a board can be solved under.

use serde::{Deserialize, Serialize};

/// The fewest letters that count as a word.
pub const SHORTEST_WORD: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    #[default]
    WordHunt,
    Boggle,
}

impl Rules {
    pub fn points(self, letters: usize) -> u64 {
        match (self, letters) {
            (_, ..SHORTEST_WORD) => 0,
            (Self::WordHunt, 3) => 100,
            (Self::WordHunt, 4) => 400,
            (Self::WordHunt, 5) => 800,
            (Self::WordHunt, 6..) => 1400 + 400 * (letters as u64 - 6),
            (Self::Boggle, 3 | 4) => 1,
            (Self::Boggle, 5) => 2,
            (Self::Boggle, 6) => 3,
            (Self::Boggle, 7) => 5,
            (Self::Boggle, 8..) => 11,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_follow_the_tables() {
        let table = |rules: Rules| (2..=9).map(|letters| rules.points(letters)).collect::<Vec<_>>();
        assert_eq!(table(Rules::WordHunt), [0, 100, 400, 800, 1400, 1800, 2200, 2600]);
        assert_eq!(table(Rules::Boggle), [0, 1, 1, 2, 3, 5, 11, 11]);
    }
}
