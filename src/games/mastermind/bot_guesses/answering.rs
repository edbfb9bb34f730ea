//! How answers are given, settled and corrected. Nothing here searches: the next guess comes after.

use super::action::Question;
use super::poll::{Stage, Vote, Votes};
use super::{BotGuesses, Correction, Mode, Secret};
use crate::chat::{Player, Refusal, Timestamp, text};
use crate::game_api::Game;
use crate::games::mastermind::board::is_among;
use crate::games::mastermind::options::Answerers;
use crate::games::mastermind::variant::Variant;

/// The most players whom a game remembers.
const MOST_PLAYERS: usize = 200;

impl<V: Variant> BotGuesses<V> {
    pub(super) fn question(&self, index: usize) -> Question {
        Question(self.corrections, index)
    }

    /// The guess that a question is about.
    pub(super) fn guess_in(
        &self,
        Question(corrections, index): Question,
    ) -> Result<&V::Guess, Refusal> {
        let turn = self.turns.get(index).filter(|_| corrections == self.corrections);
        turn.map(|turn| &turn.guess).ok_or_else(|| text!("mastermind-question-gone").into())
    }

    pub(super) fn is_late(&self, Question(_, index): Question) -> bool {
        !self.is_at_the_table() && self.asked() != Ok(index)
    }

    /// The question that a press was meant for. If the board changed while a slow player was
    /// thinking, their answer to the last guess would be marked wrong against the next, or back a lie.
    pub(super) fn meant_question(
        &self,
        pressed: Question,
        reply: V::Reply,
        player: &Player,
    ) -> Question {
        let Question(corrections, index @ 1..) = pressed else { return pressed };
        if self.asked() != Ok(index) || !self.poll.has_passed(player) {
            return pressed;
        }
        let is_for_the_last = match self.truth(index) {
            Some(truth) if reply == truth => false,
            Some(_) if self.par().is_some() => true,
            _ => self.turns[index - 1].answer == Some(reply),
        };
        if is_for_the_last { Question(corrections, index - 1) } else { pressed }
    }

    pub(super) fn has_played(&self, player: &Player) -> bool {
        player.id == self.starter.id || is_among(player, &self.players)
    }

    pub(super) fn with_vote(
        &self,
        question: Question,
        vote: Vote<V::Reply>,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        if self.is_over() && !(self.can_undo() && self.has_played(&vote.player)) {
            return Err(text!("game-over").into());
        }
        let (guess, Question(_, index)) = (self.guess_in(question)?, question);
        let is_win = vote.reply == self.rules.win();
        // A probe that only clashes with earlier answers can still win, since they may be the slip.
        if is_win {
            self.rules.require_could_be_secret(guess)?;
        }
        let mut game = self.clone();
        if self.is_late(question) {
            game.poll.let_catch_up(&vote.player, now);
        }
        game.join(&vote.player);
        // A board that was posted before games had a table offers answers at once.
        if game.is_at_the_table() {
            game.secret = Secret::Kept;
        }
        if game.is_late(question) {
            game.take_late_vote(index, vote.clone())?;
            let turn = &game.turns[index];
            let players = game.poll.table_size().max(turn.votes.iter().count());
            if turn
                .open_dispute()
                .is_some_and(|it| turn.votes.majority_of(players) == Some(it.reply))
            {
                return game.amended(index, &vote.player);
            }
        } else if let Some(truth) = game.automatic_answer().and(game.truth(index)) {
            if vote.reply != truth {
                return Err(text!("mastermind-must-be-true").into());
            }
            game.answer_automatically();
        } else if is_win && game.par().is_some() && game.truth(index).is_some() {
            return Err(text!("mastermind-must-be-true").into());
        } else {
            game.poll.cast(vote, now)?;
            game.close_poll(now);
        }
        Ok(game)
    }

    /// Gives the answer to the guess that is being asked, if it leaves nothing to choose.
    pub(super) fn answer_automatically(&mut self) {
        if let (Ok(index), Some(reply)) = (self.asked(), self.automatic_answer()) {
            let votes = self.poll.clear();
            self.settle(index, reply, votes);
        }
    }

