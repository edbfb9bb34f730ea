//! An offer of a game, to one person or to anyone.

use serde::{Deserialize, Serialize};

use super::{Match, Pace, Variant};
use crate::chat::{Player, Refusal, Text, Timestamp, text};
use crate::game_api::{Context, Halt, Status};
use crate::games::tictactoe::rules::Mark;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Challenge {
    pub host: Player,
    /// The host's mark.
    pub mark: Mark,
    /// `None` if anyone may take the seat.
    pub guest: Option<Player>,
    #[serde(default)]
    pub pace: Pace,
    pub lapses: Timestamp,
    pub end: Option<End>,
}

/// How a challenge ended without a match.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    Declined(Player),
    Withdrawn,
    Lapsed,
    Halted(Halt),
}

impl Challenge {
    pub fn new(guest: Option<Player>, mark: Mark, pace: Pace, context: &Context) -> Self {
        let (host, lapses) = (context.player.clone(), context.now + pace.time_to_accept());
        Self { host, mark, guest, pace, lapses, end: None }
    }

    pub fn status(&self) -> Status {
        match &self.end {
            None => Status::InPlay,
            Some(End::Halted(halt)) => Status::Halted(halt.clone()),
            Some(_) => Status::Finished,
        }
    }

    pub fn accepted<V: Variant>(&self, context: &Context) -> Result<Match<V>, Refusal> {
        self.require_guest::<V>(context.player)?;
        Ok(Match::between(
            self.host.clone(),
            self.mark,
            context.player.clone(),
            self.pace,
            context.now,
        ))
    }

    pub fn declined<V: Variant>(&self, by: &Player) -> Result<Self, Refusal> {
        self.require_guest::<V>(by)?;
        // An open challenge has no such button: nobody can decline it for everyone.
        let guest = self.guest.clone().ok_or(text!("unknown-control"))?;
        Ok(self.ended(End::Declined(guest)))
    }

    pub fn withdrawn(&self, by: &Player) -> Result<Self, Refusal> {
        if by.id != self.host.id {
            return Err(text!("tictactoe-not-your-challenge", player = &self.host).into());
        }
        Ok(self.ended(End::Withdrawn))
    }

    pub fn lapsed(&self) -> Self {
        self.ended(End::Lapsed)
    }

    pub fn halted(&self, halt: Halt) -> Self {
        self.ended(End::Halted(halt))
    }

    fn ended(&self, end: End) -> Self {
        Self { end: Some(end), ..self.clone() }
    }

    fn require_guest<V: Variant>(&self, player: &Player) -> Result<(), Refusal> {
        match &self.guest {
            _ if player.id == self.host.id => Err(text!("tictactoe-own-challenge").into()),
            Some(guest) if guest.id != player.id => {
                let command = Text::Command(V::COMMAND.path);
                Err(text!("tictactoe-not-challenged", player = guest, command = command).into())
            }
            _ => Ok(()),
        }
    }
}
