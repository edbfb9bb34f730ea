//! How answers are given, settled and corrected. Nothing here searches: the next guess comes after.

use super::action::Question;
use super::poll::{Vote, Votes};
use super::{BotGuesses, Correction, Mode, Secret};
use crate::chat::{Player, Refusal, Timestamp, text};
use crate::game_api::Game;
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
        self.asked() != Ok(index)
    }

    pub(super) fn has_played(&self, player: &Player) -> bool {
        player.id == self.starter.id || self.players.iter().any(|it| it.id == player.id)
    }

    /// A probe that only clashes with earlier answers can still win, since they may be the slip.
    /// One of the wrong length cannot.
    pub(super) fn require_could_win(&self, guess: &V::Guess) -> Result<(), Refusal> {
        self.rules.read_secret(&self.rules.plain(guess)).map(drop)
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
        if is_win {
            self.require_could_win(guess)?;
        }
        let mut game = self.clone();
        game.join(&vote.player);
        if self.is_late(question) {
            game.take_late_vote(index, vote)?;
        } else if let Some(truth) = self.forced_answer(index) {
            if vote.reply != truth {
                return Err(text!("mastermind-must-be-true").into());
            }
            // With nothing to choose, nobody is waited for.
            let mut votes = Votes::default();
            votes.cast(vote)?;
            game.settle(index, truth, votes);
        } else if is_win && self.par().is_some() && self.truth(index).is_some() {
            return Err(text!("mastermind-must-be-true").into());
        } else {
            game.poll.cast(vote, now)?;
            game.close_poll(now);
        }
        Ok(game)
    }

    /// The sealed secret answers.
    pub(super) fn scored(&self) -> Result<Self, Refusal> {
        let (index, mut game) = (self.asked()?, self.clone());
        let truth = self.truth(index).filter(|_| self.scores_itself());
        game.settle(index, truth.ok_or(text!("unknown-control"))?, Votes::default());
        Ok(game)
    }

    /// Settles the guess that is being asked, if everyone has answered or time is up.
    pub(super) fn close_poll(&mut self, now: Timestamp) {
        let Ok(index) = self.asked() else { return };
        let refereed = self.referee().and(self.truth(index));
        if let Some(votes) = self.poll.close(now, refereed.is_none())
            && let Some(reply) = refereed.or(votes.ranked().first().copied())
        {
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
        let dispute = turn.dispute.as_ref().ok_or(text!("mastermind-nothing-to-undo"))?;
        let mut game = self.undone(index, player)?;
        let correction = game.last_correction.clone();
        game.settle(index, dispute.reply, turn.votes.clone());
        Ok(Self { last_correction: correction, ..game })
    }

    fn join(&mut self, player: &Player) {
        if self.players.len() < MOST_PLAYERS && self.players.iter().all(|it| it.id != player.id) {
            self.players.push(player.clone());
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
        self.poll.expect(&vote.player);
        let is_latest = self.answered().next_back().is_some_and(|(last, ..)| last == index);
        let (can_undo, turn) = (self.can_undo(), &mut self.turns[index]);
        let Some(answer) = turn.answer else { return Ok(()) };
        if can_undo {
            turn.dispute.take_if(|dispute| dispute.player.id == vote.player.id);
            if vote.reply != answer {
                turn.dispute = Some(vote.clone());
            }
        } else if !is_latest || turn.votes.of(&vote.player).is_some() {
            // The referee has shown the true answer, so there is no second try at its point.
            return Ok(());
        }
        turn.votes.cast(vote)
    }
}
