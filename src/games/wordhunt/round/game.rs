//! The rules of a round and of a match: who may play, and until when.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Action, Format, MATCHES, PLAY, Round, view};
use crate::chat::{Button, Invocation, Message, Refusal, Text, Timestamp, UserId, text};
use crate::game_api::{
    ActionRole, Context, Effect, Effort, Game, GameEffect, Halt, LoadError, Needs, Note, Notice,
    Page, PageEffect, Resources, Rivalry, Scope, Score, Seat, Status, TimerContext,
};
use crate::games::wordhunt::pace::GAME_SECONDS;
use crate::games::wordhunt::rules::Richness;
use crate::games::wordhunt::turn::page::TurnPage;
use crate::games::wordhunt::turn::panel::{self, Panel};
use crate::games::wordhunt::turn::{Turn, TurnGame, running_turn};
use crate::games::wordhunt::{Board, Shape, boards, in_play, practice, review, solve};
use crate::language::Language;

/// A quick round can be joined for at most as long as this many turns take.
const TURNS_TO_JOIN: u32 = 3;
/// After the last turn, for someone who is just reaching for Start.
const LAST_CALL: Duration = Duration::from_secs(3);

impl Round {
    pub(super) fn new(
        format: Format,
        shape: Shape,
        language: Language,
        seconds: u8,
        context: &mut Context,
    ) -> Result<Self, Refusal> {
        let (turn, now) = (Duration::from_secs(seconds.into()), context.now);
        let (last_start, first_close) = match format {
            Format::Quick => (now + TURNS_TO_JOIN * turn, now + turn),
            Format::Open { hours } | Format::Match { hours, .. } => {
                [now + Duration::from_hours(hours.into()); 2].into()
            }
        };
        Ok(Self {
            starter: context.player.clone(),
            board: boards::make(
                shape,
                Richness::Rich,
                language,
                context.resources,
                &mut context.rng,
            )?,
            is_standard: is_standard(shape, seconds) && language == context.language,
            shape,
            seconds,
            format,
            last_start,
            first_close,
            turns: Vec::new(),
            is_closing: false,
            closed: false,
            halt: None,
        })
    }

    fn takes_no_more_players(&self) -> bool {
        self.is_closing || (self.pair().is_some() && self.turns.len() == 2)
    }

    /// Whoever starts at the last moment still gets their whole turn.
    fn closes_at(&self) -> Timestamp {
        match self.turns.iter().filter_map(|turn| turn.done_at()).max() {
            None => self.last_start,
            Some(done) if self.takes_no_more_players() => done,
            Some(done) => self.first_close.max(done + LAST_CALL),
        }
    }

    /// Ends the turns whose time is up, and the round if that is due.
    fn at(mut self, now: Timestamp) -> Self {
        for turn in self.turns.iter_mut().filter(|turn| turn.done_at() <= Some(now)) {
            *turn = turn.finish(now).into();
        }
        Self { closed: self.closes_at() <= now, ..self }
    }

    /// It ends the starter's own turn, and lets the others play theirs out.
    fn close(&self, context: &Context) -> Result<Self, Refusal> {
        let (player, now) = (context.player, context.now);
        match self.pair() {
            _ if self.is_over() => Err(text!("round-over").into()),
            Some([one, other]) if !self.belongs_to(player.id) => {
                Err(text!("match-not-yours", one = one, other = other).into())
            }
            Some(_) if self.is_committed(player) => Err(text!("match-under-way").into()),
            Some(_) => Ok(self.halted(Halt::StoppedBy(player.clone()))),
            None if self.belongs_to(player.id) => {
                let own = self.own_turn(player).map(|turn| self.with_turn(turn.finish(now)));
                Ok(Self {
                    is_closing: true,
                    last_start: now,
                    ..own.unwrap_or_else(|| self.clone())
                }
                .at(now))
            }
            None => Err(text!("round-starter-closes", player = &self.starter).into()),
        }
    }

