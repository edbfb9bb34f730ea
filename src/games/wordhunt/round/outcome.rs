//! What a round or a match that is over counts for, and who is told of it.

use std::cmp::Ordering;

use super::{MATCHES, OTHER_ROUNDS, Round, STANDARD_ROUNDS};
use crate::chat::{Player, Text, UserId, text};
use crate::game_api::{Finish, Game, Halt, Notice, Score};

/// How a match has ended.
pub enum Outcome<'a> {
    Won(&'a Player),
    /// The other has dropped the match.
    Forfeited {
        winner: &'a Player,
        loser: &'a Player,
    },
    Drawn,
    /// It counts for nothing.
    Unplayed,
}

impl Round {
    /// Whether it was stopped in the middle of someone's turn, which leaves a round unranked.
    pub(super) fn has_cut_a_turn(&self) -> bool {
        self.halt.is_some() && self.turns.iter().any(|turn| !turn.is_finished())
    }

    /// Whether this player would lose the match by stopping it.
    pub(super) fn is_committed(&self, player: &Player) -> bool {
        self.own_turn(player).is_some() || (player.id == self.starter.id && !self.turns.is_empty())
    }

    pub(super) fn outcome<'a>(&self, [challenger, friend]: [&'a Player; 2]) -> Outcome<'a> {
        let forfeit = |loser: &'a Player| {
            let winner = if loser.id == friend.id { challenger } else { friend };
            Outcome::Forfeited { winner, loser }
        };
        if let Some(halt) = &self.halt {
            let has_stopped = |it: &&Player| matches!(halt, Halt::StoppedBy(by) if by.id == it.id);
            let quitter = [challenger, friend].into_iter().find(has_stopped);
            return quitter.filter(|it| self.is_committed(it)).map_or(Outcome::Unplayed, forfeit);
        }
        let points = |player| self.own_turn(player).map(|it| it.score(&MATCHES).map(|it| it.value));
        match (points(challenger), points(friend)) {
            (_, None) => Outcome::Unplayed,
            (None, Some(_)) => forfeit(challenger),
            // A turn that is not ranked loses to any other.
            (Some(one), Some(other)) => match one.cmp(&other) {
                Ordering::Greater => Outcome::Won(challenger),
                Ordering::Less => Outcome::Won(friend),
                Ordering::Equal => Outcome::Drawn,
            },
        }
    }

    pub(super) fn all_scores(&self) -> Vec<Score> {
        let whole_turns = self.turns.iter().filter(|it| it.is_finished() || self.halt.is_none());
        let mut scores: Vec<_> = whole_turns.filter_map(|turn| turn.progress()).collect();
        if let Some(pair @ [challenger, friend]) = self.pair() {
            let finish = match self.outcome(pair) {
                Outcome::Won(winner) | Outcome::Forfeited { winner, .. } => {
                    Some(if winner.id == challenger.id { Finish::Win } else { Finish::Loss })
                }
                Outcome::Drawn => Some(Finish::Draw),
                Outcome::Unplayed => None,
            };
            scores.extend(finish.into_iter().flat_map(|it| MATCHES.duel(challenger, friend, it)));
        } else if !self.has_cut_a_turn() {
            let ranking = if self.is_standard { &STANDARD_ROUNDS } else { &OTHER_ROUNDS };
            scores.extend(self.turns.iter().filter_map(|turn| turn.score(ranking)));
        }
        scores
    }

    /// Whoever is still to play is told once the other has. Whoever was left waiting gets the result.
    pub(super) fn match_notice(&self) -> Option<Notice> {
        let pair = self.pair().filter(|pair| pair.iter().all(|it| it.id != UserId::FORGOTTEN))?;
        let other_than = |player: &Player| pair[usize::from(player.id == pair[0].id)];
        if self.is_over() {
            let waiting = match &self.halt {
                Some(Halt::StoppedBy(by)) => other_than(by),
                _ => &self.turns.iter().min_by_key(|turn| turn.done_at())?.player,
            };
            let text = text!("match-over", player = waiting, result = self.outcome(pair).line());
            return Some(Notice { to: waiting.id, text });
        }
        let [first] = &self.turns[..] else { return None };
        let (next, rival) = (other_than(&first.player), Text::name_of(&first.player));
        let text = text!(
            "match-your-turn",
            player = next,
            rival = rival,
            last = Text::Moment(self.last_start)
        );
        first.is_finished().then_some(Notice { to: next.id, text })
    }
}

impl Outcome<'_> {
    pub fn line(&self) -> Text {
        match *self {
            Self::Won(winner) => text!("match-won", winner = Text::name_of(winner)),
            Self::Forfeited { winner, loser } => {
                text!(
                    "match-forfeited",
                    winner = Text::name_of(winner),
                    loser = Text::name_of(loser)
                )
            }
            Self::Drawn => text!("match-drawn"),
            Self::Unplayed => text!("match-unplayed"),
        }
    }
}
