//! A game's moves.

use std::fmt::{Debug, Display};

use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::grid::{Mark, Outcome};

/// A position of either game. The default is the start.
pub trait GamePosition: Copy + Debug + Default + Send + Sync {
    type Move: Copy + Debug + Serialize + DeserializeOwned + Send + Sync + 'static;
    type IllegalMove: Display;

    fn to_move(&self) -> Mark;
    /// `None` while the game goes on.
    fn outcome(&self) -> Option<Outcome>;
    fn play(self, next: Self::Move) -> Result<Self, Self::IllegalMove>;
}

/// The moves of a game so far. It is stored as their list, and replayed when read.
#[derive(Clone, Debug)]
pub struct Record<P: GamePosition> {
    moves: Vec<P::Move>,
    position: P,
}

impl<P: GamePosition> Record<P> {
    pub fn position(&self) -> P {
        self.position
    }

    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// Each move, with the position that it was made in.
    pub fn turns(&self) -> impl Iterator<Item = (P, P::Move)> {
        self.moves.iter().scan(P::default(), |position, &played| {
            Some((std::mem::replace(position, position.play(played).ok()?), played))
        })
    }

    pub fn play(&mut self, next: P::Move) -> Result<(), P::IllegalMove> {
        self.position = self.position.play(next)?;
        self.moves.push(next);
        Ok(())
    }
}

impl<P: GamePosition> Default for Record<P> {
    fn default() -> Self {
        Self { moves: Vec::new(), position: P::default() }
    }
}

impl<P: GamePosition> Serialize for Record<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.moves.serialize(serializer)
    }
}

impl<'de, P: GamePosition> Deserialize<'de> for Record<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let moves = Vec::<P::Move>::deserialize(deserializer)?;
        let position = moves.iter().copied().try_fold(P::default(), P::play);
        Ok(Self { moves, position: position.map_err(de::Error::custom)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tictactoe::rules::classic::Board;

    #[test]
    fn a_stored_record_must_be_a_legal_game() {
        let read = |json| serde_json::from_str::<Record<Board>>(json);
        assert_eq!(read("[0,3,1,4,2]").unwrap().position().outcome(), Some(Outcome::Won(Mark::X)));
        for illegal in ["[9]", "[4,4]", "[0,3,1,4,2,5]"] {
            assert!(read(illegal).is_err(), "{illegal}");
        }
    }
}