    fn another(&self, context: &mut Context) -> Result<GameEffect<Self>, Refusal> {
        let language = self.board.language();
        let play = Invocation::of(&PLAY)
            .with("shape", json!(self.shape))
            .with("language", language.code())
            .with("seconds", self.seconds);
        let (other, hours) = match &self.format {
            Format::Quick => return Ok(Effect::Run(play)),
            Format::Open { hours } => return Ok(Effect::Run(play.with("hours", *hours))),
            Format::Match { opponent, hours, .. } => (opponent, *hours),
        };
        let opponent = if other.id == context.player.id { &self.starter } else { other };
        if !self.belongs_to(context.player.id) || opponent.id == UserId::FORGOTTEN {
            return Err(text!("match-not-yours", one = &self.starter, other = other).into());
        }
        let follows = Some(format!("{}@{}", self.board.rows().concat(), self.last_start.0));
        let format = Format::Match { opponent: opponent.clone(), hours, follows };
        Ok(Effect::start(Self::new(format, self.shape, language, self.seconds, context)?))
    }

    fn review(&self, context: &Context) -> Result<Message<Action>, Refusal> {
        let own = self.own_turn(context.player);
        let message = Message::new(review::heading());
        let message =
            message.lines(own.into_iter().flat_map(|it| panel::own_words(it, &self.board)));
        let found = own.map_or(&[][..], |turn| &turn.words);
        Ok(review::add(message, &self.board, found, context.resources)?
            .page_link(text!("page-replay"))
            .buttons([Button::new(text!("wordhunt-all-words"), Action::AllWords)]))
    }
}

fn is_standard(shape: Shape, seconds: u8) -> bool {
    shape == Shape::default() && seconds == GAME_SECONDS
}

impl TurnGame for Round {
    fn name(&self) -> Text {
        view::name(self)
    }

    fn board(&self) -> &Board {
        &self.board
    }

    fn seconds(&self) -> Option<u8> {
        Some(self.seconds)
    }

    fn turn_of(&self, player: UserId) -> Option<(Option<usize>, &Turn)> {
        let place = self.turns.iter().position(|turn| turn.player.id == player)?;
        Some((Some(place), &self.turns[place]))
    }

    fn may_start(&self, player: UserId, now: Timestamp) -> Result<(), Refusal> {
        match self.pair() {
            _ if self.is_over() => Err(text!("round-over").into()),
            Some([one, other]) if !self.belongs_to(player) => {
                Err(text!("match-not-yours", one = one, other = other).into())
            }
            _ if self.is_closing || now > self.last_start => Err(text!("round-too-late").into()),
            _ => Ok(()),
        }
    }

    fn with_turn(&self, turn: Turn) -> Self {
        let mut round = self.clone();
        match round.turns.iter_mut().find(|old| old.player.id == turn.player.id) {
            Some(old) => *old = turn.into(),
            None => round.turns.push(turn.into()),
        }
        round.closed |=
            round.takes_no_more_players() && round.turns.iter().all(|it| it.is_finished());
        round
    }

    fn after_turn(&self, result: Message<Action>) -> Message<Action> {
        if !self.is_over() {
            return result.line(view::still_open(self));
        }
        result.lines(self.winner_line().map(Text::strong)).buttons(view::after_round())
    }

    fn winner_line(&self) -> Option<Text> {
        let pair = self.pair().filter(|_| self.is_over())?;
        let mut points: Vec<_> = self.turns.iter().map(|turn| turn.points()).collect();
        points.sort_unstable_by(|a, b| b.cmp(a));
        let is_by_points = points.len() == 2
            && self.halt.is_none()
            && self.turns.iter().all(|turn| !turn.is_too_fast);
        let points = is_by_points.then(|| Text::join(points, " – "));
        Some(Text::join([self.outcome(pair).line()].into_iter().chain(points), " "))
    }

    fn open_review(&self, _: &Context) -> Result<Vec<Turn>, Text> {
        if !self.is_over() {
            return Err(view::still_open(self));
        }
        Ok(self.turns.iter().map(|turn| Turn::clone(turn)).collect())
    }

    fn practise(&self, is_same_board: bool, context: &mut Context) -> Result<PageEffect, Refusal> {
        practice::after(&self.board, is_same_board, Some(self.seconds), Richness::Rich, context)
    }
}

impl Game for Round {
    const KIND: &'static str = "wordhunt-round";
    const VERSION: u32 = 3;
    const PLAYER_LIST: Option<&'static str> = Some("turns");

    type Action = Action;