    /// The game once the wait for an answer has run out.
    pub(super) fn after_deadline(&self, now: Timestamp) -> Self {
        let mut game = self.clone();
        match self.poll.stage {
            Stage::Automatic(_) => game.answer_automatically(),
            _ => game.close_poll(now),
        }
        game
    }

    /// Settles the guess that is being asked, if everyone has answered or time is up.
    fn close_poll(&mut self, now: Timestamp) {
        let (Ok(index), table_size) = (self.asked(), self.poll.table_size()) else { return };
        let Some(votes) = self.poll.close(now, self.referee().is_none()) else { return };
        let reply = match self.truth(index) {
            // A lie takes more than half of the table, however many have answered.
            Some(truth) if self.par().is_some() => votes.majority_of(table_size).or(Some(truth)),
            truth => truth.or(votes.ranked().first().copied()),
        };
        if let Some(reply) = reply {
            self.settle(index, reply, votes);
        }
    }

    /// The answer to this turn is asked for again, and the others are kept.
    pub(super) fn undone(&self, index: usize, player: &Player) -> Result<Self, Refusal> {
        if !self.can_undo() {
            return Err(text!("mastermind-no-undo").into());
        }
        let mut game = Self { secret: Secret::Kept, ..self.clone() };
        // The newest guess was chosen from the answer that is now in doubt.
        game.turns.pop_if(|last| last.answer.is_none());
        let turn = game.turns.get_mut(index).filter(|turn| turn.answer.is_some());
        let turn = turn.ok_or(text!("mastermind-nothing-to-undo"))?;
        (turn.answer, turn.votes, turn.dispute) = (None, Votes::default(), None);
        game.turns[index + 1..].iter_mut().for_each(|later| later.outlook = None);

        if game.mode == Mode::Forgiving {
            game.mode = Mode::Honest;
        }
        game.join(player);
        game.poll.clear();
        game.corrections = game.corrections.wrapping_add(1);
        game.last_correction = Some(Correction { player: player.clone(), index });
        Ok(game)
    }

    /// The answer to this turn becomes the one that was given against it.
    pub(super) fn amended(&self, index: usize, player: &Player) -> Result<Self, Refusal> {
        let turn = self.turns.get(index).ok_or(text!("mastermind-nothing-to-undo"))?;
        let dispute = turn.open_dispute().ok_or(text!("mastermind-nothing-to-undo"))?;
        let mut game = self.undone(index, player)?;
        let correction = game.last_correction.clone();
        game.settle(index, dispute.reply, turn.votes.clone());
        Ok(Self { last_correction: correction, ..game })
    }

    pub(super) fn join(&mut self, player: &Player) {
        if self.players.len() < MOST_PLAYERS && !is_among(player, &self.players) {
            self.players.push(player.clone());
        }
        if self.answerers == Answerers::Anyone || player.id == self.starter.id {
            self.poll.expect(player);
        }
    }

    fn settle(&mut self, index: usize, reply: V::Reply, votes: Votes<V::Reply>) {
        (self.turns[index].answer, self.turns[index].votes) = (Some(reply), votes);
        self.last_correction = None;
        if reply == self.rules.win() {
            self.turns.truncate(index + 1);
        }
    }

    fn take_late_vote(&mut self, index: usize, vote: Vote<V::Reply>) -> Result<(), Refusal> {
        let is_latest = self.answered().next_back().is_some_and(|(last, ..)| last == index);
        let (can_undo, is_refereed) = (self.can_undo(), self.referee().is_some());
        let turn = &mut self.turns[index];
        let Some(answer) = turn.answer else { return Ok(()) };
        if can_undo {
            turn.dispute.take_if(|dispute| dispute.player.id == vote.player.id);
            if vote.reply != answer {
                turn.dispute = Some(vote.clone());
            }
        } else if !is_latest || turn.votes.of(&vote.player).is_some() {
            // The referee has shown the true answer, so there is no second try at its point.
            return Ok(());
        } else if !is_refereed && vote.reply != answer {
            // Late votes for a lie would add up to a majority that the answer does not follow.
            return Ok(());
        }
        turn.votes.cast(vote)
    }
}
