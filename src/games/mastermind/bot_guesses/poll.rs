//! Gathers a group's answers to one guess, and decides which of them stands.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chat::{Player, Refusal, Timestamp, text};
use crate::games::mastermind::board::is_among;

/// How long half of the table waits for the rest.
const GATHERING: Duration = Duration::from_secs(15);
/// How long the first to answer waits for half of the table.
const LONGEST_GATHERING: Duration = Duration::from_secs(45);
/// How long a group with no majority has to change its answers.
const DEBATE: Duration = Duration::from_secs(30);
/// How long a guess that needs no answer stands on the board, so that people can follow the game.
const PAUSE: Duration = Duration::from_secs(3);
/// The most people who may answer one guess, which bounds the stored game.
const MOST_VOTES: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Vote<Reply> {
    pub player: Player,
    pub reply: Reply,
}

/// One vote for each player, the earliest first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Votes<Reply>(Vec<Vote<Reply>>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Poll<Reply> {
    /// The players at the table, whom the bot waits for.
    expected: Vec<Player>,
    /// The players who let the last guess pass. If they miss the next too, they leave the table.
    #[serde(default)]
    missed_last: Vec<Player>,
    pub votes: Votes<Reply>,
    pub stage: Stage,
}

/// No vote on the guess at hand puts off its deadline, so nobody can freeze a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Empty,
    Gathering(Timestamp),
    Debating(Timestamp),
    /// There is nothing to choose, so the bot gives the answer itself.
    Automatic(Timestamp),
}

impl<Reply> Default for Votes<Reply> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Reply: Copy + Eq> Votes<Reply> {
    /// A changed vote goes to the back of the line.
    pub fn cast(&mut self, vote: Vote<Reply>) -> Result<(), Refusal> {
        if self.of(&vote.player) != Some(vote.reply) {
            self.0.retain(|earlier| earlier.player.id != vote.player.id);
            if self.0.len() >= MOST_VOTES {
                return Err(text!("mastermind-too-many-answers", most = MOST_VOTES).into());
            }
            self.0.push(vote);
        }
        Ok(())
    }

    pub fn of(&self, player: &Player) -> Option<Reply> {
        self.0.iter().find(|vote| vote.player.id == player.id).map(|vote| vote.reply)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Vote<Reply>> {
        self.0.iter()
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.iter().map(|vote| &vote.player)
    }

    pub fn backers(&self, reply: Reply) -> impl Iterator<Item = &Player> {
        self.iter().filter(move |vote| vote.reply == reply).map(|vote| &vote.player)
    }

    /// Each answer once, the most backed first. A tie goes to the earliest.
    pub fn ranked(&self) -> Vec<Reply> {
        let mut replies = Vec::new();
        for vote in self.iter() {
            if !replies.contains(&vote.reply) {
                replies.push(vote.reply);
            }
        }
        replies.sort_by_cached_key(|&reply| std::cmp::Reverse(self.backers(reply).count()));
        replies
    }

    /// The answer that more than half of so many players have given.
    pub fn majority_of(&self, players: usize) -> Option<Reply> {
        self.ranked().first().copied().filter(|&reply| 2 * self.backers(reply).count() > players)
    }

    /// Whether two answers share the lead.
    pub fn is_tied(&self) -> bool {
        matches!(self.ranked()[..], [a, b, ..] if self.backers(a).count() == self.backers(b).count())
    }
}

impl<Reply> Default for Poll<Reply> {
    fn default() -> Self {
        Self {
            expected: Vec::new(),
            missed_last: Vec::new(),
            votes: Votes::default(),
            stage: Stage::Empty,
        }
    }
}

impl<Reply: Copy + Eq> Poll<Reply> {
    pub fn cast(&mut self, vote: Vote<Reply>, now: Timestamp) -> Result<(), Refusal> {
        self.votes.cast(vote)?;
        let silent = self.attentive().filter(|it| self.votes.of(it).is_none()).count();
        let is_half = self.votes.iter().count() >= silent;
        let limit = now + if is_half { GATHERING } else { LONGEST_GATHERING };
        match &mut self.stage {
            Stage::Empty | Stage::Automatic(_) => self.stage = Stage::Gathering(limit),
            Stage::Gathering(deadline) => *deadline = limit.min(*deadline),
            Stage::Debating(_) => {}
        }
        Ok(())
    }

    /// Gives a player who has only now answered the last guess time for this one, once.
    pub fn let_catch_up(&mut self, player: &Player, now: Timestamp) {
        if let (true, Stage::Gathering(deadline)) = (self.has_passed(player), self.stage) {
            self.stage = Stage::Gathering(deadline.max(now + GATHERING));
        }
    }

    /// Starts the pause before an answer that the bot gives itself.
    pub fn pause(&mut self, now: Timestamp) {
        if self.stage == Stage::Empty {
            self.stage = Stage::Automatic(now + PAUSE);
        }
    }

    /// Seats a player at the table, or notes that they are still there.
    pub fn expect(&mut self, player: &Player) {
        self.missed_last.retain(|it| it.id != player.id);
        if self.expected.len() < MOST_VOTES && !is_among(player, &self.expected) {
            self.expected.push(player.clone());
        }
    }

    /// The players at the table who have not let the last guess pass.
    pub fn attentive(&self) -> impl Iterator<Item = &Player> {
        self.expected.iter().filter(|player| !is_among(player, &self.missed_last))
    }

    pub fn awaited(&self) -> impl Iterator<Item = &Player> {
        self.expected.iter().filter(|player| self.votes.of(player).is_none())
    }

    pub fn table_size(&self) -> usize {
        self.votes.iter().count() + self.awaited().count()
    }

    /// Whether the bot has gone on without this player, who has pressed nothing since.
    pub fn has_passed(&self, player: &Player) -> bool {
        is_among(player, &self.missed_last)
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Empty => None,
            Stage::Gathering(at) | Stage::Debating(at) | Stage::Automatic(at) => Some(at),
        }
    }

    /// Hands over the votes once all are in or time is up. Where they decide the answer and none
    /// has a majority, the group first gets time to debate.
    pub fn close(&mut self, now: Timestamp, votes_decide: bool) -> Option<Votes<Reply>> {
        let is_split = votes_decide && self.votes.majority_of(self.votes.iter().count()).is_none();
        match self.stage {
            Stage::Empty | Stage::Automatic(_) => None,
            Stage::Gathering(deadline) if now < deadline && self.awaited().next().is_some() => None,
            Stage::Gathering(_) if is_split => {
                self.stage = Stage::Debating(now + DEBATE);
                None
            }
            Stage::Debating(deadline) if now < deadline && is_split => None,
            _ => {
                let missed_once = self.awaited().filter(|it| !is_among(it, &self.missed_last));
                self.missed_last = missed_once.cloned().collect();
                self.expected = self.votes.players().chain(&self.missed_last).cloned().collect();
                Some(self.clear())
            }
        }
    }

    pub fn clear(&mut self) -> Votes<Reply> {
        self.stage = Stage::Empty;
        std::mem::take(&mut self.votes)
    }
}