    /// A round of version 1 stays open for as long as it promised. Version 3 only added fields.
    fn upgrade(version: u32, mut state: Value) -> Result<Self, LoadError> {
        if version == 1 {
            let (shape, seconds) =
                (Shape::deserialize(&state["shape"])?, u8::deserialize(&state["seconds"])?);
            state["is_standard"] = is_standard(shape, seconds).into();
            state["first_close"] = state["last_start"].clone();
        }
        Ok(serde_json::from_value(state)?)
    }

    fn role(action: &Action) -> ActionRole {
        match action {
            Action::Close => ActionRole::Change,
            Action::Turn(action) => action.role(),
            _ => ActionRole::Look,
        }
    }

    fn needs(&self, action: &Action, _: &Context) -> Needs {
        let searches = matches!(action, Action::Review | Action::Another);
        Needs::effort(if searches { Effort::Heavy } else { Effort::Light })
    }

    fn act(&self, action: Action, context: &mut Context) -> Result<GameEffect<Self>, Refusal> {
        Ok(match action {
            Action::Turn(action) => panel::act(self, &action, context)?,
            Action::Swipe => Effect::Tell(if let Some(turn) = self.own_turn(context.player) {
                Panel { game: self, turn }.show(context.now, Vec::new())
            } else {
                self.may_start(context.player.id, context.now)?;
                panel::waiting(self)
            }),
            Action::Close => Effect::Move(self.close(context)?),
            _ if !self.is_over() => return Err(view::still_open(self).into()),
            Action::Another => self.another(context)?,
            Action::Review => Effect::Tell(self.review(context)?),
            Action::BothLists => Effect::Tell(view::whole_lists(self, context.resources)),
            Action::AllWords => Effect::Run(solve::asking::all_words(&self.board)),
        })
    }

    fn halted(&self, halt: Halt) -> Self {
        Self { halt: Some(halt), ..self.clone() }
    }

    fn view(&self, resources: &Resources) -> Result<Message<Action>, Refusal> {
        if self.is_over() {
            view::results(self, resources)
        } else {
            Ok(view::invitation(self, resources))
        }
    }

    fn page(self: Arc<Self>) -> Option<Arc<dyn Page>> {
        Some(Arc::new(TurnPage(self)))
    }

    fn expects(&self, player: UserId, now: Timestamp) -> bool {
        running_turn(self, player, now).is_some()
    }

    fn status(&self) -> Status {
        Status::new(self.halt.as_ref(), self.closed)
    }

    fn belongs_to(&self, user: UserId) -> bool {
        user == self.starter.id || self.pair().is_some_and(|[_, opponent]| user == opponent.id)
    }

    fn title(&self) -> Text {
        text!("game-of", game = view::name(self), player = &self.starter)
    }

    /// If the round goes on long after the turns under way, their end is a deadline of its own.
    fn deadline(&self) -> Option<Timestamp> {
        let under_way = self.turns.iter().filter(|turn| !turn.is_finished());
        let (done, closes) = (under_way.filter_map(|turn| turn.done_at()).max(), self.closes_at());
        Some(done.filter(|&done| done + LAST_CALL < closes).unwrap_or(closes))
    }

    /// It never acts as of a time before its deadline, so a timer always moves the round on.
    fn timed_out(&self, context: &mut TimerContext) -> Self {
        self.clone().at(context.now.max(Game::deadline(self).unwrap_or(context.now)))
    }

    fn seat(&self) -> Option<Seat> {
        let taken = text!("round-one-at-a-time");
        match &self.format {
            Format::Quick => Some(Seat::in_channel(Self::KIND, taken)),
            Format::Open { .. } => Some(Seat::in_channel("wordhunt-open-round", taken)),
            Format::Match { follows, .. } => follows.as_ref().map(|earlier| Seat {
                name: format!("wordhunt-rematch:{earlier}"),
                scope: Scope::Everywhere,
                taken: text!("match-has-rematch"),
            }),
        }
    }

    fn scores(&self) -> Vec<Score> {
        self.all_scores()
    }

    fn rivalry(&self) -> Option<Rivalry> {
        self.pair().map(|pair| Rivalry { ranking: &MATCHES, players: pair.map(Clone::clone) })
    }

    fn notice(&self) -> Option<Notice> {
        self.match_notice()
    }

    fn notes(&self) -> Vec<Note> {
        in_play::notes(&self.board)
    }
}
