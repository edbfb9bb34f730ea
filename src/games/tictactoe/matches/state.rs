//! One game at the board, against the bot or between two people.

use serde::{Deserialize, Serialize};

use super::pace::Pace;
use super::variant::{MoveOf, Variant};
use crate::chat::{Player, Refusal, Text, Timestamp, UserId, text};
use crate::game_api::{Context, Finish, Halt, Needs, Score, Status};
use crate::games::tictactoe::rules::{GamePosition, Mark, Outcome, Record};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Match<V: Variant> {
    pub host: Player,
    /// The host's mark.
    pub mark: Mark,
    rival: Rival<V::Bot>,
    #[serde(rename = "moves")]
    pub record: Record<V::Position>,
    pub(super) cut_short: Option<CutShort>,
    /// The games that led to this one by rematches.
    earlier: Series,
    /// Whether a rematch or another game has been started from this one.
    #[serde(alias = "rematched")]
    has_sequel: bool,
    #[serde(default)]
    pub variant: V,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Rival<Bot> {
    Bot(Bot),
    Person {
        guest: Player,
        #[serde(default)]
        pace: Pace,
        move_due: Timestamp,
        /// The side that did not ask for this rematch, until it joins in by making a move.
        awaited: Option<Mark>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CutShort {
    Resigned(Mark),
    OutOfTime,
    Halted(Halt),
}

/// The running score, from the host's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl<V: Variant> Match<V> {
    pub fn against_bot(bot: V::Bot, mark: Mark, context: &mut Context) -> Result<Self, Refusal> {
        let game = Self::new(context.player.clone(), mark, Rival::Bot(bot));
        Self { variant: V::against(bot, context)?, ..game }.answered(context)
    }

    pub fn between(host: Player, mark: Mark, guest: Player, pace: Pace, now: Timestamp) -> Self {
        let move_due = now + pace.time_to_move();
        Self::new(host, mark, Rival::Person { guest, pace, move_due, awaited: None })
    }

    fn new(host: Player, mark: Mark, rival: Rival<V::Bot>) -> Self {
        let (record, earlier, variant) = Default::default();
        Self { host, mark, rival, record, cut_short: None, earlier, has_sequel: false, variant }
    }

    pub fn with(&self, variant: V) -> Self {
        Self { variant, ..self.clone() }
    }

    /// The match after the player's move, and the bot's answer to it.
    pub fn played(&self, next: MoveOf<V>, context: &mut Context) -> Result<Self, Refusal> {
        let (mark, mut game) = (self.require_turn(context.player)?, self.clone());
        game.record.play(next)?;
        if let Rival::Person { pace, move_due, awaited, .. } = &mut game.rival {
            *move_due = context.now + pace.time_to_move();
            awaited.take_if(|awaited| *awaited == mark);
        }
        game.answered(context)
    }

    /// The match after the bot's move, if it has one to make.
    fn answered(mut self, context: &mut Context) -> Result<Self, Refusal> {
        let position = self.position();
        if let Some(bot) = self.bot()
            && self.is_in_play()
            && position.to_move() != self.mark
            && let Some(answer) = self.variant.bot_move(bot, position, context)?
        {
            self.record.play(answer)?;
        }
        Ok(self)
    }

    pub fn resigned(&self, player: &Player) -> Result<Self, Refusal> {
        Ok(self.cut(CutShort::Resigned(self.seat_of(player)?)))
    }

    pub fn timed_out(&self) -> Self {
        match self.rival {
            Rival::Bot(_) => self.halted(Halt::Idle),
            Rival::Person { .. } => self.cut(CutShort::OutOfTime),
        }
    }

    pub fn halted(&self, halt: Halt) -> Self {
        self.cut(CutShort::Halted(halt))
    }

    fn cut(&self, how: CutShort) -> Self {
        Self { cut_short: Some(how), ..self.clone() }
    }

    /// This match once a player has started another from it, which can be done only once.
    pub fn followed_up_by(&self, player: &Player) -> Result<Self, Refusal> {
        self.ended()?.seat_of(player)?;
        if self.has_sequel {
            return Err(text!("sequel-started").into());
        }
        Ok(Self { has_sequel: true, ..self.clone() })
    }

    /// The next game of the series, with the sides swapped.
    pub fn rematch(&self, context: &mut Context) -> Result<Self, Refusal> {
        let next = match &self.rival {
            Rival::Bot(bot) => Self::against_bot(*bot, self.mark.other(), context)?,
            Rival::Person { guest, pace, .. } => {
                // The asker's old mark is now the other side's.
                let awaited = Some(self.seat_of(context.player)?);
                let move_due = context.now + pace.time_to_move();
                let rival = Rival::Person { guest: guest.clone(), pace: *pace, move_due, awaited };
                Self::new(self.host.clone(), self.mark.other(), rival)
            }
        };
        Ok(Self { earlier: self.series(), ..next })
    }

    /// A new series against the next level, on the same side.
    pub fn level_up(&self, context: &mut Context) -> Result<Self, Refusal> {
        Self::against_bot(self.next_level().ok_or(text!("unknown-control"))?, self.mark, context)
    }

    /// The bot to offer next, once the host has beaten one that has a harder one above it.
    pub fn next_level(&self) -> Option<V::Bot> {
        V::harder(self.bot().filter(|_| self.hosts_finish() == Some(Finish::Win))?)
    }

    pub fn position(&self) -> V::Position {
        self.record.position()
    }

    pub fn is_in_play(&self) -> bool {
        self.status() == Status::InPlay
    }

    /// This match, if it is over.
    pub fn ended(&self) -> Result<&Self, Text> {
        if self.is_in_play() { Err(text!("game-not-over")) } else { Ok(self) }
    }

    pub fn can_be_followed(&self) -> bool {
        !self.is_in_play() && !self.has_sequel
    }

    pub fn can_be_reviewed(&self) -> bool {
        self.outcome().is_some() && !self.record.moves().is_empty()
    }

    pub fn status(&self) -> Status {
        match &self.cut_short {
            Some(CutShort::Halted(halt)) => Status::Halted(halt.clone()),
            None if self.position().outcome().is_none() => Status::InPlay,
            _ => Status::Finished,
        }
    }

    /// How the game ended. `None` while it is in play, and if its end counts for nothing.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let loser = match (&self.cut_short, &self.rival) {
            (None, _) => return position.outcome(),
            // One press starts a rematch, and must not win points from someone who has left.
            (_, Rival::Person { awaited: Some(_), .. }) => return None,
            (Some(CutShort::Resigned(mark)), _) => *mark,
            (Some(CutShort::OutOfTime), _) => position.to_move(),
            // Otherwise `/stop` would be a way out of any lost game.
            (Some(CutShort::Halted(Halt::StoppedBy(by))), Rival::Person { .. }) => {
                self.mark_of(by.id)?
            }
            (Some(CutShort::Halted(_)), _) => return None,
        };
        Some(Outcome::Won(loser.other()))
    }

    pub fn hosts_finish(&self) -> Option<Finish> {
        self.outcome().map(|outcome| match outcome {
            Outcome::Won(mark) if mark == self.mark => Finish::Win,
            Outcome::Won(_) => Finish::Loss,
            Outcome::Drawn => Finish::Draw,
        })
    }

    /// The running score, with this game once it has a result.
    pub fn series(&self) -> Series {
        let Series { won, drawn, lost } = self.earlier;
        let add = |games: u32, how| games.saturating_add((self.hosts_finish() == Some(how)).into());
        Series {
            won: add(won, Finish::Win),
            drawn: add(drawn, Finish::Draw),
            lost: add(lost, Finish::Loss),
        }
    }

    pub fn move_due(&self) -> Option<Timestamp> {
        match self.rival {
            Rival::Bot(_) => None,
            Rival::Person { move_due, .. } => Some(move_due),
        }
    }

    /// In a slow match, the side that has not seen its latest change, since it did not make it.
    pub fn absent_side(&self) -> Option<Mark> {
        let Rival::Person { pace: Pace::Slow, awaited, .. } = self.rival else { return None };
        let to_move = self.position().to_move();
        match &self.cut_short {
            // Before any move, the last to act was the guest by accepting, or a rematch's asker.
            None if self.record.moves().is_empty() => {
                Some(awaited.unwrap_or(self.mark)).filter(|&side| side == to_move)
            }
            None => Some(to_move),
            Some(_) => match self.outcome()? {
                Outcome::Won(winner) => Some(winner),
                Outcome::Drawn => None,
            },
        }
    }

    pub fn scores(&self) -> Vec<Score> {
        let (Some(finish), ranking) = (self.hosts_finish(), V::ranking(self.bot())) else {
            return Vec::new();
        };
        match &self.rival {
            Rival::Bot(_) => vec![ranking.finish(&self.host, finish)],
            Rival::Person { guest, .. } => ranking.duel(&self.host, guest, finish),
        }
    }

    /// Which bot is playing, or `None` between two people.
    pub fn bot(&self) -> Option<V::Bot> {
        match self.rival {
            Rival::Bot(bot) => Some(bot),
            Rival::Person { .. } => None,
        }
    }

    pub fn bot_needs(&self) -> Needs {
        self.bot().map(V::bot_needs).unwrap_or_default()
    }

    /// The bot, the position that it last moved in, and its move.
    pub fn bots_last_turn(&self) -> Option<(V::Bot, V::Position, MoveOf<V>)> {
        let own = self.record.turns().filter(|(position, _)| position.to_move() != self.mark);
        own.last().and_then(|(position, played)| Some((self.bot()?, position, played)))
    }

    /// Who plays this mark, or `None` for the bot.
    pub fn player(&self, mark: Mark) -> Option<&Player> {
        match &self.rival {
            _ if mark == self.mark => Some(&self.host),
            Rival::Person { guest, .. } => Some(guest),
            Rival::Bot(_) => None,
        }
    }

    pub fn mark_of(&self, user: UserId) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.player(mark).is_some_and(|p| p.id == user))
    }

    /// The player's mark, if it is their turn.
    pub fn require_turn(&self, player: &Player) -> Result<Mark, Text> {
        let mark = self.seat_of(player)?;
        (mark == self.position().to_move()).then_some(mark).ok_or(text!("tictactoe-out-of-turn"))
    }

    fn seat_of(&self, player: &Player) -> Result<Mark, Text> {
        let (host, command) = (&self.host, Text::Command(V::COMMAND.path));
        self.mark_of(player.id).ok_or_else(|| match &self.rival {
            Rival::Bot(_) => text!("tictactoe-bystander", player = host, command = command),
            Rival::Person { guest, .. } => {
                text!("tictactoe-bystander-of-two", host = host, guest = guest, command = command)
            }
        })
    }
}
